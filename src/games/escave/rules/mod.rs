//! The rules, a file for each area. A rule checks first, then emits. `L139` is a line of the author's text.

mod adjust;
mod assault;
mod beebs;
mod cargo;
mod chain;
mod completion;
mod cycle;
mod effects;
mod fights;
mod host;
mod landmarks;
mod larvae;
mod references;
mod requests;
mod secrets;
mod setup;
mod tasks;
mod vangers;

pub(super) use assault::spoils;
pub(super) use beebs::trade_income;
pub(super) use cargo::cirt_targets;
pub(super) use chain::keys_on_offer;
pub(super) use effects::{can_pass, larva_shift, passing, settles, stallable};
pub(super) use fights::{edge, fortune};
pub(super) use larvae::{free_larvae, ruin_count};
pub(super) use references::minted;
pub(super) use requests::slipped;
pub(super) use secrets::hiding_places;

use super::EscaveGame;
use super::model::*;
use crate::game::DrawKey;

type Table<'a> = crate::game::Table<'a, EscaveGame>;
type Ruling<T = ()> = crate::game::Ruling<EscaveGame, T>;

pub(super) fn decide(table: &mut Table, mv: &Move) -> Ruling {
    references::check(table, mv)?;
    play(table, mv)?;
    completion::follow_through(table);
    Ok(())
}

fn play(table: &mut Table, mv: &Move) -> Ruling {
    match *mv {
        Move::World { id, ref name } => setup::invent_world(table, id, name),
        Move::Join(ref joining) => setup::join(table, joining),
        Move::Leave { player } => setup::leave(table, player),
        Move::Found(ref founding) => setup::found(table, founding),
        Move::Patron { escave, ref cards } => setup::draw_patron(table, escave, cards),
        Move::GrantObject { id, escave, kind, ref name } => setup::grant_object(table, id, escave, kind, name),
        Move::GrantVanger(ref recruit) => setup::grant_vanger(table, recruit),
        Move::GrantBeebs { escave, beebs } => beebs::grant(table, escave, beebs),
        Move::GrantSecret { escave } => secrets::grant(table, escave),
        Move::GrantKey { vanger, world } => chain::grant_key(table, vanger, world),
        Move::GrantCorridor { from, to } => chain::grant_corridor(table, from, to),

        Move::Draw { card } => cycle::draw(table, card),
        Move::End => cycle::end(table),
        Move::Effect { request, shift } => effects::effect(table, request, shift),
        Move::Story { escave, ref text } => effects::story(table, escave, text),
        Move::TollRequest { request } => effects::toll_request(table, request),
        Move::TollObject { object } => effects::toll_object(table, object),
        Move::Stall { request } => effects::stall(table, request),
        Move::Larva { request } => effects::larva(table, request),
        Move::Plant { escave, by } => secrets::plant(table, escave, by),
        Move::Reveal { escave, by, what, ref name } => secrets::reveal(table, escave, by, what, name),
        Move::PassAll | Move::Pass { .. } => effects::pass(table, mv),

        Move::Ask { id, escave, ref order, terms } => requests::ask(table, id, escave, order, terms),
        Move::Approve { request, when, terms } => requests::approve(table, request, when, terms),
        Move::Decline { request } => requests::decline(table, request),
        Move::Arm { id, vanger } => vangers::arm(table, id, vanger),
        Move::Refit { id, vanger, class } => vangers::refit(table, id, vanger, class),
        Move::Resurrect { id, vanger } => vangers::resurrect(table, id, vanger),
        Move::Repair { id, object, when } => requests::repair(table, id, object, when),
        Move::Shift { request, shift } => requests::shift(table, request, shift),
        Move::Done { request } => requests::done(table, request),
        Move::Cancel { request } => requests::cancel(table, request),
        Move::Pay { request, beebs } => beebs::pay(table, request, beebs),

        Move::Send { id, vanger, ref task } => tasks::send(table, id, vanger, task),
        Move::Intercept { vanger, foe, luck } => fights::intercept(table, vanger, foe, luck),
        Move::Trade { vanger } => beebs::trade(table, vanger),
        Move::Idle { vanger } => tasks::idle(table, vanger),
        Move::Resolve { request, ref answer } => completion::resolve(table, request, answer),
        Move::SpendCirt { vanger, finish } => cargo::spend_cirt(table, vanger, finish),
        Move::NameLarva { vanger, card } => larvae::name(table, vanger, card),
        Move::DeliverLarva { vanger, ref destroy } => larvae::deliver(table, vanger, destroy),

        Move::Fight(ref clash) => fights::fight(table, clash),
        Move::Ransom { payer, payee, beebs } => fights::ransom(table, payer, payee, beebs),
        Move::Load { vanger, object } => cargo::load(table, vanger, object),
        Move::Unload { vanger, object, escave } => cargo::unload(table, vanger, object, escave),
        Move::Give { from, to, beebs } => beebs::give(table, from, to, beebs),

        Move::Destroy { thing } => host::destroy(table, thing),
        Move::DestroyCorridor { from, to } => chain::destroy_corridor(table, from, to),
        Move::Rename { thing, ref name } => host::rename(table, thing, name),
        Move::Adjust { thing, ref field } => adjust::adjust(table, thing, field),
        Move::Rule(rule) => {
            host::set_rule(table, rule);
            Ok(())
        }
        Move::Price { ref item, cycles } => host::set_price(table, item, cycles),
        Move::Card(ref card) => host::add_card(table, card),
    }
}

/// Players cancel, file and act only while a cycle is under way.
fn require_cycle(table: &mut Table) -> Ruling {
    table.require_unless_forced(table.phase == Phase::UnderWay, Refusal::NoCycle)
}

/// The same, but what a game on paper has under way may be entered before its first draw.
fn require_cycle_or_takeover(table: &mut Table) -> Ruling {
    if matches!(table.phase, Phase::TakingOver(_)) { Ok(()) } else { require_cycle(table) }
}

fn insist_standing(table: &Table, escave: EscaveId) -> Ruling {
    table.require_always(!table[escave].extinct, Refusal::Extinct { escave })
}

/// The open decision of that kind, which no force can do without.
fn open_decision(table: &Table, escave: Option<EscaveId>, kind: DecisionKind) -> Ruling<Decision> {
    table.decision(escave, kind).ok_or_else(|| table.refuse(Refusal::NotOpen { escave, kind }))
}

/// A card drawn on the side, which has no effect on the cycle.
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
