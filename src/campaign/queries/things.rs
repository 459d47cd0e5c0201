//! A thing's sheet with its actions, and the list of all that something can be done with.

use std::collections::BTreeMap;

use serde::Serialize;

use super::actions::{actions_about, is_hosts};
use super::forms::{ActionLink, Menu};
use crate::engine::{Action, Game};
use crate::lang::say;
use crate::view::{Key, Named, Sheet};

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
        let verbs = G::MOVES.iter().map(|declared| &declared.verb);
        let (general, particular): (Vec<_>, Vec<_>) =
            self.all.actions(verbs, None).into_iter().partition(|it| it.about().is_none());
        let named = particular.iter().filter(|it| it.is_usual()).filter_map(Action::about);
        let named: BTreeMap<_, _> =
            named.filter_map(|it| Some((G::thing_of(state, &it.key.as_ref()?.0)?, it))).collect();
        let mut things: Vec<(String, Vec<Named>)> = Vec::new();
        for name in named.into_values() {
            // A key starts with its thing's kind.
            let kind = name.key.as_ref().and_then(|key| key.0.split('-').next()).unwrap_or_default();
            let kind = say!(lang, format!("kinds-{}.{kind}", G::ID));
            match things.last_mut().filter(|last| last.0 == kind) {
                Some((_, names)) => names.push(name.clone()),
                None => things.push((kind, vec![name.clone()])),
            }
        }
        ActionIndex { things, actions: general.into_iter().map(|action| self.link(action)).collect() }
    }
}
