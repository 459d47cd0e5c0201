//! Plays old moves on a changed past. The old line is folded alongside, to tell what came out differently.

use chrono::NaiveDate;

use super::{Consequence, Fate, Impossible, Terms};
use crate::error::Result;
use crate::game::{Chance, Draw, Game, Role, Ruling, Viewer, Waiver};
use crate::history::report::{command, place};
use crate::history::{FoldedState, MoveRequest, Played, Sentence};
use crate::lang::{msg, say};
use crate::log::{Action, Entry, EntryId, Hash, Mark, RawEntry, Recorded};
use crate::progress::Progress;

pub(super) struct Rerun<'a, G: Game> {
    pub old: FoldedState<G>,
    pub new: FoldedState<G>,
    /// The new line after the fork.
    pub line: Vec<Recorded<G>>,
    /// Those of its entries that the store does not have yet.
    pub entries: Vec<RawEntry>,
    pub consequences: Vec<Consequence>,
    left_open: Vec<G::Decision>,
    /// The date of the new line's last move, which a move that is put in takes. A note's date is never used, because
    /// the note may be private.
    date: NaiveDate,
    seed: u64,
    terms: &'a Terms<'a>,
}

impl<'a, G: Game> Rerun<'a, G> {
    pub(super) fn new(start: FoldedState<G>, date: NaiveDate, seed: u64, terms: &'a Terms<'a>) -> Rerun<'a, G> {
        let (line, entries, consequences, left_open) = Default::default();
        Rerun { old: start.clone(), new: start, line, entries, consequences, left_open, date, seed, terms }
    }

    /// Takes the host's target out of the new line.
    pub(super) fn strike(&mut self, target: &Recorded<G>) {
        let struck = self.consequence(Fate::Struck, target, &self.old.state);
        let before = Sentence::all::<G>(self.old.advance_telling(target, self.terms.lang));
        self.report(target, Consequence { before, ..struck });
    }

    /// Plays the host's own new move, which the rules may refuse like any other.
    pub(super) fn add(
        &mut self,
        request: &MoveRequest<G>,
        replaced: Option<&Recorded<G>>,
        inherits: bool,
    ) -> Result<(EntryId, Hash)> {
        let lang = self.terms.lang;
        let chance = request.chance(self.chance(replaced.map_or(&[], |old| &old.draws)));
        let command = self.command(&self.new.state, &request.action);
        let date = replaced.map_or(self.date, |old| old.date);
        let played = self.new.decide(request, date, request.waiver(), chance, Some(lang));
        let Played { entry, told, .. } = played.map_err(|refused| self.new.refusal(&refused, lang))?;
        request.check_draws(&entry)?;
        let mut after = Sentence::all::<G>(told);
        if let Some(struck) = self.consequences.last_mut() {
            (struck.before, after) = unshared(std::mem::take(&mut struck.before), after);
        }
        let added = Consequence {
            entry: None,
            command,
            after,
            fresh_draw: entry.has_fresh_draw(),
            ..self.consequence(Fate::Added, &entry, &self.new.state)
        };
        self.report(&entry, added);
        self.keep(entry, replaced.filter(|_| inherits))
    }

    pub(super) fn play_again(&mut self, entries: &[Recorded<G>]) -> Result<()> {
        let progress = Progress::new(msg!("progress-revising"), entries.len() as u64);
        let mut rest = entries;
        while let Some((entry, later)) = rest.split_first() {
            if self.terms.also_replaced.contains(&entry.id) {
                self.strike(entry);
            } else if entry.as_move().is_some() {
                self.pass_unanswered(rest, false)?;
                self.move_again(entry, rest)?;
            } else {
                self.old.advance(entry);
                let request = MoveRequest::plain(entry.action.clone());
                let note = self.decide(&request, entry, Waiver::Nothing);
                let note = note.map_err(|refused| self.new.refusal(&refused, self.terms.lang))?;
                self.keep(note.entry, Some(entry))?;
            }
            rest = later;
            progress.advance(1);
        }
        Ok(())
    }

    /// `rest` starts with `old`.
    fn move_again(&mut self, old: &Recorded<G>, rest: &[Recorded<G>]) -> Result<()> {
        let role = old.as_move().map_or(Role::Plain, G::role);
        let force = old.overruled().map(str::to_owned);
        let waiver = || if force.is_some() { Waiver::These(old.waived.clone()) } else { Waiver::Nothing };
        let mut request =
            MoveRequest { force: force.clone(), reason: old.reason.clone(), ..MoveRequest::plain(old.action.clone()) };
        let mut mark = old.mark.filter(|mark| *mark == Mark::Passed);

        let mut ruling = self.decide(&request, old, waiver());
        if ruling.is_err() && role != Role::Passes && (role == Role::EndsChapter || G::DECISIONS_BLOCK) {
            self.pass_unanswered(rest, true)?;
            ruling = self.decide(&request, old, waiver());
        }
        let mut told_on_the_way = Vec::new();
        if let Some(end) = ruling.as_ref().err().and_then(|refused| G::closing_move(&refused.refusal)) {
            told_on_the_way = self.end_chapter(end, rest)?;
            ruling = self.decide(&request, old, waiver());
        }
        let is_same = ruling.as_ref().is_ok_and(|new| new.entry.events == old.events && new.entry.draws == old.draws);
        let mut outcome = match is_same && !self.terms.listing_same {
            true => Consequence::of(Fate::Same, String::new()),
            false => self.consequence(Fate::Same, old, &self.old.state),
        };
        if let Err(refused) = &ruling {
            let why = G::explain(&self.new.state, &refused.refusal, self.terms.lang).cause;
            let carried = role == Role::EndsChapter;
            if refused.waivable && role != Role::Passes && (carried || self.terms.impossible == Impossible::Force) {
                let was_carried = old.force.as_ref().filter(|_| carried);
                request.force = force.clone().or(was_carried.cloned()).or(Some(self.terms.reason.to_owned()));
                mark = (carried && force.is_none()).then_some(Mark::Carried);
                ruling = self.decide(&request, old, Waiver::Everything);
            }
            // If the cycle has ended already, an `end` is needless and not impossible.
            let spent = carried && !G::DECISIONS_BLOCK && old.chapter == self.old.chapter;
            outcome.fate = match &ruling {
                Ok(_) if carried => Fate::Same,
                Ok(_) => Fate::Forced,
                Err(_) if role == Role::Passes || spent => Fate::Needless,
                Err(_) => Fate::Impossible,
            };
            outcome.why = Some(why).filter(|_| outcome.fate != Fate::Same);
        }

        match ruling {
            Ok(Played { entry, told, .. }) => {
                outcome.fresh_draw = entry.has_fresh_draw() && entry.draws != old.draws;
                if entry.events == old.events {
                    self.old.advance(old);
                } else {
                    let before = Sentence::all::<G>(self.old.advance_telling(old, self.terms.lang));
                    (outcome.before, outcome.after) =
                        unshared(before, [told_on_the_way, Sentence::all::<G>(told)].concat());
                }
                let differs = !outcome.before.is_empty() || !outcome.after.is_empty() || outcome.fresh_draw;
                if differs && outcome.fate == Fate::Same {
                    outcome.fate = Fate::Different;
                }
                self.keep(Entry { mark, ..entry }, Some(old))?;
            }
            Err(_) => self.old.advance(old),
        }
        self.consequences.push(outcome);
        Ok(())
    }

    /// Plays an explicit `end` where the next move used to end the chapter by itself, and passes the decisions that
    /// this opens. Returns all that was told.
    fn end_chapter(&mut self, end: G::Move, rest: &[Recorded<G>]) -> Result<Vec<Sentence>> {
        let Some(mut told) = self.play_own(end, Mark::Carried)? else { return Ok(Vec::new()) };
        let listed = self.consequences.len();
        self.pass_unanswered(rest, true)?;
        self.consequences.iter_mut().skip(listed).for_each(|passed| told.append(&mut passed.after));
        Ok(told)
    }

    /// In a chapter that is over, passes each open decision that none of its remaining moves answers. A decision that
    /// was left open in the old line too is passed only if the next move is `stuck` on it.
    fn pass_unanswered(&mut self, rest: &[Recorded<G>], stuck: bool) -> Result<()> {
        let mut open = G::decisions(&self.new.state);
        if open.is_empty() {
            return Ok(());
        }
        let chapter = self.old.chapter;
        let turns = |it: &Recorded<G>| it.chapter != chapter || it.as_move().map(G::role) == Some(Role::EndsChapter);
        let remaining = match rest.iter().position(turns) {
            Some(end) => &rest[..end],
            None if G::DECISIONS_BLOCK => rest,
            None => return Ok(()),
        };
        let answered = |state: &G::State, decision: &G::Decision| {
            remaining.iter().filter_map(|entry| entry.as_move()).any(|mv| G::settles(state, mv, decision))
        };
        let mut hanging = if stuck { Vec::new() } else { G::decisions(&self.old.state) };
        hanging.retain(|decision| !answered(&self.old.state, decision));
        self.left_open.retain(|decision| open.contains(decision));

        while let Some(decision) = open.into_iter().find(|decision| {
            !hanging.contains(decision) && !self.left_open.contains(decision) && !answered(&self.new.state, decision)
        }) {
            self.pass(decision)?;
            open = G::decisions(&self.new.state);
        }
        Ok(())
    }

    /// Plays a move that the revise itself needs. It becomes an entry, so that the new line can be played from the
    /// start like any other.
    fn play_own(&mut self, mv: G::Move, mark: Mark) -> Result<Option<Vec<Sentence>>> {
        let (request, chance) = (MoveRequest::plain(Action::Move(mv)), self.chance(&[]));
        let played = self.new.decide(&request, self.date, Waiver::Nothing, chance, Some(self.terms.lang));
        let Ok(Played { entry, told, .. }) = played else { return Ok(None) };
        self.keep(Entry { mark: Some(mark), ..entry }, None)?;
        Ok(Some(Sentence::all::<G>(told)))
    }

    fn pass(&mut self, decision: G::Decision) -> Result<()> {
        let lang = self.terms.lang;
        let prompt = G::prompt(&self.new.state, &decision, lang);
        let mut outcome = Consequence {
            at: Some(G::chapter_name(self.new.chapter)),
            why: Some(say!(lang, "decision", who = prompt.who, what = prompt.what)),
            ..Consequence::of(Fate::LeftOpen, String::new())
        };
        if let Some(mv) = G::pass(&self.new.state, &decision) {
            let command = self.command(&self.new.state, &Action::Move(mv.clone()));
            if let Some(after) = self.play_own(mv, Mark::Passed)? {
                outcome = Consequence { fate: Fate::Passed, command, after, ..outcome };
            }
        }
        if outcome.fate == Fate::LeftOpen {
            self.left_open.push(decision);
        }
        self.consequences.push(outcome);
        Ok(())
    }

    fn chance(&self, draws: &[Draw]) -> Chance {
        Chance::new(self.seed, self.terms.salt).recalling(draws)
    }

    fn decide(&mut self, request: &MoveRequest<G>, old: &Entry<G>, waiver: Waiver<G>) -> Ruling<G, Played<G>> {
        self.new.decide(request, old.date, waiver, self.chance(&old.draws), Some(self.terms.lang))
    }

    /// Adds an entry to the new line, and returns its id and origin. `first` is the old entry that it is a version of.
    /// If the two are equal and have the same parent, the old one is used again.
    fn keep(&mut self, mut entry: Entry<G>, first: Option<&Recorded<G>>) -> Result<(EntryId, Hash)> {
        if entry.as_move().is_some() {
            self.date = entry.date;
        }
        let same = |old: &&Recorded<G>| {
            old.parent == entry.parent
                && old.entry == Entry { time: old.time, origin: old.entry.origin, ..entry.clone() }
        };
        let mut recorded = if let Some(old) = first.filter(same) {
            (self.new.id, self.new.chapter, self.new.step) = (Some(old.id), old.chapter, old.step);
            old.clone()
        } else {
            entry.origin = first.map(Recorded::origin);
            let raw = self.new.seal(&entry)?;
            let id = raw.id;
            self.entries.push(raw);
            Recorded { id, entry }
        };
        // Only `diff` reads this copy, and it needs no events. They are most of an entry's size.
        recorded.entry.events = Vec::new();
        let ids = (recorded.id, recorded.origin());
        self.line.push(recorded);
        Ok(ids)
    }

    fn command(&self, state: &G::State, action: &Action<G>) -> String {
        let command = command(state, action, self.terms.lang);
        if let Action::Note(note) = action { format!("{command}: {}", note.text) } else { command }
    }

    fn consequence(&self, fate: Fate, entry: &Entry<G>, state: &G::State) -> Consequence {
        let number = (self.terms.viewer == Viewer::Host).then_some(entry.number);
        Consequence { entry: number, at: place(entry), ..Consequence::of(fate, self.command(state, &entry.action)) }
    }

    fn report(&mut self, entry: &Entry<G>, consequence: Consequence) {
        if entry.as_note().is_none_or(|note| self.terms.viewer.may_read(&note.audience)) {
            self.consequences.push(consequence);
        }
    }
}

impl Consequence {
    fn of(fate: Fate, command: String) -> Consequence {
        let (before, after) = Default::default();
        Consequence { fate, entry: None, at: None, command, before, after, why: None, fresh_draw: false }
    }
}

/// Removes the sentences that both lists have.
fn unshared(mut before: Vec<Sentence>, mut after: Vec<Sentence>) -> (Vec<Sentence>, Vec<Sentence>) {
    before.retain(|old| {
        let twin = after.iter().position(|new| new.text == old.text && new.grid == old.grid);
        twin.map(|place| after.remove(place)).is_none()
    });
    (before, after)
}
