//! What the host asks of a revise.

use crate::engine::{Game, Viewer};
use crate::history::{MoveRequest, Question};
use crate::lang::Lang;
use crate::log::EntryId;
use crate::words::Keyword;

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
    /// Plays each at the first later point where it is legal, and drops those that never are.
    Postpone,
}

impl Impossible {
    pub(crate) const WORDS: &[Keyword<Impossible>] = &[
        Keyword::new(Impossible::Postpone, &["postpone"], &["отложить"]),
        Keyword::new(Impossible::Drop, &["drop"], &["убрать"]),
        Keyword::new(Impossible::Force, &["force"], &["вопреки"]),
    ];
}

/// The host's answer to a [`Question`].
#[derive(Clone, Debug)]
pub(crate) enum Answer<G: Game> {
    /// For an impossible move, and for those that become impossible with it. For a decision, any policy passes it.
    Policy(Impossible),
    /// This move takes the place of the impossible one, or settles the decision.
    Move(MoveRequest<G>),
}

pub(crate) struct Terms<'a, G: Game> {
    pub edit: &'a Edit<G>,
    /// Later moves that the new move replaces too, as `keep FACES` does the rerolls after a roll.
    pub also_replaced: &'a [EntryId],
    pub reason: &'a str,
    /// For the impossible moves that `answers` do not cover. Without it they are dropped, and marked as undecided.
    pub impossible: Option<Impossible>,
    pub answers: &'a [(Question, Answer<G>)],
    /// The question at which to keep a copy of the state, for the host's answer to be read against.
    pub scene_of: Option<Question>,
    /// The salt for the draws that only the new past needs.
    pub salt: u64,
    /// Whom a refusal of the host's own move is explained to, and in which language.
    pub viewer: Viewer,
    pub lang: Lang,
}

impl<'a, G: Game> Terms<'a, G> {
    pub(super) fn answer(&self, question: Question) -> Option<&'a Answer<G>> {
        self.answers.iter().find(|(asked, _)| *asked == question).map(|(_, answer)| answer)
    }

    pub(super) fn may_postpone(&self) -> bool {
        let postpones = |(_, answer): &(Question, Answer<G>)| matches!(answer, Answer::Policy(Impossible::Postpone));
        self.impossible == Some(Impossible::Postpone) || self.answers.iter().any(postpones)
    }
}
