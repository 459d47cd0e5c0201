//! The cards that act through `use`, each with the moment at which it may.

use super::*;

#[test]
fn the_dice_cards_work_only_between_their_holders_roll_and_keep() {
    for power in ["background-dweller", "herd-culler 3", "plot-twist 3 a", "stretchy 3 a", "smoke-cloud", "telepath"] {
        let (line, id) = (format!("use {power}"), power.split(' ').next().unwrap());
        let mut game = duel("Rex energy+4");
        let Thing::Card(card) = game.thing(id) else { panic!("{id}") };
        game.refuses(&line, Refusal::NotHeld { card, monster: None }).give("Rex", id);
        game.refuses(&line, Refusal::NotRolled).when("roll 112233").clone().when(&line);
        game.when("keep").refuses(&line, Refusal::ThrowingOver);
        game.when("roll 112233").refuses(&line, Refusal::NotHoldersTurn { card, monster: REX });
    }
}

#[test]
fn background_dweller_rerolls_threes_for_free() {
    duel("Rex background-dweller")
        .when("roll 33112h; use background-dweller 3; use background-dweller e; use background-dweller e")
        .see(". dice=112hee rerolls=2")
        .refuses("use background-dweller", Refusal::NotShown { dice: Face::Three.times(1) });
}

#[test]
fn herd_culler_makes_a_one_once_a_turn() {
    duel("Rex herd-culler")
        .when("roll 112233; use herd-culler 2")
        .refuses("use herd-culler 2", Refusal::UsedAlready { card: Card::HerdCuller })
        .when("keep; keep 112233; keep 112233; roll 112233; use herd-culler 3; keep")
        .see("Rex points=2");
}

#[test]
fn plot_twist_turns_a_die_and_is_discarded() {
    duel("Rex plot-twist").when("roll 112233; use plot-twist 1 3; keep").see("Rex points=3 cards=-");
}

#[test]
fn stretchy_turns_dice_for_two_energy_each() {
    duel("Rex stretchy energy+5")
        .when("roll 112233; use stretchy 1 3; use stretchy 1 3")
        .refuses("use stretchy 2 3", Refusal::CannotAfford { monster: REX, cost: 2 })
        .when("keep")
        .see("Rex points=4 energy=1");
}

#[test]
fn smoke_cloud_has_three_rerolls() {
    duel("")
        .when(IDLE)
        .buying("smoke-cloud")
        .when("keep 112233; keep 112233; roll 112233; use smoke-cloud; use smoke-cloud")
        .see(". rerolls=4; smoke-cloud charges=1")
        .when("use smoke-cloud")
        .see(". rerolls=5; Rex cards=-");
}

#[test]
fn telepath_sells_rerolls() {
    duel("Rex telepath energy+2")
        .when("roll 112233; use telepath; use telepath")
        .see(". rerolls=4; Rex energy=0")
        .refuses("use telepath", Refusal::CannotAfford { monster: REX, cost: 1 });
}

#[test]
fn psychic_probe_rerolls_anothers_die_once_and_a_heart_ends_it() {
    duel("Zilla psychic-probe")
        .when("roll 333112; use psychic-probe 3 e")
        .refuses("use psychic-probe 3", Refusal::UsedAlready { card: Card::PsychicProbe })
        .when("keep; roll 333112")
        .see("Rex points=0 energy=1")
        .refuses("use psychic-probe 3", Refusal::NeedsAnother { card: Card::PsychicProbe })
        .when("keep; roll 333112; use psychic-probe 3 h")
        .see("Zilla cards=-; . dice=11233h");
}

#[test]
fn hearts_shed_tokens_which_ends_the_throwing_and_the_rest_heal() {
    duel("Rex poison+2 shrink+1 health-5")
        .when("roll hhhh1; use poison-spit 2")
        .refuses("reroll 1", Refusal::ThrowingOver)
        .refuses("use poison-spit", Refusal::TooFewTokens { monster: REX, stat: Stat::Poison })
        .when("use shrink-ray; keep")
        .see("Rex poison=0 shrink=0 health=6");
    duel("Rex poison+2").when("roll h11223").refuses("use poison-spit 2", Refusal::TooFewHearts { hearts: 2 });
    kongs_turn("Kong poison+1").when("roll h11223").refuses("use poison-spit", Refusal::HeartsInTokyo);
}

#[test]
fn healing_ray_heals_another_who_pays_what_it_can() {
    duel("Rex healing-ray health-3, Kong health-5 energy+3 regeneration")
        .when("roll hhh112")
        .refuses("use healing-ray Rex", Refusal::NeedsAnother { card: Card::HealingRay })
        .refuses("use healing-ray Zilla", Refusal::TooFewWounds { monster: ZILLA })
        .when("use healing-ray Kong 2; keep")
        .see("Kong health=7 energy=0; Rex health=8 energy=3");
}

