//! `hurt`, `dying` and `yield`: when they open, in what order, and what closes them.

use super::*;

#[test]
fn camouflage_throws_a_die_for_each_damage_once() {
    duel("Kong camouflage")
        .refuses("use camouflage", Refusal::NothingToDecide)
        .when("keep aaa112")
        .see(". open=hurt; Kong health=10")
        .refuses("use camouflage hh", Refusal::WrongDiceCount { monster: KONG, due: 3, given: 2 })
        .refuses("yield", Refusal::DecisionOpen { decision: Decision::Hurt(KONG) })
        .when("use camouflage h1a")
        .see(". open=yield; Kong health=8");
}

#[test]
fn what_camouflage_leaves_meets_the_armor_and_nothing_left_gives_no_token() {
    duel("Kong camouflage armor-plating, Rex poison-spit")
        .when("keep aa1122; use camouflage h1")
        .see("Kong health=10 poison=0");
}

#[test]
fn hurt_stays_open_while_something_is_usable() {
    duel("Kong camouflage wings energy+2")
        .when("keep aaa112; use camouflage h12")
        .see(". open=hurt")
        .refuses("use camouflage", Refusal::UsedAlready { card: Card::Camouflage })
        .when("use wings")
        .see(". open=-; Kong health=10 energy=0");
    duel("Kong wings energy+1").when("keep a11223").see(". open=yield");
    duel("Kong wings rapid-healing energy+2 health-1")
        .when("keep aa1122; use rapid-healing")
        .see(". open=yield; Kong health=8");
}

#[test]
fn damage_lands_together_after_the_last_hurt() {
    let mut game = kongs_turn("Rex camouflage health-9, Zilla wings energy+2 health-9");
    game.when("keep aa1122").see(". open=hurt,hurt");
    game.clone().when("pass").see(". over=true winner=Ann; Zilla health=0");
    game.when("pass Rex")
        .see(". open=hurt over=false; Rex health=1")
        .when("use wings")
        .see(". over=true; Zilla health=1");
}

#[test]
fn own_damage_poison_and_the_parting_point_can_be_warded_off() {
    duel("Rex wings energy+2 poison+2").when(IDLE).buying("tanks").when("use wings; end").see("Rex health=10 points=4");
    duel("Rex camouflage, Kong burrowing").when("keep a11223; yield").see("Rex tokyo=true; . open=hurt");
}

#[test]
fn a_dying_monster_is_told_its_true_health_and_kept_from_a_fatal_lump_of_healing() {
    let mut game = duel("Kong rapid-healing regeneration energy+4 health-9");
    assert!(game.play("keep aaaa12").contains("-3 health left"));
    game.refuses("use rapid-healing 2", Refusal::HealSingly { monster: KONG });
    game.clone().when("use rapid-healing; use rapid-healing").see(". over=false; Kong health=1");
    game.when("use rapid-healing 2 --force sure").see(". over=true");
    duel("Kong rapid-healing regeneration energy+4 health-9")
        .when("keep aaa112; use rapid-healing 2")
        .see("Kong health=1");
}

#[test]
fn dying_opens_only_if_rapid_healing_can_reach_one() {
    duel("Kong rapid-healing energy+3 health-8").when("keep aaa112").see(". over=true open=-");
    let mut game = duel("Kong rapid-healing energy+4 health-8");
    game.when("keep aaa112").see(". open=dying over=false; Kong health=-1");
    game.clone().when("pass").see(". winner=Bob; Kong health=0");
    game.when("use rapid-healing").see(". open=dying").when("use rapid-healing").see(". open=yield; Kong health=1");
}

#[test]
fn regeneration_and_the_blows_own_energy_count_towards_recovery() {
    duel("Kong rapid-healing regeneration were-only-making-it-stronger energy+3 health-9")
        .when("keep aaaa12; use rapid-healing; use rapid-healing")
        .see("Kong health=1 energy=0");
}

#[test]
fn deaths_count_after_the_last_dying() {
    let mut game = duel("Kong health-8, Zilla rapid-healing energy+2 health-8");
    game.when(IDLE).buying("fire-blast").see(". open=dying over=false");
    assert!(game.clone().play("pass").ends_with("Only Rex is left standing: Bob wins."));
    assert!(game.play("use rapid-healing").ends_with("Ann loses Kong, and with it the game: Bob wins."));
}

#[test]
fn a_monster_that_passes_dying_may_still_have_a_child() {
    duel("Kong rapid-healing it-has-a-child energy+2 health-9")
        .when("keep a11223; pass")
        .see("Kong health=10; Rex tokyo=true");
}

#[test]
fn with_jets_yield_comes_before_hurt_and_is_asked_once() {
    duel("Kong jets camouflage")
        .when("keep aa1122")
        .see(". open=yield")
        .when("stay")
        .see(". open=hurt")
        .when("pass")
        .see(". open=-");
}

#[test]
fn a_revise_passes_a_yield_by_staying_and_cannot_pass_the_claw() {
    let state = duel("").state;
    assert_eq!(TokyoGame::pass(&state, &Decision::Yield(KONG)), Some(Move::Stay));
    assert_eq!(TokyoGame::pass(&state, &Decision::Hurt(REX)), Some(Move::Pass { monster: Some(REX) }));
    assert_eq!(TokyoGame::pass(&state, &Decision::Claw), None);
    assert!(TokyoGame::settles(&state, &Move::Yield, &Decision::Yield(KONG)));
    assert!(!TokyoGame::settles(&state, &Move::Pass { monster: Some(ZILLA) }, &Decision::Hurt(REX)));
}
