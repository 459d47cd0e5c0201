//! What several views are put together from.

use super::*;

pub(crate) fn named(thing: impl Into<Thing>, text: String) -> Named {
    Named::new(EscaveGame::key(thing.into()), text)
}

/// A thing's name, with the seat of the player who has that escave.
pub(crate) fn owned(voice: Voice, thing: impl Into<Thing>, escave: Option<EscaveId>) -> Owned {
    let (thing, player) = (thing.into(), escave.and_then(|escave| voice.state[escave].player));
    Owned { name: named(thing, thing.text(voice)), seat: player.map(|player| voice.state[player].came_after) }
}

/// The players' escaves in the order of turns, and then the host's living ones.
pub(crate) fn in_order(state: &State) -> impl Iterator<Item = EscaveId> {
    let shown = state.escaves.iter().filter(|(_, it)| it.player.is_some() || !it.extinct);
    let mut escaves: Vec<EscaveId> = shown.map(|(id, _)| *id).collect();
    escaves.sort_by_key(|id| state[*id].player.map_or(usize::MAX, |player| state.turn_rank(player)));
    escaves.into_iter()
}

/// `label` is an attribute of `escave-shortcut`, and `about` is a slot's name with its thing.
pub(crate) fn shortcut(
    lang: Lang,
    label: &str,
    verb: &Verb,
    case: Option<&str>,
    about: Option<(&str, Thing)>,
) -> Shortcut {
    let about = about.map(|(slot, thing)| (slot.to_owned(), EscaveGame::key(thing).0));
    let values = case.map(|case| ("case".to_owned(), case.to_owned())).into_iter().chain(about).collect();
    let label = crate::lang::say!(lang, format!("escave-shortcut.{label}"));
    Shortcut { label, filling: Filling { verb: verb.name.to_owned(), values }, is_direct: false }
}

/// The cycle in which the request is due or, for a search that has found its Larva, the vanger is home.
pub(crate) fn expected(state: &State, id: RequestId) -> Option<Due> {
    match state[id].due()? {
        Due::Never => state[id].vanger.and_then(|vanger| state[vanger].homing()).map(Due::Cycle),
        due => Some(due),
    }
}

/// "A, B, C".
pub(crate) fn commas<T: Spoken>(voice: Voice, items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.text(voice)).collect::<Vec<_>>().join(", ")
}

/// A field's or a column's name.
pub(crate) fn label(voice: Voice, name: &str) -> String {
    voice.say(&format!("escave-field.{name}"), &[])
}

/// A table with these columns, unless it would be empty.
pub(crate) fn table(voice: Voice, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Option<Block> {
    let rows: Vec<_> = rows.into_iter().collect();
    let header = columns.iter().map(|name| label(voice, name)).collect();
    (!rows.is_empty()).then_some(Block::Grid(Grid { header, rows }))
}

/// A request's name, to stand after its id. A secret one is marked as such.
pub(crate) fn after_id(voice: Voice, id: RequestId) -> String {
    match voice.state.sealed.contains(&id) {
        true if voice.state.is_concealed(id) => voice.goal(id, ".short"),
        true => say!(voice, "escave-secret-mark", name = id),
        false => id.text(voice),
    }
}

/// "r4 Garden c9".
pub(crate) fn brief(voice: Voice, id: RequestId) -> String {
    let due = voice.state[id].due().filter(|due| *due != Due::Never).map(|due| due.text(voice));
    match due {
        Some(due) if is_for_page() => format!("{} ({due})", with_id(voice, id)),
        Some(due) => format!("{} {due}", with_id(voice, id)),
        None => with_id(voice, id),
    }
}

/// "r4 Garden".
pub(crate) fn with_id(voice: Voice, id: RequestId) -> String {
    say!(voice, "escave-with-id", id = id.to_string(), name = after_id(voice, id))
}

/// Its requests and tasks, the soonest first.
pub(crate) fn by_date(state: &State, escave: EscaveId) -> Vec<RequestId> {
    let mut running: Vec<RequestId> = state[escave].running.iter().copied().collect();
    running.sort_by_key(|id| state[*id].due());
    running
}

/// "Leviathan (2 points)".
pub(crate) fn with_points(voice: Voice, object: ObjectId) -> String {
    voice.state[object]
        .points
        .map_or_else(|| object.text(voice), |points| say!(voice, "escave-board.creature", object, points))
}

/// "owes VigBoo 3 beebs by cycle 9", and then what is owed to the escave.
pub(crate) fn debts(voice: Voice, escave: EscaveId) -> Vec<String> {
    let all = voice.state.debts_of(escave).chain(voice.state.debts_to(escave));
    all.map(|it| debt(voice, it, escave, true)).collect()
}

/// A debt as one of its parties sees it. A date that has passed is always named.
pub(super) fn debt(
    voice: Voice,
    &Debt { debtor, creditor, beebs, due }: &Debt,
    party: EscaveId,
    has_date: bool,
) -> String {
    let is_overdue = due.is_some_and(|due| due < voice.state.today());
    let key = if party == debtor { "escave-debt" } else { "escave-debt.credit" };
    let text = say!(voice, key, debtor, creditor, beebs, cycle = due.filter(|_| has_date || is_overdue).unwrap_or(0));
    if is_overdue { say!(voice, "escave-debt.overdue", text) } else { text }
}

/// "armed mama".
pub(crate) fn mechos(voice: Voice, vanger: VangerId) -> String {
    say!(voice, "escave-mechos", class = voice.state[vanger].class, armed = voice.state[vanger].armed)
}

/// Where a vanger is, or how it died.
pub(crate) fn whereabouts(voice: Voice, vanger: VangerId) -> String {
    let it = &voice.state[vanger];
    match (&it.presence, it.task.map(|task| &voice.state[task].goal)) {
        (Presence::Dead { cycle, cause: Cause::Request { .. } }, _) => say!(voice, "escave-where.portal", cycle),
        (Presence::Dead { cycle, cause }, _) => say!(voice, "escave-where.dead", cycle, cause),
        (Presence::InTransit, Some(Goal::Transit { to, .. })) => say!(voice, "escave-where.transit", world = to),
        _ => it.world.text(voice),
    }
}

/// What a vanger carries, and whether that or anything else hinders it.
pub(crate) fn burdens(voice: Voice, id: VangerId) -> [Option<String>; 3] {
    let it = &voice.state[id];
    [
        (!it.cargo.is_empty()).then(|| say!(voice, "escave-board.cargo", cargo = it.cargo)),
        (it.hold > 0).then(|| say!(voice, "escave-board.hold", beebs = it.hold)),
        rules::fortune(voice.state, id).hindrance.map(|_| say!(voice, "escave-board.hindered")),
    ]
}
