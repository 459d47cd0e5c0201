use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::*;

fn parse(markdown: &str) -> impl Iterator<Item = Event<'_>> {
    Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION - Options::ENABLE_OLD_FOOTNOTES)
}

/// The page's structure, and the text in it outside the map and the anchors.
fn outline(markdown: &str) -> (Vec<String>, String) {
    let (mut shape, mut words, mut in_map) = (Vec::new(), String::new(), false);
    for event in parse(markdown) {
        in_map = matches!(event, Event::Start(Tag::CodeBlock(_))) || (in_map && event != Event::End(TagEnd::CodeBlock));
        match event {
            Event::Text(text) if !in_map => words.push_str(&text),
            Event::Text(_) => {}
            Event::InlineHtml(html) if html.starts_with("<a id=") => shape.push("anchor".into()),
            Event::Start(Tag::Link { .. }) => shape.push("link".into()),
            other => shape.push(format!("{other:?}")),
        }
    }
    (shape, words)
}

/// Every link must find an anchor, as on GitHub, and the heading of the same words under it, as in Obsidian.
pub(super) fn assert_links_work(markdown: &str) {
    let letters = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let lines: Vec<&str> = markdown.lines().collect();
    let mut links = 0;
    for event in parse(markdown) {
        let Event::Start(Tag::Link { dest_url, .. }) = event else { continue };
        let target = dest_url.strip_prefix('#').unwrap();
        let anchor = format!("<a id=\"{target}\"></a>");
        let found: Vec<&[&str]> = lines.windows(3).filter(|lines| lines[0] == anchor).collect();
        assert_eq!(found.len(), 1, "anchors for {target}");
        assert_eq!(letters(found[0][2].strip_prefix("## ").unwrap()), letters(target));
        links += 1;
    }
    assert_eq!(links, lines.iter().filter(|line| line.starts_with("<a id=")).count());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_people_type_stays_text(typed in markup()) {
        let (shape, words) = outline(&rendered(&story_full_of("WORD"), Format::Markdown));
        let markdown = rendered(&story_full_of(&typed), Format::Markdown);
        prop_assert_eq!(outline(&markdown), (shape, words.replace("WORD", &typed)));
        assert_links_work(&markdown);
    }

    #[test]
    fn no_line_of_a_note_changes_the_meaning_of_the_next(lines in proptest::collection::vec(markup(), 3)) {
        let (shape, words) = outline(&rendered(&story_of_note("A\nB\nC"), Format::Markdown));
        let found = outline(&rendered(&story_of_note(&lines.join("\n")), Format::Markdown));
        prop_assert_eq!(found, (shape, words.replace("ABC", &lines.concat())));
    }
}

#[test]
fn an_ordinary_sentence_stands_as_it_was_typed() {
    for sentence in [
        "Geer'ah said: \"We are #1, and 50% sure!\" (He wasn't.)",
        "«Подиш» — это 3 + 2 = 5 бибов; а_не_шесть… Да?",
        "Salt & pepper cost 2 * 3, and 1 < 2 > 0 in C#.",
        "-3 cycles for the well-known Ark-a-Znoy, 1.5 times.",
    ] {
        assert!(
            rendered(&story_of_note(sentence), Format::Markdown).lines().any(|line| line == sentence),
            "{sentence}"
        );
    }
}

#[test]
fn obsidians_own_marks_are_escaped() {
    let markdown = rendered(&story_of_note("[[page]] ==lit== %%gone%% #tag $x$ ^block"), Format::Markdown);
    assert_eq!(markdown.lines().last().unwrap(), r"\[\[page\]\] \=\=lit\=\= \%\%gone\%\% \#tag \$x\$ \^block");
}

#[test]
fn paragraphs_and_line_ends_survive() {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, parse(&rendered(&story_of_note("a\nb\n\n\nc"), Format::Markdown)));
    assert!(html.ends_with("<p>a<br />\nb</p>\n<p>c</p>\n"), "{html}");
}

#[test]
fn a_link_names_its_heading_in_words() {
    let markdown = rendered(&story_of_note("Текст."), Format::Markdown);
    assert!(markdown.contains("- [Цикл 1](<#цикл 1 весна>)\n\n<a id=\"цикл 1 весна\"></a>\n\n## Цикл 1: Весна\n"));
}

#[test]
fn a_name_is_no_direction_to_mermaid() {
    assert!(rendered(&story_full_of("direction TB"), Format::Markdown).contains("p0(\"<b>direction#32;TB</b>"));
}

#[test]
fn a_name_cannot_leave_its_mermaid_label() {
    let markdown = rendered(&story_full_of("Ы\"]-->`<i>#;$:"), Format::Markdown);
    let name = "Ы#34;#93;--#62;#96;#60;i#62;#35;#59;#36;#8203;#58;#8203;";
    let node = |number| format!("    p{number}(\"<b>{name}</b><br>{name}\")\n");
    assert!(markdown.contains(&format!("```mermaid\ngraph LR\n{}{}    p0 -.- p1\n```\n", node(0), node(1))));
}
