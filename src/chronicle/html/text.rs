//! Running text as HTML. Everything that the page does not take from a template is escaped here.

use std::collections::HashSet;

use crate::chronicle::story::Fact;
use crate::chronicle::text::{Piece, Tag, Token, pieces};
use crate::view::Key;

fn escape(plain: &str) -> String {
    plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `noreferrer` keeps the other site from learning the page's own address, which may be a player's secret link.
fn link_to(address: &str) -> String {
    format!("<a href=\"{}\" rel=\"noreferrer\">", escape(address))
}

/// Escapes plain text, and makes links of its web addresses.
pub(super) fn linked(plain: &str) -> String {
    let written = pieces(plain).into_iter().map(|piece| match piece {
        Piece::Words(words) => escape(words),
        Piece::Address(address) => format!("{}{}</a>", link_to(address), escape(address)),
    });
    written.collect()
}

/// A paragraph of sentences, in which each thing that has a sheet leads to it where it is first named.
pub(super) fn sentences(facts: &[Fact], has_sheet: impl Fn(&Key) -> bool) -> String {
    let mut seen = HashSet::new();
    let sentence = |fact: &Fact| {
        let (mut html, mut done) = (String::new(), 0);
        for (at, key) in fact.names.iter().filter(|(_, key)| has_sheet(key) && seen.insert(key.clone())) {
            html += &linked(&fact.text[done..at.start]);
            html += &format!("<a class=\"name\" href=\"#{}\">{}</a>", escape(&key.0), escape(&fact.text[at.clone()]));
            done = at.end;
        }
        html += &linked(&fact.text[done..]);
        if fact.is_turning_point { format!("<strong>{html}</strong>") } else { html }
    };
    facts.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

pub(in crate::chronicle) fn note(tokens: &[Token]) -> String {
    let (mut html, mut is_in_link) = (String::new(), false);
    for token in tokens {
        html += &match token {
            Token::Text(text) if is_in_link => escape(text),
            Token::Text(text) => linked(text),
            Token::LineEnd => "<br>".to_owned(),
            Token::Start(Tag::Link(address)) => link_to(address),
            Token::Start(Tag::List(Some(first))) => format!("<ol start=\"{first}\">"),
            Token::Start(tag) => format!("<{}>", element(tag)),
            Token::End(tag) => format!("</{}>", element(tag)),
        };
        if let Token::Start(Tag::Link(_)) | Token::End(Tag::Link(_)) = token {
            is_in_link = matches!(token, Token::Start(_));
        }
    }
    html
}

fn element(tag: &Tag) -> &'static str {
    match tag {
        Tag::Paragraph => "p",
        Tag::Quote => "blockquote",
        Tag::List(None) => "ul",
        Tag::List(Some(_)) => "ol",
        Tag::Item => "li",
        Tag::Italic(_) => "em",
        Tag::Bold(_) => "strong",
        Tag::Link(_) => "a",
    }
}
