//! A turn in one line, the final dice after a roll, and the chances that lapse.

use super::*;

#[track_caller]
fn warnings(game: &mut GivenDuel, line: &str) -> Vec<Refusal> {
    game.attempt(line).unwrap().warnings
}

fn lapsed(monster: Seat, card: Card) -> [Refusal; 1] {
    [Refusal::Lapsed { monster, card }]
}

#[test]
fn after_a_typed_roll_keep_gives_the_final_dice() {
    duel("")
        .when("roll 123hhe")
        .refuses("keep 333", Refusal::WrongDiceCount { monster: REX, due: 6, given: 3 })
        .when("keep 333eee")
        .see("Rex points=3 energy=3; . turn=Rex");
    let mut spent = duel("");
    spent.when("roll 123hhe; reroll 1 2; reroll 2 3");
    assert_eq!(warnings(&mut spent, "keep 333eee"), [Refusal::ChangedWithoutReroll]);
    duel("Rex poison+1").when("roll 123hhe; use poison-spit").refuses("keep 333eee", Refusal::ThrowingOver);
}

#[test]
fn dice_that_the_program_threw_must_be_kept_as_they_are() {
    for throw in ["roll", "roll 112233; reroll 11", "roll; reroll FIRST 1"] {
        let mut game = duel("");
        for line in throw.split("; ") {
            let first = String::from(game.state.turn.dice).chars().take(1).collect::<String>();
            game.when(&line.replace("FIRST", &first));
        }
        let thrown = String::from(game.state.turn.dice);
        game.refuses("keep hhhhhh", Refusal::AlreadyRolled).when(&format!("keep {thrown}"));
    }
}

#[test]
fn the_cards_of_a_throw_go_in_the_line_of_its_keep() {
    let mut game = duel("Zilla healing-ray poison+1 shrink+1 health-2, Rex health-3 energy+2, Kong psychic-probe");
    game.when(IDLE);
    let line = "keep 333hh use Psychic Probe 3 h use healing-ray Rex use poison-spit use shrink-ray";
    assert_eq!(warnings(&mut game, line), []);
    game.see("Zilla points=0 poison=0 shrink=0 health=8 energy=2; Rex health=8; Kong cards=-");
}

#[test]
fn mimic_comes_before_the_throw_and_freeze_time_after_it() {
    duel("Zilla mimic freeze-time energy+1, Kong extra-head")
        .when("keep 112233; итог 111223л применить остановка времени применить мимикрия лишняя голова")
        .see("Zilla mimic=extra-head; . open=yield")
        .when("stay; end")
        .see(". turn=Zilla next_roll=6");
}

#[test]
fn a_line_with_one_refused_card_does_nothing() {
    duel("Rex poison+1")
        .refuses("keep 11223h use poison-spit use wings", Refusal::NotHeld { card: Card::Wings, monster: None })
        .see("Rex poison=1; . phase=roll");
    duel("Rex mimic energy+2, Kong even-bigger jets")
        .when("use mimic even-bigger; keep 112233; keep 112233; keep 112233; adjust Rex health -10")
        .refuses("keep 112233 use mimic jets", Refusal::UseSeparately { card: Card::Mimic });
}

#[test]
fn resolving_the_dice_tells_of_each_card_that_could_have_acted_on_them() {
    assert_eq!(warnings(&mut duel("Kong psychic-probe"), IDLE), lapsed(KONG, Card::PsychicProbe));
    assert_eq!(warnings(&mut duel("Rex healing-ray, Kong health-1"), "keep 11223h"), lapsed(REX, Card::HealingRay));
    assert_eq!(warnings(&mut duel("Rex poison+1"), "keep 11223h"), lapsed(REX, Card::PoisonSpit));
    assert_eq!(warnings(duel("Rex shrink+1").when("roll 1122h"), "keep"), lapsed(REX, Card::ShrinkRay));

    assert_eq!(warnings(&mut duel("Rex psychic-probe poison+1"), IDLE), []);
    assert_eq!(warnings(&mut duel("Rex healing-ray"), "keep 11223h"), []);
    assert_eq!(warnings(&mut kongs_turn("Kong poison+1"), "keep 11223h"), []);
    assert_eq!(warnings(&mut duel("Rex poison+2"), "keep 1122hh use poison-spit"), []);
}

#[test]
fn moving_on_tells_of_freeze_time_and_of_a_card_that_was_not_set_up() {
    assert_eq!(warnings(duel("Rex freeze-time").when("keep 111223"), IDLE), lapsed(REX, Card::FreezeTime));
    assert_eq!(warnings(duel("Rex freeze-time").when("keep 111223 use freeze-time"), "end"), []);
    assert_eq!(warnings(duel("Kong jets").when(IDLE).buying("mimic"), IDLE), lapsed(REX, Card::Mimic));
    assert_eq!(warnings(duel("Kong jets").when(IDLE).buying("mimic"), "use mimic jets"), []);
    assert_eq!(warnings(duel("").when(IDLE).buying("mimic"), IDLE), []);
    let mut batteries = duel("Rex energy+1");
    assert_eq!(warnings(batteries.when(IDLE).buying("monster-batteries"), "end"), lapsed(REX, Card::MonsterBatteries));
}
