//! A few bytes for each entry of one line, kept up to date by a process that looks at that line again and again.

use super::seen::hide;
use super::{FoldedState, RecentStates};
use crate::engine::{Audience, Game, PlayerId, Viewer};
use crate::error::Result;
use crate::log::{EntryId, Hash, Log, Recorded};

#[derive(Default)]
pub(crate) struct LineDigest {
    /// Oldest first, so that an entry's place is its number less one.
    items: Vec<DigestItem>,
    /// For each viewer who has asked, a hash of all that they know after each entry.
    chains: Vec<(Viewer, Vec<Hash>)>,
    /// A hash of the amendments that the notes were read with.
    amendments: Option<Hash>,
}

pub(crate) struct DigestItem {
    pub id: EntryId,
    pub origin: Hash,
    /// For a move, this is everybody.
    pub audience: Audience,
    /// A hash of a note, or of a move as all know it. Unlike the id, it covers nothing that is hidden from them.
    pub content: Hash,
    pub is_note: bool,
    /// The same for each player who knows more of the move.
    insiders: Vec<(PlayerId, Hash)>,
}

impl LineDigest {
    /// Makes it the digest of the line that ends at `tip`. It reads only the entries that it does not have yet.
    pub(crate) fn follow<G: Game>(&mut self, log: &Log, states: &RecentStates<G>, tip: EntryId) -> Result<()> {
        let amendments = Some(Hash::of_value(&log.refs().amended));
        if std::mem::replace(&mut self.amendments, amendments) != amendments {
            self.items.clear();
        }
        let has = |id: &EntryId| self.items.get((id.number as usize).wrapping_sub(1)).is_some_and(|it| it.id == *id);
        let (mut new, mut next) = (Vec::new(), Some(tip));
        while let Some(id) = next.filter(|id| !has(id)) {
            next = log.entry::<G>(id)?.parent_id();
            new.push(id);
        }
        let common = next.map_or(0, |common| common.number as usize);
        self.items.truncate(common);
        self.chains.iter_mut().for_each(|(_, chain)| chain.truncate(common));
        if !new.is_empty() {
            let mut folded = states.at(log, next)?;
            // Each is read a second time, so that a long line is never in memory as a whole.
            for id in new.into_iter().rev() {
                self.items.push(DigestItem::of(&log.entry::<G>(id)?, &mut folded));
            }
        }
        Ok(())
    }

    pub(crate) fn seen_by(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = &DigestItem> {
        self.items.iter().filter(move |item| viewer.may_read(&item.audience))
    }

    /// A hash of the whole line as the viewer knows it.
    pub(crate) fn hash_for(&mut self, viewer: Viewer) -> Option<Hash> {
        if self.chains.iter().all(|(known, _)| *known != viewer) {
            self.chains.push((viewer, Vec::new()));
        }
        let (_, chain) = self.chains.iter_mut().find(|(known, _)| *known == viewer)?;
        for item in self.items.iter().skip(chain.len()) {
            let before = chain.last().copied().unwrap_or(Hash([0; 16]));
            let own = item.insiders.iter().find(|(player, _)| viewer == Viewer::Player(*player));
            let content = own.map_or(item.content, |(_, content)| *content);
            chain.push(if viewer.may_read(&item.audience) { Hash::of_value(&(before.0, content.0)) } else { before });
        }
        chain.last().copied()
    }
}

impl DigestItem {
    /// Advances `folded` past the entry.
    fn of<G: Game>(entry: &Recorded<G>, folded: &mut FoldedState<G>) -> DigestItem {
        let hash = |it: &Recorded<G>| {
            let known = (it.chapter, it.step, it.date, &it.reason, &it.force, &it.content, &it.events);
            Hash::of(&serde_json::to_vec(&known).unwrap_or_default())
        };
        let before = folded.state.clone();
        folded.advance(entry);
        let seen = |viewer| entry.as_move().and_then(|_| hide(&before, viewer, entry.clone()));
        let public = seen(Viewer::All);
        let known_to = |player: PlayerId| {
            let differs = |it: &Recorded<G>| {
                public.as_ref().is_some_and(|all| (&all.content, &all.events) != (&it.content, &it.events))
            };
            Some((player, hash(&seen(Viewer::Player(player)).filter(differs)?)))
        };
        let players = G::players(&folded.state);
        DigestItem {
            id: entry.id,
            origin: entry.origin(),
            audience: entry.as_note().map_or(Audience::All, |note| note.audience.clone()),
            content: hash(public.as_ref().unwrap_or(entry)),
            is_note: entry.as_note().is_some(),
            insiders: players.iter().filter_map(|player| known_to(player.id)).collect(),
        }
    }
}
