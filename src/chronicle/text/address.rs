//! Finds web addresses. Only http and https count, so that no text can become a link that runs a script.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chronicle) enum Piece<'a> {
    Words(&'a str),
    Address(&'a str),
}

/// Splits a text into its addresses and the words between them. No piece is empty.
pub(in crate::chronicle) fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for at in addresses(text) {
        pieces.extend([Piece::Words(&text[done..at.start]), Piece::Address(&text[at.clone()])]);
        done = at.end;
    }
    pieces.push(Piece::Words(&text[done..]));
    pieces.retain(|piece| *piece != Piece::Words(""));
    pieces
}

pub(super) fn addresses(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (colon, _) in text.match_indices("://") {
        let before = text[..colon].trim_end_matches(|it: char| it.is_ascii_alphanumeric());
        let start = before.len();
        if found.last().is_some_and(|last| start < last.end) || !is_web_address(&text[start..]) {
            continue;
        }
        let mut address = &text[start..start + length(&text[start..])];
        // An underscore may end an address, unless it closes the emphasis that another one opened.
        while let Some(rest) =
            address.strip_suffix(|it: char| is_closing_mark(it) || it == '_' && before.ends_with('_'))
        {
            address = rest;
        }
        found.push(start..start + address.len());
    }
    found
}

/// Whether the text starts with `http://` or `https://` and then the first letter of a host.
pub(super) fn is_web_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"].iter().any(|it| scheme.eq_ignore_ascii_case(it)) && rest.starts_with(char::is_alphanumeric)
    })
}

/// An address runs to a space, a quotation mark, or a closing bracket that it did not open.
fn length(text: &str) -> usize {
    let mut open_brackets = 0_usize;
    let ends = |letter: char| match letter {
        '(' | '[' | '{' => {
            open_brackets += 1;
            false
        }
        ')' | ']' | '}' => open_brackets.checked_sub(1).map(|rest| open_brackets = rest).is_none(),
        _ => letter.is_whitespace() || letter.is_control() || "<>\"`\\«»“”„".contains(letter),
    };
    text.find(ends).unwrap_or(text.len())
}

/// At the end of an address, these belong to the sentence around it.
fn is_closing_mark(letter: char) -> bool {
    ".,:;!?…'’*|([{".contains(letter)
}
