//! Folds a line of history once, and gathers what one reader may know of it into a [`Story`].

mod chapter;
mod closing;
mod evenings;
mod notes;

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use chapter::OpenChapter;
use chrono::NaiveDate;
use closing::Closing;

use super::edition::{Bound, Edition, Format};
use super::figures::{Charts, Timeline};
use super::story::{Chapter, Description, Evening, Fact, FactKind, Owner, Story, StoryNote};
use crate::engine::{Game, Narrator};
use crate::history::remark_words;
use crate::lang::{Msg, msg, say};
use crate::log::{Hash, Line, Recorded, Remark, RemarkKind};
use crate::progress::Progress;
use crate::prose::{Prose, Sentence, SentenceKind, as_sentence};
use crate::view::{Key, Trace};

/// `line` follows the state `before`. Both hold only what the edition's viewer may know.
pub(super) fn story<G: Game>(before: G::State, line: &Line<G>, edition: &Edition<'_>, format: Format) -> Story {
    let is_past_the_end = |entry: &Recorded<G>| matches!(edition.to, Some(Bound::Entry(to)) if entry.number > to);
    let entries: Vec<&Recorded<G>> = line.entries.iter().take_while(|it| !is_past_the_end(it)).collect();
    let mut builder = StoryBuilder::<G>::new(before, edition, format, &line.remarks);
    let progress = Progress::new(msg!("chronicle-progress"), entries.len() as u64);
    let days = evenings::days(&entries);
    for (index, (entry, evening)) in entries.iter().zip(evenings::of(&entries, &days)).enumerate() {
        let is_answered = entries.get(index + 1).is_some_and(|next| next.as_note().is_some());
        if builder.read(entry, evening, is_answered, days[index]).is_break() {
            break;
        }
        progress.advance(1);
    }
    builder.finish()
}

struct StoryBuilder<'a, G: Game> {
    edition: &'a Edition<'a>,
    format: Format,
    remarks: HashMap<Hash, Vec<&'a Remark>>,
    state: G::State,
    /// The state one event ahead of `state`. It shows that an event starts a new chapter while `state` still holds the
    /// end of the old one. Folding twice is far cheaper than copying the state before each event.
    lookahead: G::State,
    /// The state at which the edition's range began. While this is `None`, nothing is told.
    start: Option<G::State>,
    narrator: Box<dyn Narrator<G>>,
    open: OpenChapter,
    chapters: Vec<Chapter>,
    /// The chapter in which the latest evening began, whether or not that was told.
    evening_began: Option<u32>,
    has_told_an_evening: bool,
    /// One that is in the range.
    has_closed_a_chapter: bool,
    owners: Vec<G::Thing>,
    appeared: HashSet<Key>,
    /// The things that the story names, in the order of their first mention.
    appearances: Vec<G::Thing>,
    /// The latest that each thing has been given in the story.
    descriptions: HashMap<Key, String>,
    timeline: Timeline,
    charts: Charts,
}

impl<'a, G: Game> StoryBuilder<'a, G> {
    fn new(
        state: G::State,
        edition: &'a Edition<'a>,
        format: Format,
        all_remarks: &'a [Remark],
    ) -> StoryBuilder<'a, G> {
        let mut remarks: HashMap<Hash, Vec<&Remark>> = HashMap::new();
        for remark in all_remarks {
            remarks.entry(remark.origin).or_default().push(remark);
        }

