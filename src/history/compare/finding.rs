//! What becomes of each move from one line of history to another, before any of it is put into words.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use serde::Serialize;

use crate::engine::{Game, Refused, Role, Table};
use crate::history::{FoldedState, Fork};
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
    /// It passed a decision that no longer opens, or spoke of a secret that is no longer there.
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
    /// It speaks of a secret, and would now be public.
    Secret,
    Decision(G::Decision),
}

impl<G: Game> Finding<G> {
    pub(crate) fn new(fate: Fate, old: Option<usize>, new: Option<usize>) -> Finding<G> {
        let effects = new.map_or(0..0, |new| new..new + 1);
        Finding { fate, old, new, effects, obstacle: None, root: None, question: None }
    }

    /// Compares two lines that are both on record, by pairing the versions of each move. `start` is their fork.
    pub(crate) fn all_of(fork: &Fork<G>, start: &FoldedState<G>) -> Vec<Finding<G>> {
        // If one line only goes on from the other, all that differs is that time has passed.
        if fork.ours.is_empty() || fork.theirs.is_empty() {
            return Vec::new();
        }
        Finding::of_jump(fork, start)
    }

    /// The same for a branch that went from our line to theirs, where even the last moves were taken out or put in.
    pub(crate) fn of_jump(fork: &Fork<G>, start: &FoldedState<G>) -> Vec<Finding<G>> {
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
        find_obstacles(&mut findings, fork, start);
        let added = moves(&fork.theirs).filter(|(new, _)| !paired.contains(new));
        findings.extend(added.map(|(new, _)| Finding::new(Fate::Added, None, Some(new))));
        findings
    }
}

/// Finds out which of our moves a revise had to drop or postpone, by trying each at its place in their line. Only a
/// move before the last one that both lines have can be such. The others were simply never made there.
fn find_obstacles<G: Game>(findings: &mut [Finding<G>], fork: &Fork<G>, start: &FoldedState<G>) {
    let replayed = findings.iter().rposition(|it| it.fate == Fate::Same).unwrap_or_default();
    let twins: HashSet<usize> = findings.iter().filter(|it| it.fate == Fate::Same).filter_map(|it| it.new).collect();
    let (mut old, mut new, mut length) = (start.clone(), start.clone(), 0);
    let mut blame: BTreeMap<G::Thing, usize> = BTreeMap::new();
    for (index, (finding, (place, entry))) in findings[..replayed].iter_mut().zip(moves(&fork.ours)).enumerate() {
        let Some(mv) = entry.as_move() else { continue };
        let is_passed = |length: usize| match finding.new.filter(|_| finding.fate == Fate::Same) {
            Some(twin) => length <= twin,
            None => !twins.contains(&length) && fork.theirs.get(length).is_some_and(|it| it.chapter <= entry.chapter),
        };
        while is_passed(length) {
            new.advance(&fork.theirs[length]);
            length += 1;
        }
        let is_replaced = || fork.theirs.iter().any(|it| it.origin() == entry.origin());
        let refusal = || Table::<G>::try_out(&new.state, mv, entry.waiver()).err().filter(|it| !it.is_after_draw());
        if (finding.fate == Fate::Postponed || finding.fate == Fate::Struck && !is_replaced() && place > 0)
            && let Some(refused) = refusal()
        {
            let (subjects, Refused { refusal, waivable, .. }) = (G::subjects(&old.state, mv), refused);
            let awaited = G::awaited(&old.state, &new.state, &refusal);
            finding.obstacle = Some((Obstacle::Refusal { refusal, waivable, awaited }, length));
            finding.root = subjects.iter().find_map(|thing| blame.get(thing).copied());
            blame.extend(subjects.into_iter().map(|thing| (thing, finding.root.unwrap_or(index))));
        }
        old.advance(entry);
    }
}

fn moves<G: Game>(side: &[Recorded<G>]) -> impl Iterator<Item = (usize, &Recorded<G>)> {
    side.iter().enumerate().filter(|(_, entry)| entry.as_move().is_some())
}
