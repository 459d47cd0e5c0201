//! An entry in words, for `log`, `replay` and `why`.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::Serialize;

use super::{FoldedState, Seen};
use crate::engine::{Audience, Detail, Draw, Game, PlayerId, Viewer};
use crate::engine::{Content, Note};
use crate::error::Result;
use crate::lang::{Lang, Msg, is_for_page, msg, say};
use crate::log::{Entry, Hash, Line, Log, Mark, Recorded, Remark, RemarkKind};
use crate::progress::Progress;
use crate::view::{Grid, Key, Named, Told, Topic, Weight};
use crate::words::common::{NEW, NOTE};

/// One entry in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct EntryReport {
    /// Its number. A gap in the numbers would show where a private note stands, so only the host's views have numbers
    /// and hashes.
    pub entry: Option<u32>,
    pub hash: Option<Hash>,
    /// A move's place, such as `c6.3`, which any AT accepts.
    pub at: Option<String>,
    /// The cycle or turn.
    pub chapter: u32,
    pub heading: String,
    pub date: NaiveDate,
    /// The move as a host would type it. For a note, the word `note` alone.
    pub command: String,
    pub note: Option<NoteReport>,
    pub told: Vec<EventReport>,
    /// How many sentences at the start of `told` belong to the end of the chapter before.
    pub told_of_ending: usize,
    /// What the program drew.
    pub drawn: Vec<Draw>,
    pub reason: Option<String>,
    /// The reason given with `--force`.
    pub force: Option<String>,
    /// The rules that the force set aside.
    pub waived: Vec<String>,
    /// Where history was changed, and why.
    pub remarks: Vec<String>,
    /// For a page: what the things in its sentences were called then.
    #[serde(skip)]
    pub names: Vec<Named>,
    /// For a player's page: it only says that somebody has had their turn.
    #[serde(skip)]
    pub ends_turn: bool,
}

/// A note, with names for its ids.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct NoteReport {
    pub text: String,
    pub on: Option<String>,
    pub by: Option<String>,
    pub private: bool,
    /// The players who may read a private note.
    pub to: Vec<String>,
    /// Whether it is also for a player who had not joined by then.
    pub to_newcomer: bool,
    /// The cycle or turn in which it comes up again.
    pub due: Option<u32>,
    /// The same in words.
    #[serde(skip)]
    pub date: Option<String>,
    #[serde(skip)]
    pub about: Option<Key>,
    #[serde(skip)]
    pub audience: Audience,
}

impl NoteReport {
    /// It says if the note is private, since the host may be reading aloud.
    pub(crate) fn come_due(&self, lang: Lang) -> String {
        let key = match (self.private, self.to.is_empty()) {
            (false, _) => "note-due",
            (true, true) => "note-due.host",
            (true, false) => "note-due.players",
        };
        say!(lang, key, names = lang.list(&self.to), text = &self.text)
    }
}

/// One event in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Sentence"))]
pub(crate) struct EventReport {
    pub text: String,
    pub grid: Option<Grid>,
    #[serde(skip)]
    pub weight: Weight,
    #[serde(skip)]
    pub about: Vec<Key>,
    #[serde(skip)]
    pub topic: Option<Topic>,
    /// For a player's page: it is about something that was theirs before it, or is after it.
    #[serde(skip)]
    pub is_own: bool,
}

impl EventReport {
    pub(crate) fn all<G: Game>(told: Vec<Told<G::Thing>>) -> Vec<EventReport> {
        let sentence = |told: Told<G::Thing>| {
            let about = told.about.into_iter().map(G::key).collect();
            EventReport {
                text: told.text,
                grid: told.grid,
                weight: told.weight,
                about,
                topic: told.topic,
                is_own: false,
            }
        };
        told.into_iter().map(sentence).collect()
    }
}

impl EntryReport {
    /// The sentence that best says what the move was.
    pub(crate) fn headline(&self) -> Option<&str> {
        let rank = |it: &&EventReport| (it.weight != Weight::Opening, it.grid.is_none(), it.weight == Weight::Aside);
        self.told.iter().min_by_key(rank).map(|it| it.text.as_str())
    }

    /// Drops the sentences that are not about `thing`, and returns whether anything about it is left.
    pub(crate) fn narrow(&mut self, thing: &Key, topic: Option<Topic>) -> bool {
        let concerns = |it: &EventReport| it.about.contains(thing) && (topic.is_none() || it.topic == topic);
        self.told_of_ending = self.told[..self.told_of_ending].iter().filter(|it| concerns(it)).count();
        self.told.retain(concerns);
        let noted = self.note.as_ref().is_some_and(|note| note.about.as_ref() == Some(thing));
        !self.told.is_empty() || (noted && topic.is_none())
    }
}

