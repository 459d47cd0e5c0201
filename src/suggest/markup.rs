//! The marks that a forum or a messenger leaves in a copied post.

use std::collections::BTreeSet;

use chrono::NaiveTime;

const TAGS: &str = "b i u s strike color size font quote spoiler hide list * center";
const LONGEST_TAG: usize = 60;
/// What stands before a time is taken for a name if it has no more characters than this.
const LONGEST_WRITER: usize = 40;

/// The marks of a forum or a chat that a word stands in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Markup {
    /// It is folded away, which is how a player writes to the host alone.
    pub is_spoiler: bool,
    is_struck: bool,
    /// How many `[quote]` it is in.
    quotations: usize,
    /// Its line starts with `>`.
    is_quoted_line: bool,
}

impl Markup {
    /// The writer has taken it back, or it is somebody else's.
    pub(super) fn is_disowned(self) -> bool {
        self.is_struck || self.quotations > 0 || self.is_quoted_line
    }

    /// A quoted line ends with its line break.
    pub(super) fn pass(&mut self, letter: char) {
        self.is_quoted_line &= letter != '\n';
    }

    /// Applies the mark that the text starts with, if there is one, and returns it.
    pub(super) fn read<'a>(&mut self, text: &'a str, starts_line: bool) -> Option<&'a str> {
        let (mark, is_open) = match text.get(..2) {
            // Without its second pair, it is only a smiley or a rule.
            Some(pair @ "~~") => (pair, !self.is_struck && text[2..].contains(pair)),
            Some(pair @ "||") => (pair, !self.is_spoiler && text[2..].contains(pair)),
            _ if starts_line && text.starts_with('>') => (">", true),
            _ => (forum_tag(text).or_else(|| time_stamp(text))?, !text.starts_with("[/")),
        };
        match tag_name(mark).as_str() {
            "~~" | "s" | "strike" => self.is_struck = is_open,
            "||" | "spoiler" | "hide" => self.is_spoiler = is_open,
            "quote" => self.quotations = if is_open { self.quotations + 1 } else { self.quotations.saturating_sub(1) },
            ">" => self.is_quoted_line = true,
            _ => {}
        }
        Some(mark)
    }
}

/// The brackets that the text starts with, if `is_it` is true of what they hold.
fn bracketed(text: &str, is_it: impl Fn(&str) -> bool) -> Option<&str> {
    let inner = text.strip_prefix('[')?;
    let inner = &inner[..inner.char_indices().take(LONGEST_TAG).find(|(_, letter)| *letter == ']')?.0];
    is_it(inner).then(|| &text[..inner.len() + 2])
}

/// The `[b]`, `[/b]` or `[spoiler=Title]` that the text starts with.
fn forum_tag(text: &str) -> Option<&str> {
    bracketed(text, |inner| TAGS.split(' ').any(|tag| tag_name(inner) == tag))
}

/// The `[31.12.2026 19:42]` that a messenger puts before a copied message. Its numbers are no dates in the game.
fn time_stamp(text: &str) -> Option<&str> {
    bracketed(text, |inner| inner.starts_with(|it: char| it.is_ascii_digit()) && inner.split(' ').any(is_time))
}

fn is_time(word: &str) -> bool {
    ["%H:%M", "%H:%M:%S"].iter().any(|format| NaiveTime::parse_from_str(word.trim_end_matches(','), format).is_ok())
}

/// The writer's name, and the rest of the line, if it starts as a messenger's copy of a message does.
pub(super) fn header(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let (name, rest) = match time_stamp(line) {
        Some(stamp) => line[stamp.len()..].split_once(':')?,
        // «Глеб » 14 мар 2025, 20:11».
        None if line
            .split_once(" » ")
            .is_some_and(|(name, date)| !name.contains('«') && date.split(' ').any(is_time)) =>
        {
            (line.split_once(" » ")?.0.rsplit(": ").next()?, "")
        }
        // "Anna — Today at 20:03".
        None if let Some((name, date)) = line.trim_end().split_once(" — ").or(line.trim_end().split_once(", "))
            && name.split(' ').all(|word| word.starts_with(char::is_uppercase))
            && date.split(' ').count() < 5
            && date.split(' ').any(is_time) =>
        {
            (name, "")
        }
        None => match line.split_once(", ") {
            Some((name, rest)) => (name, &rest[time_stamp(rest)?.len()..]),
            // «Даша Орлова 21:58».
            None => {
                let (name, time) = line.trim_end().rsplit_once(' ')?;
                let is_name = name.split(' ').all(|word| word.starts_with(char::is_uppercase));
                (name, (is_name && is_time(time)).then_some("")?)
            }
        },
    };
    Some((name.trim(), rest.trim_start())).filter(|(name, _)| name.chars().count() <= LONGEST_WRITER)
}

pub(super) fn has_message_from(text: &str, name: &str) -> bool {
    text.lines().filter_map(header).any(|(writer, _)| writer.split(' ').next() == Some(name) || writer == name)
}

/// The post without a messenger's headers, if it starts with one and all name one writer.
pub(super) fn without_headers(post: &str) -> String {
    let has_subject =
        |(subject, rest): &(&str, &str)| subject.starts_with("Re: ") && rest.lines().next().and_then(header).is_some();
    let post = post.trim_start().split_once('\n').filter(has_subject).map_or(post, |(_, rest)| rest);
    let has_one_writer = post.trim_start().lines().next().and_then(header).is_some()
        && post.lines().filter_map(header).map(|(name, _)| name).collect::<BTreeSet<_>>().len() == 1;
    let bare = |line| match header(line).filter(|_| has_one_writer) {
        Some((_, rest)) => Some(rest).filter(|rest| !rest.is_empty()),
        None => Some(line),
    };
    post.lines().filter_map(bare).collect::<Vec<_>>().join("\n")
}

/// The post as it looked where it was written: without those, and without a forum's tags. What is quoted or struck out
/// stays marked as such.
pub(crate) fn without_markup(post: &str) -> String {
    let lines = without_headers(post);
    let lines = if lines.matches("**").count().is_multiple_of(2) && !lines.contains("***") {
        lines.replace("**", "")
    } else {
        lines
    };
    let (mut plain, mut rest) = (String::new(), lines.as_str());
    while let Some(letter) = rest.chars().next() {
        let Some(tag) = forum_tag(rest) else {
            plain.push(letter);
            rest = &rest[letter.len_utf8()..];
            continue;
        };
        rest = &rest[tag.len()..];
        let label = tag.split_once('=').map(|(_, label)| format!("{}: ", label.trim_matches(['"', '\'', ']'])));
        let is_joined = |text: &str| !text.is_empty() && !text.ends_with(char::is_whitespace);
        match (tag_name(tag).as_str(), tag.starts_with("[/")) {
            ("s" | "strike", _) => plain += "~~",
            ("*", false) => plain += if is_joined(&plain) { "\n• " } else { "• " },
            ("quote", false) => plain += &format!("{}«", label.unwrap_or_default()),
            ("quote", true) => plain += if rest.starts_with(char::is_alphanumeric) { "»\n" } else { "»" },
            ("spoiler" | "hide", false) => {
                plain += if is_joined(&plain) { " " } else { "" };
                plain += &label.unwrap_or_default();
            }
            _ => {}
        }
    }
    plain.trim().to_owned()
}

fn tag_name(tag: &str) -> String {
    tag.trim_start_matches(['[', '/']).split(['=', ' ', ']']).next().unwrap_or_default().to_ascii_lowercase()
}
