//! `use`: the cards that act by their owner's choice.

use super::table::{Ruling, Table, no_such_decision};
use super::{deck, figures, holding, market, throwing};
use crate::games::tokyo::model::*;

const STRETCHY_COST: i32 = 2;
const TELEPATH_COST: i32 = 1;
const MIMIC_COST: i32 = 1;
/// What a patient of Healing Ray pays for each point of health.
const HEALING_FEE: i32 = 2;

pub(super) fn use_card(table: &mut Table, power: &Power, by: Option<Seat>) -> Ruling {
    let card = power.card();
    match *power {
        Power::PoisonSpit { hearts } => return shed(table, card, Stat::Poison, figures::amount(hearts), by),
        Power::ShrinkRay { hearts } => return shed(table, card, Stat::Shrink, figures::amount(hearts), by),
        _ => {}
    }
    let (monster, held) = holder(table, power, by)?;
    if !card.works_in_any_turn() && !power.is_reaction() {
        table.require_always(monster == table.active(), Refusal::NotHoldersTurn { card, monster })?;
    }
    let user = CardUse { monster, card, held };
    match *power {
        Power::BackgroundDweller { to } => user.change_die(table, Face::Three, to),
        Power::HerdCuller { from } => user.change_die(table, from, Some(Face::One)),
        Power::PlotTwist { from, to } | Power::Stretchy { from, to } => user.change_die(table, from, Some(to)),
        Power::PsychicProbe { from, to } => user.change_die(table, from, to),
        Power::SmokeCloud | Power::Telepath => user.add_reroll(table),
        Power::HealingRay { monster, hearts } => user.heal_another(table, monster, figures::amount(hearts)),
        Power::Mimic { card } => user.copy(table, card),
        Power::MonsterBatteries { energy } => user.charge_batteries(table, figures::amount(energy)),
        Power::MadeInALab { card } => market::require_buying(table).and_then(|()| deck::look(table, monster, card)),
        Power::ParasiticTentacles { monster, card } => user.buy_from(table, monster, card),
        Power::FreezeTime => user.freeze_time(table),
        Power::Metamorph { ref cards } => user.sell(table, cards),
        Power::Opportunist { card } => {
            let (is_named, is_in_gap) = (table.market.contains(&card), table.possible_in_gap().contains(&card));
            table.require_always(is_named || is_in_gap, Refusal::NotOnOffer { card })?;
            let is_new = if is_named { table.revealed.contains(&card) } else { table.gap_is_new };
            table.require_unless_forced(is_new, Refusal::NotJustRevealed { card })?;
            market::purchase(table, monster, card, BoughtFrom::Opportunist)
        }
        Power::RapidHealing { health } => user.heal_rapidly(table, figures::amount(health)),
        Power::Wings => user.take_wing(table),
        Power::Camouflage { dice } => user.hide(table, dice),
        Power::PoisonSpit { .. } | Power::ShrinkRay { .. } => Ok(()),
    }
}

/// Finds the monster that uses the card, and the held card that it does so with. If both the owner and a Mimic could,
/// it is the one whose turn or decision it is, and failing that the owner.
fn holder(table: &Table, power: &Power, by: Option<Seat>) -> Ruling<(Seat, HeldCard)> {
    let (card, active) = (power.card(), table.active());
    let asked = |seat: Seat| {
        let mv = Move::Use { power: power.clone(), by: Some(seat) };
        table.decisions().iter().any(|open| open.is_answered_by(&mv))
    };
    let is_likely = |seat: Seat, held: &HeldCard| match *power {
        Power::PsychicProbe { .. } => seat != active,
        Power::MonsterBatteries { .. } => held.fresh == Some(card),
        Power::Opportunist { card } => table[seat].energy >= table[seat].price(card),
        _ if power.is_reaction() => asked(seat),
        _ => seat == active,
    };
    // Of two Opportunists the first in turn order has the chance, whichever is the Mimic.
    let is_copy = |seat: Seat| card != Card::Opportunist && table[seat].held(card).is_none();
    let order = [active, active.next(), active.next().next()];
    let place = |seat: Seat| order.iter().position(|it| *it == seat);
    order
        .into_iter()
        .filter(|seat| by.is_none_or(|by| by == *seat))
        .flat_map(|seat| table[seat].cards.iter().filter(|held| held.serves_as(card)).map(move |held| (seat, *held)))
        // A monster with both the card and a Mimic of it uses the Mimic first, which would go blank without the card.
        .min_by_key(|(seat, held)| {
            (!is_likely(*seat, held), held.exhausted, is_copy(*seat), place(*seat), held.card == card)
        })
        .ok_or_else(|| table.refuse(Refusal::NotHeld { card, monster: by }))
}

