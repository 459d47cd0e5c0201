//! The duel's rules, as given, when, then. Ann starts with Kong, and Bob with Rex and Zilla.

mod decisions;
mod instant_cards;
mod one_line;
mod passive_cards;
mod random;
mod readings;
mod real_box;
mod spoken_names;
mod turn;
mod used_cards;
mod words;

use super::TokyoGame;
use super::model::*;
use crate::engine::testing::Given;
use crate::engine::{Actions, Revisable, Rules, Views};

type GivenDuel = Given<TokyoGame>;

const KONG: Seat = Seat::First;
const REX: Seat = Seat::Second;
const ZILLA: Seat = Seat::Third;

/// A turn in which nothing happens.
const IDLE: &str = "keep 112233";

/// Before the first throw.
fn seated() -> GivenDuel {
    Given::new("start Ann Kong Bob Rex Zilla\ndeal corner-store commuter-train skyscraper")
}

/// Kong is in Tokyo with 1 point, and Rex is about to roll. `given` is such as `Rex wings energy+4, Kong health-3`.
fn duel(given: &str) -> GivenDuel {
    let mut duel = seated();
    duel.when("keep a11223; end");
    for part in given.split(',').filter(|part| !part.trim().is_empty()) {
        let mut words = part.split_whitespace();
        let name = words.next().unwrap();
        words.for_each(|word| duel.give(name, word));
    }
    duel
}

/// The same, when Rex's turn and Zilla's have passed idly and Kong is about to roll with 3 points.
fn kongs_turn(given: &str) -> GivenDuel {
    let mut duel = duel(given);
    duel.when("end --force skipped; end --force skipped");
    duel
}

impl GivenDuel {
    /// Moves that must be accepted, with `;` between them.
    #[track_caller]
    fn when(&mut self, moves: &str) -> &mut GivenDuel {
        self.play(&moves.replace(';', "\n"));
        self
    }

    /// Asserts fields of several things, written as `Rex health=9 points=1; . open=-`.
    #[track_caller]
    fn see(&mut self, facts: &str) -> &mut GivenDuel {
        for (name, fields) in facts.split(';').map(|fact| fact.trim().split_once(' ').unwrap()) {
            self.then(name, fields);
        }
        self
    }

    #[track_caller]
    fn refuses(&mut self, line: &str, refusal: Refusal) -> &mut GivenDuel {
        assert_eq!(self.refused(line), refusal, "{line}");
        self
    }

    /// Hands a monster a card without its purchase, or a change such as `energy+4`.
    fn give(&mut self, name: &str, what: &str) {
        if let Some(sign) = what.find(['+', '-']).filter(|_| what.ends_with(|last: char| last.is_ascii_digit())) {
            self.play(&format!("adjust {name} {} {}", &what[..sign], &what[sign..]));
        } else if let (Thing::Monster(monster), Thing::Card(card)) = (self.thing(name), self.thing(what)) {
            self.state.apply(&Event::Bought { monster, card, from: BoughtFrom::Deck, kept: true });
            self.state[monster].cards.iter_mut().for_each(|held| held.fresh = None);
        }
    }

    /// The monster whose dice have resolved is given the card's price, and buys it.
    #[track_caller]
    fn buying(&mut self, id: &str) -> &mut GivenDuel {
        let Thing::Card(card) = self.thing(id) else { panic!("{id} is no card") };
        let buyer = &self.state[self.state.active()];
        let (name, price) = (buyer.name.clone(), buyer.price(card));
        let others: Vec<Card> = self.state.deck().into_iter().filter(|it| *it != card && !it.is_kept()).collect();
        self.when(&format!("adjust {name} energy +{price}; deal {id} {} {}; buy {id}", others[0], others[1]))
    }
}