#[test]
fn healing_ray_works_from_tokyo_and_the_healers_regeneration_is_paid_for() {
    kongs_turn("Kong healing-ray regeneration, Rex health-6 energy+9, Zilla health-1 energy+9")
        .when("roll hhh112; use healing-ray Rex")
        .see("Rex health=6 energy=5; Kong energy=4")
        .when("use healing-ray Rex")
        .see("Rex health=7 energy=3")
        .when("use healing-ray Zilla")
        .see("Zilla health=10 energy=7; Kong energy=8");
}

#[test]
fn mimic_copies_free_when_bought_and_for_one_energy_before_a_roll() {
    duel("Kong spiked-tail, Zilla extra-head, Rex energy+1")
        .when(IDLE)
        .buying("mimic")
        .refuses("use mimic jets", Refusal::NotCopyable { card: Card::Jets })
        .refuses("use mimic mimic", Refusal::NotCopyable { card: Card::Mimic })
        .when("deal heal tanks frenzy; use mimic extra-head")
        .see("Rex mimic=extra-head cards=mimic energy=1")
        .refuses("use mimic spiked-tail", Refusal::TooLate { card: Card::Mimic })
        .when("keep 112233h; keep 112233; end; use mimic spiked-tail; roll a11223")
        .refuses("use mimic extra-head", Refusal::TooLate { card: Card::Mimic })
        .when("keep")
        .see("Rex energy=0; Kong health=8");
}

#[test]
fn mimic_is_a_fresh_copy_with_counters_of_its_own() {
    duel("Rex mimic energy+1, Kong smoke-cloud")
        .when("use mimic smoke-cloud; roll 112233; use smoke-cloud")
        .see("mimic charges=2");
    duel("Rex mimic energy+1, Kong plot-twist")
        .when("use mimic plot-twist; roll 112233; use plot-twist 1 3")
        .see("Rex cards=-; Kong cards=plot-twist");
    duel("Rex mimic even-bigger jets energy+2")
        .when("use mimic even-bigger")
        .see("Rex health=12")
        .refuses("use mimic jets", Refusal::UsedAlready { card: Card::Mimic })
        .when("keep 112233; keep 112233; keep 112233; end; use mimic jets")
        .see("Rex health=10");
    duel("Rex mimic energy+1, Zilla acid-attack").when("use mimic acid-attack; keep 112233").see("Kong health=9");
}

#[test]
fn mimic_loses_its_card_when_that_leaves_play() {
    duel("Rex mimic energy+1, Zilla metamorph even-bigger")
        .when("use mimic even-bigger; keep 112233; keep 112233; use metamorph even-bigger")
        .see("Rex mimic=- health=10 cards=mimic");
}

#[test]
fn a_mimic_of_it_has_a_child_revives_beside_its_owner() {
    duel("Rex mimic energy+1 health-9, Zilla it-has-a-child health-9")
        .when("use mimic it-has-a-child; keep 112233; keep 112233; keep a11223")
        .see("Rex health=10 cards=-; Zilla health=10 cards=-; . over=false");
}

#[test]
fn by_picks_between_an_owner_and_a_mimic() {
    let mut game = duel("Rex mimic energy+5 health-2, Kong rapid-healing energy+4 health-2");
    game.when("use mimic rapid-healing; use rapid-healing")
        .see("Kong health=9; Rex health=8")
        .when("use rapid-healing --by Rex")
        .see("Rex health=9 energy=2")
        .refuses("use rapid-healing --by Zilla", Refusal::NotHeld { card: Card::RapidHealing, monster: Some(ZILLA) });
}

#[test]
fn monster_batteries_double_what_is_stored_and_return_two_a_turn() {
    const ROUND: &str = "keep 112233; keep 112233; keep 112233";
    duel("Rex energy+3 friend-of-children")
        .when(IDLE)
        .buying("monster-batteries")
        .refuses("use monster-batteries 4", Refusal::CannotAfford { monster: REX, cost: 4 })
        .when("use monster-batteries 2")
        .refuses("use monster-batteries 1", Refusal::TooLate { card: Card::MonsterBatteries })
        .see("Rex energy=1; monster-batteries charges=4")
        .when(ROUND)
        .see("Rex energy=3 cards=friend-of-children,monster-batteries")
        .when(ROUND)
        .see("Rex energy=5 cards=friend-of-children");
}

#[test]
fn what_comes_straight_after_a_purchase_is_declined_by_moving_on() {
    duel("Rex energy+3")
        .when(IDLE)
        .buying("monster-batteries")
        .buying("heal")
        .refuses("use monster-batteries 1", Refusal::TooLate { card: Card::MonsterBatteries })
        .when("keep 112233; keep 112233; end")
        .see("Rex cards=- energy=3");
}

#[test]
fn the_buying_cards_wait_for_the_dice() {
    let mut game = duel("Rex made-in-a-lab parasitic-tentacles freeze-time metamorph energy+9, Kong jets");
    for power in ["made-in-a-lab", "parasitic-tentacles Kong jets", "freeze-time", "metamorph freeze-time"] {
        game.refuses(&format!("use {power}"), Refusal::NotResolved);
    }
}

