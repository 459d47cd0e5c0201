//! Each event in words, to be read aloud and to make up the chronicle.

use crate::games::tokyo::model::*;
use crate::games::tokyo::words::STATS;
use crate::lang::{Lang, Msg, msg, say};
use crate::view::{Told, Topic, Weight};
use crate::words::Keyword;

const HEALTH: Topic = Topic("health");
const POINTS: Topic = Topic("points");
const ENERGY: Topic = Topic("energy");
const CONTROL: Topic = Topic("control");
const CARDS: Topic = Topic("cards");
const DICE: Topic = Topic("dice");

pub(crate) const TOPICS: &[Keyword<Topic>] = &[
    Keyword::new(HEALTH, &["health"], &["здоровье"]),
    Keyword::new(POINTS, &["points"], &["очки"]),
    Keyword::new(ENERGY, &["energy"], &["энергия"]),
    Keyword::new(CONTROL, &["control", "player", "tokyo"], &["контроль", "игрок", "токио"]),
    Keyword::new(CARDS, &["cards"], &["карты"]),
    Keyword::new(DICE, &["dice"], &["кубики"]),
];

pub(crate) fn tell(duel: &Duel, event: &Event, lang: Lang) -> Option<Told<Thing>> {
    let writer = EventWriter { duel, lang };
    writer.course(event).or_else(|| writer.dice(event)).or_else(|| writer.combat(event)).or_else(|| writer.cards(event))
}

/// How the game ended, and who won.
pub(crate) fn verdict(duel: &Duel, verdict: Verdict, lang: Lang) -> String {
    let winner = verdict.winner.map_or("", |side| duel.player(side));
    match verdict.ending {
        GameEnding::Points(seat) => {
            say!(lang, "tokyo-ended.points", winner = winner, monster = &duel[seat].name, points = duel[seat].points)
        }
        GameEnding::Death(seat) => {
            let loser = duel.player(duel[seat].player);
            say!(lang, "tokyo-ended.death", winner = winner, monster = &duel[seat].name, loser = loser)
        }
        GameEnding::Survivor(seat) => say!(lang, "tokyo-ended.survivor", winner = winner, monster = &duel[seat].name),
        GameEnding::AllDead => say!(lang, "tokyo-ended.all-dead"),
        GameEnding::Tie => say!(lang, "tokyo-ended.tie"),
    }
}

struct EventWriter<'a> {
    duel: &'a Duel,
    lang: Lang,
}

fn cards(cards: &[Card]) -> impl Iterator<Item = Thing> {
    cards.iter().copied().map(Thing::Card)
}

fn card_of(cause: Cause) -> Option<Thing> {
    match cause {
        Cause::Card(card) | Cause::Purchase(card) | Cause::Sale(card) | Cause::Loss(card) | Cause::Parting(card) => {
            Some(Thing::Card(card))
        }
        _ => None,
    }
}

