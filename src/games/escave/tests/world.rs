//! L13: the host's own things, escaves and order of turns.

use super::*;

#[test]
fn a_creature_lasts_until_it_fails_to_win() {
    let mut game = early(
        "
        grant glorx creature Leviathan --points 3
        grant glorx creature Moth
        grant podish workhorse Ox
        grant vigboo raffa Eel
        grant vigboo workhorse Pike",
    );
    game.refuses("fight Ox Leviathan", "elsewhere");
    game.forbids("fight Eel Moth", "no-points");
    game.refuses("grant glorx artifact Stone --points 1", "not-creature");
    game.play("fight Eel Leviathan");
    game.then("Leviathan", "state=whole points=3 world=glorx");
    game.play("adjust Leviathan points 1 --reason wounded");
    game.play("fight Pike Leviathan");
    game.then("Leviathan", "state=destroyed");
    game.then("glorx", "objects=Moth");
    game.play("adjust Leviathan state whole --reason test\nadjust Leviathan points -1 --reason test");
    game.then("Leviathan", "points=0 world=glorx");
}

#[test]
fn a_house_rule_gives_a_busy_escave_of_the_hosts_a_boon_a_setback_or_a_stall() {
    let mut game = early("ask incubator building Nest +9\ngrant incubator secret\nrule host-escaves cards");
    for (card, open) in [("plump-up", "open=boon"), ("exodus", "open=setback"), ("stagnation", "open=stall")] {
        game.play(&format!("draw {card}"));
        game.then("incubator", open);
        assert_eq!(game.json("ogorod")["open"], serde_json::json!([]));
        game.play("pass");
    }
}

#[test]
fn the_key_that_was_wished_for_is_the_first_choice() {
    let mut game = early("found Hive --world weexow --race beeboorats\ngrant podish raffa Flea");
    assert!(game.play("send Flea key weexow").contains("hoping for that to Weexow"));
    game.play("draw spring\ndraw spring\nresolve r1 --card progress");
    let choices = EscaveGame::prompt(&game.state, &game.state.open[0], Lang::En).choices;
    assert_eq!([&choices[0].command, &choices[1].command], ["resolve r1 --take Weexow", "resolve r1 --take Glorx"]);
}

#[test]
fn a_drawn_recipe_has_three_other_worlds_and_cannot_be_drawn_again_in_that_cycle() {
    let mut game = late("grant podish mama Bull\nsend Bull larva");
    let recipe = game.json("Bull")["recipe"].as_array().unwrap().clone();
    let worlds: std::collections::BTreeSet<&str> = recipe.iter().filter_map(|it| it.as_str()).collect();
    assert!(worlds.len() == 3 && !worlds.contains("fostral"), "{worlds:?}");
    game.play("send Bull idle\nsend Bull larva");
    assert_eq!(game.json("Bull")["recipe"], serde_json::json!(recipe));
}

#[test]
fn a_listed_price_dates_a_task_unless_it_is_secret_or_has_a_date() {
    let mut game =
        early("price Scouting 3\ngrant podish raffa Flea\ngrant podish raffa Gnat\nsend Flea other Scouting");
    game.then("r1", "due=4");
    game.misread("send Gnat other Scouting --secret");
    game.play("send Gnat other Scouting +1");
    game.then("r2", "due=2");
}

#[test]
fn those_who_are_not_seated_keep_their_order_after_those_who_are() {
    let mut game = early("join Cid zeepa\nseat Cid\nseat Bob\njoin Dee ogorod");
    assert_eq!(game.state.turn_order(), ["Bob", "Cid", "Ann", "Dee"].map(PlayerId::of));
    game.forbids("seat Ann Ann", "seated-twice");
}

#[test]
fn a_correction_that_changes_nothing_says_so() {
    let mut game = early("");
    for field in ["podish beebs 0", "podish beebs +0", "podish secrets 0", "glorx scourge 0", "podish world fostral"] {
        assert_eq!(
            game.play(&format!("adjust {field} --reason test")).trim(),
            "This move changes nothing: it is so already."
        );
    }
}
