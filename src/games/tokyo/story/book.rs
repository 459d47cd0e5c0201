//! Puts a duel's things into the chronicle's sentences.
//!
//! A message may ask for a card in a Russian case (`gen`, `dat`, `acc`, `ins`), or for its `name` alone. Monsters and
//! players have names that people typed, so the Russian messages use them only as subjects, in the present tense.

use crate::games::tokyo::model::*;
use crate::lang::{Lang, say};
use crate::prose::{StoryWords, Value, VariantPicker};

pub(super) type Prose = crate::prose::Prose<Thing>;
pub(super) type Sentence = crate::prose::Sentence<Thing>;

pub(super) struct Book<'a> {
    pub duel: &'a Duel,
    pub lang: Lang,
    pub wordings: &'a VariantPicker,
}

macro_rules! names {
    ($($id:ty: $kind:ident),*) => {$(
        impl From<$id> for Value<Thing> {
            fn from(id: $id) -> Value<Thing> {
                Value::Name(Thing::$kind(id))
            }
        }
    )*};
}
names!(Seat: Monster, Side: Player, Card: Card);

impl StoryWords for Book<'_> {
    type Thing = Thing;

    fn lang(&self) -> Lang {
        self.lang
    }

    fn name(&self, thing: Thing, form: &str) -> Prose {
        let name = self.duel.name_of(thing, self.lang);
        match (thing, self.lang) {
            (Thing::Card(_), Lang::Ru) if form == "name" => Prose::name("«", &name, "»", thing),
            (Thing::Card(_), lang) => {
                let noun = say!(lang, "tokyo-story-card", case = form);
                let (before, after) = lang.choose((String::new(), ""), (format!("{noun} «"), "»"));
                Prose::name(&before, &name, after, thing).with_stand_in(say!(
                    lang,
                    "tokyo-story-card.again",
                    case = form
                ))
            }
            _ => Prose::name("", &name, "", thing),
        }
    }

    fn wording(&self, key: &str) -> u32 {
        self.wordings.next(key, self.duel.turn.number)
    }
}
