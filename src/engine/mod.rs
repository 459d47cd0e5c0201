//! What a game must provide. The log, the history commands and the chronicle know nothing else about it.
//!
//! There is one trait for each kind of caller, in a file of its own. [`Game`] is all of them together.

mod actions;
mod chance;
mod content;
mod disputes;
mod people;
mod revisable;
mod rules;
mod secrecy;
mod table;
mod telling;
#[cfg(test)]
pub(crate) mod testing;
mod turns;
mod views;
mod wording;

pub(crate) use actions::*;
pub(crate) use chance::{Chance, Draw, DrawKey};
pub(crate) use content::{Content, Note};
pub(crate) use disputes::{Deed, Disputes, Omission, Sides, Stake, StakeKind};
pub(crate) use people::{Audience, Player, PlayerId, Viewer};
pub(crate) use revisable::{Revisable, Role};
pub(crate) use rules::Rules;
#[cfg(test)]
use rules::Stored;
pub(crate) use secrecy::{Secrecy, explain_to};
pub(crate) use table::{BeforeDraw, Decided, Refused, Ruling, Table, Waiver};
pub(crate) use telling::{Narrator, Telling};
pub(crate) use turns::Turns;
pub(crate) use views::Views;
pub(crate) use wording::{Detail, Wording};

/// A whole game. Any type that has all these traits is one.
pub(crate) trait Game:
    Rules + Secrecy + Revisable + Disputes + Wording + Views + Turns + Telling + Actions + RandomPlayer
{
}

impl<G: Rules + Secrecy + Revisable + Disputes + Wording + Views + Turns + Telling + Actions + RandomPlayer> Game
    for G
{
}
