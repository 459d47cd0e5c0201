//! Keeps people's text as text in CommonMark, GitHub's and Obsidian's additions to it, and Mermaid.
//! A mark is escaped only where it could mean something, so that the raw file reads well.

use crate::chronicle::text::{Piece, pieces};

/// Escapes text so that it is safe at any position in a line, and makes links of its web addresses.
pub(super) fn text(plain: &str) -> String {
    linked(plain.trim(), true)
}

/// An address goes between angle brackets, since a backslash in a bare one would end up in the link.
pub(super) fn linked(plain: &str, starts_line: bool) -> String {
    let written = pieces(plain).into_iter().enumerate().map(|(index, piece)| match piece {
        Piece::Words(plain) => words(plain, starts_line && index == 0),
        // A table's cell would end at a bar, even inside a link.
        Piece::Address(address) => format!("<{}>", address.replace('|', "%7C")),
    });
    written.collect()
}

/// Escapes text without making any links. Line ends become spaces.
pub(super) fn words(plain: &str, starts_line: bool) -> String {
    let mut out = String::with_capacity(plain.len());
    let mut before = None;
    for (place, letter) in plain.char_indices() {
        let rest = &plain[place + letter.len_utf8()..];
        match letter {
            '\n' | '\r' => out.push(' '),
            // Some renderers ignore a backslash before a tag, but all of them respect an entity.
            '<' if !rest.starts_with(' ') => out.push_str("&lt;"),
            _ if is_markup(before, letter, rest) || starts_line && opens_block(&plain[..place], letter, rest) => {
                out.extend(['\\', letter]);
            }
            _ => out.push(letter),
        }
        before = Some(letter);
    }
    out
}

fn is_markup(before: Option<char>, letter: char, rest: &str) -> bool {
    let after = rest.chars().next();
    let between = |fits: fn(char) -> bool| before.is_some_and(fits) && after.is_some_and(fits);
    match letter {
        '\\' | '`' | '[' | ']' | '|' | '~' | '$' | '^' => true,
        '*' => !between(|it| it == ' '),
        '_' => !between(char::is_alphanumeric),
        '=' | '%' => before == Some(letter) || after == Some(letter),
        '&' => rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '#').starts_with(';'),
        // "C#" and "we are #1" are neither tags nor headings.
        '#' => !before.is_some_and(|before| before.is_alphanumeric() || starts_with_number(rest)),
        _ => false,
    }
}

fn starts_with_number(text: &str) -> bool {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    rest.len() < text.len() && (rest.is_empty() || rest.starts_with([' ', '.', ',', '!', '?', ':', ';', ')']))
}

/// Whether `letter`, after `start` at the start of a line, would make it a list, a quote, a rule or a table.
fn opens_block(start: &str, letter: char, rest: &str) -> bool {
    match letter {
        '>' | '=' | ':' => start.is_empty(),
        '-' | '+' => start.is_empty() && !rest.starts_with(char::is_alphanumeric),
        '.' | ')' => {
            let is_number = (1..=9).contains(&start.len()) && start.bytes().all(|it| it.is_ascii_digit());
            is_number && rest.chars().next().is_none_or(char::is_whitespace)
        }
        _ => false,
    }
}

/// What a link to a heading, given as it is written, must say after the `#`.
///
/// Obsidian follows only a heading's own words, with these marks read as spaces. GitHub wants hyphens between the
/// words instead, but also follows an anchor of any name; so each such heading gets an anchor in Obsidian's form.
pub(super) fn target(heading: &str) -> String {
    let words = heading.split(|it: char| it.is_whitespace() || r##"!"#$%&()*+,./:;<=>?@[\]^`{|}~"##.contains(it));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Text for a quoted Mermaid label, which is read as both HTML and Markdown.
pub(super) fn label(plain: &str) -> String {
    let mut out = String::with_capacity(plain.len());
    for (place, letter) in plain.char_indices() {
        match letter {
            // Mermaid drops any line that holds `direction TB` or the like, even inside a label.
            ' ' if plain[..place].to_lowercase().ends_with("direction") => out.push_str("#32;"),
            _ if letter.is_alphanumeric() || matches!(letter, ' ' | ',') || (place > 0 && letter == '-') => {
                out.push(letter)
            }
            // Mermaid finds `$$` mathematics and `fa:` icons even in entities, so an invisible space breaks them.
            '$' | ':' => out.push_str(&format!("#{};#8203;", u32::from(letter))),
            _ => out.push_str(&format!("#{};", u32::from(letter))),
        }
    }
    out
}
