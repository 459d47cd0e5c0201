//! What is at stake in "yield or stay?": which monsters each player would hold after either answer.

use super::sheets;
use crate::games::tokyo::model::*;
use crate::lang::{Lang, say};

/// An answer of the monster in Tokyo, and the state that it leads to if no card is used in between.
pub(super) struct Stake {
    pub yields: bool,
    pub after: Duel,
}

/// Both answers while that decision is open, and otherwise none.
pub(super) fn stakes(duel: &Duel) -> Vec<Stake> {
    let stake = |(yields, answer): (bool, Move)| Some(Stake { yields, after: duel.after_declining(&answer)? });
    let is_asked = matches!(duel.decisions().first(), Some(Decision::Yield(_)));
    [(true, Move::Yield), (false, Move::Stay)].into_iter().filter(|_| is_asked).filter_map(stake).collect()
}

impl Stake {
    /// A sentence that starts with the `decider`'s own monsters.
    pub(super) fn in_words(&self, decider: Side, lang: Lang) -> String {
        self.sentence(decider, |monster| figures(monster, lang), lang)
    }

    /// The same with names alone, for a page that shows the monsters anyway.
    pub(super) fn in_brief(&self, decider: Side, lang: Lang) -> String {
        self.sentence(decider, |monster| monster.name.clone(), lang)
    }

    fn sentence(&self, decider: Side, describe: impl Fn(&Monster) -> String, lang: Lang) -> String {
        let duel = &self.after;
        let answer = say!(lang, "tokyo-stake", yields = self.yields);
        if let Some(verdict) = duel.verdict {
            return match verdict.winner {
                Some(side) => say!(lang, "tokyo-stake.won", answer = answer, winner = duel.player(side)),
                None => say!(lang, "tokyo-stake.drawn", answer = answer),
            };
        }
        let holding = |side: Side| {
            let monsters: Vec<String> = duel.monsters_of(side).map(|seat| describe(&duel[seat])).collect();
            say!(lang, "tokyo-stake.holding", player = duel.player(side), monsters = lang.list(&monsters))
        };
        say!(lang, "tokyo-stake.both", answer = answer, own = holding(decider), rival = holding(decider.rival()))
    }
}

/// A monster in brief, such as "Kong (7 health, 3 points, Spiked Tail)".
fn figures(monster: &Monster, lang: Lang) -> String {
    let figures = say!(lang, "tokyo-stake.figures", health = monster.health, points = monster.points);
    match sheets::cards(monster, lang) {
        cards if cards.is_empty() => format!("{} ({figures})", monster.name),
        cards => format!("{} ({figures}, {cards})", monster.name),
    }
}
