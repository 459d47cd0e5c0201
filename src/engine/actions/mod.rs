//! What can be done now, as data. The forms, Tab, the numbered choices and the random player all come from here.

mod action;
mod forecast;
mod input;
mod note;
mod possibilities;
mod random;
mod sentence;
mod slot;
mod slots;

pub(crate) use action::{Action, Filled};
pub(crate) use forecast::{Forecast, Outlook, Score};
pub(crate) use input::{Input, SlotKind, Widget, Written};
pub(crate) use note::{audience, character_of, read_player, read_text, written};
pub(crate) use possibilities::Possibilities;
pub(crate) use random::{RandomPlayer, Rng};
pub(crate) use sentence::{intent, sentence, sentence_among_others};
pub(crate) use slot::{Count, Slot, SlotOption};
pub(crate) use slots::Slots;

use super::{PlayerId, Rules};
use crate::error::Result;
use crate::lang::Lang;
use crate::words::{Verb, Words, normalize};

/// A row of a game's table of moves. Its help is the Fluent message `help-GAME-VERB`, which has the attributes
/// `.usage`, `.example` and `.action` or `.action-CASE`, and may have `.more`.
pub(crate) struct Declaration<G: Rules> {
    pub verb: Verb,
    /// Asks for the move's slots. It leaves the rules to [`Rules::decide`].
    pub fill: fn(&Scene<'_, G>, &mut Slots) -> Result<G::Move>,
    pub reason: Reason,
}

/// Whether a move's form asks why it is made. A line may give any move a reason.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reason {
    Unasked,
    Offered,
    Needed,
}

impl<G: Rules> Declaration<G> {
    /// Reads the words after the verb.
    pub(crate) fn parse(&self, scene: &Scene<'_, G>, words: &mut Words) -> Result<G::Move> {
        (self.fill)(scene, &mut Slots::typed(words))
    }
}

/// Makes the [`Declaration`]s of a game's table of verbs. Where it is used, `verbs` are their constants,
/// `fill(declaration, scene, slots)` runs one of the game's functions, and `reason(verb)` gives its [`Reason`].
macro_rules! declarations {
    ($($group:literal { $($verb:ident = $name:ident $(as $en:literal)?, $($ru:literal)|+ $(, $flag:ident)*;)* })*) => {
        &[$($(Declaration {
            verb: verbs::$verb,
            fill: |scene, slots| fill($name, scene, slots),
            reason: reason(&verbs::$verb),
        },)*)*]
    };
}
pub(crate) use declarations;

/// How far a move is a player's own to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Right {
    /// It is the host's move, or another player's.
    None,
    /// The player may send it to the host, who accepts or declines it.
    Order,
    Play,
}

pub(crate) trait Actions: Rules {
    /// Every move, in the order of `--help`.
    const MOVES: &'static [Declaration<Self>];

    /// Whether a player may take their own last move back. It suits a game whose moves need no word of the host's.
    const PLAYERS_UNDO: bool = false;

    /// Says only whose move it is. Whether the move is legal is for the rules to say.
    fn right(state: &Self::State, player: PlayerId, mv: &Self::Move) -> Right;
    /// The other player who has to agree to an order before the host can accept it.
    fn counterparty(_state: &Self::State, _order: &Self::Move) -> Option<PlayerId> {
        None
    }

    /// What the events of a move cost and promise. `state` is the state before them.
    fn outlook(state: &Self::State, mv: &Self::Move, events: &[Self::Event], lang: Lang) -> Outlook;
    /// Makes an order ready to be played now: gives it the ids that are free, and asks for the host's price if it
    /// takes one.
    fn complete_order(_state: &Self::State, _order: &mut Self::Move, _slots: &mut Slots) -> Result<()> {
        Ok(())
    }
    /// The things that an order is about.
    fn named(_order: &Self::Move) -> Vec<Self::Thing> {
        Vec::new()
    }
    /// The verbs that can settle the decision.
    fn settling(decision: &Self::Decision) -> &'static [Verb];
    /// The verbs that carry the game on from this state. `actions` lists them first.
    fn pressing(state: &Self::State) -> Vec<&'static Verb>;
}

/// The game's move that starts with this word, in either language.
pub(crate) fn move_named<G: Actions>(word: &str) -> Option<&'static Declaration<G>> {
    let word = normalize(word);
    G::MOVES.iter().find(|declared| declared.verb.is(&word))
}

/// The states that a move's slots are filled against.
pub(crate) struct Scene<'a, G: Rules> {
    /// The state just before the move.
    pub state: &'a G::State,
    /// A new id must be higher than every id in this state. It is `state` itself, except in a revise, where it is
    /// the present.
    pub latest: &'a G::State,
    /// The move that this one replaces in a revise. The new move inherits its ids.
    pub replaced: Option<&'a G::Move>,
}

impl<'a, G: Rules> Scene<'a, G> {
    pub(crate) fn now(state: &'a G::State) -> Scene<'a, G> {
        Scene { state, latest: state, replaced: None }
    }
}
