//! What a terminal remembers from one line to the next: which campaign, branch, language and date it is working with.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::{progress_bar, terminal};
use crate::campaign::{self, Base, Caller, OpenCampaign, Receipt};
use crate::error::{Error, ErrorKind, Result};
use crate::games::GameKind;
use crate::grammar::InputSource;
use crate::lang::{Lang, Msg, msg, say};
use crate::render::Page;

pub(super) struct Shell {
    pub source: InputSource,
    /// `-C`, or else `ESCAVE_DIR`.
    pub dir: Option<PathBuf>,
    /// `--lang`. It beats the campaign's language, which beats the locale's.
    pub asked_lang: Option<Lang>,
    pub lang: Lang,
    /// What `date` has set at the prompt.
    date: Option<NaiveDate>,
    /// The campaign that was last used, with the branch that this terminal is on there.
    pub open: Option<(OpenCampaign, Base)>,
    /// What the store has to tell the host, whether or not the command succeeds.
    pub notices: Vec<Msg>,
    /// The command is on disk, so whatever fails from here on must not change the exit code.
    pub recorded: bool,
}

/// What a line leaves for its caller to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Nothing,
    /// The line was `status`, which at the prompt leaves the decisions to the numbered menu.
    ListDecisions,
    OpenPrompt,
}

pub(super) fn working_dir() -> PathBuf {
    std::env::current_dir().unwrap_or_else(|_| PathBuf::from("."))
}

impl Shell {
    pub(super) fn new() -> Shell {
        let dir = std::env::var_os("ESCAVE_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
        let (asked_lang, date, open, notices, recorded) = Default::default();
        Shell { source: InputSource::Shell, dir, asked_lang, lang: Lang::of_locale(), date, open, notices, recorded }
    }

    /// Runs one line's work, tells the host if it failed, and returns the exit code.
    pub(super) fn report(&mut self, work: impl FnOnce(&mut Shell) -> Result<()>) -> u8 {
        let lasting = (self.dir.clone(), self.asked_lang);
        self.recorded = false;
        let result = work(self);
        (self.dir, self.asked_lang) = lasting;
        self.tell_notices();
        let Err(error) = result else { return 0 };
        let (key, code) = match error.kind() {
            _ if self.recorded => ("failure.recorded", 0),
            ErrorKind::Refused => ("failure.refused", 1),
            ErrorKind::Usage => ("failure.usage", 2),
            ErrorKind::Storage => ("failure.storage", 3),
        };
        terminal::complain(&say!(self.lang, key, text = error.message(self.lang)));
        code
    }

    /// Closes the campaign. The answer is out by now, so the host does not wait for this.
    pub(super) fn close(mut self) {
        self.notices.extend(self.open.take().into_iter().flat_map(|(campaign, _)| campaign.close()));
        self.tell_notices();
    }

    fn tell_notices(&mut self) {
        self.notices.extend(self.open.iter_mut().flat_map(|(campaign, _)| campaign.take_notices()));
        self.notices.drain(..).for_each(|notice| terminal::complain(&notice.say(self.lang)));
    }

    pub(super) fn print(&mut self, pages: impl IntoIterator<Item = Page>) -> Result<()> {
        self.tell_notices();
        let (layout, mut text) = (terminal::layout(), String::new());
        pages.into_iter().for_each(|page| layout.append(page, &mut text));
        terminal::print(&text)
    }

    /// Speaks this language from now on, unless `--lang` asks for another.
    pub(super) fn speak(&mut self, lang: Lang) {
        self.lang = self.asked_lang.unwrap_or(lang);
        progress_bar::show_in(self.lang);
    }

    /// Speaks the language of a campaign that is not open, so that the host hears of its damage in that language.
    pub(super) fn speak_as_stored(&mut self, dir: &Path) {
        self.speak(campaign::stored_lang(dir).unwrap_or(self.lang));
    }

    /// `-C`, or else `ESCAVE_DIR`, or else the nearest campaign at or above the working directory.
    pub(super) fn campaign_dir(&self) -> Result<PathBuf> {
        let here = working_dir();
        let nearest = || here.ancestors().find(|dir| campaign::is_campaign(dir)).map(Path::to_owned);
        let dir = self.dir.clone().or_else(nearest);
        dir.ok_or_else(|| Error::usage(msg!("no-campaign")).hint(msg!("no-campaign.hint")))
    }

    /// The campaign, opened if it is not open yet, and this terminal as its caller.
    pub(super) fn campaign(&mut self) -> Result<(&mut OpenCampaign, Caller)> {
        let (campaign, base) = self.take_campaign()?;
        Ok(self.hold(campaign, base))
    }

    /// Like [`Shell::campaign`], but the terminal no longer holds it.
    pub(super) fn take_campaign(&mut self) -> Result<(OpenCampaign, Base)> {
        let dir = self.campaign_dir()?;
        let (campaign, base) = match self.open.take().filter(|(campaign, _)| campaign.dir() == dir) {
            Some(open) => open,
            None => {
                let campaign = OpenCampaign::open(&dir).inspect_err(|_| self.speak_as_stored(&dir))?;
                let base = campaign.default_base();
                (campaign, base)
            }
        };
        self.speak(campaign.lang());
        Ok((campaign, base))
    }

    /// Makes this the terminal's campaign.
    pub(super) fn hold(&mut self, campaign: OpenCampaign, base: Base) -> (&mut OpenCampaign, Caller) {
        let caller = Caller { lang: self.asked_lang, date: self.date, ..Caller::host(base) };
        (&mut self.open.insert((campaign, base)).0, caller)
    }

    /// Takes up the campaign's language, and returns its game. It is for a command that can do without either.
    pub(super) fn try_open(&mut self) -> Option<GameKind> {
        self.campaign().ok().map(|(campaign, _)| campaign.game())
    }

    /// Remembers what a transaction changed for this terminal.
    pub(super) fn follow(&mut self, receipt: &Receipt) {
        (self.recorded, self.date) = (receipt.recorded.is_some(), receipt.caller.date);
        if let Some((campaign, base)) = &mut self.open {
            *base = Base::on(receipt.caller.base.branch);
            let lang = campaign.lang();
            self.speak(if self.recorded { lang } else { self.lang });
        }
    }
}
