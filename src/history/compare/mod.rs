//! Two lines of history side by side, for one viewer: how today differs, why, and what becomes of each move.

mod causes;
mod consequence;
mod diff;
mod finding;
mod stakes;
mod wording;

pub(crate) use causes::{Cause, Effect};
pub(crate) use consequence::{Consequence, NewDecision};
pub(crate) use diff::{Change, Diff, FieldChange};
pub(crate) use finding::{Fate, Finding, Obstacle, Question};
use serde::Serialize;
pub(crate) use stakes::Stakes;

use self::wording::Wording;
use super::{FoldedState, Fork};
use crate::engine::{Game, Viewer};
use crate::lang::Lang;

/// A difference as it is read to the table. It names nothing by its id.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Summary {
    /// What today's difference means to each player, and last, to nobody in particular.
    pub stakes: Vec<Stakes>,
    /// Why it differs. Each cause stands once.
    pub causes: Vec<Cause>,
}

/// What is compared.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a, G: Game> {
    /// The state at the fork.
    pub start: &'a FoldedState<G>,
    pub fork: &'a Fork<G>,
    /// The states whose secrets must not come out through a line in which they are none: that of the real game,
    /// unless the second line is becoming it, and that of the branch which is revised.
    pub today: &'a [&'a G::State],
}

#[derive(Default)]
pub(crate) struct Comparison {
    /// One of the lines tells the viewer what is still a secret today, so nothing but the changed move is kept.
    pub is_withheld: bool,
    pub today: Diff,
    pub summary: Summary,
    pub moves: Vec<Consequence>,
    pub decisions: Vec<NewDecision>,
    /// The first move that only the second line has, as a command with titles. It is `None` if that holds a secret.
    pub new_move: Option<String>,
}

impl Comparison {
    /// Unless `listing_same` is set, the moves that come out the same are only counted, and not worded.
    pub(crate) fn of<G: Game>(
        lines: Lines<'_, G>,
        findings: &[Finding<G>],
        listing_same: bool,
        viewer: Viewer,
        lang: Lang,
    ) -> Comparison {
        let (fork, wording) = (lines.fork, Wording::of(lines, findings, listing_same, viewer, lang));
        let (from, to) = (wording.old.end.state(), wording.new.end.state());
        let today = Diff::between(from, to, fork, viewer, lang);
        let moves = consequence::all(&wording, fork, findings, viewer);
        let summary = Summary {
            stakes: stakes::by_player::<G>(&today, [from, to], lang),
            causes: causes::all(&wording, fork, findings, &moves, &today),
        };
        let added = findings.iter().find(|it| it.fate == Fate::Added).and_then(|it| wording.new.entries.get(&it.new?));
        let new_move = added.filter(|it| !it.has_secret).map(|it| it.titled.clone());
        let decisions = consequence::decisions(&wording, fork, findings);
        let (moves, is_withheld) =
            (moves.into_iter().flatten().collect(), wording.old.gives_away || wording.new.gives_away);
        let compared = Comparison { is_withheld, today, summary, moves, decisions, new_move };
        if is_withheld { compared.concealed() } else { compared }
    }

    /// Keeps only what the host asked for, and nothing of what comes of it.
    pub(crate) fn concealed(self) -> Comparison {
        let Comparison { is_withheld, mut moves, new_move, .. } = self;
        moves.retain(|it| matches!(it.fate, Fate::Struck | Fate::Added));
        moves.iter_mut().for_each(|it| (it.before, it.after) = Default::default());
        Comparison { is_withheld, moves, new_move, ..Comparison::default() }
    }
}
