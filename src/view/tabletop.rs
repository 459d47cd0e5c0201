//! A game of pieces, dice and cards, as a page shows it.

use serde::Serialize;

use super::Named;

/// What lies on the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Tabletop {
    pub pieces: Vec<Piece>,
    /// Each die's letter, as it is typed in English, and its name.
    pub dice: Vec<(char, String)>,
    pub market: Vec<Ware>,
    /// How many real cards lie on offer and have not been named.
    pub gaps: usize,
    pub handover: Option<Handover>,
    /// Who has won, and how.
    pub result: Option<[String; 2]>,
}

/// A piece on the table whose numbers everybody watches, such as a monster.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Piece {
    pub name: Named,
    pub player: String,
    /// Its player's place among the players, which gives it its colour.
    pub seat: usize,
    /// It is having its turn.
    pub is_active: bool,
    pub has_changed_hands: bool,
    /// Where it stands, if that is worth marking.
    pub place: Option<String>,
    /// Each figure's id, label and value.
    pub figures: Vec<(&'static str, String, String)>,
    /// Names and what they do.
    pub belongings: Vec<(String, String)>,
}

/// A card on offer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Ware {
    pub name: Named,
    pub price: i32,
    pub effect: String,
}

/// Pieces have just changed hands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Handover {
    /// It tells this one from the game's others.
    pub key: String,
    pub cause: String,
}

/// What can be pressed. `A` is an action as the game names it, or as its form.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Controls<A> {
    /// The most urgent comes first.
    pub next: Vec<NextMove<A>>,
    /// The held cards that can be used now.
    pub cards: Vec<A>,
    /// What can be done to the cards on offer, and to the gaps among them.
    pub market: Vec<A>,
}

/// What the game waits for from one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct NextMove<A> {
    pub player: String,
    pub seat: usize,
    pub title: String,
    /// The title as the others read it.
    pub waiting: String,
    pub hints: Vec<String>,
    /// It interrupts the turn.
    pub is_question: bool,
    /// The action whose dice are picked or entered on the spot.
    pub with_dice: Option<A>,
    pub main: Option<A>,
    pub others: Vec<A>,
}

impl<A> Controls<A> {
    /// The same with each action converted, and without those that cannot be. `whole` is for those with dice.
    pub(crate) fn filter_map<B>(self, button: impl Fn(A) -> Option<B>, whole: impl Fn(A) -> Option<B>) -> Controls<B> {
        let all = |actions: Vec<A>| actions.into_iter().filter_map(&button).collect();
        let next = |NextMove { player, seat, title, waiting, hints, is_question, with_dice, main, others }| NextMove {
            player,
            seat,
            title,
            waiting,
            hints,
            is_question,
            with_dice: Option::and_then(with_dice, &whole),
            main: Option::and_then(main, &button),
            others: all(others),
        };
        Controls { next: self.next.into_iter().map(next).collect(), cards: all(self.cards), market: all(self.market) }
    }
}
