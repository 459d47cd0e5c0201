//! The game as one reader may know it. The JSON export is these types, serialized.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use serde::Serialize;

use super::edition::ServedPart;
use super::figures::{Chart, TimelineRow};
use crate::engine::Game;
use crate::games::GameKind;
use crate::lang::{Lang, capitalized, say};
use crate::view::{Block, Grid, Heading, Key, Map, NoteStyle, Section, Sheet};

/// A chronicle. Every string is plain text, and may hold anything that people typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Story {
    pub title: String,
    pub game: GameKind,
    pub lang: Lang,
    /// What a chapter is: `c` a cycle, `t` a turn.
    pub unit: char,
    /// Whose copy this is, in words. Null if it is for all the players.
    pub private_copy: Option<String>,
    /// How the text of the notes is meant to be read.
    pub note_style: NoteStyle,
    pub cast: Vec<CastMember>,
    /// Everybody who has had a part in the game so far, as they are now named.
    pub owners: Vec<Owner>,
    pub chapters: Vec<Chapter>,
    /// Where everybody stands at the end of the last chapter.
    pub standings: Vec<ClosingPage>,
    /// The sheet of each thing that the chapters name. Only the web page has them.
    #[serde(skip)]
    pub sheets: Vec<(Key, Sheet)>,
    /// The chapter under way at the end, in words.
    #[serde(skip)]
    pub now: Option<String>,
    #[serde(skip)]
    pub serving: Option<ServedPart>,
    pub map: Option<Map>,
    /// Everything that had a due date during these chapters, oldest first.
    pub timeline: Vec<TimelineRow>,
    pub charts: Vec<Chart>,
}

/// A player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Member"))]
pub(crate) struct CastMember {
    pub name: String,
    /// Whom they play.
    pub role: String,
    pub seat: Option<Key>,
}

/// One whose story the reader can follow apart from the others, such as an escave.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Owner {
    pub key: Key,
    pub name: String,
}

/// A cycle or a turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Chapter {
    /// 0 is the set-up.
    pub number: u32,
    pub heading: Heading,
    /// The evenings of play that began during it.
    pub evenings: Vec<NaiveDate>,
    /// The evening on which its first move was made.
    #[serde(skip)]
    pub began_on: Option<NaiveDate>,
    /// It has nothing but routine.
    pub quiet: bool,
    /// In the order of play. An owner may have several.
    pub parts: Vec<Part>,
}

impl Chapter {
    /// Whether nothing happened in it. The start of an evening does not count.
    pub(super) fn is_empty(&self) -> bool {
        self.parts.iter().all(|part| part.evening.is_some())
    }
}

/// A stretch of a chapter that is about one owner. Its notes were said before its facts happened.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Part {
    /// By its name of that time. Null is the world at large.
    pub owner: Option<Owner>,
    /// The other owners whom its facts touch, such as the other side of a fight.
    pub touches: Vec<Key>,
    /// The evening of play that begins here. Such a part holds nothing else.
    pub evening: Option<Evening>,
    pub notes: Vec<StoryNote>,
    pub facts: Vec<Fact>,
    /// The descriptions that were written here.
    pub descriptions: Vec<Description>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Evening {
    pub date: NaiveDate,
    /// Where things stood when it began.
    pub recap: Vec<Fact>,
}

/// What a thing looks like or does, in people's own words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Description {
    pub name: String,
    pub text: String,
}

/// People's own words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Tale"))]
pub(crate) struct StoryNote {
    /// An empty line parts its paragraphs.
    pub text: String,
    /// The player who told it. Null is the host.
    pub by: Option<String>,
    /// What it is about, if that is not the part's owner.
    pub on: Option<String>,
    /// Who may read it, in words. Null if everybody may.
    pub private: Option<String>,
    /// The day on which it was written, in words. Null if that was the evening of the moves around it.
    pub written: Option<String>,
    /// The date until which it was to be kept in mind, in words.
    pub due: Option<String>,
}

/// A sentence of the program's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Fact {
    pub kind: FactKind,
    pub text: String,
    /// Figures to set beneath it, such as a fight's points.
    pub grid: Option<Grid>,
    /// The byte range of each name in `text`.
    #[serde(skip)]
    pub names: Vec<(Range<usize>, Key)>,
    #[serde(skip)]
    pub is_turning_point: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FactKind {
    /// What a player would retell.
    Major,
    /// Routine.
    #[default]
    Minor,
    /// The host overruled the program or changed the past here.
    Remark,
}

/// One of the closing pages.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Page"))]
pub(crate) struct ClosingPage {
    pub title: String,
    pub owner: Option<Key>,
    pub blocks: Vec<Block>,
}

impl ClosingPage {
    pub(crate) fn of<G: Game>(section: Section<G::Thing>) -> ClosingPage {
        ClosingPage { title: section.title, owner: section.owner.map(G::key), blocks: section.blocks }
    }
}

/// The chapters under one heading: a single chapter, or several quiet ones in a row.
pub(super) struct Passage<'a> {
    pub number: u32,
    pub heading: Heading,
    pub began_on: Option<NaiveDate>,
    pub chapters: &'a [Chapter],
}

