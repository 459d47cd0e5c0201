//! What did not happen, for `why`: a trader's beeb, a request on its day, a card's effect.

use super::*;
use crate::games::escave::voice::{BEEBS, DATE};
use crate::view::{Told, Topic, Weight};

pub(super) fn omissions(voice: Voice, events: &[Event]) -> Vec<Omission<Thing>> {
    let mut found = Omissions { voice, events, list: Vec::new() };
    let opened = events
        .iter()
        .find_map(|it| if let Event::CycleOpened { cycle, card } = *it { Some((cycle, card)) } else { None });
    if voice.state.phase == Phase::UnderWay
        && (opened.is_some() || events.iter().any(|it| matches!(it, Event::CycleEnded { .. })))
    {
        found.unpaid_traders();
    }
    found.traders_called_away();
    if let Some((cycle, card)) = opened {
        found.empty_card(card);
        found.unfinished_requests(cycle);
    }
    found.list
}

struct Omissions<'a> {
    voice: Voice<'a>,
    events: &'a [Event],
    list: Vec<Omission<Thing>>,
}

impl Omissions<'_> {
    fn add(&mut self, text: String, things: [Option<Thing>; 2], topic: Option<Topic>, is_of_ending: bool) {
        let told = Told { topic, ..Told::new(Weight::Minor, text).about(things.into_iter().flatten()) };
        self.list.push(Omission { told, is_of_ending });
    }

    fn add_unpaid(&mut self, vanger: VangerId, key: &str, is_of_ending: bool) {
        let (voice, escave) = (self.voice, self.voice.state[vanger].escave);
        let cap = escave.map_or(0, |escave| voice.state[escave].cap);
        let fields = fields![vanger, cap, at_home = voice.state.is_home(vanger)];
        let text = voice.say(&format!("escave-omission.{key}"), fields);
        self.add(text, [Some(vanger.into()), escave.map(Thing::from)], Some(BEEBS), is_of_ending);
    }

    fn unpaid_traders(&mut self) {
        let state = self.voice.state;
        for vanger in state.owned_vangers().filter(|vanger| state[*vanger].stance == Some(Stance::Trade)) {
            let is_pay =
                |it: &Event| matches!(it, Event::BeebsMoved { cause, .. } if *cause == Cause::Trade { vanger });
            let key = match () {
                () if self.events.iter().any(is_pay) => continue,
                () if state.this_cycle.attacked.contains(&vanger) => "attacked",
                () if !rules::is_market(state, state[vanger].world) => "no-market",
                () => "cap",
            };
            self.add_unpaid(vanger, key, true);
        }
    }

    fn traders_called_away(&mut self) {
        for event in self.events {
            if let Event::StanceChanged { vanger, from: Some(Stance::Trade), .. } = *event {
                self.add_unpaid(vanger, "stopped", false);
            }
        }
    }

    fn empty_card(&mut self, card: CardId) {
        let (voice, state) = (self.voice, self.voice.state);
        for escave in state.played() {
            let is_its = |it: &Event| matches!(it, Event::Opened(it) if it.card() == Some(card) && it.escave(state) == Some(escave));
            if !self.events.iter().any(is_its) {
                let text = say!(voice, "escave-omission.card", card, escave, dead = state[card].dead);
                self.add(text, [Some(card.into()), Some(escave.into())], None, false);
            }
        }
    }

    /// A request that is put off says so itself. These are the ones that are due and simply stay unfinished.
    fn unfinished_requests(&mut self, cycle: u32) {
        let (voice, state) = (self.voice, self.voice.state);
        for id in state.due_by(cycle) {
            let moves_on = |it: &Event| matches!(*it, Event::Done { request } | Event::Dropped { request, .. } | Event::Redated { request, .. } if request == id);
            let holds_it = |it: &Event| matches!(it, Event::Opened(it) if it.holds_requests() && it.escave(state) == state[id].escave);
            if !self.events.iter().any(moves_on) {
                let (title, held) = (voice.name(id.into()), self.events.iter().any(holds_it));
                let owner = state[id].vanger.map(Thing::from).or(state[id].goal.product(id));
                self.add(
                    say!(voice, "escave-omission.unfinished", title, held),
                    [Some(id.into()), owner],
                    Some(DATE),
                    false,
                );
            }
        }
    }
}
