//! One command from start to finish: find the campaign, run, commit, and only then answer.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::commands::{self, AnyCommand, Run};
use super::globals::Globals;
use super::screen::{Afterwards, Door, Screen};
use super::{answer, decode, help, revise, terminal};
use crate::campaign::Session;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Msg, msg, say};
use crate::log::{EntryId, Log, Store};
use crate::words::{Token, Words};

pub(super) struct Shell {
    pub door: Door,
    /// `-C`, else `ESCAVE_DIR`.
    pub dir: Option<PathBuf>,
    /// `--lang`, which beats the campaign's language, as that beats the locale.
    pub asked_lang: Option<Lang>,
    pub lang: Lang,
    /// What `date` has set at the prompt.
    date: Option<NaiveDate>,
    /// What the store has to tell the host, whether or not the command succeeds.
    pub notices: Vec<Msg>,
    /// The command is on disk, so whatever fails from here on must not change the exit code.
    pub recorded: bool,
    /// The last entry as it was when the host agreed to a revise.
    agreed_at: Option<EntryId>,
}

pub(super) fn working_dir() -> PathBuf {
    std::env::current_dir().unwrap_or_else(|_| PathBuf::from("."))
}

impl Shell {
    pub(super) fn new() -> Shell {
        let dir = std::env::var_os("ESCAVE_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
        let (asked_lang, date, notices, agreed_at) = Default::default();
        Shell { door: Door::Shell, dir, asked_lang, lang: Lang::of_locale(), date, notices, recorded: false, agreed_at }
    }

    /// Runs one command, says all that there is to say, and returns the exit code.
    pub(super) fn execute(&mut self, mut tokens: Vec<Token>) -> u8 {
        let lasting = (self.dir.clone(), self.asked_lang);
        self.recorded = false;
        let mut screen = Screen::new(self.lang, self.door);
        let result = self.run(&mut tokens, &mut screen);
        self.tell_notices();
        let code = match result.and_then(|()| self.show(screen, tokens)) {
            Ok(code) => code,
            Err(error) if self.recorded => {
                terminal::complain(&say!(self.lang, "recorded-but", fault = error.message(self.lang)));
                0
            }
            Err(error) => self.fail(&error),
        };
        (self.dir, self.asked_lang) = lasting;
        code
    }

    pub(super) fn tell_notices(&mut self) {
        self.notices.drain(..).for_each(|notice| terminal::complain(&notice.say(self.lang)));
    }

    pub(super) fn fail(&self, error: &Error) -> u8 {
        let (key, code) = match error.kind() {
            ErrorKind::Refused => ("failure.refused", 1),
            ErrorKind::Usage => ("failure.usage", 2),
            ErrorKind::Storage => ("failure.storage", 3),
        };
        terminal::complain(&say!(self.lang, key, text = error.message(self.lang)));
        code
    }

    fn run(&mut self, tokens: &mut Vec<Token>, screen: &mut Screen) -> Result<()> {
        let globals = Globals::take(tokens)?;
        self.dir = globals.dir.or(self.dir.take());
        self.asked_lang = globals.lang.or(self.asked_lang);
        self.speak(self.lang, screen);
        if globals.version {
            screen.line(concat!("escave ", env!("CARGO_PKG_VERSION")));
            return Ok(());
        }
        // As in `escave --json status`.
        if tokens.first().is_some_and(|first| first.text.starts_with("--")) {
            let verb = tokens.iter().position(|token| commands::game_with(&token.text).is_some());
            verb.into_iter().for_each(|place| tokens[..=place].rotate_right(1));
        }
        if globals.help || tokens.is_empty() {
            *tokens = help::asked_in(tokens);
        }
        if self.door == Door::Shell {
            decode::note_from_input(tokens)?;
        }
        let Some((first, rest)) = tokens.split_first() else { return Ok(()) };
        if let Some(AnyCommand { verb, run: Run::Alone(run) }) = AnyCommand::named(&first.text) {
            let result = Words::read(verb, &[], rest, self.lang).and_then(|mut words| run(self, &mut words, screen));
            return result.map_err(|error| {
                if error.is_about_words() && verb.name != "new" {
                    self.peek(screen);
                }
                help::with_usage(error, verb, GameKind::default(), self.lang)
            });
        }
        if commands::game_with(&first.text).is_none() {
            let game = self.peek(screen).unwrap_or_default();
            return Err(commands::unknown(&first.text, game, self.lang));
        }
        let log = self.open(screen)?;
        if self.agreed_at.take().is_some_and(|tip| log.current().is_ok_and(|branch| branch.tip() != tip)) {
            return Err(Error::refused(msg!("revise-overtaken")).hint(msg!("revise-overtaken.hint")));
        }
        let steps = matches!(AnyCommand::named(&first.text), Some(AnyCommand { run: Run::Steps(_), .. }));
        with_game!(log.game(), G => {
            let session = if steps { Session::<G>::unfolded(log) } else { Session::new(log)? };
            self.transact(session, screen, |session, screen| commands::dispatch(session, &first.text, rest, screen, |_| {}))
        })
    }

    /// Runs `work`, commits what it added, and ends the answer with what is still open.
    pub(super) fn transact<G: Game>(
        &mut self,
        mut session: Session<G>,
        screen: &mut Screen,
        work: impl FnOnce(&mut Session<G>, &mut Screen) -> Result<()>,
    ) -> Result<()> {
        session.date = self.date;
        let result = work(&mut session, screen).and_then(|()| session.commit());
        self.notices.extend(session.log.take_notices());
        // A script may have founded the campaign, or changed its language.
        self.lang = screen.lang;
        self.recorded = result?;
        self.date = session.date;
        // The prompt lists the decisions itself, with numbers.
        if self.recorded && !screen.is_data && self.door != Door::Prompt {
            answer::still_open::<G>(&session.here.state, screen);
        }
        Ok(())
    }

    pub(super) fn speak(&mut self, otherwise: Lang, screen: &mut Screen) {
        self.lang = self.asked_lang.unwrap_or(otherwise);
        screen.lang = self.lang;
        super::progress_bar::show_in(self.lang);
    }

    /// Takes up the language of a campaign that is not open, so that its damage is told in that language too.
    pub(super) fn speak_as_stored(&mut self, dir: &Path, screen: &mut Screen) {
        self.speak(Store::lang_of(dir).unwrap_or(self.lang), screen);
    }

    /// `-C`, else `ESCAVE_DIR`, else the nearest campaign at or above the working directory.
    pub(super) fn campaign_dir(&self) -> Result<PathBuf> {
        let here = working_dir();
        let nearest = || here.ancestors().find(|dir| Store::is_campaign(dir)).map(Path::to_owned);
        self.dir
            .clone()
            .or_else(nearest)
            .ok_or_else(|| Error::usage(msg!("no-campaign")).hint(msg!("no-campaign.hint")))
    }

    /// Opens the campaign, and takes up its language.
    pub(super) fn open(&mut self, screen: &mut Screen) -> Result<Log> {
        let dir = self.campaign_dir()?;
        let log = Log::open(&dir).inspect_err(|_| self.speak_as_stored(&dir, screen))?;
        self.notices.extend(log.take_notices());
        self.speak(log.refs().lang, screen);
        Ok(log)
    }

    /// The campaign's game and language, for a command that can do without them.
    pub(super) fn peek(&mut self, screen: &mut Screen) -> Option<GameKind> {
        self.open(screen).ok().map(|log| log.game())
    }

    fn show(&mut self, mut screen: Screen, mut tokens: Vec<Token>) -> Result<u8> {
        let mut asks = Vec::new();
        for afterwards in std::mem::take(&mut screen.afterwards) {
            match afterwards {
                Afterwards::Write(path, text) => terminal::write_file(&path, &text)?,
                other => asks.push(other),
            }
        }
        terminal::print(&screen.take())?;
        match asks.pop() {
            Some(Afterwards::Step(pages)) => super::replay::step_through(&pages, self.lang)?,
            Some(Afterwards::Confirm(tip)) if revise::agreed(self.lang)? => {
                self.agreed_at = Some(tip);
                tokens.splice(1..1, revise::AGREEMENT.map(|flag| Token::bare(&flag.spelled(Lang::En))));
                return Ok(self.execute(tokens));
            }
            _ => {}
        }
        Ok(0)
    }
}
