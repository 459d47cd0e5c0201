//! The parts by themselves. `src/tests/suggest.rs` has whole lines and posts.

use super::hints::Hints;
use super::names::find;
use super::text::{Gap, words};

#[test]
fn words_keep_their_signs_and_know_what_parts_them() {
    let found = words("Сад -3, арк-а-зной: «Злая Оса». Ann's +2");
    let plain: Vec<&str> = found.iter().map(|word| word.plain.as_str()).collect();
    assert_eq!(plain, ["сад", "-3", "арк-а-зной", "злая", "оса", "ann's", "+2"]);
    assert_eq!([found[2].gap, found[3].gap, found[5].gap], [Gap::Comma, Gap::Lead, Gap::Sentence]);
    assert_eq!(found.iter().filter(|word| word.is_quoted).count(), 2);
}

#[test]
fn a_name_is_found_in_any_case_in_part_and_with_a_slip() {
    let worth = |name, text| find(name, &words(text), |_| true).map_or(0.0, |cover| cover.worth());
    let falling = ["плавучему доку", "доку", "плавучий", "докуда"].map(|text| worth("Плавучий док", text));
    assert!(falling.is_sorted_by(|one, next| one > next), "{falling:?}");
    assert!(worth("Элирекция", "элирекцыя") > 2.0 && worth("Кит", "кот") == 0.0 && worth("Сад 2", "на 2") == 0.0);
}

#[test]
fn no_hint_has_a_capital_or_a_letter_that_words_lose() {
    for (_, file) in crate::lang::HINTS {
        let hints = file.lines().filter(|line| !line.starts_with('#'));
        assert_eq!(hints.into_iter().find(|line| line.contains(|it: char| it.is_uppercase() || it == 'ё')), None);
    }
    assert!(Hints::of("escave").keys().count() > Hints::of("").keys().count());
}

#[test]
fn a_post_without_its_markup_keeps_every_word_of_its_writer() {
    for (post, plain) in [
        ("Аня, [31.12.2026 19:42]\nСтроим [b]склад[/b].\n\nАня, [31.12.2026 19:43]\nВсё.", "Строим склад.\n\nВсё."),
        ("[31.12.2026 19:42] Ann: at [7] we dig: deep", "at [7] we dig: deep"),
        ("Даша Орлова 21:58\n**Горнило**\nКуём.", "Горнило\nКуём."),
        ("Re: Цикл 1\nГлеб » 14 мар 2025, 20:11\n\nКуём.", "Куём."),
        ("Марина, [1 янв. 2027 в 21:02]\nКуём.", "Куём."),
        ("Куём.\nСбор 19:00", "Куём.\nСбор 19:00"),
        ("[19:42] Ann: yes\n[19:43] Bob: no", "[19:42] Ann: yes\n[19:43] Bob: no"),
        ("[quote=\"Боря\"]Вы где?[/quote]Тут. [s]Храм[/s]", "Боря: «Вы где?»\nТут. ~~Храм~~"),
        ("Тишь.[spoiler=Ведущему]Роем.[/spoiler][list][*]раз[*]два[/list]", "Тишь. Ведущему: Роем.\n• раз\n• два"),
    ] {
        assert_eq!(super::without_markup(post), plain);
    }
}
