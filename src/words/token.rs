//! One word of a typed line.

use super::text::is_dash;

/// One word.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token {
    pub text: String,
    /// With its quotes, for a note that was typed without any around the whole.
    pub typed: String,
    /// A quoted word is never a flag.
    pub quoted: bool,
    /// How many line ends stand before it, in a text that was pasted at the prompt.
    pub breaks: usize,
    /// The comment that follows it on its line, from the `#` on.
    pub comment: Option<String>,
}

/// Stands for the word being completed. No typed word can hold this character.
const CURSOR: &str = "\0";

impl Token {
    /// A word from the shell, which has taken its quotes already.
    pub(crate) fn bare(text: &str) -> Token {
        Token { text: text.to_owned(), typed: text.to_owned(), quoted: false, breaks: 0, comment: None }
    }

    /// A word that is text whatever it looks like.
    pub(crate) fn text(text: &str) -> Token {
        Token { quoted: true, ..Token::bare(text) }
    }

    /// The words as one text, with their quotes and line ends.
    pub(crate) fn joined(tokens: &[Token]) -> String {
        let mut text = String::new();
        for token in tokens {
            if !text.is_empty() {
                text += &if token.breaks == 0 { " ".to_owned() } else { "\n".repeat(token.breaks) };
            }
            text += &token.typed;
        }
        text
    }

    pub(crate) fn is_bare(&self, text: &str) -> bool {
        !self.quoted && self.text == text
    }

    pub(crate) fn cursor() -> Token {
        Token::text(CURSOR)
    }

    pub(crate) fn is_cursor(&self) -> bool {
        self.text == CURSOR
    }

    pub(crate) fn looks_like_flag(&self) -> bool {
        let name = self.text.split('=').next().unwrap_or_default();
        let long = name.strip_prefix("--").is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let short = name.len() == 2 && name.starts_with('-') && name.ends_with(char::is_alphabetic);
        !self.quoted && (long || short) && !name.contains(char::is_whitespace)
    }

    pub(crate) fn is_prose(&self) -> bool {
        self.quoted || !self.text.starts_with(is_dash)
    }
}

/// Whether a word of the text reads as a long flag, such as `--host`. A bare `--` is only a dash.
pub(crate) fn has_flag(text: &str) -> bool {
    text.split_whitespace().any(|word| word.starts_with("--") && word.contains(char::is_alphabetic))
}
