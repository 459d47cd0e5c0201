//! The forms on a player's page.

use super::offers::Offers;
use crate::engine::{Form, Panel, PanelStyle, Part};
use crate::games::escave::model::*;
use crate::games::escave::views::{mechos, whereabouts};
use crate::games::escave::voice::{Spoken, say};
use crate::games::escave::words::CLASSES;

/// The name of the thing in a move that is only tried. It cannot be typed, so nothing in the game has it.
const SAMPLE_NAME: &str = "\u{fffc}";

pub(super) fn panels(offers: &Offers, player: PlayerId) -> Vec<Panel> {
    let (voice, state) = (offers.voice, offers.voice.state);
    let is_theirs = |open: &&Decision| open.escave(state).is_some_and(|escave| state[escave].player == Some(player));
    let mut panels: Vec<Panel> = state.open.iter().filter(is_theirs).map(|open| decision(offers, *open)).collect();
    for escave in state.escaves_of(player).filter(|escave| !state[*escave].extinct) {
        if state[escave].patron.is_none() {
            let patron = offers.button("draw-patron", &Move::Patron { escave, cards: Vec::new() });
            panels.push(Panel::new(PanelStyle::Decision, say!(voice, "escave-form.patron-of", escave), [patron]));
        }
        let folded = |key: &str, forms| Panel::new(PanelStyle::Folded, say!(voice, key, escave), forms);
        panels.push(folded("escave-form.new-request", vec![request(offers, escave)]));
        panels.push(folded("escave-form.standard", standard_requests(offers, escave)));
        for &vanger in &state[escave].vangers {
            let tasks = [road_tasks(offers, vanger), own_tasks(offers, vanger), war_tasks(offers, vanger)].concat();
            let mut forms: Vec<Form> = tasks.into_iter().chain(upkeep(offers, vanger)).flatten().collect();
            // Plain buttons come first, then the lists, and then the longer forms.
            forms
                .sort_by_key(|form| (form.parts.len().min(2), !matches!(form.parts.first(), Some(Part::Words { .. }))));
            let panel = Panel::new(PanelStyle::Folded, say!(voice, "escave-form.task-for", vanger), forms);
            panels.push(panel.with_text(format!("{} · {}", mechos(voice, vanger), whereabouts(voice, vanger))));
        }
        panels.push(folded("escave-form.running", changes(offers, escave)));
        panels.push(folded("escave-form.more", gifts_and_descriptions(offers, escave)));
    }
    if state.phase == Phase::UnderWay && state.waiting().contains(&player) {
        let ready = offers.button("ready", &Move::Ready { players: vec![player] }).main();
        panels.push(Panel::new(PanelStyle::Open, String::new(), [ready]));
    }
    panels
}

/// Only the host may name a card, so the choice that does is left out.
fn decision(offers: &Offers, decision: Decision) -> Panel {
    let card = say!(offers.voice, "escave-blank.card");
    let asks_for_card = |part: &Part| matches!(part, Part::Text { label, .. } if *label == card);
    let mut panel = offers.decision(decision);
    panel.forms.retain(|form| !form.parts.iter().any(asks_for_card));
    panel
}

fn ask(offers: &Offers, escave: EscaveId) -> impl Fn(Requested) -> Move + use<> {
    let id = offers.next_id();
    move |requested| Move::Ask { id, escave, requested, terms: Terms::default() }
}

fn send(offers: &Offers, vanger: VangerId) -> impl Fn(Task) -> Move + use<> {
    let id = offers.next_id();
    move |task| Move::Send { id, vanger, task }
}

fn request(offers: &Offers, escave: EscaveId) -> Form {
    let sample = ask(offers, escave)(Requested::Custom { kind: None, title: SAMPLE_NAME.into(), when: Some(When::X) });
    let form = offers.form_like("ask", &sample).words(format!("ask {}", offers.word(escave)));
    let form = offers.with_new_object(form, Some((offers.label("deed"), "deed".to_owned())));
    form.switch("--secret", offers.label("secret")).main()
}

