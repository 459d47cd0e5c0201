//! Puts Escave's things into the chronicle's sentences.
//!
//! A message may ask for a name in a Russian case (`gen`, `dat`, `acc`, `ins`), as a place (`in`, `to`, `from`), or
//! alone (`name`). Without a form, the name is fit to be the subject of a singular verb. The names of vangers and
//! players cannot be declined, so messages use them only as subjects, and only in the present and the future tense,
//! which have no gender.

use super::declension::{self, Cases};
use super::*;
use crate::prose::Value;

#[derive(Clone, Copy)]
pub(super) struct Book<'a> {
    pub state: &'a State,
    pub lang: Lang,
    pub wordings: &'a VariantPicker,
}

macro_rules! names {
    ($($id:ty),*) => {$(
        impl From<$id> for Value<Thing> {
            fn from(id: $id) -> Value<Thing> {
                Value::Name(id.into())
            }
        }
    )*};
}
names!(Thing, EscaveId, WorldId, CardId, VangerId, ObjectId, RequestId, PlayerId);

/// The story calls an ordered object or vanger by the id that it will have, and not by that of its request.
pub(super) fn story_form(state: &State, thing: Thing) -> Thing {
    if let Thing::Request(id) = thing { state[id].goal.product(id).unwrap_or(thing) } else { thing }
}

/// What the state knows the thing as. Until an ordered object or vanger is made, that is its request.
pub(super) fn present_form(state: &State, thing: Thing) -> Thing {
    thing.source().request().filter(|_| !state.has(thing)).map_or(thing, Thing::Request)
}

impl StoryWords for Book<'_> {
    type Thing = Thing;

    fn lang(&self) -> Lang {
        self.lang
    }

    fn name(&self, thing: Thing, form: &str) -> Prose {
        let name = self.voice().name(present_form(self.state, thing));
        match self.lang {
            _ if form == "name" => Prose::name("", &name, "", thing),
            Lang::En => self.english(thing, &name),
            Lang::Ru => self.russian(thing, &name, form),
        }
    }

    fn wording(&self, key: &str) -> u32 {
        self.wordings.next(key, self.state.cycle)
    }
}

