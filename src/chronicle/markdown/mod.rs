//! The story as Markdown, for GitHub and Obsidian.

mod escape;
mod note;

use escape::{label, target, text, words};

use super::story::{Fact, FactKind, Part, Passage, Story, StoryNote};
use super::text::tokens;
use crate::lang::say;
use crate::view::{Block, Grid, Key, Map, NoteStyle};

pub(super) fn render(story: &Story) -> String {
    let mut page = Markdown::default();
    let passages = story.passages();
    page.front(story);
    page.contents(story, &passages);
    for passage in &passages {
        page.passage(story, passage);
    }
    page.standings(story);
    if let Some(map) = &story.map {
        page.map(story, map);
    }
    page.0
}

fn link(label: &str, heading: &str) -> String {
    format!("[{}](<#{}>)", words(label, true), target(&text(heading)))
}

fn sentence(fact: &Fact) -> String {
    let emphasis = match fact.kind {
        FactKind::Remark => "*",
        _ if fact.is_turning_point => "**",
        _ => "",
    };
    format!("{emphasis}{}{emphasis}", text(&fact.text))
}

#[derive(Default)]
struct Markdown(String);

impl Markdown {
    /// Adds consecutive lines, with an empty line before them.
    fn block(&mut self, lines: impl IntoIterator<Item = String>) {
        for (place, line) in lines.into_iter().enumerate() {
            if place == 0 && !self.0.is_empty() {
                self.0.push('\n');
            }
            self.0.push_str(&line);
            self.0.push('\n');
        }
    }

    fn heading(&mut self, level: usize, words: &str) {
        self.block([format!("{} {}", "#".repeat(level), text(words))]);
    }

    fn linked_heading(&mut self, words: &str) {
        self.block([format!("<a id=\"{}\"></a>", target(&text(words)))]);
        self.heading(2, words);
    }

    fn front(&mut self, story: &Story) {
        self.heading(1, &story.title);
        self.block(story.summary().map(|summary| format!("*{}*", text(&summary))));
        self.block(story.private_copy.iter().map(|copy| format!("> **{}**", text(copy))));
        if !story.cast.is_empty() {
            self.heading(2, &say!(story.lang, "chronicle-cast"));
            self.block(
                story.cast.iter().map(|member| format!("- **{}** — {}", text(&member.name), text(&member.role))),
            );
        }
    }

