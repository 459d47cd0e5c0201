//! Web addresses in people's text, and notes that are written in Markdown.

use pulldown_cmark::{Event, Parser, Tag};

use super::*;

const ADDRESSES: [&str; 5] = [
    "https://example.org/wiki/Вангеры_(игра)",
    "https://example.org/~ann",
    "http://example.org/_b_/",
    "https://example.org/@ann",
    "https://example.org/a*b*c?x=1&y=__2__#top",
];

fn with_markdown(note: &str, format: Format) -> String {
    rendered(&Story { note_style: NoteStyle::Markdown, ..story_of_note(note) }, format)
}

/// What follows the chapter's heading.
fn body(page: &str) -> &str {
    page.rsplit_once("Весна").unwrap().1.split_once("\n\n").unwrap().1.trim_end()
}

fn links(markdown: &str) -> Vec<String> {
    let target = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    };
    Parser::new(markdown).filter_map(target).filter(|target| !target.starts_with('#')).collect()
}

#[test]
fn an_address_survives_and_is_a_link_in_every_format() {
    for (address, note_style) in ADDRESSES.iter().flat_map(|it| [(it, NoteStyle::Plain), (it, NoteStyle::Markdown)]) {
        let story =
            Story { note_style, ..story_of_note(&format!("См. {address}, «{address}» (или {address}).")) };
        assert_eq!(links(&rendered(&story, Format::Markdown)), [*address; 3]);
        let href = format!("<a href=\"{}\" rel=\"noreferrer\">", address.replace('&', "&amp;"));
        assert_eq!(rendered(&story, Format::Html).matches(&href).count(), 3, "{address}");
        for format in [Format::Chat, Format::Plain, Format::BbCode] {
            assert_eq!(body(&rendered(&story, format)), story.chapters[0].parts[0].notes[0].text);
        }
    }
}

#[test]
fn only_web_addresses_become_links_and_raw_html_stays_text() {
    let note = "[a](javascript:alert(1)) ![b](https://x.org/b.png) <ftp://x.org> <b>c</b> `d`\n\n[Аня]: привет\n\n<div>e</div>";
    assert_eq!(links(&with_markdown(note, Format::Markdown)), ["https://x.org/b.png"]);
    assert_eq!(body(&with_markdown(note, Format::Plain)).replace('\u{200b}', ""), note.replace('`', "\u{2cb}"));
    let html = with_markdown(note, Format::Html);
    assert!(["href=\"javascript", "href=\"ftp", "<img", "<b>c", "<div>e"].iter().all(|it| !html.contains(it)));
}

#[test]
fn each_format_has_its_own_way_with_a_markdown_note() {
    let note = "*Раз* и **два**, [карта](https://x.org/a_(b))\n\n- а\n  1. б\n  2. в\n- г\n\n> Да\n> нет";
    let expected = [
        (
            Format::Markdown,
            "*Раз* и **два**, [карта](<https://x.org/a_(b)>)\n\n- а\n  1. б\n  2. в\n- г\n\n> Да  \n> нет",
        ),
        (Format::Chat, "*Раз* и **два**, [карта](<https://x.org/a_(b)>)\n\n• а\n  1. б\n  2. в\n• г\n\n> Да\n> нет"),
        (Format::Plain, "Раз и два, карта (https://x.org/a_(b))\n\n• а\n  1. б\n  2. в\n• г\n\n> Да\n> нет"),
        (
            Format::BbCode,
            "[i]Раз[/i] и [b]два[/b], карта (https://x.org/a_(b))\n\n• а\n  1. б\n  2. в\n• г\n\n[quote]Да\nнет[/quote]",
        ),
    ];
    for (format, expected) in expected {
        assert_eq!(body(&with_markdown(note, format)), expected);
    }
    let html = "<p><em>Раз</em> и <strong>два</strong>, <a href=\"https://x.org/a_(b)\" rel=\"noreferrer\">карта</a></p>\
        <ul><li>а<ol start=\"1\"><li>б</li><li>в</li></ol></li><li>г</li></ul><blockquote><p>Да<br>нет</p></blockquote>";
    assert!(with_markdown(note, Format::Html).contains(html));
}

#[test]
fn endless_nesting_does_not_swell_a_note() {
    let note = format!("{} глубоко", "> - ".repeat(5000));
    assert!(with_markdown(&note, Format::Markdown).len() < 2 * note.len());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_markdown_note_brings_nothing_but_emphasis_lists_and_quotes(lines in proptest::collection::vec(markup(), 1..4)) {
        let markdown = with_markdown(&lines.join("\n"), Format::Markdown);
        for event in Parser::new(markdown.split_once("## Цикл 1: Весна").unwrap().1) {
            let is_allowed = match &event {
                Event::Start(Tag::Paragraph | Tag::Emphasis | Tag::Strong | Tag::List(_) | Tag::Item | Tag::BlockQuote(_)) => true,
                other => matches!(other, Event::End(_) | Event::Text(_) | Event::HardBreak | Event::SoftBreak),
            };
            prop_assert!(is_allowed, "{:?} in {}", event, markdown);
        }
    }
}
