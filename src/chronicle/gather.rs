//! Folds a line of history once, and gathers what one reader may know of it into a [`Story`].

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use chrono::NaiveDate;

use super::figures::{Charts, Timeline};
use super::story::{CastMember, Chapter, Fact, FactKind, Owner, Page, Part, Story, StoryNote};
use super::{Edition, index_or_push};
use crate::game::{Audience, Game, PlayerId, Viewer};
use crate::games::GameKind;
use crate::lang::{Lang, msg, say};
use crate::log::{Action, Hash, Line, Note, Recorded, Remark, RemarkKind};
use crate::progress::Progress;
use crate::view::{Heading, Told, Weight};

pub(super) fn story<G: Game>(line: &Line<G>, edition: &Edition<'_>) -> Story {
    let mut builder = StoryBuilder::<G>::new(edition, &line.remarks);
    let progress = Progress::new(msg!("chronicle-progress"), line.entries.len() as u64);
    for entry in line.seen_by(edition.viewer) {
        if builder.read(entry).is_break() {
            break;
        }
        progress.advance(1);
    }
    builder.finish()
}

/// The chapter that is being written.
struct OpenChapter<T> {
    number: u32,
    heading: Heading,
    evenings: Vec<NaiveDate>,
    parts: Vec<(Option<T>, Part)>,
    /// The owner of each note.
    speakers: Vec<Option<T>>,
}

impl<T: Copy + PartialEq> OpenChapter<T> {
    fn part(&mut self, owner: Option<T>) -> &mut Part {
        let place = index_or_push(&mut self.parts, |(whose, _)| *whose == owner, || (owner, Part::default()));
        &mut self.parts[place].1
    }

    fn add_note(&mut self, owner: Option<T>, note: StoryNote) {
        self.speakers.push(owner);
        self.part(owner).notes.push(note);
    }

    /// Puts the part without an owner first. Notes answer one another, so owners follow in the order of their notes.
    fn sort(&mut self) {
        let spoke = |owner: &Option<T>| self.speakers.iter().position(|it| it == owner).unwrap_or(usize::MAX);
        self.parts.sort_by_cached_key(|(owner, _)| (owner.is_some(), spoke(owner)));
        self.evenings.sort();
    }
}

struct StoryBuilder<'a, G: Game> {
    edition: &'a Edition<'a>,
    lang: Lang,
    remarks: HashMap<Hash, Vec<&'a Remark>>,
    state: G::State,
    /// The state one event ahead of `state`. It shows that an event starts a new chapter while `state` still holds the
    /// end of the old one. Folding twice is far cheaper than copying the state before each event.
    lookahead: G::State,
    draft: OpenChapter<G::Thing>,
    chapters: Vec<Chapter>,
    owners: Vec<G::Thing>,
    evenings: HashSet<NaiveDate>,
    timeline: Timeline,
    charts: Charts,
}