fn standard_requests(offers: &Offers, escave: EscaveId) -> Vec<Form> {
    let (state, id, ask) = (offers.voice.state, offers.next_id(), ask(offers, escave));
    let home = state[escave].world;
    let vanger = offers
        .form_like("vanger", &ask(Requested::Vanger { class: Class::Raffa, name: SAMPLE_NAME.into() }))
        .words(format!("ask {}", offers.word(escave)))
        .select(offers.label("class"), offers.terms(CLASSES))
        .name(offers.label("name"));
    let unlinked = state.worlds.keys().copied().filter(|world| *world != home && !state.is_linked(home, *world));
    let broken = state[escave].objects.iter().copied().filter(|object| state[*object].broken);
    let dead = state.vangers.iter().rev().filter(|(_, it)| it.escave == Some(escave) && !it.is_alive());
    let forms = [
        Some(offers.button("landmark", &ask(Requested::Landmark))),
        offers.list("corridor", unlinked, |to| ask(Requested::Corridor { to, pay: None })),
        offers.list("repair", broken, |object| Move::Repair { id, object, when: None }),
        offers.list("resurrect", dead.map(|(vanger, _)| *vanger), |vanger| Move::Resurrect { id, vanger }),
        Some(offers.with_description(vanger)),
    ];
    forms.into_iter().flatten().collect()
}

fn road_tasks(offers: &Offers, vanger: VangerId) -> Vec<Option<Form>> {
    let (state, send) = (offers.voice.state, send(offers, vanger));
    let (it, worlds) = (&state[vanger], || state.worlds.keys().copied());
    let empty = worlds().filter(|world| state.escaves_in(*world).next().is_none() && !it.keys.contains(world));
    let unlinked = worlds().filter(|world| *world != it.world && !state.is_linked(it.world, *world));
    let portals = unlinked.filter(|_| it.class == Class::Raffa);
    vec![
        Some(offers.button("trade", &Move::Trade { vanger })),
        Some(offers.button("key", &send(Task::Key { world: None, pay: None }))),
        Some(offers.button("cirt", &send(Task::Cirt))),
        offers.list("transit", state.neighbours(it.world), |to| send(Task::Transit { to, pay: None })),
        offers.list("empty-key", empty, |world| send(Task::Key { world: Some(world), pay: None })),
        offers.list("portal", portals, |to| send(Task::Portal { to, pay: None })),
    ]
}

/// The tasks that the player makes up. They are ordered without a date, and the host gives them one.
fn own_tasks(offers: &Offers, vanger: VangerId) -> Vec<Option<Form>> {
    let (state, send, when) = (offers.voice.state, send(offers, vanger), When::X);
    let start = format!("send {}", offers.word(vanger));
    let titled = |word: &str, sample: Task| {
        let form = offers.form_like(word, &send(sample)).words(format!("{start} {word}"));
        let form = offers.with_description(form.name(offers.label("title")).words("x"));
        Some(form.switch("--secret", offers.label("secret")))
    };
    let search = titled("search", Task::Search { name: SAMPLE_NAME.into(), when });
    let other = titled("other", Task::Other { title: SAMPLE_NAME.into(), when });

    let recipe = state.worlds.keys().copied().filter(|world| *world != state[vanger].world).take(3).collect();
    let larva = offers.form_like("larva", &send(Task::Larva { recipe })).words(format!("{start} larva"));
    let worlds = offers.things(state.worlds.keys().copied());
    let from = |first: usize| worlds.iter().cycle().skip(first).take(worlds.len()).cloned();
    let larva = (1..=3).fold(larva, |form, place| form.select(offers.label("world"), from(place)));

    let lost = state.objects.iter().filter(|(_, it)| it.location == Location::Lost(state[vanger].world));
    let recover = offers.list("recover", lost.map(|(id, _)| *id), |object| send(Task::Recover { object, when }));
    vec![search, other, Some(larva), recover]
}

