//! The duel's narrator. It tells what the dice and the cards came to, and leaves the throws themselves to `replay`.

use super::blow::Blow;
use super::book::{Book, Sentence};
use super::builder::SentenceBuilder;
use crate::engine::Narrator;
use crate::games::tokyo::{TokyoGame, model::*, voice};
use crate::lang::Lang;
use crate::prose::SentenceKind::{Notable, Routine, TurningPoint};
use crate::prose::{StoryWords, VariantPicker, prose};

pub(super) struct DuelNarrator {
    lang: Lang,
    wordings: VariantPicker,
    turn: TurnSoFar,
}

#[derive(Default)]
struct TurnSoFar {
    builder: SentenceBuilder,
    blow: Blow,
    /// The card bought in this move. Its effects need not name it again.
    bought: Option<Card>,
    /// Whether dice were kept in this move, and nothing has come of them yet.
    is_roll_idle: bool,
}

impl DuelNarrator {
    pub(super) fn new(lang: Lang) -> DuelNarrator {
        DuelNarrator { lang, wordings: VariantPicker::default(), turn: TurnSoFar::default() }
    }
}

impl Narrator<TokyoGame> for DuelNarrator {
    fn hear(&mut self, duel: &Duel, event: &Event) {
        let (book, turn) = (&Book { duel, lang: self.lang, wordings: &self.wordings }, &mut self.turn);
        turn.is_roll_idle = matches!(event, Event::Kept { .. });
        let told = turn.dice(book, event).or_else(|| turn.combat(book, event)).or_else(|| turn.cards(book, event));
        let answer = || voice::tell(duel, event, self.lang).and_then(Sentence::from_answer);
        if let Some(sentence) = told.map_or_else(answer, |()| None) {
            turn.builder.push(book, sentence);
        }
    }

    fn end_move(&mut self, duel: &Duel, goes_on: bool) -> Vec<Sentence> {
        let (book, turn) = (&Book { duel, lang: self.lang, wordings: &self.wordings }, &mut self.turn);
        if std::mem::take(&mut turn.is_roll_idle) {
            turn.builder.deed(book, Routine, duel.active(), prose!(book, "tokyo-story-idle"));
        }
        turn.bought = None;
        if goes_on {
            return Vec::new();
        }
        // The target may have yet to answer a blow.
        turn.blow.tell(book, &mut turn.builder, false);
        turn.builder.finish(book)
    }

    fn sum_up(&mut self, duel: &Duel) -> Vec<Sentence> {
        self.end_move(duel, false)
    }

    fn recap(&self, duel: &Duel) -> Vec<Sentence> {
        let book = &Book { duel, lang: self.lang, wordings: &VariantPicker::default() };
        let of_monster = |monster: Seat| {
            let Monster { points, health, .. } = duel[monster];
            prose!(book, "tokyo-story-recap", monster, points, health, inside = duel.is_in_tokyo(monster))
        };
        let of_pair = |player: Side| {
            let pair = book.names(duel.monsters_of(player).map(Thing::Monster), "");
            (duel.monsters_of(player).count() == 2).then(|| prose!(book, "tokyo-story-recap.pair", player, pair))
        };
        let all = duel.seats().map(of_monster).chain(duel.sides().filter_map(of_pair));
        all.map(|prose| Sentence::new(Routine, None, prose)).collect()
    }
}

