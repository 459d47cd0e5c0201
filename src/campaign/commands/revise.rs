//! `revise`: changes one old move, works out what follows from that, and records it if the host agrees.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Failure, Outcome, branch};
use crate::campaign::Session;
use crate::error::{Error, Result};
use crate::game::{Audience, Game, Viewer};
use crate::history::{Consequence, Diff, Edit, Fate, Impossible, MoveRequest, Revision, Terms};
use crate::lang::msg;
use crate::log::{Action, EntryId, Log, Op, Recorded};

#[derive(Clone, Debug)]
pub(crate) struct ReviseRequest<G: Game> {
    pub at: EntryId,
    /// The host named a chapter, of which `at` is the last entry. The game may then pick the moves to replace.
    pub names_chapter: bool,
    pub edit: Edit<G>,
    pub reason: String,
    /// Without it, a revise that makes later moves impossible is not recorded.
    pub impossible: Option<Impossible>,
    /// The name of a new what-if to record it on, which leaves the caller's branch as it is.
    pub what_if: Option<String>,
    /// Whom the preview is for.
    pub viewer: Viewer,
    /// If this is false, the caller wants only the preview.
    pub record: bool,
    /// Whether the moves that come out the same are to be listed, and not only counted.
    pub listing_same: bool,
}

/// `revise --json`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Preview {
    recorded: bool,
    /// The consequences are left out, because they would show a draw that the table has yet to make.
    pub concealed: bool,
    pub moves: Vec<Consequence>,
    pub today: Diff,
    #[serde(skip)]
    pub reason: String,
    #[serde(skip)]
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Recorded,
    /// It is recorded on a new what-if of this name.
    Branched(String),
    /// It could be recorded, provided that the branch still ends at this entry.
    Previewed {
        tip: EntryId,
    },
    /// It cannot be recorded until the host says what to do with this many impossible moves.
    Blocked {
        impossible: usize,
    },
}

pub(super) fn revise<G: Game>(
    session: &mut Session<'_, G>,
    mut request: ReviseRequest<G>,
    dry_run: bool,
) -> Result<Outcome, Failure> {
    let (log, tip) = (&*session.log, session.tip()?);
    request.what_if.iter().try_for_each(|name| branch::check_name_is_free(log, name, None))?;
    let replaced = replaced_in_chapter(log, &request)?;
    request.at = replaced.first().copied().unwrap_or(request.at);
    protect_private_note(&Revision::target(log, request.at, tip.entry)?, &mut request)?;
    let terms = Terms {
        reason: &request.reason,
        impossible: request.impossible.unwrap_or(Impossible::Drop),
        salt: session.salt(if request.what_if.is_some() { log.refs().next_branch() } else { tip.branch }),
        also_replaced: replaced.get(1..).unwrap_or_default(),
        listing_same: request.listing_same,
        viewer: request.viewer,
        lang: session.lang(),
    };
    let mut revision = Revision::work_out(log, request.at, tip.entry, &request.edit, &terms)?;

    let impossible = revision.consequences.iter().filter(|it| it.fate == Fate::Impossible).count();
    let blocked = impossible > 0 && request.impossible.is_none();
    let recorded = request.record && !blocked && !dry_run;
    // A what-if draws its own cards, so it cannot show the next card of the real game.
    let peeks = revision.peeks && request.what_if.is_none() && session.trial_salt.is_none();
    let concealed = peeks && !recorded;
    if concealed {
        revision.conceal();
    }
    let verdict = match &request.what_if {
        _ if blocked && (request.record || !concealed) => Verdict::Blocked { impossible },
        _ if !recorded => Verdict::Previewed { tip: tip.entry },
        Some(name) => Verdict::Branched(name.clone()),
        None => Verdict::Recorded,
    };
    let (moves, today) = (std::mem::take(&mut revision.consequences), std::mem::take(&mut revision.today));
    let preview = Box::new(Preview { recorded, concealed, moves, today, reason: request.reason.clone(), verdict });
    if blocked && request.record {
        return Err(Failure::Blocked(preview));
    }
    if recorded {
        session.has_drawn |= peeks;
        record(session, revision, request)?;
    }
    Ok(Outcome::Revised(preview))
}

/// If the host named a whole chapter, returns those of its moves that the new one takes the place of, in order.
fn replaced_in_chapter<G: Game>(log: &Log, request: &ReviseRequest<G>) -> Result<Vec<EntryId>> {
    let (true, Edit::Replace(MoveRequest { action: Action::Move(new), .. })) = (request.names_chapter, &request.edit)
    else {
        return Ok(Vec::new());
    };
    let (chapter, mut replaced) = (log.entry::<G>(request.at)?.chapter, Vec::new());
    for entry in log.back_from::<G>(request.at) {
        let entry = entry?;
        if entry.chapter != chapter {
            break;
        }
        if entry.as_move().is_some_and(|old| G::takes_place_of(new, old)) {
            replaced.insert(0, entry.id);
        }
    }
    Ok(replaced)
}

/// A slip of the host's must not publish a private note, or lose one without the preview showing it.
fn protect_private_note<G: Game>(target: &Recorded<G>, request: &mut ReviseRequest<G>) -> Result<()> {
    let Some(private) = target.as_note().filter(|note| note.audience != Audience::All) else { return Ok(()) };
    match &mut request.edit {
        Edit::Replace(MoveRequest { action: Action::Note(new), .. }) if new.audience == Audience::All => {
            new.audience = private.audience.clone();
        }
        Edit::Replace(MoveRequest { action: Action::Move(_), .. }) | Edit::Drop if request.viewer != Viewer::Host => {
            return Err(Error::refused(msg!("revise-private")).hint(msg!("revise-private.hint")));
        }
        _ => {}
    }
    Ok(())
}

fn record<G: Game>(session: &mut Session<'_, G>, revision: Revision<G>, request: ReviseRequest<G>) -> Result<()> {
    let tip = session.tip()?;
    let branch = request.what_if.map_or(Ok(tip.branch), |name| branch::create(session, &name, tip))?;
    revision.entries.into_iter().for_each(|entry| session.log.add(entry));
    let (to, at, remarks) = (revision.tip, request.at, revision.remarks);
    session.record(Op::Revise { branch, to, at, reason: request.reason, remarks })?;
    if branch == tip.branch {
        session.present = revision.present.into();
    }
    Ok(())
}
