//! Writes a note's tokens as Markdown again, so that only the formatting that we allow gets through.

use super::escape::{linked, words};
use crate::chronicle::text::{Tag, Token};

pub(super) fn write(tokens: &[Token]) -> String {
    let mut writer = Writer::default();
    tokens.iter().for_each(|token| writer.add(token));
    writer.out
}

#[derive(Default)]
struct Writer {
    out: String,
    /// What each open quote and list item puts at the start of a line.
    prefixes: Vec<String>,
    /// The next number of each open list, or `None` for one with bullets.
    lists: Vec<Option<u64>>,
    /// How many line ends must come before anything more is written.
    owed_line_ends: usize,
    line_has_text: bool,
    is_in_link: bool,
}

impl Writer {
    fn add(&mut self, token: &Token) {
        match token {
            Token::Text(text) => {
                let starts_line = !self.line_has_text || self.owed_line_ends > 0;
                let text = if starts_line { text.trim_start() } else { text };
                self.push(&if self.is_in_link { words(text, starts_line) } else { linked(text, starts_line) });
                self.line_has_text |= !text.is_empty();
            }
            Token::LineEnd => {
                self.push("  ");
                self.owed_line_ends = 1;
            }
            Token::Start(tag) => self.start(tag),
            Token::End(Tag::Italic(mark)) => self.push(&mark.to_string()),
            Token::End(Tag::Bold(mark)) => self.push(&mark.to_string().repeat(2)),
            Token::End(Tag::Link(address)) => {
                self.push(&format!("](<{address}>)"));
                self.is_in_link = false;
            }
            Token::End(Tag::Item) => {
                self.prefixes.pop();
                self.owed_line_ends = self.owed_line_ends.max(1);
            }
            Token::End(block) => {
                match block {
                    Tag::Quote => drop(self.prefixes.pop()),
                    Tag::List(_) => drop(self.lists.pop()),
                    _ => {}
                }
                self.owed_line_ends = if matches!(block, Tag::List(_)) && !self.lists.is_empty() { 1 } else { 2 };
            }
        }
    }

    fn start(&mut self, tag: &Tag) {
        if matches!(tag, Tag::Paragraph | Tag::Quote | Tag::List(_)) && self.line_has_text {
            self.owed_line_ends = self.owed_line_ends.max(1);
        }
        match tag {
            Tag::Paragraph => {}
            Tag::Quote => {
                self.push("> ");
                self.prefixes.push("> ".to_owned());
            }
            Tag::List(first) => self.lists.push(*first),
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let marker = number.map_or("- ".into(), |next| format!("{}. ", std::mem::replace(next, *next + 1)));
                self.push(&marker);
                self.prefixes.push(" ".repeat(marker.len()));
            }
            Tag::Italic(mark) => self.push(&mark.to_string()),
            Tag::Bold(mark) => self.push(&mark.to_string().repeat(2)),
            Tag::Link(_) => {
                // After an exclamation mark the link would be an image, which the reader's program would fetch.
                if self.out.ends_with('!') {
                    self.out.insert(self.out.len() - 1, '\\');
                }
                self.push("[");
                self.is_in_link = true;
            }
        }
    }

    fn push(&mut self, text: &str) {
        for left in (0..std::mem::take(&mut self.owed_line_ends)).rev() {
            let prefix = self.prefixes.concat();
            self.out.extend(["\n", if left == 0 { &prefix } else { prefix.trim_end() }]);
            self.line_has_text = false;
        }
        self.out.push_str(text);
    }
}
