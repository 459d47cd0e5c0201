//! How each kind of value reads in a sentence.

use super::*;
use crate::games::escave::words;
use crate::words::{Keyword, quote};

pub(crate) trait Spoken {
    fn text(&self, voice: Voice) -> String;

    /// Counts stay numbers, so that they choose the right plural.
    fn arg(&self, voice: Voice) -> Arg {
        self.text(voice).into()
    }

    /// The value as one word of a command, quoted if need be.
    fn typed(&self, voice: Voice) -> String {
        quote(&self.text(voice)).into_owned()
    }

    /// Adds the things that a sentence is about if it contains this value.
    fn mention(&self, _state: &State, _about: &mut Vec<Thing>) {}
}

impl<T: Spoken + ?Sized> Spoken for &T {
    fn text(&self, voice: Voice) -> String {
        (**self).text(voice)
    }

    fn arg(&self, voice: Voice) -> Arg {
        (**self).arg(voice)
    }

    fn typed(&self, voice: Voice) -> String {
        (**self).typed(voice)
    }

    fn mention(&self, state: &State, about: &mut Vec<Thing>) {
        (**self).mention(state, about);
    }
}

impl Spoken for str {
    fn text(&self, _: Voice) -> String {
        self.to_owned()
    }
}

impl Spoken for String {
    fn text(&self, _: Voice) -> String {
        self.clone()
    }
}

impl Spoken for u32 {
    fn text(&self, _: Voice) -> String {
        self.to_string()
    }

    fn arg(&self, _: Voice) -> Arg {
        (*self).into()
    }
}

/// `yes` or `no`, for a sentence to select on.
impl Spoken for bool {
    fn text(&self, _: Voice) -> String {
        if *self { "yes" } else { "no" }.to_owned()
    }
}

/// "A, B and C".
impl<T: Spoken> Spoken for Vec<T> {
    fn text(&self, voice: Voice) -> String {
        voice.lang.list(&self.iter().map(|item| item.text(voice)).collect::<Vec<_>>())
    }

    /// A command in a hint needs only one example, so this is the first item.
    fn typed(&self, voice: Voice) -> String {
        self.first().map(|item| item.typed(voice)).unwrap_or_default()
    }

    fn mention(&self, state: &State, about: &mut Vec<Thing>) {
        self.iter().for_each(|item| item.mention(state, about));
    }
}

impl Spoken for Thing {
    fn text(&self, voice: Voice) -> String {
        voice.name(*self)
    }

    fn typed(&self, voice: Voice) -> String {
        if let Thing::Request(id) = self { id.to_string() } else { quote(&unique_name(voice, *self)).into_owned() }
    }

    /// A request's sentences are also about its vanger, its escave, what it works on and what it will make.
    fn mention(&self, state: &State, about: &mut Vec<Thing>) {
        about.push(*self);
        if let Thing::Request(id) = *self {
            let Request { escave, vanger, goal, .. } = &state[id];
            about.extend(goal.product(id).into_iter().chain(vanger.map(Thing::from)).chain(escave.map(Thing::from)));
            goal.phrase::<Variable>().mention(state, about);
        }
    }
}

macro_rules! spoken_as_things {
    ($($id:ty),*) => {$(
        impl Spoken for $id {
            fn text(&self, voice: Voice) -> String {
                Thing::from(*self).text(voice)
            }

            fn typed(&self, voice: Voice) -> String {
                Thing::from(*self).typed(voice)
            }

            fn mention(&self, state: &State, about: &mut Vec<Thing>) {
                Thing::from(*self).mention(state, about);
            }
        }
    )*};
}
spoken_as_things!(EscaveId, WorldId, CardId, VangerId, ObjectId, RequestId, PlayerId);

/// `None` is the host.
impl Spoken for Option<EscaveId> {
    fn text(&self, voice: Voice) -> String {
        self.map_or_else(|| say!(voice, "escave-host"), |escave| escave.text(voice))
    }

