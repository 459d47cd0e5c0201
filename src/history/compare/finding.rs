//! What becomes of each move from one line of history to another, before any of it is put into words.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use serde::Serialize;

use crate::engine::{Game, Role};
use crate::history::Fork;
use crate::log::{EntryId, Recorded};

/// What becomes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fate {
    /// An entry that the host replaces or drops.
    Struck,
    /// An entry that the host puts in.
    Added,
    Same,
    Different,
    /// The rules refuse it now.
    Impossible,
    /// The rules refuse it now, and it is forced.
    Forced,
    /// It is played later, at the first point where the rules allow it.
    Postponed,
    /// It passed a decision that no longer opens.
    Needless,
    /// A decision that the table never faced, and that is passed.
    Passed,
    /// A decision that the table never faced, and that cannot be passed.
    LeftOpen,
}

/// A point in a revise at which the host can step in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// This move has become impossible.
    Move(EntryId),
    /// A new decision is open just before this entry of the old line. The number counts the ones before it there.
    Decision(EntryId, u32),
}

/// The indexes `old` and `new` are into the fork's two sides.
pub(crate) struct Finding<G: Game> {
    pub fate: Fate,
    pub old: Option<usize>,
    pub new: Option<usize>,
    /// The new entries whose events count as this move's. Those before the last are moves that a revise had to add.
    pub effects: Range<usize>,
    /// What stood in the move's way, and how many entries the new side had at that moment.
    pub obstacle: Option<(Obstacle<G>, usize)>,
    /// The index of an earlier finding that this one follows from.
    pub root: Option<usize>,
    /// Set while the host has not said what is to be done here.
    pub question: Option<Question>,
}

pub(crate) enum Obstacle<G: Game> {
    /// `awaited` is what [`crate::engine::Disputes::awaited`] gave.
    Refusal {
        refusal: G::Refusal,
        waivable: bool,
        awaited: Option<G::Thing>,
    },
    /// It was refused after a draw that is not recorded, so the reason must not be told.
    RefusalAfterDraw,
    Decision(G::Decision),
}

impl<G: Game> Finding<G> {
    pub(crate) fn new(fate: Fate, old: Option<usize>, new: Option<usize>) -> Finding<G> {
        let effects = new.map_or(0..0, |new| new..new + 1);
        Finding { fate, old, new, effects, obstacle: None, root: None, question: None }
    }

    /// Compares two lines that are both on record, by pairing the versions of each move.
    pub(crate) fn all_of(fork: &Fork<G>) -> Vec<Finding<G>> {
        // If one line only goes on from the other, all that differs is that time has passed.
        if fork.ours.is_empty() || fork.theirs.is_empty() {
            return Vec::new();
        }
        let theirs: HashMap<_, _> = moves(&fork.theirs).map(|(new, it)| (it.origin(), new)).collect();
        let (mut findings, mut paired) = (Vec::new(), HashSet::new());
        for (old, entry) in moves(&fork.ours) {
            let twin = theirs.get(&entry.origin()).copied().filter(|new| fork.theirs[*new].content == entry.content);
            let is_plain = entry.as_move().map(G::role) == Some(Role::Plain);
            let fate = match twin {
                Some(new) if is_plain && fork.theirs[new].chapter > entry.chapter => Fate::Postponed,
                Some(_) => Fate::Same,
                None => Fate::Struck,
            };
            paired.extend(twin);
            findings.push(Finding::new(fate, Some(old), twin));
        }
        let added = moves(&fork.theirs).filter(|(new, _)| !paired.contains(new));
        findings.extend(added.map(|(new, _)| Finding::new(Fate::Added, None, Some(new))));
        findings
    }
}

fn moves<G: Game>(side: &[Recorded<G>]) -> impl Iterator<Item = (usize, &Recorded<G>)> {
    side.iter().enumerate().filter(|(_, entry)| entry.as_move().is_some())
}
