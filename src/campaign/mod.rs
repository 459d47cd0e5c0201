//! The one way in. Every front end changes a campaign with a [`Command`] and looks at it with a [`Query`].
//!
//! Everything here takes typed values and returns typed values. Reading a typed line is the job of `grammar`, and
//! laying an answer out is the job of `render`.

mod brief;
mod caller;
mod commands;
mod dated_notes;
mod files;
mod lateness;
mod links;
mod open;
mod orders;
mod post;
mod queries;
mod rights;
mod session;
mod situation;
mod transaction;
mod upkeep;
mod version;
mod viewpoint;

pub(crate) use brief::brief;
pub(crate) use caller::{Actor, Base, Caller};
pub(crate) use commands::*;
pub(crate) use files::*;
pub(crate) use links::{LinkSecrets, copy_links, new_secret, reset_link};
pub(crate) use open::{Mode, OpenCampaign, Receipt};
pub(crate) use orders::{OrderState, OrderView};
pub(crate) use post::Post;
pub(crate) use queries::*;
pub(crate) use rights::Permission;
pub(crate) use session::Session;
pub(crate) use situation::{Present, Situation, Whereabouts};
pub(crate) use transaction::{StepOutcome, Transaction};
pub(crate) use upkeep::*;
pub(crate) use version::{Subject, Version};
pub(crate) use viewpoint::{Past, Viewpoint};

// The plain values that commands, queries and their answers are made of.
pub(crate) use crate::chronicle::{
    Bound, CHRONICLE_PALETTES, CHRONICLE_SCRIPT, CHRONICLE_STYLE, Format, note_as_html, pieces,
};
pub(crate) use crate::history::{
    Address, Answer, Branches, Cause, Change, Consequence, Diff, Edit, Effect, EntryReport, EventReport, Fate,
    FieldChange, Impossible, LogItem, MoveRequest, NoteReport, Position, Question, Stakes, Standing, Summary, WhyEntry,
};
pub(crate) use crate::log::{BranchId, EntryId, OrderNumber, absorb_sled_panic, today};
pub(crate) use crate::suggest::{Suggestion, Target};
