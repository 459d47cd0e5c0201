//! Planting and revealing Secrets (L85, L161-163, L227).

use super::*;

pub(super) fn hide(table: &mut Table, escave: EscaveId, count: u32, cause: Cause) {
    let from = table[escave].secrets;
    table.emit(Event::SecretsChanged { escave, from, to: from.saturating_add(count), cause });
}

pub(super) fn grant(table: &mut Table, escave: EscaveId) -> Ruling {
    must_be_standing(table, escave)?;
    hide(table, escave, 1, Cause::Host);
    Ok(())
}

/// The escaves that have a hidden Secret, but for one.
pub(crate) fn escaves_with_secrets(state: &State, but: Option<EscaveId>) -> impl Iterator<Item = EscaveId> {
    state.living_escaves().filter(move |escave| Some(*escave) != but && state[*escave].secrets > 0)
}

/// The first decision in `fitting` that is open, or else any open `secret` decision of that escave.
fn choose(table: &Table, by: EscaveId, fitting: [Decision; 2]) -> Ruling<Decision> {
    match fitting.into_iter().find(|decision| table.open.contains(decision)) {
        Some(decision) => Ok(decision),
        None => open_decision(table, Some(by), DecisionKind::Secret),
    }
}

/// A patron plants in another escave, and only if there is nothing to reveal. A Toxickvatoria plants anywhere, once.
pub(super) fn plant(table: &mut Table, escave: EscaveId, by: EscaveId) -> Ruling {
    let decision = choose(table, by, [Decision::PlantAny { escave: by }, Decision::Secret { escave: by }])?;
    must_be_standing(table, escave)?;
    let by_landmark = matches!(decision, Decision::PlantAny { .. });
    if !by_landmark {
        let by_patron = matches!(decision, Decision::Secret { .. });
        table.require_unless_forced(escave != by || !by_patron, Refusal::OwnSecret { escave })?;
        let escaves: Vec<EscaveId> = escaves_with_secrets(table, by_patron.then_some(by)).collect();
        table.require_unless_forced(escaves.is_empty(), Refusal::SecretsHidden { escaves })?;
    }
    table.emit(Event::Settled(decision));
    hide(table, escave, 1, Cause::Secret { by });
    if by_landmark {
        table.emit(Event::Opened(Decision::RevealAny { escave: by }));
    }
    Ok(())
}

/// The revealer invents an object or a vanger. It is in the other escave, but the revealer controls it.
pub(super) fn reveal(table: &mut Table, escave: EscaveId, by: EscaveId, what: NewThing, name: &str) -> Ruling {
    let decision = choose(table, by, [Decision::RevealAny { escave: by }, Decision::Secret { escave: by }])?;
    must_be_standing(table, escave)?;
    table.require_unless_forced(!matches!(decision, Decision::PlantAny { .. }), Refusal::PlantFirst { escave: by })?;
    table.require_unless_forced(
        escave != by || !matches!(decision, Decision::Secret { .. }),
        Refusal::OwnSecret { escave },
    )?;
    let from = table[escave].secrets;
    table.require_unless_forced(from > 0, Refusal::NoSecret { escave })?;
    host::must_be_new_name(table, name)?;

    let cause = Cause::Secret { by };
    table.emit(Event::Settled(decision));
    table.emit(Event::SecretsChanged { escave, from, to: from.saturating_sub(1), cause: cause.clone() });
    table.emit(effects::made(table, what, name, escave, by, cause));
    Ok(())
}
