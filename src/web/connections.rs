//! The open connections, and whose they are, so that no link can take them all.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use super::limits::CONNECTIONS;

struct Open {
    /// The hash of the link that it was last used with. It is `None` until a request has passed the guard.
    link: Option<blake3::Hash>,
    closing: Arc<Notify>,
}

#[derive(Default)]
struct Table {
    next: u64,
    /// The oldest comes first.
    open: BTreeMap<u64, Open>,
}

#[derive(Clone, Default)]
pub(super) struct Connections(Arc<Mutex<Table>>);

/// One connection's place, which is free again when this is dropped.
pub(super) struct Connection {
    all: Connections,
    number: u64,
    closing: Arc<Notify>,
}

impl Connections {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// If every place is taken, the oldest connection of whoever has most is told to close.
    pub(super) fn admit(&self) -> Connection {
        let mut table = self.table();
        if table.open.len() >= CONNECTIONS {
            let mut counts: HashMap<_, usize> = HashMap::new();
            table.open.values().for_each(|it| *counts.entry(it.link).or_default() += 1);
            let greediest = counts.into_iter().max_by_key(|(_, count)| *count).map(|(link, _)| link);
            let oldest = table.open.iter().find(|(_, it)| Some(it.link) == greediest).map(|(number, _)| *number);
            oldest.and_then(|number| table.open.remove(&number)).inspect(|it| it.closing.notify_one());
        }
        let (number, closing) = (table.next, Arc::new(Notify::new()));
        table.next += 1;
        table.open.insert(number, Open { link: None, closing: closing.clone() });
        Connection { all: self.clone(), number, closing }
    }
}

impl Connection {
    pub(super) fn belongs_to(&self, link: blake3::Hash) {
        self.all.table().open.entry(self.number).and_modify(|it| it.link = Some(link));
    }

    /// Ends when another connection has taken this one's place.
    pub(super) async fn displaced(&self) {
        self.closing.notified().await;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.all.table().open.remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_link_that_floods_loses_only_its_own_connections() {
        let all = Connections::default();
        let of = |link: &[u8]| {
            let connection = all.admit();
            connection.belongs_to(blake3::hash(link));
            connection
        };
        let host = of(b"host");
        let flood: Vec<Connection> = (0..2 * CONNECTIONS).map(|_| of(b"player")).collect();
        let is_open = |it: &&Connection| it.displaced().now_or_never().is_none();
        assert_eq!((is_open(&&host), flood.iter().filter(is_open).count()), (true, CONNECTIONS - 1));
    }
}
