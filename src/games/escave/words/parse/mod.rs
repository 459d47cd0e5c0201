//! One parser for each verb, under its English name. They resolve names, and leave the rules to `decide`.

mod cycle;
mod details;
mod host;
mod requests;
mod setup;
mod vangers;

pub(super) use cycle::*;
pub(super) use details::*;
pub(super) use host::*;
pub(super) use requests::*;
pub(super) use setup::*;
pub(super) use vangers::*;
