//! The index from names to the things that have them.

use serde::{Deserialize, Serialize};

use super::*;
use crate::paged_map::PagedMap;
use crate::words::normalize;

/// Every name in use, normalized and in order, so that a name or a prefix is found without a search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Names(PagedMap<(String, Thing), ()>);

/// The keys under which a name is indexed. A landmark is stored under its English id, and is found in Russian too.
fn keys(name: &str) -> impl Iterator<Item = String> {
    let normalized = normalize(name);
    let russian = landmark_in(&normalized).map(|(landmark, number)| normalize(landmark.listing().ru) + number);
    std::iter::once(normalized).chain(russian)
}

/// The landmark in a name such as `buro` or `buro 2`, with what follows its id.
pub(crate) fn landmark_in(name: &str) -> Option<(Landmark, &str)> {
    let numbered = |rest: &&str| rest.is_empty() || rest.strip_prefix(' ').is_some_and(|it| it.parse::<u32>().is_ok());
    Landmark::ALL.into_iter().find_map(|it| Some((it, name.strip_prefix(it.listing().id).filter(numbered)?)))
}

impl Names {
    pub(super) fn add(&mut self, name: &str, thing: Thing) {
        keys(name).for_each(|key| self.0.insert((key, thing), ()));
    }

    pub(super) fn remove(&mut self, name: &str, thing: Thing) {
        for key in keys(name) {
            self.0.remove(&(key, thing));
        }
    }

    fn from(&self, normalized: &str) -> impl Iterator<Item = &(String, Thing)> {
        let first = (normalized.to_owned(), Thing::Escave(EscaveId(IdSource::Listed(0))));
        self.0.range(first..).map(|(key, ())| key)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, Thing)> {
        self.0.keys().map(|(name, thing)| (name.as_str(), *thing))
    }

    pub(crate) fn exactly(&self, normalized: &str) -> impl Iterator<Item = Thing> {
        self.from(normalized).take_while(move |(name, _)| name == normalized).map(|(_, thing)| *thing)
    }

    pub(crate) fn starting(&self, normalized: &str) -> impl Iterator<Item = Thing> {
        let fits = move |(name, _): &&(String, Thing)| !normalized.is_empty() && name.starts_with(normalized);
        self.from(normalized).take_while(fits).map(|(_, thing)| *thing)
    }
}

impl State {
    /// The name that people gave it.
    pub(crate) fn given_name(&self, thing: Thing) -> Option<&str> {
        match thing {
            Thing::Escave(id) => self[id].name.as_deref(),
            Thing::World(id) => self[id].name.as_deref(),
            Thing::Card(id) => self[id].name.as_deref(),
            Thing::Request(id) => self[id].title.as_deref(),
            Thing::Vanger(id) => self.vangers.get(&id).map(|it| it.name.as_str()),
            Thing::Object(id) => self.objects.get(&id).map(|it| it.name.as_str()),
            Thing::Player(id) => self.players.get(&id).map(|it| it.name.as_str()),
        }
    }

    /// Requests and objects of different escaves may share a name. For those, this gives the `ESCAVE` of
    /// `ESCAVE/NAME`, where the inner `None` is the host.
    pub(crate) fn namespace(&self, thing: Thing) -> Option<Option<EscaveId>> {
        match thing {
            Thing::Request(id) => Some(self[id].escave),
            Thing::Object(id) => Some(self[id].origin),
            _ => None,
        }
    }

    /// The things that already have this name. A request that has ended does not count. Nor does a secret one,
    /// since a refused name or a "Garden 2" would give its title away.
    pub(crate) fn bearers(&self, name: &str) -> Vec<Thing> {
        let counts =
            |thing: &Thing| !matches!(thing, Thing::Request(id) if !self[*id].is_live() || self.sealed.contains(id));
        keys(name).flat_map(|key| self.names.exactly(&key).filter(counts).collect::<Vec<_>>()).collect()
    }

    /// `title` or, if the escave has that already, "Garden 2".
    pub(crate) fn free_title(&self, escave: Option<EscaveId>, title: &str) -> String {
        let numbered = |number: u32| if number == 1 { title.to_owned() } else { format!("{title} {number}") };
        let taken = |number| self.bearers(&numbered(number)).iter().any(|it| self.namespace(*it) == Some(escave));
        // A binary search, so that naming the thousandth Garden is about as quick as naming the tenth.
        let (mut used, mut free) = (0, 1);
        while taken(free) {
            (used, free) = (free, free * 2);
        }
        while free - used > 1 {
            let middle = used.midpoint(free);
            if taken(middle) { used = middle } else { free = middle }
        }
        numbered(free)
    }

    pub(crate) fn player_named(&self, name: &str) -> Option<PlayerId> {
        self.names
            .exactly(&normalize(name))
            .find_map(|thing| if let Thing::Player(id) = thing { Some(id) } else { None })
    }
}
