//! A player's post, recorded as a whole: its text as their note, the orders that the host has taken from it, and the
//! end of their turn.

use super::{Command, Failure, MoveRequest, Outcome, Permission, Session, Subject, commands};
use crate::engine::{Audience, Content, Game, Note, PlayerId, sentence_among_others};
use crate::error::{Error, ErrorKind, Result};
use crate::lang::msg;
use crate::log::{Recorded, Undoable};
use crate::suggest::without_markup;
use crate::view::Filling;

/// How far back a post is looked for, to tell whether it has been pasted twice.
const RECENT_ENTRIES: u32 = 200;

#[derive(Clone, Debug)]
pub(crate) struct Post {
    pub player: PlayerId,
    pub text: String,
    /// Only its author and the host are to read the text.
    pub is_private: bool,
    /// The part of a private post that all may read.
    pub excerpt: Option<String>,
    /// Each with the host's reason for overruling, if they have given one.
    pub orders: Vec<(Filling, Option<String>)>,
}

/// In a dry run each part is tried by itself.
pub(super) fn post<G: Game>(
    session: &mut Session<'_, G>,
    Post { player, text, is_private, excerpt, orders }: Post,
    is_dry_run: bool,
) -> Result<Outcome, Failure> {
    session.require(Permission::TypeCommands)?;
    let carry_out = if is_dry_run { commands::rehearse } else { commands::execute };
    let audience = if is_private { Audience::Players(vec![player]) } else { Audience::All };
    let end = session.own_viewpoint()?.end_of_turn(player)?;
    let excerpt = excerpt.filter(|_| is_private).map(|text| (text, Audience::All));
    if excerpt.as_ref().is_some_and(|(excerpt, _)| excerpt.contains(&text)) {
        return Err(Error::refused(msg!("post-whole-excerpt")).into());
    }
    let present = (player, session.chapter_at(session.tip()?)?);
    if session.earlier_post(&text)? == Some(present) {
        return Err(Error::refused(msg!("post-twice")).into());
    }
    let mut outcomes = Vec::new();
    let mut play = |session: &mut Session<'_, G>, request: MoveRequest<G>| {
        let place_in_post = u32::try_from(outcomes.len() + 1).ok();
        carry_out(session, Command::Play(MoveRequest { place_in_post, ..request })).map(|it| outcomes.push(it))
    };
    for (text, audience) in [(text, audience)].into_iter().chain(excerpt) {
        play(
            session,
            MoveRequest::plain(Content::Note(Note { text, on: None, by: Some(player), audience, due: None })),
        )?;
    }
    for (filling, force) in orders.into_iter().chain(end.map(|end| (end, None))) {
        let request =
            session.own_viewpoint()?.with_menu(None, |menu| menu.fill(&filling)).map(|it| MoveRequest { force, ..it });
        let (state, lang) = (&session.present()?.state, session.lang());
        let mv = request.as_ref().ok().and_then(|it| it.content.as_move());
        let order = mv.map(|mv| sentence_among_others::<G>(state, mv, lang)).unwrap_or_default();
        request.map_err(Failure::from).and_then(|it| play(session, it)).map_err(|failure| match failure {
            Failure::Error(error) if error.kind() != ErrorKind::Storage => {
                let error = error.within(|cause| msg!("post-not-recorded", cause = cause));
                if order.is_empty() { error } else { error.hint(msg!("post-not-recorded.which", order = order)) }.into()
            }
            other => other,
        })?;
    }
    Ok(if session.caller.quiet { Outcome::Quiet } else { Outcome::Posted(outcomes) })
}

impl<G: Game> Session<'_, G> {
    /// Whose post last had this very text, and in which chapter, if that was not long ago.
    pub(super) fn earlier_post(&self, text: &str) -> Result<Option<(PlayerId, u32)>> {
        self.require(Permission::SeeEverything)?;
        let (tip, text) = (self.tip()?.entry, without_markup(text));
        let writer = |entry: &Recorded<G>| {
            let note = entry.as_note().filter(|_| entry.place_in_post.is_some())?;
            note.by.filter(|_| without_markup(&note.text).split_whitespace().eq(text.split_whitespace()))
        };
        let is_old = |entry: &Recorded<G>| tip.number - entry.number >= RECENT_ENTRIES;
        let last = self.log.last_where(tip, |entry| is_old(entry) || writer(entry).is_some())?;
        Ok(last.and_then(|entry| Some((writer(&entry)?, entry.chapter))))
    }

    /// The entries of the post that an undo or a redo has come to, oldest first. It is empty at any other step.
    pub(super) fn post_at(&self, subject: &Subject) -> Result<Vec<Recorded<G>>> {
        let mut entries = Vec::new();
        match (subject, self.step_of(subject)?) {
            (Subject::Redo, _) => {
                for (place, step) in (1..).zip(self.branch()?.redos()) {
                    let Undoable::Entry(id) = step else { break };
                    match self.log.entry::<G>(id)? {
                        entry if entry.place_in_post == Some(place) => entries.push(entry),
                        _ => break,
                    }
                }
            }
            (_, Some(Undoable::Entry(id))) => {
                let count = self.log.entry::<G>(id)?.place_in_post.unwrap_or_default();
                entries = self.log.entries_after(id.number.saturating_sub(count), id)?;
                // A rewind into a post is a step of its own, and a revise may have left only a part of one.
                let jump = self.branch()?.last_jump().map(|(_, led_to)| led_to);
                if !(1..).zip(&entries).all(|(place, it)| it.place_in_post == Some(place) && Some(it.id) != jump) {
                    entries.clear();
                }
            }
            _ => {}
        }
        Ok(entries)
    }

    /// How many steps one press of the page's undo or redo takes.
    pub(crate) fn steps_of(&self, subject: &Subject) -> Result<u32> {
        Ok(self.post_at(subject)?.last().and_then(|last| last.place_in_post).unwrap_or(1))
    }

    /// The same for a typed `undo` or `redo`.
    pub(crate) fn steps_of_plain(&self, subject: &Subject) -> Result<u32> {
        let is_host = self.require(Permission::TypeCommands).is_ok();
        if is_host && (matches!(subject, Subject::Redo) || self.is_undo_like_pages()?) {
            self.steps_of(subject)
        } else {
            Ok(1)
        }
    }

    /// The page's undo passes over what players have written since the last step, and a typed one does not.
    pub(super) fn is_undo_like_pages(&self) -> Result<bool> {
        Ok(self.step_of(&Subject::Undo)? == Some(self.branch()?.next_undo()))
    }
}