/// Each of these methods returns `None` for an event that is not of its kind.
impl TurnSoFar {
    fn dice(&mut self, book: &Book, event: &Event) -> Option<()> {
        let (duel, builder) = (book.duel, &mut self.builder);
        let face = |face: Face| ["one", "two", "three", "claw", "heart", "energy"][face as usize];
        match *event {
            Event::Started { .. } => started(book, builder, Setup::default()),
            Event::StartedWith { setup, .. } => started(book, builder, setup),
            Event::Clawed { face: turned } => {
                let player = duel[duel.active()].player.rival();
                builder.say(book, Notable, prose!(book, "tokyo-story-clawed", player, face = face(turned)));
            }
            Event::DieChanged { monster, card, from, to } => {
                let own = monster == duel.active();
                let deed =
                    prose!(book, "tokyo-story-die", card, own, from = face(from), to = face(to), same = from == to);
                builder.deed(book, Routine, monster, deed);
            }
            Event::RerollGained { card } => {
                builder.deed(book, Routine, duel.active(), prose!(book, "tokyo-story-reroll", card));
            }
            Event::Changed { monster, stat: Stat::Points, by, cause: Cause::Dice(dice), .. } => {
                let deed =
                    prose!(book, "tokyo-story-set", points = by, count = dice.len(), face = face(dice.faces().next()?));
                builder.deed(book, if by >= 3 { Notable } else { Routine }, monster, deed);
                builder.score(by, duel[monster].points);
            }
            Event::Changed { monster, stat, by, cause, ref boosts } => {
                self.changed(book, monster, stat, by, cause, boosts)
            }
            Event::Ended { winner, ending } => {
                let prose = match (ending, winner) {
                    (GameEnding::Points(monster), Some(winner)) => {
                        prose!(book, "tokyo-story-ended", monster, winner, points = duel[monster].points)
                    }
                    (GameEnding::Death(_), Some(winner)) => {
                        prose!(book, "tokyo-story-ended.death", winner, loser = winner.rival())
                    }
                    (GameEnding::Survivor(monster), Some(winner)) => {
                        prose!(book, "tokyo-story-ended.survivor", monster, winner)
                    }
                    _ => return None,
                };
                builder.say(book, TurningPoint, prose);
            }
            Event::Kept { .. } | Event::ClawDemanded { .. } | Event::HeartsSpent { .. } => {}
            _ => return None,
        }
        Some(())
    }

    fn changed(&mut self, book: &Book, monster: Seat, stat: Stat, by: i32, cause: Cause, boosts: &[Card]) {
        let (builder, amount) = (&mut self.builder, by.saturating_abs());
        let is_paid = stat == Stat::Energy && by < 0 && matches!(cause, Cause::Card(card) if card.is_kept());
        let name = match stat {
            Stat::Health => "health",
            Stat::Points => "points",
            Stat::Energy => "energy",
            Stat::Poison => "poison",
            Stat::Shrink => "shrink",
        };
        let key = format!("tokyo-story-{name}.{}", if by > 0 { "up" } else { "down" });
        let change = || prose!(book, &key, points = amount, energy = amount, wounds = amount, tokens = amount);
        let deed = match cause {
            Cause::Purchase(_) | Cause::Sweep => {
                return builder.amend(|deed| prose!(book, "tokyo-story-paid", deed, energy = amount));
            }
            Cause::Entry if stat == Stat::Points => prose!(book, "tokyo-story-entered.point"),
            Cause::Tokyo => prose!(book, "tokyo-story-holds", points = amount),
            Cause::Card(card) if is_paid => prose!(book, "tokyo-story-paid.card", card, energy = amount),
            Cause::Card(card) if self.bought != Some(card) => {
                let good = (by > 0) != matches!(stat, Stat::Poison | Stat::Shrink);
                prose!(book, "tokyo-story-cause", change = change(), card, good)
            }
            Cause::Loss(card) => prose!(book, "tokyo-story-cause.loss", change = change(), card),
            Cause::Sale(_) => prose!(book, "tokyo-story-cause.sale", change = change()),
            Cause::Table => prose!(book, "tokyo-story-cause.table", change = change()),
            _ => match boosts.first() {
                Some(&card) => prose!(book, "tokyo-story-cause", change = change(), card, good = true),
                None => change(),
            },
        };
        builder.deed(book, if cause == Cause::Table { Notable } else { Routine }, monster, deed);
        if stat == Stat::Points {
            builder.score(by, book.duel[monster].points);
        }
    }

