//! Cuts a story into messages that fit. It cuts before any markup is written, so no cut can fall inside a tag.

use std::collections::VecDeque;

use super::dialect::{Dialect, Run};

const CUT: &str = "✂ ────────";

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

pub(super) struct Messages {
    dialect: Dialect,
    full: Vec<String>,
    open: Vec<Run>,
    /// An upper bound on the length of `open` once it is written.
    used: usize,
}

impl Messages {
    pub(super) fn new(dialect: Dialect) -> Messages {
        Messages { dialect, full: Vec::new(), open: Vec::new(), used: 0 }
    }

    /// Adds a block, which is cut only if it is longer than a whole message.
    pub(super) fn add(&mut self, block: Vec<Run>) {
        self.add_fragment(block, Boundary::Line);
    }

    fn add_fragment(&mut self, runs: Vec<Run>, boundary: Boundary) {
        let (size, limit) = (self.dialect.write(&runs).encode_utf16().count(), self.dialect.limit());
        if size > limit {
            let text: String = runs.iter().map(|run| run.text.as_str()).collect();
            let (fragments, finer) = boundary.cut(&text);
            // One letter can be too long only through the address behind it, and nothing can be done about that.
            if fragments.len() > 1 || !matches!(boundary, Boundary::Letter) {
                let (mut rest, mut taken) = (VecDeque::from(runs), 0);
                for fragment in fragments {
                    self.add_fragment(take(&mut rest, &mut taken, fragment.len()), finer);
                }
                return;
            }
        }
        if self.used + size > limit {
            self.close();
        }
        self.open.extend(runs);
        self.used += size;
    }

    fn close(&mut self) {
        let mut runs = std::mem::take(&mut self.open);
        self.used = 0;
        let has_words = |run: &Run| !run.text.trim().is_empty();
        let (Some(first), Some(last)) = (runs.iter().position(has_words), runs.iter().rposition(has_words)) else {
            return;
        };
        runs[first].text = runs[first].text.trim_start().to_owned();
        runs[last].text = runs[last].text.trim_end().to_owned();
        self.full.push(self.dialect.write(&runs[first..=last]));
    }

    pub(super) fn finish(mut self) -> String {
        self.close();
        let total = self.full.len();
        let numbered = self.full.iter().zip(1..).map(|(message, number)| match total {
            1 => format!("{message}\n"),
            _ => format!("{CUT} {number}/{total}\n\n{message}\n"),
        });
        numbered.collect::<Vec<_>>().join("\n")
    }
}

/// The messages of a text that [`Messages::finish`] has made.
pub(crate) fn pieces(text: &str) -> Vec<&str> {
    let total = text.strip_prefix(&format!("{CUT} 1/")).and_then(|rest| rest.lines().next()?.parse::<usize>().ok());
    let (mut pieces, mut rest) = (Vec::new(), text);
    for (number, total) in total.into_iter().flat_map(|total| (1..=total).map(move |number| (number, total))) {
        if let Some((piece, after)) = rest.split_once(&format!("{CUT} {number}/{total}\n\n")) {
            pieces.extend(Some(piece.trim_end()).filter(|_| number > 1));
            rest = after;
        }
    }
    pieces.push(rest.trim_end());
    pieces
}

/// Takes the next `length` bytes of the runs. `taken` counts the bytes that are already gone from the first run.
fn take(runs: &mut VecDeque<Run>, taken: &mut usize, mut length: usize) -> Vec<Run> {
    let mut front = Vec::new();
    while let Some(run) = runs.front().filter(|_| length > 0) {
        let end = run.text.len().min(*taken + length);
        front.push(Run { text: run.text[*taken..end].to_owned(), style: run.style.clone() });
        length -= end - *taken;
        *taken = end;
        if end == run.text.len() {
            runs.pop_front();
            *taken = 0;
        }
    }
    front
}
