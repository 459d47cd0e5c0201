//! The one error type: what went wrong, and a way out.

use std::fmt;

use crate::lang::{Lang, Msg, is_for_page, msg};
use crate::listing::Listing;
use crate::offer::Offer;

/// Why a command recorded nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules or the history refuse. Exit code 1.
    Refused,
    /// Wrong words, an unknown or ambiguous name, or a bad file. Exit code 2.
    Usage,
    /// The campaign's folder cannot be read or written. Exit code 3.
    Storage,
}

/// A command that failed. It displays in English; [`Error::message`] gives either language.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    cause: Msg,
    hints: Vec<Msg>,
    /// Words are missing or left over, so the command's forms would help.
    about_words: bool,
    denial: Option<Denial>,
    offer: Option<Box<(Offer, Listing)>>,
}

/// A refusal that is about who is asking, and not about the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Denial {
    NotYours,
    TooMany,
    /// Their link has been replaced.
    NoLink,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn refused(cause: impl Into<Msg>) -> Error {
        Error {
            kind: ErrorKind::Refused,
            cause: cause.into(),
            hints: Vec::new(),
            about_words: false,
            denial: None,
            offer: None,
        }
    }

    pub(crate) fn not_yours(cause: impl Into<Msg>) -> Error {
        Error { denial: Some(Denial::NotYours), ..Error::refused(cause) }
    }

    /// It stands for any refusal that follows a draw which is not recorded, since its cause could give the draw away.
    pub(crate) fn after_draw() -> Error {
        Error::refused(msg!("after-draw")).hint(msg!("after-draw.hint"))
    }

    pub(crate) fn json_unwritable(fault: serde_json::Error) -> Error {
        Error::storage(msg!("json-unwritable", fault = fault.to_string()))
    }

    pub(crate) fn no_link() -> Error {
        Error { denial: Some(Denial::NoLink), ..Error::refused(msg!("web-no-link")) }
    }

    pub(crate) fn too_many(cause: impl Into<Msg>) -> Error {
        Error { denial: Some(Denial::TooMany), ..Error::refused(cause) }
    }

    pub(crate) fn denial(&self) -> Option<Denial> {
        self.denial
    }

    pub(crate) fn usage(cause: impl Into<Msg>) -> Error {
        Error { kind: ErrorKind::Usage, ..Error::refused(cause) }
    }

    pub(crate) fn storage(cause: impl Into<Msg>) -> Error {
        Error { kind: ErrorKind::Storage, ..Error::refused(cause) }
    }

    /// Adds a way out, on a line of its own.
    pub(crate) fn hint(mut self, hint: impl Into<Msg>) -> Error {
        self.hints.push(hint.into());
        self
    }

    /// `listing` describes the offer, and ends the message.
    pub(crate) fn offering(self, offer: Offer, listing: Listing) -> Error {
        Error { offer: Some(Box::new((offer, listing))), ..self }
    }

    pub(crate) fn offer(&self) -> Option<&Offer> {
        self.offer.as_deref().map(|(offer, _)| offer)
    }

    /// For a front end that shows the offer in its own way.
    pub(crate) fn take_offer(&mut self) -> Option<(Offer, Listing)> {
        self.offer.take().map(|it| *it)
    }

    pub(crate) fn about_words(self) -> Error {
        Error { about_words: true, ..self }
    }

    pub(crate) fn is_about_words(&self) -> bool {
        self.about_words
    }

    /// Adds the command's forms, once.
    pub(crate) fn with_forms(self, forms: Msg) -> Error {
        Error { about_words: false, ..self.hint(forms) }
    }

    /// Rewords the cause, to say where it happened.
    pub(crate) fn within(self, reword: impl FnOnce(Msg) -> Msg) -> Error {
        Error { cause: reword(self.cause), ..self }
    }

    /// Makes it a usage error. It is for a fault in a file that the user named, as opposed to the campaign's own files.
    pub(crate) fn of_input(self) -> Error {
        Error { kind: ErrorKind::Usage, ..self }
    }

    pub(crate) fn cause(&self) -> Msg {
        self.cause.clone()
    }

    /// The kind of failure, which decides the exit code.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, then each way out on its own line.
    pub fn message(&self, lang: Lang) -> String {
        // A way out is something to type. On a page the buttons are the way out, unless the files are at fault.
        let hints = self.hints.iter().filter(|_| !is_for_page() || self.kind == ErrorKind::Storage);
        let rows = self.offer.iter().filter(|_| !is_for_page()).flat_map(|offer| &offer.1.rows);
        let lines = std::iter::once(&self.cause).chain(hints).map(|line| line.say(lang));
        lines.chain(rows.map(|row| format!("{}{}", row.lead, row.text))).collect::<Vec<_>>().join("\n")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
