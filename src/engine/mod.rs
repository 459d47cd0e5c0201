//! What a game must provide. The log, the history commands and the chronicle know nothing else about it.
//!
//! There is one trait for each kind of caller, in a file of its own. [`Game`] is all of them together.

mod chance;
mod controls;
mod disputes;
mod forms;
mod people;
mod random;
mod revisable;
mod rules;
mod secrecy;
mod table;
mod telling;
#[cfg(test)]
pub(crate) mod testing;
mod views;
mod wording;

pub(crate) use chance::{Chance, Draw, DrawKey};
pub(crate) use controls::{Controls, Rehearsal, Right};
pub(crate) use disputes::{Deed, Disputes, Omission, Sides, Stake, StakeKind};
pub(crate) use forms::{Die, Form, Panel, PanelStyle, Part, Piece};
pub(crate) use people::{Audience, Player, PlayerId, Viewer};
pub(crate) use random::{RandomPlayer, Rng};
pub(crate) use revisable::{Revisable, Role};
pub(crate) use rules::Rules;
#[cfg(test)]
use rules::Stored;
pub(crate) use secrecy::{Secrecy, explain_to};
pub(crate) use table::{Decided, Refused, Ruling, Table, Waiver};
pub(crate) use telling::{Narrator, Telling};
pub(crate) use views::Views;
pub(crate) use wording::{Detail, MoveWords, Scene, Wording, move_named};

/// A whole game. Any type that has all these traits is one.
pub(crate) trait Game:
    Rules + Secrecy + Revisable + Disputes + Wording + Views + Telling + Controls + RandomPlayer
{
}

impl<G: Rules + Secrecy + Revisable + Disputes + Wording + Views + Telling + Controls + RandomPlayer> Game for G {}
