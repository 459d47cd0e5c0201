//! `status --json` and `show --json`.

use serde::Serialize;

use super::stakes::{Stake, stakes};
use crate::games::tokyo::model::*;

/// The duel at a glance.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// With a real deck, only the cards that have been named.
    market: Vec<Card>,
    /// How many real cards are on offer without having been named.
    gaps: usize,
    /// The named cards that the monster whose turn it is can buy now, and the deck's top card if it has looked.
    buyable: Vec<Card>,
    /// The cards that `use` would take now.
    usable: Vec<Card>,
    /// What kind of move comes next, apart from the open decisions.
    phase: Phase,
    /// How many dice the next `roll` throws, which may be the next monster's. It is null if no `roll` can come now.
    next_roll: Option<i32>,
    /// What each answer to an open `yield` decision would lead to. It is empty while none is open.
    stakes: Vec<StakeJson>,
    #[serde(flatten)]
    setup: Setup,
    over: bool,
    /// A player; null while the game goes on, and after a draw.
    winner: Option<String>,
}

/// How far the turn has come.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
enum Phase {
    /// Nobody has been seated.
    Start,
    /// The dice have not been thrown.
    Roll,
    /// The dice are on the table, and have not resolved.
    Keep,
    /// The dice have resolved.
    Buy,
    /// Nothing more can be bought in this turn.
    End,
    Over,
}

/// The state after one answer to "yield or stay?", if no card is used in between.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct StakeJson {
    /// Whether the answer is `yield`.
    yields: bool,
    monsters: Vec<MonsterSheet>,
    over: bool,
    winner: Option<String>,
}

/// A monster, a player or a card.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum SheetJson {
    Monster(MonsterSheet),
    Player(PlayerSheet),
    Card(CardSheet),
}

/// A monster.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct PlayerSheet {
    name: String,
    /// Those that the player controls.
    monsters: Vec<String>,
}

/// A power card.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
        gaps: duel.gaps(),
        buyable: duel.purchases(),
        usable: duel.usable_cards(),
        phase: phase(duel),
        next_roll: duel.after(&Move::Roll { dice: None }).map(|rolled| rolled.turn.dice.len()),
        stakes: stakes(duel).iter().map(stake).collect(),
        setup: duel.setup,
        over: duel.is_over(),
        winner: winner(duel),
    }
}

fn phase(duel: &Duel) -> Phase {
    match duel.turn.stage {
        _ if duel.is_over() => Phase::Over,
        TurnStage::Unseated => Phase::Start,
        TurnStage::Ready => Phase::Roll,
        TurnStage::Throwing | TurnStage::Spending | TurnStage::Clawing => Phase::Keep,
        TurnStage::Buying => Phase::Buy,
        TurnStage::Closed | TurnStage::Ending => Phase::End,
    }
}

fn stake(Stake { yields, after }: &Stake) -> StakeJson {
    let monsters = after.seats().map(|seat| monster(after, seat)).collect();
    StakeJson { yields: *yields, monsters, over: after.is_over(), winner: winner(after) }
}

fn winner(duel: &Duel) -> Option<String> {
    duel.verdict.and_then(|verdict| verdict.winner).map(|side| duel.player(side).to_owned())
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
