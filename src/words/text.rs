//! Tidies what people type, wherever it was typed, and keeps it within the limits.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::lang::msg;

/// The Fluent key of what is expected in a place, such as `slot-player`. Its message is a noun: "a player".
pub(crate) type Expected = &'static str;

/// In characters.
const MAX_NAME: usize = 200;
/// In bytes.
pub(crate) const MAX_TEXT: usize = 64 * 1024;
pub(crate) const MAX_AMOUNT: u32 = 1_000_000;

pub(super) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A character that controls a terminal or reverses the direction of the text.
fn is_control(letter: char) -> bool {
    char::is_control(letter) && !matches!(letter, '\n' | '\t')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of a word that may be of any length, for a message.
pub(crate) fn excerpt(word: &str) -> String {
    match word.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}

/// A note or a reason: composed letters, plain spaces and line ends, and a visible mark for each control character.
pub(crate) fn clean_text(typed: &str, slot: Expected) -> Result<String> {
    let plain = |letter: char| match letter {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2007}' | '\u{202f}' => ' ',
        _ if is_control(letter) => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    let typed = typed.trim_start_matches(|letter: char| letter == '\u{feff}' || letter.is_whitespace());
    let text: String = typed.replace("\r\n", "\n").nfc().map(plain).collect();
    let text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    match text.trim() {
        "" => Err(Error::usage(msg!("word-missing", what = msg!(slot)))),
        text if text.len() > MAX_TEXT => {
            Err(Error::usage(msg!("text-too-long", most = MAX_TEXT / 1024)).hint(msg!("text-too-long.hint")))
        }
        text => Ok(text.to_owned()),
    }
}

/// A name on one line, with single spaces.
pub(crate) fn clean_name(typed: &str, slot: Expected) -> Result<String> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.is_empty() {
        Err(Error::usage(msg!("word-missing", what = msg!(slot))))
    } else if name.chars().count() > MAX_NAME {
        Err(Error::usage(msg!("name-too-long", most = MAX_NAME)).hint(msg!("name-too-long.hint")))
    } else if name.chars().any(is_control) {
        Err(Error::usage(msg!("name-unprintable")).hint(msg!("name-unprintable.hint")))
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_keeps_its_paragraphs_and_loses_its_escapes() {
        let cleaned = clean_text(" one\u{a0}two \r\n\r\n\u{1b}[2Jthree\n", "slot-text").unwrap();
        assert_eq!(cleaned, "one two\n\n\u{fffd}[2Jthree");
    }

    #[test]
    fn the_limits_hold_to_the_letter() {
        assert!(clean_name(&"я".repeat(200), "slot-name").is_ok());
        assert!(clean_name(&"я".repeat(201), "slot-name").is_err());
        assert!(clean_text(&"a".repeat(65_536), "slot-text").is_ok());
        assert!(clean_text(&"a".repeat(65_537), "slot-text").is_err());
    }

    #[test]
    fn a_name_is_one_printable_line() {
        assert_eq!(clean_name(" Old\n Mill ", "slot-name").unwrap(), "Old Mill");
        assert!(clean_name("Mill\u{1b}[31m", "slot-name").is_err());
        assert!(clean_name(" ", "slot-name").is_err());
    }
}