impl<'a, G: Game> StoryBuilder<'a, G> {
    fn new(edition: &'a Edition<'a>, all_remarks: &'a [Remark]) -> StoryBuilder<'a, G> {
        let mut remarks: HashMap<Hash, Vec<&Remark>> = HashMap::new();
        for remark in all_remarks {
            remarks.entry(remark.origin).or_default().push(remark);
        }
        let state = G::State::default();
        StoryBuilder {
            edition,
            lang: edition.lang,
            remarks,
            draft: Self::draft(&state, edition.lang),
            lookahead: state.clone(),
            state,
            chapters: Vec::new(),
            owners: Vec::new(),
            evenings: HashSet::new(),
            timeline: Timeline::default(),
            charts: Charts::default(),
        }
    }

    fn draft(state: &G::State, lang: Lang) -> OpenChapter<G::Thing> {
        OpenChapter {
            number: G::chapter(state),
            heading: G::heading(state, lang),
            evenings: Vec::new(),
            parts: Vec::new(),
            speakers: Vec::new(),
        }
    }

    fn is_in_range(&self) -> bool {
        self.edition.from.is_none_or(|from| self.draft.number >= from)
    }

    /// Adds one entry to the story. Returns `Break` when the entry goes past the edition's last chapter.
    fn read(&mut self, entry: &Recorded<G>) -> ControlFlow<()> {
        // The entry's remarks go to the owner of its first sentence in this chapter.
        let mut first_owner = None;
        for event in &entry.events {
            G::apply(&mut self.lookahead, event);
            let chapter = G::chapter(&self.lookahead);
            if chapter != self.draft.number {
                if self.edition.to.is_some_and(|to| chapter > to) {
                    return ControlFlow::Break(());
                }
                self.close_chapter();
                first_owner = None;
            }
            G::apply(&mut self.state, event);
            if let Some(told) = G::tell(&self.state, event, self.lang) {
                if told.weight != Weight::Aside {
                    first_owner.get_or_insert(told.owner);
                }
                self.take(told);
            }
        }
        if self.is_in_range() {
            // The day on which the campaign was created is no evening of play unless it has a move or a note.
            if !matches!(entry.action, Action::New { .. }) && self.evenings.insert(entry.date) {
                self.draft.evenings.push(entry.date);
            }
            if let Some(note) = entry.as_note() {
                self.take_note(note);
            }
            for text in self.remarks_at(entry) {
                self.draft.part(first_owner.flatten()).facts.push(Fact { kind: FactKind::Remark, text, grid: None });
            }
        }
        ControlFlow::Continue(())
    }

    fn take(&mut self, told: Told<G::Thing>) {
        if told.weight != Weight::Aside {
            self.add_owner(told.owner);
        }
        if let Some(trace) = told.trace {
            let owner = told.owner.map(G::key);
            self.timeline.record(self.draft.number, G::key(trace.thing), trace.label, owner, trace.step);
        }
        if !self.is_in_range() {
            return;
        }
        let kind = match told.weight {
            Weight::Opening | Weight::Aside => return,
            Weight::Tale => {
                return self.draft.add_note(told.owner, StoryNote { text: told.text, ..StoryNote::default() });
            }
            Weight::Major => FactKind::Major,
            Weight::Minor => FactKind::Minor,
        };
        let part = self.draft.part(told.owner);
        part.facts.push(Fact { kind, text: told.text, grid: told.grid });
        let touched = told.about.iter().filter_map(|thing| G::owner(&self.state, *thing));
        for other in touched.filter(|other| Some(*other) != told.owner).map(G::key) {
            if !part.touches.contains(&other) {
                part.touches.push(other);
            }
        }
    }

    fn take_note(&mut self, note: &Note<G::Thing>) {
        let (state, lang) = (&self.state, self.lang);
        let names_players = note.by.is_some() || matches!(note.audience, Audience::Players(_));
        let players = if names_players { G::players(state, lang) } else { Vec::new() };
        let player = |id: PlayerId| players.iter().find(|player| player.id == id);
        let name = |id: PlayerId| player(id).map_or_else(|| say!(lang, "chronicle-somebody"), |it| it.name.clone());
        let on = note.on.filter(|thing| G::name(state, *thing, lang).is_some());
        let owner = on.and_then(|thing| G::owner(state, thing)).or_else(|| player(note.by?)?.seat);
        let private = match (&note.audience, self.edition.viewer) {
            (Audience::All, _) => None,
            (Audience::Host, _) => Some(say!(lang, "chronicle-private.host")),
            (Audience::Players(ids), Viewer::Host) => {
                let names: Vec<String> = ids.iter().copied().map(name).collect();
                Some(say!(lang, "chronicle-private.players", names = lang.list(&names)))
            }
            // Only the host may know who else received the note.
            (Audience::Players(_), _) => Some(say!(lang, "chronicle-private")),
        };
        let on = on.filter(|thing| Some(*thing) != owner).map(|thing| G::sheet(state, thing, lang).name);
        self.draft.add_note(owner, StoryNote { text: note.text.clone(), by: note.by.map(name), on, private });
        self.add_owner(owner);
    }

    fn remarks_at(&self, entry: &Recorded<G>) -> Vec<String> {
        let mut found: Vec<(&'static str, Option<&str>)> = Vec::new();
        let forced = if entry.waived.is_empty() { "chronicle-remark.ruled" } else { "chronicle-remark.forced" };
        found.extend(entry.overruled().map(|reason| (forced, Some(reason))));
        let reason = entry.reason.as_deref().filter(|reason| entry.overruled() != Some(reason));
        found.extend(reason.map(|reason| ("chronicle-remark.ruled", Some(reason))));
        if entry.draws.iter().any(|draw| draw.fresh) {
            found.push(("chronicle-remark.fresh", None));
        }
        for remark in self.remarks.get(&entry.origin()).into_iter().flatten() {
            let key = match remark.kind {
                RemarkKind::Replaced => "chronicle-remark.replaced",
                RemarkKind::Inserted => "chronicle-remark.inserted",
                RemarkKind::Dropped => "chronicle-remark.dropped",
                RemarkKind::Rewound => "chronicle-remark.rewound",
                RemarkKind::Adopted => "chronicle-remark.replayed",
                RemarkKind::AdoptedDraw => "chronicle-remark.adopted",
            };
            found.push((key, remark.reason.as_deref()));
        }
        found.dedup();
        let worded = |(key, reason): (&'static str, Option<&str>)| match reason {
            Some(reason) => say!(self.lang, "chronicle-remark", what = msg!(key), reason = as_sentence(reason)),
            None => say!(self.lang, "chronicle-remark.bare", what = msg!(key)),
        };
        found.into_iter().map(worded).collect()
    }

    /// Closes the open chapter, whose end is `state`, and opens the one that `lookahead` has entered.
    fn close_chapter(&mut self) {
        let is_told = self.is_in_range();
        let mut draft = std::mem::replace(&mut self.draft, Self::draft(&self.lookahead, self.lang));
        if !is_told || (draft.number == 0 && draft.parts.is_empty() && draft.evenings.is_empty()) {
            return;
        }
        draft.sort();
        let OpenChapter { number, heading, evenings, parts, .. } = draft;
        let named = |(owner, part): (Option<_>, Part)| Part { owner: owner.and_then(|it| self.owner(it)), ..part };
        let parts: Vec<Part> = parts.into_iter().map(named).collect();
        let is_quiet = |part: &Part| part.notes.is_empty() && part.facts.iter().all(Fact::is_bookkeeping);
        let quiet = number > 0 && parts.iter().all(is_quiet);
        self.chapters.push(Chapter { number, heading, evenings, quiet, parts });
        for gauge in G::gauges(&self.state, self.lang) {
            self.charts.record(number, gauge);
        }
    }

    fn add_owner(&mut self, owner: Option<G::Thing>) {
        self.owners.extend(owner.filter(|owner| !self.owners.contains(owner)));
    }

    fn owner(&self, thing: G::Thing) -> Option<Owner> {
        Some(Owner { key: G::key(thing), name: G::name(&self.state, thing, self.lang)? })
    }

    fn finish(mut self) -> Story {
        self.close_chapter();
        let (state, lang) = (&self.state, self.lang);
        let players = G::players(state, lang);
        let private_copy = match self.edition.viewer {
            Viewer::Table => None,
            Viewer::Host => Some(say!(lang, "chronicle-copy.host")),
            Viewer::Player(id) => {
                let name = players.iter().find(|player| player.id == id).map(|player| player.name.clone());
                Some(say!(lang, "chronicle-copy", name = name.unwrap_or_else(|| say!(lang, "chronicle-somebody"))))
            }
        };
        let cast = players.into_iter().map(|it| CastMember { name: it.name, role: it.role, seat: it.seat.map(G::key) });
        let pages = G::standings(state, lang).into_iter();
        Story {
            title: self.edition.title.to_owned(),
            game: GameKind::of::<G>(),
            lang,
            unit: G::CHAPTER_LETTER,
            private_copy,
            cast: cast.collect(),
            owners: self.owners.iter().filter_map(|owner| self.owner(*owner)).collect(),
            standings: pages
                .map(|it| Page { title: it.title, owner: it.owner.map(G::key), blocks: it.blocks })
                .collect(),
            map: G::map(state, lang),
            chapters: self.chapters,
            timeline: self.timeline.since(self.edition.from.unwrap_or(0)),
            charts: self.charts.0,
        }
    }
}

/// Adds a full stop to a reason that has no closing punctuation.
fn as_sentence(reason: &str) -> String {
    if reason.ends_with(['.', '!', '?', '…']) { reason.to_owned() } else { format!("{reason}.") }
}