impl EventWriter<'_> {
    /// Words a sentence about a monster, and passes its name as `$monster`.
    fn of(&self, seat: Seat, weight: Weight, topic: Topic, mut sentence: Msg) -> Told<Thing> {
        if let Msg::Keyed { args, .. } = &mut sentence {
            args.push(("monster", (&self.duel[seat].name).into()));
        }
        Told::new(weight, sentence.say(self.lang)).about([Thing::Monster(seat)]).topic(topic)
    }

    /// Words a sentence about a monster and a card, and passes their names as `$monster` and `$card`.
    fn with_card(&self, seat: Seat, card: Card, weight: Weight, topic: Topic, mut sentence: Msg) -> Told<Thing> {
        if let Msg::Keyed { args, .. } = &mut sentence {
            args.push(("card", card.title(self.lang).into()));
        }
        self.of(seat, weight, topic, sentence).about([Thing::Card(card)])
    }

    /// A cause and the cards that added to it, such as "2 claws, Spiked Tail".
    fn causes(&self, cause: Cause, boosts: &[Card]) -> String {
        let lang = self.lang;
        let first = match cause {
            Cause::Dice(dice) => dice.in_words(lang),
            Cause::Card(card) => card.title(lang),
            Cause::Purchase(card) => say!(lang, "tokyo-cause.purchase", card = card.title(lang)),
            Cause::Sale(card) => say!(lang, "tokyo-cause.sale", card = card.title(lang)),
            Cause::Loss(card) => say!(lang, "tokyo-cause.loss", card = card.title(lang)),
            Cause::Parting(card) => say!(lang, "tokyo-cause.parting", card = card.title(lang)),
            Cause::Sweep => say!(lang, "tokyo-cause.sweep"),
            Cause::Entry => say!(lang, "tokyo-cause.entry"),
            Cause::Tokyo => say!(lang, "tokyo-cause.tokyo"),
            Cause::Poison => say!(lang, "tokyo-cause.poison"),
            Cause::Table => say!(lang, "tokyo-cause.table"),
        };
        let all = std::iter::once(first).chain(boosts.iter().map(|card| card.title(lang)));
        all.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    }

    fn changed(&self, seat: Seat, stat: Stat, by: i32, cause: Cause, boosts: &[Card], weight: Weight) -> Told<Thing> {
        let is_price =
            matches!(cause, Cause::Purchase(_) | Cause::Sweep) || matches!(cause, Cause::Card(it) if it.is_kept());
        let way = match by {
            1.. => "up",
            _ if stat == Stat::Energy && is_price => "spent",
            _ => "down",
        };
        let key = format!("tokyo-{}.{way}", Keyword::spell(STATS, stat, Lang::En));
        let now = self.figure(seat, stat);
        let sentence = msg!(key, amount = by.unsigned_abs(), cause = self.causes(cause, boosts), now = now);
        let topic = match stat {
            Stat::Health | Stat::Poison => HEALTH,
            Stat::Points => POINTS,
            Stat::Energy => ENERGY,
            Stat::Shrink => DICE,
        };
        self.of(seat, weight, topic, sentence)
    }

    fn everybody(&self) -> impl Iterator<Item = Thing> {
        Seat::ALL.map(Thing::Monster).into_iter().chain(Side::ALL.map(Thing::Player))
    }

    fn course(&self, event: &Event) -> Option<Told<Thing>> {
        let EventWriter { duel, lang } = *self;
        Some(match *event {
            Event::Started { players: [ref first, ref second], monsters: [ref a, ref b, ref c], .. } => {
                let text = say!(lang, "tokyo-started", first = first, second = second, alone = a, one = b, other = c);
                Told::new(Weight::Major, text).about(self.everybody()).topic(CONTROL)
            }
            Event::StartedWith { players: [ref first, ref second], monsters: [ref a, ref b, ref c], setup, .. } => {
                let key = if setup.opening == Opening::Occupied { "tokyo-started.occupied" } else { "tokyo-started" };
                let mut text = say!(lang, key, first = first, second = second, alone = a, one = b, other = c);
                if setup.deck == Deck::Real {
                    text = format!("{text} {}", say!(lang, "tokyo-started.real"));
                }
                Told::new(Weight::Major, text).about(self.everybody()).topic(CONTROL)
            }
            Event::TurnBegan { monster, .. } => {
                let (turn, who) = (duel.turn.number, duel.who(monster));
                let text = match duel.turn.extra {
                    Some(card) => say!(lang, "tokyo-turn-began.extra", turn = turn, who = who, card = card.title(lang)),
                    None => say!(lang, "tokyo-turn-began", turn = turn, who = who),
                };
                Told::new(Weight::Opening, text)
            }
            Event::Changed { monster, stat, by, cause, ref boosts } => {
                let is_news = cause == Cause::Table || (stat == Stat::Points && by.unsigned_abs() >= 3);
                let weight = if is_news { Weight::Major } else { Weight::Minor };
                let told = self.changed(monster, stat, by, cause, boosts, weight);
                told.about(card_of(cause)).about(cards(boosts))
            }
            Event::ExtraTurnEarned { monster, card, fewer_dice } => {
                self.with_card(monster, card, Weight::Major, CARDS, msg!("tokyo-extra-turn", fewer = fewer_dice))
            }
            Event::Ended { winner, ending } => {
                Told::new(Weight::Major, verdict(duel, Verdict { winner, ending }, lang)).about(self.everybody())
            }
            _ => return None,
        })
    }

    fn dice(&self, event: &Event) -> Option<Told<Thing>> {
        let EventWriter { duel, lang } = *self;
        let words = |dice: Dice| dice.in_words(lang);
        let (active, now) = (duel.active(), || words(duel.turn.dice));
        let rival = duel[active].player.rival();
        Some(match *event {
            Event::Thrown { .. } => self.of(active, Weight::Aside, DICE, msg!("tokyo-thrown", dice = now())),
            Event::Rethrown { from, to, .. } => {
                let sentence = msg!("tokyo-rethrown", from = words(from), to = words(to), dice = now());
                self.of(active, Weight::Aside, DICE, sentence)
            }
            Event::DieChanged { monster, card, from, to } => {
                let sentence =
                    msg!("tokyo-die-changed", from = from.in_words(lang), to = to.in_words(lang), dice = now());
                self.with_card(monster, card, Weight::Minor, DICE, sentence)
                    .about((monster != active).then_some(Thing::Monster(active)))
            }
            Event::RerollGained { card } => {
                self.with_card(active, card, Weight::Minor, DICE, msg!("tokyo-reroll-gained"))
            }
            Event::HeartsSpent { card: card @ Card::HealingRay, hearts } => {
                self.with_card(active, card, Weight::Minor, DICE, msg!("tokyo-hearts-spent", hearts = hearts))
            }
            Event::ClawDemanded { .. } => {
                self.of(active, Weight::Minor, DICE, msg!("tokyo-claw-demanded", dice = now()))
            }
            Event::Clawed { face } => {
                let sentence = msg!("tokyo-clawed", player = duel.player(rival), face = face.in_words(lang));
                self.of(active, Weight::Major, DICE, sentence).about([Thing::Player(rival)])
            }
            Event::Kept { dice } if dice.is_empty() => self.of(active, Weight::Minor, DICE, msg!("tokyo-kept.nothing")),
            Event::Kept { .. } => self.of(active, Weight::Minor, DICE, msg!("tokyo-kept", dice = now())),
            _ => return None,
        })
    }

    fn combat(&self, event: &Event) -> Option<Told<Thing>> {
        let EventWriter { duel, lang } = *self;
        Some(match *event {
            Event::Struck { by, cause, ref boosts, ref hits, .. } => {
                // The damage is told when it lands. Until then it is news only if it has to be answered.
                let weight =
                    if let Decision::Yield(_) = duel.decisions().first()? { Weight::Minor } else { Weight::Aside };
                let (by, cause) = (by.unwrap_or(duel.active()), self.causes(cause, boosts));
                let sentence = match duel.names(hits.iter().map(|hit| hit.monster).filter(|seat| *seat != by), lang) {
                    others if others.is_empty() => msg!("tokyo-struck.itself", cause = cause),
                    others => msg!("tokyo-struck", cause = cause, targets = others),
                };
                self.of(by, weight, DICE, sentence)
            }
            Event::Hurt { monster, damage } => return self.hurt(monster, damage),
            Event::Camouflaged { monster, dice, spared } => {
                let sentence = msg!("tokyo-camouflaged", dice = dice.in_words(lang), spared = spared);
                self.with_card(monster, Card::Camouflage, Weight::Major, HEALTH, sentence)
            }
            Event::TookWing { monster } => {
                self.with_card(monster, Card::Wings, Weight::Minor, HEALTH, msg!("tokyo-took-wing"))
            }
            Event::Blocked { monster, card } => {
                self.with_card(monster, card, Weight::Major, HEALTH, msg!("tokyo-blocked"))
            }
            Event::Declined { monster } if duel.pending_damage.is_some() => {
                self.of(monster, Weight::Aside, HEALTH, msg!("tokyo-declined.hurt"))
            }
            Event::Declined { monster } => self.of(monster, Weight::Aside, HEALTH, msg!("tokyo-declined.dying")),
            Event::Yielded { monster } => self.of(monster, Weight::Major, CONTROL, msg!("tokyo-yielded")),
            Event::Stayed { monster } => self.of(monster, Weight::Major, CONTROL, msg!("tokyo-stayed")),
            Event::Entered { monster, ousted } => {
                let sentence = match ousted {
                    Some(ousted) => msg!("tokyo-entered.ousting", ousted = &duel[ousted].name),
                    None => msg!("tokyo-entered"),
                };
                self.of(monster, Weight::Major, CONTROL, sentence).about(ousted.map(Thing::Monster))
            }
            Event::HandedOver { monster, player } => {
                let sentence = msg!(
                    "tokyo-handed-over",
                    player = duel.player(player),
                    pair = duel.names(duel.monsters_of(player), lang),
                    rival = duel.player(player.rival()),
                    alone = duel.names(duel.monsters_of(player.rival()), lang),
                );
                self.of(monster, Weight::Major, CONTROL, sentence).about(Side::ALL.map(Thing::Player))
            }
            Event::Revived { monster } => {
                self.with_card(monster, Card::ItHasAChild, Weight::Major, HEALTH, msg!("tokyo-revived"))
            }
            Event::Died { monster } => self.of(monster, Weight::Major, HEALTH, msg!("tokyo-died")),
            _ => return None,
        })
    }

    fn hurt(&self, monster: Seat, damage: i32) -> Option<Told<Thing>> {
        let pending = self.duel.pending_damage.as_ref()?;
        let is_splash = pending.hits.iter().any(|hit| hit.monster == monster && hit.splash);
        let (cause, boosts) = match pending.by {
            Some(by) if by == monster => (pending.cause, &[][..]),
            _ if is_splash => (Cause::Card(Card::FireBreathing), &[][..]),
            _ => (pending.cause, &pending.boosts[..]),
        };
        let told = match pending.by.filter(|by| *by != monster) {
            Some(by) => {
                let (attacker, now) = (&self.duel[by].name, self.figure(monster, Stat::Health));
                let causes = self.causes(cause, boosts);
                let sentence = msg!("tokyo-hurt", attacker = attacker, amount = damage, cause = causes, now = now);
                self.of(monster, Weight::Major, HEALTH, sentence)
            }
            None => self.changed(monster, Stat::Health, damage.saturating_neg(), cause, boosts, Weight::Major),
        };
        Some(told.about(card_of(cause)).about(cards(boosts)))
    }

    /// A figure as it is told. Health below 0 is told as 0, unless Rapid Healing can still save the monster.
    fn figure(&self, seat: Seat, stat: Stat) -> i32 {
        let value = self.duel[seat].stat(stat);
        if self.duel.may_recover(seat) { value } else { value.max(0) }
    }

    fn cards(&self, event: &Event) -> Option<Told<Thing>> {
        let EventWriter { duel, lang } = *self;
        let market = |key: &'static str, shown: &[Card]| {
            let priced = |card: &Card| say!(lang, "tokyo-priced", card = card.title(lang), cost = card.spec().cost);
            let listed = lang.list(&shown.iter().map(priced).collect::<Vec<_>>());
            Told::new(Weight::Aside, say!(lang, key, cards = listed)).about(cards(shown)).topic(CARDS)
        };
        Some(match *event {
            Event::Forwent { monster, card, turn } => {
                let sentence = msg!("tokyo-forwent", card = card.title(lang), turn = turn);
                self.of(monster, Weight::Aside, CARDS, sentence).about(cards(&[card]))
            }
            Event::Dealt { ref cards } => market("tokyo-dealt", cards),
            Event::DealtSome { ref replaced, .. } => market("tokyo-dealt", &duel.market).about(cards(replaced)),
            Event::Revealed { ref cards } => market("tokyo-revealed", cards),
            Event::Reshuffled => Told::new(Weight::Minor, say!(lang, "tokyo-reshuffled")),
            Event::Swept { cards: ref swept } => {
                let is_named = !duel.has_real_deck() || swept.len() == ON_OFFER;
                let key = if is_named { "tokyo-swept" } else { "tokyo-swept.unnamed" };
                let sentence = msg!(key, cards = Card::titles(swept, lang));
                self.of(duel.active(), Weight::Minor, CARDS, sentence).about(cards(swept))
            }
            Event::Looked { monster, card } => {
                let sentence = msg!("tokyo-looked", cost = duel[monster].price(card));
                self.with_card(monster, card, Weight::Aside, CARDS, sentence)
            }
            Event::Bought { monster, card, from, .. } => {
                let (sentence, seller) = match from {
                    BoughtFrom::Market | BoughtFrom::Deck => (msg!("tokyo-bought"), None),
                    BoughtFrom::Opportunist => (msg!("tokyo-bought.opportunist"), None),
                    BoughtFrom::Lab => (msg!("tokyo-bought.lab"), None),
                    BoughtFrom::Monster(seller) => {
                        (msg!("tokyo-bought.tentacles", seller = &duel[seller].name), Some(seller))
                    }
                };
                self.with_card(monster, card, Weight::Major, CARDS, sentence).about(seller.map(Thing::Monster))
            }
            Event::Discarded { monster, card } => {
                self.with_card(monster, card, Weight::Minor, CARDS, msg!("tokyo-discarded"))
            }
            Event::Copied { monster, card: Some(card) } => self
                .with_card(monster, card, Weight::Major, CARDS, msg!("tokyo-copied"))
                .about([Thing::Card(Card::Mimic)]),
            Event::Copied { monster, card: None } => {
                self.with_card(monster, Card::Mimic, Weight::Minor, CARDS, msg!("tokyo-copied.nothing"))
            }
            Event::Charged { monster, card, charges } => {
                self.with_card(monster, card, Weight::Aside, CARDS, msg!("tokyo-charged", charges = charges))
            }
            _ => return None,
        })
    }
}
