//! `suggest` in the duel, where most words are dice. The lines are model-written.

use super::host::Host;
use super::suggest::{first_is, lines};
use crate::games::tokyo::TokyoGame;

fn duel(moves: &str) -> Host<TokyoGame> {
    let start = "new --game tokyo-duel --seed 1 --lang en\nstart Вера Гига Денис Кракен Зайка --real\nkeep 12aeee\nend";
    Host::with(&format!("{start}\n{moves}"), 1)
}

#[test]
fn a_number_counts_dice_or_is_one_whichever_makes_a_whole_throw() {
    first_is(
        &mut duel(""),
        &[
            ("кракен выкинул 1 2 2 лапа сердце молния", "roll 122ahe"),
            ("выпало 1 3 молнии 2 лапы", "roll 1aaeee"),
            ("у Дениса три тройки две лапы и сердечко", "roll 333aah"),
            ("two hearts, a one, a three, pair of paws", "roll 13aahh"),
            ("first throw one two three smash smash energy", "roll 123aae"),
            ("final: claw x3, heart x2, 1", "keep 1aaahh"),
            ("final dice 111 heart heart zap", "keep 111hhe"),
        ],
    );
}

#[test]
fn a_reroll_tells_the_dice_that_are_picked_up_from_those_that_are_kept_and_those_that_come() {
    first_is(
        &mut duel("roll 122ahe"),
        &[
            ("перебросил единицу и сердце, выпали двойка и лапа", "reroll 1h 2a"),
            ("двойки оставляет, остальное переброс: 2 3 молния молния", "reroll 1ahe 23ee"),
            ("держит лапу, перебрасывает сердце", "reroll h"),
            ("после переброса 2 2 2 лапа лапа молния", "reroll 1h 2a"),
            ("rerolls everything: three claws two threes heart", "reroll 122ahe 33aaah"),
            ("кроме двоек всё перебросить", "reroll 1ahe"),
            ("цифры в переброс", "reroll 122"),
            ("держит только лапу", "reroll 122he"),
            ("he rerolls both twos", "reroll 22"),
            ("Денис now rerolls the heart and gets a claw", "reroll h a"),
            ("больше не перебрасывает", "keep"),
        ],
    );
}

#[test]
fn a_figure_is_corrected_to_the_number_that_is_said_or_by_it() {
    first_is(
        &mut duel(""),
        &[
            ("у кракена на самом деле 8 здоровья", "adjust Кракен health -2"),
            ("гиге добавь одну энергию, забыли", "adjust Гига energy +1"),
        ],
    );
}

#[test]
fn a_question_about_a_player_is_answered_for_their_monsters_and_it_is_no_card() {
    let mut host = duel("");
    assert!(host.must("suggest сколько энергии у Веры").contains("Гига — energy: 3"));
    assert_eq!(lines(&mut host, "", "whose go is it")[0], "status");
}

#[test]
fn a_duel_is_started_by_five_names_among_any_words() {
    let mut host = Host::<TokyoGame>::with("new --game tokyo-duel --lang en", 1);
    for line in ["Ann plays Kong, and Bob plays Rex and Zilla", "Ann vs Bob: Ann takes Kong, Bob takes Rex and Zilla"] {
        assert_eq!(lines(&mut host, "", line)[0], "start Ann Kong Bob Rex Zilla");
    }
    let line = "Dan plays Kong, Eva plays Rex and Cyber Kitty";
    assert_eq!(lines(&mut host, "", line)[0], "start Dan Kong Eva Rex \"Cyber Kitty\"");
    assert!(!lines(&mut host, "", "Ann plays against Bob").concat().contains("start"));
}
