//! The game as one reader may know it. The JSON export is these types, serialized.

use chrono::{Datelike, NaiveDate};
use schemars::JsonSchema;
use serde::Serialize;

use super::figures::{Chart, TimelineRow};
use crate::games::GameKind;
use crate::lang::{Lang, say};
use crate::view::{Block, Grid, Heading, Key, Map};

/// A chronicle. Every string is plain text, and may hold anything that people typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Story {
    pub title: String,
    pub game: GameKind,
    pub lang: Lang,
    /// What a chapter is: `c` a cycle, `t` a turn.
    pub unit: char,
    /// Whose copy this is, in words. Null if it is for all the players.
    pub private_copy: Option<String>,
    pub cast: Vec<CastMember>,
    /// Everybody who has had a part in the game so far, as they are now named.
    pub owners: Vec<Owner>,
    pub chapters: Vec<Chapter>,
    /// Where everybody stands at the end of the last chapter.
    pub standings: Vec<Page>,
    pub map: Option<Map>,
    /// Everything that had a due date during these chapters, oldest first.
    pub timeline: Vec<TimelineRow>,
    pub charts: Vec<Chart>,
}

/// A player.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Member")]
pub(crate) struct CastMember {
    pub name: String,
    /// Whom they play.
    pub role: String,
    pub seat: Option<Key>,
}

/// What chapters are grouped by, such as an escave.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Owner {
    pub key: Key,
    pub name: String,
}

/// A cycle or a turn.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Chapter {
    /// 0 is the set-up.
    pub number: u32,
    pub heading: Heading,
    /// The evenings of play that began during it.
    pub evenings: Vec<NaiveDate>,
    /// It has nothing but bookkeeping.
    pub quiet: bool,
    /// The world at large comes first, then those who have notes, then the rest.
    pub parts: Vec<Part>,
}

/// One owner's share of a chapter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Part {
    /// By its name of that time. Null is the world at large.
    pub owner: Option<Owner>,
    /// The other owners whom its facts touch, such as the other side of a fight.
    pub touches: Vec<Key>,
    pub notes: Vec<StoryNote>,
    pub facts: Vec<Fact>,
}

/// People's own words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Tale")]
pub(crate) struct StoryNote {
    /// An empty line parts its paragraphs.
    pub text: String,
    /// The player who told it. Null is the host.
    pub by: Option<String>,
    /// What it is about, if that is not the part's owner.
    pub on: Option<String>,
    /// Who may read it, in words. Null if everybody may.
    pub private: Option<String>,
}

/// A sentence of the program's.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Fact {
    pub kind: FactKind,
    pub text: String,
    /// Figures to set beneath it, such as a fight's points.
    pub grid: Option<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FactKind {
    /// What a player would retell.
    Major,
    /// Bookkeeping.
    Minor,
    /// The host overruled the program or changed the past here.
    Remark,
}

/// One of the closing pages.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct Page {
    pub title: String,
    pub owner: Option<Key>,
    pub blocks: Vec<Block>,
}

/// The chapters under one heading: a single chapter, or several quiet ones in a row.
pub(super) struct Passage<'a> {
    pub number: u32,
    pub heading: Heading,
    pub evenings: Option<String>,
    pub chapters: &'a [Chapter],
}

impl Story {
    /// Groups the chapters under headings. A new evening always starts a group, because its date is printed there.
    pub(super) fn passages(&self) -> Vec<Passage<'_>> {
        let runs = self.chapters.chunk_by(|one, next| one.quiet && next.quiet && next.evenings.is_empty());
        runs.filter_map(|chapters| self.passage(chapters)).collect()
    }

    fn passage<'a>(&self, chapters: &'a [Chapter]) -> Option<Passage<'a>> {
        let (first, rest) = chapters.split_first()?;
        let heading = rest.last().map_or_else(
            || first.heading.clone(),
            |last| Heading {
                label: self.span(first.number, last.number),
                title: Some(say!(self.lang, "chronicle-quiet")),
                epigraph: None,
            },
        );
        let dates: Vec<String> = first.evenings.iter().map(|date| self.date(*date)).collect();
        let evenings = (!dates.is_empty()).then(|| self.lang.list(&dates));
        Some(Passage { number: first.number, heading, evenings, chapters })
    }

    /// "Cycles 9–11".
    pub(super) fn span(&self, first: u32, last: u32) -> String {
        say!(self.lang, "chronicle-span", unit = self.unit.to_string(), first = first, last = last)
    }

    fn date(&self, date: NaiveDate) -> String {
        say!(self.lang, "chronicle-date", day = date.day(), month = date.month(), year = date.year())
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
}

/// The passages of each evening, for a table of contents.
pub(super) fn by_evening<'a, 'b>(passages: &'a [Passage<'b>]) -> impl Iterator<Item = &'a [Passage<'b>]> {
    passages.chunk_by(|_, next| next.evenings.is_none())
}

impl Chapter {
    pub(super) fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.parts.iter().flat_map(|part| &part.facts)
    }
}

impl Part {
    pub(super) fn name(&self) -> Option<&str> {
        self.owner.as_ref().map(|owner| owner.name.as_str())
    }

    /// The part's facts, with consecutive bookkeeping sentences joined into one fact.
    pub(super) fn brief_facts(&self) -> impl Iterator<Item = Fact> {
        let runs = self.facts.chunk_by(|one, next| one.is_bookkeeping() && next.is_bookkeeping());
        runs.filter_map(|run| Some(Fact { text: join_facts(run), ..run.first()?.clone() }))
    }
}

impl Fact {
    pub(super) fn is_bookkeeping(&self) -> bool {
        self.kind == FactKind::Minor && self.grid.is_none()
    }
}

pub(super) fn join_facts<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> String {
    facts.into_iter().map(|fact| fact.text.as_str()).collect::<Vec<_>>().join(" ")
}

impl StoryNote {
    /// The note's paragraphs, each split into its lines.
    pub(super) fn paragraphs(&self) -> Vec<Vec<&str>> {
        let lines: Vec<&str> = self.text.lines().map(str::trim).collect();
        lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(<[&str]>::to_vec).collect()
    }

    /// The line under the note, which names its author and its subject.
    pub(super) fn byline(&self) -> Option<String> {
        match (&self.by, &self.on) {
            (Some(by), Some(on)) => Some(format!("— {by} · {on}")),
            (Some(by), None) => Some(format!("— {by}")),
            (None, on) => on.as_ref().map(|on| format!("({on})")),
        }
    }
}
