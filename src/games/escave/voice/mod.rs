//! Things and events in the reader's language.

mod adjustments;
mod explain;
mod fights;
mod names;
mod spell;
mod spoken;
mod tell;
mod told;

pub(super) use adjustments::{field_words, rule_in_words};
pub(super) use explain::explain;
pub(super) use fights::fought;
use names::party;
pub(super) use names::unique_name;
pub(super) use spell::{command, rule_words, shift_word, spell, when_word};
pub(super) use spoken::{Spoken, Term};
pub(super) use tell::{tell, tell_among_others};
pub(super) use told::{BEEBS, DATE, TOPICS};

use super::model::*;
use crate::lang::{Arg, Lang, Msg};

/// A state, and the language to speak of it in.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub state: &'a State,
    pub lang: Lang,
}

/// A sentence's variables.
pub(crate) type Fields<'a> = [(&'static str, &'a dyn Spoken)];

/// A field of a phrase, which can be put into words.
#[derive(Clone, Copy)]
pub(crate) struct Variable<'a>(pub &'a dyn Spoken);

impl<'a, T: Spoken> From<&'a T> for Variable<'a> {
    fn from(value: &'a T) -> Variable<'a> {
        Variable(value)
    }
}

pub(crate) type Worded<'a> = Phrase<Variable<'a>>;

/// `fields![vanger, to = world]` lists a sentence's variables. Each value is put into words by [`Spoken`].
macro_rules! fields {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        &[$((
            stringify!($name),
            $crate::games::escave::voice::fields!(@value $name $($value)?) as &dyn $crate::games::escave::voice::Spoken,
        )),*]
    };
}

/// `say!(voice, KEY, vanger, to = world)` words a Fluent message with those variables.
macro_rules! say {
    ($voice:expr, $key:expr $(, $($fields:tt)*)?) => {
        $voice.say($key, $crate::games::escave::voice::fields![$($($fields)*)?])
    };
}
pub(super) use {fields, say};

impl Voice<'_> {
    pub(crate) fn say(self, key: &str, fields: &Fields) -> String {
        self.format(key.to_owned(), fields.iter().map(|(name, value)| (*name, value.arg(self))).collect())
    }

    fn format(self, key: String, args: Vec<(&'static str, Arg)>) -> String {
        Msg::Keyed { key: key.into(), args }.say(self.lang)
    }

    /// A phrase's message or, with `.attribute`, one of its attributes.
    pub(crate) fn phrase(self, phrase: &Worded, attribute: &str, more: &Fields) -> String {
        let own = phrase.fields.iter().map(|(name, _, value)| (*name, value.0));
        self.say(&format!("{}{attribute}", phrase.key), &own.chain(more.iter().copied()).collect::<Vec<_>>())
    }

    /// What a thing is called in a sentence. One that is not there is called by its id.
    pub(crate) fn name(self, thing: Thing) -> String {
        let state = self.state;
        match (thing, state.given_name(thing), thing.listing()) {
            (Thing::Request(id), ..) if state.has(thing) => self.goal(id, ""),
            (Thing::Object(id), Some(name), _) if state[id].landmark.is_some() => self.landmark(name),
            (_, Some(name), _) => name.to_owned(),
            (_, None, Some(listing)) => self.lang.choose(listing.en, listing.ru).to_owned(),
            (_, None, None) => match thing.source().request().filter(|id| state[*id].title.is_some()) {
                Some(order) => self.title(order),
                None => thing.key().1,
            },
        }
    }

    /// `buro 2` as "Бюро 2".
    fn landmark(self, name: &str) -> String {
        landmark_in(name).map_or_else(|| name.to_owned(), |(landmark, number)| landmark.text(self) + number)
    }

    /// Its own title, or the name of what it has made.
    fn title(self, id: RequestId) -> String {
        let request = &self.state[id];
        let made = request.goal.product(id).and_then(|thing| self.state.given_name(thing));
        let title = request.title.as_deref().or(made).unwrap_or_default();
        if matches!(request.goal, Goal::Landmark { .. }) { self.landmark(title) } else { title.to_owned() }
    }

    /// A request in a few words or, with `.filed` or `.done`, in a sentence.
    pub(crate) fn goal(self, id: RequestId, attribute: &str) -> String {
        let Request { escave, vanger, ref goal, .. } = self.state[id];
        if self.state.is_concealed(id) {
            let (task, id) = (vanger.is_some(), id.to_string());
            return self.say(&format!("escave-goal-concealed{attribute}"), fields![escave, vanger, task, id]);
        }
        let title = self.title(id);
        // Most requests are called by their title, and need no message for it.
        if attribute.is_empty() && !title.is_empty() {
            return title;
        }
        if let Some(world) = self.state[id].wish {
            return self.say(&format!("escave-goal-wished-key{attribute}"), fields![vanger, world]);
        }
        let sort = if let Goal::Object { kind } = goal { kind.id() } else { "" };
        self.phrase(&goal.phrase(), attribute, fields![escave, vanger, title, sort])
    }

    /// The words that the host builds a cycle's story on.
    pub(crate) fn keywords(self, card: CardId) -> Option<String> {
        let listed = Thing::from(card).listing().map(|it| self.say(&format!("escave-keywords.{}", it.id), &[]));
        listed.or_else(|| self.state[card].keywords.clone())
    }

    pub(crate) fn counselor(self, escave: EscaveId) -> Option<String> {
        self.state[escave].counselor.clone().or_else(|| self.listed_counselor(escave.into()))
    }

    fn listed_counselor(self, thing: Thing) -> Option<String> {
        let listing = thing.listing().filter(|_| matches!(thing, Thing::Escave(_)));
        listing.map(|it| self.say(&format!("escave-counselor.{}", it.id), &[]))
    }
}
