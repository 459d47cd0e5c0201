//! The story as plain messages for a chat, each short enough for Discord and unable to ping anybody.

use super::story::{FactKind, Part, Passage, Story, StoryNote, join_facts};
use crate::lang::say;
use crate::view::Grid;

/// Discord allows 2,000 UTF-16 units. This leaves room for the line between messages, in case it is copied too.
const MESSAGE_LIMIT: usize = 1950;
const CUT: &str = "✂ ────────";
const ZERO_WIDTH_SPACE: char = '\u{200b}';

pub(super) fn render(story: &Story) -> String {
    let mut pieces = Messages::default();
    // A heading is added together with the text below it, so that no message ends with a heading.
    let mut lines = vec![story.title.clone()];
    lines.extend(story.private_copy.clone());
    for passage in story.passages() {
        lines.extend(heading(story, &passage));
        match passage.chapters {
            [chapter] if chapter.parts.is_empty() => lines.push(say!(story.lang, "chronicle-nothing")),
            [chapter] => {
                for part in &chapter.parts {
                    lines.push(String::new());
                    lines.extend(part_lines(part));
                    pieces.add_block(&mut lines);
                }
            }
            quiet => {
                lines.extend(quiet.iter().map(|it| format!("• {}. {}", it.heading.in_full(), join_facts(it.facts()))))
            }
        }
        pieces.add_block(&mut lines);
    }
    pieces.add_block(&mut lines);
    pieces.finish()
}

fn heading(story: &Story, passage: &Passage<'_>) -> Vec<String> {
    let mut lines = vec![format!("◆ {}", passage.heading.in_full())];
    lines.extend(passage.heading.epigraph.clone());
    lines.extend(passage.evenings.iter().map(|dates| say!(story.lang, "chronicle-played", dates = dates)));
    lines
}

fn part_lines(part: &Part) -> Vec<String> {
    let mut lines: Vec<String> = part.name().map(|name| format!("▸ {name}")).into_iter().collect();
    for note in &part.notes {
        lines.extend(note_lines(note));
        lines.push(String::new());
    }
    for fact in part.brief_facts() {
        lines.push(format!("{} {}", if fact.kind == FactKind::Remark { '※' } else { '•' }, fact.text));
        lines.extend(fact.grid.iter().flat_map(grid_lines));
    }
    lines
}

fn note_lines(note: &StoryNote) -> impl Iterator<Item = String> {
    let paragraphs: Vec<String> = note.paragraphs().iter().map(|lines| lines.join("\n")).collect();
    note.private.iter().map(|mark| format!("🔒 {mark}")).chain([paragraphs.join("\n\n")]).chain(note.byline())
}

/// A chat has no columns, so each row is a line.
fn grid_lines(grid: &Grid) -> impl Iterator<Item = String> {
    [&grid.header].into_iter().chain(&grid.rows).filter_map(|row| {
        let (name, cells) = row.split_first()?;
        let cells: Vec<&str> = cells.iter().map(|cell| if cell.is_empty() { "—" } else { cell }).collect();
        Some(format!("    {name}{}{}", if name.is_empty() { "" } else { ": " }, cells.join(" / ")))
    })
}

/// Where a text may be cut, the best place first.
#[derive(Clone, Copy)]
enum Boundary {
    Line,
    Sentence,
    Word,
    Letter,
}

impl Boundary {
    /// Cuts `text` without losing anything. Also returns the boundary to try on a fragment that is still too long.
    fn cut(self, text: &str) -> (Vec<&str>, Boundary) {
        match self {
            Boundary::Line => (text.split_inclusive('\n').collect(), Boundary::Sentence),
            Boundary::Sentence => (sentences(text), Boundary::Word),
            Boundary::Word => (text.split_inclusive(char::is_whitespace).collect(), Boundary::Letter),
            Boundary::Letter => (text.split_inclusive(|_| true).collect(), Boundary::Letter),
        }
    }
}

/// A sentence ends at a space after its stop and closing quotes, unless a small letter goes on with it.
fn sentences(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut start = 0;
    for (place, _) in text.match_indices(' ') {
        let has_stop =
            text[..place].trim_end_matches(['"', '\'', '»', '”', '“', '’', ')']).ends_with(['.', '!', '?', '…']);
        if has_stop && !text[place + 1..].starts_with(char::is_lowercase) {
            found.push(&text[start..=place]);
            start = place + 1;
        }
    }
    found.push(&text[start..]);
    found
}

#[derive(Default)]
struct Messages {
    full: Vec<String>,
    open: String,
    /// An upper bound on the length of `open` after escaping.
    used: usize,
}

impl Messages {
    fn add_block(&mut self, lines: &mut Vec<String>) {
        let block = std::mem::take(lines).join("\n");
        if !block.trim().is_empty() {
            self.add(&format!("{}\n\n", block.trim()), Boundary::Line);
        }
    }

    fn add(&mut self, text: &str, boundary: Boundary) {
        // A fragment needs at least as much escaping alone as among its neighbours, so this size is an upper bound.
        let size = escape(text).encode_utf16().count();
        if size > MESSAGE_LIMIT {
            let (fragments, finer) = boundary.cut(text);
            return fragments.into_iter().for_each(|fragment| self.add(fragment, finer));
        }
        if self.used + size > MESSAGE_LIMIT {
            self.close();
        }
        self.open.push_str(text);
        self.used += size;
    }

    fn close(&mut self) {
        let piece = escape(std::mem::take(&mut self.open).trim());
        self.full.extend(Some(piece).filter(|piece| !piece.is_empty()));
        self.used = 0;
    }

    fn finish(mut self) -> String {
        self.close();
        let total = self.full.len();
        let numbered = self.full.iter().zip(1..).map(|(piece, number)| match total {
            1 => format!("{piece}\n"),
            _ => format!("{CUT} {number}/{total}\n\n{piece}\n"),
        });
        numbered.collect::<Vec<_>>().join("\n")
    }
}

/// Breaks mentions with an invisible space, and escapes Discord's markup.
fn escape(plain: &str) -> String {
    let mut out = String::with_capacity(plain.len());
    let (mut before, mut starts_line) = (None, true);
    let mut letters = plain.chars().peekable();
    while let Some(letter) = letters.next() {
        let after = letters.peek().copied();
        let is_markup = match letter {
            '\\' | '*' | '~' | '`' | '|' | '[' => true,
            '_' => !(before.is_some_and(char::is_alphanumeric) && after.is_some_and(char::is_alphanumeric)),
            '#' | '>' | '-' => starts_line,
            _ => false,
        };
        if is_markup {
            out.push('\\');
        }
        out.push(letter);
        if matches!(letter, '@' | '<') && after != Some(' ') {
            out.push(ZERO_WIDTH_SPACE);
        }
        starts_line = letter == '\n' || (starts_line && letter.is_whitespace());
        before = Some(letter);
    }
    out
}
