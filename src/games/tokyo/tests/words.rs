//! Reading moves, what is said in answer, and the stored form.

use serde_json::json;

use super::*;
use crate::engine::{Scene, move_named};
use crate::lang::{Lang, say};
use crate::words::{Token, Words, split_line};

/// What Tab offers after these words.
fn offers(game: &GivenDuel, line: &str, lang: Lang) -> Vec<String> {
    let tokens = [split_line(line).unwrap(), vec![Token::cursor()]].concat();
    let known = move_named::<TokyoGame>(&tokens[0].text).unwrap();
    let mut words = Words::read(&known.verb, &[], &tokens[1..], lang).unwrap();
    assert!(known.parse(&Scene::now(&game.state), &mut words).is_err());
    words.take_offers()
}

#[test]
fn faces_are_read_in_either_alphabet_and_a_latin_c_is_not_guessed() {
    duel("Rex health-1").when("ИТОГ 12ЛсЭe").see("Rex health=10 energy=2; Kong health=9");
    assert!(duel("").misread("keep 12cahe").contains("Latin"));
    assert!(duel("").misread("keep 124ahe").contains("\"4\" is no face"));
    assert!(duel("").misread("claw 33").contains("One face"));
    assert!(duel("").misread(&format!("roll {}", "1".repeat(201))).contains("200"));
}

#[test]
fn a_card_goes_by_its_id_either_name_or_a_prefix() {
    for name in ["spiked-tail", "\"Spiked Tail\"", "«шипастый хвост»", "Шипастый-хвост", "sp", "шип"]
    {
        duel("").when(&format!("deal {name} heal tanks")).see(". market=spiked-tail,heal,tanks");
    }
    assert!(duel("").misread("deal fire heal tanks").contains("fire-blast, fire-breathing"));
    assert!(duel("").misread("deal spikd-tail heal tanks").contains("Did you mean spiked-tail"));
    duel("Rex energy+6").when("keep 112233; buy s").see("Rex points=4");
}

#[test]
fn a_prefix_means_a_monster_before_a_card() {
    assert_eq!(duel("").thing("re"), Thing::Monster(REX));
    assert_eq!(duel("").thing("reg"), Thing::Card(Card::Regeneration));
}

#[test]
fn words_that_mean_nothing_are_turned_back() {
    let mut game = duel("Rex spiked-tail rapid-healing");
    assert!(game.misread("use spiked-tail").contains("acts by itself"));
    assert!(game.misread("use rapid-healing 0").contains("0 times"));
    assert!(game.misread("adjust Rex health 3").contains("needs its sign"));
}

#[test]
fn tab_offers_what_is_legal_there() {
    let mut game = duel("Rex energy+4 telepath metamorph, Kong jets");
    game.when("roll 112233");
    assert_eq!(offers(&game, "use", Lang::En), ["telepath"]);
    game.when("keep");
    assert_eq!(offers(&game, "buy", Lang::En), ["commuter-train", "corner-store"]);
    assert_eq!(offers(&game, "применить метаморфоза", Lang::Ru), ["метаморфоза", "телепат"]);
}

#[test]
fn every_answer_says_whose_move_it_is() {
    let mut game = duel("");
    let mut after = |line: &str| TokyoGame::next_up(&game.when(line).state, Lang::En).unwrap();
    assert_eq!(after("roll aeee12"), "Rex (Bob) has 12aeee and 2 rerolls left: reroll FACES | keep.");
    assert!(after("keep").starts_with("Kong (Ann) to decide"));
    assert_eq!(
        after("yield"),
        "Rex (Bob) has 3 energy and can buy Corner Store (3). Next, Zilla (Ann) throws 6 dice: roll | keep FACES."
    );
}

#[test]
fn a_sentence_names_its_cause() {
    assert_eq!(
        duel("Rex spiked-tail fire-breathing friend-of-children").play("keep 333aae"),
        "Rex keeps 3 threes, 2 claws and a bolt.\n\
         Rex scores 3 points (3 threes) and has 3.\n\
         Rex gains 2 energy (a bolt, Friend of Children) and has 2.\n\
         Rex hits Kong for 4 (2 claws, Spiked Tail, Fire Breathing): 6 health left.\n\
         Rex hits Zilla for 1 (Fire Breathing): 9 health left."
    );
}

#[test]
fn damage_that_waits_for_an_answer_is_announced() {
    assert_eq!(duel("Rex camouflage poison+1").when(IDLE).play("end"), "Rex is about to take damage (poison).");
    assert!(duel("Kong jets").play("keep aa1122").ends_with("Rex strikes at Kong (2 claws)."));
}

#[test]
fn each_moves_example_reads_in_its_language() {
    for (known, lang) in TokyoGame::MOVES.iter().flat_map(|known| Lang::ALL.map(|lang| (known, lang))) {
        let example = say!(lang, format!("help-tokyo-duel-{}.example", known.verb.name));
        assert!(example.starts_with(known.verb.word(lang)) && lang.has(known.verb.group), "{example}");
        let mut game =
            Given::<TokyoGame>::new(lang.choose("start Ann Kong Bob Rex Zilla", "начать Аня Конг Боря Рекс Зилла"));
        assert!(!matches!(game.attempt(&example), Err(crate::engine::testing::Failure::Words(_))), "{example}");
    }
}

#[test]
fn the_stored_form_of_events_stays_as_it_is() {
    assert_eq!(
        serde_json::to_value(duel("Rex spiked-tail").attempt("keep a11223").unwrap().events).unwrap(),
        json!([
            {"kept": {"dice": "11223a"}},
            {"struck": {
                "by": "second", "cause": {"dice": "a"}, "boosts": ["spiked-tail"],
                "hits": [{"monster": "first", "damage": 2, "splash": false}], "challenge": true
            }},
            {"hurt": {"monster": "first", "damage": 2}},
            "landed"
        ])
    );
}
