//! Corridors, keys and transits (L139-151, L223-235).

use super::*;

const ROAD: &str = "
    grant podish raffa Flea
    grant podish horse Mule
    grant podish mama Bull
    grant fostral corridor glorx
    grant Flea key glorx
    grant Mule key glorx
    grant Bull key glorx";

#[test]
fn a_corridor_takes_five_cycles_and_serves_both_ways() {
    let mut game = early("ask podish corridor glorx");
    game.refuses("ask vigboo corridor fostral", "already-linked");
    game.forbids("ask podish corridor fostral", "same-world");
    game.wait(4);
    game.then("glorx", "corridors=-");
    game.wait(1);
    game.then("glorx", "corridors=fostral");
    game.refuses("ask vigboo corridor fostral", "already-linked");
}

#[test]
fn the_home_world_has_room_for_three_ends_whoever_builds_them() {
    let mut game = early("grant fostral corridor xplo\nask vigboo corridor fostral\nask podish corridor khox");
    game.refuses("ask podish corridor weexow", "too-many-corridors");
    // Only the builder's own world is counted.
    game.play("ask zeepa corridor fostral");
}

#[test]
fn a_raffa_abroad_becomes_a_corridor_beyond_the_limit() {
    let mut game =
        early("grant podish raffa Flea --in xplo\ngrant podish raffa Tick\ngrant podish mama Bull --in xplo");
    game.play("grant xplo corridor glorx\ngrant xplo corridor necross\ngrant xplo corridor weexow");
    game.refuses("send Tick portal khox", "not-abroad");
    game.refuses("send Bull portal khox", "not-raffa");
    game.refuses("send Flea portal fostral", "portal-home");
    game.refuses("send Flea portal glorx", "already-linked");
    game.play("send Flea portal khox");
    game.wait(7);
    game.then("khox", "corridors=xplo");
    game.then("Flea", "alive=false");
    game.refuses("resurrect Flea", "used-up");
}

#[test]
fn beebs_buy_whole_cycles_down_to_the_next() {
    let mut game = early(ROAD);
    game.play("grant podish beebs 30\nask podish corridor xplo --pay 2\nask podish building Hall +9");
    game.then("r1", "due=5");
    game.refuses("pay r1 3", "odd-payment");
    game.refuses("pay r1 8", "odd-payment");
    game.refuses("pay r2 2", "not-for-sale");
    game.refuses("send Flea to glorx --pay 2", "odd-payment");
    game.tells("pay r1 6", "due c5 → c2 (paid 6 beebs)");
    game.play("send Bull to glorx --pay 4\nsend Mule key --pay 2\nsend Flea key khox --pay 1");
    game.then("r3", "due=2");
    game.then("r4", "due=2");
    game.then("r5", "due=3");
    game.then("podish", "beebs=15");
    game.play("shift r5 x\nask vigboo corridor khox\ngrant zeepa raffa Gnat --in weexow\ngrant zeepa beebs 4");
    game.forbids("pay r5 1", "no-date");
    game.forbids("pay r6 2", "overdrawn");
    game.play("send Gnat portal khox --pay 4");
    game.then("r7", "due=6");
}

#[test]
fn a_card_offers_the_keys_of_the_worlds_where_its_race_lives() {
    let mut game = early("found Hive --world weexow --race zeexen\nfound Den --world khox --race Moths");
    game.play("grant podish raffa Flea");

    game.play("send Flea key");
    game.forbids("resolve r1", "nothing-to-resolve");
    game.play("draw spring\ndraw gulp-down");
    game.forbids("resolve r1", "held-up");
    game.play("pass");
    game.forbids("pass", "cannot-pass");
    for (card, world) in [("december", "necross"), ("saturday", "weexow"), ("harkback", "khox"), ("heroism", "glorx")] {
        let mut game = game.clone();
        game.play(&format!("resolve Flea --card {card} --take {world}"));
        game.then("Flea", &format!("keys={world}"));
        game.then(".", "card=gulp-down open=-");
    }
    game.play("adjust progress dead true --reason test");
    for card in ["stagnation", "progress", "spring"] {
        game.refuses(&format!("resolve r1 --card {card} --take glorx"), "key-not-offered");
    }
}

#[test]
fn waiting_for_another_key_means_a_new_draw_in_the_next_cycle() {
    let mut game = early("grant podish raffa Flea\nsend Flea key\ndone r1\nresolve r1 --card stagnation");
    game.then("r1", "state=running card=stagnation");
    game.play("resolve r1 --wait");
    game.then("r1", "due=2 card=-");
    game.wait(1);
    assert_eq!(game.attempt("resolve r1").unwrap().draws.len(), 1);
    assert!(game.attempt("resolve r1 --wait").unwrap().draws.is_empty());
}