pub(crate) fn note_report<G: Game>(state: &G::State, note: &Note<G::Thing>, lang: Lang) -> NoteReport {
    let name = |id: &PlayerId| G::players(state).into_iter().find(|it| it.id == *id).map(|it| it.name);
    let character = |id: PlayerId| G::characters(state, lang).into_iter().find(|it| it.id == id).map(|it| it.name);
    // A revise may have taken the thing away. The note is then about nothing, even if a later thing gets that id.
    let on = note.on.and_then(|thing| Some((thing, G::name(state, thing, lang)?)));
    let on = on.map(|(thing, name)| (thing, if is_for_page() { G::title(state, thing, lang) } else { name }));
    let to: Vec<String> = note.audience.players().iter().filter_map(name).collect();
    NoteReport {
        text: note.text.clone(),
        on: on.as_ref().map(|(_, name)| name.clone()),
        by: note.by.and_then(|id| name(&id).or_else(|| character(id))),
        private: note.audience != Audience::All,
        due: note.due,
        audience: note.audience.clone(),
        date: note.date::<G>(lang),
        to_newcomer: to.len() < note.audience.players().len(),
        to,
        about: on.map(|(thing, _)| G::key(thing)),
    }
}

/// A move's place: `c6.3`.
pub(super) fn place<G: Game>(entry: &Entry<G>) -> Option<String> {
    entry.as_move().map(|_| G::place(entry.chapter, entry.step))
}

/// The action as a command, by the names of the state before it.
pub(super) fn command<G: Game>(state: &G::State, content: &Content<G>, lang: Lang) -> String {
    match content {
        Content::New { .. } => NEW.word(lang).to_owned(),
        Content::Move(mv) => G::spell(state, mv, Detail::Brief, lang).done(),
        Content::Note(_) => NOTE.word(lang).to_owned(),
    }
}

/// Walks a line of history, putting each entry into words for one viewer.
#[derive(Clone)]
pub(crate) struct Teller<G: Game> {
    folded: FoldedState<G>,
    lang: Lang,
    viewer: Viewer,
    remarks: HashMap<Hash, Vec<Remark>>,
    heading: Option<(u32, String)>,
}

impl<G: Game> Teller<G> {
    pub(crate) fn new(folded: FoldedState<G>, remarks: &[Remark], viewer: Viewer, lang: Lang) -> Teller<G> {
        let mut by_origin: HashMap<Hash, Vec<Remark>> = HashMap::new();
        remarks.iter().for_each(|remark| by_origin.entry(remark.origin).or_default().push(remark.clone()));
        Teller { folded, lang, viewer, remarks: by_origin, heading: None }
    }

    pub(super) fn state(&self) -> &G::State {
        &self.folded.state
    }

    pub(crate) fn tell(&mut self, entry: &Recorded<G>) -> EntryReport {
        let lang = self.lang;
        let mut report = untold(&self.folded.state, entry, self.viewer, lang);
        let before = (is_for_page() && matches!(self.viewer, Viewer::Player(_))).then(|| self.folded.state.clone());
        let told = self.folded.advance_telling(entry, lang);
        let players = before.iter().flat_map(|_| G::players(&self.folded.state)).collect::<Vec<_>>();
        let seat = players.iter().find(|it| self.viewer == Viewer::Player(it.id)).and_then(|it| it.seat);
        let is_own = |thing: &G::Thing| {
            let mut states = before.iter().chain([&self.folded.state]);
            seat.is_some() && (seat == Some(*thing) || states.any(|state| G::owner(state, *thing) == seat))
        };
        let own: Vec<bool> = told.iter().map(|it| it.about.iter().any(is_own)).collect();
        report.ends_turn = entry.as_move().is_some_and(|mv| G::ends_any_turn(mv, &players));
        let things: BTreeSet<G::Thing> =
            told.iter().filter(|_| is_for_page()).flat_map(|it| it.about.iter().copied()).collect();
        let named = |thing| Named::new(G::key(thing), G::title(&self.folded.state, thing, lang));
        // A request's sentence is also about what it will make, which has no sheet until then.
        let exists = |thing: &G::Thing| G::thing_of(&self.folded.state, &G::key(*thing).0).is_some();
        (report.names, report.told) =
            (things.into_iter().filter(exists).map(named).collect(), EventReport::all::<G>(told));
        report.told.iter_mut().zip(own).for_each(|(sentence, is_own)| sentence.is_own = is_own);
        report.told_of_ending = report.told.iter().position(|it| it.weight == Weight::Opening).unwrap_or(0);
        self.heading.take_if(|(chapter, _)| *chapter != entry.chapter);
        let heading = || (entry.chapter, G::heading(&self.folded.state, lang).in_full());
        report.heading.clone_from(&self.heading.get_or_insert_with(heading).1);
        report.remarks.extend(
            self.remarks
                .get(&entry.origin())
                .into_iter()
                .flatten()
                .filter(|it| it.is_true_of(entry))
                .map(|it| remark(it, lang)),
        );
        report
    }
}

