//! The public API: a front end for other programs.

use std::fmt;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::campaign::{
    Caller, ChronicleRequest, Command, Format, Look, NewCampaign, OpenCampaign, Outcome, Query, Receipt, UndoKind, View,
};
use crate::dispatch::{self, Access, Reader};
use crate::engine::{Game, Viewer, Wording};
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::grammar::{self, InputSource, Presentation, Request};
use crate::lang::{Lang, msg};
use crate::render;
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
pub struct Campaign(Mutex<OpenCampaign>);

impl Campaign {
    /// Starts a campaign in `dir`, which is made if need be.
    ///
    /// # Errors
    /// If there is a campaign there already, or the folder cannot be written.
    pub fn create(dir: impl AsRef<Path>, game: GameKind, lang: Lang) -> Result<Campaign, Error> {
        let (mut open, new) =
            (OpenCampaign::uncreated(dir.as_ref(), game), NewCampaign { lang, ..NewCampaign::default() });
        with_game!(game, G => execute::<G>(&mut open, Command::Begin(new)))?;
        Ok(Campaign(Mutex::new(open)))
    }

    /// Opens the campaign in `dir`. It never creates one.
    ///
    /// # Errors
    /// If there is no campaign there, or its journal is damaged.
    pub fn open(dir: impl AsRef<Path>) -> Result<Campaign, Error> {
        let mut open = OpenCampaign::open(dir.as_ref())?;
        open.refresh().map(|()| Campaign(Mutex::new(open)))
    }

    /// What the host should be told of the store, such as damage that was found and mended. Each comes once.
    pub fn take_notices(&self) -> Vec<String> {
        let mut open = self.lock();
        open.take_notices().into_iter().map(|notice| notice.say(open.lang())).collect()
    }

    /// Records one move or note, written as at the `play` prompt, and returns what happened, a sentence each. If the
    /// line was read loosely, its strict form comes first.
    ///
    /// # Errors
    /// If the line is not a move or a note, or the rules refuse it. Nothing is recorded then.
    pub fn play(&self, line: &str) -> Result<Vec<String>, Error> {
        let (tokens, mut open) = (split_line(line)?, self.lock());
        let (presentation, receipt) = with_game!(open.game(), G => run::<G>(&mut open, Access::Write, &mut |session| {
            let parsed = grammar::parse(session, &tokens, InputSource::Prompt)?;
            let is_played = matches!(parsed.request, Request::Command(Command::Play(_))) && !parsed.presentation.dry_run;
            if is_played { Ok(parsed) } else { Err(Error::usage(msg!("not-a-move", word = line))) }
        }))?;
        let told = |outcome| if let Outcome::Played(answer) = outcome { answer.told } else { Vec::new() };
        let told = receipt.steps.into_iter().flat_map(|step| told(step.outcome)).map(|sentence| sentence.text);
        let warnings = presentation.warnings.iter().map(|warning| warning.say(open.lang()));
        Ok(presentation.echo.iter().map(|line| render::echo(line)).chain(told).chain(warnings).collect())
    }

    /// Takes back the last move, note, rewind, revise or adopt.
    ///
    /// # Errors
    /// If there is nothing to undo.
    pub fn undo(&self) -> Result<(), Error> {
        let mut open = self.lock();
        with_game!(open.game(), G => execute::<G>(&mut open, Command::Undo { steps: 1, kind: UndoKind::Plain }))
    }

    /// What `escave status --json` prints.
    pub fn status_json(&self) -> Result<String, Error> {
        let mut open = self.lock();
        with_game!(open.game(), G => view::<G>(&mut open, Viewer::Host, |_, _| Ok(Query::Status)))
    }

    /// What `escave show NAME --json` prints.
    ///
    /// # Errors
    /// If the name is unknown or ambiguous.
    pub fn show_json(&self, name: &str) -> Result<String, Error> {
        let mut open = self.lock();
        with_game!(open.game(), G => view::<G>(&mut open, Viewer::Host, |state, lang| {
            G::thing(state, &mut Words::of([Token::text(name)], lang)).map(Query::Show)
        }))
    }

    /// What all the players may know, as Markdown.
    pub fn chronicle(&self) -> Result<String, Error> {
        let (mut open, request) = (self.lock(), ChronicleRequest::whole(Format::Markdown));
        with_game!(open.game(), G => view::<G>(&mut open, Viewer::All, |_, _| Ok(Query::Chronicle(request))))
    }

    fn lock(&self) -> MutexGuard<'_, OpenCampaign> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Campaign {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Campaign").field("dir", &self.lock().dir()).finish()
    }
}

/// A program sees no prompt, so each of its calls goes to the branch that was last switched to.
fn run<G: Game>(open: &mut OpenCampaign, access: Access, read: Reader<'_, G>) -> Result<(Presentation, Receipt)> {
    let caller = open.refresh().map(|()| Caller::host(open.default_base()))?;
    dispatch::run(open, caller, access, read).map(|done| (done.parsed.presentation, done.receipt))
}

fn execute<G: Game>(open: &mut OpenCampaign, command: Command<G>) -> Result<()> {
    run(open, Access::Write, &mut |_| Ok(Request::Command(command.clone()).into())).map(drop)
}

/// A view of the present: a document as it is, and anything else as JSON.
fn view<G: Game>(
    open: &mut OpenCampaign,
    viewer: Viewer,
    query: impl Fn(&G::State, Lang) -> Result<Query<G>>,
) -> Result<String> {
    let (_, mut receipt) = run::<G>(open, Access::Read, &mut |session| {
        let at = session.tip()?;
        Ok(Request::Look(Look { viewer, at, query: query(&*session.state_at(at)?, session.lang())? }).into())
    })?;
    match receipt.steps.pop().map(|step| step.outcome) {
        Some(Outcome::Viewed(View::Document(text))) => Ok(text),
        Some(Outcome::Viewed(view)) => render::to_json(&view),
        _ => Ok(String::new()),
    }
}
