//! The slots that take a thing of the game.

use std::rc::Rc;

use super::*;
use crate::lang::is_for_page;
use crate::paged_map::{Encodable, PagedMap};
use crate::words::Expected;

/// How many of the latest vangers and objects stay among the options once they are out of play. Older ones can still
/// be named. The limit keeps a form equally quick however long the campaign is.
const REMEMBERED: usize = 200;
/// The same for requests, and for all things when the random player chooses.
const RECENT: usize = 12;

/// Makes the inputs of a move.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub state: &'a State,
    pub scene: &'a Scene<'a>,
    pub lang: Lang,
    remembered: usize,
}

macro_rules! of_one_kind {
    ($($kind:ident: $variant:ident($id:ty), $pool:expr, $expected:literal;)*) => {$(
        /// Any thing of this kind. Those for which `is_usual` is true make sense.
        pub(super) fn $kind(self, is_usual: impl Fn($id) -> bool + 'a) -> Input<'a, $id> {
            let fit = |thing| if let Thing::$variant(id) = thing { Some(id) } else { None };
            self.named(stringify!($kind), $expected, $pool, fit, is_usual)
        }
    )*};
}

impl<'a> Inputs<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, slots: &Slots) -> Inputs<'a> {
        let remembered = if slots.is_random() { RECENT } else { REMEMBERED };
        Inputs { state: scene.state, scene, lang: slots.lang(), remembered }
    }

    pub(super) fn voice(self) -> Voice<'a> {
        Voice { state: self.state, lang: self.lang }
    }

    /// `fit` says what each thing's name would mean in this place.
    fn named<T: Copy + Ord + Into<Thing> + 'a>(
        self,
        name: &'static str,
        expected: Expected,
        pool: fn(Self) -> Vec<Thing>,
        fit: impl Fn(Thing) -> Option<T> + Copy + 'a,
        is_usual: impl Fn(T) -> bool + 'a,
    ) -> Input<'a, T> {
        let (state, is_usual) = (self.state, Rc::new(is_usual));
        let is_offered = is_usual.clone();
        let itself = move |thing| fit(thing).filter(|value| (*value).into() == thing);
        let read = move |words: &mut Words| find(state, words, expected, &fit, &*is_offered);
        Input::new(name, SlotKind::Choice, read, move |value: &T, how| self.write((*value).into(), how))
            .among(move || pool(self).into_iter().filter_map(itself))
            .usually(move |value| is_usual(*value))
            .taking(move |key| Thing::of_key(key).filter(|thing| state.has(*thing)).and_then(itself))
    }

    pub(super) fn write(self, thing: Thing, how: Written) -> String {
        match (how, thing) {
            (Written::Id, _) => EscaveGame::key(thing).0,
            (Written::Label, _) if is_for_page() && self.state.has(thing) => self.page_label(thing),
            // What a request has made goes by the same name, and a task may have been done twice.
            (Written::Label, Thing::Request(id)) if !self.state[id].is_live() => {
                format!("{} ({id})", self.voice().name(thing))
            }
            (Written::Label, Thing::Request(id)) if self.state[id].title.is_none() => self.voice().name(thing),
            _ if !self.state.has(thing) => self.voice().name(thing),
            _ => unique_name(self.voice(), thing),
        }
    }

    /// Its name and, where others may have the same, whose it is and whether it is over.
    fn page_label(self, thing: Thing) -> String {
        let (voice, name) = (self.voice(), self.voice().name(thing));
        let is_shared = self.state.given_name(thing).is_some() && unique_name(voice, thing).contains('/');
        let owner = self.state.owner(thing).filter(|_| is_shared).map(|escave| escave.text(voice));
        let is_over = matches!(thing, Thing::Request(id) if !self.state[id].is_live());
        let marks: Vec<String> = owner.into_iter().chain(is_over.then(|| say!(voice, "escave-card.over"))).collect();
        if marks.is_empty() { name } else { format!("{name} ({})", marks.join(", ")) }
    }

    of_one_kind! {
        escave: Escave(EscaveId), Self::escaves, "escave-slot-escave";
        world: World(WorldId), |it| ids(it.state.worlds.keys()), "escave-slot-world";
        card: Card(CardId), |it| ids(it.state.cards.keys()), "escave-slot-card";
        player: Player(PlayerId), |it| ids(it.state.players.keys()), "slot-player";
        vanger: Vanger(VangerId), Self::vangers, "escave-slot-vanger";
        object: Object(ObjectId), Self::objects, "escave-slot-object";
    }

    pub(super) fn living_escave(self) -> Input<'a, EscaveId> {
        self.escave(move |id| !self.state[id].extinct)
    }

    /// An escave, or the host.
    pub(super) fn party(self) -> Input<'a, Option<EscaveId>> {
        self.living_escave().or(HOST, "escave-host", self.lang)
    }

    pub(super) fn any_world(self) -> Input<'a, WorldId> {
        self.world(|_| true)
    }

    pub(super) fn any_card(self) -> Input<'a, CardId> {
        self.card(|_| true)
    }

    pub(super) fn present_vanger(self) -> Input<'a, VangerId> {
        self.vanger(move |id| self.state[id].whereabouts().is_some())
    }

    /// A request, which may be named by its vanger or its object.
    pub(super) fn request(self, is_usual: impl Fn(RequestId, &Request) -> bool + 'a) -> Input<'a, RequestId> {
        self.request_by(move |thing| request_for(self.state, thing), move |id| is_usual(id, &self.state[id]))
    }

    pub(super) fn request_by(
        self,
        fit: impl Fn(Thing) -> Option<RequestId> + Copy + 'a,
        is_usual: impl Fn(RequestId) -> bool + 'a,
    ) -> Input<'a, RequestId> {
        self.named("request", "escave-slot-request", Self::requests, fit, is_usual)
    }

    /// A thing of several kinds.
    pub(super) fn thing(
        self,
        expected: Expected,
        fit: impl Fn(Thing) -> Option<Thing> + Copy + 'a,
        is_usual: impl Fn(Thing) -> bool + 'a,
    ) -> Input<'a, Thing> {
        let all = |it: Self| {
            let given = [ids(it.state.worlds.keys()), ids(it.state.cards.keys()), ids(it.state.players.keys())];
            [it.escaves(), it.requests(), it.vangers(), it.objects(), given.concat()].concat()
        };
        self.named("thing", expected, all, fit, is_usual)
    }

    pub(super) fn is_in_play(self, thing: Thing) -> bool {
        precedence(self.state, thing) < 2
    }

    /// The players' escaves come before the host's.
    fn escaves(self) -> Vec<Thing> {
        let (played, others): (Vec<_>, Vec<_>) =
            self.state.escaves.keys().partition(|id| self.state[**id].player.is_some());
        ids(played.into_iter().chain(others))
    }

    fn vangers(self) -> Vec<Thing> {
        let latest = self.latest(&self.state.vangers, RequestId(0).vanger()).filter(|id| !self.state[**id].is_alive());
        ids(self.state.living.iter().chain(latest))
    }

    fn objects(self) -> Vec<Thing> {
        let state = self.state;
        let aboard = state.active.iter().flat_map(|id| &state[*id].cargo).filter_map(|cargo| cargo.thing());
        let is_gone = |id: &&ObjectId| matches!(state[**id].location, Location::Lost(_) | Location::Destroyed);
        let gone = self.latest(&state.objects, RequestId(0).object()).filter(is_gone);
        [
            ids(state.escaves.values().flat_map(|it| it.objects.iter())),
            aboard.filter(|it| matches!(it, Thing::Object(_))).collect(),
            state.things_of_worlds().map(|(id, _)| id.into()).collect(),
            ids(gone),
        ]
        .concat()
    }

    /// The last things that requests made, and the last that were granted, whose ids sort before `first_made`.
    fn latest<K: Encodable + Ord + Copy, V: Encodable>(
        self,
        all: &'a PagedMap<K, V>,
        first_made: K,
    ) -> impl Iterator<Item = &'a K> {
        let (made, granted) = (all.range(first_made..).rev(), all.range(..first_made).rev());
        made.take(self.remembered).chain(granted.take(self.remembered)).map(|(id, _)| id)
    }

    fn requests(self) -> Vec<Thing> {
        let state = self.state;
        let ended = state.requests.keys().rev().filter(|id| !state[**id].is_live()).take(RECENT);
        state.running().chain(state.proposals.iter().chain(ended).copied()).map(Thing::from).collect()
    }
}

fn ids<'a, T: Copy + Into<Thing> + 'a>(ids: impl IntoIterator<Item = &'a T>) -> Vec<Thing> {
    ids.into_iter().map(|id| (*id).into()).collect()
}
