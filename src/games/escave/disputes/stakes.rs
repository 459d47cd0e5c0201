//! What a difference between two states means to the players.

use std::collections::BTreeSet;

use super::*;
use crate::engine::StakeKind;
use crate::games::escave::views::mechos;

pub(super) fn stakes(sides: &Sides<'_, EscaveGame>, lang: Lang) -> Vec<Stake> {
    let [from, to] = [sides.from, sides.to].map(|state| state.map(|state| Voice { state, lang }));
    let mut stakes = Stakes { sides, list: Vec::new() };
    match (sides.thing, from, to) {
        (Thing::Request(id), ..) => stakes.request(id, from, to),
        (Thing::Escave(id), Some(from), Some(to)) => stakes.escave(id, from, to),
        (Thing::Vanger(id), Some(from), Some(to)) if is_same_holder(id.into(), from, to) => stakes.vanger(id, from, to),
        (Thing::Vanger(vanger), Some(from), Some(to))
            if !from.state[vanger].is_alive() && to.state[vanger].is_alive() =>
        {
            stakes.add(to, to.state[vanger].escave, StakeKind::Change, say!(to, "escave-stake.survives", vanger));
            stakes.outfit(vanger, from, to);
        }
        (thing @ Thing::Object(_), Some(from), Some(to)) if is_same_holder(thing, from, to) => stakes.fields(to, &[]),
        (thing @ (Thing::Object(_) | Thing::Vanger(_)), ..) => {
            for (kind, voice) in [(StakeKind::Loss, from), (StakeKind::Gain, to)] {
                if let Some((voice, escave)) = voice.and_then(|voice| Some((voice, holder(voice.state, thing)?))) {
                    stakes.add(voice, escave, kind, possession(voice, thing));
                }
            }
        }
        (Thing::World(id), Some(from), Some(to)) => stakes.world(id, from, to),
        (Thing::Player(_), Some(_), Some(to)) => stakes.fields(to, &["ready"]),
        (_, Some(_), Some(to)) => stakes.fields(to, &[]),
        (thing, from, to) => {
            for voice in from.into_iter().chain(to) {
                stakes.add(
                    voice,
                    None,
                    StakeKind::Change,
                    say!(voice, "escave-stake.exists", thing, exists = to.is_some()),
                );
            }
        }
    }
    if let Thing::Object(id) = sides.thing {
        stakes.foreign_object(id, from, to);
    }
    stakes.list
}

/// The escave that has the vanger or the object, where `Some(None)` is the host. Nobody has what is dead or lost.
fn holder(state: &State, thing: Thing) -> Option<Option<EscaveId>> {
    match thing {
        Thing::Vanger(id) => state[id].is_alive().then_some(state[id].escave),
        Thing::Object(id) => {
            matches!(state[id].condition(), Condition::Whole | Condition::Broken).then_some(state[id].controller)
        }
        _ => None,
    }
}

fn is_same_holder(thing: Thing, from: Voice, to: Voice) -> bool {
    holder(from.state, thing).is_some_and(|old| holder(to.state, thing) == Some(old))
}

pub(super) fn possession(voice: Voice, thing: Thing) -> String {
    let sort = if let Thing::Object(id) = thing { voice.state[id].kind.id() } else { "vanger" };
    say!(voice, "escave-stake.possession", sort, thing)
}

struct Stakes<'a> {
    sides: &'a Sides<'a, EscaveGame>,
    list: Vec<Stake>,
}

