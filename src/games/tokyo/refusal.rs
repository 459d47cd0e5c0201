//! The rules that a move can break. The JSON of this type is a promise to every later version.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::decision::Decision;
use super::dice::Dice;
use super::monster::{Seat, Stat};

/// A broken rule of the duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    NotStarted,
    AlreadyStarted,
    /// Another player, monster or card has this name.
    NameTaken {
        name: String,
    },
    GameOver,
    /// This has to be settled first.
    DecisionOpen {
        decision: Decision,
    },
    /// The move answers a decision that is not open.
    NothingToDecide,
    /// A throw cannot end a turn whose end would end the game.
    EndEndsGame,
    /// A throw cannot end a turn whose end would open a decision.
    EndOpensDecision,
    AlreadyRolled,
    NotRolled,
    /// The dice have resolved, or a heart has been spent.
    ThrowingOver,
    WrongDiceCount {
        monster: Seat,
        due: i32,
        given: i32,
    },
    NoDice {
        monster: Seat,
    },
    /// The dice on the table do not include these.
    NotShown {
        dice: Dice,
    },
    NoRerolls,
    NotResolved,
    BuyingOver,
    NotOnOffer {
        card: Card,
    },
    /// No copy of the card is free to be dealt or looked at.
    NoCopyLeft {
        card: Card,
    },
    NoCardsLeft,
    CannotAfford {
        monster: Seat,
        cost: i32,
    },
    /// The monster, or every monster, lacks the card.
    NotHeld {
        card: Card,
        monster: Option<Seat>,
    },
    /// The card works only in its holder's turn.
    NotHoldersTurn {
        card: Card,
        monster: Seat,
    },
    /// The card works only on another monster.
    NeedsAnother {
        card: Card,
    },
    UsedAlready {
        card: Card,
    },
    /// The card can be set up only straight after it is bought or, for Mimic, before a roll.
    TooLate {
        card: Card,
    },
    /// Mimic copies only another card that a monster holds.
    NotCopyable {
        card: Card,
    },
    NotJustRevealed {
        card: Card,
    },
    HeartsInTokyo,
    TooFewHearts {
        hearts: i32,
    },
    TooFewTokens {
        monster: Seat,
        stat: Stat,
    },
    /// The healing is more than the monster has lost.
    TooFewWounds {
        monster: Seat,
    },
    /// So much Rapid Healing at once would leave dead a monster that a point at a time would save.
    HealSingly {
        monster: Seat,
    },
    /// Freeze Time needs three ones.
    TooFewOnes,
    /// `adjust` would take the figure below 0 or above `most`.
    OutOfRange {
        monster: Seat,
        stat: Stat,
        most: i32,
    },
}
