//! Outcomes and views as text, for every front end that shows text.
//!
//! The result is a [`Page`] of lines with tones. How wide it is laid out and what a tone looks like is up to the
//! caller.

mod actions;
mod diff;
mod entries;
mod help;
mod layout;
mod orders;
mod outcome;
mod page;
mod revise;
mod situation;
mod summary;
mod view;

pub(crate) use crate::listing::Tone;
pub(crate) use entries::replay_steps;
pub(crate) use help::help;
pub(crate) use layout::{Layout, printable, wrapping};
pub(crate) use orders::order_state;
pub(crate) use outcome::{echo, failure, step};
pub(crate) use page::{Item, Page};
pub(crate) use revise::{edited_moves, preview};
pub(crate) use situation::{counted, decision, decision_title, situation};
pub(crate) use summary::cause;
pub(crate) use view::to_json;