#[test]
fn a_typed_side_draw_counts_as_a_draw() {
    let first_and_second = |seed: u64, typed: &str| {
        let mut game = Given { seed, ..early("grant podish raffa Flea\nsend Flea key\ndone r1") };
        game.play(&format!("resolve r1 {typed}"));
        let first = game.json("r1")["card"].clone();
        game.play("cancel r1\nsend Flea key\ndone r2\nresolve r2");
        (first, game.json("r2")["card"].clone())
    };
    assert!((0..8).all(|seed| first_and_second(seed, "").1 == first_and_second(seed, "--card spring").1));
    assert!((0..8).map(|seed| first_and_second(seed, "")).any(|(first, second)| first != second));
}

#[test]
fn a_key_to_an_empty_world_takes_three_cycles_and_no_card() {
    let mut game = early("grant podish raffa Flea\ngrant podish raffa Tick\nsend Flea key xplo");
    game.wait(3);
    game.then("Flea", "keys=xplo");
    game.then("Tick", "keys=-");
    game.refuses("send Flea key xplo", "has-key");
}

#[test]
fn a_transit_takes_a_cycle_for_each_class() {
    let mut game = early(ROAD);
    game.play("send Flea to glorx\nsend Mule to glorx\nsend Bull to glorx");
    game.then("Bull", "world=fostral");
    game.clone().play("send Bull idle");
    for worlds in [["glorx", "-", "-"], ["glorx", "glorx", "-"]] {
        game.wait(1);
        for (vanger, world) in ["Flea", "Mule", "Bull"].into_iter().zip(worlds) {
            game.then(vanger, &format!("world={world}"));
        }
    }
    game.refuses("cancel Bull", "vanished");
    game.forbids("send Bull intercept", "in-transit");
    game.forbids("fight Flea Bull", "in-transit");
    game.wait(1);
    game.then("Bull", "world=glorx keys=glorx");
}

#[test]
fn a_transit_needs_a_corridor_and_a_key_but_not_for_home() {
    let mut game = early("grant podish raffa Flea --in glorx\ngrant glorx corridor xplo");
    game.refuses("send Flea to fostral", "no-corridor");
    game.refuses("send Flea to xplo", "no-key");
    game.play("grant glorx corridor fostral");
    game.clone().play("send Flea to fostral");
    game.play("rule home-key needed");
    game.refuses("send Flea to fostral", "no-key");
}

#[test]
fn a_corridor_that_falls_stops_only_those_who_had_not_entered() {
    let mut game = early(ROAD);
    game.play("send Bull to glorx\ndraw spring\nsend Mule to glorx\ndestroy glorx fostral");
    game.then("r2", "state=failed");
    game.wait(2);
    game.then("Bull", "world=glorx");
    game.then("Mule", "world=fostral");
}

#[test]
fn stagnation_holds_every_corridor_and_transit_for_one_cycle() {
    let mut game = early(ROAD);
    game.play("grant vigboo raffa Eel --in xplo\nsend Eel portal khox\nask podish corridor weexow");
    game.play("send Flea to glorx\nsend Bull to glorx\ngrant vigboo raffa Fry --in xplo\ndraw stagnation");
    for (request, due) in [("r1", 9), ("r2", 7), ("r3", 3), ("r4", 5)] {
        game.then(request, &format!("due={due}"));
    }
    for line in ["send Mule to glorx", "ask vigboo corridor xplo", "send Fry portal necross"] {
        game.refuses(line, "corridors-are-still");
    }
    game.refuses("stall r4", "stalled-transit");
}

#[test]
fn exodus_and_harkback_empty_the_corridors() {
    for card in ["exodus", "harkback"] {
        let mut game = early(ROAD);
        game.play(&format!("send Mule to glorx\nshift Mule x\ndraw {card}"));
        game.then("podish", "open=setback");
        game.then("Mule", "world=glorx");
        game.play("send Bull to glorx");
        game.then("r2", "due=3");
    }
}

#[test]
fn the_scourge_swells_and_ebbs_by_a_worlds_corridors() {
    let mut game = early("grant xplo corridor khox\ngrant xplo corridor glorx\nask podish corridor xplo");
    game.play("draw harkback\npass\ndraw harkback\npass");
    game.then("xplo", "scourge=4");
    game.then("khox", "scourge=2");
    game.then("fostral", "scourge=0");
    game.play("done r1\ndraw exodus");
    game.then("xplo", "scourge=1");
    game.then("fostral", "scourge=0");
}
