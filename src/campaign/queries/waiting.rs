//! `waiting`: who has still to take their turn, and what each of them has to decide.

use serde::Serialize;

use crate::engine::Game;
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
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Asked {
    pub player: String,
    pub sentences: Vec<String>,
}

pub(super) fn waiting<G: Game>(state: &G::State, lang: Lang) -> Waiting {
    let (mut players, awaited) = (G::players(state, lang), G::waiting(state));
    players.retain(|player| awaited.contains(&player.id));
    let asked = players.iter().map(|it| Asked { player: it.name.clone(), sentences: G::asked_of(state, it.id, lang) });
    Waiting {
        asked: asked.filter(|asked| !asked.sentences.is_empty()).collect(),
        waiting: players.into_iter().map(|player| player.name).collect(),
        next_up: G::next_up(state, lang),
    }
}
