//! A blow and all that it does, as one sentence.

use super::book::{Book, Prose};
use super::builder::SentenceBuilder;
use crate::games::tokyo::model::*;
use crate::prose::{SentenceKind, StoryWords, prose};

/// A monster with no more health than this is in danger, and the story then says how much it has.
const LOW_HEALTH: i32 = 5;

/// What the damage that is on its way has done so far.
#[derive(Default)]
pub(super) struct Blow {
    /// Until it has been told, the monster that strikes with its deed, or else a whole clause.
    attack: Option<(Option<Seat>, Prose)>,
    /// How much damage each monster's Camouflage took off.
    pub camouflaged: Vec<(Seat, i32)>,
    pub blocked: Vec<(Seat, Card)>,
    pub hurt: Vec<(Seat, i32)>,
    /// The occupant who chose to stay before the damage landed.
    pub stayer: Option<Seat>,
}

impl Blow {
    pub(super) fn new(book: &Book, by: Option<Seat>, cause: Cause, boosts: &[Card]) -> Blow {
        let boost = book.names(boosts.iter().copied().map(Thing::Card), "acc");
        let (striker, attack) = match (by, cause) {
            (Some(monster), Cause::Dice(dice)) if !dice.is_empty() => {
                (by, prose!(book, "tokyo-story-attack", claws = dice.len(), inside = book.duel.is_in_tokyo(monster)))
            }
            (Some(_), Cause::Parting(card)) => (by, prose!(book, "tokyo-story-attack.parting", card)),
            (_, Cause::Card(card)) => (None, prose!(book, "tokyo-story-attack.card", card)),
            (_, Cause::Poison) => (None, prose!(book, "tokyo-story-attack.poison")),
            _ => (by.or(Some(book.duel.active())), prose!(book, "tokyo-story-attack.other")),
        };
        let attack = if boosts.is_empty() { attack } else { prose!(book, "tokyo-story-attack.boosted", attack, boost) };
        Blow { attack: Some((striker, attack)), ..Blow::default() }
    }

    /// Tells what has not been told of the blow yet. Before it has landed, that is only the attack.
    pub(super) fn tell(&mut self, book: &Book, builder: &mut SentenceBuilder, has_landed: bool) {
        let results = if has_landed { self.results(book) } else { None };
        let clause = match (self.attack.take(), results) {
            (Some((Some(monster), attack)), results) => return builder.attack(book, monster, attack, results),
            (Some((None, attack)), Some(results)) => prose!(book, "tokyo-story-blow", attack, results),
            (Some((None, clause)), None) | (None, Some(clause)) => clause,
            (None, None) => return,
        };
        builder.say(book, SentenceKind::Notable, prose!(book, "tokyo-story-blow.alone", clause));
    }

    fn results(&self, book: &Book) -> Option<Prose> {
        let spared = |seat: Seat| self.camouflaged.iter().find(|it| it.0 == seat).map(|it| it.1);
        let health = |seat: Seat| book.duel[seat].health.max(0);
        let unhurt = self.camouflaged.iter().filter(|it| self.hurt.iter().all(|hurt| hurt.0 != it.0) && it.1 > 0);
        let escaped = unhurt.map(|it| (it.0, Card::Camouflage)).chain(self.blocked.iter().copied());
        let mut results: Vec<Prose> =
            escaped.map(|(monster, card)| prose!(book, "tokyo-story-hurt.blocked", monster, card)).collect();
        let is_ordinary = |seat: Seat| spared(seat).is_none() && health(seat) > LOW_HEALTH;
        for same in self.hurt.chunk_by(|one, next| one.1 == next.1 && is_ordinary(one.0) && is_ordinary(next.0)) {
            let (monster, wounds, card) = (same[0].0, same[0].1, Card::Camouflage);
            let result = match spared(monster) {
                _ if same.len() > 1 => {
                    let monsters = book.names(same.iter().map(|it| Thing::Monster(it.0)), "");
                    prose!(book, "tokyo-story-hurt.each", monsters, wounds)
                }
                Some(spared) => prose!(book, "tokyo-story-hurt.camouflaged", monster, wounds, card, spared),
                None => prose!(book, "tokyo-story-hurt", monster, wounds),
            };
            results.push(match health(monster) {
                health @ ..=LOW_HEALTH => prose!(book, "tokyo-story-hurt.badly", result, health),
                _ => result,
            });
        }
        (!results.is_empty()).then(|| Prose::join(results, "; "))
    }
}
