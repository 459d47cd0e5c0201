//! Each event as a sentence to read aloud.

use super::fights::fought;
use super::told::*;
use super::*;
use crate::lang::is_for_page;
use crate::view::Weight;

/// A sentence that is about all the things in it, and belongs to the escave of the first that has one.
macro_rules! told {
    ($voice:expr, $weight:ident, $key:expr $(, $($fields:tt)*)?) => {
        $voice.told(Weight::$weight, $key, fields![$($($fields)*)?])
    };
}

/// A payment leaves out the balances, and on a page a proposal does not ask for the price that its row has a field for.
pub(crate) fn tell_among_others(voice: Voice, event: &Event) -> Option<Told> {
    let (state, told) = (voice.state, tell(voice, event)?);
    let text = match *event {
        Event::Proposed { filing: Filing { request, .. }, .. } if is_for_page() => {
            let start = voice.goal(request, ".filed");
            say!(voice, "escave-told-wanted", start, secret = knows_secret(voice, request))
        }
        Event::BeebsMoved { from, to, beebs, ref cause } if state.balance(from).is_some() => {
            say!(voice, "escave-told-beebs.moved", from, to, beebs, cause, is_spent = state.balance(to).is_none())
        }
        _ => told.text,
    };
    Some(Told { text, ..told })
}

