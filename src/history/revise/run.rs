//! One pass over the old moves: what it has built so far, and the steps that all its parts share.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::new_line::NewLine;
use super::terms::{Impossible, Terms};
use super::waiting::Waiting;
use crate::engine::Content;
use crate::engine::{Game, Refused, Waiver, explain_to};
use crate::error::{Error, Result};
use crate::history::{Fate, Finding, FoldedState, MoveRequest, Obstacle, Question, explained_refusal};
use crate::lang::msg;
use crate::log::{Entry, Mark, Recorded};

/// What earlier passes have found out about the postponed moves, which are known by their indexes in the old line.
#[derive(Clone, Default)]
pub(super) struct Foresight {
    /// These never become legal, so they are dropped at once and hold nothing up.
    pub hopeless: BTreeSet<usize>,
    /// If there was no time to find every hopeless move, only these may hold others up.
    pub proven: Option<BTreeSet<usize>>,
}

/// A postponed move that has not been played yet.
pub(super) struct Postponed<G: Game> {
    /// The index of its finding.
    pub finding: usize,
    /// Whose turn it must be for it to be the same move.
    pub mover: Option<G::Thing>,
}

pub(super) struct Run<'a, G: Game> {
    pub entries: &'a [Recorded<G>],
    pub terms: &'a Terms<'a, G>,
    /// The states at the end of the old line and of `main`.
    pub today: &'a [G::State],
    /// The old line, folded as far as the new one has got.
    pub old: FoldedState<G>,
    pub new: NewLine<G>,
    /// The index of the old entry that is being played again.
    pub next: usize,
    pub findings: Vec<Finding<G>>,
    /// For each vanger or request that has had a refused move: that move's finding, and what was done with it.
    pub blame: BTreeMap<G::Thing, (usize, Option<Impossible>)>,
    pub foresight: Foresight,
    pub waiting: Waiting<G::Thing>,
    pub postponed: HashMap<usize, Postponed<G>>,
    /// The postponed moves that were given up while others waited behind them.
    pub held_up_in_vain: Vec<usize>,
    /// The new decisions that cannot be passed, and have been listed already.
    pub left_open: Vec<G::Decision>,
    /// How many new decisions have come up before the entry `next`.
    pub decisions_met: u32,
    pub scene: Option<G::State>,
}

impl<'a, G: Game> Run<'a, G> {
    pub(super) fn new(
        entries: &'a [Recorded<G>],
        today: &'a [G::State],
        old: FoldedState<G>,
        new: NewLine<G>,
        terms: &'a Terms<'a, G>,
        foresight: Foresight,
    ) -> Run<'a, G> {
        let (next, findings, blame, postponed, held_up_in_vain, left_open, decisions_met, scene) = Default::default();
        let waiting = Waiting::new();
        Run {
            entries,
            terms,
            today,
            old,
            new,
            next,
            findings,
            blame,
            foresight,
            waiting,
            postponed,
            held_up_in_vain,
            left_open,
            decisions_met,
            scene,
        }
    }

    /// An old move as a request again.
    pub(super) fn request_of(old: &Entry<G>) -> (MoveRequest<G>, Waiver<G>) {
        let force = old.overruled().map(str::to_owned);
        (MoveRequest { force, reason: old.reason.clone(), ..MoveRequest::plain(old.content.clone()) }, old.waiver())
    }

    /// Plays a move of the host's own, which the rules may refuse like any other. It takes the date, the draws and
    /// the origin of the move that it replaces.
    pub(super) fn add(&mut self, request: &MoveRequest<G>, replaced: Option<&Recorded<G>>) -> Result<()> {
        let (date, draws) = replaced.map_or((self.new.date, &[][..]), |old| (old.date, &old.draws));
        let entry = self.new.decide(request, request.waiver(), date, draws).map_err(|it| self.refusal(request, &it))?;
        request.check_draws(&entry)?;
        // A changed note gets an origin of its own, because an amendment of either would otherwise cover both.
        let is_version = |old: &&Recorded<G>| {
            if request.is_move() { old.as_move().is_some() } else { old.content == request.content }
        };
        let new = self.new.keep(entry, replaced.filter(is_version))?;
        self.findings.push(Finding::new(Fate::Added, None, Some(new)));
        Ok(())
    }

    fn refusal(&self, request: &MoveRequest<G>, refused: &Refused<G>) -> Error {
        let (real, viewer, lang) = (&self.new.folded.state, self.terms.viewer, self.terms.lang);
        let Content::Move(mv) = &request.content else { return self.new.folded.refusal(refused, lang) };
        let explained = explain_to::<G>((real, &G::state_seen_by(real, viewer)), viewer, (mv, &refused.refusal), lang);
        match explained {
            _ if refused.after_fresh_draw => Error::after_draw(),
            Some(explained) => explained_refusal::<G>(explained, refused.waivable, lang),
            None => Error::refused(msg!("refusal-secret")).hint(msg!("refusal-secret.hint")),
        }
    }

    /// Plays a move that the revise itself needs, and returns its index if the rules allow it. It becomes an entry, so
    /// that the new line can be played from the start like any other.
    pub(super) fn play_own(&mut self, mv: G::Move, mark: Mark) -> Result<Option<usize>> {
        let decided = self.new.decide(&MoveRequest::plain(Content::Move(mv)), Waiver::Nothing, self.new.date, &[]);
        decided.ok().map(|entry| self.new.keep(Entry { mark: Some(mark), ..entry }, None)).transpose()
    }

    pub(super) fn obstacle(&self, refused: Refused<G>) -> Option<(Obstacle<G>, usize)> {
        let awaited = G::awaited(&self.old.state, &self.new.folded.state, &refused.refusal);
        let obstacle = match refused.after_fresh_draw {
            true => Obstacle::RefusalAfterDraw,
            false => Obstacle::Refusal { refusal: refused.refusal, waivable: refused.waivable, awaited },
        };
        Some((obstacle, self.new.entries.len()))
    }

    pub(super) fn keep_scene_if_wanted(&mut self, question: Question) {
        if self.terms.scene_of == Some(question) {
            self.scene = Some(self.new.folded.state.clone());
        }
    }
}
