//! The changes of a name, a vanger or an object that must keep the state's indexes in step.

use imbl::{OrdMap, OrdSet};

use super::*;
use crate::paged_map::{Encodable, PagedMap};

/// A map from ids to sheets.
pub(super) trait Sheets<K, V> {
    fn sheet_mut(&mut self, id: &K) -> Option<&mut V>;
}

impl<K: Clone + Ord, V: Clone> Sheets<K, V> for OrdMap<K, V> {
    fn sheet_mut(&mut self, id: &K) -> Option<&mut V> {
        self.get_mut(id)
    }
}

impl<K: Encodable + Ord, V: Encodable> Sheets<K, V> for PagedMap<K, V> {
    fn sheet_mut(&mut self, id: &K) -> Option<&mut V> {
        self.get_mut(id)
    }
}

pub(super) fn change<K, V>(map: &mut impl Sheets<K, V>, id: K, how: impl FnOnce(&mut V)) {
    if let Some(sheet) = map.sheet_mut(&id) {
        how(sheet);
    }
}

pub(super) fn toggle<T: Clone + Ord>(set: &mut OrdSet<T>, item: T, present: bool) {
    if present {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}

impl State {
    /// Gives a thing its name, first or new.
    pub(super) fn set_name(&mut self, thing: Thing, name: &str) {
        self.unname(thing);
        // Once a request has made its thing, the name means that thing and no longer the request.
        if let Some(request) = thing.source().request().filter(|_| !matches!(thing, Thing::Request(_))) {
            self.unname(request.into());
            change(&mut self.requests, request, |it| it.title = None);
        }
        self.names.add(name, thing);
        self.last_serial = self.last_serial.max(thing.serial().unwrap_or_default());
        let name = name.to_owned();
        match thing {
            Thing::Escave(id) => change(&mut self.escaves, id, |it| it.name = Some(name)),
            Thing::Request(id) => change(&mut self.requests, id, |it| it.title = Some(name)),
            Thing::Vanger(id) => change(&mut self.vangers, id, |it| it.name = name),
            Thing::Object(id) => change(&mut self.objects, id, |it| it.name = name),
            Thing::World(id) => change(&mut self.worlds, id, |it| it.name = Some(name)),
            Thing::Card(id) => change(&mut self.cards, id, |it| it.name = Some(name)),
            Thing::Player(id) => change(&mut self.players, id, |it| it.name = name),
        }
    }

    /// Takes the thing's given name out of the index. The names under which the rules list it always stay.
    pub(super) fn unname(&mut self, thing: Thing) {
        if let Some(old) = self.given_name(thing).map(str::to_owned) {
            self.names.remove(&old, thing);
            thing.listing().into_iter().flat_map(Listing::spellings).for_each(|name| self.names.add(name, thing));
        }
    }

    pub(super) fn change_vanger(&mut self, id: VangerId, how: impl FnOnce(&mut Vanger)) {
        self.index_vanger(id, false);
        self.index_dead(id, false);
        change(&mut self.vangers, id, how);
        self.index_dead(id, !self[id].is_alive());
        let is_active = !self[id].cargo.is_empty() || self[id].quest.is_some() || self[id].stance.is_some();
        toggle(&mut self.active, id, is_active);
        self.index_vanger(id, self.vangers.get(&id).is_some_and(Vanger::is_alive));
    }

    pub(super) fn index_vanger(&mut self, id: VangerId, present: bool) {
        toggle(&mut self.living, id, present);
        if let Some(escave) = self[id].escave {
            change(&mut self.escaves, escave, |it| toggle(&mut it.vangers, id, present));
        }
    }

    fn index_dead(&mut self, id: VangerId, present: bool) {
        if let Some(escave) = self[id].escave {
            change(&mut self.escaves, escave, |it| toggle(&mut it.dead, id, present));
        }
    }

    pub(super) fn change_quest(&mut self, vanger: VangerId, how: impl FnOnce(&mut LarvaSearch)) {
        if let Some(quest) = self.vangers.get_mut(&vanger).and_then(|it| it.quest.as_mut()) {
            how(quest);
        }
    }

    pub(super) fn change_object(&mut self, id: ObjectId, how: impl FnOnce(&mut Object)) {
        self.index_object(id, false);
        change(&mut self.objects, id, how);
        self.index_object(id, true);
    }

    fn index_object(&mut self, id: ObjectId, present: bool) {
        let Object { location, kind, secret, landmark, controller, broken, .. } = self[id];
        let is_home = !secret && controller.is_some() && location.escave() == controller;
        toggle(&mut self.stray, id, present && !is_home && location != Location::Destroyed);
        match location {
            Location::In(escave) => change(&mut self.escaves, escave, |it| {
                it.objects.toggle(id, present);
                toggle(&mut it.landmarks, id, present && landmark.is_some());
                toggle(&mut it.broken, id, present && broken);
                if kind == Kind::Building && !secret {
                    it.cap = it.cap.saturating_add_signed(if present { 1 } else { -1 });
                }
            }),
            Location::Aboard(vanger) => self.stow(vanger, Cargo::Object(id), present),
            Location::World(world) => change(&mut self.objects, id, |it| it.habitat = Some(world)),
            Location::Lost(_) | Location::Destroyed => {}
        }
    }

    pub(super) fn stow(&mut self, vanger: VangerId, cargo: Cargo, aboard: bool) {
        self.change_vanger(vanger, |it| {
            if aboard {
                it.cargo.push(cargo);
            } else if let Some(place) = it.cargo.iter().position(|carried| *carried == cargo) {
                it.cargo.remove(place);
            }
        });
    }

    pub(super) fn change_purse(&mut self, purse: Purse, how: impl FnOnce(u32) -> u32) {
        match purse {
            Purse::Host => {}
            Purse::Treasury(escave) => change(&mut self.escaves, escave, |it| it.beebs = how(it.beebs)),
            Purse::Hold(vanger) => change(&mut self.vangers, vanger, |it| it.hold = how(it.hold)),
        }
    }
}