fn require_hearts(table: &mut Table, hearts: i32) -> Ruling {
    if table.turn.stage != TurnStage::Spending {
        throwing::require_dice_in_play(table, Dice::default())?;
    }
    table.require_unless_forced(table.hearts_left() >= hearts, Refusal::TooFewHearts { hearts })
}

/// Tokens outlive the card that gave them, so their victim needs no card to shed them.
fn shed(table: &mut Table, card: Card, stat: Stat, hearts: i32, by: Option<Seat>) -> Ruling {
    let monster = by.unwrap_or(table.active());
    table.require_always(monster == table.active(), Refusal::NotHoldersTurn { card, monster })?;
    table.require_always(table[monster].stat(stat) >= hearts, Refusal::TooFewTokens { monster, stat })?;
    require_hearts(table, hearts)?;
    table.require_unless_forced(!table.is_in_tokyo(monster), Refusal::HeartsInTokyo)?;
    table.emit(Event::HeartsSpent { card, hearts });
    figures::take(table, monster, stat, hearts, Cause::Dice(Face::Heart.times(hearts)));
    Ok(())
}

/// A monster using `card` through `held`, which is that card or a Mimic of it.
#[derive(Clone, Copy)]
struct CardUse {
    monster: Seat,
    card: Card,
    held: HeldCard,
}

impl CardUse {
    /// Marks the card as used for this turn. It emits an event, so a move must make its other checks first.
    fn once_a_turn(self, table: &mut Table) -> Ruling {
        table.require_unless_forced(!self.held.exhausted, Refusal::UsedAlready { card: self.card })?;
        table.emit(Event::Exhausted { monster: self.monster, card: self.held.card });
        Ok(())
    }

    fn change_die(self, table: &mut Table, from: Face, to: Option<Face>) -> Ruling {
        let CardUse { monster, card, held } = self;
        let probes_itself = card == Card::PsychicProbe && monster == table.active();
        table.require_unless_forced(!probes_itself, Refusal::NeedsAnother { card })?;
        throwing::require_dice_in_play(table, from.times(1))?;
        match card {
            Card::HerdCuller | Card::PsychicProbe => self.once_a_turn(table)?,
            Card::Stretchy => _ = figures::pay_for(table, monster, card, STRETCHY_COST)?,
            _ => {}
        }
        let to = to.unwrap_or_else(|| throwing::throw_one(table, table.active()));
        table.emit(Event::DieChanged { monster, card, from, to });
        if card == Card::PlotTwist || (card == Card::PsychicProbe && to == Face::Heart) {
            holding::discard(table, monster, held.card);
        }
        Ok(())
    }

    fn add_reroll(self, table: &mut Table) -> Ruling {
        throwing::require_dice_in_play(table, Dice::default())?;
        if self.card == Card::Telepath {
            figures::pay_for(table, self.monster, self.card, TELEPATH_COST)?;
        }
        table.emit(Event::RerollGained { card: self.card });
        if self.card == Card::SmokeCloud {
            holding::recharge(table, self.monster, self.held, -1);
        }
        Ok(())
    }

    /// Healing Ray works from Tokyo too. The healer's Regeneration adds to it, once a turn for each patient, and the
    /// patient's does not. The patient pays for all the health that it gains, as far as its energy goes.
    fn heal_another(self, table: &mut Table, patient: Seat, hearts: i32) -> Ruling {
        let cause = Cause::Card(self.card);
        table.require_always(patient != self.monster, Refusal::NeedsAnother { card: self.card })?;
        require_hearts(table, hearts)?;
        table.require_unless_forced(table[patient].wounds() >= hearts, Refusal::TooFewWounds { monster: patient })?;
        let is_first = !table.turn.patients.contains(&patient);
        let extras = if is_first { table[self.monster].sources(Perk::MoreHealing) } else { Vec::new() };
        let healed = hearts.saturating_add(figures::total(&extras)).min(table[patient].wounds());
        table.emit(Event::HeartsSpent { card: self.card, hearts });
        if healed > 0 {
            let boosts = if healed > hearts { figures::names(&extras) } else { Vec::new() };
            table.emit(Event::Changed { monster: patient, stat: Stat::Health, by: healed, cause, boosts });
        }
        let fee = figures::take(table, patient, Stat::Energy, healed.saturating_mul(HEALING_FEE), cause);
        figures::gain(table, self.monster, Stat::Energy, fee, cause);
        Ok(())
    }

