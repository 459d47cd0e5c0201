//! What can happen in a duel. The journal stores these types, so every later version must read their JSON.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::dice::{Dice, Face};
use super::ids::{Seat, Side};
use super::monster::Stat;
use super::setup::Setup;

/// Something that happened in a duel. Where no monster is named, it is the one whose turn it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub(crate) enum Event {
    /// The first player has the first monster, and the second the other two.
    Started { players: [String; 2], monsters: [String; 3], health: i32 },
    /// `Started` with a real deck or another opening. The monster `first` will have the first turn.
    StartedWith { players: [String; 2], monsters: [String; 3], health: i32, setup: Setup, first: Seat },
    /// A turn began. With `extra`, it is the oldest of the extra turns that are owed.
    TurnBegan {
        monster: Seat,
        #[serde(default, skip_serializing_if = "Not::not")]
        extra: bool,
    },
    /// The turn's first throw. With `typed`, the dice are real ones and the program did not throw them.
    Thrown {
        dice: Dice,
        #[serde(default, skip_serializing_if = "Not::not")]
        typed: bool,
    },
    /// One reroll.
    Rethrown {
        from: Dice,
        to: Dice,
        #[serde(default, skip_serializing_if = "Not::not")]
        typed: bool,
    },
    /// A monster's card changed one die.
    DieChanged { monster: Seat, card: Card, from: Face, to: Face },
    /// A card gave one more reroll.
    RerollGained { card: Card },
    /// Hearts went on a card instead of healing, which ends the throwing.
    HeartsSpent { card: Card, hearts: i32 },
    /// The first turn's final dice show no claw.
    ClawDemanded { dice: Dice },
    /// The rival turned a die with this face to a claw.
    Clawed { face: Face },
    /// The dice resolve.
    Kept { dice: Dice },
    /// A figure changed by anything but damage. `boosts` are the cards that added to it.
    Changed {
        monster: Seat,
        stat: Stat,
        by: i32,
        cause: Cause,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        boosts: Vec<Card>,
    },
    /// Damage is on its way. With `challenge`, it is an attack that the occupant may yield to.
    Struck {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Seat>,
        cause: Cause,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        boosts: Vec<Card>,
        hits: Vec<Hit>,
        #[serde(default, skip_serializing_if = "Not::not")]
        challenge: bool,
    },
    /// Camouflage threw these dice, and took `spared` off the damage.
    Camouflaged { monster: Seat, dice: Dice, spared: i32 },
    /// Wings keep damage off for the rest of the turn.
    TookWing { monster: Seat },
    /// A card cancelled all of the damage.
    Blocked { monster: Seat, card: Card },
    /// The monster declined its `hurt` or `dying` decision.
    Declined { monster: Seat },
    /// The monster let its present chance to use the card go by, or every chance of this turn.
    Forwent { monster: Seat, card: Card, turn: bool },
    /// The monster lost health to the damage that was on its way.
    Hurt { monster: Seat, damage: i32 },
    /// All of the damage that was on its way has been dealt or stopped.
    Landed,
    /// The occupant chose to leave. It does so when the attacker enters.
    Yielded { monster: Seat },
    /// The occupant chose to stay.
    Stayed { monster: Seat },
    /// The attack is over, and Tokyo has not fallen.
    Withstood,
    /// The monster entered Tokyo. `ousted` is the monster that had to leave, if any.
    Entered {
        monster: Seat,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ousted: Option<Seat>,
    },
    /// Control of the monster passed to this player.
    HandedOver { monster: Seat, player: Side },
    /// The monster fell to 0 health and starts again outside Tokyo.
    Revived { monster: Seat },
    /// The monster died.
    Died { monster: Seat },
    /// The game is over.
    Ended { winner: Option<Side>, ending: GameEnding },
    /// The players named the cards on offer.
    Dealt { cards: Vec<Card> },
    /// The players named some of the cards on offer. The `replaced` ones, which the program had turned up, return to
    /// the deck.
    DealtSome { cards: Vec<Card>, replaced: Vec<Card> },
    /// These cards joined the market.
    Revealed { cards: Vec<Card> },
    /// The players named a card that was among the discards or known to top the deck. It goes back into the deck first.
    Retrieved { card: Card },
    /// The discards became the deck.
    Reshuffled,
    /// The market was discarded. With a real deck, `cards` are only those that had been named.
    Swept { cards: Vec<Card> },
    /// The monster saw the deck's top card.
    Looked { monster: Seat, card: Card },
    /// The card is now the monster's or, unless it is `kept`, discarded.
    Bought { monster: Seat, card: Card, from: BoughtFrom, kept: bool },
    /// A held card was discarded.
    Discarded { monster: Seat, card: Card },
    /// Mimic stands for this card now, or for none.
    Copied { monster: Seat, card: Option<Card> },
    /// A held card has this many counters now.
    Charged { monster: Seat, card: Card, charges: i32 },
    /// A held card has had its use for this turn.
    Exhausted { monster: Seat, card: Card },
    /// The monster is owed a turn.
    ExtraTurnEarned { monster: Seat, card: Card, fewer_dice: i32 },
    /// Nothing more may be bought this turn.
    BuyingEnded,
    /// The turn's closing effects follow.
    TurnEnded,
}

/// Why a figure changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    /// These of the turn's dice.
    Dice(Dice),
    /// The card's effect, or the price of using it.
    Card(Card),
    /// The card's price.
    Purchase(Card),
    /// Another monster bought the card.
    Sale(Card),
    /// The card is gone.
    Loss(Card),
    /// The damage that the card deals to the monster that its holder yields to.
    Parting(Card),
    Sweep,
    /// Entering Tokyo.
    Entry,
    /// Starting a turn in Tokyo.
    Tokyo,
    Poison,
    /// The players corrected the figure with `adjust`.
    Table,
}

/// One monster's share of some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Hit {
    pub(crate) monster: Seat,
    pub(crate) damage: i32,
    /// The monster is no target, and is hit only because of Fire Breathing.
    pub(crate) splash: bool,
}

/// Where a bought card came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoughtFrom {
    Market,
    /// The market, through Opportunist.
    Opportunist,
    /// The top of the deck, through Made in a Lab.
    Lab,
    /// The deck, by a `buy` that was forced.
    Deck,
    /// Another monster, through Parasitic Tentacles.
    Monster(Seat),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameEnding {
    /// This monster has 20 points.
    Points(Seat),
    /// This monster alone died.
    Death(Seat),
    /// The other two died at once.
    Survivor(Seat),
    AllDead,
    /// Both players have a monster with 20 points, and the turn was the third one's.
    Tie,
}