pub(crate) fn tell(voice: Voice, event: &Event) -> Option<Told> {
    let state = voice.state;
    Some(match *event {
        // These need no sentence, because the one for the request's `Done` says what came of it.
        Event::ObjectMade { cause: Cause::Request { .. }, .. }
        | Event::ObjectMoved { cause: Cause::Request { .. }, .. }
        | Event::Repaired { cause: Cause::Request { .. }, .. }
        | Event::VangerMade { cause: Cause::Request { .. }, .. }
        | Event::Died { cause: Cause::Request { .. }, .. }
        | Event::Revived { cause: Cause::Request { .. }, .. }
        | Event::Arrived { cause: Cause::Request { .. }, .. }
        | Event::CirtTaken { cause: Cause::Request { .. }, .. }
        | Event::CorridorOpened { cause: Cause::Request { .. }, .. }
        | Event::CorridorClosed { cause: Cause::Request { .. }, .. }
        | Event::Armed { .. }
        | Event::Refitted { .. }
        | Event::Settled(_) => return None,
        Event::SecretSeen { .. } => return None,
        _ if event.changes_nothing() => told!(voice, Aside, "escave-told-unchanged"),
        Event::Respelled { thing, .. } => told!(voice, Aside, "escave-told-respelled", thing),
        Event::Seated { ref players } => told!(
            voice,
            Aside,
            "escave-told-seated",
            players = players.iter().map(|it| it.text(voice)).collect::<Vec<_>>().join(", ")
        ),
        Event::DebtChanged { debtor, creditor, to: beebs, due, ref cause, .. } => {
            let key = match (*cause == Cause::Gift, beebs) {
                (true, 0) => ".repaid",
                (true, _) => ".left",
                (false, 0) => ".forgiven",
                (false, _) => "",
            };
            voice
                .told(
                    Weight::Minor,
                    &format!("escave-told-debt{key}"),
                    fields![debtor, creditor, beebs, cycle = due.unwrap_or(0)],
                )
                .topic(BEEBS)
        }
        Event::HandedOver { thing, from, to } => {
            told!(voice, Major, "escave-told-handed", from, to, thing, sort = thing.key().0).topic(CARGO)
        }
        Event::Shared { object, copy, from, to, .. } => {
            told!(voice, Major, "escave-told-handed.shared", from, to, object).about([copy.into()]).topic(CARGO)
        }
        Event::Placed { object, kind, world, points, .. } => told!(
            voice,
            Major,
            "escave-told-placed",
            object,
            kind,
            world,
            fights = points.is_some(),
            points = points.unwrap_or(0)
        ),

        Event::TakenOver { cycle } => told!(voice, Minor, "escave-told-taken-over", cycle),
        Event::WorldInvented { world, .. } => told!(voice, Major, "escave-told-world", world),
        Event::Founded(NewEscave { id: escave, world, frame, .. }) => {
            told!(voice, Major, "escave-told-founded", escave, world, frame)
        }
        Event::Joined { player, escave, .. } => {
            told!(voice, Major, "escave-told-joined", escave, player, world = state[escave].world.text(voice))
        }
        Event::Left { player, escave } => told!(voice, Major, "escave-told-left", escave, player),
        Event::PatronFound { escave, card, .. } => told!(voice, Major, "escave-told-patron", escave, card),
        Event::CardAdded(OwnCard { id: card, .. }) => told!(voice, Major, "escave-told-card", card),
        Event::RuleSet { from, to } => {
            let [meaning, value] = rule_in_words(voice, to);
            let ([rule, from], [_, to]) = (rule_words(from, voice.lang), rule_words(to, voice.lang));
            told!(voice, Minor, "escave-told-rule", rule, from, to, meaning, value)
        }
        Event::PriceSet { ref item, to: cycles, .. } => match item {
            Priced::Standard(item) => told!(voice, Minor, "escave-told-price", item, cycles),
            Priced::Title(item) => told!(voice, Minor, "escave-told-price", item, cycles),
        },

        Event::Reshuffled => told!(voice, Aside, "escave-told-reshuffled"),
        Event::CycleOpened { cycle, card } => match voice.keywords(card) {
            _ if state[card].dead => told!(voice, Opening, "escave-told-cycle.dead", cycle, card),
            Some(keywords) => told!(voice, Opening, "escave-told-cycle", cycle, card, keywords),
            None => told!(voice, Opening, "escave-told-cycle.bare", cycle, card),
        },
        Event::CycleEnded { cycle } => told!(voice, Aside, "escave-told-cycle-ended", cycle),
        Event::Opened(decision) => return opened(voice, decision),
        Event::Passed(Decision::Ransom { attacker, defender, .. }) => {
            told!(voice, Minor, "escave-told-demand.dropped", attacker, defender).topic(FIGHTS)
        }
        Event::Passed(decision) => told!(voice, Aside, "escave-told-passed", decision),
        Event::Lapsed(decision) => told!(voice, Aside, "escave-told-lapsed", decision),
        Event::Narrated { decision, ref text } => voice.about(Weight::Tale, text.clone(), fields![decision]),

        Event::Proposed { ref filing, .. } => {
            let (request, id) = (filing.request, id_of(voice, filing.request));
            let key =
                if state.is_concealed(request) { "escave-told-proposed-concealed" } else { "escave-told-proposed" };
            let start = voice.goal(request, ".filed");
            let secret = knows_secret(voice, request);
            told!(voice, Minor, key, request, start, id, escave = filing.escave, secret).topic(DATE)
        }
        Event::Filed { filing: Filing { request, .. }, due } | Event::Approved { request, due } => {
            filed(voice, request, due)
        }
        Event::Redated { request, from, to, ref cause } => {
            let key = if from == to { "escave-told-redated.same" } else { "escave-told-redated" };
            // Russian spells the word "cycle" out, for its readers have no use for a Latin c.
            let [old, new] = [from, to].map(|due| due.cycle().map_or("X".to_owned(), |cycle| cycle.to_string()));
            voice.dated(told!(voice, Minor, key, request, from, to, old, new, cause), request)
        }
        Event::Drawn { request, card } => told!(voice, Minor, "escave-told-drawn", request, card).topic(DATE),
        Event::LuckGiven { request } => told!(voice, Minor, "escave-told-luck", request).topic(FIGHTS),
        Event::Done { request } => return done(voice, request),
        Event::Dropped { request, ending, ref cause } => {
            let weight = if ending == Ending::Failed { Weight::Major } else { Weight::Minor };
            let told = voice.told(weight, &format!("escave-told-dropped.{}", ending.id()), fields![request, cause]);
            voice.dated(told, request)
        }

        Event::Reopened { request, due, .. } => {
            let key = match due {
                Some(Due::Cycle(_)) => "escave-told-reopened",
                Some(_) => "escave-told-reopened.undated",
                None => "escave-told-reopened.proposed",
            };
            let date = due.and_then(Due::cycle);
            let told = told!(voice, Minor, key, request, cycle = date.unwrap_or_default());
            if due.is_some() { voice.dated(told, request) } else { told.topic(DATE) }
        }
        Event::Unsealed { request, ref goal, .. } => unsealed(voice, request, goal),

        Event::ObjectMade {
            object,
            kind,
            controller: escave,
            cause: ref cause @ (Cause::Boon { .. } | Cause::Setback { .. }),
            ..
        } => {
            told!(voice, Major, "escave-told-gained", escave, object, kind, cause)
        }
        Event::ObjectMade { object, kind, location, cause: Cause::Secret { by }, .. } => {
            told!(voice, Major, "escave-told-secret-object", escave = location.escave(), object, kind, by)
                .topic(SECRETS)
        }
        Event::ObjectMade { object, kind, controller: escave, .. } => {
            told!(voice, Major, "escave-told-object", escave, object, kind)
        }
        Event::ObjectMoved { object, from, to, ref cause, .. } => object_moved(voice, object, from, to, cause),
        Event::Broken { object, ref cause } => told!(voice, Major, "escave-told-broken", object, cause),
        Event::Repaired { object, ref cause } => told!(voice, Minor, "escave-told-repaired", object, cause),
        Event::EffectWorded { object, ref text } => told!(voice, Tale, "escave-told-effect", object, text),

        Event::VangerMade { vanger, class, world, cause: Cause::Secret { by }, .. } => {
            told!(voice, Major, "escave-told-secret-vanger", vanger, class, world, by).topic(SECRETS)
        }
        Event::VangerMade {
            vanger,
            escave,
            class,
            cause: ref cause @ (Cause::Boon { .. } | Cause::Setback { .. }),
            ..
        } => {
            told!(voice, Major, "escave-told-gained.vanger", escave, vanger, class, cause)
        }
        Event::VangerMade { vanger, escave, class, armed, world, .. } => {
            let key = if escave.is_some() { "escave-told-vanger" } else { "escave-told-vanger.stray" };
            told!(voice, Major, key, vanger, escave, class, armed, world)
        }
        Event::Died { vanger, ref cause } => told!(voice, Major, "escave-told-died", vanger, cause).topic(FIGHTS),
        Event::Revived { vanger, world, ref cause, .. } => {
            told!(voice, Major, "escave-told-revived", vanger, world, cause).topic(FIGHTS)
        }
        Event::Disarmed { vanger, card } => told!(voice, Major, "escave-told-disarmed", vanger, card).topic(FIGHTS),
        Event::KeyGained { vanger, world, cause: Cause::Request { request } } => {
            let told = told!(voice, Major, "escave-told-key", vanger, world, request);
            voice.dated(told, request).topic(KEYS)
        }
        Event::KeyGained { vanger, world, .. } => {
            told!(voice, Minor, "escave-told-key.given", vanger, world).topic(KEYS)
        }
        Event::Departed { vanger, request } => {
            told!(voice, Minor, "escave-told-departed", vanger, request).topic(TRAVEL)
        }
        Event::Arrived { vanger, to: world, ref cause, .. } => {
            told!(voice, Minor, "escave-told-arrived", vanger, world, cause).topic(TRAVEL)
        }
        Event::StanceChanged { vanger, from, to } => {
            let key = format!("escave-told-{}.{}", if to.is_some() { "starts" } else { "stops" }, to.or(from)?.id());
            let told = told!(voice, Minor, &key, vanger, world = state[vanger].world);
            told.topic(if to.or(from) == Some(Stance::Trade) { BEEBS } else { FIGHTS })
        }
        Event::Shaken { vanger } => told!(voice, Minor, "escave-told-shaken", vanger).topic(FIGHTS),
        Event::CirtTaken { vanger, ref cause } => told!(voice, Minor, "escave-told-cirt", vanger, cause).topic(CARGO),
        Event::CirtSpent { vanger, on: Some(request) } => {
            told!(voice, Major, "escave-told-cirt.spent", vanger, request).topic(CARGO)
        }
        Event::CirtSpent { vanger, on: None } => told!(voice, Minor, "escave-told-cirt.wasted", vanger).topic(CARGO),

        Event::Fought(ref bout) => fought(voice, bout),
        Event::Ransomed { payer, payee } => told!(voice, Major, "escave-told-ransom", payer, payee).topic(FIGHTS),
        Event::Alerted { ref watchers, foe } => {
            let strike = Move::Intercept { vanger: *watchers.first()?, foe: Some(foe), luck: false };
            let command = command(voice, &strike);
            told!(voice, Aside, "escave-told-alerted", watchers, foe, command).topic(FIGHTS)
        }

        Event::BeebsMoved { from, to, beebs, ref cause } => {
            let (left, has) = (state.balance(from), state.balance(to));
            let key = match (left, has) {
                (None, _) => "escave-told-beebs.gained",
                (_, None) if matches!(cause, Cause::Death { .. }) => "escave-told-beebs.lost",
                (_, None) => "escave-told-beebs.spent",
                _ => "escave-told-beebs",
            };
            let (left, has) = (left.unwrap_or_default(), has.unwrap_or_default());
            told!(voice, Minor, key, from, to, beebs, cause, left, has).topic(BEEBS)
        }
        Event::SecretsChanged { escave, from, to, ref cause } => match cause {
            Cause::Secret { .. } if to <= from => told!(voice, Minor, "escave-told-secrets.revealed", escave, to),
            _ if to > from => told!(voice, Major, "escave-told-secrets.hidden", escave, count = to - from, to, cause),
            _ => told!(voice, Minor, "escave-told-secrets", escave, from, to, cause),
        }
        .topic(SECRETS),
        Event::CorridorOpened { from, to, ref cause } => {
            told!(voice, Major, "escave-told-corridor", from, to, cause).topic(TRAVEL)
        }
        Event::CorridorClosed { from, to, ref cause } => {
            told!(voice, Major, "escave-told-corridor.closed", from, to, cause).topic(TRAVEL)
        }
        Event::ScourgeChanged { world, from, to, ref cause } => {
            told!(voice, Minor, "escave-told-scourge", world, from, to, cause)
        }

        Event::RecipeFollowed { vanger, world } => {
            let left: Vec<String> = state[vanger].recipe().iter().map(|world| world.text(voice)).collect();
            let told = told!(voice, Minor, "escave-told-recipe", vanger, world, last = left.is_empty(), left);
            with_search(voice, told, vanger).topic(TRAVEL)
        }
        Event::LarvaSensed { vanger, home: cycle, ref cause } => {
            with_search(voice, told!(voice, Major, "escave-told-sensed", vanger, cycle, cause), vanger).topic(DATE)
        }
        Event::LarvaMoved { card, from, to, ref cause } => larva_moved(voice, card, from, to, cause).topic(CARGO),
        Event::CardDied { card, ref cause } => told!(voice, Major, "escave-told-card-died", card, cause),
        Event::Burdened { escave, race: Some(race) } => told!(voice, Major, "escave-told-burden", escave, race),
        Event::Burdened { escave, race: None } => told!(voice, Major, "escave-told-burden.lifted", escave),
        Event::DiedOut { escave, ref cause } => told!(voice, Major, "escave-told-died-out", escave, cause),

        Event::Described { thing, ref text } => told!(voice, Tale, "escave-told-described", thing, text),
        Event::TurnTaken { ref players } => {
            let waiting: Vec<String> = state.waiting().iter().map(|player| player.text(voice)).collect();
            told!(voice, Aside, "escave-told-turn-taken", players, all = waiting.is_empty(), waiting)
        }
        Event::Renamed { thing, ref from, .. } => {
            let listed = thing.listing().map(|it| voice.lang.choose(it.en, it.ru));
            let from = from.as_deref().or(listed).unwrap_or_default();
            let is_landmark = matches!(thing, Thing::Object(id) if state[id].landmark.is_some());
            let from = if is_landmark { voice.landmark(from) } else { from.to_owned() };
            match thing {
                Thing::Object(id) if state[id].location == Location::Destroyed => {
                    told!(voice, Minor, "escave-told-renamed.ruins", thing, from)
                }
                _ => told!(voice, Major, "escave-told-renamed", thing, from),
            }
        }
        Event::Adjusted { thing, ref from, ref to } => {
            // A listed escave has its listed counselor until it is given another.
            let listed = Field::Counselor(voice.listed_counselor(thing));
            let from = if *from == Field::Counselor(None) { &listed } else { from };
            let words = |field: &Field| match (field, field_words(voice, field)) {
                (&Field::Due(When::Cycle(cycle)), (name, _)) => (name, vec![Due::Cycle(cycle).text(voice)]),
                (_, words) => words,
            };
            let ((field, old), (_, new)) = (words(from), words(to));
            let told =
                told!(voice, Minor, "escave-told-adjusted", thing, field, from = old.join(", "), to = new.join(", "));
            Told { topic: matches!(to, Field::Keys(_)).then_some(KEYS), ..told }
        }
    })
}

