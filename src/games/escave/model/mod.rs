//! What the game is made of, and how an event changes it. Nothing here checks a rule.

mod apply;
mod apply_requests;
mod deals;
mod decisions;
mod events;
mod fields;
mod fights;
mod house;
mod ids;
mod indexes;
mod lore;
mod moves;
mod names;
mod phrase;
mod queries;
mod refusals;
mod request_parts;
mod requests;
pub(super) mod rule_pages;
mod setup_parts;
mod state;

pub(super) use deals::*;
pub(super) use decisions::*;
pub(super) use events::*;
pub(super) use fields::*;
pub(super) use fights::*;
pub(super) use house::*;
pub(super) use ids::*;
pub(super) use lore::*;
pub(super) use moves::*;
pub(super) use names::*;
use phrase::phrased;
pub(super) use phrase::{Phrase, message_key};
pub(super) use refusals::*;
pub(super) use request_parts::*;
pub(super) use requests::*;
pub(super) use setup_parts::*;
pub(super) use state::*;

pub(super) use crate::engine::PlayerId;

/// For `skip_serializing_if`: the journal leaves out what is empty, false or zero.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
