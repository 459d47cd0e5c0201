//! L183, L237-241.

use super::*;

#[test]
fn capacity_is_by_class_less_the_weapon() {
    // Things alone, and things beside a creature; `None` where no creature fits.
    let holds = [
        ("raffa", 1, None),
        ("raffa --armed", 0, None),
        ("horse", 2, Some(0)),
        ("horse --armed", 1, None),
        ("mama", 3, Some(1)),
        ("mama --armed", 2, Some(0)),
    ];
    for (mechos, alone, beside) in holds {
        let mut empty = early(&format!("grant podish {mechos} Bug\ngrant podish creature Worm"));
        (1..=4).for_each(|number| drop(empty.play(&format!("grant podish artifact Thing{number}"))));
        let fill =
            |mut game: Given| (1..=4).take_while(|it| game.attempt(&format!("load Bug Thing{it}")).is_ok()).count();
        assert_eq!(fill(empty.clone()), alone, "{mechos}");
        assert_eq!(empty.attempt("load Bug Worm").ok().map(|_| fill(empty)), beside, "{mechos}");
    }
}

#[test]
fn cargo_changes_hands_in_the_world_where_both_are() {
    let mut game =
        early("grant podish mama Bull\ngrant podish artifact Horn\ngrant podish building Hall\ngrant vigboo other Oar");
    game.refuses("load Bull Hall", "immovable");
    game.refuses("load Bull Oar", "elsewhere");
    game.forbids("unload Bull Horn", "not-aboard");
    game.play("load Bull Horn");
    game.then("Horn", "escave=- carrier=Bull controller=podish world=fostral");
    game.refuses("unload Bull Horn vigboo", "elsewhere");
    game.play("unload Bull Horn incubator");
    game.then("Horn", "escave=incubator carrier=- controller=incubator");
    game.warns("load Bull Horn", &["not-its-own"]);
    game.play("unload Bull Horn");
    game.then("podish", "objects=Horn,Hall");
}

#[test]
fn no_order_may_leave_a_vanger_with_more_cargo_than_room() {
    let mut game =
        early("grant podish horse Mule\ngrant podish creature Worm\ngrant podish artifact Horn\nload Mule Worm");
    game.refuses("arm Mule", "no-room");
    game.refuses("refit Mule raffa", "no-room");
    game.play("unload Mule Worm\narm Mule");
    game.refuses("load Mule Worm", "no-room");
    game.play("load Mule Horn");
}

#[test]
fn an_artifact_is_found_abroad_and_becomes_cargo() {
    let mut game = early("grant podish raffa Flea\ngrant podish raffa Tick --in glorx\ngrant vigboo artifact Oar");
    game.refuses("send Flea search Skull +2", "not-abroad");
    game.play("send Tick search Skull +2");
    game.refuses("load Tick Oar", "no-room");
    game.wait(2);
    game.then("Skull", "kind=artifact carrier=Tick controller=podish world=glorx");
    game.refuses("send Tick search Bone +2", "no-room");
}

#[test]
fn a_lost_thing_is_recovered_where_it_was_lost_by_whoever_is_first() {
    let mut game = early("grant podish raffa Flea\ngrant podish artifact Horn\ngrant vigboo raffa Eel\nload Flea Horn");
    game.forbids("send Eel recover Horn +1", "not-lost");
    game.play("destroy Flea\ngrant podish raffa Tick\ngrant vigboo raffa Fry --in fostral");
    game.then("Horn", "state=lost world=fostral carrier=- escave=-");
    game.refuses("send Eel recover Horn +1", "elsewhere");
    game.refuses("load Tick Horn", "lost");
    game.play("send Tick recover Horn +2\nsend Fry recover Horn +1");
    game.wait(2);
    game.then("Horn", "state=whole carrier=Fry controller=vigboo");
    game.then("r1", "state=failed");
}

#[test]
fn cirt_is_fetched_from_cycle_fifteen_far_from_home() {
    let mut game =
        from_cycle(14, "grant podish raffa Flea --in xplo\ngrant podish raffa Tick\ngrant podish raffa Gnat --in khox");
    game.refuses("send Flea cirt", "too-early");
    game.play("draw spring\ngrant khox corridor fostral\nask podish corridor xplo");
    game.refuses("send Tick cirt", "not-abroad");
    game.refuses("send Gnat cirt", "near-home");
    game.play("send Flea cirt");
    game.wait(3);
    game.then("Flea", "cargo=cirt hindered=true");
    game.then("xplo", "scourge=0");
}

#[test]
fn cirt_at_home_finishes_one_dated_building_or_is_wasted() {
    let mut game = late(
        "grant podish raffa Flea --in xplo\nsend Flea cirt\ndone r1\ngrant xplo corridor fostral\nsend Flea to fostral",
    );
    game.play("ask podish building Dream x\nask podish artifact Horn +9\nask vigboo building Dam +9");
    let mut useless = game.clone();
    useless.tells("draw spring", "wasted");
    useless.then("Flea", "cargo=-");
    game.play("ask podish landmark\ndraw spring");
    game.refuses("end", "decisions-open");
    game.forbids("resolve Flea", "choice-needed");
    for request in ["r3", "r4", "r5"] {
        game.refuses(&format!("resolve Flea --finish {request}"), "not-for-cirt");
    }
    game.clone().tells("resolve Flea --waste", "wasted");
    game.play("resolve Flea --finish r6");
    game.then("r6", "state=done due=31");
    game.then("Flea", "cargo=-");
}

#[test]
fn the_others_fetch_scourge_and_so_stir_it_up() {
    let mut game = late(MOTHS);
    game.play("grant Burrow raffa Moth --in xplo\nsend Moth cirt");
    game.wait(3);
    game.then("Moth", "cargo=cirt");
    game.then("xplo", "scourge=1");
}

#[test]
fn cargo_follows_its_vanger_into_another_escave() {
    let mut game = early("grant podish workhorse Mule\ngrant podish artifact Lamp\nload Mule Lamp");
    game.play("adjust Mule escave vigboo --reason test");
    game.then("Lamp", "controller=vigboo");
}