/// The open decisions are listed after every answer, so only what led to one is told.
fn opened(voice: Voice, decision: Decision) -> Option<Told> {
    match decision {
        Decision::Secret { escave } => {
            Some(told!(voice, Minor, "escave-told-patron.drawn", escave, card = voice.state.card?))
        }
        Decision::Ransom { attacker, defender, beebs, .. } => Some(
            told!(voice, Major, "escave-told-demand", attacker, defender, beebs)
                .about(voice.state[defender].escave.map(Thing::from))
                .topic(FIGHTS),
        ),
        Decision::Finish { request } => Some(told!(voice, Aside, "escave-told-awaits", request).topic(DATE)),
        _ => None,
    }
}

/// "r4", or "r4, in secret" for those who see what the secret is, so that they do not read it aloud.
fn id_of(voice: Voice, request: RequestId) -> String {
    let id = request.to_string();
    if knows_secret(voice, request) { say!(voice, "escave-secret-id", id) } else { id }
}

fn knows_secret(voice: Voice, request: RequestId) -> bool {
    voice.state.sealed.contains(&request) && !voice.state.is_concealed(request)
}

fn unsealed(voice: Voice, request: RequestId, goal: &Goal) -> Told {
    let (id, Request { escave, vanger, .. }) = (request.to_string(), &voice.state[request]);
    match goal {
        Goal::Object { kind } => told!(voice, Major, "escave-told-unsealed", request, escave, id, kind),
        Goal::Search { .. } => told!(voice, Major, "escave-told-unsealed.search", request, vanger, id),
        Goal::Errand => told!(voice, Major, "escave-told-unsealed.errand", request, vanger, id),
        _ => told!(voice, Major, "escave-told-unsealed.deed", request, escave, id),
    }
}

