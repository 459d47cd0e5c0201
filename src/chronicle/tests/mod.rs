//! The formats are tested on stories made by hand, and the gathering on games that are really played.

mod gathering;
mod html;
mod markdown;
mod messages;
mod notes;
mod privacy;
pub(crate) mod recorder;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::figures::{BandChange, Chart, DateChange, Series, TimelineRow};
use super::story::*;
use super::*;
use crate::lang::Lang;
use crate::view::{Block, Grid, Heading, Key, Map, MapEdge, MapNode, NoteStyle, Reading};

/// What means something to Markdown, Obsidian, Mermaid, HTML or Discord.
#[rustfmt::skip]
const MARKUP: &[&str] = &[
    "*", "**", "_", "__", "`", "```", "~", "~~", "|", "||", "\\", "[", "]", "[[", "]]", "(", ")", "![", "[^1]", "[x]: y",
    "#", "# ", "#tag", "#1", "==", "%%", "$", "^", "{#id}", "- ", "-", "---", "+ ", "1. ", "2)", ">", "> ", "=", ":-:",
    "<", "<b>", "</b>", "<!--", "<script>alert(1)</script>", "</svg>", "<a@b.c>", "&", "&amp;", "&#35;", "\"", "'", "{{ 7 }}",
    "@everyone", "@here", "<@123>", "<@&4>", "<#5>", " ", "    ", "\t", "a", "я", "7", ".", "!", "😀",
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}

/// One line of it, which is what a name can be.
fn markup() -> impl Strategy<Value = String> {
    let pieces = proptest::collection::vec(proptest::sample::select(MARKUP), 1..7);
    pieces.prop_map(|pieces| pieces.concat().trim().to_owned()).prop_filter("blank", |line| !line.is_empty())
}

fn key(name: &str) -> Key {
    Key(name.to_owned())
}

fn chapter(number: u32, title: &str, parts: Vec<Part>) -> Chapter {
    let heading = Heading { label: format!("Цикл {number}"), title: Some(title.to_owned()), epigraph: None };
    Chapter { number, heading, evenings: Vec::new(), began_on: None, quiet: parts.is_empty(), parts }
}

fn story_of(chapters: Vec<Chapter>) -> Story {
    Story { title: "Хроника".into(), lang: Lang::Ru, unit: 'c', chapters, ..Story::default() }
}

/// A story that is one open note of the host's.
fn story_of_note(text: &str) -> Story {
    let part = Part { notes: vec![StoryNote { text: text.into(), ..StoryNote::default() }], ..Part::default() };
    story_of(vec![chapter(1, "Весна", vec![part])])
}

/// A story with `typed` in every place that people's text can reach.
fn story_full_of(typed: &str) -> Story {
    let text = || typed.to_owned();
    let grid = || Grid { header: vec![text(), text()], rows: vec![vec![text(), text()]] };
    let owner = || Owner { key: key("one"), name: text() };
    let fact =
        |kind, grid| Fact { kind, text: text(), grid, is_turning_point: kind == FactKind::Major, ..Fact::default() };
    let part = Part {
        owner: Some(owner()),
        touches: vec![key("two")],
        notes: vec![
            StoryNote { text: format!("{typed}\n{typed}\n\n{typed}"), on: Some(text()), ..StoryNote::default() },
            StoryNote {
                text: text(),
                by: Some(text()),
                on: Some(text()),
                private: Some(text()),
                written: None,
                due: Some(text()),
            },
        ],
        facts: vec![fact(FactKind::Major, Some(grid())), fact(FactKind::Minor, None), fact(FactKind::Remark, None)],
        descriptions: vec![Description { name: text(), text: text() }],
        evening: Some(Evening { date: chrono::NaiveDate::default(), recap: vec![fact(FactKind::Minor, None)] }),
    };
    let mut first = chapter(1, typed, vec![part.clone(), part]);
    first.heading.epigraph = Some(text());
    first.evenings.push(chrono::NaiveDate::default());
    let place = |name| MapNode { key: key(name), name: text(), dwellers: vec![text()] };
    let ways = vec![MapEdge { ends: [key("here"), key("there")], open: false }];
    let series = |readings: [Reading; 2]| {
        let changes = readings.into_iter().zip(1..).map(|(reading, chapter)| BandChange { chapter, reading });
        Series { name: text(), changes: changes.collect(), until: 3 }
    };
    let series = vec![series([1, 2].map(Reading::Level)), series([String::new(), text()].map(Reading::Holder))];
    let dates = vec![DateChange { chapter: 1, due: Some(4) }];
    let blocks = vec![
        Block::Heading(text()),
        Block::Text(text()),
        Block::Grid(grid()),
        Block::Grid(Grid { header: Vec::new(), ..grid() }),
    ];
    Story {
        title: text(),
        private_copy: Some(text()),
        now: Some(text()),
        cast: vec![CastMember { name: text(), role: text(), seat: Some(key("one")) }],
        owners: vec![owner(), Owner { key: key("two"), name: text() }],
        standings: vec![ClosingPage { title: text(), owner: Some(key("one")), blocks }],
        map: Some(Map { title: "Карта Цепи".into(), places: vec![place("here"), place("there")], ways }),
        timeline: vec![TimelineRow { label: text(), owner: Some(key("one")), start: 1, dates, end: None }],
        charts: vec![Chart { title: text(), series }],
        ..story_of(vec![first, chapter(2, typed, Vec::new()), chapter(3, typed, Vec::new())])
    }
}

fn rendered(story: &Story, format: Format) -> String {
    render(story, format).unwrap()
}
