//! A game's events and people in words, for a move's answer, `replay` and the chronicle.

use super::{Player, PlayerId, Rules};
use crate::lang::Lang;
use crate::prose::Sentence;
use crate::view::{Gauge, Heading, Key, Map, Section, Sheet, Told, Trace};

pub(crate) trait Telling: Rules {
    /// The script that `demo` plays, in English and in Russian.
    const EXAMPLE: [&'static str; 2];

    /// The event in the few exact words that the host is answered with. `state` is the state just after it.
    fn tell(state: &Self::State, event: &Self::Event, lang: Lang) -> Option<Told<Self::Thing>>;
    /// The same in a list of orders that have yet to be chosen and priced, where totals and dates are not settled.
    fn tell_among_others(state: &Self::State, event: &Self::Event, lang: Lang) -> Option<Told<Self::Thing>> {
        Self::tell(state, event, lang)
    }
    /// Writes the names that were mended later into a move and its events. It is called for each move from the last to
    /// the first, with one list, which it fills with the events that mend those names in any earlier state.
    fn respell(_mends: &mut Vec<Self::Event>, _mv: &mut Self::Move, _events: &mut [Self::Event]) {}

    /// The chronicle's own voice.
    fn narrator(lang: Lang) -> Box<dyn Narrator<Self>>;
    /// The thing's id in a form that code outside the game can compare and print.
    fn key(thing: Self::Thing) -> Key;
    /// What the thing is called in a heading.
    fn title(state: &Self::State, thing: Self::Thing, lang: Lang) -> String;
    /// What people have said that the thing looks like or does.
    fn description(_state: &Self::State, _thing: Self::Thing) -> Option<String> {
        None
    }
    /// The sheet that the thing's name leads to in the chronicle, if it should lead anywhere. It holds no ids.
    fn profile(state: &Self::State, thing: Self::Thing, lang: Lang) -> Option<Sheet>;
    /// Everybody who has ever played in this line of history.
    fn players(state: &Self::State) -> Vec<Player<Self::Thing>>;
    /// Whom the player plays, as a phrase to follow their name.
    fn part_of(state: &Self::State, player: PlayerId, lang: Lang) -> String;

    /// Whose story the thing is part of. The chronicle's reader can follow one owner's story alone.
    fn owner(state: &Self::State, thing: Self::Thing) -> Option<Self::Thing>;
    /// The title of the chapter under way.
    fn heading(state: &Self::State, lang: Lang) -> Heading;
    /// Where everybody stands, for the chronicle's closing pages.
    fn standings(state: &Self::State, lang: Lang) -> Vec<Section<Self::Thing>>;
    fn map(_state: &Self::State, _lang: Lang) -> Option<Map> {
        None
    }
    /// What the event adds to the chronicle's timeline. `state` is the state just after it.
    fn trace(_state: &Self::State, _event: &Self::Event, _lang: Lang) -> Option<Trace<Self::Thing>> {
        None
    }
    /// What the timeline calls a thing that [`Telling::trace`] has named.
    fn timeline_label(state: &Self::State, thing: Self::Thing, lang: Lang) -> String {
        Self::title(state, thing, lang)
    }
    /// The figures that the chronicle charts. It reads them at the end of each chapter.
    fn gauges(_state: &Self::State, _lang: Lang) -> Vec<Gauge> {
        Vec::new()
    }
}

/// Tells a stretch of a game as a story. It hears every event in order, and may join several into one sentence.
pub(crate) trait Narrator<G: Rules> {
    /// `state` is the state just after the event.
    fn hear(&mut self, state: &G::State, event: &G::Event);
    /// The sentences for what it has heard since the last call. It is called after each entry and before each chapter.
    /// With `goes_on`, nothing will be printed before the next move, so it may leave a sentence open.
    fn end_move(&mut self, state: &G::State, goes_on: bool) -> Vec<Sentence<G::Thing>>;
    /// The sentences for whatever it has been holding back. It is called when an evening or the story ends.
    fn sum_up(&mut self, state: &G::State) -> Vec<Sentence<G::Thing>>;
    /// A few sentences on where things stand, to open an evening with.
    fn recap(&self, state: &G::State) -> Vec<Sentence<G::Thing>>;
}
