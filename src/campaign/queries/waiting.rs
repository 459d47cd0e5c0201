//! `waiting`: who has still to take their turn, and what each of them has to decide.

use serde::Serialize;

use crate::engine::{Game, PlayerId};
use crate::lang::Lang;

/// `waiting --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Waiting {
    /// The names of the players who have not had their turn.
    pub waiting: Vec<String>,
    /// Those of them who have something to decide or might forget something.
    pub asked: Vec<Asked>,
    /// Whose move it is, or what the set-up still needs.
    pub next_up: Option<String>,
    /// All the players, in the order of turns.
    pub order: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Asked {
    pub player: String,
    pub sentences: Vec<String>,
}

pub(super) fn waiting<G: Game>(state: &G::State, lang: Lang) -> Waiting {
    let all = G::players(state);
    let in_order = |ids: Vec<PlayerId>| {
        ids.into_iter().filter_map(|id| all.iter().find(|it| it.id == id).cloned()).collect::<Vec<_>>()
    };
    let players = in_order(G::waiting(state));
    let asked = players.iter().map(|it| Asked { player: it.name.clone(), sentences: G::asked_of(state, it.id, lang) });
    Waiting {
        asked: asked.filter(|asked| !asked.sentences.is_empty()).collect(),
        waiting: players.into_iter().map(|player| player.name).collect(),
        next_up: G::next_up(state, lang),
        order: in_order(G::turn_order(state)).into_iter().map(|player| player.name).collect(),
    }
}