        StoryBuilder {
            edition,
            format,
            remarks,
            lookahead: state.clone(),
            start: None,
            narrator: G::narrator(edition.lang),
            open: OpenChapter::new(G::chapter(&state), G::heading(&state, edition.lang)),
            state,
            chapters: Vec::new(),
            evening_began: None,
            has_told_an_evening: false,
            has_closed_a_chapter: false,
            owners: Vec::new(),
            appeared: HashSet::new(),
            appearances: Vec::new(),
            descriptions: HashMap::new(),
            timeline: Timeline::default(),
            charts: Charts::default(),
        }
    }

    /// Adds one entry to the story. Returns `Break` when the entry goes past the edition's last chapter.
    fn read(
        &mut self,
        entry: &Recorded<G>,
        evening: Option<(NaiveDate, bool)>,
        is_answered: bool,
        day: NaiveDate,
    ) -> ControlFlow<()> {
        let has_remarks = !self.remarks_at(entry, None).is_empty();
        // A move that a note or a remark follows must stand right before it.
        let stays_last = is_answered || has_remarks;
        if let Some((_, true)) = evening.filter(|_| entry.chapter == self.open.number) {
            self.sum_up();
        }
        self.enter(entry, evening);
        let opens_chapter = entry.chapter != self.open.number;
        for event in &entry.events {
            G::apply(&mut self.lookahead, event);
            let chapter = G::chapter(&self.lookahead);
            if chapter != self.open.number {
                self.end_move(false, false);
                if matches!(self.edition.to, Some(Bound::Chapter(to)) if chapter > to) {
                    return ControlFlow::Break(());
                }
                if let Some((_, true)) = evening {
                    self.sum_up();
                }
                self.close_chapter();
                // A range that starts after a chapter's last news must not call that chapter a dull one.
                if let (Some(Bound::Entry(_)), [only]) = (self.edition.from, &self.chapters[..])
                    && !self.has_closed_a_chapter
                    && only.is_empty()
                {
                    self.chapters.clear();
                    self.has_told_an_evening = false;
                }
                self.has_closed_a_chapter = self.start.is_some();
                self.enter(entry, evening);
            }
            G::apply(&mut self.state, event);
            self.record_date(event);
            if self.start.is_some() {
                self.narrator.hear(&self.state, event);
            }
        }
        let last_part = self.end_move(stays_last, !stays_last);
        // "This ruling" would seem to be the sentence before, which is about something else.
        let subject = if opens_chapter { Some("opening") } else { last_part.is_none().then_some("untold") };
        let remarks = if has_remarks { self.remarks_at(entry, subject) } else { Vec::new() };
        // A remark on the move that opens a chapter is about that move, and not about whatever fell due.
        let last_part = last_part.filter(|_| !opens_chapter);
        if self.start.is_some() {
            self.add_note(entry, Some(day).filter(|day| evening.is_some_and(|(evening, _)| evening != *day)));
            for text in remarks {
                let part = last_part.unwrap_or_else(|| self.open.part_for(None, Vec::new(), true));
                self.open.add_fact(part, Fact { kind: FactKind::Remark, text, ..Fact::default() });
            }
        }
        ControlFlow::Continue(())
    }

    fn has_figures(&self) -> bool {
        matches!(self.format, Format::Html | Format::Json) && self.edition.has_closing_pages()
    }

    fn record_date(&mut self, event: &G::Event) {
        let change = self.has_figures().then(|| G::trace(&self.state, event, self.edition.lang));
        let Some(Trace { thing, step }) = change.flatten() else { return };
        let label = G::timeline_label(&self.state, thing, self.edition.lang);
        let owner = self.add_owner(G::owner(&self.state, thing));
        self.timeline.record(self.open.number, G::key(thing), label, owner.map(|owner| owner.key), step);
    }

    /// Starts the range and the evening, if they begin with this entry's share of the open chapter.
    fn enter(&mut self, entry: &Recorded<G>, evening: Option<(NaiveDate, bool)>) {
        let is_in_range = self.edition.from.is_none_or(|from| match from {
            Bound::Chapter(from) => self.open.number >= from,
            Bound::Entry(from) => entry.number >= from,
        });
        if is_in_range && self.start.is_none() {
            self.start = Some(self.state.clone());
        }
        // An entry that opens a chapter takes its date to that chapter.
        let Some((date, is_new)) = evening.filter(|_| entry.chapter == self.open.number) else { return };
        self.open.began_on.get_or_insert(date);
        // A game by forum has a new date every day, and needs no recap until it has come to another chapter.
        let needs_recap = is_new && self.evening_began.replace(entry.chapter).is_some_and(|it| it < entry.chapter);
        if is_in_range && (is_new || !self.has_told_an_evening) {
            let mut recap = if needs_recap { self.narrator.recap(&self.state) } else { Vec::new() };
            if !recap.is_empty() {
                let opening = Prose::plain(say!(self.edition.lang, "chronicle-recap"));
                recap.insert(0, Sentence::new(SentenceKind::Routine, None, opening));
            }
            let things: Vec<G::Thing> = recap.iter().flat_map(|it| &it.prose.names).map(|name| name.thing).collect();
            self.open.add_evening(Evening { date, recap: recap.into_iter().map(fact::<G>).collect() });
            self.has_told_an_evening = true;
            self.appear(things);
        }
    }

    /// Adds the sentences of the events heard so far. Returns the index of the part that the last one went to.
    fn end_move(&mut self, stays_last: bool, goes_on: bool) -> Option<usize> {
        let sentences = self.narrator.end_move(&self.state, goes_on);
        sentences.into_iter().fold(None, |_, sentence| Some(self.add_sentence(sentence, stays_last)))
    }

    fn sum_up(&mut self) {
        for sentence in self.narrator.sum_up(&self.state) {
            self.add_sentence(sentence, false);
        }
    }

    fn add_sentence(&mut self, mut sentence: Sentence<G::Thing>, stays_last: bool) -> usize {
        let named: Vec<G::Thing> = sentence.prose.names.iter().map(|name| name.thing).collect();
        let things = [named, sentence.about.clone()].concat();
        let touches = self.other_owners(sentence.owner, &things);
        let owner = self.add_owner(sentence.owner);
        let part = if sentence.kind == SentenceKind::Quotation {
            self.open.add_note(owner, touches, StoryNote { text: sentence.prose.text, ..StoryNote::default() })
        } else if let (SentenceKind::Description, Some(&thing)) = (sentence.kind, sentence.about.first()) {
            let part = self.open.part_for(owner, touches, stays_last);
            self.add_description(part, thing, sentence.prose.text);
            part
        } else {
            let part = self.open.part_for(owner, touches, stays_last);
            sentence.prose = self.open.follow_on::<G>(part, sentence.prose, self.edition.lang);
            if !sentence.prose.text.is_empty() {
                self.open.add_fact(part, fact::<G>(sentence));
            }
            part
        };
        self.appear(things);
        part
    }

    /// A secret's description comes again when it is revealed, and whoever knew the secret has read it already.
    fn add_description(&mut self, part: usize, thing: G::Thing, text: String) {
        let known = self
            .descriptions
            .insert(G::key(thing), text.clone())
            .or_else(|| G::description(self.start.as_ref()?, thing));
        if known.as_ref() != Some(&text) {
            self.open
                .add_description(part, Description { name: G::title(&self.state, thing, self.edition.lang), text });
        }
    }

    /// `written` is its day, if that is not the evening's.
    fn add_note(&mut self, entry: &Recorded<G>, written: Option<NaiveDate>) {
        let Some(note) = entry.as_note() else { return };

        let placed = notes::place::<G>(&self.state, note, written, self.edition);
        let touches = self.other_owners(placed.owner, placed.author_seat.as_slice());
        let owner = self.add_owner(placed.owner);
        self.open.add_note(owner, touches, placed.note);
        self.appear(placed.subject);
    }

    fn other_owners(&self, owner: Option<G::Thing>, things: &[G::Thing]) -> Vec<Key> {
        let owners = things.iter().filter_map(|thing| G::owner(&self.state, *thing));
        owners.filter(|other| Some(*other) != owner).map(G::key).collect()
    }

    /// Lists the owner among the story's, and returns it under its present name.
    fn add_owner(&mut self, owner: Option<G::Thing>) -> Option<Owner> {
        self.owners.extend(owner.filter(|owner| !self.owners.contains(owner)));
        owner.map(|thing| Owner { key: G::key(thing), name: G::title(&self.state, thing, self.edition.lang) })
    }

    fn appear(&mut self, things: impl IntoIterator<Item = G::Thing>) {
        self.appearances.extend(things.into_iter().filter(|thing| self.appeared.insert(G::key(*thing))));
    }

    /// `subject` says what the move was, if the sentence before the remarks does not.
    fn remarks_at(&self, entry: &Recorded<G>, subject: Option<&str>) -> Vec<String> {
        let mut found: Vec<(Msg, Option<&str>)> = Vec::new();
        let forced = if entry.waived.is_empty() { "chronicle-remark.ruled" } else { "chronicle-remark.forced" };
        found.extend(entry.overruled().map(|reason| (msg!(forced), Some(reason))));
        let reason = entry.reason.as_deref().filter(|reason| entry.overruled() != Some(reason));
        found.extend(reason.map(|reason| (msg!("chronicle-remark.ruled"), Some(reason))));
        if entry.draws.iter().any(|draw| draw.fresh) {
            found.push((msg!("chronicle-remark.fresh"), None));
        }
        for remark in self.remarks.get(&entry.origin()).into_iter().flatten().filter(|remark| remark.is_true_of(entry))
        {
            let words = match (remark.kind, subject) {
                (RemarkKind::Replaced, Some(subject)) => msg!(format!("remark.replaced-{subject}")),
                (kind, _) => remark_words(kind),
            };
            found.push((words, remark.reason.as_deref()));
        }
        found.dedup();
        let worded = |(what, reason): (Msg, Option<&str>)| match reason {
            Some(reason) => say!(self.edition.lang, "chronicle-remark", what = what, reason = as_sentence(reason)),
            None => say!(self.edition.lang, "chronicle-remark.bare", what = what),
        };
        found.into_iter().map(worded).collect()
    }

    /// Closes the open chapter, whose end is `state`, and opens the one that `lookahead` has entered.
    fn close_chapter(&mut self) {
        let next = OpenChapter::new(G::chapter(&self.lookahead), G::heading(&self.lookahead, self.edition.lang));
        let chapter = std::mem::replace(&mut self.open, next);
        if self.start.is_some() {
            let gauges = self.has_figures().then(|| G::gauges(&self.state, self.edition.lang));
            for gauge in gauges.into_iter().flatten() {
                self.charts.record(chapter.number, gauge);
            }
            self.chapters.push(chapter.close());
        }
    }

    fn finish(mut self) -> Story {
        self.start.get_or_insert_with(|| self.state.clone());
        self.sum_up();
        self.close_chapter();
        let first = self.chapters.first().map_or(0, |chapter| chapter.number);
        let (edition, format, end) = (self.edition, self.format, &self.state);

        let closing = Closing::<G> { edition, format, end, appearances: &self.appearances };
        let story = closing.story(self.chapters, &self.owners);
        self.timeline.relabel(|key| Some(G::timeline_label(end, G::thing_of(end, &key.0)?, edition.lang)));
        Story { timeline: self.timeline.since(first), charts: self.charts.0, ..story }
    }
}

fn fact<G: Game>(sentence: Sentence<G::Thing>) -> Fact {
    Fact {
        kind: if sentence.kind == SentenceKind::Routine { FactKind::Minor } else { FactKind::Major },
        text: sentence.prose.text,
        grid: sentence.grid,
        names: sentence.prose.names.into_iter().map(|name| (name.at, G::key(name.thing))).collect(),
        is_turning_point: sentence.kind == SentenceKind::TurningPoint,
    }
}
