//! Each escave as a card of the board.

use super::board::short;
use super::*;
use crate::view::{BoardItem, Holding, ItemList};

/// How many of an escave's objects and vangers its card names. Its sheet has them all.
const MOST_ITEMS: usize = 12;
const MOST_DEAD: usize = 4;

pub(super) fn holding(voice: Voice, escave: EscaveId) -> Holding {
    let (state, it) = (voice.state, &voice.state[escave]);
    let patrons = state.patrons(escave).map(|card| named(card, say!(voice, "escave-card.patron", card)));
    let figures = [
        (it.player.is_some() || it.beebs > 0).then(|| say!(voice, "escave-card.beebs", beebs = it.beebs, cap = it.cap)),
        (it.secrets > 0).then(|| say!(voice, "escave-board.secrets", secrets = it.secrets)),
        it.burden.map(|_| say!(voice, "escave-board.burden")),
        it.extinct.then(|| label(voice, "extinct")),
    ];
    let vangers = it.vangers.iter().map(|id| vanger(voice, *id));
    let dead = it.dead.iter().rev().take(MOST_DEAD).map(|id| BoardItem::from(named(*id, id.text(voice))));
    let dead = ItemList { is_brief: true, ..list(say!(voice, "escave-card.dead"), dead) };
    let lists =
        [requests(voice, escave), list(say!(voice, "escave-sheet.vangers"), vangers), objects(voice, escave), dead];
    let mut correction = shortcut(voice.lang, "correct", &verbs::ADJUST, None, Some(("thing", escave.into())));
    correction.filling.values.push(("field".to_owned(), "beebs".to_owned()));
    Holding {
        name: owned(voice, escave, Some(escave)),
        player: it.player.map(|player| named(player, player.text(voice))),
        place: named(it.world, it.world.text(voice)),
        facts: it
            .people
            .iter()
            .map(|people| people.text(voice).into())
            .chain(patrons)
            .chain(debts(voice, escave).into_iter().map(Named::from))
            .collect(),
        figures: figures.into_iter().flatten().collect(),
        correction,
        lists: if it.extinct { Vec::new() } else { lists.into() },
    }
}

pub(super) fn strays(voice: Voice) -> ItemList {
    let strays = voice.state.living.iter().filter(|id| voice.state[**id].escave.is_none());
    ItemList {
        add: Some(shortcut(voice.lang, "stray", &verbs::GRANT, Some("stray"), None)),
        ..list(say!(voice, "escave-board.strays"), strays.map(|id| vanger(voice, *id)))
    }
}

pub(super) fn things_of_worlds(voice: Voice) -> ItemList {
    let item = |(id, world): (ObjectId, WorldId)| BoardItem {
        details: vec![named(world, world.text(voice))],
        ..named(id, with_points(voice, id)).into()
    };
    let add = shortcut(voice.lang, "wild", &verbs::GRANT, Some("wild"), None);
    ItemList { add: Some(add), ..list(say!(voice, "escave-board.wild"), voice.state.things_of_worlds().map(item)) }
}

fn list(title: String, mut items: impl Iterator<Item = BoardItem>) -> ItemList {
    let shown = items.by_ref().take(MOST_ITEMS).collect();
    ItemList { title, items: shown, more: items.count(), ..ItemList::default() }
}

fn requests(voice: Voice, escave: EscaveId) -> ItemList {
    let (state, it) = (voice.state, &voice.state[escave]);
    let running = by_date(state, escave).into_iter().filter(|id| !state[*id].is_task());
    let item = |id: RequestId| {
        let kind = match state[id].goal {
            Goal::Object { kind } if kind != Kind::Building => Some(kind.text(voice)),
            Goal::Vanger { class } => Some(class.text(voice)),
            _ => None,
        };
        let is_proposed = state[id].stage == Stage::Proposed;
        BoardItem {
            name: named(id, crate::lang::capitalized(&after_id(voice, id))),
            details: kind.map(Named::from).into_iter().collect(),
            state: is_proposed.then(|| say!(voice, "escave-stage.proposed").into()),
            due: expected(state, id).map(|due| due.text(voice)),
            needs_attention: is_proposed || is_near(state, id),
        }
    };
    let title = say!(voice, "escave-card.requests", used = it.slots_used, most = state.house.max_requests());
    let add = shortcut(voice.lang, "request", &verbs::ASK, Some("custom"), Some(("escave", escave.into())));
    ItemList { add: it.player.map(|_| add), ..list(title, running.chain(state.proposals_of(escave)).map(item)) }
}

fn is_near(state: &State, id: RequestId) -> bool {
    expected(state, id).is_some_and(|due| due <= Due::Cycle(state.today().saturating_add(1)))
}

fn vanger(voice: Voice, id: VangerId) -> BoardItem {
    let (state, it) = (voice.state, &voice.state[id]);
    let [cargo, hold, hindrance] = burdens(voice, id);
    let details = [
        Some(mechos(voice, id).into()),
        it.whereabouts().map(|world| named(world, world.text(voice))),
        (!it.keys.is_empty()).then(|| say!(voice, "escave-sheet.keys", keys = commas(voice, &it.keys)).into()),
        cargo.map(Named::from),
        hold.map(Named::from),
        hindrance.map(Named::from),
    ];
    let doing = it.occupation().map(|task| named(task, short(voice, task)));
    let is_wasted = rules::trades_in_vain(state, id);
    let doing = doing
        .or(is_wasted.then(|| say!(voice, "escave-card.wasted").into()))
        .or(it.stance.map(|stance| stance.text(voice).into()));
    BoardItem {
        name: named(id, id.text(voice)),
        details: details.into_iter().flatten().collect(),
        needs_attention: it.occupation().map_or(doing.is_none() || is_wasted, |task| is_near(state, task)),
        state: doing.or_else(|| Some(say!(voice, "escave-sheet.idle").into())),
        due: it.occupation().and_then(|task| expected(state, task)).map(|due| due.text(voice)),
    }
}

/// What is aboard a vanger stands with that vanger.
fn objects(voice: Voice, escave: EscaveId) -> ItemList {
    let state = voice.state;
    let is_away = |id: &ObjectId| {
        state[*id].controller == Some(escave) && state[*id].location.escave().is_some_and(|it| it != escave)
    };
    let away: Vec<ObjectId> = state.stray.iter().copied().filter(is_away).collect();
    let item = |id: ObjectId| {
        let it = &state[id];
        let elsewhere = it.location.escave().filter(|other| *other != escave);
        let details = [
            elsewhere.map(|other| say!(voice, "escave-sheet.in", escave = other)),
            (it.controller != Some(escave)).then(|| say!(voice, "escave-sheet.controller", escave = it.controller)),
        ];
        BoardItem {
            name: named(id, id.text(voice)),
            details: details.into_iter().flatten().map(Named::from).collect(),
            state: it.broken.then(|| Condition::Broken.text(voice).into()),
            due: None,
            needs_attention: it.broken,
        }
    };
    let larva = |card: CardId| BoardItem::from(named(card, say!(voice, "escave-larva", card)));
    let latest = away.iter().chain(state[escave].objects.iter().rev()).take(MOST_ITEMS);
    ItemList {
        title: say!(voice, "escave-sheet.things"),
        is_brief: true,
        items: state.larvae_kept_in(escave).map(larva).chain(latest.map(|id| item(*id))).collect(),
        more: (away.len() + state[escave].objects.len()).saturating_sub(MOST_ITEMS),
        add: None,
    }
}