impl Stakes<'_> {
    fn add(&mut self, voice: Voice, escave: Option<EscaveId>, kind: StakeKind, text: String) {
        let player = escave.and_then(|escave| voice.state[escave].player);
        self.list.push(match (player, kind) {
            // What is no player's stands in a list of its own, where it must say whose it is.
            (None, StakeKind::Gain | StakeKind::Loss) => {
                let text = say!(voice, "escave-stake.unplayed", escave, gains = kind == StakeKind::Gain, text);
                Stake { player, kind: StakeKind::Change, text }
            }
            _ => Stake { player, kind, text },
        });
    }

    /// The changed fields of the thing's sheet, but for those that have been said in other words.
    fn fields(&mut self, voice: Voice, said: &[&str]) {
        let thing = self.sides.thing;
        if let Some(text) = self.sides.other_fields(&voice.name(thing), said) {
            self.add(voice, voice.state.owner(thing), StakeKind::Change, text);
        }
    }

    fn count(&mut self, voice: Voice, escave: Option<EscaveId>, (old, new): (u32, u32), text: impl Fn(u32) -> String) {
        if old != new {
            self.add(voice, escave, if new > old { StakeKind::Gain } else { StakeKind::Loss }, text(new.abs_diff(old)));
        }
    }

    fn escave(&mut self, id: EscaveId, from: Voice, to: Voice) {
        let beebs = (from.state[id].beebs, to.state[id].beebs);
        self.count(to, Some(id), beebs, |count| say!(to, "escave-stake.beebs", count));
        self.debts(id, from, to);
        // The cap is the number of buildings, which are listed themselves.
        self.fields(to, &["beebs", "cap", "debts"]);
    }

    /// What stands in one escave and answers to another is at stake for the first too.
    fn foreign_object(&mut self, id: ObjectId, from: Option<Voice>, to: Option<Voice>) {
        let place = |voice: Option<Voice>| {
            let state = voice?.state;
            state[id].location.escave().filter(|place| holder(state, id.into()).is_some_and(|it| it != Some(*place)))
        };
        for (voice, is_there) in [(from, false), (to, true)].into_iter().filter(|_| place(from) != place(to)) {
            let Some((voice, escave)) = voice.zip(place(voice)) else { continue };
            let text = say!(voice, "escave-stake.foreign", escave, object = id, is_there);
            self.add(voice, Some(escave), StakeKind::Change, text);
        }
    }

    /// A debt is on its debtor's sheet, and is at stake for its creditor too.
    fn debts(&mut self, debtor: EscaveId, from: Voice, to: Voice) {
        let creditors: BTreeSet<_> =
            [from, to].iter().flat_map(|it| it.state.debts_of(debtor)).map(|it| it.creditor).collect();
        for creditor in creditors {
            let (old, new) = (from.state.debt(debtor, creditor), to.state.debt(debtor, creditor));
            if old == new {
                continue;
            }
            let (voice, beebs, cycle) = new.map_or((from, 0, 0), |it| (to, it.beebs, it.due.unwrap_or(0)));
            let text = say!(voice, "escave-stake.debt", debtor, creditor, beebs, cycle);
            let has_player = |id: &EscaveId| voice.state[*id].player.is_some();
            for escave in [debtor].into_iter().chain(creditor.filter(has_player)) {
                self.add(voice, Some(escave), StakeKind::Change, text.clone());
            }
        }
    }

    /// A corridor is on the sheets of both its worlds, and is said for the first of them.
    fn world(&mut self, id: WorldId, from: Voice, to: Voice) {
        for (open, has, lacks) in [(true, to, from), (false, from, to)] {
            for other in has.state.neighbours(id).filter(|other| id < *other && !lacks.state.is_linked(id, *other)) {
                self.add(has, None, StakeKind::Change, say!(has, "escave-stake.corridor", from = id, to = other, open));
            }
        }
        self.fields(to, &["corridors"]);
    }

    /// What a vanger that would have died has got since.
    fn outfit(&mut self, vanger: VangerId, from: Voice, to: Voice) {
        let (old, new) = (&from.state[vanger], &to.state[vanger]);
        if (old.class, old.armed) != (new.class, new.armed) {
            let text = format!("{}: {}", to.name(vanger.into()), mechos(to, vanger));
            self.add(to, new.escave, StakeKind::Change, text);
        }
        self.hold_and_keys(vanger, from, to);
    }

    fn hold_and_keys(&mut self, vanger: VangerId, from: Voice, to: Voice) {
        let (old, new) = (&from.state[vanger], &to.state[vanger]);
        self.count(to, new.escave, (old.hold, new.hold), |count| say!(to, "escave-stake.hold", count, vanger));
        for (kind, voice, has, lacks) in [(StakeKind::Loss, from, old, new), (StakeKind::Gain, to, new, old)] {
            for &world in has.keys.iter().filter(|world| !lacks.keys.contains(world)) {
                self.add(voice, new.escave, kind, say!(voice, "escave-stake.key", world, vanger));
            }
        }
    }

    fn vanger(&mut self, vanger: VangerId, from: Voice, to: Voice) {
        let (old, new) = (&from.state[vanger], &to.state[vanger]);
        self.hold_and_keys(vanger, from, to);
        let mut said = vec!["hold", "keys"];
        let (was, is) = (old.whereabouts(), new.whereabouts());
        if let Some((old_world, world)) = was.zip(is).filter(|(was, is)| was != is) {
            self.add(to, new.escave, StakeKind::Change, say!(to, "escave-stake.where", vanger, world, old_world));
            said.push("where");
        }
        let trades = new.stance == Some(Stance::Trade);
        if old.stance != new.stance && [old.stance, new.stance].iter().all(|it| *it != Some(Stance::Ambush)) {
            self.add(to, new.escave, StakeKind::Change, say!(to, "escave-stake.trades", vanger, trades));
            said.push("stance");
        }
        // An object says for itself who carries it, and a hindrance that comes of the cargo goes with that.
        let other_cargo =
            |it: &Vanger| it.cargo.iter().copied().filter(|it| !matches!(it, Cargo::Object(_))).collect::<Vec<_>>();
        said.extend((other_cargo(old) == other_cargo(new)).then_some("cargo"));
        said.extend((old.cargo != new.cargo).then_some("hindrance"));
        self.fields(to, &said);
    }

    /// A request that has ended on both sides is not at stake itself. What it made is.
    fn request(&mut self, id: RequestId, from: Option<Voice>, to: Option<Voice>) {
        let is_done = |voice: Voice| voice.state[id].stage == Stage::Ended(Ending::Done);
        let is_live = |voice: &Voice| voice.state[id].is_live();
        let Some(voice) = to.filter(is_live).or(from.filter(is_live)).or(to).or(from) else { return };
        let (request, title) = (&voice.state[id], voice.name(id.into()));
        // These leave their escave nothing of its own, whose gain or loss would be told.
        let leaves_no_trace =
            matches!(request.goal, Goal::Deed | Goal::Errand | Goal::Demolish { .. } | Goal::Assault { .. })
                || request.goal.link().is_some();
        let key = match (from.filter(is_live), to.filter(is_live)) {
            (Some(from), Some(to)) => {
                if let Some((old, new)) = from.state[id].date().zip(to.state[id].date()).filter(|(old, new)| old != new)
                {
                    self.add(to, request.escave, StakeKind::Change, say!(to, "escave-stake.due", title, old, new));
                    return self.fields(to, &["due"]);
                }
                return self.fields(to, &[]);
            }
            (None, Some(_)) => "running",
            (Some(_), None) if to.is_some_and(is_done) && leaves_no_trace => "done",
            (Some(_), None) if to.is_some_and(is_done) => return,
            (Some(_), None) => "gone",
            (None, None) if leaves_no_trace && from.is_some_and(is_done) != to.is_some_and(is_done) => {
                if to.is_some_and(is_done) { "done" } else { "not-done" }
            }
            (None, None) => return,
        };
        let text = voice.say(&format!("escave-stake.{key}"), fields![title, due = request.date().unwrap_or(0)]);
        self.add(voice, request.escave, StakeKind::Change, text);
    }
}
