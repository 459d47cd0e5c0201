//! Reads a note into a flat list of tokens, which each format then writes in its own way.

use std::ops::Range;

use pulldown_cmark::{self as cmark, Event, LinkType, Parser};

use super::address::{addresses, is_web_address};
use crate::view::NoteStyle;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::chronicle) enum Token {
    Start(Tag),
    End(Tag),
    /// Plain text without line ends. It may hold bare web addresses.
    Text(String),
    LineEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::chronicle) enum Tag {
    Paragraph,
    Quote,
    /// A numbered list has the number of its first item.
    List(Option<u64>),
    Item,
    /// Emphasis keeps the mark that it was typed with, `*` or `_`, because in Markdown not every mix of them nests.
    Italic(char),
    Bold(char),
    /// Words that lead to this web address.
    Link(String),
}

/// Deeper lists and quotes are not indented any further, so a note cannot swell to the square of its size.
const MAX_DEPTH: usize = 12;

pub(in crate::chronicle) fn tokens(note: &str, style: NoteStyle) -> Vec<Token> {
    match style {
        NoteStyle::Plain => plain(note),
        NoteStyle::Markdown => markdown(&protect(note)),
    }
}

/// An empty line parts paragraphs. Line ends are kept, and indentation is not.
fn plain(note: &str) -> Vec<Token> {
    let lines: Vec<&str> = note.lines().map(str::trim).collect();
    let mut tokens = Vec::new();
    for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
        tokens.push(Token::Start(Tag::Paragraph));
        push_text(&mut tokens, &paragraph.join("\n"));
        tokens.push(Token::End(Tag::Paragraph));
    }
    tokens
}

fn push_text(tokens: &mut Vec<Token>, text: &str) {
    for (index, line) in text.split('\n').enumerate() {
        tokens.extend((index > 0).then_some(Token::LineEnd));
        match tokens.last_mut() {
            _ if line.is_empty() => {}
            Some(Token::Text(before)) => before.push_str(line),
            _ => tokens.push(Token::Text(line.to_owned())),
        }
    }
}

/// Keeps CommonMark from two misreadings. It would find emphasis in a bare address such as `https://a.org/_b_/`, and it
/// would hide a line such as `[Ann]: hello` as the definition of a link.
fn protect(note: &str) -> String {
    let mut is_verbatim = vec![false; note.len()];
    for (event, at) in Parser::new(note).into_offset_iter() {
        let verbatim = match event {
            Event::Start(cmark::Tag::Link { link_type, .. }) => {
                matches!(link_type, LinkType::Inline | LinkType::Autolink)
            }
            Event::Start(cmark::Tag::Image { .. } | cmark::Tag::CodeBlock(_)) => true,
            Event::Code(_) | Event::Html(_) | Event::InlineHtml(_) => true,
            _ => false,
        };
        if verbatim {
            is_verbatim[at].fill(true);
        }
    }
    let (mut protected, mut done) = (String::new(), 0);
    let copy = |protected: &mut String, at: Range<usize>| {
        for (offset, letter) in note[at.clone()].char_indices() {
            let defines_link = letter == ':' && protected.ends_with(']') && !is_verbatim[at.start + offset];
            protected.extend(defines_link.then_some('\\').into_iter().chain([letter]));
        }
    };
    for at in addresses(note).into_iter().filter(|at| !is_verbatim[at.start]) {
        copy(&mut protected, done..at.start);
        protected.extend(["<", &note[at.clone()], ">"]);
        done = at.end;
    }
    copy(&mut protected, done..note.len());
    protected
}

/// Emphasis, lists, quotes and web links are formatting, and a heading is a bold line. All else stays text.
fn markdown(note: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    // For each element that the parser has opened, the tags that it became.
    let mut open: Vec<Vec<Tag>> = Vec::new();
    let mut events = Parser::new(note).into_offset_iter();
    while let Some((event, at)) = events.next() {
        let source = &note[at.clone()];
        match event {
            Event::Start(element) => match tags(&element, source, open.len()) {
                Some(tags) => {
                    tokens.extend(tags.iter().cloned().map(Token::Start));
                    open.push(tags);
                }
                None => {
                    push_text(&mut tokens, source);
                    events.find(|(event, end)| *event == Event::End(element.to_end()) && *end == at);
                }
            },
            Event::End(_) => {
                while tokens.last() == Some(&Token::LineEnd) {
                    tokens.pop();
                }
                // An empty heading or item was most likely not meant as one, so its mark is shown.
                if matches!(tokens.last(), Some(Token::Start(_))) {
                    push_text(&mut tokens, source.trim());
                }
                tokens.extend(open.pop().into_iter().flatten().rev().map(Token::End));
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => push_text(&mut tokens, &text),
            Event::SoftBreak | Event::HardBreak => tokens.push(Token::LineEnd),
            Event::Rule => tokens.extend(plain(source)),
            _ => push_text(&mut tokens, source),
        }
    }
    tokens
}

/// The tags that stand for an element, or `None` if it should be shown as it was typed.
fn tags(element: &cmark::Tag<'_>, source: &str, depth: usize) -> Option<Vec<Tag>> {
    let mark = if source.starts_with('_') { '_' } else { '*' };
    Some(match element {
        cmark::Tag::Paragraph | cmark::Tag::CodeBlock(_) | cmark::Tag::HtmlBlock => vec![Tag::Paragraph],
        cmark::Tag::Heading { .. } => vec![Tag::Paragraph, Tag::Bold('*')],
        cmark::Tag::BlockQuote(_) if depth < MAX_DEPTH => vec![Tag::Quote],
        cmark::Tag::List(first) if depth < MAX_DEPTH => vec![Tag::List(*first)],
        cmark::Tag::Item => vec![Tag::Item],
        cmark::Tag::Emphasis => vec![Tag::Italic(mark)],
        cmark::Tag::Strong => vec![Tag::Bold(mark)],
        cmark::Tag::Link { link_type, dest_url, .. } if is_web_address(dest_url) => match link_type {
            LinkType::Autolink => Vec::new(),
            _ => vec![Tag::Link(dest_url.chars().map(encode).collect())],
        },
        _ => return None,
    })
}

/// The target of a Markdown link may hold characters that would end an address in the other formats.
fn encode(letter: char) -> String {
    let ends_address = letter.is_ascii_control() || " <>\"`\\|".contains(letter);
    if ends_address { format!("%{:02X}", u32::from(letter)) } else { letter.to_string() }
}
