//! A form as the browser sends it, and the line that its fields make.
//!
//! A field's name is its kind and its place in the form, such as `text-2`. The templates write those names.

use crate::campaign::Version;
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::words::{Token, split_line};

pub(super) struct Posted {
    pub fields: Vec<(String, String)>,
    /// It is the same if the same form is sent again from the same state of the page.
    pub fingerprint: String,
}

impl Posted {
    pub(super) fn read(body: &[u8]) -> Posted {
        let field = |(name, value): (_, std::borrow::Cow<'_, str>)| (String::from(name), value.replace("\r\n", "\n"));
        let fingerprint = blake3::hash(body).to_hex()[..16].to_owned();
        Posted { fields: form_urlencoded::parse(body).map(field).collect(), fingerprint }
    }

    pub(super) fn field(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == name).map(|(_, value)| value.as_str())
    }

    /// What the sender's page showed.
    pub(super) fn seen(&self) -> Result<Version> {
        read_version(self.field("seen").unwrap_or_default())
    }

    pub(super) fn tokens(&self) -> Result<Vec<Token>> {
        let (mut tokens, mut flag) = (Vec::new(), None);
        for fields in self.fields.chunk_by(|one, next| one.0 == next.0) {
            let value: String = fields.iter().map(|(_, value)| value.as_str()).collect();
            match fields.first().and_then(|(name, _)| name.split('-').next()) {
                Some("words") => tokens.extend(split_line(&value)?),
                Some("flag") => flag = Some(Token::bare(&value)),
                Some("text") if flag.is_some() && value.trim().is_empty() => flag = None,
                Some("text" | "dice") => tokens.extend(flag.take().into_iter().chain([Token::text(value.trim())])),
                _ => {}
            }
        }
        Ok(tokens)
    }
}

pub(super) fn read_version(text: &str) -> Result<Version> {
    Version::parse(text).ok_or_else(|| Error::usage(msg!("web-bad-version")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(body: &str) -> Vec<(String, bool)> {
        Posted::read(body.as_bytes()).tokens().unwrap().into_iter().map(|it| (it.text, it.quoted)).collect()
    }

    #[test]
    fn a_text_is_one_word_and_never_a_flag() {
        let words = words("seen=1&words-0=note+--host&text-1=--to+Bob%0D%0A%22hi");
        assert_eq!(words, [("note".into(), false), ("--host".into(), false), ("--to Bob\n\"hi".into(), true)]);
    }

    #[test]
    fn an_empty_text_takes_its_flag_away_and_dice_make_one_word() {
        let words = words("flag-0=--description&text-0=+&dice-1=a&dice-1=a&dice-1=3");
        assert_eq!(words, [("aa3".into(), true)]);
    }
}
