//! One thing that can be done, with its slots as far as they are filled.

use super::slot::Slot;
use super::slots::{Found, blank, has_options};
use crate::engine::{Content, Detail, Game, SlotKind};
use crate::lang::{Lang, say};
use crate::view::{Choice, Filling, Named};
use crate::words::common::REASON;
use crate::words::{Spelling, Verb};

/// What an action's slots have made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Filled<G: Game> {
    pub content: Content<G>,
    pub reason: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Action<G: Game> {
    pub verb: &'static Verb,
    /// The move, with a default in each slot that has no value yet.
    pub content: Content<G>,
    pub(super) found: Found,
}

impl<G: Game> Action<G> {
    pub(crate) fn slots(&self) -> &[Slot] {
        &self.found.slots
    }

    /// The reason that it would be recorded with.
    pub(crate) fn reason(&self) -> Option<&String> {
        self.slots().iter().find(|slot| slot.name == REASON.name)?.values.first()
    }

    /// The thing that it is about. It is `None` for what concerns the whole table.
    pub(crate) fn about(&self) -> Option<&Named> {
        self.found.about.as_ref()
    }

    /// Which of its verb's forms it is, if the verb has several.
    pub(crate) fn case(&self) -> Option<&str> {
        self.found.case.as_deref()
    }

    /// The slot whose value tells it from the action's other ways.
    pub(crate) fn varied(&self) -> Option<&Slot> {
        self.slots().iter().find(|slot| Some(&slot.name) == self.found.varied.as_ref())
    }

    /// Why one of its slots has no option that makes sense.
    pub(crate) fn lacking(&self) -> Option<&str> {
        self.found.lacking.as_deref()
    }

    pub(crate) fn text(&self) -> &str {
        &self.found.text
    }

    /// Whether it makes sense now, and every slot that needs a value has one that does.
    pub(crate) fn is_usual(&self) -> bool {
        !self.found.is_unusual && self.found.lacking.is_none()
    }

    /// Whether nothing is left to say.
    pub(crate) fn is_whole(&self) -> bool {
        self.slots().iter().all(|slot| !slot.is_blank)
    }

    /// Whether a slot has a value that nobody chose and that is no likelier than the others, such as a real die's face.
    pub(super) fn is_arbitrary(&self) -> bool {
        self.slots().iter().any(|slot| slot.is_blank && has_options(slot.kind))
    }

    pub(crate) fn label(&self, lang: Lang) -> String {
        let help = if self.content.as_move().is_none() {
            format!("help-{}", self.verb.name)
        } else {
            format!("help-{}-{}", G::ID, self.verb.name)
        };
        say!(
            lang,
            self.found.case.as_ref().map_or_else(|| format!("{help}.action"), |case| format!("{help}.action-{case}"))
        )
    }

    /// The values of the slots that `keeps` is true of.
    pub(crate) fn filling(&self, keeps: impl Fn(&Slot) -> bool) -> Filling {
        let kept = self.slots().iter().filter(|slot| keeps(slot));
        let values = kept.flat_map(|slot| {
            let none = slot.values.is_empty().then(String::new);
            slot.values.iter().cloned().chain(none).map(|value| (slot.name.clone(), value))
        });
        Filling { verb: self.verb.name.to_owned(), values: values.collect() }
    }

    /// Its strict line, if nothing is left to say.
    pub(crate) fn line(&self, state: &G::State, lang: Lang) -> Option<String> {
        self.is_whole().then(|| self.spelling(state, lang).done())
    }

    fn spelling(&self, state: &G::State, lang: Lang) -> Spelling {
        self.content.as_move().map_or_else(|| self.note_line(lang), |mv| G::spell(state, mv, Detail::Brief, lang))
    }

    fn note_line(&self, lang: Lang) -> Spelling {
        let add = |line: Spelling, slot: &Slot| match slot.typed {
            (Some(flag), ref words) if slot.kind == SlotKind::Switch => line.switch(flag, !words.is_empty()),
            (Some(flag), ref words) => line.flag(flag, words),
            (None, _) if slot.is_blank => line.word(blank(&slot.name)),
            (None, ref words) => line.words(words),
        };
        let (flags, words): (Vec<&Slot>, Vec<&Slot>) = self.slots().iter().partition(|slot| slot.typed.0.is_some());
        words.into_iter().chain(flags).fold(Spelling::new(self.verb, lang), add)
    }

    /// An example of its line, with a word in capitals for each text that is still to be made up.
    pub(crate) fn usage(&self, state: &G::State, lang: Lang) -> String {
        let word = |slot: &Slot| slot.label.to_uppercase().replace(' ', "_");
        let line = self.line_with_blanks(state, lang);
        self.slots().iter().fold(line, |line, slot| line.replace(&blank(&slot.name), &word(slot)))
    }

    /// Its line before and after the texts that are still to be made up, if those stand together and nothing else is
    /// lacking.
    pub(crate) fn round_blanks(&self, state: &G::State, lang: Lang) -> Option<(String, String)> {
        let line = self.line_with_blanks(state, lang);
        let blanks: Vec<_> = self.slots().iter().filter(|it| it.is_blank).map(|it| blank(&it.name)).collect();
        let (start, rest) = line.split_once(&blanks.join(" ")).filter(|_| !blanks.is_empty())?;
        Some((start.to_owned(), rest.to_owned()))
    }

    fn line_with_blanks(&self, state: &G::State, lang: Lang) -> String {
        let reason = self.slots().iter().find(|slot| slot.typed.0 == Some(REASON) && slot.is_blank);
        self.spelling(state, lang).flag(REASON, reason.map(|slot| blank(&slot.name))).done()
    }

    /// The same action, with that slot left for somebody to fill.
    pub(crate) fn left_open(&self, name: &str) -> Action<G> {
        let mut action = self.clone();
        action.found.slots.iter_mut().for_each(|slot| slot.is_blank |= slot.name == name);
        action
    }

    /// It as one of a decision's choices. A line that is not whole stops where its first blank is to be typed.
    pub(crate) fn choice(&self, label: String, state: &G::State, lang: Lang) -> Choice {
        let (blanks, known): (Vec<&Slot>, Vec<&Slot>) = self.slots().iter().partition(|slot| slot.is_blank);
        let begun = || {
            let words = known.iter().filter(|slot| slot.typed.0.is_none()).flat_map(|slot| &slot.typed.1);
            let line = Spelling::new(self.verb, lang).words(words.filter(|word| !word.is_empty()));
            let line = known
                .iter()
                .fold(line, |line, it| it.typed.0.into_iter().fold(line, |line, flag| line.flag(flag, &it.typed.1)));
            blanks
                .iter()
                .take(1)
                .filter_map(|slot| slot.typed.0)
                .fold(line, |line, flag| line.switch(flag, true))
                .done()
        };
        let blank: Vec<String> =
            blanks.iter().map(|slot| say!(lang, format!("blank-{}.{}", G::ID, slot.name))).collect();
        Choice {
            label,
            command: self.line(state, lang).unwrap_or_else(begun),
            blank: Some(blank.join(" ")).filter(|blank| !blank.is_empty()),
            filling: self.filling(|slot| !slot.is_blank),
        }
    }
}
