//! The rules, a file for each area. A rule makes all its checks before it emits its first event.
//!
//! A check named `require_…` may be waived with `--force`, and one named `must_…` never can. `L139` is line 139 of
//! the author's rules.

mod adjust;
mod assault;
mod beebs;
mod cargo;
mod chain;
mod completion;
mod cycle;
mod deals;
mod effects;
mod fights;
mod host;
mod landmarks;
mod larvae;
mod ransoms;
mod reopening;
mod requests;
mod sealing;
mod secrets;
mod setup;
mod tasks;
mod vangers;

pub(super) use assault::spoils;
pub(super) use beebs::{is_market, trade_income, trades_in_vain};
pub(super) use cargo::cirt_targets;
pub(super) use chain::keys_on_offer;
pub(super) use completion::holding_up;
pub(super) use cycle::CYCLE_DRAW;
pub(super) use effects::{can_pass, covers, larva_acting_on, larva_shift, passing, stallable, toll_on};
pub(super) use fights::{bout, fortune, points_against};
pub(super) use larvae::{free_larvae, ruin_count};
pub(super) use ransoms::answers_demand;
pub(super) use requests::slipped;
pub(super) use secrets::escaves_with_secrets;

use super::EscaveGame;
use super::model::*;
use crate::engine::{DrawKey, Rules};
use crate::error::{Error, Result};
use crate::lang::msg;

type Table<'a> = crate::engine::Table<'a, EscaveGame>;
type Ruling<T = ()> = crate::engine::Ruling<EscaveGame, T>;

impl Rules for EscaveGame {
    type State = State;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type Thing = Thing;
    type Decision = Decision;
    const ID: &'static str = "escave";

    fn begin(chapter: Option<u32>) -> Result<Vec<Event>> {
        match chapter {
            Some(0) => Err(Error::usage(msg!("escave-cycle-zero")).hint(msg!("escave-cycle-zero.hint"))),
            _ => Ok(chapter.map(|cycle| Event::TakenOver { cycle }).into_iter().collect()),
        }
    }

    fn decide(table: &mut Table, mv: &Move) -> Ruling {
        check_ids(table, mv)?;
        ransoms::require_no_demand(table, mv.base())?;
        play(table, mv, false)?;
        completion::follow_through(table);
        Ok(())
    }

    fn apply(state: &mut State, event: &Event) {
        state.apply(event);
    }

    fn chapter(state: &State) -> u32 {
        state.cycle
    }

    fn decisions(state: &State) -> Vec<Decision> {
        state.open.clone()
    }
}

/// A revise decides old moves on a changed past, where a thing that they name may be gone, or a new id may be taken.
fn check_ids(table: &Table, mv: &Move) -> Ruling {
    if let Some(thing) = mv.named().into_iter().find(|thing| !table.has(*thing)) {
        return Err(table.refuse(Refusal::Gone { thing }));
    }
    let is_studied = |object: ObjectId| object.0.request().is_some_and(|request| table.has(request.into()));
    if let Some(object) = mv.needed_technology().filter(|it| !table.has((*it).into()) && !is_studied(*it)) {
        return Err(table.refuse(Refusal::Gone { thing: object.into() }));
    }
    // A player who returns keeps their id.
    let returns = |thing: &Thing| match mv.base() {
        Move::Join(joining) => table.player_named(&joining.name).map(Thing::from) == Some(*thing),
        _ => false,
    };
    match mv.minted().into_iter().find(|thing| table.has(*thing) && !returns(thing)) {
        Some(thing) => Err(table.refuse(Refusal::IdTaken { thing })),
        None => Ok(()),
    }
}

