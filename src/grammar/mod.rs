//! Turns a typed line into a command, a query or a task, for every front end.
//!
//! `verbs` lists every verb with its parser. Parsing, help and completion all read that one table.

mod at;
mod commands;
mod complete;
mod globals;
mod inbox;
mod known;
mod letters;
mod loose;
mod moves;
mod parse;
mod presentation;
mod queries;
mod request;
mod revise;
mod serve;
mod suggest;
mod tasks;
mod values;
mod verbs;

pub(crate) use at::read_new_branch;
pub(crate) use complete::{Completion, complete, shell_completions};
pub(crate) use globals::Globals;
pub(crate) use known::{KnownVerb, VerbKind};
pub(crate) use moves::{parse_move, public_text_warning};
pub(crate) use parse::{InputSource, check_words, is_strict, parse, parse_task, takes_input};
pub(crate) use presentation::Presentation;
pub(crate) use request::{Parsed, Request};
pub(crate) use serve::parse_viewer;
pub(crate) use suggest::is_choice_of_orders;
pub(crate) use tasks::{Serving, Task};
pub(crate) use verbs::{game_with, unknown, verb_named, verbs};
