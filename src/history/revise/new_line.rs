//! The line of history that a revise builds, entry by entry.

use chrono::NaiveDate;

use crate::engine::{Chance, Draw, Game, Ruling, Waiver};
use crate::error::Result;
use crate::history::{FoldedState, MoveRequest};
use crate::log::{Entry, RawEntry, Recorded};

pub(super) struct NewLine<G: Game> {
    pub folded: FoldedState<G>,
    /// The entries after the fork. A trial keeps none.
    pub entries: Vec<Recorded<G>>,
    /// Those of the entries that the store does not have yet.
    pub unstored: Vec<RawEntry>,
    /// The date of the last move, which a move that is put in or postponed takes. A note's date is never used,
    /// because the note may be private.
    pub date: NaiveDate,
    /// The chapter of the last move that was refused after a draw of its own.
    pub refused_after_draw: Option<u32>,
    /// A trial only finds out which postponed moves ever become legal, so it saves the time of hashing its entries.
    is_trial: bool,
    chance: Chance,
}

impl<G: Game> NewLine<G> {
    pub(super) fn new(start: FoldedState<G>, date: NaiveDate, chance: Chance, is_trial: bool) -> NewLine<G> {
        let (entries, unstored, refused_after_draw) = Default::default();
        NewLine { folded: start, entries, unstored, date, refused_after_draw, is_trial, chance }
    }

    /// Decides a move with the cards and dice that it had. If it is accepted, [`NewLine::keep`] must follow.
    pub(super) fn decide(
        &mut self,
        request: &MoveRequest<G>,
        waiver: Waiver<G>,
        date: NaiveDate,
        draws: &[Draw],
    ) -> Ruling<G, Entry<G>> {
        let chance = request.chance(self.chance.clone().recalling(draws));
        let ruling = self.folded.decide(request, date, waiver, chance, None);
        if ruling.as_ref().is_err_and(|refused| refused.after_fresh_draw) {
            self.refused_after_draw = Some(self.folded.chapter);
        }
        ruling.map(|played| played.entry)
    }

    /// Adds the entry, and returns its index. `first` is the old entry that it is a version of. If the two are equal
    /// and have the same parent, the old one is used again.
    pub(super) fn keep(&mut self, mut entry: Entry<G>, first: Option<&Recorded<G>>) -> Result<usize> {
        if entry.as_move().is_some() {
            self.date = entry.date;
        }
        (self.folded.chapter, self.folded.step) = (entry.chapter, entry.step);
        if self.is_trial {
            return Ok(0);
        }
        let is_same = |old: &&Recorded<G>| {
            let Entry { time, origin, place_in_post, .. } = old.entry;
            old.parent == entry.parent && old.entry == Entry { time, origin, place_in_post, ..entry.clone() }
        };
        if let Some(old) = first.filter(is_same) {
            self.folded.id = Some(old.id);
            self.entries.push(old.clone());
        } else {
            entry.origin = first.map(Recorded::origin);
            // The chronicle tells by the hour of play whether an evening ran past midnight.
            entry.time =
                first.or(self.entries.last()).filter(|it| it.date == entry.date).map_or(entry.time, |it| it.time);
            let raw = self.folded.seal(&entry)?;
            self.entries.push(Recorded { id: raw.id, entry });
            self.unstored.push(raw);
        }
        Ok(self.entries.len() - 1)
    }
}
