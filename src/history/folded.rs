//! The state after an entry: how it is folded from the log, and how the next entry is decided on it.

use chrono::NaiveDate;

use super::MoveRequest;
use crate::engine::Content;
use crate::engine::{BeforeDraw, Chance, Decided, Game, Refused, Ruling, Table, Viewer, Waiver};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::log::{Entry, EntryId, Log, RawEntry, Recorded, now};
use crate::view::{Explanation, Told};
use crate::words::Keyword;

/// How many entries before the wanted one a long fold leaves its snapshots. They are not at the very end, so that an
/// undo or a short rewind can use them too.
const SNAPSHOT_LAGS: [usize; 2] = [256, 16];
/// A snapshot is worth writing if it saves the next command from folding this many entries.
const SNAPSHOT_GAIN: usize = 48;

#[derive(Clone, Debug)]
pub(crate) struct FoldedState<G: Game> {
    /// The last entry that was folded in. It is `None` before the campaign's first.
    pub id: Option<EntryId>,
    pub chapter: u32,
    pub step: u32,
    pub state: G::State,
    /// The dated notes that are due in this chapter or later, each with its date. Their readers may be amended at any
    /// time, so they are read from the log.
    pub dated_notes: imbl::OrdSet<(u32, EntryId)>,
}

/// A request that the rules have accepted.
pub(crate) struct Played<G: Game> {
    pub entry: Entry<G>,
    pub told: Vec<Told<G::Thing>>,
    pub warnings: Vec<G::Refusal>,
    pub before_draw: Option<Box<BeforeDraw<G>>>,
}

impl<G: Game> FoldedState<G> {
    pub(crate) fn start() -> FoldedState<G> {
        FoldedState { id: None, chapter: 0, step: 0, state: G::State::default(), dated_notes: imbl::OrdSet::new() }
    }

    /// Folds up to `id` from the nearest earlier snapshot. If that was far back, it leaves new snapshots on the way.
    pub(crate) fn at(log: &Log, id: Option<EntryId>) -> Result<FoldedState<G>> {
        let snapshots = log.snapshots();
        let mut folded = FoldedState::start();
        let mut ahead = Vec::new();
        for entry in id.into_iter().flat_map(|id| log.back_from::<G>(id)) {
            let entry = entry?;
            let bytes = snapshots.contains(&entry.id).then(|| log.snapshot(entry.id)).flatten();
            if let Some(kept) = bytes.and_then(|bytes| FoldedState::of_snapshot(&entry, &bytes)) {
                folded = kept;
                break;
            }
            ahead.push(entry);
        }
        let distance = ahead.len();
        while let Some(entry) = ahead.pop() {
            folded.advance(&entry);
            if SNAPSHOT_LAGS.contains(&ahead.len()) {
                folded.snapshot_if_far(log, distance - ahead.len());
            }
        }
        Ok(folded)
    }

    pub(crate) fn of_snapshot(entry: &Recorded<G>, bytes: &[u8]) -> Option<FoldedState<G>> {
        let (state, dated_notes) = postcard::from_bytes(bytes).ok()?;
        Some(FoldedState { id: Some(entry.id), chapter: entry.chapter, step: entry.step, state, dated_notes })
    }

    /// The same point with the state as the viewer knows it.
    pub(super) fn seen_by(&self, viewer: Viewer) -> FoldedState<G> {
        FoldedState {
            state: G::state_seen_by(&self.state, viewer).into_owned(),
            dated_notes: self.dated_notes.clone(),
            ..*self
        }
    }

    /// Keeps a snapshot of this state if `distance`, the number of entries folded to reach it, makes that worthwhile.
    pub(crate) fn snapshot_if_far(&self, log: &Log, distance: usize) {
        if let Some(id) = self.id
            && distance >= SNAPSHOT_GAIN
            && let Ok(bytes) = postcard::to_stdvec(&(&self.state, &self.dated_notes))
        {
            log.keep_snapshot(id, bytes);
        }
    }

    pub(crate) fn number(&self) -> u32 {
        self.id.map_or(0, |id| id.number)
    }

    pub(crate) fn advance(&mut self, entry: &Recorded<G>) {
        self.advance_watching(entry, |_, _| {});
    }

    /// Advances, and puts the entry's events into words.
    pub(crate) fn advance_telling(&mut self, entry: &Recorded<G>, lang: Lang) -> Vec<Told<G::Thing>> {
        let mut told = Vec::new();
        self.advance_watching(entry, |state, event| told.extend(G::tell(state, event, lang)));
        told
    }

    fn advance_watching(&mut self, entry: &Recorded<G>, mut watch: impl FnMut(&G::State, &G::Event)) {
        for event in &entry.events {
            G::apply(&mut self.state, event);
            watch(&self.state, event);
        }
        self.arrive_at(entry.id, entry);
    }

    fn arrive_at(&mut self, id: EntryId, entry: &Entry<G>) {
        (self.id, self.chapter, self.step) = (Some(id), entry.chapter, entry.step);
        self.dated_notes.extend(entry.as_note().and_then(|note| Some((note.due?, id))));
        while self.dated_notes.get_min().is_some_and(|(due, _)| *due < entry.chapter) {
            self.dated_notes.remove_min();
        }
    }

    /// Decides the request and applies its events. The caller must then call [`FoldedState::seal`] or drop this state.
    pub(crate) fn decide(
        &mut self,
        request: &MoveRequest<G>,
        date: NaiveDate,
        waiver: Waiver<G>,
        chance: Chance,
        lang: Option<Lang>,
    ) -> Ruling<G, Played<G>> {
        let outcome = match &request.content {
            Content::Move(mv) => Table::play(&mut self.state, mv, waiver, chance, lang)?,
            _ => Decided::default(),
        };
        let chapter = G::chapter(&self.state);
        let earlier = if chapter == self.chapter { self.step } else { 0 };
        let entry = Entry {
            number: self.number().saturating_add(1),
            parent: self.id.map(|id| id.hash),
            origin: None,
            chapter,
            step: earlier.saturating_add(request.is_move().into()),
            time: now(),
            date: request.date.unwrap_or(date),
            content: request.content.clone(),
            reason: request.reason.clone(),
            force: request.force.clone(),
            waived: outcome.waived,
            mark: None,
            place_in_post: request.place_in_post,
            draws: outcome.draws,
            events: outcome.events,
        };
        Ok(Played { entry, told: outcome.told, warnings: outcome.warnings, before_draw: outcome.before_draw })
    }

    /// Computes the id of the entry that was just decided, and makes it this state's last entry.
    pub(crate) fn seal(&mut self, entry: &Entry<G>) -> Result<RawEntry> {
        let raw = entry.seal()?;
        self.arrive_at(raw.id, entry);
        Ok(raw)
    }

    /// A refusal as the host reads it: the cause with its page of `rules`, and the ways out.
    pub(crate) fn refusal(&self, refused: &Refused<G>, lang: Lang) -> Error {
        explained_refusal::<G>(G::explain(&self.state, &refused.refusal, lang), refused.waivable, lang)
    }
}

pub(crate) fn explained_refusal<G: Game>(explained: Explanation, waivable: bool, lang: Lang) -> Error {
    let cause = match explained.topic.map(|topic| Keyword::spell(G::RULE_TOPICS, topic, lang)) {
        Some(topic) => say!(lang, "refusal-topic", cause = explained.cause, topic = topic),
        None => explained.cause,
    };
    let error = Error::refused(cause).hint(explained.way_out);
    if waivable { error.hint(msg!("refusal-force")) } else { error }
}