    fn mention(&self, _: &State, about: &mut Vec<Thing>) {
        about.extend(self.map(Thing::from));
    }
}

/// `None` is a monster.
impl Spoken for Option<VangerId> {
    fn text(&self, voice: Voice) -> String {
        self.map_or_else(|| say!(voice, "escave-monster"), |vanger| vanger.text(voice))
    }

    fn mention(&self, _: &State, about: &mut Vec<Thing>) {
        about.extend(self.map(Thing::from));
    }
}

impl Worded<'_> {
    fn mention(&self, state: &State, about: &mut Vec<Thing>) {
        self.fields.iter().for_each(|(.., value)| value.0.mention(state, about));
    }
}

macro_rules! spoken_as_phrases {
    ($($type:ty),*) => {$(
        impl Spoken for $type {
            fn text(&self, voice: Voice) -> String {
                voice.phrase(&self.phrase(), "", &[])
            }

            fn mention(&self, state: &State, about: &mut Vec<Thing>) {
                self.phrase::<Variable>().mention(state, about);
            }
        }
    )*};
}
spoken_as_phrases!(Cause, Decision, FortuneSource);

/// A value that has a keyword.
pub(crate) trait Term {
    /// Its English keyword, which is also its id in JSON.
    fn id(&self) -> &'static str;
}

macro_rules! terms {
    ($($type:ty: $table:ident, $message:literal;)*) => {$(
        impl Term for $type {
            fn id(&self) -> &'static str {
                Keyword::spell(words::$table, *self, Lang::En)
            }
        }

        impl Spoken for $type {
            fn text(&self, voice: Voice) -> String {
                voice.say(&format!("{}.{}", $message, self.id()), &[])
            }

            fn typed(&self, voice: Voice) -> String {
                Keyword::spell(words::$table, *self, voice.lang).to_owned()
            }
        }
    )*};
}
terms! {
    Class: CLASSES, "escave-class";
    Kind: KINDS, "escave-kind";
    Race: RACES, "escave-race";
    DecisionKind: DECISIONS, "escave-decision";
    Stance: STANCES, "escave-stance";
    Ending: ENDINGS, "escave-stage";
    Condition: CONDITIONS, "escave-condition";
    Standard: PRICES, "escave-price";
}

impl Spoken for Landmark {
    fn text(&self, voice: Voice) -> String {
        voice.lang.choose(self.listing().en, self.listing().ru).to_owned()
    }
}

impl Spoken for People {
    fn text(&self, voice: Voice) -> String {
        let race = self.race.text(voice);
        self.name.as_ref().map_or_else(|| race.clone(), |name| format!("{name} ({race})"))
    }
}

impl Spoken for Due {
    fn text(&self, voice: Voice) -> String {
        match self {
            Due::Cycle(cycle) if crate::lang::is_for_page() => say!(voice, "escave-due", cycle = *cycle),
            Due::Cycle(cycle) => format!("c{cycle}"),
            Due::X => "X".to_owned(),
            Due::Never => "—".to_owned(),
        }
    }
}

impl Spoken for Cargo {
    fn text(&self, voice: Voice) -> String {
        match *self {
            Cargo::Object(object) => object.text(voice),
            Cargo::Cirt => say!(voice, "escave-cirt"),
            Cargo::Larva(card) => say!(voice, "escave-larva", card),
        }
    }
}

impl Spoken for Purse {
    fn text(&self, voice: Voice) -> String {
        match *self {
            Purse::Host => say!(voice, "escave-host"),
            Purse::Treasury(escave) => escave.text(voice),
            Purse::Hold(vanger) => say!(voice, "escave-hold", vanger),
        }
    }

    fn mention(&self, _: &State, about: &mut Vec<Thing>) {
        match *self {
            Purse::Host => {}
            Purse::Treasury(escave) => about.push(escave.into()),
            Purse::Hold(vanger) => about.push(vanger.into()),
        }
    }
}
