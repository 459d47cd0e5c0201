//! The cards that are kept and act by themselves.

use super::*;

#[test]
fn acid_attack_adds_one_and_alone_is_no_attack() {
    duel("Rex acid-attack").when("keep aa1122").see("Kong health=7; . open=yield");
    duel("Rex acid-attack").when(IDLE).see("Kong health=9; Zilla health=10; . open=-");
}

#[test]
fn alien_metabolism_lowers_prices_but_not_a_sweeps() {
    duel("Rex alien-metabolism energy+4")
        .when("keep 112233; buy corner-store")
        .see("Rex energy=2")
        .when("sweep")
        .see("Rex energy=0");
}

#[test]
fn alpha_monster_scores_for_a_claw() {
    duel("Rex alpha-monster").when("keep aa1122").see("Rex points=1");
    duel("Rex alpha-monster acid-attack").when(IDLE).see("Rex points=0");
}

#[test]
fn armor_plating_stops_exactly_one() {
    kongs_turn("Rex armor-plating").when("keep a11223").see("Rex health=10; Zilla health=9");
    kongs_turn("Rex armor-plating").when("keep aa1122").see("Rex health=8");
    duel("Rex armor-plating poison+1").when("keep 112233; end").see("Rex health=10 poison=1");
}

#[test]
fn burrowing_adds_one_from_tokyo_and_can_kill_the_entrant() {
    kongs_turn("Kong burrowing").when("keep a11223").see("Rex health=8");
    duel("Rex burrowing").when("keep a11223").see("Kong health=9");
    duel("Kong burrowing, Rex health-9").when("keep a11223; yield").see("Rex tokyo=true points=1; . winner=Ann");
}

#[test]
fn complete_destruction_scores_nine_and_the_dice_still_resolve() {
    duel("Rex complete-destruction").when("keep 123ahe").see("Rex points=9 energy=1; Kong health=9");
    duel("Rex complete-destruction").when("keep 123hhe").see("Rex points=0");
}

#[test]
fn dedicated_news_team_scores_for_later_cards() {
    duel("")
        .when(IDLE)
        .buying("dedicated-news-team")
        .see("Rex points=0")
        .buying("heal")
        .buying("jets")
        .see("Rex points=2");
}

#[test]
fn eater_of_the_dead_counts_a_revival() {
    duel("Zilla eater-of-the-dead, Kong it-has-a-child health-9")
        .when("keep a11223")
        .see("Zilla points=3; . over=false");
}

#[test]
fn energy_hoarder_scores_for_each_six_at_its_own_turns_end() {
    duel("Rex energy-hoarder energy+17").when("keep 112233; keep 112233; end").see("Rex points=2 energy=17");
}

#[test]
fn even_bigger_raises_the_maximum_and_its_loss_can_kill() {
    duel("").when(IDLE).buying("even-bigger").see("Rex health=12").buying("heal").see("Rex health=12");
    duel("Rex even-bigger metamorph health+1").when("keep 112233; use metamorph even-bigger").see("Rex health=9");
    duel("Rex even-bigger metamorph health-8").when("keep 112233; use metamorph even-bigger").see(". winner=Ann");
}

#[test]
fn each_extra_head_adds_a_die() {
    duel("Rex extra-head extra-head")
        .refuses(IDLE, Refusal::WrongDiceCount { monster: REX, due: 8, given: 6 })
        .when("keep eeeeeeee")
        .see("Rex energy=8 cards=extra-head,extra-head");
}

#[test]
fn fire_breathing_burns_both_neighbours() {
    duel("Rex fire-breathing").when("keep aa1122").see("Kong health=7; Zilla health=9");
    duel("Rex fire-breathing").when(IDLE).buying("fire-blast").see("Kong health=7; Zilla health=7");
}

#[test]
fn friend_of_children_adds_to_each_gain_but_not_to_refunds() {
    duel("Rex friend-of-children").when(IDLE).see("Rex energy=0").buying("energize").see("Rex energy=10");
    duel("Rex friend-of-children solar-powered").when("keep 112233; end").see("Rex energy=2");
    duel("Rex friend-of-children metamorph jets").when("keep 112233; use metamorph jets").see("Rex energy=5");
}

#[test]
fn giant_brain_gives_a_third_reroll() {
    duel("Rex giant-brain")
        .when("roll 112233; reroll 1 1; reroll 1 1; reroll 1 1")
        .refuses("reroll 1", Refusal::NoRerolls);
}