fn filed(voice: Voice, request: RequestId, due: Due) -> Told {
    let (start, id) = (voice.goal(request, ".filed"), id_of(voice, request));
    let secret = knows_secret(voice, request);
    let told = match due {
        Due::Cycle(cycle) => told!(voice, Minor, "escave-told-filed", request, start, id, secret, cycle),
        Due::X => told!(voice, Minor, "escave-told-filed.undated", request, start, id, secret),
        Due::Never => told!(voice, Major, "escave-told-filed.endless", request, start, id, secret),
    };
    voice.dated(told, request)
}

fn done(voice: Voice, request: RequestId) -> Option<Told> {
    let (weight, topic) = match voice.state[request].goal {
        // The sentence for `KeyGained` says it.
        Goal::Key | Goal::EmptyKey { .. } => return None,
        Goal::Arm | Goal::Refit { .. } | Goal::Repair { .. } => (Weight::Minor, DATE),
        Goal::Transit { .. } | Goal::Corridor { .. } | Goal::Demolish { .. } => (Weight::Major, TRAVEL),
        Goal::Search { .. } | Goal::Recover { .. } | Goal::Cirt { .. } | Goal::Scourge { .. } => (Weight::Major, CARGO),
        Goal::Assault { .. } | Goal::Resurrect { .. } | Goal::Portal { .. } => (Weight::Major, FIGHTS),
        _ => (Weight::Major, DATE),
    };
    let told = voice.about(weight, voice.goal(request, ".done"), fields![request]);
    Some(voice.dated(told, request).topic(topic))
}