impl<'a> Book<'a> {
    pub(super) fn voice(self) -> Voice<'a> {
        Voice { state: self.state, lang: self.lang }
    }

    fn english(self, thing: Thing, name: &str) -> Prose {
        let first_word = name.split_whitespace().next().unwrap_or_default().to_lowercase();
        let has_determiner = ["the", "a", "an"].contains(&first_word.as_str()) || first_word.ends_with("'s");
        match thing {
            Thing::Escave(_) => Prose::name("", name, "", thing).with_stand_in("the escave".to_owned()),
            Thing::Request(_) => Prose::name("“", name, "”", thing),
            Thing::Object(id) if self.kind(id) != Kind::Technology && !has_determiner => {
                Prose::name("the ", name, "", thing)
            }
            _ => Prose::name("", name, "", thing),
        }
    }

    fn russian(self, thing: Thing, name: &str, form: &str) -> Prose {
        let (noun, is_quoted, is_listed): (Cases, bool, bool) = match thing {
            Thing::Vanger(_) | Thing::Player(_) => return Prose::name("", name, "", thing),
            Thing::Request(_) => return Prose::name("«", name, "»", thing),
            Thing::World(_) => (declension::WORLD, false, thing.listing().is_some()),
            Thing::Escave(_) => (declension::ESCAVE, false, thing.listing().is_some()),
            Thing::Card(_) => (declension::CARD, true, thing.listing().is_some()),
            Thing::Object(id) => (declension::of_kind(self.kind(id)), true, self.kind(id) == Kind::Building),
        };
        let listed = declension::of_listed(name).filter(|_| is_listed);
        let (preposition, case) = declension::case(form, listed.is_some() && matches!(thing, Thing::World(_)));
        let is_escave = matches!(thing, Thing::Escave(_));
        let prose = match listed {
            Some(cases) if case > 0 || !declension::may_be_plural(name) => {
                Prose::name(preposition, cases[case], "", thing)
            }
            None if case == 0 && is_escave && !declension::may_be_plural(name) => Prose::name("", name, "", thing),
            _ if is_quoted => Prose::name(&format!("{preposition}{} «", noun[case]), name, "»", thing),
            _ => Prose::name(&format!("{preposition}{} ", noun[case]), name, "", thing),
        };
        if is_escave { prose.with_stand_in([preposition, noun[case]].concat()) } else { prose }
    }

    /// What sort of object it is, or is going to be.
    pub(super) fn kind(self, object: ObjectId) -> Kind {
        let Thing::Request(request) = present_form(self.state, object.into()) else { return self.state[object].kind };
        match self.state[request].goal {
            Goal::Object { kind } => kind,
            Goal::Landmark { .. } => Kind::Building,
            Goal::Search { .. } => Kind::Artifact,
            _ => Kind::Other,
        }
    }

    /// One of the messages of a request's goal: its label, or the clause `.start`, `.done`, `.will` or `.not`.
    pub(super) fn goal(self, id: RequestId, attribute: &str) -> Prose {
        let Request { escave, vanger, ref goal, .. } = self.state[id];
        let mut values: Vec<(&'static str, Value<Thing>)> = vec![("it", story_form(self.state, id.into()).into())];
        values.extend(escave.map(|escave| ("escave", escave.into())));
        values.extend(vanger.map(|vanger| ("vanger", vanger.into())));
        let (key, more): (&str, Vec<(&'static str, Value<Thing>)>) = match *goal {
            _ if self.state.is_concealed(id) => (if vanger.is_some() { "secret-task" } else { "secret" }, vec![]),
            Goal::Object { kind } => (kind.id(), vec![]),
            Goal::Deed => ("deed", vec![]),
            Goal::Landmark { .. } => ("landmark", vec![]),
            Goal::Vanger { class } => ("vanger", vec![("class", class.id().into())]),
            Goal::Resurrect { dead } => ("resurrect", vec![("dead", dead.into())]),
            Goal::Repair { object } => ("repair", vec![("object", object.into())]),
            Goal::Corridor { from, to } => ("corridor", vec![("from", from.into()), ("to", to.into())]),
            Goal::Arm => ("arm", vec![]),
            Goal::Refit { class } => ("refit", vec![("class", class.id().into())]),
            Goal::Key => {
                self.state[id].wish.map_or(("key", vec![]), |world| ("wished-key", vec![("world", world.into())]))
            }
            Goal::EmptyKey { world } => ("empty-key", vec![("world", world.into())]),
            Goal::Transit { from, to } => ("transit", vec![("from", from.into()), ("to", to.into())]),
            Goal::Portal { from, to } => ("portal", vec![("from", from.into()), ("to", to.into())]),
            Goal::Search { world } => ("search", vec![("world", world.into())]),
            Goal::Recover { object } => ("recover", vec![("object", object.into())]),
            Goal::Errand => ("errand", vec![]),
            Goal::Cirt { world } => ("cirt", vec![("world", world.into())]),
            Goal::Scourge { world } => ("scourge", vec![("world", world.into())]),
            Goal::Larva { ref recipe } => ("larva", vec![("recipe", self.names(recipe.iter().copied(), "acc").into())]),
            Goal::Assault { target } => ("assault", vec![("target", target.into())]),
            Goal::Demolish { from, to } => ("demolish", vec![("from", from.into()), ("to", to.into())]),
        };
        values.extend(more);
        self.fill(&format!("story-goal-{key}{attribute}"), &values)
    }

    /// Where a vanger is and what it does there, or how it died.
    pub(super) fn whereabouts(self, vanger: VangerId) -> Prose {
        let it = &self.state[vanger];
        match (&it.presence, it.task.map(|task| &self.state[task].goal)) {
            (&Presence::Dead { cycle, ref cause }, _) => {
                let how = match cause {
                    Cause::Request { .. } => "portal",
                    Cause::Fight { .. } | Cause::Monster | Cause::NamedMonster { .. } | Cause::Creature { .. } => {
                        "fight"
                    }
                    _ => "other",
                };
                prose!(&self, "story-where.dead", cycle, how)
            }
            (Presence::InTransit, Some(&Goal::Transit { to, .. })) => prose!(&self, "story-where.transit", world = to),
            _ => prose!(&self, "story-where", world = it.world, stance = it.stance.map_or("none", |it| it.id())),
        }
    }

    /// The clause that gives the cause of a change, if the cause is worth telling. `escave` is whom the change befalls.
    pub(super) fn cause(self, cause: &Cause, escave: Option<EscaveId>) -> Option<Prose> {
        let (book, escave) = (&self, escave?);
        let of_card = |kind: &str, card: CardId| {
            let is_as_listed = Thing::from(card).listing().filter(|_| self.state[card].name.is_none());
            prose!(book, &format!("story-{kind}"), card, escave, id = is_as_listed.map_or("own", |listing| listing.id))
        };
        Some(match *cause {
            Cause::Boon { card } => of_card("boon", card),
            Cause::Setback { card } => of_card("setback", card),
            Cause::Toll { card } => prose!(book, "story-cause.toll", card, escave),
            Cause::Stall => prose!(book, "story-cause.stall", card = CardId::STAGNATION, escave),
            Cause::Card { card } if card.is_special() => prose!(book, "story-cause.flush", card),
            Cause::Card { card } | Cause::Patron { card } => prose!(book, "story-cause.card", card, escave),
            Cause::Payment { beebs } => prose!(book, "story-cause.payment", beebs, escave),
            Cause::Cirt { vanger } => prose!(book, "story-cause.cirt", vanger),
            Cause::Larva { card } => prose!(book, "story-cause.larva", card, escave),
            Cause::Delivery { card } => prose!(book, "story-cause.delivery", card, escave),
            Cause::Hindered => prose!(book, "story-cause.hindered"),
            Cause::Interception => prose!(book, "story-cause.interception"),
            Cause::Moot => prose!(book, "story-cause.moot"),
            _ => return None,
        })
    }

    /// A whole sentence made of a clause and, before it, the clause of its cause.
    pub(super) fn because(self, cause: Option<Prose>, result: Prose) -> Prose {
        match cause {
            Some(cause) => prose!(&self, "story-because", cause, result),
            None => prose!(&self, "story-because.none", result),
        }
    }
}
