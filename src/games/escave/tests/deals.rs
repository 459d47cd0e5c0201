//! Debts, gifts and sales.

use super::*;

const GOODS: &str = "
    grant podish artifact Compass
    grant podish technology Glue --description Sticky
    grant podish workhorse Ox
    grant podish beebs 3
    grant vigboo beebs 4";

#[test]
fn only_a_gift_in_its_own_direction_pays_a_debt_down() {
    let mut game = early(GOODS);
    game.play("owe podish vigboo 3 +1\ngive vigboo podish 1");
    game.then("podish", "debt=3 beebs=4");
    game.play("give podish vigboo 2\nowe podish host 2");
    game.then("podish", "debt=3");
    game.then("vigboo", "credit=1 beebs=5");
    assert!(game.play("give podish vigboo 2").contains("repaid VigBoo in full"));
    game.then("podish", "debt=2");
    game.forbids("owe podish podish 1", "same-escave");
}

#[test]
fn a_loan_adds_to_the_debt_and_only_what_is_given_beyond_the_debt_is_a_gift() {
    let mut game = early(GOODS);
    game.forbids("lend vigboo podish 5", "overdrawn");
    game.forbids("lend podish podish 1", "same-purse");
    game.play("owe vigboo podish 1\nlend vigboo podish 1 +2\nlend vigboo podish 2");
    game.then("podish", "debt=3 credit=1 beebs=6");
    let told = game.play("give podish vigboo 4");
    assert!(told.contains("3 beebs from Podish to VigBoo (a repayment)"), "{told}");
    assert!(told.contains("1 beeb from Podish to VigBoo (a gift)"), "{told}");
    game.then("vigboo", "credit=0 beebs=5");
}

#[test]
fn a_debt_keeps_its_date_and_comes_up_from_then_on() {
    let mut game = early(GOODS);
    let reminders = |game: &Given| {
        EscaveGame::reminders(&game.state, Lang::En)
            .into_iter()
            .filter(|it| it.kind == "debt")
            .map(|it| it.command)
            .collect::<Vec<_>>()
    };
    game.play("owe podish vigboo 2 +1\nowe podish vigboo 5");
    assert_eq!(reminders(&game), []);
    game.play("draw spring\ndraw spring");
    assert_eq!(reminders(&game), [Some("give Podish VigBoo 3".to_owned())]);
    game.play("owe podish vigboo 5 x");
    assert_eq!(reminders(&game), []);
}

#[test]
fn the_receiver_pays_for_a_whole_thing_that_stands_in_the_givers_escave() {
    let mut game = early(GOODS);
    game.forbids("give podish vigboo Compass --beebs 5", "overdrawn");
    game.forbids("give vigboo podish Compass", "not-its-own");
    game.play("load Ox Compass");
    game.refuses("give podish vigboo Compass", "not-in-escave");
    game.play("unload Ox Compass\nbreak Compass");
    game.refuses("give podish vigboo Compass", "not-whole");
    game.play("adjust Compass state whole --reason test\nowe vigboo podish 1\ngive podish vigboo Compass --beebs 4");
    game.then("Compass", "escave=vigboo controller=vigboo");
    game.then("podish", "beebs=7 credit=1");
}

#[test]
fn a_technology_is_shared_once_and_each_escave_then_passes_on_its_own() {
    let mut game = early(GOODS);
    game.play("give podish vigboo Glue");
    game.refuses("give podish vigboo Glue", "known-already");
    game.play("give vigboo zeepa Glue");
    for escave in ["podish", "vigboo", "zeepa"] {
        assert_eq!(game.json(&format!("{escave}/Glue"))["description"], "Sticky");
    }
}

#[test]
fn a_vanger_goes_with_its_cargo_if_it_is_free_and_the_receiver_has_room() {
    let mut game = early(GOODS);
    game.play("load Ox Compass\nsend Ox key");
    game.refuses("give podish vigboo Ox", "busy");
    game.play("send Ox idle\ngrant vigboo raffa A\ngrant vigboo raffa B\ngrant vigboo raffa C");
    game.refuses("give podish vigboo Ox", "too-many-vangers");
    game.play("destroy C\ngive podish vigboo Ox");
    game.then("Ox", "escave=vigboo world=fostral cargo=Compass");
    game.then("Compass", "controller=vigboo");
}
