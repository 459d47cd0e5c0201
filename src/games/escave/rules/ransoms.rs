//! A ransom, and the demand for one that comes before a fight (L195).

use super::*;

/// The attacker drops its task at once, and the fight waits for the defender's answer.
pub(super) fn demand(table: &mut Table, attacker: VangerId, defender: VangerId, beebs: u32, luck: bool) -> Ruling {
    fights::require_attack(table, attacker, defender, luck, &[])?;
    table.require_always(table[attacker].escave != table[defender].escave, Refusal::SamePurse)?;
    table.require_unless_forced((1..=MAX_RANSOM).contains(&beebs), Refusal::RansomRange)?;
    fights::drop_everything(table, attacker);
    // A demand that the host forces takes the place of the earlier one.
    while let Some(earlier) = table.demand_with(attacker).or(table.demand_with(defender)) {
        table.emit(Event::Lapsed(earlier));
    }
    table.emit(Event::Opened(Decision::Ransom { attacker, defender, beebs, luck }));
    Ok(())
}

/// Whether the move pays the ransom, or is the fight.
pub(crate) fn answers_demand(mv: &Move, decision: Decision) -> bool {
    decision.sides().is_some_and(|sides @ [attacker, defender]| match *mv {
        Move::Ransom { payer, payee, .. } => [payee, payer] == sides,
        Move::Fight(ref fight) => fight.is_between(sides),
        Move::Intercept { vanger, foe: Some(foe), .. } | Move::Attack { vanger, foe, .. } => {
            [vanger, foe] == sides || [vanger, foe] == [defender, attacker]
        }
        _ => false,
    })
}

/// While a demand is open, neither of its vangers can be given anything else to do.
pub(super) fn require_no_demand(table: &mut Table, mv: &Move) -> Ruling {
    let vangers = match *mv {
        Move::Demand { vanger, foe, .. } => vec![vanger, foe],
        Move::Send { vanger, .. }
        | Move::Intercept { vanger, .. }
        | Move::Attack { vanger, .. }
        | Move::Trade { vanger }
        | Move::Arm { vanger, .. }
        | Move::Refit { vanger, .. }
        | Move::HandOver(Deal { thing: Thing::Vanger(vanger), .. }) => vec![vanger],
        _ => return Ok(()),
    };
    let open =
        vangers.into_iter().filter_map(|vanger| table.demand_with(vanger)).find(|open| !answers_demand(mv, *open));
    let Some([attacker, defender]) = open.and_then(Decision::sides) else { return Ok(()) };
    table.require_unless_forced(false, Refusal::DemandOpen { attacker, defender })
}

/// Closes the demands that the fight answers. Returns the fight with the luck that the host gave along with them.
pub(super) fn settle_by(table: &mut Table, fight: &Fight) -> Fight {
    let mut fight = fight.clone();
    for open in table.open.clone() {
        if let Decision::Ransom { attacker, defender, luck, .. } = open
            && fight.is_between([attacker, defender])
        {
            table.emit(Event::Settled(open));
            fight.luck.extend(luck.then_some(attacker));
        }
    }
    fight
}

/// A ransom of 1-5 beebs replaces a fight. It goes from treasury to treasury, ignores the cap, and counts as an attack
/// on the payer.
pub(super) fn pay(table: &mut Table, payer: VangerId, payee: VangerId, beebs: u32) -> Ruling {
    require_cycle(table)?;
    fights::require_together(table, &[payer, payee])?;
    let (from, to) = (table[payer].escave, table[payee].escave);
    table.require_always(from != to, Refusal::SamePurse)?;
    table.require_unless_forced((1..=MAX_RANSOM).contains(&beebs), Refusal::RansomRange)?;
    beebs::must_have_funds(table, from, beebs)?;
    if let Some(open) = table.demand_with(payer).filter(|open| open.sides() == Some([payee, payer])) {
        table.emit(Event::Settled(open));
    }
    table.emit(Event::Ransomed { payer, payee });
    beebs::transfer(table, from.into(), to.into(), beebs, Cause::Ransom { payer, payee });
    Ok(())
}