fn war_tasks(offers: &Offers, vanger: VangerId) -> Vec<Option<Form>> {
    let (state, send) = (offers.voice.state, send(offers, vanger));
    let it = &state[vanger];
    let is_foe = |other: &VangerId| state[*other].whereabouts() == Some(it.world) && state[*other].escave != it.escave;
    let foes = state.living.iter().copied().filter(is_foe);
    let targets = state.escaves_in(it.world).filter(|escave| Some(*escave) != it.escave);
    vec![
        Some(offers.button("ambush", &Move::Intercept { vanger, foe: None, luck: false })),
        offers.list("attack", foes, |foe| Move::Intercept { vanger, foe: Some(foe), luck: false }),
        offers.list("assault", targets, |target| send(Task::Assault { target, luck: false })),
        offers.list("demolish", state.neighbours(it.world), |to| send(Task::Demolish { to })),
    ]
}

fn upkeep(offers: &Offers, vanger: VangerId) -> Vec<Option<Form>> {
    let (state, id) = (offers.voice.state, offers.next_id());
    let it = &state[vanger];
    let classes = CLASSES.iter().map(|class| class.value).filter(|class| *class != it.class);
    let at_home = it.escave.into_iter().flat_map(|escave| state[escave].objects.iter().copied());
    let portable = at_home.filter(|object| state[*object].kind != Kind::Building);
    let aboard = it.cargo.iter().filter_map(|cargo| if let Cargo::Object(id) = cargo { Some(*id) } else { None });
    vec![
        (!it.armed).then(|| offers.button("arm", &Move::Arm { id, vanger })),
        (it.occupation().is_some() || it.stance.is_some()).then(|| offers.button("idle", &Move::Idle { vanger })),
        offers.list("refit", classes, |class| Move::Refit { id, vanger, class }),
        offers.list("load", portable, |object| Move::Load { vanger, object }),
        offers.list("unload", aboard, |object| Move::Unload { vanger, object, escave: None }),
    ]
}

fn changes(offers: &Offers, escave: EscaveId) -> Vec<Form> {
    let state = offers.voice.state;
    let live = || state[escave].running.iter().copied().chain(state.proposals_of(escave));
    let payable = offers.things(state.dated(escave).filter(|request| state[*request].goal.rate().is_some()));
    let pay = (!payable.is_empty() && state[escave].beebs > 0)
        .then(|| offers.form("pay").words("pay").select(offers.label("request"), payable).part(beebs(offers, escave)));
    let sealed = live().filter(|request| state.sealed.contains(request));
    let forms = [
        offers.list("cancel", live(), |request| Move::Cancel { request }),
        offers.list("reveal", sealed, |request| Move::Unseal { request }),
        pay,
    ];
    forms.into_iter().flatten().collect()
}

fn beebs(offers: &Offers, escave: EscaveId) -> Part {
    Part::Number { label: offers.label("beebs"), most: offers.voice.state[escave].beebs }
}

fn gifts_and_descriptions(offers: &Offers, escave: EscaveId) -> Vec<Form> {
    let (voice, it) = (offers.voice, &offers.voice.state[escave]);
    let others: Vec<EscaveId> = voice.state.living_escaves().filter(|other| *other != escave).collect();
    let gift = |to: &EscaveId| Move::Give { from: Some(escave), to: Some(*to), beebs: 1 };
    let give = others.first().map(|first| {
        let form = offers.form_like("give", &gift(first)).words(format!("give {}", offers.word(escave)));
        form.select(offers.label("to-whom"), offers.things(others.iter().copied())).part(beebs(offers, escave))
    });
    let objects = it.objects.iter().filter(|object| voice.state[**object].controller == Some(escave));
    let things = std::iter::once(Thing::from(escave))
        .chain(objects.map(|object| Thing::from(*object)))
        .chain(it.vangers.iter().map(|vanger| Thing::from(*vanger)))
        .chain(it.running.iter().map(|request| Thing::from(*request)));
    let options = things.map(|thing| (thing.text(voice), offers.word(thing)));
    let describe = offers.form("describe").words("describe").select(offers.label("what"), options);
    give.into_iter().chain([describe.prose(offers.label("description"))]).collect()
}
