//! `status --json` and `show --json`.

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::tokyo::model::*;

/// The duel at a glance.
#[derive(Serialize, JsonSchema)]
pub(crate) struct StatusJson {
    /// The monster whose turn it is; null before `start`.
    turn: Option<String>,
    /// That turn's number; 0 before the first throw.
    number: u32,
    /// Who controls that monster.
    player: Option<String>,
    /// The turn's dice; empty before its throw.
    dice: Dice,
    /// How many rerolls it can still make.
    rerolls: i32,
    /// The monster in Tokyo.
    occupant: Option<String>,
    /// In the order of turns.
    monsters: Vec<MonsterSheet>,
    market: Vec<Card>,
    over: bool,
    /// A player; null while the game goes on, and after a draw.
    winner: Option<String>,
}

/// A monster, a player or a card.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum SheetJson {
    Monster(MonsterSheet),
    Player(PlayerSheet),
    Card(CardSheet),
}

/// A monster.
#[derive(Serialize, JsonSchema)]
pub(crate) struct MonsterSheet {
    name: String,
    /// Who controls it.
    player: String,
    /// Below 0 only during a `dying` decision.
    health: i32,
    points: i32,
    energy: i32,
    tokyo: bool,
    /// A double appears twice.
    cards: Vec<Card>,
    /// What its Mimic stands for.
    mimic: Option<Card>,
    poison: i32,
    shrink: i32,
}

/// A player.
#[derive(Serialize, JsonSchema)]
pub(crate) struct PlayerSheet {
    name: String,
    /// Those that the player controls.
    monsters: Vec<String>,
}

/// A power card.
#[derive(Serialize, JsonSchema)]
pub(crate) struct CardSheet {
    id: Card,
    cost: i32,
    copies: usize,
    kind: CardKind,
    /// Whether it is in the market.
    offered: bool,
    /// The monsters that hold it.
    holders: Vec<String>,
    /// The counters on it.
    charges: i32,
}

pub(super) fn status(duel: &Duel) -> StatusJson {
    let active = duel.is_started().then(|| &duel[duel.active()]);
    let may_reroll = matches!(duel.turn.stage, TurnStage::Ready | TurnStage::Throwing) && !duel.is_over();
    StatusJson {
        turn: active.map(|monster| monster.name.clone()),
        number: duel.turn.number,
        player: active.map(|monster| duel.player(monster.player).to_owned()),
        dice: duel.turn.dice,
        rerolls: if may_reroll { duel.rerolls_left() } else { 0 },
        occupant: duel.tokyo.map(|seat| duel[seat].name.clone()),
        monsters: duel.seats().map(|seat| monster(duel, seat)).collect(),
        market: duel.market.clone(),
        over: duel.is_over(),
        winner: duel.verdict.and_then(|verdict| verdict.winner).map(|side| duel.player(side).to_owned()),
    }
}

fn monster(duel: &Duel, seat: Seat) -> MonsterSheet {
    let monster = &duel[seat];
    MonsterSheet {
        name: monster.name.clone(),
        player: duel.player(monster.player).to_owned(),
        health: monster.health,
        points: monster.points,
        energy: monster.energy,
        tokyo: duel.is_in_tokyo(seat),
        cards: monster.cards.iter().map(|held| held.card).collect(),
        mimic: monster.held(Card::Mimic).and_then(|mimic| mimic.copying),
        poison: monster.poison,
        shrink: monster.shrink,
    }
}

pub(super) fn sheet(duel: &Duel, thing: Thing) -> SheetJson {
    let name = |seat: Seat| duel[seat].name.clone();
    match thing {
        Thing::Monster(seat) => SheetJson::Monster(monster(duel, seat)),
        Thing::Player(side) => SheetJson::Player(PlayerSheet {
            name: duel.player(side).to_owned(),
            monsters: duel.monsters_of(side).map(name).collect(),
        }),
        Thing::Card(card) => SheetJson::Card(CardSheet {
            id: card,
            cost: card.spec().cost,
            copies: card.spec().copies,
            kind: card.spec().kind,
            offered: duel.market.contains(&card),
            holders: duel.owners(card).into_iter().map(name).collect(),
            charges: duel.seats().find_map(|seat| duel[seat].held(card)).map_or(0, |held| held.charges),
        }),
    }
}
