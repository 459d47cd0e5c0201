//! Turns a typed line into a command, a query or a task, for every front end.
//!
//! `table` lists every verb with its parser. Parsing, help and completion all read that one table.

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
mod revise;
mod serve;
mod table;
mod tasks;
mod values;

pub(crate) use complete::{Completion, complete, shell_completions};
pub(crate) use globals::Globals;
pub(crate) use known::{KnownVerb, VerbKind};
pub(crate) use moves::{note_warning, parse_move, public_text_warning};
pub(crate) use parse::{InputSource, Parsed, Request, check_words, parse, parse_spoken_move, parse_task, takes_input};
pub(crate) use presentation::Presentation;
pub(crate) use serve::{Serving, parse_viewer};
pub(crate) use table::{game_with, unknown, verb_named, verbs};
pub(crate) use tasks::Task;
