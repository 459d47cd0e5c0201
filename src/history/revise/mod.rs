//! Changes one old move, and plays the rest again with the cards and dice that they had.

mod rerun;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use self::rerun::Rerun;
use super::{Address, Diff, FoldedState, Fork, MoveRequest, Sentence};
use crate::error::{Error, Result};
use crate::game::{Game, Viewer};
use crate::lang::{Lang, msg};
use crate::log::{Action, EntryId, Log, RawEntry, Recorded, Remark, RemarkKind};

/// What is done to the entry.
#[derive(Clone, Debug)]
pub(crate) enum Edit<G: Game> {
    Replace(MoveRequest<G>),
    /// Puts a move in before it.
    Insert(MoveRequest<G>),
    Drop,
}

/// What to do with later moves that the rules no longer allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    Drop,
    /// Forces them, and drops those that cannot be forced.
    Force,
}

pub(crate) struct Terms<'a> {
    pub reason: &'a str,
    pub impossible: Impossible,
    /// Later moves that the new move replaces too, as `keep FACES` does the rerolls after a roll.
    pub also_replaced: &'a [EntryId],
    /// The salt for the draws that only the new past needs.
    pub salt: u64,
    /// Whether the moves that come out the same are to be listed, and not only counted.
    pub listing_same: bool,
    pub viewer: Viewer,
    pub lang: Lang,
}

/// What becomes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fate {
    /// The entry that the host replaces or drops.
    Struck,
    /// The entry that the host puts in.
    Added,
    Same,
    Different,
    /// The rules refuse it now.
    Impossible,
    /// The rules refuse it now, and it is forced.
    Forced,
    /// It passed a decision that no longer opens.
    Needless,
    /// A decision that the table never faced, and that is passed.
    Passed,
    /// A decision that the table never faced, and that cannot be passed.
    LeftOpen,
}

/// One move's part in a revise.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Consequence {
    pub fate: Fate,
    /// The entry's number in the old line, for the host alone.
    pub entry: Option<u32>,
    /// Its place in the old line, such as `c6.3`.
    pub at: Option<String>,
    pub command: String,
    /// What no longer happens.
    pub before: Vec<Sentence>,
    /// What happens instead.
    pub after: Vec<Sentence>,
    /// The rule that refuses it, or the decision in question.
    pub why: Option<String>,
    /// Whether the program had to draw something that the table never saw.
    pub fresh_draw: bool,
}

/// A new line of history, worked out but not yet recorded.
pub(crate) struct Revision<G: Game> {
    pub tip: EntryId,
    pub present: FoldedState<G>,
    pub entries: Vec<RawEntry>,
    pub remarks: Vec<Remark>,
    pub consequences: Vec<Consequence>,
    pub today: Diff,
    /// Whether it made a draw that the table has yet to make. That must not be shown unless it is recorded.
    pub peeks: bool,
}

impl<G: Game> Revision<G> {
    /// The entry `at`, if a revise of the line that ends at `tip` can change it.
    pub(crate) fn target(log: &Log, at: EntryId, tip: EntryId) -> Result<Recorded<G>> {
        if Address::Entry(at.number).find::<G>(log, tip)? != Some(at) {
            return Err(Error::refused(msg!("revise-elsewhere")).hint(msg!("revise-elsewhere.hint")));
        }
        let target = log.entry::<G>(at)?;
        if matches!(target.action, Action::New { .. }) {
            return Err(Error::refused(msg!("revise-new")).hint(msg!("revise-new.hint")));
        }
        Ok(target)
    }

    /// `at` must have passed [`Revision::target`].
    pub(crate) fn work_out(
        log: &Log,
        at: EntryId,
        tip: EntryId,
        edit: &Edit<G>,
        terms: &Terms<'_>,
    ) -> Result<Revision<G>> {
        let old = log.entries_after::<G>(at.number.saturating_sub(1), tip)?;
        let (Some(common), Some((target, later))) = (old.first().and_then(|it| it.parent_id()), old.split_first())
        else {
            return Err(Error::refused(msg!("revise-new")));
        };
        let start = FoldedState::at(log, Some(common))?;
        let before = last_ruling::<G>(log, common)?;
        let mut rerun = Rerun::new(start, before.date, log.refs().seed, terms);
        let mut remark = None;
        match edit {
            Edit::Insert(request) => {
                let (_, origin) = rerun.add(request, None, false)?;
                remark = request.is_move().then_some((origin, RemarkKind::Inserted));
                rerun.play_again(&old)?;
            }
            Edit::Replace(request) => {
                // If the new note kept the origin of an amended one, that amendment would replace its text.
                let same_kind = request.is_move() == target.as_move().is_some();
                let inherits = same_kind && !log.refs().amended.contains_key(&target.origin());
                rerun.strike(target);
                let (id, origin) = rerun.add(request, Some(target), inherits)?;
                if id != target.id {
                    let kind = if same_kind { RemarkKind::Replaced } else { RemarkKind::Inserted };
                    remark = request.is_move().then_some((origin, kind));
                }
                if !same_kind && target.as_move().is_some() {
                    remark = Some((before.origin(), RemarkKind::Dropped));
                }
                rerun.play_again(later)?;
            }
            Edit::Drop => {
                // A dropped note gets no remark, because that would tell the players that there had been a note.
                if target.as_move().is_some() {
                    remark = Some((before.origin(), RemarkKind::Dropped));
                }
                rerun.strike(target);
                rerun.play_again(later)?;
            }
        }
        let remark = remark.map(|(origin, kind)| Remark { origin, kind, reason: Some(terms.reason.to_owned()) });
        let Rerun { old: past, new: present, line, entries, consequences, .. } = rerun;
        // Any draw after the one that opened the present chapter may be one that the table has still to make.
        let is_to_come = |entry: &Recorded<G>| (entry.chapter, entry.step) > (past.chapter, 1);
        let made_before: HashSet<_> =
            old.iter().filter(|it| it.has_fresh_draw()).map(|it| (it.origin(), it.draws.len())).collect();
        let is_new = |entry: &Recorded<G>| !made_before.contains(&(entry.origin(), entry.draws.len()));
        let peeks = line.iter().any(|entry| entry.has_fresh_draw() && is_to_come(entry) && is_new(entry));
        let fork = Fork { common: Some(common), ours: old, theirs: line };
        let today = Diff::between(&past.state, &present.state, &fork, terms.viewer, terms.lang);
        let tip = present.id.unwrap_or(common);
        Ok(Revision { tip, present, entries, remarks: remark.into_iter().collect(), consequences, today, peeks })
    }

    /// Keeps only what the host asked for, and nothing of what comes of it.
    pub(crate) fn conceal(&mut self) {
        self.consequences.retain(|it| matches!(it.fate, Fate::Struck | Fate::Added));
        self.consequences.iter_mut().for_each(|it| (it.before, it.after) = Default::default());
        self.today = Diff::default();
    }
}

/// The last entry up to `tip` that is not a note. Remarks are attached to such entries, as a note may be private.
pub(crate) fn last_ruling<G: Game>(log: &Log, tip: EntryId) -> Result<Recorded<G>> {
    let found = log.back_from::<G>(tip).find(|entry| entry.as_ref().map_or(true, |entry| entry.as_note().is_none()));
    found.unwrap_or_else(|| log.entry(tip))
}
