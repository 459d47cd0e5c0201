//! Secret requests. They are the program's own addition to the rules, for games played by forum.
//!
//! No rule may let anything public depend on a secret request's kind or title. So such a request takes no date from
//! the price list, and is numbered as "Garden 2" only when it becomes public.

use super::*;

/// The title that a request gets now: numbered if its escave has that one already, but as typed while it is secret.
pub(super) fn title(state: &State, escave: Option<EscaveId>, title: &str, secret: bool) -> String {
    if secret { title.to_owned() } else { state.free_title(escave, title) }
}

pub(super) fn reveal(table: &mut Table, request: RequestId) -> Ruling {
    table.require_always(table.sealed.contains(&request), Refusal::NotSealed { request })?;
    unseal(table, request);
    Ok(())
}

/// Makes the request public if it is secret. The events repeat all that was hidden.
pub(super) fn unseal(table: &mut Table, request: RequestId) {
    if !table.sealed.contains(&request) {
        return;
    }
    let Request { escave, goal, title, .. } = table[request].clone();
    let title = title.unwrap_or_default();
    let title = if table[request].is_live() { table.free_title(escave, &title) } else { title };
    table.emit(Event::Unsealed { request, goal, title });
    if let Some(text) = table.description(request.into()).map(str::to_owned) {
        table.emit(Event::Described { thing: request.into(), text });
    }
}
