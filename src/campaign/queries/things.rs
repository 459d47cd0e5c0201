//! A thing's sheet with its actions, and the list of all that something can be done with.

use std::collections::BTreeSet;

use serde::Serialize;

use super::actions::{actions_about, is_hosts};
use super::forms::{ActionLink, Menu};
use crate::engine::{Action, Game, Viewer};
use crate::lang::say;
use crate::view::{Key, Named, Sheet};

/// How many things of one kind are listed, the latest. The others are found through the history.
const MOST_OF_A_KIND: usize = 60;

#[derive(Serialize)]
pub(crate) struct ThingView {
    pub key: Key,
    pub sheet: Sheet,
    /// What its player could do, and what only the host can.
    pub actions: Vec<ActionLink>,
    pub rulings: Vec<ActionLink>,
}

/// All that the caller can do: the things that something can be done with, and the actions that are about no thing.
#[derive(Serialize)]
pub(crate) struct ActionIndex {
    /// Each kind of thing, with those of that kind.
    pub things: Vec<(String, Vec<Named>)>,
    pub actions: Vec<ActionLink>,
}

impl<G: Game> Menu<'_, G> {
    /// It is `None` if the viewer knows of no thing with that key.
    pub(crate) fn thing(&self, key: &str) -> Option<ThingView> {
        let (all, thing) = (self.all, G::thing_of(self.all.state, key)?);
        let (rulings, actions): (Vec<_>, Vec<_>) =
            actions_about(all, thing).into_iter().partition(|it| is_hosts(all, it));
        let links = |actions: Vec<Action<G>>| actions.into_iter().map(|action| self.link(action)).collect();
        let sheet = G::sheet(all.state, thing, all.lang);
        Some(ThingView { key: G::key(thing), sheet, actions: links(actions), rulings: links(rulings) })
    }

    pub(crate) fn index(&self) -> ActionIndex {
        let (state, lang) = (self.all.state, self.all.lang);
        let seat = G::players(state).into_iter().find(|it| self.all.viewer == Viewer::Player(it.id)).map(|it| it.seat);
        let is_theirs = |thing: &G::Thing| match seat {
            None => true,
            Some(seat) if seat.is_some() && seat != Some(*thing) && G::owner(state, *thing) != seat => false,
            Some(_) => G::MOVES
                .iter()
                .any(|it| self.all.actions([&it.verb], Some(&G::key(*thing))).iter().any(Action::is_usual)),
        };
        let subjects: BTreeSet<G::Thing> = G::MOVES.iter().flat_map(|it| self.all.subjects(&it.verb, &[])).collect();
        // A key starts with its thing's kind.
        let kind_of = |thing: &G::Thing| G::key(*thing).0.split('-').next().unwrap_or_default().to_owned();
        let subjects: Vec<G::Thing> = subjects.into_iter().collect();
        let of_kind = |things: &[G::Thing]| {
            let latest: Vec<G::Thing> = things.iter().copied().rev().filter(is_theirs).take(MOST_OF_A_KIND).collect();
            let kind = say!(lang, format!("kinds-{}.{}", G::ID, kind_of(latest.first()?)));
            Some((kind, latest.into_iter().rev().map(|it| Named::new(G::key(it), G::title(state, it, lang))).collect()))
        };
        ActionIndex {
            things: subjects.chunk_by(|one, next| kind_of(one) == kind_of(next)).filter_map(of_kind).collect(),
            actions: self.all.general().into_iter().map(|action| self.link(action)).collect(),
        }
    }
}
