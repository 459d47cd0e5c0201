use super::*;

/// The messages, each checked against the limit together with the line before it.
pub(super) fn pieces(chat: &str, limit: usize) -> Vec<String> {
    let pieces = chat.split('✂').filter(|piece| !piece.is_empty());
    let checked = pieces.inspect(|piece| assert!(piece.encode_utf16().count() < limit, "{piece}"));
    let body =
        |piece: &str| piece.strip_prefix(" ─").map_or(piece, |cut| cut.split_once('\n').unwrap().1).trim().to_owned();
    checked.map(body).collect()
}

fn pieces_of(note: &str) -> Vec<String> {
    pieces(&rendered(&story_of_note(note), Format::Chat), 2000)
}

#[test]
fn a_short_digest_is_one_message() {
    assert_eq!(
        rendered(&story_of_note("Дым.\n\nОгонь."), Format::Chat),
        "**Хроника**\n**◆ Цикл 1: Весна**\n\nДым.\n\nОгонь.\n"
    );
}

#[test]
fn a_long_note_is_cut_between_sentences() {
    let sentence = "Он взял 😀, т. е. улыбку, и сказал: «Хватит!»";
    let pieces = pieces_of(&[sentence; 300].join(" "));
    assert!((7..=8).contains(&pieces.len()), "{}", pieces.len());
    assert!(pieces.iter().all(|piece| piece.ends_with(sentence)));
    assert!(pieces[1..].iter().all(|piece| piece.starts_with(sentence)));
    assert_eq!(pieces.concat().matches(sentence).count(), 300);
}

#[test]
fn an_endless_sentence_is_cut_between_words_and_an_endless_word_anywhere() {
    assert_eq!(pieces_of(&"слово ".repeat(1000)).join(" ").matches("слово").count(), 1000);
    assert_eq!(pieces_of(&"😀".repeat(3000)).concat().matches('😀').count(), 3000);
    assert_eq!(pieces_of(&"*".repeat(3000)).concat().matches("\\*").count(), 3000);
}

#[test]
fn markup_is_escaped() {
    let pieces = pieces_of("# a **b** ||c|| `d` [e](f) __g__ h_i он_да\n> j\n-# k");
    assert!(
        pieces[0]
            .ends_with("\\# a \\*\\*b\\*\\* \\|\\|c\\|\\| \\`d\\` \\[e](f) \\_\\_g\\_\\_ h_i он\\_да\n\\> j\n\\-# k")
    );
}

#[test]
fn plain_text_has_no_backslashes_no_markup_and_no_mentions() {
    let plain = rendered(&story_of_note("a_b **c** __d__ ~~e~~ ||f|| *id1 @id2 [id3|g] # 2 * 3"), Format::Plain);
    let expected = "a_b *·*·c*·* _·_d_·_ ~·~e~·~ |·|f|·| *·id1 @·id2 [·id3|g] # 2 * 3\n";
    assert_eq!(plain.replace('\u{200b}', "·"), format!("Хроника\n◆ Цикл 1: Весна\n\n{expected}"));
}

#[test]
fn a_forum_post_quotes_a_player_and_takes_no_tag_from_them() {
    let mut story = story_of_note("[b]a[/quote]\n\nb");
    story.chapters[0].parts[0].notes[0].by = Some("Аня".into());
    let post = rendered(&story, Format::BbCode).replace('\u{200b}', "·");
    assert_eq!(post, "[b]Хроника[/b]\n[b]◆ Цикл 1: Весна[/b]\n\n[quote][·b]a[·/quote]\n\nb\n— Аня[/quote]\n");
}

#[test]
fn formatting_is_closed_and_opened_again_at_a_cut() {
    let story =
        Story { note_style: NoteStyle::Markdown, ..story_of_note(&format!("> **{}**", ["Да."; 20_000].join(" "))) };
    for (format, limit, start, end) in
        [(Format::Chat, 2000, "> **Да.", "Да.**"), (Format::BbCode, 60_000, "[quote][b]Да.", "Да.[/b][/quote]")]
    {
        let pieces = pieces(&rendered(&story, format), limit);
        assert!(
            pieces.len() > 1 && pieces[1..].iter().all(|it| it.starts_with(start) && it.ends_with(end)),
            "{format:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn every_piece_fits_pings_nobody_and_loses_nothing(typed in markup(), times in 1..300_usize) {
        let typed = typed.repeat(times);
        let formats: [(Format, usize, &[&str]); 3] = [
            (Format::Chat, 2000, &["@everyone", "@here", "<@", "<#", "\n#", "\n-", "\n> >"]),
            (Format::Plain, 4000, &["@a", "*a", "**", "__", "~~", "||", "``"]),
            (Format::BbCode, 60_000, &["[x", "[[", "[^"]),
        ];
        for (format, limit, forbidden) in formats {
            let pieces = pieces(&rendered(&story_full_of(&typed), format), limit);
            for piece in &pieces {
                prop_assert!(forbidden.iter().all(|mark| !piece.contains(mark)), "{}", piece);
            }
            let plain = rendered(&story_full_of("WORD"), format).replace("WORD", &typed);
            prop_assert_eq!(bare(&pieces.concat()), bare(&plain));
        }
    }
}

/// The text without the marks of a quote and of bold type, which a cut repeats.
fn bare(text: &str) -> String {
    let text = text.replace(|it: char| it.is_whitespace() || "\\\u{200b}*>".contains(it), "").replace('\u{2cb}', "`");
    ["[quote]", "[/quote]", "[b]", "[/b]", "[i]", "[/i]"].into_iter().fold(text, |text, tag| text.replace(tag, ""))
}

#[test]
fn a_forum_post_that_is_cut_loses_nothing() {
    let typed = "Раз [x] два. ".repeat(6000);
    let pieces = pieces(&rendered(&story_full_of(&typed), Format::BbCode), 60_000);
    assert!(pieces.len() > 1);
    assert!(bare(&pieces.concat()) == bare(&rendered(&story_full_of("WORD"), Format::BbCode).replace("WORD", &typed)));
}