/// The part of a report that needs only the state before the entry. It lacks the heading, the events and the remarks.
fn untold<G: Game>(state: &G::State, entry: &Recorded<G>, viewer: Viewer, lang: Lang) -> EntryReport {
    let for_host = viewer == Viewer::Host;
    let mark = entry.mark.map(|mark| match mark {
        Mark::Passed => say!(lang, "account-passed"),
        Mark::Carried => say!(lang, "account-carried"),
    });
    EntryReport {
        entry: for_host.then_some(entry.number),
        hash: for_host.then_some(entry.id.hash),
        at: place(entry),
        chapter: entry.chapter,
        heading: String::new(),
        date: entry.date,
        command: command(state, &entry.content, lang),
        note: entry.as_note().map(|note| note_report::<G>(state, note, lang)),
        told: Vec::new(),
        told_of_ending: 0,
        drawn: entry.draws.clone(),
        reason: entry.reason.clone(),
        force: entry.overruled().map(str::to_owned),
        waived: entry.waived.iter().map(|rule| G::explain(state, rule, lang).cause).collect(),
        remarks: mark.into_iter().collect(),
        names: Vec::new(),
        ends_turn: false,
    }
}

/// What a remark says, without its reason or a full stop. The chronicle uses the same words.
pub(crate) fn remark_words(kind: RemarkKind) -> Msg {
    match kind {
        RemarkKind::Replaced => msg!("remark.replaced"),
        RemarkKind::Inserted => msg!("remark.inserted"),
        RemarkKind::Dropped => msg!("remark.dropped"),
        RemarkKind::Rewound => msg!("remark.rewound"),
        RemarkKind::Adopted => msg!("remark.replayed"),
        RemarkKind::AdoptedDraw => msg!("remark.adopted"),
        RemarkKind::Postponed => msg!("remark.postponed"),
    }
}

fn remark(remark: &Remark, lang: Lang) -> String {
    let what = format!("{}.", remark_words(remark.kind).say(lang));
    match &remark.reason {
        Some(reason) => say!(lang, "account-because", what = what, reason = reason),
        None => what,
    }
}

/// Reports on those of a line's entries that have these numbers.
pub(crate) fn reports<G: Game>(
    line: &Seen<Line<G>>,
    numbers: RangeInclusive<u32>,
    lang: Lang,
) -> impl Iterator<Item = EntryReport> {
    let mut teller = Teller::new(FoldedState::start(), &line.remarks, line.viewer(), lang);
    let (first, last) = numbers.into_inner();
    let progress = Progress::new(msg!("progress-telling"), line.entries.len() as u64);
    line.entries.iter().take_while(move |entry| entry.number <= last).filter_map(move |entry| {
        progress.advance(1);
        if entry.number < first {
            teller.folded.advance(entry);
            return None;
        }
        Some(teller.tell(entry))
    })
}

/// Reports on consecutive entries for the host. Only a page gets their events. `near` is a state that the caller has at
/// hand.
/// If it is the one just before the entries, as it is after an undo, nothing has to be folded again.
pub(crate) fn outline<G: Game>(
    log: &Log,
    entries: &[Recorded<G>],
    near: &FoldedState<G>,
    lang: Lang,
) -> Result<Vec<EntryReport>> {
    let Some(before) = entries.first().map(|first| first.parent_id()) else { return Ok(Vec::new()) };
    let mut folded = if near.id == before { Cow::Borrowed(near) } else { Cow::Owned(FoldedState::at(log, before)?) };
    let progress = Progress::new(msg!("progress-telling"), entries.len() as u64);
    let mut reports = Vec::new();
    for entry in entries {
        let mut report = untold(&folded.state, entry, Viewer::Host, lang);
        if is_for_page() {
            report.told = EventReport::all::<G>(folded.to_mut().advance_telling(entry, lang));
        }
        reports.push(report);
        if reports.len() < entries.len() && !is_for_page() {
            folded.to_mut().advance(entry);
        }
        progress.advance(1);
    }
    Ok(reports)
}
