//! The deck as a whole, and the cards that are discarded when bought.

use super::*;

#[test]
fn the_deck_has_66_cards_and_is_listed_in_order() {
    assert_eq!(Duel::default().deck().len(), 66);
    assert!(Card::ALL.into_iter().enumerate().all(|(place, card)| card as usize == place));
    assert!(Card::ALL.into_iter().filter(|card| !card.is_kept()).all(|card| card.spec().perks.is_empty()));
}

#[test]
fn each_instant_card_does_what_it_says_for_its_price() {
    let cards = [
        ("apartment-building", 5, "Rex points=3"),
        ("commuter-train", 4, "Rex points=2"),
        ("corner-store", 3, "Rex points=1"),
        ("drop-from-high-altitude", 5, "Rex points=3 tokyo=true; Kong health=10"),
        ("energize", 8, "Rex energy=9"),
        ("evacuation-orders", 7, "Kong points=0; Zilla points=2; Rex points=0"),
        ("fire-blast", 3, "Kong health=8; Zilla health=8; Rex health=6; . open=-"),
        ("frenzy", 7, "Rex points=0"),
        ("gas-refinery", 6, "Rex points=2 health=6; Kong health=7; Zilla health=7; . open=-"),
        ("heal", 3, "Rex health=8"),
        ("high-altitude-bombing", 4, "Rex health=3; Kong health=7; Zilla health=7; . open=-"),
        ("jet-fighters", 5, "Rex points=5 health=2"),
        ("national-guard", 3, "Rex points=2 health=4"),
        ("nuclear-power-plant", 6, "Rex points=2 health=9"),
        ("skyscraper", 6, "Rex points=4"),
        ("tanks", 4, "Rex points=4 health=3"),
        ("vast-storm", 6, "Rex points=2; Kong energy=3; Zilla energy=1"),
    ];
    assert_eq!(cards.len(), Card::ALL.into_iter().filter(|card| card.spec().kind == CardKind::Instant).count());
    for (card, cost, effect) in cards {
        let mut game = duel("Rex health-4, Kong energy+5, Zilla points+7 energy+1");
        game.when(IDLE).buying(card).see(effect).see(&format!("{card} cost={cost}; Rex cards=-"));
        assert_eq!(game.state.discards.iter().map(Card::to_string).collect::<Vec<_>>(), [card]);
    }
}

#[test]
fn healing_cards_work_in_tokyo_and_stop_at_the_maximum() {
    kongs_turn("Kong health-4")
        .when(IDLE)
        .buying("heal")
        .see("Kong health=8")
        .buying("nuclear-power-plant")
        .see("Kong health=10");
}

#[test]
fn dropping_into_tokyo_from_tokyo_only_scores() {
    kongs_turn("").when(IDLE).buying("drop-from-high-altitude").see("Kong points=5 tokyo=true");
}

#[test]
fn frenzy_gives_one_turn_and_then_the_order_goes_on() {
    duel("").when(IDLE).buying("frenzy").when(IDLE).see(". turn=Rex").when(IDLE).see(". turn=Zilla");
}
