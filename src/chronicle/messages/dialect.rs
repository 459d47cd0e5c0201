//! How Discord, Telegram, VK and forums each want their text: what formats it, and what must not.

use crate::chronicle::text::{Piece, pieces};

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Telegram pairs backticks up whatever stands around them, so they give way to a letter that looks the same.
const GRAVE: char = '\u{2cb}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chronicle) enum Dialect {
    Discord,
    /// No formatting at all, for Telegram and VK.
    Plain,
    BbCode,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Style {
    pub bold: bool,
    pub italic: bool,
    /// How many quotes the text is inside.
    pub quotes: usize,
    /// The address that the text leads to. Only Discord can hide one behind words.
    pub link: Option<String>,
}

/// Unescaped text of one style. It may hold line ends.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Run {
    pub text: String,
    pub style: Style,
}

impl Dialect {
    /// The most UTF-16 units in a message. Each is 50 below the real limit, in case the line between two messages is
    /// copied along with one.
    pub(super) fn limit(self) -> usize {
        match self {
            Dialect::Discord => 1950,
            Dialect::Plain => 3950,
            Dialect::BbCode => 9_950,
        }
    }

    /// Writes the runs as one message. The parts of a text, written apart, are never shorter than the whole.
    pub(super) fn write(self, runs: &[Run]) -> String {
        let (mut out, mut open_quotes) = (String::new(), 0);
        for same_style in runs.chunk_by(|one, next| one.style == next.style) {
            let text: String = same_style.iter().map(|run| run.text.as_str()).collect();
            let style = &same_style[0].style;
            if self == Dialect::BbCode {
                out += &"[/quote]".repeat(usize::saturating_sub(open_quotes, style.quotes));
                out += &"[quote]".repeat(style.quotes.saturating_sub(open_quotes));
                open_quotes = style.quotes;
            }
            text.split_inclusive('\n').for_each(|line| self.write_line(&mut out, line, style));
        }
        out + &"[/quote]".repeat(open_quotes)
    }

    fn write_line(self, out: &mut String, line: &str, style: &Style) {
        let starts_line = out.rsplit('\n').next().is_none_or(|last| last.chars().all(|it| matches!(it, ' ' | '>')));
        if (out.is_empty() || out.ends_with('\n')) && self != Dialect::BbCode {
            // Discord has no quotes within quotes, so the inner marks are shown as text.
            let inner = if self == Dialect::Discord { "\\> " } else { "> " };
            out.extend((0..style.quotes).map(|depth| if depth == 0 { "> " } else { inner }));
        }
        // Discord ignores a mark that has a space on its inner side.
        let words = line.trim();
        let (before, after) = line.split_at(line.len() - line.trim_start().len());
        let mut written = self.escape(words, starts_line);
        if let Some(address) = &style.link {
            written = format!("[{}](<{}>)", written.replace(']', "\\]"), self.address(address));
        }
        let marks: &[(bool, &str, &str)] = match self {
            _ if words.is_empty() => return out.push_str(line),
            Dialect::Discord => &[(style.italic, "*", "*"), (style.bold, "**", "**")],
            Dialect::BbCode => &[(style.italic, "[i]", "[/i]"), (style.bold, "[b]", "[/b]")],
            Dialect::Plain => &[],
        };
        for (_, start, end) in marks.iter().filter(|(is_set, ..)| *is_set) {
            written = [start, written.as_str(), end].concat();
        }
        out.push_str(before);
        out.extend((out.ends_with('*') && written.starts_with('*')).then_some(ZERO_WIDTH_SPACE));
        out.extend([written.as_str(), &after[words.len()..]]);
    }

    fn escape(self, line: &str, starts_line: bool) -> String {
        let mut out = String::with_capacity(line.len());
        for piece in pieces(line) {
            match piece {
                Piece::Address(address) => out += &self.address(address),
                Piece::Words(words) => self.escape_words(&mut out, words, starts_line),
            }
        }
        out
    }

    /// An address is left as it is, except that what would ping a channel or open a tag is percent-encoded.
    fn address(self, address: &str) -> String {
        match self {
            Dialect::Discord => address.replace("@everyone", "%40everyone").replace("@here", "%40here"),
            Dialect::Plain => address.replace('`', "%60").replace("](", "%5D("),
            Dialect::BbCode => address.replace('[', "%5B").replace(']', "%5D"),
        }
    }

    fn escape_words(self, out: &mut String, words: &str, starts_line: bool) {
        let mut letters = words.chars().peekable();
        let mut before = None;
        while let Some(letter) = letters.next() {
            let after = letters.peek().copied();
            let is_markup = match letter {
                '\\' | '*' | '~' | '`' | '|' | '[' => true,
                // Discord takes an underscore for part of a word only between Latin letters.
                '_' => ![before, after].iter().all(|it| it.is_some_and(|it| it.is_ascii_alphanumeric())),
                '#' | '>' | '-' => starts_line && out.is_empty(),
                _ => false,
            };
            let needs_break = match (self, letter) {
                (_, '@') | (Dialect::Discord, '<') | (Dialect::Plain, '*' | '[') => after != Some(' '),
                (Dialect::Plain, '_' | '~' | '|') => after.is_none_or(|after| after == letter),
                (Dialect::Plain, ']') => after.is_none_or(|after| after == '('),
                (Dialect::BbCode, '[') => true,
                _ => false,
            };
            out.extend((self == Dialect::Discord && is_markup).then_some('\\'));
            out.push(if (self, letter) == (Dialect::Plain, '`') { GRAVE } else { letter });
            out.extend(needs_break.then_some(ZERO_WIDTH_SPACE));
            before = Some(letter);
        }
    }
}