#[test]
fn made_in_a_lab_shows_the_top_card_which_can_be_bought_or_comes_next() {
    let mut game = duel("Rex made-in-a-lab energy+8");
    game.when(IDLE)
        .refuses("use made-in-a-lab skyscraper", Refusal::NoCopyLeft { card: Card::Skyscraper })
        .when("use made-in-a-lab jets; buy jets")
        .see("Rex cards=made-in-a-lab,jets energy=3; . market=corner-store,commuter-train,skyscraper")
        .when("use made-in-a-lab");
    let top = game.state.top.unwrap();
    game.clone().when("keep 112233").refuses(&format!("buy {top}"), Refusal::NotOnOffer { card: top });
    game.when("use made-in-a-lab; buy corner-store").see(&format!(". market={top},commuter-train,skyscraper"));
}

#[test]
fn parasitic_tentacles_pay_the_seller_and_take_the_counters() {
    duel("Rex parasitic-tentacles alien-metabolism energy+6, Zilla even-bigger")
        .when("keep 112233; keep 112233")
        .buying("smoke-cloud")
        .when("keep 112233; keep 112233; roll 112233; use smoke-cloud; keep; keep 112233; keep 112233")
        .refuses("use parasitic-tentacles Kong jets", Refusal::NotHeld { card: Card::Jets, monster: Some(KONG) })
        .when("use parasitic-tentacles Zilla smoke-cloud; use parasitic-tentacles Zilla even-bigger")
        .see("smoke-cloud holders=Rex charges=2; Rex energy=0 health=12; Zilla energy=6 health=8 cards=-");
}

#[test]
fn freeze_time_gives_a_turn_with_one_die_fewer_each_time() {
    duel("Rex freeze-time").when(IDLE).refuses("use freeze-time", Refusal::TooFewOnes);
    duel("Rex freeze-time").when("keep 111223; end").see(". turn=Zilla");
    duel("Rex freeze-time")
        .when("keep 111223; use freeze-time")
        .refuses("use freeze-time", Refusal::UsedAlready { card: Card::FreezeTime })
        .when("keep 11122; use freeze-time; keep 1122")
        .see(". turn=Rex")
        .when(IDLE)
        .see(". turn=Zilla");
}

#[test]
fn metamorph_pays_the_full_cost_and_ends_the_buying() {
    duel("Rex metamorph alien-metabolism wings")
        .when(IDLE)
        .refuses("use metamorph wings wings", Refusal::NotHeld { card: Card::Wings, monster: Some(REX) })
        .when("use metamorph wings metamorph")
        .see("Rex energy=9 cards=alien-metabolism")
        .refuses("buy corner-store", Refusal::BuyingOver)
        .refuses("sweep", Refusal::BuyingOver);
}

#[test]
fn opportunist_buys_only_what_has_just_been_revealed() {
    duel("Kong opportunist energy+9, Rex energy+3")
        .when("keep 112233; buy corner-store")
        .refuses("use opportunist skyscraper", Refusal::NotJustRevealed { card: Card::Skyscraper })
        .when("deal apartment-building commuter-train skyscraper; use opportunist apartment-building")
        .see("Kong points=4 energy=4; . turn=Rex")
        .when("deal heal commuter-train skyscraper; use opportunist commuter-train")
        .see("Kong points=6 energy=0")
        .when("deal heal tanks skyscraper; end")
        .refuses("use opportunist heal", Refusal::NotJustRevealed { card: Card::Heal });
}

#[test]
fn an_opportunist_can_kill_enter_or_earn_a_turn_out_of_turn() {
    let snap = |card: &str| {
        let mut game = duel("Zilla opportunist energy+9, Kong health-8");
        game.when(&format!("keep 112233; deal {card} heal tanks; use opportunist {card}"));
        game
    };
    snap("fire-blast").see(". winner=Bob");
    snap("drop-from-high-altitude").see("Zilla tokyo=true; Rex player=Ann");
    snap("frenzy").when(IDLE).see(". turn=Zilla").when(IDLE).see(". turn=Zilla").when(IDLE).see(". turn=Kong");
}

#[test]
fn of_two_opportunists_the_first_from_the_active_monster_buys() {
    duel("Kong opportunist energy+3, Zilla mimic energy+4")
        .when("keep 112233; end; use mimic opportunist; deal heal tanks frenzy; use opportunist heal")
        .see("Zilla energy=0; Kong energy=3");
    duel("Rex opportunist energy+3, Zilla mimic energy+4")
        .when("keep 112233; end; use mimic opportunist; keep 112233; end; deal heal tanks frenzy; use opportunist heal")
        .see(". turn=Kong; Rex energy=0; Zilla energy=3");
}

#[test]
fn rapid_healing_and_wings_work_at_any_time() {
    duel("Kong rapid-healing wings energy+7 health-3")
        .refuses("use rapid-healing 4", Refusal::TooFewWounds { monster: KONG })
        .when("use rapid-healing 2; roll aaa112; use wings")
        .refuses("use wings", Refusal::UsedAlready { card: Card::Wings })
        .when("keep")
        .buying("fire-blast")
        .see("Kong health=9 energy=1; . open=-")
        .when("keep a11223")
        .see("Kong health=8");
}
