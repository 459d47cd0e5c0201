//! What the chronicle needs: the cast, the chapters' headings, the closing pages and the map.

mod cast;
mod closing;
mod map;

use super::EscaveGame;
use super::model::*;
use super::voice::{self, Spoken, Voice, say};
use crate::game::{Player, Telling};
use crate::lang::Lang;
use crate::view::{Heading, Key, Map, Section, Told};

impl Telling for EscaveGame {
    const EXAMPLE: [&'static str; 2] = [
        include_str!("../../../../campaigns/escave.en.escave"),
        include_str!("../../../../campaigns/escave.ru.escave"),
    ];

    fn tell(state: &State, event: &Event, lang: Lang) -> Option<Told<Thing>> {
        voice::tell(Voice { state, lang }, event)
    }

    fn key(thing: Thing) -> Key {
        let (kind, id) = thing.key();
        Key(format!("{kind}-{id}"))
    }

    fn players(state: &State, lang: Lang) -> Vec<Player<Thing>> {
        cast::cast(Voice { state, lang })
    }

    fn owner(state: &State, thing: Thing) -> Option<Thing> {
        state.owner(thing).map(Thing::Escave)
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
        closing::standings(Voice { state, lang })
    }

    fn map(state: &State, lang: Lang) -> Option<Map> {
        map::chain_map(Voice { state, lang })
    }
}