    fn contents(&mut self, story: &Story, passages: &[Passage<'_>]) {
        if passages.is_empty() {
            return;
        }
        self.heading(2, &say!(story.lang, "chronicle-contents"));
        let evenings = story.by_evening(passages).map(|(date, evening)| {
            let links: Vec<String> = evening.iter().map(|it| link(&it.heading.label, &it.heading.in_full())).collect();
            format!("- {}{}", date.map_or_else(String::new, |date| format!("**{date}:** ")), links.join(" · "))
        });
        let standings = (!story.standings.is_empty()).then(|| say!(story.lang, "chronicle-standings"));
        let closing = standings.iter().chain(story.map.iter().map(|map| &map.title));
        self.block(evenings.chain(closing.map(|title| format!("- {}", link(title, title)))));
    }

    fn passage(&mut self, story: &Story, passage: &Passage<'_>) {
        self.linked_heading(&passage.heading.in_full());
        self.block(passage.heading.epigraph.iter().map(|line| format!("*{}*", text(line))));
        for (label, part) in passage.parts() {
            self.part(story, label, part);
        }
        if passage.is_empty() {
            self.block([say!(story.lang, "chronicle-nothing")]);
        }
    }

    fn part(&mut self, story: &Story, mut label: Option<&str>, part: &Part) {
        if let Some(evening) = &part.evening {
            let played = format!("**{}.**", text(&story.played(evening.date)));
            self.block([[played].into_iter().chain(evening.recap.iter().map(sentence)).collect::<Vec<_>>().join(" ")]);
            self.block(Some("---".to_owned()).filter(|_| !evening.recap.is_empty()));
        }
        part.notes.iter().for_each(|note| self.note(story, note));
        for facts in part.paragraphs() {
            let label = label.take().map(|label| format!("**{}.**", text(label)));
            self.block([label.into_iter().chain(facts.iter().map(sentence)).collect::<Vec<_>>().join(" ")]);
            facts.iter().flat_map(|fact| &fact.grid).for_each(|grid| self.grid(grid));
        }
        for description in &part.descriptions {
            self.block([format!("*{}:* {}", text(&description.name), text(&description.text))]);
        }
    }

    fn note(&mut self, story: &Story, note: &StoryNote) {
        let mut body = note::write(&tokens(&note.text, story.note_style));
        if let Some(caption) = note.caption(story.lang) {
            body = format!("*{}*\n\n{body}", text(&caption));
        }
        if let Some(mark) = &note.private {
            body = format!("**{}**\n\n{body}", text(mark));
        }
        if let Some(byline) = note.byline() {
            // A line right under a list or a quote would become part of it.
            let gap = match (story.note_style, &note.by) {
                (NoteStyle::Markdown, _) => "\n\n",
                (NoteStyle::Plain, Some(_)) => "  \n",
                (NoteStyle::Plain, None) => " ",
            };
            body += &format!("{gap}*{}*", text(&byline));
        }
        self.block(body.lines().map(|line| match (note.is_quoted(), line) {
            (false, _) => line.to_owned(),
            (true, "") => ">".to_owned(),
            (true, _) => format!("> {line}"),
        }));
    }

    /// A Markdown table must have a header, so labels and values without one are a list.
    fn grid(&mut self, grid: &Grid) {
        if grid.header.is_empty() {
            let rows = grid.rows.iter().filter_map(|row| row.split_first());
            return self.block(rows.map(|(name, rest)| format!("- **{}:** {}", text(name), text(&rest.join(", ")))));
        }
        let width = grid.rows.iter().chain([&grid.header]).map(Vec::len).max().unwrap_or(0);
        let row = |cells: &Vec<String>| {
            let cells: Vec<String> =
                (0..width).map(|place| cells.get(place).map_or("", String::as_str)).map(text).collect();
            format!("| {} |", cells.join(" | "))
        };
        let head = [row(&grid.header), format!("|{}", "---|".repeat(width))];
        self.block(head.into_iter().chain(grid.rows.iter().map(row)));
    }

    fn standings(&mut self, story: &Story) {
        if !story.standings.is_empty() {
            self.linked_heading(&say!(story.lang, "chronicle-standings"));
            self.block(story.now.iter().map(|now| format!("*{}*", text(now))));
        }
        for page in &story.standings {
            self.heading(3, &page.title);
            for block in &page.blocks {
                match block {
                    Block::Heading(words) => self.heading(4, words),
                    Block::Text(words) => self.block([text(words)]),
                    Block::Grid(grid) => self.grid(grid),
                }
            }
        }
    }

    fn map(&mut self, story: &Story, map: &Map) {
        self.linked_heading(&map.title);
        let places = map.places.iter().enumerate().map(|(number, place)| {
            let dwellers: String = place.dwellers.iter().map(|name| format!("<br>{}", label(name))).collect();
            format!("    p{number}(\"<b>{}</b>{dwellers}\")", label(&place.name))
        });
        let number = |key: &Key| map.places.iter().position(|place| place.key == *key);
        let ways = map.ways.iter().filter_map(|way| {
            let [one, other] = &way.ends;
            Some(format!("    p{} {} p{}", number(one)?, if way.open { "---" } else { "-.-" }, number(other)?))
        });
        self.block(
            ["```mermaid", "graph LR"].map(String::from).into_iter().chain(places).chain(ways).chain(["```".into()]),
        );
        if map.ways.iter().any(|way| !way.open) {
            self.block([say!(story.lang, "chronicle-map-legend")]);
        }
    }
}
