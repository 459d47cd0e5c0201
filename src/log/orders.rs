//! Players' orders. They are operations and not entries, so they belong to no branch and no chronicle.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::entry::EntryId;
use super::hash::Hash;
use crate::engine::PlayerId;

/// How many of a player's closed orders are kept at hand. The journal has them all.
const CLOSED_KEPT: usize = 10;

/// What an order is called by. It is not serial, because a player must not learn how many orders the others sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct OrderNumber(pub u32);

impl fmt::Display for OrderNumber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// What became of an order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OrderFate {
    /// The host played it, as the entry of this origin.
    Accepted {
        entry: Hash,
    },
    Declined {
        reason: Option<String>,
    },
    Withdrawn,
    /// The player to whom it was offered did not agree.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Order {
    pub number: OrderNumber,
    pub player: PlayerId,
    /// The move as a host would have typed it when it was sent.
    pub line: String,
    /// An old journal's order may lack it. Its line is then parsed when it is accepted.
    pub typed: Option<TypedOrder>,
    /// `None` while it waits.
    pub fate: Option<OrderFate>,
    /// The origin of its move, if it waits again because that was undone. A redo of the move closes it again.
    pub was_played_as: Option<Hash>,
    /// The player to whom it is offered has agreed.
    pub is_agreed: bool,
}

/// An order's move, with the ids of what it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct TypedOrder {
    /// The game's move. What it makes gets its id only when it is played.
    #[serde(rename = "move", with = "json_text")]
    #[cfg_attr(test, schemars(with = "serde_json::Value"))]
    pub json: String,
    /// The last entry of `main` when it was sent. The ids mean what they did there.
    pub after: EntryId,
    /// The order in words, as it read when it was sent.
    pub told: String,
    /// The other player, who has to agree before the host can accept it.
    #[serde(default)]
    pub offered_to: Option<PlayerId>,
    /// It asks for no move, and its move is null. It asks to take this many back, of which `after` is the last.
    #[serde(default)]
    pub undo: Option<u32>,
}

impl Order {
    pub(crate) fn steps_to_undo(&self) -> Option<u32> {
        self.typed.as_ref()?.undo
    }

    pub(crate) fn offered_to(&self) -> Option<PlayerId> {
        self.typed.as_ref()?.offered_to
    }
}

/// JSON that stands as itself in the journal, and as a text in the checkpoint, whose format cannot hold any value.
mod json_text {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
    use serde_json::Value;

    pub(super) fn serialize<S: Serializer>(json: &str, out: S) -> Result<S::Ok, S::Error> {
        if !out.is_human_readable() {
            return json.serialize(out);
        }
        serde_json::from_str::<Value>(json).map_err(ser::Error::custom)?.serialize(out)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
        if input.is_human_readable() {
            Value::deserialize(input).map(|it| it.to_string())
        } else {
            String::deserialize(input)
        }
    }
}

/// The orders that wait, and each player's latest closed ones. A closed order goes to the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Orders(Vec<Order>);

impl Orders {
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Order> {
        self.0.iter()
    }

    pub(crate) fn of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Order> {
        self.iter().filter(move |order| order.player == player)
    }

    pub(crate) fn get(&self, number: OrderNumber) -> Option<&Order> {
        self.iter().find(|order| order.number == number)
    }

    /// Five digits that follow from this player's own orders alone, unless somebody else happens to have them.
    pub(crate) fn next_number(&self, player: PlayerId) -> OrderNumber {
        let own: Vec<u32> = self.of(player).map(|order| order.number.0).collect();
        let attempt = |attempt: u32| {
            let digest = blake3::hash(format!("{} {own:?} {attempt}", player.0).as_bytes());
            let [a, b, c, d, ..] = *digest.as_bytes();
            OrderNumber(10_000 + u32::from_le_bytes([a, b, c, d]) % 90_000)
        };
        (0..).map(attempt).find(|number| self.get(*number).is_none()).unwrap_or(OrderNumber(0))
    }

    pub(super) fn open(&mut self, order: Order) {
        self.0.push(order);
    }

    pub(super) fn agree(&mut self, number: OrderNumber) {
        self.0.iter_mut().filter(|order| order.number == number).for_each(|order| order.is_agreed = true);
    }

    pub(super) fn reopen(&mut self, number: OrderNumber) {
        for order in self.0.iter_mut().filter(|order| order.number == number) {
            if let Some(OrderFate::Accepted { entry }) = order.fate.take() {
                order.was_played_as = Some(entry);
            }
        }
    }

    pub(super) fn close(&mut self, number: OrderNumber, fate: &OrderFate) {
        let Some(place) = self.0.iter().position(|order| order.number == number && order.fate.is_none()) else {
            return;
        };
        let order = Order { fate: Some(fate.clone()), ..self.0.remove(place) };
        let is_closed = |other: &Order| other.player == order.player && other.fate.is_some();
        if self.iter().filter(|other| is_closed(other)).count() >= CLOSED_KEPT
            && let Some(oldest) = self.0.iter().position(is_closed)
        {
            self.0.remove(oldest);
        }
        self.0.push(order);
    }
}
