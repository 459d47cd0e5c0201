//! Reads a move or a note, with the flags that every move takes.

use chrono::{Datelike, NaiveDate};

use crate::error::{Error, Result};
use crate::game::{Audience, Game, PlayerId, Scene, Viewer, move_named};
use crate::history::flags::{BY, HOST, ON, TO};
use crate::history::{DATE, DREW, FORCE, MoveRequest, NOTE, REASON};
use crate::lang::msg;
use crate::log::{Action, Note, today};
use crate::words::{Candidate, Flag, Keyword, Verb, Words, normalize};

pub(crate) const ORDER_FLAGS: [Flag; 4] = [FORCE, REASON, DATE, DREW];

/// The verb of `note`, or of one of this game's moves.
pub(crate) fn order_verb<G: Game>(word: &str) -> Option<&'static Verb> {
    move_named::<G>(word).map(|known| &known.verb).or(NOTE.is(&normalize(word)).then_some(&NOTE))
}

/// `verb` is what [`order_verb`] gave.
pub(crate) fn read_order<G: Game>(verb: &Verb, scene: &Scene<'_, G>, words: &mut Words) -> Result<MoveRequest<G>> {
    let reason = |words: &mut Words| words.text("slot-reason");
    let known = move_named::<G>(verb.name);
    let action = match known {
        Some(known) => Action::Move((known.parse)(scene, words)?),
        None => Action::Note(read_note::<G>(scene.state, words)?),
    };
    let mut order = MoveRequest { date: words.flag(DATE, read_date)?, ..MoveRequest::plain(action) };
    let force = words.flag(FORCE, reason)?;
    // No rule refuses a note, so there is nothing for its `--force` to put on the record.
    if let Some(known) = known {
        order.force = force;
        order.reason =
            if known.needs_reason { Some(words.required(REASON, reason)?) } else { words.flag(REASON, reason)? };
        let drew = words.flag(DREW, |words| words.word("slot-drew"))?;
        order.drew = drew.iter().flat_map(|list| list.split(',')).map(normalize).collect();
    }
    words.finish()?;
    Ok(order)
}

fn read_note<G: Game>(state: &G::State, words: &mut Words) -> Result<Note<G::Thing>> {
    let on = words.flag(ON, |words| G::thing(state, words))?;
    let by = words.flag(BY, |words| read_player::<G>(state, words))?;
    let audience = read_audience::<G>(state, words)?.unwrap_or(Audience::All);
    Ok(Note { text: read_note_text(words)?, on, by, audience })
}

pub(crate) fn read_note_text(words: &mut Words) -> Result<String> {
    // The shell's door has put standard input in the place of a lone dash by now.
    if words.is_lone_dash() {
        return Err(Error::usage(msg!("note-no-input")).hint(msg!("note-no-input.hint")));
    }
    words.text("slot-text")
}

/// `--host` or `--to`, if either is given.
pub(crate) fn read_audience<G: Game>(state: &G::State, words: &mut Words) -> Result<Option<Audience>> {
    let mut to = words.flags(TO, |words| read_player::<G>(state, words))?;
    to.sort_unstable();
    to.dedup();
    let host = words.switch(HOST);
    Ok(if to.is_empty() { host.then_some(Audience::Host) } else { Some(Audience::Players(to)) })
}

fn players<G: Game>(state: &G::State, words: &Words) -> Vec<Candidate<PlayerId>> {
    G::players(state, words.lang()).into_iter().map(|player| Candidate::new(player.id, player.name)).collect()
}

fn read_player<G: Game>(state: &G::State, words: &mut Words) -> Result<PlayerId> {
    let players = players::<G>(state, words);
    words.name("slot-player", |_| None, || players.clone())
}

/// The value of `--for`. The host's word must be typed in full, so that a slip cannot print the secrets.
pub(crate) fn read_reader<G: Game>(state: &G::State, words: &mut Words) -> Result<Viewer> {
    const HOST: Keyword<Viewer> = Keyword::new(Viewer::Host, &["host"], &["ведущего", "ведущий"]);
    const TABLE: Keyword<Viewer> = Keyword::new(Viewer::Table, &["all"], &["всех", "все"]);
    match words.try_keyword(&[HOST, TABLE]) {
        Some(viewer) => Ok(viewer),
        None => read_player::<G>(state, words).map(Viewer::Player).map_err(|error| error.hint(msg!("reader-forms"))),
    }
}

/// `2026-03-01`, `01.03.2026`, `today` or `yesterday`. A date with slashes reads two ways, and is refused.
pub(crate) fn read_date(words: &mut Words) -> Result<NaiveDate> {
    const DAYS_AGO: &[Keyword<u64>] =
        &[Keyword::new(0, &["today"], &["сегодня"]), Keyword::new(1, &["yesterday"], &["вчера"])];
    if let Some(days) = words.try_keyword(DAYS_AGO) {
        return Ok(today() - chrono::Days::new(days));
    }
    let word = words.word("slot-date")?;
    let folded = normalize(&word);
    let date = ["%Y-%m-%d", "%d.%m.%Y"].into_iter().find_map(|form| NaiveDate::parse_from_str(&folded, form).ok());
    date.filter(|date| (1900..=9999).contains(&date.year()))
        .ok_or_else(|| Error::usage(msg!("date-unreadable", word = word)).hint(msg!("date-unreadable.hint")))
}
