//! A new id is the one given with `--id`, or else that of the move which this one replaces, or else the next free one.

use super::*;

fn bad_id(example: &str) -> Error {
    Error::usage(msg!("escave-id-unknown", example = example)).hint(msg!("escave-id-unknown.hint"))
}

pub(super) fn serial(words: &mut Words) -> Result<u32> {
    numbered(&normalize(&words.word("escave-slot-id")?), &['n', 'н']).filter(|it| *it > 0).ok_or_else(|| bad_id("n7"))
}

impl Inputs<'_> {
    fn inherited(self) -> impl Iterator<Item = Thing> {
        self.scene.replaced.map(Move::minted).into_iter().flatten()
    }

    pub(super) fn new_request(self, slots: &mut Slots) -> Result<RequestId> {
        let read = |words: &mut Words| {
            request_id(&normalize(&words.word("escave-slot-id")?)).filter(|id| id.0 > 0).ok_or_else(|| bad_id("r7"))
        };
        let given = slots.read(|words| words.flag(ID, read))?.flatten();
        let next = RequestId(self.scene.latest.last_request.max(self.state.last_request).saturating_add(1));
        Ok(given.or_else(|| self.inherited().find_map(|thing| thing.source().request())).unwrap_or(next))
    }

    /// A player's id comes from their name. If a renamed player still has that id, another is derived from it.
    pub(super) fn new_player(self, name: &str) -> PlayerId {
        let mut id = PlayerId::of(name);
        while self.state.has(id.into()) || self.scene.latest.has(id.into()) {
            id = PlayerId::of(&format!("{name} {}", id.0));
        }
        id
    }

    /// A new id of the form `n12`. It is never inherited from a player.
    pub(super) fn mint(self, given: Option<u32>) -> IdSource {
        let next = self.scene.latest.last_serial.max(self.state.last_serial).saturating_add(1);
        IdSource::Minted(given.or_else(|| self.inherited().find_map(Thing::serial)).unwrap_or(next))
    }

    pub(super) fn new_source(self, slots: &mut Slots) -> Result<IdSource> {
        Ok(self.mint(slots.read(|words| words.flag(ID, serial))?.flatten()))
    }
}
