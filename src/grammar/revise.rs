//! The words of `revise`, which carries another move after its `--`.

use super::at::{is_chapter_next, read_at, read_new_branch};
use super::moves::{read_move, read_move_verb};
use super::presentation::{DRY_RUN, FULL, JSON, QUIET};
use super::values::{read_reason, read_viewer};
use crate::campaign::{Command, Edit, EntryId, Impossible, MoveRequest, ReviseRequest, Session};
use crate::engine::{Game, Scene, Viewer};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::words::common::{BRANCH, DROP, FOR, IMPOSSIBLE, INSERT, REASON, YES};
use crate::words::{Flag, Token, Words};

pub(super) const FLAGS: &[Flag] = &[REASON, YES, IMPOSSIBLE, BRANCH, INSERT, DROP, FOR, FULL, QUIET, JSON];

pub(super) fn revise<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Command<G>> {
    let carried = words.take_tail();
    let names_chapter = is_chapter_next(words);
    let at = read_target(session, words)?;
    let reason = words.flag(REASON, read_reason)?;
    let impossible = words.flag(IMPOSSIBLE, |words| words.keyword("slot-policy", Impossible::WORDS))?;
    let what_if = words.flag(BRANCH, read_new_branch)?;
    let viewer = read_viewer::<G>(&*session.state_at(session.tip()?)?, words)?.unwrap_or(Viewer::All);
    let [yes, insert, drop] = [YES, INSERT, DROP].map(|flag| words.switch(flag));
    if drop == carried.is_some() || (drop && insert) {
        return Err(Error::usage(msg!("revise-forms")).about_words());
    }
    let read =
        |tokens: Vec<Token>| session.with_scene_at(at, !insert, viewer, |scene| read_carried(scene, &tokens, words));
    let (edit, dry_run) = match carried.map(read).transpose()? {
        Some((request, dry_run)) => (if insert { Edit::Insert(request) } else { Edit::Replace(request) }, dry_run),
        None => (Edit::Drop, false),
    };
    let (record, listing_same) = (yes && !dry_run, words.has(FULL) || words.has(JSON));
    let preview = ReviseRequest::preview(at, edit);
    Ok(Command::Revise(ReviseRequest {
        names_chapter,
        reason,
        impossible,
        what_if,
        viewer,
        record,
        listing_same,
        ..preview
    }))
}

/// An AT, or the name of a thing, which means the move that made it. A title of several words needs no quotes.
fn read_target<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<EntryId> {
    let typed =
        words.each(|words| words.word("slot-at").map(|word| Token::text(&word)).or_else(|_| Ok(Token::cursor())))?;
    let mut as_at = words.over(typed.clone());
    let error = match read_at(session, &mut as_at) {
        Ok(at) if as_at.is_empty() => return Ok(at.entry),
        Ok(_) => Error::usage(msg!("revise-forms")).about_words(),
        Err(error) => error,
    };
    let (tip, name) = (session.tip()?, typed.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" "));
    let thing = G::thing(&*session.state_at(tip)?, &mut words.over([Token::text(&name)])).map_err(|_| error)?;
    let maker = session.find_maker(thing, tip)?;
    maker.ok_or_else(|| Error::usage(msg!("at-never-made", name = name)).hint(msg!("at-never-made.hint")))
}

/// The move after `--`, and whether it says `--dry-run`.
fn read_carried<G: Game>(scene: &Scene<'_, G>, tokens: &[Token], outer: &Words) -> Result<(MoveRequest<G>, bool)> {
    let known = read_move_verb::<G>(&mut outer.over(tokens.iter().take(1).cloned()))?;
    let read = || {
        let mut words = outer.read_inner(known.verb, known.common_flags(), tokens.get(1..).unwrap_or_default())?;
        let dry_run = words.switch(DRY_RUN);
        let request = read_move(known, scene, &mut words)?;
        words.finish().map(|()| (request, dry_run))
    };
    read().map_err(|error| known.with_usage(error))
}
