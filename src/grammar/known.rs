//! A verb together with its help. The help is in Fluent, because clap's own is English and cannot group commands.

use super::presentation::{DRY_RUN, JSON};
use crate::error::Error;
use crate::games::GameKind;
use crate::lang::{Lang, msg, say};
use crate::words::common::{DATE, DREW, FORCE, REASON};
use crate::words::{Flag, Takes, Verb};

pub(super) const AT: Flag = Flag::new("at", "на", Takes::One);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VerbKind {
    /// A move of this game.
    Move(GameKind),
    Note,
    /// It changes the history or a setting.
    Command,
    /// It only looks.
    Query,
    /// It needs no open campaign, or opens one by itself.
    Task,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct KnownVerb {
    pub verb: &'static Verb,
    pub kind: VerbKind,
}

impl KnownVerb {
    /// The flags that it shares with every verb of its kind.
    pub(super) fn common_flags(self) -> &'static [Flag] {
        match self.kind {
            VerbKind::Move(_) | VerbKind::Note => &[FORCE, REASON, DATE, DREW, DRY_RUN],
            VerbKind::Command => &[DRY_RUN],
            VerbKind::Query => &[AT, JSON],
            VerbKind::Task => &[],
        }
    }

    pub(super) fn all_flags(self) -> Vec<Flag> {
        [self.verb.flags, self.common_flags()].concat()
    }

    fn help_key(self) -> String {
        match self.kind {
            VerbKind::Move(game) => format!("help-{}-{}", game.id(), self.verb.name),
            _ => format!("help-{}", self.verb.name),
        }
    }

    pub(crate) fn summary(self, lang: Lang) -> String {
        say!(lang, self.help_key())
    }

    /// A part of its help: `usage`, `example` or `more`.
    pub(crate) fn help(self, part: &str, lang: Lang) -> Option<String> {
        let key = format!("{}.{part}", self.help_key());
        lang.has(&key).then(|| say!(lang, key))
    }

    /// Adds the command's forms to an error that is about missing or surplus words.
    pub(super) fn with_usage(self, error: Error) -> Error {
        if !error.is_about_words() {
            return error;
        }
        error.with_forms(msg!("usage-forms", forms = msg!(format!("{}.usage", self.help_key())).indented()))
    }
}
