//! The usual rules, and the house rules.

use super::*;
use crate::engine::{Chance, Table, Waiver};

#[test]
fn the_first_player_has_one_monster_and_the_second_two() {
    let mut game = Given::<TokyoGame>::new("");
    game.refuses("roll", Refusal::NotStarted)
        .refuses("start Ann Kong Bob Rex kong", Refusal::NameTaken { name: "kong".into() })
        .refuses("start Ann Wings Bob Rex Zilla", Refusal::NameTaken { name: "Wings".into() })
        .when("start Ann Kong Bob Rex Zilla")
        .see("Kong player=Ann health=10 points=0 energy=0 tokyo=false; Bob monsters=Rex,Zilla; . turn=Kong over=false")
        .refuses("start Ann Kong Bob Rex Zilla", Refusal::AlreadyStarted);
    assert_eq!(game.state.market.len(), 3);
    assert!(TokyoGame::begin(Some(3)).is_err());
}

#[test]
fn with_no_claw_in_the_first_turn_the_rival_turns_a_die() {
    seated()
        .when("keep 333ee1")
        .see(". open=claw; Kong points=0")
        .refuses("end --force anyway", Refusal::DecisionOpen { decision: Decision::Claw })
        .refuses("pass", Refusal::DecisionOpen { decision: Decision::Claw })
        .refuses("claw h", Refusal::NotShown { dice: Face::Heart.times(1) })
        .when("claw 3")
        .see("Kong tokyo=true points=1 energy=2; Rex health=10")
        .when("keep 333ee1")
        .see(". open=-; Rex points=3 tokyo=false")
        .refuses("claw 3", Refusal::NothingToDecide);
}

#[test]
fn numbers_score_from_three_of_a_kind() {
    for (dice, points) in [("112233", 0), ("111223", 1), ("22221e", 3), ("333333", 6), ("111333", 4)] {
        duel("").when(&format!("keep {dice}")).see(&format!("Rex points={points}"));
    }
}

#[test]
fn hearts_heal_up_to_ten_and_not_in_tokyo() {
    duel("Rex health-2").when("keep hhhee1").see("Rex health=10 energy=2");
    kongs_turn("Kong health-2").when("keep hhhee1").see("Kong health=8 energy=2 points=3");
}

#[test]
fn a_turn_has_one_roll_and_two_rerolls() {
    duel("")
        .refuses("keep", Refusal::NotRolled)
        .refuses("reroll 1", Refusal::NotRolled)
        .refuses("end", Refusal::NotResolved)
        .refuses("roll 123", Refusal::WrongDiceCount { monster: REX, due: 6, given: 3 })
        .when("roll 123hhe")
        .refuses("roll", Refusal::AlreadyRolled)
        .refuses("reroll 11", Refusal::NotShown { dice: Face::One.times(2) })
        .refuses("reroll 12 3", Refusal::WrongDiceCount { monster: REX, due: 2, given: 1 })
        .when("reroll 12 33; reroll hh 3e")
        .refuses("reroll e 3", Refusal::NoRerolls)
        .when("keep")
        .see("Rex points=4 energy=2")
        .refuses("reroll e", Refusal::ThrowingOver)
        .refuses("keep", Refusal::NotRolled);
}

#[test]
fn claws_hit_the_other_place() {
    duel("").when("keep aa1122").see("Kong health=8; Zilla health=10; . open=yield");
    kongs_turn("").when("keep aa1122").see("Rex health=8; Zilla health=8; Kong health=10; . open=-");
}

#[test]
fn whoever_enters_tokyo_gives_up_the_partner() {
    let mut game = duel("");
    game.when("keep aaa123");
    assert!(game.play("yield").contains("Zilla changes hands: Ann now plays Kong and Zilla, and Bob plays Rex alone."));
    game.see("Kong health=7 tokyo=false; Rex tokyo=true points=1; Ann monsters=Kong,Zilla")
        .when("keep a11223; yield")
        .see("Zilla tokyo=true player=Ann; Bob monsters=Kong,Rex")
        .when("keep a11223; stay")
        .see("Zilla tokyo=true health=9; Bob monsters=Kong,Rex");
}

#[test]
fn one_death_loses_and_after_two_the_survivor_wins() {
    duel("Kong health-9").when("keep a11223").see(". over=true winner=Bob").refuses("end", Refusal::GameOver);
    kongs_turn("Rex health-9").when("keep aa1122").see(". over=true winner=Ann; Rex health=0");
    duel("Kong health-9, Zilla health-9").when(IDLE).buying("fire-blast").see(". over=true winner=Bob");
}

