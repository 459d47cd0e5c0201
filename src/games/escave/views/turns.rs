//! Whose turn it is, and who can write to whom.

use super::*;
use crate::engine::{Player, Turns};

impl Turns for EscaveGame {
    fn turn_order(state: &State) -> Vec<PlayerId> {
        state.turn_order()
    }

    fn waiting(state: &State) -> Vec<PlayerId> {
        state.waiting()
    }

    fn to_move(state: &State) -> Vec<PlayerId> {
        if state.phase == Phase::UnderWay { state.waiting() } else { Vec::new() }
    }

    fn ends_turn_of(mv: &Move, player: PlayerId) -> bool {
        matches!(mv, Move::Ready { players } if players.contains(&player))
    }

    fn asked_of(state: &State, player: PlayerId, lang: Lang) -> Vec<String> {
        reminders::asked_of(Voice { state, lang }, player)
    }

    /// Stored notes have these ids. They come from a text with a line break, which no player's name can have.
    fn characters(state: &State, lang: Lang) -> Vec<Player<Thing>> {
        let counselor = |&escave: &EscaveId| {
            let (id, name) = (PlayerId::of(&format!("counselor\n{escave}")), Voice { state, lang }.counselor(escave)?);
            Some(Player { id, joined_as: id, name, seat: Some(escave.into()) })
        };
        state.escaves.keys().filter_map(counselor).collect()
    }

    fn has_left(state: &State, player: PlayerId) -> bool {
        state.escave_of(player).is_none()
    }

    fn can_talk(state: &State, players: [PlayerId; 2]) -> bool {
        let [Some(one), Some(other)] = players.map(|id| state.escave_of(id)) else {
            return false;
        };
        state.reach(one).contains(&other) || state.reach(other).contains(&one)
    }
}
