//! A point in history: the state after an entry, how it is reached, and how the next entry is made.

use chrono::NaiveDate;

use crate::error::{Error, Result};
use crate::game::{Chance, Decided, Game, Refused, Ruling, Table, Waiver};
use crate::lang::{Lang, msg, say};
use crate::log::{Action, Entry, EntryId, Log, RawEntry, Recorded, now};
use crate::view::Told;

/// How far behind a point its snapshots are taken. They lag, so that an undo or a short rewind finds one too.
const SNAPSHOT_LAGS: [usize; 2] = [256, 16];
/// A snapshot is taken when it spares the next command this many entries.
const SNAPSHOT_GAIN: usize = 48;

#[derive(Clone, Debug)]
pub(crate) struct FoldedState<G: Game> {
    /// `None` before `new`.
    pub id: Option<EntryId>,
    pub chapter: u32,
    pub step: u32,
    pub state: G::State,
}

/// A move or a note with its flags, before it is decided.
#[derive(Clone, Debug)]
pub(crate) struct MoveRequest<G: Game> {
    pub action: Action<G>,
    pub force: Option<String>,
    pub reason: Option<String>,
    pub date: Option<NaiveDate>,
    /// `--drew`: what the program drew when this move was first played.
    pub drew: Vec<String>,
}

impl<G: Game> MoveRequest<G> {
    pub(crate) fn plain(action: Action<G>) -> MoveRequest<G> {
        MoveRequest { action, force: None, reason: None, date: None, drew: Vec::new() }
    }

    pub(crate) fn is_move(&self) -> bool {
        matches!(self.action, Action::Move(_))
    }

    pub(crate) fn waiver(&self) -> Waiver<G> {
        if self.force.is_some() { Waiver::Everything } else { Waiver::Nothing }
    }
}

/// An accepted request.
pub(crate) struct Played<G: Game> {
    pub entry: Entry<G>,
    pub told: Vec<Told<G::Thing>>,
    pub warnings: Vec<G::Refusal>,
    pub told_before_draw: Option<usize>,
}

impl<G: Game> FoldedState<G> {
    pub(crate) fn start() -> FoldedState<G> {
        FoldedState { id: None, chapter: 0, step: 0, state: G::State::default() }
    }

    /// Folds from the nearest snapshot behind `id`, and leaves nearer ones if that was far.
    pub(crate) fn at(log: &Log, id: Option<EntryId>) -> Result<FoldedState<G>> {
        let snapshots = log.snapshots();
        let mut folded = FoldedState::start();
        let mut ahead = Vec::new();
        for entry in id.into_iter().flat_map(|id| log.back_from::<G>(id)) {
            let entry = entry?;
            let bytes = snapshots.contains(&entry.id).then(|| log.snapshot(entry.id)).flatten();
            if let Some(state) = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
                folded = FoldedState { id: Some(entry.id), chapter: entry.chapter, step: entry.step, state };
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

    /// Keeps a snapshot here, if `distance` entries had to be folded to get here.
    pub(crate) fn snapshot_if_far(&self, log: &Log, distance: usize) {
        if let Some(id) = self.id
            && distance >= SNAPSHOT_GAIN
            && let Ok(bytes) = postcard::to_stdvec(&self.state)
        {
            log.keep_snapshot(id, bytes);
        }
    }

    pub(crate) fn number(&self) -> u32 {
        self.id.map_or(0, |id| id.number)
    }

    /// The place of the last move up to here: `c6.3`.
    pub(crate) fn place(&self) -> String {
        G::place(self.chapter, self.step)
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
        (self.id, self.chapter, self.step) = (Some(entry.id), entry.chapter, entry.step);
    }

    /// Decides `order` and applies its events. [`FoldedState::seal`] must follow, unless the point is thrown away.
    pub(crate) fn decide(
        &mut self,
        request: &MoveRequest<G>,
        date: NaiveDate,
        waiver: Waiver<G>,
        chance: Chance,
        lang: Option<Lang>,
    ) -> Ruling<G, Played<G>> {
        let outcome = match &request.action {
            Action::Move(mv) => Table::play(&mut self.state, mv, waiver, chance, lang)?,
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
            action: request.action.clone(),
            reason: request.reason.clone(),
            force: request.force.clone(),
            waived: outcome.waived,
            mark: None,
            draws: outcome.draws,
            events: outcome.events,
        };
        Ok(Played { entry, told: outcome.told, warnings: outcome.warnings, told_before_draw: outcome.told_before_draw })
    }

    /// Names the entry that was just decided, and stands on it.
    pub(crate) fn seal(&mut self, entry: &Entry<G>) -> Result<RawEntry> {
        let raw = entry.seal()?;
        (self.id, self.chapter, self.step) = (Some(raw.id), entry.chapter, entry.step);
        Ok(raw)
    }

    /// A refusal as the host reads it: the cause with its line of the rules, and the ways out.
    pub(crate) fn refusal(&self, refused: &Refused<G>, lang: Lang) -> Error {
        let explained = G::explain(&self.state, &refused.refusal, lang);
        let cause = match explained.line {
            Some(line) => say!(lang, "refusal-line", cause = explained.cause, line = line),
            None => explained.cause,
        };
        let error = Error::refused(cause).hint(explained.way_out);
        if refused.waivable { error.hint(msg!("refusal-force")) } else { error }
    }
}
