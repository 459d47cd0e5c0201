//! Turns a typed line into a command, a query or a task, for every front end.
//!
//! `verbs` lists every verb with its parser. Parsing, help and completion all read that one table.

mod at;
mod commands;
mod complete;
mod doubts;
mod globals;
mod inbox;
mod known;
mod letters;
mod loose;
mod moves;
mod offers;
mod parse;
mod post;
mod post_answers;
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
pub(crate) use doubts::{other_meanings, possible_post, private_notes};
pub(crate) use globals::Globals;
pub(crate) use known::{KnownVerb, VerbKind};
pub(crate) use moves::{parse_move, public_text_warning};
pub(crate) use offers::further_moves;
pub(crate) use parse::{InputSource, check_words, is_strict, parse, parse_task, takes_input};
pub(crate) use post::{list_writers, post_line};
pub(crate) use post_answers::{PostAnswer, Taken};
pub(crate) use presentation::Presentation;
pub(crate) use request::{Parsed, Request};
pub(crate) use serve::parse_viewer;
pub(crate) use tasks::{Serving, Task};
pub(crate) use verbs::{game_with, unknown, verb_named, verbs};
