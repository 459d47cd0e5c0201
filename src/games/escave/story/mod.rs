//! What the chronicle needs: its own voice, the cast, the chapters' headings, the closing pages and the map.

mod book;
mod cast;
mod closing;
mod deals;
mod declension;
mod fights;
mod heard;
mod map;
mod narrator;
mod recap;
mod requests;
#[cfg(test)]
mod tests;
mod things;
mod trade;
mod world;

use book::Book;
pub(super) use declension::may_be_plural;

use super::EscaveGame;
use super::model::*;
use super::voice::{self, Spoken, Term, Voice, say};
use crate::engine::{Narrator, Player, Telling};
use crate::lang::Lang;
use crate::prose::SentenceKind::{self, Notable, Quotation, Routine, TurningPoint};
use crate::prose::{StoryWords, VariantPicker, prose};
use crate::view::{Heading, Key, Map, Section, Sheet, Told, Trace};

type Prose = crate::prose::Prose<Thing>;
type Sentence = crate::prose::Sentence<Thing>;

impl Telling for EscaveGame {
    const EXAMPLE: [&'static str; 2] = [
        include_str!("../../../../campaigns/escave.en.escave"),
        include_str!("../../../../campaigns/escave.ru.escave"),
    ];

    fn tell(state: &State, event: &Event, lang: Lang) -> Option<Told<Thing>> {
        voice::tell(Voice { state, lang }, event)
    }

    fn tell_among_others(state: &State, event: &Event, lang: Lang) -> Option<Told<Thing>> {
        voice::tell_among_others(Voice { state, lang }, event)
    }

    fn respell(mends: &mut Vec<Event>, mv: &mut Move, events: &mut [Event]) {
        super::respelling::respell(mends, mv, events);
    }

    fn narrator(lang: Lang) -> Box<dyn Narrator<Self>> {
        Box::new(narrator::EscaveNarrator::new(lang))
    }

    fn key(thing: Thing) -> Key {
        let (kind, id) = thing.key();
        Key(format!("{kind}-{id}"))
    }

    fn title(state: &State, thing: Thing, lang: Lang) -> String {
        match book::present_form(state, thing) {
            Thing::Request(id) if state[id].title.is_none() => {
                Book { state, lang, wordings: &VariantPicker::default() }.goal(id, "").capitalized().text
            }
            present => Voice { state, lang }.name(present),
        }
    }

    /// A request shares its description with the thing that it makes, and the story shows it for that thing alone.
    fn description(state: &State, thing: Thing) -> Option<String> {
        state.description(thing).filter(|_| book::story_form(state, thing) == thing).map(str::to_owned)
    }

    fn profile(state: &State, thing: Thing, lang: Lang) -> Option<Sheet> {
        closing::profile(Book { state, lang, wordings: &VariantPicker::default() }, thing)
    }

    fn players(state: &State) -> Vec<Player<Thing>> {
        cast::cast(state)
    }

    fn part_of(state: &State, player: PlayerId, lang: Lang) -> String {
        cast::part_of(Book { state, lang, wordings: &VariantPicker::default() }, player).unwrap_or_default()
    }

    fn owner(state: &State, thing: Thing) -> Option<Thing> {
        state.owner(book::present_form(state, thing)).map(Thing::Escave)
    }

    fn heading(state: &State, lang: Lang) -> Heading {
        let voice = Voice { state, lang };
        let Some(card) = state.card else {
            return Heading { label: say!(voice, "escave-set-up"), title: None, epigraph: None };
        };
        let label = say!(voice, "escave-cycle", cycle = state.cycle);
        Heading { label, title: Some(card.text(voice)), epigraph: voice.keywords(card) }
    }

    fn standings(state: &State, lang: Lang) -> Vec<Section<Thing>> {
        closing::standings(Book { state, lang, wordings: &VariantPicker::default() })
    }

    fn map(state: &State, lang: Lang) -> Option<Map> {
        map::chain_map(Voice { state, lang })
    }

    fn trace(state: &State, event: &Event, lang: Lang) -> Option<Trace<Thing>> {
        requests::trace(Book { state, lang, wordings: &VariantPicker::default() }, event)
    }

    fn timeline_label(state: &State, thing: Thing, lang: Lang) -> String {
        match thing {
            Thing::Request(id) => Book { state, lang, wordings: &VariantPicker::default() }.goal(id, "").text,
            other => Self::title(state, other, lang),
        }
    }
}