#[test]
fn a_bought_card_is_replaced_and_two_energy_sweeps() {
    let mut game = duel("Rex energy+6");
    game.refuses("buy corner-store", Refusal::NotResolved)
        .refuses("sweep", Refusal::NotResolved)
        .when(IDLE)
        .refuses("buy heal", Refusal::NotOnOffer { card: Card::Heal })
        .when("buy corner-store")
        .refuses("buy skyscraper", Refusal::CannotAfford { monster: REX, cost: 6 });
    let market = game.state.market.clone();
    assert!(market.len() == 3 && !market.contains(&Card::CornerStore));
    game.when("sweep").see("Rex energy=1").refuses("sweep", Refusal::CannotAfford { monster: REX, cost: 2 });
    assert_eq!((game.state.market.len(), &game.state.discards[1..]), (3, &market[..]));
}

#[test]
fn a_discard_may_be_dealt_and_a_held_card_may_not() {
    let mut game = duel("Rex energy+3 wings extra-head");
    game.when("keep 1122hhe; buy corner-store")
        .refuses("deal wings heal tanks", Refusal::NoCopyLeft { card: Card::Wings })
        .refuses("deal heal heal tanks", Refusal::NoCopyLeft { card: Card::Heal })
        .refuses("deal extra-head extra-head tanks", Refusal::NoCopyLeft { card: Card::ExtraHead })
        .when("deal corner-store evacuation-orders evacuation-orders")
        .see(". market=corner-store,evacuation-orders,evacuation-orders");
    assert!(game.state.discards.is_empty() && game.state.deck().contains(&Card::Skyscraper));
}

#[test]
fn adjust_keeps_to_the_range_and_sets_off_no_card() {
    duel("Rex friend-of-children regeneration it-has-a-child rapid-healing were-only-making-it-stronger")
        .refuses("adjust Rex health +1", Refusal::OutOfRange { monster: REX, stat: Stat::Health, most: 10 })
        .refuses("adjust Rex health -11 --force x", Refusal::OutOfRange { monster: REX, stat: Stat::Health, most: 10 })
        .refuses("adjust Rex points -1", Refusal::OutOfRange { monster: REX, stat: Stat::Points, most: 1_000_000 })
        .when("adjust Rex energy +4; adjust Rex health -3; adjust Rex health +1")
        .see("Rex energy=4 health=8")
        .when("adjust Rex health -8")
        .see(". over=true winner=Ann open=-");
    duel("")
        .when("keep a11223")
        .refuses("adjust Rex points +1", Refusal::DecisionOpen { decision: Decision::Yield(KONG) });
}

#[test]
fn a_throw_ends_the_last_turn_unless_that_end_matters() {
    duel("Rex points+20").when(IDLE).refuses("roll", Refusal::EndEndsGame).refuses(IDLE, Refusal::EndEndsGame);
    duel("Rex camouflage poison+1")
        .when(IDLE)
        .refuses("roll", Refusal::EndOpensDecision)
        .when("end")
        .see(". open=hurt turn=Rex")
        .when("pass")
        .see(". open=- turn=Zilla; Rex health=9");
}

#[test]
fn the_table_can_overrule_what_leaves_the_game_meaningful() {
    duel("").when("roll 123hhe; reroll 1 1; reroll 1 1; reroll 12 33 --force agreed; keep").see("Rex points=3");
    duel("Rex camouflage poison+1").when("keep 112233; roll --force forgot").see(". turn=Zilla; Rex health=9");
    duel("Rex energy+2").when("keep 112233; buy tanks --force gift").see("Rex energy=0 points=4");
    duel("").when("keep a11223; keep 112233 --force forgot").see("Kong tokyo=true; . turn=Zilla open=-");
    duel("Rex camouflage poison+1").when("keep 112233; end; end --force forgot").see(". turn=Zilla; Rex health=9");
}

#[test]
fn chance_follows_the_throws_before_it_whether_typed_or_drawn() {
    let mut drawn = duel("");
    drawn.when("roll");
    let (mut typed, dice) = (duel(""), String::from(drawn.state.turn.dice));
    typed.when(&format!("roll {dice}"));
    assert_eq!(typed.state.turn.dice_thrown, drawn.state.turn.dice_thrown);
    let reroll = format!("reroll {dice}");
    assert_eq!(typed.when(&reroll).state, drawn.when(&reroll).state);
    assert_ne!(String::from(drawn.state.turn.dice), dice);
}

#[test]
fn a_throw_decided_again_keeps_its_dice_and_draws_only_what_it_lacks() {
    let roll = |mut game: GivenDuel, chance| {
        Table::<TokyoGame>::play(&mut game.state, &Move::Roll { dice: None }, Waiver::Nothing, chance, None)
            .unwrap()
            .draws
    };
    let old = roll(duel(""), Chance::new(1, 0));
    let new = roll(duel("Rex extra-head"), Chance::new(1, 5).recalling(&old));
    assert!(new[..6] == old && new.len() == 7 && new[6].fresh);
}
