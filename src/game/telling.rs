//! A game's events and people in words, for a move's answer, `replay` and the chronicle.

use super::{Player, Rules};
use crate::lang::Lang;
use crate::view::{Gauge, Heading, Key, Map, Section, Told};

pub(crate) trait Telling: Rules {
    /// The script that `demo` plays, in English and in Russian.
    const EXAMPLE: [&'static str; 2];

    /// The event in words. `state` is the state just after it.
    fn tell(state: &Self::State, event: &Self::Event, lang: Lang) -> Option<Told<Self::Thing>>;
    /// The thing's id in a form that code outside the game can compare and print.
    fn key(thing: Self::Thing) -> Key;
    /// Everybody who has ever played in this line of history.
    fn players(state: &Self::State, lang: Lang) -> Vec<Player<Self::Thing>>;
    /// A chapter of the chronicle has a part for each owner. This says in whose part a note on `thing` belongs.
    fn owner(state: &Self::State, thing: Self::Thing) -> Option<Self::Thing>;
    /// The title of the chapter under way.
    fn heading(state: &Self::State, lang: Lang) -> Heading;
    /// Where everybody stands, for the chronicle's closing pages.
    fn standings(state: &Self::State, lang: Lang) -> Vec<Section<Self::Thing>>;
    fn map(_state: &Self::State, _lang: Lang) -> Option<Map> {
        None
    }
    /// The figures that the chronicle charts. It reads them at the end of each chapter.
    fn gauges(_state: &Self::State, _lang: Lang) -> Vec<Gauge> {
        Vec::new()
    }
}
