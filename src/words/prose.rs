//! Tells where a line has prose: a note, a description, a reason or a story.
//!
//! A word of prose must never be taken for a comment or a flag and dropped. Lines are split before their game is
//! known, so the words that start prose are listed here, and a test holds the flags to the table of commands.

use super::common::{AMEND, DRY_RUN, NOTE, REMIND, TO_ALL, TO_HOST};
use super::names::spells;
use super::text::is_dash;
use super::{Token, normalize};

/// Each verb that ends in prose, in both languages, with how many other words come before the prose.
const VERBS: &[(&str, &[&str], usize)] = &[
    (NOTE.name, NOTE.ru, 0),
    (REMIND.name, REMIND.ru, 1),
    (AMEND.name, AMEND.ru, 1),
    ("post", &["пост"], 1),
    ("describe", &["описать"], 1),
    ("set", &["настроить"], 1),
];

#[rustfmt::skip]
const PROSE_FLAGS: &[&str] = &[
    "force", "вопреки", "reason", "причина", "grep", "найти", "story", "история", "effect", "эффект",
    "keywords", "слова", "description", "описание", "name", "имя",
];

/// The flags without a value that a verb of [`VERBS`] takes.
const SWITCHES: &[&str] = &[TO_HOST.name, TO_HOST.ru, TO_ALL.name, TO_ALL.ru, DRY_RUN.name, DRY_RUN.ru];

/// How far a text has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Text {
    #[default]
    Absent,
    /// It starts after this many more words.
    After(usize),
    /// It has this many words so far, and no quotes around the whole.
    Open(usize),
    /// It was one word in quotes.
    Closed,
}

impl Text {
    fn with(self, token: &Token) -> Text {
        match self {
            Text::Absent => Text::Absent,
            Text::After(0) if token.quoted => Text::Closed,
            Text::After(0) => Text::Open(1),
            Text::After(words) => Text::After(words - 1),
            Text::Open(words) => Text::Open(words + 1),
            Text::Closed => Text::Open(2),
        }
    }
}

/// Follows a line word by word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ProseTracker {
    has_verb: bool,
    of_verb: Text,
    of_flag: Text,
    /// The next word is the value of a flag that does not take prose.
    awaits_value: bool,
}

impl ProseTracker {
    pub(crate) fn after<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> ProseTracker {
        let mut tracker = ProseTracker::default();
        tokens.into_iter().for_each(|token| tracker.push(token));
        tracker
    }

    pub(crate) fn push(&mut self, token: &Token) {
        let dashed = token.text.strip_prefix(is_dash).filter(|_| !token.quoted);
        let body = dashed.map(|rest| rest.trim_start_matches(is_dash));
        let (name, has_value) =
            body.map_or(("", false), |it| it.split_once('=').map_or((it, false), |it| (it.0, true)));
        let name = normalize(name);
        let is_among = |names: &[&str]| names.iter().any(|known| spells(known, &name));
        let is_separator = token.text == "--" || self.of_flag == Text::Absent && token.text != "-";
        if body == Some("") && is_separator {
            // In `revise … -- note …` another command starts here.
            if self.of_verb == Text::Absent {
                *self = ProseTracker::default();
            }
        } else if is_among(PROSE_FLAGS) {
            (self.of_flag, self.awaits_value) = (if has_value { Text::Open(1) } else { Text::After(0) }, false);
        } else if token.looks_like_flag() || is_among(SWITCHES) {
            // Of the global flags, which may stand before the verb, only `--json` has no value.
            let takes_value = !has_value && !is_among(SWITCHES) && (self.has_verb || name != "json");
            (self.of_flag, self.awaits_value) = (Text::Absent, takes_value);
        } else if self.awaits_value {
            self.awaits_value = false;
        } else if self.of_flag != Text::Absent {
            self.of_flag = self.of_flag.with(token);
        } else if self.has_verb {
            self.of_verb = self.of_verb.with(token);
        } else {
            self.has_verb = true;
            self.of_verb = words_before_prose(&normalize(&token.text)).map_or(Text::Absent, Text::After);
        }
    }

    /// Whether the next word would start a text, or go on with one that has no quotes.
    pub(crate) fn is_in_prose(self) -> bool {
        let text = if self.of_flag == Text::Absent { self.of_verb } else { self.of_flag };
        matches!(text, Text::After(0) | Text::Open(_)) && !self.awaits_value
    }

    /// Whether the last word was a flag whose value is still to come.
    pub(super) fn awaits_flags_value(self) -> bool {
        self.awaits_value || self.of_flag == Text::After(0)
    }

    /// Whether the words that come before the verb's own text are over, and that text has a word.
    pub(super) fn has_verbs_text(self) -> bool {
        matches!(self.of_verb, Text::Open(_) | Text::Closed)
    }

    /// Whether some text without quotes has begun.
    pub(crate) fn has_begun(self) -> bool {
        matches!(self.of_verb, Text::Open(_)) || matches!(self.of_flag, Text::Open(_))
    }

    /// Whether the next word, if it is no flag, can only be more of a text that has begun.
    pub(crate) fn is_mid_sentence(self) -> bool {
        match self.of_flag {
            Text::Absent => matches!(self.of_verb, Text::Open(_)) && !self.awaits_value,
            // One word may be the flag's whole value, with the rest of the command still to come.
            text => matches!(text, Text::Open(2..)),
        }
    }

    /// Whether the verb takes a text, and the line has none yet.
    pub(crate) fn lacks_text(self) -> bool {
        self.of_verb == Text::After(0)
    }
}

/// `None` if the word is not a verb that ends in prose.
pub(crate) fn words_before_prose(normalized: &str) -> Option<usize> {
    let found = VERBS.iter().find(|(en, ru, _)| *en == normalized || ru.iter().any(|it| spells(it, normalized)));
    found.map(|(.., before)| *before)
}
