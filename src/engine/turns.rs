//! Whose turn it is, and who can write to whom.

use super::{Player, PlayerId, Rules};
use crate::lang::Lang;

pub(crate) trait Turns: Rules {
    /// The players in the order of their turns, in a game that counts those.
    fn turn_order(_state: &Self::State) -> Vec<PlayerId> {
        Vec::new()
    }

    /// The players who have still to take their turn in this chapter, in a game that counts that.
    fn waiting(_state: &Self::State) -> Vec<PlayerId> {
        Vec::new()
    }
    /// The players whom the game is waiting for at this moment.
    fn to_move(state: &Self::State) -> Vec<PlayerId>;
    /// Whether the move marks that the player has had their turn. Their next letter starts after it.
    fn ends_turn_of(_mv: &Self::Move, _player: PlayerId) -> bool {
        false
    }
    fn ends_any_turn(mv: &Self::Move, players: &[Player<Self::Thing>]) -> bool {
        players.iter().any(|player| Self::ends_turn_of(mv, player.id))
    }
    /// What the player has to decide or might forget, a sentence each.
    fn asked_of(_state: &Self::State, _player: PlayerId, _lang: Lang) -> Vec<String> {
        Vec::new()
    }
    /// The game's own characters, who may be the authors of notes as players are. No player has any of their ids.
    fn characters(_state: &Self::State, _lang: Lang) -> Vec<Player<Self::Thing>> {
        Vec::new()
    }
    /// A player who has left keeps their seat in the chronicle, and none of its rights.
    fn has_left(_: &Self::State, _: PlayerId) -> bool {
        false
    }

    /// Whether the two players can write to each other in private.
    fn can_talk(_state: &Self::State, _players: [PlayerId; 2]) -> bool {
        true
    }
}