fn play(table: &mut Table, mv: &Move, secret: bool) -> Ruling {
    match *mv {
        Move::World { id, ref name } => setup::invent_world(table, id, name),
        Move::Join(ref joining) => setup::join(table, joining),
        Move::Leave { player } => setup::leave(table, player),
        Move::Found(ref new_escave) => setup::found(table, new_escave),
        Move::Patron { escave, ref cards } => setup::draw_patron(table, escave, cards),
        Move::GrantObject { id, escave, kind, ref name } => setup::grant_object(table, id, escave, kind, name),
        Move::GrantVanger(ref new_vanger) => setup::grant_vanger(table, new_vanger),
        Move::GrantBeebs { escave, beebs } => beebs::grant(table, escave, beebs),
        Move::GrantSecret { escave } => secrets::grant(table, escave),
        Move::GrantKey { vanger, world } => chain::grant_key(table, vanger, world),
        Move::GrantCorridor { from, to } => chain::grant_corridor(table, from, to),

        Move::Draw { card } => cycle::draw(table, card),
        Move::End => cycle::end(table),
        Move::Effect { request, shift } => effects::effect(table, request, shift, None),
        Move::Story { escave, ref text } => effects::story(table, escave, text, &Outcome::default()),
        Move::EffectWithStory { request, shift, ref text } => effects::effect(table, request, shift, Some(text)),
        Move::StoryWithOutcome { escave, ref text, ref outcome } => effects::story(table, escave, text, outcome),
        Move::TollRequest { request } => effects::toll_request(table, request),
        Move::TollObject { object } => effects::toll_object(table, object),
        Move::Stall { request } => effects::stall(table, request),
        Move::Larva { request } => effects::larva(table, request),
        Move::Plant { escave, by } => secrets::plant(table, escave, by),
        Move::Reveal { escave, by, what, ref name } => secrets::reveal(table, escave, by, what, name),
        Move::PassAll | Move::Pass { .. } => effects::pass(table, mv),

        Move::Ask { id, escave, ref requested, terms } => requests::ask(table, id, escave, requested, terms, secret),
        Move::Approve { request, when, terms } => requests::approve(table, request, when, terms),
        Move::Decline { request } => requests::decline(table, request),
        Move::Arm { id, vanger } => vangers::arm(table, id, vanger),
        Move::Refit { id, vanger, class } => vangers::refit(table, id, vanger, class),
        Move::Resurrect { id, vanger } => vangers::resurrect(table, id, vanger),
        Move::Repair { id, object, when } => requests::repair(table, id, object, when),
        Move::Shift { request, shift } => requests::shift(table, request, shift),
        Move::Done { request } => requests::done(table, request),
        Move::Cancel { request } => requests::cancel(table, request),
        Move::Reopen { request, when } => reopening::reopen(table, request, when),
        Move::Unseal { request } => sealing::reveal(table, request),
        Move::Pay { request, beebs } => beebs::pay(table, request, beebs),

        Move::Send { id, vanger, ref task } => tasks::send(table, id, vanger, task, secret),
        Move::Intercept { vanger, foe, luck } => fights::intercept(table, vanger, foe, luck),
        Move::Trade { vanger } => beebs::trade(table, vanger),
        Move::Idle { vanger } => tasks::idle(table, vanger),
        Move::Resolve { request, ref answer } => completion::resolve(table, request, answer),
        Move::SpendCirt { vanger, finish } => cargo::spend_cirt(table, vanger, finish),
        Move::NameLarva { vanger, card } => larvae::name(table, vanger, card),
        Move::DeliverLarva { vanger, ref destroy } => larvae::deliver(table, vanger, destroy),

        Move::Fight(ref clash) => fights::fight(table, clash),
        Move::Ransom { payer, payee, beebs } => ransoms::pay(table, payer, payee, beebs),
        Move::Load { vanger, object } => cargo::load(table, vanger, object),
        Move::Unload { vanger, object, escave } => cargo::unload(table, vanger, object, escave),
        Move::Give { from, to, beebs } => beebs::give(table, from, to, beebs),

        Move::Destroy { thing } => host::destroy(table, thing),
        Move::DestroyCorridor { from, to } => chain::destroy_corridor(table, from, to),
        Move::Rename { thing, ref name } => host::rename(table, thing, name),
        Move::Respell { thing, ref name } => host::respell(table, thing, name),
        Move::Demand { vanger, foe, beebs, luck } => ransoms::demand(table, vanger, foe, beebs, luck),
        Move::Owe { debtor, creditor, beebs, when } => deals::owe(table, debtor, creditor, beebs, when),
        Move::Lend { creditor, debtor, beebs, interest, when } => {
            deals::lend(table, creditor, debtor, beebs, interest, when)
        }
        Move::Attack { vanger, foe, luck, ref hindrance } => fights::attack(table, vanger, foe, luck, hindrance),
        Move::HandOver(deal) => deals::hand_over(table, deal),
        Move::Place { id, world, kind, ref name, points } => host::place(table, id, world, kind, name, points),
        Move::Seat { ref players } => cycle::seat(table, players),
        Move::Adjust { thing, ref field } => adjust::adjust(table, thing, field),
        Move::Rule(rule) => {
            host::set_rule(table, rule);
            Ok(())
        }
        Move::Price { ref item, cycles } => host::set_price(table, item, cycles),
        Move::Card(ref card) => host::add_card(table, card),
        Move::Break { object } => host::break_object(table, object),
        Move::Describe { thing, ref text } => {
            host::describe(table, thing, text);
            Ok(())
        }
        Move::Ready { ref players } => cycle::ready(table, players),

        Move::Detailed { ref base, ref description, secret } => {
            play(table, base, secret)?;
            if let (Some(thing), Some(text)) = (base.subject(), description) {
                host::describe(table, thing, text);
            }
            Ok(())
        }
    }
}

/// Players cancel, file and act only while a cycle is under way.
fn require_cycle(table: &mut Table) -> Ruling {
    table.require_unless_forced(table.phase == Phase::UnderWay, Refusal::NoCycle)
}

/// Like [`require_cycle`], but a game that is taken over from paper may enter its requests before the first draw.
fn require_cycle_or_takeover(table: &mut Table) -> Ruling {
    if matches!(table.phase, Phase::TakingOver(_)) { Ok(()) } else { require_cycle(table) }
}

fn must_be_standing(table: &Table, escave: EscaveId) -> Ruling {
    table.require_always(!table[escave].extinct, Refusal::Extinct { escave })
}

/// The escave's open decision of that kind. If there is none, the move is refused even with `--force`.
fn open_decision(table: &Table, escave: Option<EscaveId>, kind: DecisionKind) -> Ruling<Decision> {
    table.decision(escave, kind).ok_or_else(|| table.refuse(Refusal::NotOpen { escave, kind }))
}

/// Draws a card for a patron, a key, an assault or a Quintessence. It has no effect on the cycle.
fn side_draw(table: &mut Table, purpose: &'static str, subject: Thing, deck: &[CardId]) -> CardId {
    let earlier = table.this_cycle.draws.get(&subject).copied().unwrap_or_default();
    let key = DrawKey { purpose, chapter: table.cycle, subject: subject.source().subject(), earlier };
    // No deck is ever empty.
    table.draw(key, deck).unwrap_or(CardId::STAGNATION)
}

fn repeated<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().find_map(|item| seen.replace(item))
}
