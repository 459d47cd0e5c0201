//! Beebs: trade, gifts, and paying to shorten a request (L223-235, L255-257).

use super::*;

pub(super) fn transfer(table: &mut Table, from: Purse, to: Purse, beebs: u32, cause: Cause) {
    if beebs > 0 && from != to {
        table.emit(Event::BeebsMoved { from, to, beebs, cause });
    }
}

/// A treasury can never be overdrawn. The host's purse never runs out.
pub(super) fn must_have_funds(table: &Table, payer: Option<EscaveId>, needs: u32) -> Ruling {
    let Some(escave) = payer else { return Ok(()) };
    let has = table[escave].beebs;
    table.require_always(has >= needs, Refusal::Overdrawn { escave, has, needs })
}

pub(super) fn grant(table: &mut Table, escave: EscaveId, beebs: u32) -> Ruling {
    must_be_standing(table, escave)?;
    table.require_always(beebs > 0, Refusal::NoBeebs)?;
    transfer(table, Purse::Host, Purse::Treasury(escave), beebs, Cause::Host);
    Ok(())
}

pub(super) fn give(table: &mut Table, from: Option<EscaveId>, to: Option<EscaveId>, beebs: u32) -> Ruling {
    require_gift(table, from, to, beebs)?;
    let gift = from.map_or(beebs, |debtor| deals::pay_down(table, debtor, to, beebs));
    transfer(table, from.into(), to.into(), gift, Cause::Gift);
    to.into_iter().for_each(|escave| warn_of_cap(table, escave));
    Ok(())
}

pub(super) fn require_gift(table: &mut Table, from: Option<EscaveId>, to: Option<EscaveId>, beebs: u32) -> Ruling {
    require_cycle(table)?;
    table.require_always(from != to, Refusal::SamePurse)?;
    table.require_always(beebs > 0, Refusal::NoBeebs)?;
    from.into_iter().chain(to).try_for_each(|escave| must_be_standing(table, escave))?;
    must_have_funds(table, from, beebs)
}

/// A gift above the cap only warns: a balance is never trimmed.
pub(super) fn warn_of_cap(table: &mut Table, escave: EscaveId) {
    let Escave { beebs, cap, .. } = table[escave];
    table.warn_unless(beebs <= cap, Refusal::OverCap { escave, cap });
}

// Paying to shorten

pub(super) struct Payment {
    beebs: u32,
    cycles: u32,
}

/// Beebs buy whole cycles of corridors, transits and keys, down to the next cycle.
pub(super) fn check_payment(
    table: &mut Table,
    payer: Option<EscaveId>,
    goal: &Goal,
    due: u32,
    beebs: u32,
) -> Ruling<Payment> {
    table.require_always(beebs > 0, Refusal::NoBeebs)?;
    table.require_unless_forced(goal.rate().is_some(), Refusal::NotForSale)?;
    let rate = goal.rate().unwrap_or(2);
    let most = due.saturating_sub(table.today() + 1).saturating_mul(rate);
    table.require_unless_forced(beebs.is_multiple_of(rate) && beebs <= most, Refusal::OddPayment { rate, most })?;
    must_have_funds(table, payer, beebs)?;
    Ok(Payment { beebs, cycles: beebs / rate })
}

pub(super) fn shorten(table: &mut Table, request: RequestId, payment: Payment) {
    let Payment { beebs, cycles } = payment;
    transfer(table, table[request].escave.into(), Purse::Host, beebs, Cause::Price { request });
    requests::slip(table, request, cycles.cast_signed().saturating_neg(), Cause::Payment { beebs });
}

pub(super) fn pay(table: &mut Table, request: RequestId, beebs: u32) -> Ruling {
    require_cycle_or_takeover(table)?;
    let due = requests::must_be_dated(table, request)?;
    let Request { escave, goal, .. } = table[request].clone();
    let payment = check_payment(table, escave, &goal, due, beebs)?;
    shorten(table, request, payment);
    Ok(())
}

// Trade

pub(crate) fn is_market(state: &State, world: WorldId) -> bool {
    state.escaves_in(world).count() > 1
}

/// In a world of several escaves, a vanger that has done nothing else this cycle may trade.
pub(super) fn trade(table: &mut Table, vanger: VangerId) -> Ruling {
    require_cycle_or_takeover(table)?;
    let world = vangers::must_be_present(table, vanger)?;
    let escave = vangers::must_be_owned(table, vanger)?;
    table.require_always(table[vanger].stance != Some(Stance::Trade), Refusal::AlreadyDoing { vanger })?;
    tasks::require_free(table, vanger)?;
    table.require_unless_forced(is_market(table, world), Refusal::NoMarket { world })?;
    table.require_unless_forced(!table.this_cycle.acted.contains(&vanger), Refusal::AlreadyActed { vanger })?;
    table.warn_unless(table[escave].cap > 0, Refusal::NoStorage { escave });
    tasks::release(table, vanger, Cause::Host);
    tasks::take_stance(table, vanger, Some(Stance::Trade));
    Ok(())
}

/// Where a trader's next beeb goes: the treasury at home, the hold abroad. `None` if that is at the cap.
pub(crate) fn trade_income(state: &State, vanger: VangerId) -> Option<Purse> {
    let escave = state[vanger].escave?;
    let purse = if state.is_home(vanger) { Purse::Treasury(escave) } else { Purse::Hold(vanger) };
    (state.balance(purse)? < state[escave].cap).then_some(purse)
}

/// It trades for an escave, and has nowhere to put another beeb.
pub(crate) fn trades_in_vain(state: &State, vanger: VangerId) -> bool {
    let it = &state[vanger];
    it.stance == Some(Stance::Trade) && it.escave.is_some() && trade_income(state, vanger).is_none()
}

/// Each trader earns one beeb at the cycle's end, unless it was attacked.
pub(super) fn pay_traders(table: &mut Table) {
    let earns = |vanger: &VangerId| {
        let trades = table[*vanger].stance == Some(Stance::Trade) && is_market(table, table[*vanger].world);
        trades && !table.this_cycle.attacked.contains(vanger)
    };
    for vanger in table.active_vangers().into_iter().filter(earns).collect::<Vec<_>>() {
        if let Some(purse) = trade_income(table, vanger) {
            transfer(table, Purse::Host, purse, 1, Cause::Trade { vanger });
        }
    }
}
