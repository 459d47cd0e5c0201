//! What each of the two players may do, and what their pages show. A duel has no orders: each plays their own moves.

mod panels;
mod rights;

use super::TokyoGame;
use super::model::*;
use crate::engine::{Controls, Panel, Piece, PlayerId, Right, Viewer};
use crate::lang::{Lang, say};

impl Controls for TokyoGame {
    fn right(duel: &Duel, player: PlayerId, mv: &Move) -> Right {
        if rights::may_play(duel, Viewer::Player(player), mv) { Right::Play } else { Right::None }
    }

    fn to_move(duel: &Duel) -> Vec<PlayerId> {
        let deciders: Vec<Side> = duel.decisions().into_iter().map(|open| duel.deciding_side(open)).collect();
        let moves = |side: &Side| {
            if deciders.is_empty() { duel[duel.active()].player == *side } else { deciders.contains(side) }
        };
        duel.sides().filter(|_| !duel.is_over()).filter(moves).map(|side| rights::player_id(duel, side)).collect()
    }

    fn panels(duel: &Duel, viewer: Viewer, lang: Lang) -> Vec<Panel> {
        panels::panels(duel, viewer, lang)
    }

    fn pieces(duel: &Duel, viewer: Viewer, lang: Lang) -> Vec<Piece> {
        duel.seats().map(|seat| piece(duel, seat, viewer, lang)).collect()
    }
}

fn piece(duel: &Duel, seat: Seat, viewer: Viewer, lang: Lang) -> Piece {
    let monster = &duel[seat];
    let figures = [
        ("health", format!("{}/{}", monster.health, monster.max_health())),
        ("points", monster.points.to_string()),
        ("energy", monster.energy.to_string()),
    ];
    let card = |held: &HeldCard| (super::views::held_card(held, lang), held.copying.unwrap_or(held.card).text(lang));
    let tokens = [("tokyo-board.poison", monster.poison), ("tokyo-board.shrink", monster.shrink)];
    let tokens = tokens.into_iter().filter(|(_, count)| *count > 0);
    let tokens = tokens.map(|(key, count)| (say!(lang, key, count = count), String::new()));
    Piece {
        name: monster.name.clone(),
        player: duel.player(monster.player).to_owned(),
        is_yours: viewer == Viewer::Player(rights::player_id(duel, monster.player)),
        is_active: seat == duel.active() && !duel.is_over(),
        place: duel.is_in_tokyo(seat).then(|| say!(lang, "tokyo-place.tokyo")),
        figures: figures.map(|(key, value)| (say!(lang, format!("tokyo-form.{key}")), value)).into(),
        belongings: monster.cards.iter().map(card).chain(tokens).collect(),
    }
}
