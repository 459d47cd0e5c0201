//! The library's front door: open a campaign, play a move, look, export.

mod branching;
mod order;
mod session;
mod status;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub(crate) use order::{ORDER_FLAGS, order_verb, read_audience, read_date, read_note_text, read_order, read_reader};
pub(crate) use session::{NewCampaign, Session};
pub(crate) use status::{Status, to_json};

use crate::chronicle::{self, Edition, Format};
use crate::error::{Error, Result};
use crate::game::{Scene, Viewer, Views, Wording};
use crate::games::{GameKind, with_game};
use crate::history::{NOTE, Position};
use crate::lang::{Lang, msg};
use crate::log::Log;
use crate::words::{Token, Words, split_line};

/// A campaign's folder.
///
/// Each call takes the campaign's lock only while it runs, so the `escave` command can be used alongside.
/// Sentences come in the campaign's language.
///
/// ```
/// use escave::{Campaign, GameKind, Lang};
///
/// # let scratch = tempfile::tempdir()?;
/// # let folder = scratch.path();
/// let campaign = Campaign::create(folder, GameKind::Escave, Lang::En)?;
/// campaign.play("join Ann podish")?;
/// campaign.play("note The mould has reached the gate. --on podish")?;
/// assert!(campaign.show_json("podish")?.contains("Ann"));
/// assert!(campaign.chronicle()?.contains("The mould has reached the gate."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Campaign {
    dir: PathBuf,
    notices: Mutex<Vec<String>>,
}

/// Runs the expression on the campaign's session, of whichever game, and commits what it added.
macro_rules! in_session {
    ($campaign:expr, |$session:ident: $game:ident, $lang:ident| $body:expr) => {{
        let log = Log::open(&$campaign.dir)?;
        let $lang = log.refs().lang;
        $campaign.heed(&log);
        with_game!(log.game(), $game => {
            let mut $session = Session::<$game>::new(log)?;
            let answer = $body;
            let committed = $session.commit();
            $campaign.heed(&$session.log);
            committed.map(|_| answer)
        })
    }};
}

impl Campaign {
    /// Starts a campaign in `dir`, which is made if need be. It fails if there is one already.
    pub fn create(dir: impl AsRef<Path>, game: GameKind, lang: Lang) -> Result<Campaign, Error> {
        with_game!(game, G => {
            let mut session = Session::<G>::new(Log::unborn(dir.as_ref(), game))?;
            session.begin(NewCampaign { lang, ..NewCampaign::default() })?;
            session.commit().map(|_| Campaign::of(&session.log))
        })
    }

    /// Opens the campaign in `dir`. It never creates one.
    pub fn open(dir: impl AsRef<Path>) -> Result<Campaign, Error> {
        Log::open(dir.as_ref()).map(|log| Campaign::of(&log))
    }

    fn of(log: &Log) -> Campaign {
        let campaign = Campaign { dir: log.dir().to_owned(), notices: Mutex::default() };
        campaign.heed(log);
        campaign
    }

    fn heed(&self, log: &Log) {
        let said = log.take_notices().into_iter().map(|notice| notice.say(log.refs().lang));
        self.notices.lock().unwrap_or_else(PoisonError::into_inner).extend(said);
    }

    /// What the host should be told of the store, such as damage that was found and mended. Each comes once.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Records one move or note, written as at the `play` prompt, and returns what happened, a sentence each.
    pub fn play(&self, line: &str) -> Result<Vec<String>, Error> {
        let tokens = split_line(line)?;
        let (first, rest) = tokens.split_first().map_or(("", &[][..]), |(first, rest)| (&first.text, rest));
        in_session!(self, |session: G, lang| {
            let verb = order_verb::<G>(first).ok_or_else(|| Error::usage(msg!("not-a-move", word = first)))?;
            let mut words = Words::read(verb, &ORDER_FLAGS, rest, lang)?;
            let order = read_order::<G>(verb, &Scene::now(&session.here.state), &mut words)?;
            session.play(&order, lang, true)?.told.into_iter().map(|told| told.text).collect()
        })
    }

    /// Takes back the last move, rewind, revise or adopt.
    pub fn undo(&self) -> Result<(), Error> {
        in_session!(self, |session: G, _lang| drop(session.undo(1)?))
    }

    /// What `escave status --json` prints.
    pub fn status_json(&self) -> Result<String, Error> {
        in_session!(self, |session: G, _lang| {
            to_json(&Status::of(&session.log, Position::present(&session.log)?, &session.here)?)?
        })
    }

    /// What `escave show NAME --json` prints.
    pub fn show_json(&self, name: &str) -> Result<String, Error> {
        in_session!(self, |session: G, lang| {
            let thing = G::thing(&session.here.state, &mut Words::read(&NOTE, &[], &[Token::text(name)], lang)?)?;
            to_json(&G::sheet_json(&session.here.state, thing))?
        })
    }

    /// What all the players may know, as Markdown.
    pub fn chronicle(&self) -> Result<String, Error> {
        in_session!(self, |session: G, lang| {
            let (log, present) = (&session.log, Position::present(&session.log)?);
            let edition = Edition { title: &log.refs().title, lang, viewer: Viewer::Table, from: None, to: None };
            chronicle::export::<G>(&log.line(present.branch, present.entry)?, &edition, Format::Markdown)?
        })
    }
}