impl Passage<'_> {
    pub(super) fn is_lull(&self) -> bool {
        self.chapters.len() > 1
    }

    pub(super) fn is_empty(&self) -> bool {
        self.chapters.iter().all(Chapter::is_empty)
    }

    /// The parts of all its chapters. In a lull, the first part of each chapter comes with that chapter's label.
    pub(super) fn parts(&self) -> impl Iterator<Item = (Option<&str>, &Part)> {
        self.chapters.iter().flat_map(|chapter| {
            let mut label = self.is_lull().then_some(chapter.heading.label.as_str());
            chapter.parts.iter().map(move |part| (label.take_if(|_| !part.facts.is_empty()), part))
        })
    }
}

impl Story {
    /// Groups the chapters under headings. A lull never runs on into another evening.
    pub(super) fn passages(&self) -> Vec<Passage<'_>> {
        let runs = self.chapters.chunk_by(|one, next| one.quiet && next.quiet && one.began_on == next.began_on);
        runs.filter_map(|chapters| self.passage(chapters)).collect()
    }

    fn passage<'a>(&self, chapters: &'a [Chapter]) -> Option<Passage<'a>> {
        let (first, rest) = chapters.split_first()?;
        let titles: Vec<&str> = chapters.iter().filter_map(|chapter| chapter.heading.title.as_deref()).collect();
        let heading = rest.last().map_or_else(
            || first.heading.clone(),
            |last| Heading {
                label: self.span(first.number, last.number),
                title: Some(say!(self.lang, "chronicle-quiet")),
                epigraph: (!titles.is_empty()).then(|| titles.join(" · ")),
            },
        );
        Some(Passage { number: first.number, heading, began_on: first.began_on, chapters })
    }

    /// "Cycles 9–11".
    pub(super) fn span(&self, first: u32, last: u32) -> String {
        say!(self.lang, "chronicle-span", unit = self.unit.to_string(), first = first, last = last)
    }

    /// The line that opens an evening.
    pub(super) fn played(&self, date: NaiveDate) -> String {
        say!(self.lang, "chronicle-played", date = date_in_words(date, self.lang))
    }

    /// The line under the title: how far the story goes, and in how many evenings.
    pub(super) fn summary(&self) -> Option<String> {
        let mut played = self.chapters.iter().filter(|chapter| chapter.number > 0);
        let first = played.next()?;
        let span =
            played.next_back().map_or_else(|| first.heading.label.clone(), |last| self.span(first.number, last.number));
        let evenings: usize = self.chapters.iter().map(|chapter| chapter.evenings.len()).sum();
        Some(say!(self.lang, "chronicle-summary", span = span, evenings = evenings))
    }

    /// The table of contents: each evening's date in words, with the passages that began on it.
    pub(super) fn by_evening<'a, 'b>(
        &self,
        passages: &'a [Passage<'b>],
    ) -> impl Iterator<Item = (Option<String>, &'a [Passage<'b>])> {
        let evenings = passages.chunk_by(|one, next| one.began_on == next.began_on);
        evenings.map(|passages| (passages[0].began_on.map(|date| date_in_words(date, self.lang)), passages))
    }
}

pub(super) fn date_in_words(date: NaiveDate, lang: Lang) -> String {
    say!(lang, "chronicle-date", day = date.day(), month = date.month(), year = date.year())
}

impl Part {
    pub(super) fn key(&self) -> Option<&Key> {
        self.owner.as_ref().map(|owner| &owner.key)
    }

    pub(super) fn has_private_note(&self) -> bool {
        self.notes.iter().any(|note| note.private.is_some())
    }

    /// The part's facts as paragraphs. A remark stands alone, and a table ends the paragraph that it belongs to.
    pub(super) fn paragraphs(&self) -> impl Iterator<Item = &[Fact]> {
        self.facts.chunk_by(|one, next| one.grid.is_none() && ![one.kind, next.kind].contains(&FactKind::Remark))
    }
}

impl StoryNote {
    /// The host's open narration is running text. Whatever has an author or an audience is set as a quotation.
    pub(super) fn is_quoted(&self) -> bool {
        self.by.is_some() || self.private.is_some()
    }

    /// The line above the note, which names its subject and its date.
    pub(super) fn caption(&self, lang: Lang) -> Option<String> {
        let on = self.on.as_ref().map(|name| say!(lang, "note-for.on", name = name));
        Some(capitalized(&on.into_iter().chain(self.due.clone()).collect::<Vec<_>>().join(" · ")))
            .filter(|line| !line.is_empty())
    }

    /// The line under the note, which names its author and its day.
    pub(super) fn byline(&self) -> Option<String> {
        let known: Vec<&str> = [&self.by, &self.written].into_iter().filter_map(Option::as_deref).collect();
        let line = Some(known.join(" · ")).filter(|line| !line.is_empty())?;
        Some(if self.by.is_some() { format!("— {line}") } else { format!("({line})") })
    }
}
