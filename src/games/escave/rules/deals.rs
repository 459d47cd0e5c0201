//! Handing things over, and debts. The rules have neither, so `docs/escave.md` says how they work.

use super::*;
use crate::words::normalize;

/// A debt moves no beebs by itself.
pub(super) fn owe(
    table: &mut Table,
    debtor: EscaveId,
    creditor: Option<EscaveId>,
    beebs: u32,
    when: Option<When>,
) -> Ruling {
    table.require_always(Some(debtor) != creditor, Refusal::SameEscave { escave: debtor })?;
    if beebs > 0 {
        creditor.into_iter().chain([debtor]).try_for_each(|escave| must_be_standing(table, escave))?;
    }
    let (from, due) = present_terms(table, debtor, creditor, when.filter(|_| beebs > 0))?;
    let due = due.filter(|_| beebs > 0);
    table.emit(Event::DebtChanged { debtor, creditor, from, to: beebs, due, cause: Cause::Host });
    Ok(())
}

/// Like a gift it ignores the cap. It pays no debt down, since then the loan would be smaller than was agreed.
pub(super) fn lend(
    table: &mut Table,
    creditor: EscaveId,
    debtor: EscaveId,
    beebs: u32,
    interest: Option<u32>,
    when: Option<When>,
) -> Ruling {
    beebs::require_gift(table, Some(creditor), Some(debtor), beebs)?;
    let (from, due) = present_terms(table, debtor, Some(creditor), when)?;
    beebs::transfer(table, Purse::Treasury(creditor), Purse::Treasury(debtor), beebs, Cause::Loan);
    let (creditor, to) = (Some(creditor), from.saturating_add(beebs).saturating_add(interest.unwrap_or_default()));
    table.emit(Event::DebtChanged { debtor, creditor, from, to, due, cause: Cause::Loan });
    beebs::warn_of_cap(table, debtor);
    Ok(())
}

/// What is owed now, and the date that the debt is to have.
fn present_terms(
    table: &mut Table,
    debtor: EscaveId,
    creditor: Option<EscaveId>,
    when: Option<When>,
) -> Ruling<(u32, Option<u32>)> {
    let (owed, due) = table.debt(debtor, creditor).map_or((0, None), |it| (it.beebs, it.due));
    let due = match when {
        Some(When::In(0)) => Some(table.today()),
        Some(When::Cycle(cycle)) if cycle == table.today() => Some(cycle),
        Some(when) => requests::date(table, when)?.cycle(),
        None => due,
    };
    Ok((owed, due))
}

/// Moves as many of the beebs as the giver owes the receiver, and returns the rest.
pub(super) fn pay_down(table: &mut Table, debtor: EscaveId, creditor: Option<EscaveId>, beebs: u32) -> u32 {
    let Some(&Debt { beebs: from, due, .. }) = table.debt(debtor, creditor) else { return beebs };
    let paid = beebs.min(from);
    beebs::transfer(table, Purse::Treasury(debtor), creditor.into(), paid, Cause::Repayment);
    // Stored campaigns mark a debt that is paid down, and not forgiven, with this cause.
    table.emit(Event::DebtChanged { debtor, creditor, from, to: from - paid, due, cause: Cause::Gift });
    beebs - paid
}

/// The price ignores the cap, and pays no debt down.
pub(super) fn hand_over(table: &mut Table, Deal { from, to, thing, beebs, copy }: Deal) -> Ruling {
    require_cycle(table)?;
    table.require_always(from != to, Refusal::SameEscave { escave: from })?;
    [from, to].into_iter().try_for_each(|escave| must_be_standing(table, escave))?;
    beebs::must_have_funds(table, Some(to), beebs)?;
    let event = match thing {
        Thing::Object(object) => object_event(table, object, from, to, copy)?,
        Thing::Vanger(vanger) => {
            require_vanger(table, vanger, from, to)?;
            while let Some(request) = table[vanger].occupation() {
                requests::abandon(table, request, Ending::Cancelled, Cause::Host);
            }
            Event::HandedOver { thing, from, to }
        }
        _ => return Err(table.refuse(Refusal::NotInEscave { escave: from, thing })),
    };
    table.warn_unless(table[from].world == table[to].world, Refusal::BetweenWorlds { thing, escave: to });
    table.emit(event);
    beebs::transfer(table, Purse::Treasury(to), Purse::Treasury(from), beebs, Cause::Sale { thing });
    Ok(())
}

fn object_event(
    table: &mut Table,
    object: ObjectId,
    from: EscaveId,
    to: EscaveId,
    copy: Option<ObjectId>,
) -> Ruling<Event> {
    let (Object { location, controller, kind, broken, name, .. }, thing) = (table[object].clone(), object.into());
    table.require_always(location != Location::Destroyed, Refusal::Destroyed { object })?;
    table.require_always(controller == Some(from), Refusal::NotItsOwn { escave: from, object })?;
    table.require_unless_forced(location == Location::In(from), Refusal::NotInEscave { escave: from, thing })?;
    table.require_unless_forced(!broken, Refusal::NotWhole { object })?;
    let Some(copy) = copy.filter(|_| kind == Kind::Technology) else {
        return Ok(Event::HandedOver { thing, from, to });
    };
    let is_known =
        table[to].objects.iter().any(|id| table[*id].kind == kind && normalize(&table[*id].name) == normalize(&name));
    table.require_unless_forced(!is_known, Refusal::KnownAlready { escave: to, object })?;
    Ok(Event::Shared { object, copy, name: table.free_title(Some(to), &name), from, to })
}

fn require_vanger(table: &mut Table, vanger: VangerId, from: EscaveId, to: EscaveId) -> Ruling {
    vangers::must_be_alive(table, vanger)?;
    table.require_always(
        table[vanger].escave == Some(from),
        Refusal::NotInEscave { escave: from, thing: vanger.into() },
    )?;
    tasks::require_free(table, vanger)?;
    if table[vanger].secret { Ok(()) } else { vangers::require_slot(table, to) }
}
