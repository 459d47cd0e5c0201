//! Reads what people typed: the web addresses in any text, and the formatting of a note.

mod address;
mod note;

pub(super) use address::{Piece, pieces};
pub(super) use note::{Tag, Token, tokens};