fn with_search(voice: Voice, told: Told, vanger: VangerId) -> Told {
    told.about(voice.state[vanger].quest.as_ref().map(|quest| quest.request.into()))
}

fn object_moved(voice: Voice, object: ObjectId, from: Location, to: Location, cause: &Cause) -> Told {
    let told = match (from, to) {
        (Location::Aboard(vanger), Location::In(escave)) if *cause == Cause::Player => {
            told!(voice, Minor, "escave-told-moved.unloaded", vanger, object, escave)
        }
        (_, Location::In(escave)) => told!(voice, Minor, "escave-told-moved", object, escave, cause),
        (_, Location::Aboard(vanger)) => told!(voice, Minor, "escave-told-moved.loaded", vanger, object),
        (_, Location::World(world)) => told!(voice, Minor, "escave-told-moved.world", object, world, cause),
        (_, Location::Lost(world)) => told!(voice, Major, "escave-told-moved.lost", object, world, cause),
        (Location::World(_), Location::Destroyed) if voice.state[object].kind == Kind::Creature => {
            told!(voice, Major, "escave-told-moved.killed", object, cause)
        }
        (_, Location::Destroyed) => told!(voice, Major, "escave-told-moved.destroyed", object, cause),
    };
    told.about(from.escave().map(Thing::from)).about(from.carrier().map(Thing::from)).topic(CARGO)
}

fn larva_moved(voice: Voice, card: CardId, from: Larva, to: Larva, cause: &Cause) -> Told {
    let holder: Option<Thing> = match from {
        Larva::Carried(vanger) => Some(vanger.into()),
        Larva::Held(escave) => Some(escave.into()),
        Larva::Roaming | Larva::Delivered => None,
    };
    let owner = holder.and_then(|holder| voice.state.owner(holder)).map(Thing::from);
    match to {
        Larva::Carried(vanger) => {
            let captured = voice.state.captor(card).is_some();
            with_search(voice, told!(voice, Major, "escave-told-larva", vanger, card, captured), vanger)
        }
        Larva::Held(escave) => told!(voice, Major, "escave-told-larva.held", escave, card),
        Larva::Delivered => told!(voice, Major, "escave-told-larva.delivered", card).about(owner).owner(owner),
        Larva::Roaming => told!(voice, Major, "escave-told-larva.roams", card, cause).about(owner).owner(owner),
    }
    .about(holder)
}