    fn copy(self, table: &mut Table, card: Card) -> Ruling {
        let CardUse { monster, held, .. } = self;
        let just_bought = held.fresh == Some(Card::Mimic);
        table.require_always(card != Card::Mimic && !table.owners(card).is_empty(), Refusal::NotCopyable { card })?;
        if !just_bought {
            let before_roll = monster == table.active() && table.turn.stage == TurnStage::Ready;
            table.require_unless_forced(before_roll, Refusal::TooLate { card: Card::Mimic })?;
            table.require_unless_forced(!table.turn.mimic_changed, Refusal::UsedAlready { card: Card::Mimic })?;
            figures::pay_for(table, monster, Card::Mimic, MIMIC_COST)?;
        }
        table.emit(Event::Copied { monster, card: Some(card) });
        holding::lose_power(table, monster, held);
        holding::add_charges(table, monster, Card::Mimic, card);
        // A copy of Acid Attack that is made before the roll does not strike now, because it will strike with the dice.
        for effect in card.spec().effects.iter().filter(|it| just_bought || !matches!(it, Effect::Damage(..))) {
            market::take_effect(table, monster, card, *effect);
        }
        Ok(())
    }

    fn charge_batteries(self, table: &mut Table, energy: i32) -> Ruling {
        table.require_unless_forced(self.held.fresh == Some(self.card), Refusal::TooLate { card: self.card })?;
        let stored = figures::pay_for(table, self.monster, self.card, energy)?;
        holding::recharge(table, self.monster, self.held, 2 * stored);
        Ok(())
    }

    fn buy_from(self, table: &mut Table, seller: Seat, card: Card) -> Ruling {
        table.require_always(seller != self.monster, Refusal::NeedsAnother { card: self.card })?;
        table.require_always(table[seller].held(card).is_some(), Refusal::NotHeld { card, monster: Some(seller) })?;
        market::require_buying(table)?;
        market::purchase(table, self.monster, card, BoughtFrom::Monster(seller))
    }

    fn freeze_time(self, table: &mut Table) -> Ruling {
        market::require_buying(table)?;
        table.require_unless_forced(FREEZE_TIME_DICE.is_in(table.turn.dice), Refusal::TooFewOnes)?;
        self.once_a_turn(table)?;
        let fewer_dice = table.turn.fewer_dice.saturating_add(1);
        table.emit(Event::ExtraTurnEarned { monster: self.monster, card: self.card, fewer_dice });
        Ok(())
    }

    /// Metamorph pays the full cost, and Friend of Children adds nothing to it.
    fn sell(self, table: &mut Table, cards: &[Card]) -> Ruling {
        let monster = self.monster;
        table.require_always(table.turn.stage.is_resolved(), Refusal::NotResolved)?;
        for &card in cards {
            let owned = table.owners(card).into_iter().filter(|owner| *owner == monster).count();
            let named = copies_in(cards, card);
            table.require_always(named <= owned, Refusal::NotHeld { card, monster: Some(monster) })?;
        }
        table.emit(Event::BuyingEnded);
        cards.iter().for_each(|card| holding::discard(table, monster, *card));
        let refund = cards.iter().map(|card| card.spec().cost).sum();
        figures::change(table, monster, Stat::Energy, refund, Cause::Card(self.card));
        Ok(())
    }

    fn heal_rapidly(self, table: &mut Table, health: i32) -> Ruling {
        let CardUse { monster, card, .. } = self;
        table.require_unless_forced(table[monster].wounds() >= health, Refusal::TooFewWounds { monster })?;
        // Regeneration adds to each use, so a monster that single points would save can die of buying several at once.
        let forgone = (health - 1).saturating_mul(table[monster].bonus(Perk::MoreHealing));
        let is_fatal =
            table.decisions().contains(&Decision::Dying(monster)) && table.health_in_reach(monster) <= forgone;
        table.require_unless_forced(!is_fatal, Refusal::HealSingly { monster })?;
        figures::pay_for(table, monster, card, health * RAPID_HEALING_COST)?;
        figures::gain(table, monster, Stat::Health, health, Cause::Card(card));
        Ok(())
    }

    fn take_wing(self, table: &mut Table) -> Ruling {
        let CardUse { monster, card, .. } = self;
        table.require_unless_forced(!table[monster].flying, Refusal::UsedAlready { card })?;
        figures::pay_for(table, monster, card, WINGS_COST)?;
        table.emit(Event::TookWing { monster });
        Ok(())
    }

    fn hide(self, table: &mut Table, typed: Option<Dice>) -> Ruling {
        let CardUse { monster, card, .. } = self;
        table.require_always(table.decisions().contains(&Decision::Hurt(monster)), no_such_decision(table))?;
        let hidden = table.pending_damage.as_ref().is_some_and(|pending| pending.camouflaged.contains(&monster));
        table.require_unless_forced(!hidden, Refusal::UsedAlready { card })?;
        let damage = table.threat(monster);
        let dice = throwing::throw(table, monster, damage, typed)?;
        table.emit(Event::Camouflaged { monster, dice, spared: dice.count(Face::Heart).min(damage) });
        Ok(())
    }
}
