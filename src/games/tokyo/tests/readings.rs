//! Where the usual rules and the house rules are both silent: a test for each reading, in the order of the manual.

use super::*;

#[test]
fn everything_belongs_to_the_monster_and_partners_do_not_pool() {
    duel("Zilla energy+9 points+5 health-2 poison+1 wings")
        .when("keep a11223; yield")
        .see("Zilla player=Ann energy=9 points=5 health=8 poison=1 cards=wings");
    duel("Zilla energy+9").when(IDLE).refuses("buy corner-store", Refusal::CannotAfford { monster: REX, cost: 3 });
}

#[test]
fn control_passes_on_entering_before_buying() {
    duel("Zilla health-8").when("keep a11223; yield").buying("fire-blast").see(". over=true winner=Bob");
}

#[test]
fn a_death_ends_the_game_with_control_as_it_was_before_anyone_yields() {
    duel("Rex nova-breath, Zilla health-9").when("keep a11223").see(". over=true winner=Ann open=-");
    duel("Rex nova-breath, Zilla health-9, Kong jets")
        .when("keep a11223; yield")
        .see(". over=true winner=Ann; Zilla player=Bob; Rex tokyo=false");
}

#[test]
fn when_all_three_die_nobody_wins() {
    duel("Kong health-7, Rex health-7 points+20, Zilla health-7")
        .when(IDLE)
        .buying("high-altitude-bombing")
        .see(". over=true winner=-");
}

#[test]
fn twenty_points_count_after_poison_and_a_death_decides_instead() {
    duel("Rex points+17").when("keep 333112").see(". over=false").when("end").see(". over=true winner=Bob");
    duel("Rex points+20 health-9 poison+1").when("keep 112233; end").see(". over=true winner=Ann");
    duel("Rex points+18 health-7").when(IDLE).buying("tanks").see(". over=true winner=Ann; Rex points=22");
    kongs_turn("Kong points+17").see("Kong points=20; . over=false").when("keep 112233; end").see(". winner=Ann");
}

#[test]
fn between_rivals_at_twenty_only_the_active_monster_wins() {
    duel("Kong points+24, Rex points+20").when("keep 112233; end").see(". over=true winner=Bob");
    duel("Kong points+19, Zilla points+20").when("keep 112233; end").see(". over=true winner=-");
    duel("Kong points+19").when("keep 112233; end").see(". over=true winner=Ann");
    kongs_turn("").when("adjust Rex points +20; adjust Zilla points +20; keep 112233; end").see(". winner=Bob");
}

#[test]
fn other_monsters_and_neighbours_include_the_partner() {
    duel("").when(IDLE).buying("fire-blast").see("Zilla health=8");
    duel("Rex fire-breathing").when("keep a11223").see("Zilla health=9");
}

#[test]
fn an_occupant_revived_by_claws_is_not_asked_to_yield() {
    duel("Kong it-has-a-child burrowing were-only-making-it-stronger health-8 poison+1 shrink+1")
        .when("keep aa1122")
        .see(". over=false open=-; Rex tokyo=true points=1 health=10; Zilla player=Ann")
        .see("Kong health=10 points=0 energy=1 poison=1 shrink=1 cards=- tokyo=false");
}

#[test]
fn a_tokyo_left_empty_keeps_control_until_a_claw_enters() {
    duel("Kong it-has-a-child health-7")
        .when("keep a11223; stay")
        .buying("fire-blast")
        .see(". occupant=-; Bob monsters=Rex,Zilla")
        .when("keep aa1122")
        .see("Zilla tokyo=true; Ann monsters=Kong,Rex; Kong health=10");
}

#[test]
fn dropping_in_is_an_ordinary_entry_without_burrowing() {
    duel("Kong burrowing")
        .when(IDLE)
        .buying("drop-from-high-altitude")
        .see("Rex tokyo=true points=3 health=10; Kong tokyo=false; Zilla player=Ann");
}

#[test]
fn an_attack_reduced_to_nothing_gives_no_yield_except_with_jets() {
    duel("Kong armor-plating").when("keep a11223").see(". open=-; Kong health=10");
    duel("Kong camouflage").when("keep aa1122; use camouflage hh").see(". open=-; Kong tokyo=true");
    duel("Kong armor-plating jets").when("keep a11223").see(". open=yield").when("yield").see("Rex tokyo=true");
}

#[test]
fn an_extra_turn_is_the_same_monsters_and_scores_for_tokyo() {
    kongs_turn("").when(IDLE).buying("frenzy").when("end").see(". turn=Kong; Kong points=5");
}

#[test]
fn the_discards_are_reshuffled_when_the_deck_runs_out() {
    let mut game = duel("Rex energy+100 wings");
    game.when(IDLE);
    let told: Vec<String> = (0..22).map(|_| game.play("sweep")).collect();
    assert_eq!(told.iter().position(|told| told.contains("deck has run out")), Some(20));
    assert_eq!((game.state.market.len(), game.state.discards.len(), game.state.deck().len()), (3, 3, 59));
}

