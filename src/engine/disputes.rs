//! How a game puts a dispute to the table: what is at stake, what came of what, and what did not happen.

use super::{PlayerId, Rules};
use crate::lang::Lang;
use crate::view::Told;

/// One way in which today differs for somebody.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stake {
    /// `None` if it is no player's.
    pub player: Option<PlayerId>,
    pub kind: StakeKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StakeKind {
    /// The text is the object of "gains": "2 beebs".
    Gain,
    Loss,
    /// The text stands by itself: "Garden is due in cycle 9, not 6".
    Change,
}

/// One thing in the two states that are compared. A side that does not have the thing is `None`.
pub(crate) struct Sides<'a, G: Rules> {
    pub thing: G::Thing,
    pub from: Option<&'a G::State>,
    pub to: Option<&'a G::State>,
    /// Each field of its sheet that differs, as its id, its label and the change in words.
    pub fields: &'a [(&'static str, String, String)],
}

impl<G: Rules> Sides<'_, G> {
    /// The changed fields in one phrase, without those whose ids are in `except`.
    pub(crate) fn other_fields(&self, name: &str, except: &[&str]) -> Option<String> {
        let others = self.fields.iter().filter(|(id, ..)| !except.contains(id));
        let changes: Vec<String> = others.map(|(_, label, change)| format!("{label}: {change}")).collect();
        (!changes.is_empty()).then(|| format!("{name} ({})", changes.join("; ")))
    }
}

/// Somebody and what they do, in two parts, so that it can be said with "not" or with a date.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deed {
    pub who: String,
    /// In English it follows "would". In Russian it is in the future tense, which needs no gender.
    pub does: String,
}

/// Something that might have been expected of an entry and did not happen, with the reason.
pub(crate) struct Omission<T> {
    pub told: Told<T>,
    /// It belongs to the end of the chapter that the entry closes, and not to the one that it opens.
    pub is_of_ending: bool,
}

pub(crate) trait Disputes: Rules {
    /// What the thing's difference means to the players. It is empty if the thing differs only in its past.
    fn stakes(sides: &Sides<'_, Self>, lang: Lang) -> Vec<Stake>;
    /// The open decisions that may yet change what a player has, each with that player and in a few words.
    fn undecided(_state: &Self::State, _lang: Lang) -> Vec<(PlayerId, String)> {
        Vec::new()
    }
    /// The move as a deed. `state` is the state just before it.
    fn deed(state: &Self::State, mv: &Self::Move, lang: Lang) -> Option<Deed>;
    /// The thing that `mv` is refused for want of, if it is something that comes about on a date. `old` is the line in
    /// which the move was legal, at the same point.
    fn awaited(_old: &Self::State, _new: &Self::State, _refusal: &Self::Refusal) -> Option<Self::Thing> {
        None
    }
    /// How such a thing comes about, and the chapter in which it did or will.
    fn milestone(_state: &Self::State, _thing: Self::Thing, _lang: Lang) -> Option<(Deed, u32)> {
        None
    }
    /// For `why`: what did not happen in an entry. `state` is the state just before it.
    fn omissions(_state: &Self::State, _events: &[Self::Event], _lang: Lang) -> Vec<Omission<Self::Thing>> {
        Vec::new()
    }
    /// Whether the host means this move when they name the thing in place of an entry.
    fn introduces(mv: &Self::Move, thing: Self::Thing) -> bool;
    /// A sentence of the host's answers, without the ids that it quotes.
    fn without_ids(text: &str) -> String {
        text.to_owned()
    }
    /// A command with titles in place of ids, wherever a title would be read back as the same thing.
    fn with_titles(_state: &Self::State, command: &str, _lang: Lang) -> String {
        command.to_owned()
    }
}
