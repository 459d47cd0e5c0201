//! The story as Markdown, for GitHub and Obsidian.

mod escape;

use escape::{label, target, text};

use super::story::{FactKind, Part, Passage, Story, StoryNote, by_evening, join_facts};
use crate::lang::say;
use crate::view::{Block, Grid, Key, Map};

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

fn link(words: &str, heading: &str) -> String {
    format!("[{}](<#{}>)", text(words), target(&text(heading)))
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
        let evenings = by_evening(passages).map(|evening| {
            let date = evening.iter().find_map(|passage| passage.evenings.as_ref());
            let links: Vec<String> = evening.iter().map(|it| link(&it.heading.label, &it.heading.in_full())).collect();
            format!("- {}{}", date.map_or_else(String::new, |date| format!("**{date}:** ")), links.join(" · "))
        });
        let standings = (!story.standings.is_empty()).then(|| say!(story.lang, "chronicle-standings"));
        let closing = standings.iter().chain(story.map.iter().map(|map| &map.title));
        self.block(evenings.chain(closing.map(|title| format!("- {}", link(title, title)))));
    }

    fn passage(&mut self, story: &Story, passage: &Passage<'_>) {
        self.linked_heading(&passage.heading.in_full());
        let played = passage.evenings.as_ref().map(|dates| say!(story.lang, "chronicle-played", dates = dates));
        let under = passage.heading.epigraph.iter().chain(&played).map(|line| format!("*{}*", text(line)));
        self.block(Some(under.collect::<Vec<_>>().join(" · ")).filter(|line| !line.is_empty()));
        match passage.chapters {
            [chapter] if chapter.parts.is_empty() => self.block([say!(story.lang, "chronicle-nothing")]),
            [chapter] => chapter.parts.iter().for_each(|part| self.part(part)),
            quiet => self.block(quiet.iter().map(|chapter| {
                let line =
                    format!("- **{}.** {}", text(&chapter.heading.in_full()), text(&join_facts(chapter.facts())));
                line.trim_end().to_owned()
            })),
        }
    }

    fn part(&mut self, part: &Part) {
        if let Some(name) = part.name() {
            self.heading(3, name);
        }
        part.notes.iter().for_each(|note| self.note(note));
        let mut items = Vec::new();
        for fact in part.brief_facts() {
            let emphasis = match fact.kind {
                FactKind::Major => "**",
                FactKind::Remark => "*",
                FactKind::Minor => "",
            };
            items.push(format!("- {emphasis}{}{emphasis}", text(&fact.text)));
            // Obsidian does not draw a table inside a list.
            if let Some(grid) = &fact.grid {
                self.block(items.drain(..));
                self.grid(grid);
            }
        }
        self.block(items);
    }

    /// The host's open narration is the running text; whatever has an author or an audience is quoted.
    fn note(&mut self, note: &StoryNote) {
        let paragraph = |lines: Vec<&str>| lines.into_iter().map(text).collect::<Vec<_>>().join("  \n");
        let mut paragraphs: Vec<String> = note.private.iter().map(|mark| format!("**{}**", text(mark))).collect();
        paragraphs.extend(note.paragraphs().into_iter().map(paragraph));
        if let (Some(last), Some(byline)) = (paragraphs.last_mut(), note.byline()) {
            last.push_str(&format!("{}*{}*", if note.by.is_some() { "  \n" } else { " " }, text(&byline)));
        }
        let is_quoted = note.by.is_some() || note.private.is_some();
        self.block(paragraphs.join("\n\n").lines().map(|line| match (is_quoted, line) {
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
