//! A few bytes for each entry of one line, kept up to date by a process that looks at that line again and again.

use crate::engine::{Audience, Game, Viewer};
use crate::error::Result;
use crate::log::{EntryId, Hash, Log, Recorded};

#[derive(Default)]
pub(crate) struct LineDigest {
    /// Oldest first, so that an entry's place is its number less one.
    items: Vec<DigestItem>,
    /// A hash of the amendments that the notes were read with.
    amendments: Option<Hash>,
}

pub(crate) struct DigestItem {
    pub id: EntryId,
    pub origin: Hash,
    /// For a move, this is everybody.
    pub audience: Audience,
    /// A hash of a note, or of a move's place, date and reasons. Unlike the id, it covers nothing that is hidden from
    /// the entry's audience.
    pub content: Hash,
}

impl LineDigest {
    /// Makes it the digest of the line that ends at `tip`. It reads only the entries that it does not have yet.
    pub(crate) fn follow<G: Game>(&mut self, log: &Log, tip: EntryId) -> Result<()> {
        let amendments = Some(Hash::of_value(&log.refs().amended));
        if std::mem::replace(&mut self.amendments, amendments) != amendments {
            self.items.clear();
        }
        let has = |id: &EntryId| self.items.get((id.number as usize).wrapping_sub(1)).is_some_and(|it| it.id == *id);
        let (mut new, mut next) = (Vec::new(), Some(tip));
        while let Some(id) = next.filter(|id| !has(id)) {
            let entry = log.entry::<G>(id)?;
            next = entry.parent_id();
            new.push(DigestItem::of(&entry));
        }
        self.items.truncate(next.map_or(0, |common| common.number as usize));
        self.items.extend(new.into_iter().rev());
        Ok(())
    }

    pub(crate) fn seen_by(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = &DigestItem> {
        self.items.iter().filter(move |item| viewer.may_read(&item.audience))
    }
}

impl DigestItem {
    fn of<G: Game>(entry: &Recorded<G>) -> DigestItem {
        let note = entry.as_note();
        DigestItem {
            id: entry.id,
            origin: entry.origin(),
            audience: note.map_or(Audience::All, |note| note.audience.clone()),
            content: Hash::of_value(&(entry.chapter, entry.step, entry.date, &entry.reason, &entry.force, note)),
        }
    }
}
