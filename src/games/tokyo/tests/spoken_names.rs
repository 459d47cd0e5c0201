//! Cards and dice as they are printed and said.

use super::*;

fn dealt(start: &str, line: &str) -> Vec<Card> {
    GivenDuel::new(&format!("start Ann Kong Bob Rex Zilla {start}\ndeal {line}")).state.market
}

#[test]
fn every_name_of_every_card_reads_without_quotes() {
    let game = duel("");
    for (card, lang) in Card::ALL.into_iter().flat_map(|card| crate::lang::Lang::ALL.map(|lang| (card, lang))) {
        let name = card.name(lang);
        assert_eq!(game.parse(&format!("buy {name}")).unwrap().0, Move::Buy { card }, "{name}");
        assert_eq!(dealt("--real", &name), [card], "{name}");
    }
}

#[test]
fn the_later_printings_names_are_known() {
    use Card::*;
    let first = dealt("", "Alien Origin, Media-Friendly, Battery Monster");
    assert_eq!(first, [AlienMetabolism, DedicatedNewsTeam, MonsterBatteries]);
    assert_eq!(dealt("", "Energy Drink Death From Above Flame Thrower"), [Telepath, DropFromHighAltitude, FireBlast]);
    assert_eq!(dealt("", "Detritivore,heal and It Has a Child!"), [Omnivore, Heal, ItHasAChild]);
    assert_eq!(duel("").thing("Detritivore"), Thing::Card(Omnivore));
    assert_eq!(dealt("--real", "energy"), [EnergyHoarder]);
}

#[test]
fn a_whole_name_beats_separate_prefixes_except_in_three_plain_words() {
    use Card::*;
    assert_eq!(dealt("", "Rapid Healing tanks"), [RapidHealing, HealingRay, Tanks]);
    assert_eq!(dealt("--real", "Rapid Healing tanks"), [RapidHealing, Tanks]);
    assert_eq!(dealt("", "Rapid Healing, tanks, fire bl"), [RapidHealing, Tanks, FireBlast]);
    assert_eq!(duel("").parse("deal Rapid Healing").unwrap().0, Move::DealSome { cards: vec![RapidHealing] });
    assert!(duel("").misread("deal heal, tanks, jets, wings").contains("these are 4"));
    assert!(duel("").misread("deal ,").contains("a card"));
}

#[test]
fn a_used_card_and_its_choices_may_have_several_words() {
    duel("Rex mimic metamorph rapid-healing energy+3 health-2, Kong giant-brain")
        .when("use Mimic Giant Brain; use Rapid Healing 1; keep 112233; use Metamorph Rapid Healing")
        .see("Rex mimic=giant-brain health=9 cards=mimic,metamorph");
}

#[test]
fn a_monster_is_not_taken_for_the_rest_of_a_cards_name() {
    let game = GivenDuel::new("start Ann Kong Bob Ray Zilla");
    let healed = |monster: Seat| Move::Use { power: Power::HealingRay { monster, hearts: 2 }, by: None };
    assert_eq!(game.parse("use healing Ray 2").unwrap().0, healed(REX));
    assert_eq!(game.parse("use Healing Ray Zilla 2").unwrap().0, healed(ZILLA));
}

#[test]
fn dice_may_have_spaces_but_a_reroll_has_two_words() {
    duel("").when("roll 1 1 3, e e h; reroll 1 2").see(". dice=123hee").when("keep 333 e e 1").see("Rex points=3");
}
