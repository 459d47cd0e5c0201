//! The forms on the host's page. Whatever has no form here is typed into the page's command line.

use super::offers::Offers;
use crate::engine::{Form, Panel, PanelStyle, Part, Views};
use crate::games::escave::EscaveGame;
use crate::games::escave::model::*;
use crate::games::escave::voice::say;
use crate::games::escave::words::{CLASSES, RACES};

pub(super) fn panels(offers: &Offers) -> Vec<Panel> {
    let (voice, state) = (offers.voice, offers.voice.state);
    let mut panels: Vec<Panel> = state.open.iter().map(|open| offers.decision(*open)).collect();
    for escave in state.played().filter(|escave| state[*escave].patron.is_none()) {
        let title = say!(voice, "escave-form.patron-of", escave);
        panels.push(Panel::new(PanelStyle::Decision, title, patron(offers, escave)));
    }
    let is_setting_up = matches!(state.phase, Phase::SetUp | Phase::TakingOver(_));
    if is_setting_up {
        panels.push(Panel::new(PanelStyle::Open, offers.label("set-up"), set_up(offers)));
    }
    if !is_setting_up || state.played().next().is_some() {
        panels.push(Panel::new(PanelStyle::Open, String::new(), cycle(offers)));
    }
    if !is_setting_up {
        panels.push(Panel::new(PanelStyle::Folded, offers.label("newcomers"), set_up(offers)));
    }
    panels.push(Panel::new(PanelStyle::Folded, offers.label("reminders"), reminders(offers)));
    panels
}

/// A special card is set aside and another is drawn, so a table with real cards may have several to record.
fn patron(offers: &Offers, escave: EscaveId) -> [Form; 2] {
    let drawn = offers.button("draw-patron", &Move::Patron { escave, cards: Vec::new() });
    let (special, ordinary): (Vec<CardId>, _) = offers.voice.state.deck().into_iter().partition(|it| it.is_special());
    let mut named = offers.form("name-card").words(format!("patron {}", offers.word(escave)));
    for card in special {
        named = named.switch(offers.word(card), say!(offers.voice, "escave-form.came-first", card));
    }
    [drawn, named.select(offers.label("patron"), offers.things(ordinary))]
}

fn cycle(offers: &Offers) -> Vec<Form> {
    let draw = offers.button("draw", &Move::Draw { card: None }).main();
    let deck = if draw.refusal.is_none() { offers.voice.state.deck() } else { Vec::new() };
    [draw].into_iter().chain(offers.list("name-card", deck, |card| Move::Draw { card: Some(card) })).collect()
}

fn set_up(offers: &Offers) -> Vec<Form> {
    let state = offers.voice.state;
    let label = |key| offers.label(key);
    let free = offers.things(state.living_escaves().filter(|escave| state[*escave].player.is_none()));
    let join = offers.form("join").words("join").name(label("player")).select(label("escave"), free);
    let invent = offers.form("invent").words("join").name(label("player")).name(label("escave"));
    let invent = invent.words("--world").select(label("world"), offers.things(state.worlds.keys().copied()));
    let invent = invent.words("--race").select(label("race"), offers.terms(RACES));
    let mut forms = vec![Form { is_main: state.played().next().is_none(), ..join }];
    forms.push(offers.with_description(invent.optional("--counselor", label("counselor"))));
    if state.played().next().is_some() {
        let grant = |key| offers.form(key).words("grant").select(label("escave"), offers.things(state.played()));
        let vanger = grant("grant-vanger").select(label("class"), offers.terms(CLASSES)).name(label("name"));
        forms.extend([offers.with_new_object(grant("grant-object"), None), offers.with_description(vanger)]);
    }
    forms
}

/// A reminder's command is only a suggestion, so the host can change it before sending it.
fn reminders(offers: &Offers) -> Vec<Form> {
    let reminders = EscaveGame::reminders(offers.voice.state, offers.voice.lang).into_iter();
    let form = |text: String, command: Option<String>| match command {
        Some(value) => Form { text, ..offers.form("play") }.part(Part::Typed { label: String::new(), value }),
        None => Form { text, ..Form::default() },
    };
    reminders.filter(|it| !["patron", "waiting"].contains(&it.kind)).map(|it| form(it.text, it.command)).collect()
}
