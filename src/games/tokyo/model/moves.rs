//! The moves of a duel. The journal stores these types, so every later version must read their JSON.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::dice::{Dice, Face};
use super::ids::Seat;
use super::monster::Stat;
use super::setup::Setup;

/// A move in a duel. Dice and cards that are null are drawn by the program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    /// The first player takes the first monster, and the second the other two.
    Start { players: [String; 2], monsters: [String; 3] },
    /// `Start` with a real deck or another opening.
    StartWith { players: [String; 2], monsters: [String; 3], setup: Setup },
    /// Names the three cards on offer.
    Deal { cards: [Card; 3] },
    /// Names one or two cards on offer. They fill the gaps, or replace the cards that the program turned up last.
    DealSome { cards: Vec<Card> },
    /// Names a card on offer again, because it was named wrongly.
    Redeal { card: Card, instead: Card },
    /// The turn's first throw.
    Roll { dice: Option<Dice> },
    /// Throws these dice again.
    Reroll { from: Dice, to: Option<Dice> },
    /// Resolves the dice on the table, or `dice` if they are given.
    Keep { dice: Option<Dice> },
    /// `Keep`, with the cards that are used around the throw. `dice` are the dice before those cards change them.
    KeepUsing { dice: Option<Dice>, powers: Vec<Power> },
    /// Turns a die of the first turn to a claw.
    Claw { face: Face },
    /// The occupant leaves Tokyo.
    Yield,
    /// The occupant stays in Tokyo.
    Stay,
    /// Buys a card on offer.
    Buy { card: Card },
    /// Replaces the market.
    Sweep,
    /// Uses a card. `by` picks between its owner and a Mimic.
    Use {
        power: Power,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Seat>,
    },
    /// Declines the `hurt` or `dying` decision of this monster, or of all.
    Pass { monster: Option<Seat> },
    /// The rival lets the present chance to use this card go by, or every chance of this turn.
    Forgo { card: Card, turn: bool },
    /// The players correct a figure by hand.
    Adjust { monster: Seat, stat: Stat, by: i32 },
    /// Ends the turn and starts the next.
    End,
}

impl Move {
    /// The usual setup is stored as a plain `Start`, which every version of the program can read.
    pub(crate) fn start(players: [String; 2], monsters: [String; 3], setup: Setup) -> Move {
        if setup == Setup::default() {
            Move::Start { players, monsters }
        } else {
            Move::StartWith { players, monsters, setup }
        }
    }
}

/// A card's use, with its owner's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Power {
    BackgroundDweller { to: Option<Face> },
    Camouflage { dice: Option<Dice> },
    FreezeTime,
    HealingRay { monster: Seat, hearts: u32 },
    HerdCuller { from: Face },
    MadeInALab { card: Option<Card> },
    Metamorph { cards: Vec<Card> },
    Mimic { card: Card },
    MonsterBatteries { energy: u32 },
    Opportunist { card: Card },
    ParasiticTentacles { monster: Seat, card: Card },
    PlotTwist { from: Face, to: Face },
    PoisonSpit { hearts: u32 },
    PsychicProbe { from: Face, to: Option<Face> },
    RapidHealing { health: u32 },
    ShrinkRay { hearts: u32 },
    SmokeCloud,
    Stretchy { from: Face, to: Face },
    Telepath,
    Wings,
}

impl Power {
    pub(crate) fn card(&self) -> Card {
        match self {
            Power::BackgroundDweller { .. } => Card::BackgroundDweller,
            Power::Camouflage { .. } => Card::Camouflage,
            Power::FreezeTime => Card::FreezeTime,
            Power::HealingRay { .. } => Card::HealingRay,
            Power::HerdCuller { .. } => Card::HerdCuller,
            Power::MadeInALab { .. } => Card::MadeInALab,
            Power::Metamorph { .. } => Card::Metamorph,
            Power::Mimic { .. } => Card::Mimic,
            Power::MonsterBatteries { .. } => Card::MonsterBatteries,
            Power::Opportunist { .. } => Card::Opportunist,
            Power::ParasiticTentacles { .. } => Card::ParasiticTentacles,
            Power::PlotTwist { .. } => Card::PlotTwist,
            Power::PoisonSpit { .. } => Card::PoisonSpit,
            Power::PsychicProbe { .. } => Card::PsychicProbe,
            Power::RapidHealing { .. } => Card::RapidHealing,
            Power::ShrinkRay { .. } => Card::ShrinkRay,
            Power::SmokeCloud => Card::SmokeCloud,
            Power::Stretchy { .. } => Card::Stretchy,
            Power::Telepath => Card::Telepath,
            Power::Wings => Card::Wings,
        }
    }

    /// Whether it may be used while a decision is open.
    pub(crate) fn is_reaction(&self) -> bool {
        matches!(self, Power::Camouflage { .. } | Power::RapidHealing { .. } | Power::Wings)
    }
}
