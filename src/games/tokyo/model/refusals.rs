//! The rules that a move can break. The journal stores this type, so every later version must read its JSON.

use serde::{Deserialize, Serialize};

use super::cards::Card;
use super::decisions::Decision;
use super::dice::Dice;
use super::ids::Seat;
use super::monster::Stat;

/// A broken rule of the duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Refusal {
    /// Nobody has been seated yet.
    NotStarted,
    /// The players have been seated already.
    AlreadyStarted,
    /// Another player, monster or card has this name.
    NameTaken { name: String },
    /// The game has ended.
    GameOver,
    /// This decision has to be settled first.
    DecisionOpen { decision: Decision },
    /// The move answers a decision that is not open.
    NothingToDecide,
    /// A throw cannot end a turn whose end would end the game.
    EndEndsGame,
    /// A throw cannot end a turn whose end would open a decision.
    EndOpensDecision,
    /// The turn's first throw has been made, and these are not its dice.
    AlreadyRolled,
    /// The turn's first throw has not been made.
    NotRolled,
    /// The dice have resolved, or a heart has been spent.
    ThrowingOver,
    /// The monster throws `due` dice, and `given` were typed.
    WrongDiceCount { monster: Seat, due: i32, given: i32 },
    /// The monster has no dice left to throw.
    NoDice { monster: Seat },
    /// The dice on the table do not include these.
    NotShown { dice: Dice },
    /// The turn has no reroll left.
    NoRerolls,
    /// The turn's dice have not resolved.
    NotResolved,
    /// Metamorph has ended the buying.
    BuyingOver,
    /// The card is not in the market.
    NotOnOffer { card: Card },
    /// The card cannot be lying in a gap of the market, because it has been discarded.
    InDiscards { card: Card },
    /// A `deal` of one or two cards names more than the `room` that the market has for them.
    NoRoomOnOffer { room: usize },
    /// The deck is a real one, so the program cannot draw its top card.
    NameTheCard,
    /// No copy of the card is free to be dealt or looked at.
    NoCopyLeft { card: Card },
    /// There is no card to draw or to sweep.
    NoCardsLeft,
    /// The monster has less energy than this.
    CannotAfford { monster: Seat, cost: i32 },
    /// The monster, or every monster, lacks the card.
    NotHeld { card: Card, monster: Option<Seat> },
    /// The card works only in its holder's turn.
    NotHoldersTurn { card: Card, monster: Seat },
    /// The card works only on another monster.
    NeedsAnother { card: Card },
    /// The card has had its use for this turn or this damage.
    UsedAlready { card: Card },
    /// The card can be set up only straight after it is bought or, for Mimic, before a roll.
    TooLate { card: Card },
    /// Mimic copies only another card that a monster holds.
    NotCopyable { card: Card },
    /// Opportunist takes only a card that was revealed just now.
    NotJustRevealed { card: Card },
    /// A monster in Tokyo cannot spend hearts on itself.
    HeartsInTokyo,
    /// The dice show fewer unspent hearts than this.
    TooFewHearts { hearts: i32 },
    /// The monster has fewer tokens than it would shed.
    TooFewTokens { monster: Seat, stat: Stat },
    /// The healing is more than the monster has lost.
    TooFewWounds { monster: Seat },
    /// The monster would die if it bought this much Rapid Healing at once, but survive if it bought single points.
    HealSingly { monster: Seat },
    /// Freeze Time needs three ones.
    TooFewOnes,
    /// `adjust` would take the figure below 0 or above `most`.
    OutOfRange { monster: Seat, stat: Stat, most: i32 },
    /// Using the card opens a decision or ends the game, so it cannot be a part of `keep`.
    UseSeparately { card: Card },
    /// A warning: the final dice differ from those on the table, although no reroll was left.
    ChangedWithoutReroll,
    /// A warning: the monster could have used the card, and now it is too late.
    Lapsed { monster: Seat, card: Card },
}