#[test]
fn gourmet_adds_two_to_three_ones() {
    duel("Rex gourmet").when("keep 111122").see("Rex points=4");
    duel("Rex gourmet").when("keep 112223").see("Rex points=2");
}

#[test]
fn herbivore_scores_for_its_own_peaceful_turn() {
    duel("Rex herbivore").when("keep 112233; keep 112233; end").see("Rex points=1");
    duel("Rex herbivore").when("keep a11223; stay; end").see("Rex points=0");
}

#[test]
fn it_has_a_child_starts_again_once_and_keeps_the_energy() {
    duel("Rex it-has-a-child even-bigger health-8 points+18 energy+3")
        .when(IDLE)
        .buying("jet-fighters")
        .see("Rex health=10 points=0 energy=3 cards=-; . over=false");
    kongs_turn("Rex it-has-a-child health-9, Zilla health-9").when("keep a11223").see("Rex health=10; . winner=Ann");
}

#[test]
fn jets_yield_out_of_a_lethal_hit_but_not_out_of_a_card() {
    duel("Kong jets health-9").when("keep aaa112; yield").see("Kong health=1; Rex tokyo=true");
    duel("Kong jets health-9").when("keep aaa112; stay").see(". winner=Bob");
    duel("Kong jets").when(IDLE).buying("fire-blast").see("Kong health=8; . open=-");
}

#[test]
fn nova_breath_hits_the_partner_too() {
    duel("Rex nova-breath").when("keep aa1122").see("Kong health=8; Zilla health=8; . open=yield");
}

#[test]
fn omnivore_scores_once_and_sets_still_count() {
    duel("Rex omnivore").when("keep 123333").see("Rex points=6");
    duel("Rex omnivore").when(IDLE).see("Rex points=2");
}

#[test]
fn poison_quills_deal_two_with_no_yield_of_their_own() {
    duel("Rex poison-quills spiked-tail").when("keep 222113").see("Rex points=2; Kong health=8; . open=-");
    duel("Rex poison-quills").when("keep 222a13").see("Kong health=7; . open=yield");
}

#[test]
fn poison_spit_hurts_at_the_victims_turns_end_and_outlives_the_card() {
    duel("Rex poison-spit metamorph")
        .when("keep aa1122; stay; use metamorph poison-spit; keep 112233; keep 112233")
        .see("Kong health=8 poison=1")
        .when("end")
        .see("Kong health=7 poison=1");
}

#[test]
fn regeneration_adds_one_to_a_heal() {
    duel("Rex regeneration health-9").when("keep hh1122").see("Rex health=4").buying("heal").see("Rex health=7");
    duel("Rex regeneration health-9").when(IDLE).see("Rex health=1");
}

#[test]
fn rooting_for_the_underdog_scores_in_any_turn_if_strictly_lowest() {
    duel("Zilla rooting-for-the-underdog").when("keep 112233; end").see("Zilla points=0");
    duel("Zilla rooting-for-the-underdog").when("keep 333112; end").see("Zilla points=1");
}

#[test]
fn shrink_ray_takes_a_die_for_each_token() {
    kongs_turn("Kong shrink-ray")
        .when("keep aa1122")
        .refuses(IDLE, Refusal::WrongDiceCount { monster: REX, due: 5, given: 6 })
        .when("keep 11223")
        .see("Rex shrink=1");
}

#[test]
fn solar_powered_gives_one_to_the_empty_handed_even_when_just_bought() {
    duel("").when(IDLE).buying("solar-powered").when("end").see("Rex energy=1");
    duel("Rex solar-powered").when("keep e11223; end").see("Rex energy=1");
}

#[test]
fn spiked_tail_adds_one_to_claws() {
    duel("Rex spiked-tail").when("keep aa1122").see("Kong health=7");
    duel("Rex spiked-tail").when(IDLE).buying("fire-blast").see("Kong health=8");
}

#[test]
fn urbavore_adds_a_point_and_a_damage_in_tokyo() {
    kongs_turn("Kong urbavore").see("Kong points=4").when("keep a11223").see("Rex health=8; Zilla health=8");
    duel("Rex urbavore").when("keep a11223").see("Kong health=9");
}

#[test]
fn were_only_making_it_stronger_pays_for_two_or_more() {
    duel("Kong were-only-making-it-stronger")
        .when("keep a11223; stay")
        .see("Kong energy=0")
        .when("keep aaa112")
        .see("Kong energy=1");
}