#[test]
fn a_monster_heals_before_it_enters() {
    duel("Rex health-5").when("keep ahh112; yield").see("Rex health=7 tokyo=true");
}

#[test]
fn with_no_dice_a_bare_keep_resolves_nothing() {
    duel("Rex shrink+7, Zilla shrink+6")
        .refuses("roll", Refusal::NoDice { monster: REX })
        .when("keep; keep")
        .see(". turn=Zilla dice=; Zilla points=0 energy=0")
        .refuses("keep", Refusal::NotRolled);
}

#[test]
fn a_turn_ends_with_poison_then_cards_then_the_underdog_then_twenty_points() {
    duel("Rex poison+2 were-only-making-it-stronger energy-hoarder energy+5 points+19")
        .when("keep 112233; end")
        .see("Rex energy=6 points=20; . winner=Bob");
    duel("Rex herbivore, Zilla rooting-for-the-underdog").when("keep 112233; end").see("Zilla points=1");
    duel("Rex poison+1 herbivore").when(IDLE).buying("frenzy").when("end").see("Rex health=9 points=1; . turn=Rex");
}

#[test]
fn what_one_roll_or_card_does_is_one_sum() {
    duel("Rex acid-attack, Kong armor-plating").when("keep a11223").see("Kong health=8");
    duel("Rex friend-of-children regeneration health-8").when("keep eeehhh").see("Rex energy=4 health=6");
    duel("Rex regeneration health-5").when(IDLE).buying("even-bigger").see("Rex health=8");
}

const BULLY: &str = "Kong fire-breathing urbavore burrowing poison-spit shrink-ray";

#[test]
fn damage_cards_act_on_dice_and_on_a_bought_card() {
    kongs_turn(BULLY).when("keep a11223").see("Rex health=6 poison=1 shrink=1; Zilla health=6 poison=1");
    kongs_turn(BULLY).when(IDLE).buying("high-altitude-bombing").see("Rex health=4 poison=1; Kong health=7 poison=0");
}

#[test]
fn damage_cards_never_act_alone_nor_on_poison_own_damage_or_the_parting_point() {
    kongs_turn(&format!("{BULLY} poison+1"))
        .when(IDLE)
        .buying("tanks")
        .when("end")
        .see("Kong health=6 poison=1 shrink=0; Rex health=10 poison=0; Zilla health=10")
        .when("keep a11223; yield")
        .see("Rex health=9 poison=0 shrink=0 tokyo=true; Zilla health=10");
}

#[test]
fn fire_breathings_splash_gives_no_tokens() {
    duel("Rex fire-breathing poison-spit shrink-ray")
        .when("keep a11223")
        .see("Kong health=8 poison=1 shrink=1; Zilla health=9 poison=0 shrink=0");
}

#[test]
fn acid_attack_strikes_when_bought_and_nova_breath_widens_it_and_the_quills() {
    duel("").when(IDLE).buying("acid-attack").see("Kong health=9; Zilla health=10; . open=-");
    duel("Rex nova-breath").when(IDLE).buying("acid-attack").see("Kong health=9; Zilla health=9");
    duel("Rex nova-breath poison-quills").when("keep 222113").see("Kong health=8; Zilla health=8; . open=-");
}

#[test]
fn with_jets_the_whole_attack_waits_and_yielding_cancels_fire_breathings_point_too() {
    let mut game = duel("Rex fire-breathing poison-spit, Kong jets");
    game.when("keep aa1122").see(". open=yield; Kong health=10; Zilla health=10");
    game.clone().when("stay").see("Kong health=7 poison=1 tokyo=true; Zilla health=9; . open=-");
    game.refuses("pass", Refusal::DecisionOpen { decision: Decision::Yield(KONG) })
        .when("yield")
        .see("Kong health=10 poison=0 tokyo=false; Zilla health=9");
}

#[test]
fn while_tokyo_is_empty_the_dice_hurt_nobody() {
    let mut game = seated();
    ["nova-breath", "acid-attack", "fire-breathing", "poison-quills", "alpha-monster"]
        .into_iter()
        .for_each(|card| game.give("Kong", card));
    game.when("keep aa222e").see("Kong tokyo=true points=4; Rex health=10; Zilla health=10");
}

#[test]
fn herbivore_fails_only_if_another_monster_lost_health() {
    duel("Rex herbivore, Kong armor-plating").when("keep a11223; end").see("Rex points=1");
    duel("Rex herbivore").when(IDLE).buying("national-guard").when("end").see("Rex points=3");
    duel("Rex herbivore").when(IDLE).buying("fire-blast").when("end").see("Rex points=0");
}
