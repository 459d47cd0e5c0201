//! A real deck, short deals, and the opening with Tokyo occupied.

use super::*;
use crate::lang::Lang;

/// Kong is in Tokyo, and Rex has resolved its dice. `given` is what Rex has.
fn real(given: &str) -> GivenDuel {
    let mut duel: GivenDuel = Given::new("start Ann Kong Bob Rex Zilla --real\nkeep a11223\nkeep 112233");
    given.split_whitespace().for_each(|word| duel.give("Rex", word));
    duel
}

#[test]
fn a_real_card_is_bought_without_having_been_dealt() {
    real("energy+20")
        .see(". market=- gaps=3 deck=real")
        .when("buy spiked-tail; sweep; buy heal; buy extra-head")
        .see("Rex cards=spiked-tail,extra-head energy=3; . market=- gaps=3")
        .refuses("buy heal", Refusal::InDiscards { card: Card::Heal })
        .refuses("buy spiked-tail", Refusal::NoCopyLeft { card: Card::SpikedTail })
        .refuses("buy extra-head", Refusal::CannotAfford { monster: REX, cost: 7 })
        .when("deal heal; buy heal");
}

#[test]
fn a_short_deal_fills_the_gaps_and_a_full_market_has_no_other_card() {
    real("energy+9")
        .when("deal heal")
        .refuses("deal heal", Refusal::NoCopyLeft { card: Card::Heal })
        .when("deal tanks")
        .refuses("deal jets wings", Refusal::NoRoomOnOffer { room: 1 })
        .when("deal jets")
        .refuses("buy wings", Refusal::NotOnOffer { card: Card::Wings })
        .when("buy heal; buy wings")
        .see(". market=tanks,jets gaps=1");
}

#[test]
fn the_top_of_a_real_deck_is_named_and_then_comes_on_offer() {
    real("made-in-a-lab energy+3")
        .refuses("use made-in-a-lab", Refusal::NameTheCard)
        .when("use made-in-a-lab jets; buy heal")
        .see(". market=jets gaps=2");
}

#[test]
fn an_opportunist_takes_a_real_card_as_it_is_turned_up() {
    let mut game = real("energy+3");
    ["opportunist", "energy+9"].into_iter().for_each(|what| game.give("Kong", what));
    game.refuses("use opportunist jets", Refusal::NotJustRevealed { card: Card::Jets })
        .when("buy heal")
        .see(". usable=opportunist")
        .when("use opportunist jets; end")
        .see("Kong cards=opportunist,jets; . usable=-");
}

#[test]
fn a_real_deck_runs_out_though_nobody_named_the_cards_that_were_swept() {
    let mut game = real("energy+99");
    game.when("buy heal");
    // Of the 66 cards one is bought and three lie on offer, so 20 sweeps leave two in the deck.
    (0..20).for_each(|_| _ = game.when("sweep"));
    game.refuses("buy heal", Refusal::InDiscards { card: Card::Heal });
    assert!(game.play("sweep").contains("shuffled"));
    game.when("buy heal");
}

#[test]
fn a_short_deal_replaces_what_the_program_turned_up() {
    duel("Rex energy+20")
        .when(IDLE)
        .refuses("deal heal", Refusal::NoRoomOnOffer { room: 0 })
        .when("buy corner-store")
        .refuses("deal heal tanks", Refusal::NoRoomOnOffer { room: 1 })
        .when("deal heal")
        .see(". market=commuter-train,skyscraper,heal")
        .when("buy heal; buy skyscraper; deal jets wings")
        .see(". market=commuter-train,jets,wings")
        .when("sweep")
        .refuses("deal tanks", Refusal::NoRoomOnOffer { room: 0 });
}

#[test]
fn with_tokyo_occupied_the_two_outside_move_first_and_no_claw_is_forced() {
    let mut game: GivenDuel = Given::new("начать Ann Kong Bob Rex Zilla --начало занято");
    game.see("Kong tokyo=true points=1 energy=1 player=Ann; . turn=Rex number=0 opening=occupied")
        .when(IDLE)
        .see(". open=- number=1")
        .when("keep 112233; end")
        .see(". turn=Kong; Kong points=3");
}

#[test]
fn the_usual_setup_is_stored_as_it_always_was() {
    let (mv, _) = GivenDuel::new("").parse("start Ann Kong Bob Rex Zilla --opening claw").unwrap();
    assert!(matches!(mv, Move::Start { .. }));
}

#[test]
fn yield_or_stay_shows_what_each_player_would_hold() {
    let detail = |game: &GivenDuel| TokyoGame::prompt(&game.state, &Decision::Yield(KONG), Lang::En).detail;
    let mut game = duel("Zilla spiked-tail points+6");
    assert_eq!(
        detail(game.when("keep aaa123")),
        "health 7.\n\
         Yield: Ann has Kong (7 health, 1 point) and Zilla (10 health, 6 points, Spiked Tail); \
         Bob has Rex (10 health, 1 point).\n\
         Stay: Ann has Kong (7 health, 1 point); \
         Bob has Rex (10 health, 0 points) and Zilla (10 health, 6 points, Spiked Tail)."
    );
    let stakes = &game.json(".")["stakes"];
    assert_eq!([0, 1].map(|answer| stakes[answer]["monsters"][2]["player"].clone()), ["Ann", "Bob"]);
    assert!(detail(duel("Kong jets health-8").when("keep aaa123")).ends_with("Stay: the game ends, and Bob wins."));
}
