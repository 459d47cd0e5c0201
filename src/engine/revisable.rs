//! What `revise` must know about a game in order to play its old moves on a changed past.

use super::Rules;

/// How `revise` treats a move that the rules now refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    /// The move ends a chapter or opens the next. `revise` forces it if need be, so that time goes on.
    EndsChapter,
    /// The move only declines a decision, so nothing is lost if that decision no longer opens.
    Passes,
}

pub(crate) trait Revisable: Rules {
    /// Whether an open decision stops every other move. If not, it stops only the end of the chapter.
    const DECISIONS_BLOCK: bool;
    /// The purpose of the draw that opens a chapter, if there is one. Once a chapter is under way, that draw is past.
    const CHAPTER_DRAW: Option<&str> = None;

    fn role(mv: &Self::Move) -> Role;
    /// Whether `mv`, which has not been played yet, would answer `decision`.
    fn settles(state: &Self::State, mv: &Self::Move, decision: &Self::Decision) -> bool;
    /// The move that declines this decision and no other, if it may be declined.
    fn pass(state: &Self::State, decision: &Self::Decision) -> Option<Self::Move>;
    /// Some moves also end the turn before them. If `refusal` says that this one could not, returns the explicit
    /// `end` that `revise` should play first.
    fn closing_move(_refusal: &Self::Refusal) -> Option<Self::Move> {
        None
    }
    /// When the host revises a whole chapter, as in `revise t7 -- MOVE`, this says whether `mv` takes the place of
    /// `old`, one of that chapter's moves. If it takes the place of none, it replaces the chapter's last entry.
    fn takes_place_of(_mv: &Self::Move, _old: &Self::Move) -> bool {
        false
    }
    /// The things whose moves must keep their order. If one of their moves is postponed, the later ones wait behind it.
    fn subjects(_state: &Self::State, _mv: &Self::Move) -> Vec<Self::Thing> {
        Vec::new()
    }
    /// Whether the move would still make sense at a later point.
    fn can_wait(_mv: &Self::Move) -> bool {
        true
    }
    /// In a game whose moves do not name who makes them, whose move it is. A postponed move waits for the same one.
    fn mover(_state: &Self::State) -> Option<Self::Thing> {
        None
    }
    /// The things that get their ids from this move, including those that it will bring about later.
    fn minted(mv: &Self::Move) -> Vec<Self::Thing>;
}