    fn combat(&mut self, book: &Book, event: &Event) -> Option<()> {
        let (builder, blow) = (&mut self.builder, &mut self.blow);
        match *event {
            Event::Struck { by, cause, ref boosts, .. } => *blow = Blow::new(book, by, cause, boosts),
            Event::Camouflaged { monster, spared, .. } => blow.camouflaged.push((monster, spared)),
            Event::Blocked { monster, card } => blow.blocked.push((monster, card)),
            Event::Hurt { monster, damage } => blow.hurt.push((monster, damage)),
            Event::Landed => {
                blow.tell(book, builder, true);
                let stayer = std::mem::take(blow).stayer;
                stayer.into_iter().for_each(|it| builder.deed(book, Notable, it, prose!(book, "tokyo-story-stayed")));
            }
            Event::Stayed { monster } if book.duel.pending_damage.is_some() => blow.stayer = Some(monster),
            Event::Stayed { monster } => builder.deed(book, Notable, monster, prose!(book, "tokyo-story-stayed")),
            // The monster that enters Tokyo tells who has left it.
            Event::Yielded { .. } => {}
            Event::TookWing { monster } => builder.deed(book, Routine, monster, prose!(book, "tokyo-story-wings")),
            Event::Entered { monster, ousted } => {
                ousted.into_iter().for_each(|it| builder.deed(book, Notable, it, prose!(book, "tokyo-story-ousted")));
                builder.deed(book, Notable, monster, prose!(book, "tokyo-story-entered"));
            }
            Event::HandedOver { monster, player } => {
                builder.say(book, Notable, prose!(book, "tokyo-story-handed-over", monster, player));
            }
            Event::Revived { monster } => {
                builder.say(book, TurningPoint, prose!(book, "tokyo-story-revived", monster, card = Card::ItHasAChild));
            }
            Event::Died { monster } => builder.say(book, TurningPoint, prose!(book, "tokyo-story-died", monster)),
            _ => return None,
        }
        Some(())
    }

    fn cards(&mut self, book: &Book, event: &Event) -> Option<()> {
        let (monster, kind, deed) = match *event {
            Event::Swept { ref cards } => {
                let names = book.names(cards.iter().copied().map(Thing::Card), "name");
                // With a real deck, the program may know only some of the cards that were swept.
                let count = if book.duel.has_real_deck() { 0 } else { cards.len() };
                (book.duel.active(), Routine, prose!(book, "tokyo-story-swept", cards = names, count))
            }
            Event::Bought { monster, card, from, .. } => {
                self.bought = Some(card);
                let deed = match from {
                    BoughtFrom::Opportunist => prose!(book, "tokyo-story-bought.opportunist", card),
                    BoughtFrom::Lab => prose!(book, "tokyo-story-bought.lab", card),
                    BoughtFrom::Monster(seller) => prose!(book, "tokyo-story-bought.tentacles", card, seller),
                    _ => prose!(book, "tokyo-story-bought", card),
                };
                (monster, Notable, deed)
            }
            Event::Discarded { monster, card } => (monster, Routine, prose!(book, "tokyo-story-discarded", card)),
            Event::Copied { monster, card: Some(card) } => (monster, Notable, prose!(book, "tokyo-story-copied", card)),
            Event::Copied { monster, card: None } => (monster, Routine, prose!(book, "tokyo-story-copied.nothing")),
            Event::ExtraTurnEarned { monster, card, .. } => {
                (monster, Notable, prose!(book, "tokyo-story-extra-turn", card, bought = self.bought == Some(card)))
            }
            _ => return None,
        };
        self.builder.deed(book, kind, monster, deed);
        Some(())
    }
}

fn started(book: &Book, builder: &mut SentenceBuilder, setup: Setup) {
    let (alone, pair) = (Seat::First, book.names(Seat::First.others().map(Thing::Monster), ""));
    builder.say(
        book,
        Notable,
        prose!(book, "tokyo-story-started", first = Side::First, second = Side::Second, alone, pair),
    );
    if setup.opening == Opening::Occupied {
        builder.say(book, Notable, prose!(book, "tokyo-story-started.occupied"));
    }
    if setup.deck == Deck::Real {
        builder.say(book, Routine, prose!(book, "tokyo-story-started.real"));
    }
}
