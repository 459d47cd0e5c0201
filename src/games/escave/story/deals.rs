//! What escaves give, sell and owe each other.

use super::heard::{Heard, pick};
use super::*;

/// Returns `None` for an event that is not about a deal or a debt.
pub(super) fn tell(heard: &mut Heard, event: &Event) -> Option<()> {
    let book = &heard.book.clone();
    let price = |heard: &mut Heard| {
        heard.take(pick!(Event::BeebsMoved { beebs, cause: Cause::Sale { .. }, .. } => beebs)).unwrap_or(0)
    };
    match *event {
        Event::HandedOver { thing, from, to } => {
            let (beebs, key) = (price(heard), format!("story-deal.{}", thing.key().0));
            heard.say(Notable, from, prose!(book, &key, from, to, thing, beebs));
        }
        Event::Shared { object, from, to, .. } => {
            let beebs = price(heard);
            heard.say(Notable, from, prose!(book, "story-deal.shared", from, to, object, beebs));
        }
        Event::DebtChanged { debtor, creditor, to: beebs, due, ref cause, .. } => {
            let key = match (*cause == Cause::Gift, beebs) {
                (true, 0) => "story-debt.repaid",
                (true, _) => "story-debt.left",
                (false, 0) => "story-debt.forgiven",
                (false, _) => "story-debt",
            };
            let creditor = creditor.map_or_else(
                || prose!(book, "story-debt.host"),
                |creditor| prose!(book, "story-debt.creditor", creditor),
            );
            heard.say(Routine, debtor, prose!(book, key, debtor, creditor, beebs, cycle = due.unwrap_or(0)));
        }
        _ => return None,
    }
    Some(())
}
