//! Everything that changes a campaign, with a file for each use case.

mod adopt;
mod amend;
mod begin;
mod branch;
mod order;
mod play;
mod revise;
mod rewind;
mod take_back;
mod undo;

pub(crate) use amend::{Amended, Amendment};
pub(crate) use begin::NewCampaign;
use chrono::NaiveDate;
pub(crate) use order::{OrderAnswer, OrderCommand};
pub(crate) use play::MoveAnswer;
pub(crate) use revise::{Preview, ReviseRequest, Verdict};
pub(crate) use rewind::Jumped;
pub(crate) use take_back::UndoOffer;
pub(crate) use undo::{Stepped, TakenStep, UndoKind};

use super::lateness::overtaken;
use super::rights::authorize;
use super::{Session, View, Whereabouts};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{MoveRequest, Position, Summary};
use crate::lang::{Lang, msg};
use crate::log::{BranchId, EntryId, Op};
use crate::view::NoteStyle;

#[derive(Clone, Debug)]
pub(crate) enum Command<G: Game> {
    Begin(NewCampaign),
    /// A move or a note.
    Play(MoveRequest<G>),
    Undo {
        steps: u32,
        kind: UndoKind,
    },
    /// No front end builds this. It is what a player's `undo` becomes.
    TakeBack,
    Redo {
        steps: u32,
    },
    Rewind {
        to: EntryId,
        reason: Option<String>,
    },
    Revise(ReviseRequest<G>),
    /// Starts a what-if, and moves to it.
    Branch {
        name: String,
        at: Position,
    },
    RenameBranch {
        branch: BranchId,
        name: String,
    },
    DropBranch(BranchId),
    Switch(BranchId),
    Adopt {
        source: BranchId,
        reason: Option<String>,
        /// The notes of players that the what-if lacks stay in the game.
        keeps_notes: bool,
    },
    Amend(Amendment),
    Order(OrderCommand<G>),
    SetTitle(String),
    SetLang(Lang),
    SetNotes(NoteStyle),
    /// Dates the caller's later moves. It records nothing.
    SetDate(NaiveDate),
}

pub(crate) enum Outcome {
    /// There is nothing to say, or the caller asked for quiet.
    Quiet,
    Played(Box<MoveAnswer>),
    /// A post's note, its orders and the end of its author's turn.
    Posted(Vec<Outcome>),
    Undone(Box<Stepped>),
    /// A player has taken back the move of this sentence.
    TakenBack(String),
    Redone(Box<Stepped>),
    Rewound(Box<Jumped>),
    Revised(Box<Preview>),
    Branched {
        from: String,
        now: Box<Whereabouts>,
    },
    BranchRenamed {
        old: String,
        new: String,
    },
    BranchDropped {
        name: String,
        tip: EntryId,
    },
    Switched(Box<Whereabouts>),
    Adopted {
        source: String,
        /// `None` if it would give a secret away.
        summary: Option<Summary>,
        /// The texts of the what-if's own notes that players can read once it is adopted.
        notes: Vec<String>,
        jumped: Box<Jumped>,
    },
    Amended(Box<Amended>),
    Order(Box<OrderAnswer>),
    TitleSet(String),
    LangSet(Lang),
    NotesSet(NoteStyle),
    DateSet(NaiveDate),
    /// The answer to a query that stood among commands.
    Viewed(View),
}

/// Why a command did nothing.
pub(crate) enum Failure {
    Error(Error),
    /// A revise would make later moves impossible, and the host has not said what to do with them.
    Blocked(Box<Preview>),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Error(error)
    }
}

pub(super) fn execute<G: Game>(session: &mut Session<'_, G>, command: Command<G>) -> Result<Outcome, Failure> {
    let command = authorize(session, command)?;
    if !session.is_in_time(&command)? {
        return Err(overtaken().into());
    }
    let outcome = carry_out(session, command, false)?;
    take_back::close_outdated(session)?;
    Ok(outcome)
}

fn carry_out<G: Game>(session: &mut Session<'_, G>, command: Command<G>, dry_run: bool) -> Result<Outcome, Failure> {
    // Another terminal may have dropped the caller's what-if. The caller can still leave it.
    if let Some(gone) = session.branch().ok().filter(|it| it.dropped && !matches!(command, Command::Switch(_))) {
        return Err(Error::refused(msg!("base-dropped", branch = &gone.name)).hint(msg!("base-dropped.hint")).into());
    }
    Ok(match command {
        Command::Begin(new) => begin::begin(session, new).map(|()| Outcome::Quiet)?,
        Command::Play(request) => play::play(session, &request)?,
        Command::Undo { steps, kind } => undo::undo(session, steps, kind)?.map_or(Outcome::Quiet, Outcome::Undone),
        Command::TakeBack => Outcome::TakenBack(take_back::take_back(session)?),
        Command::Redo { steps } => undo::redo(session, steps)?.map_or(Outcome::Quiet, Outcome::Redone),
        Command::Rewind { to, reason } => Outcome::Rewound(rewind::rewind(session, to, reason)?),
        Command::Revise(request) => revise::revise(session, request, false)?,
        Command::Branch { name, at } => branch::start(session, &name, at)?,
        Command::RenameBranch { branch, name } => branch::rename(session, branch, name)?,
        Command::DropBranch(branch) => branch::drop_name(session, branch)?,
        Command::Switch(branch) => Outcome::Switched(branch::switch(session, branch)?),
        Command::Adopt { source, reason, keeps_notes } => {
            adopt::adopt(session, source, reason.as_deref(), keeps_notes, dry_run)?
        }
        Command::Amend(amendment) => Outcome::Amended(amend::amend(session, amendment)?),
        Command::Order(command) => order::order(session, command, dry_run)?,
        Command::SetTitle(title) => {
            session.record(Op::SetTitle { title: title.clone() }).map(|()| Outcome::TitleSet(title))?
        }
        Command::SetLang(lang) => session.record(Op::SetLang { lang }).map(|()| Outcome::LangSet(lang))?,
        Command::SetNotes(style) => session.record(Op::SetNotes { style }).map(|()| Outcome::NotesSet(style))?,
        Command::SetDate(date) => {
            session.caller.date = Some(date);
            if session.caller.quiet { Outcome::Quiet } else { Outcome::DateSet(date) }
        }
    })
}

/// A move and a revise can draw, so each has its own way to be tried. Any other command is done and taken back, and
/// if it should draw after all, nothing is told of it.
pub(super) fn rehearse<G: Game>(session: &mut Session<'_, G>, command: Command<G>) -> Result<Outcome, Failure> {
    match authorize(session, command)? {
        Command::Play(request) => Ok(play::rehearse(session, &request)?),
        Command::Revise(request) => revise::revise(session, request, true),
        command => {
            let (start, caller) = (session.log.savepoint(), session.caller);
            let had_drawn = std::mem::take(&mut session.has_drawn);
            let outcome = carry_out(session, command, true);
            let drew = std::mem::replace(&mut session.has_drawn, had_drawn);
            session.log.roll_back(start);
            session.caller = caller;
            session.forget_stale_present();
            if drew { Err(Error::after_draw().into()) } else { outcome }
        }
    }
}
