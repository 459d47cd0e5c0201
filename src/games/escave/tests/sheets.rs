//! Descriptions, a card's story, turns, reopening, and a player's whole sheet.

use super::*;
use crate::view::Block;

#[test]
fn a_request_and_what_it_makes_share_one_description() {
    let mut game = early("ask podish artifact Compass +1 --description \"It points.\"");
    game.wait(1);
    game.then("Compass", "kind=artifact \"description=It points.\"");
    game.tells("describe r1 It lies.", "Compass: It lies.");
    game.then("Compass", "\"description=It lies.\"");
    let sheet = EscaveGame::sheet(&game.state, game.thing("podish"), Lang::En);
    assert!(sheet.fields.iter().any(|field| field.label == "Compass" && field.value == "It lies."));
}

#[test]
fn every_move_that_makes_a_thing_takes_its_description() {
    let mut game = early("grant podish mama Bull");
    for (line, name) in [
        ("world Hmok", "Hmok"),
        ("join Cid zeepa", "zeepa"),
        ("join Dee Burrow --world khox --race Moths", "Burrow"),
        ("found Drifter --world khox", "Drifter"),
        ("grant podish artifact Horn", "Horn"),
        ("grant podish raffa Flea", "Flea"),
        ("ask podish corridor glorx", "r1"),
        ("send Flea other Patrol +2", "Patrol"),
        ("arm Bull", "r3"),
    ] {
        game.play(&format!("{line} --description Odd"));
        game.then(name, "description=Odd");
    }
    assert!(game.misread("grant podish beebs 2 --description Odd").contains("--description"));
}

#[test]
fn an_effect_can_have_a_number_and_a_story() {
    let mut game = early("ask podish building Garden +6\ndraw plump-up");
    game.tells("effect r1 -3 --story Mould", "Mould\nGarden: due c7 → c4 (boon of Plump-up).");
    game.then("podish", "open=-");
}

#[test]
fn a_story_breaks_gives_and_costs_with_the_card_as_its_cause() {
    let mut game = early("grant podish building Mill\ngrant vigboo building Dam\ngrant podish beebs 1\ndraw harkback");
    game.forbids("effect podish --story Flood --beebs -2", "overdrawn");
    game.forbids("effect podish --story Flood --gain artifact Mill", "name-taken");
    game.refuses("effect podish --story Flood --break Dam", "not-its-own");
    let told = game.play("effect podish --story Flood --break Mill --gain raffa Eel --beebs -1 --description Wet");
    assert_eq!(told.matches("(setback of Harkback)").count(), 3, "{told}");
    game.then("podish", "beebs=0 vangers=Eel open=-");
    game.then("Eel", "description=Wet");
    game.forbids("break Mill", "not-whole");
    game.play("break Dam");
    game.then("Dam", "state=broken");
}

#[test]
fn a_monster_is_called_by_its_name() {
    let mut game = early("grant podish raffa Flea");
    let told = game.play("fight Flea --monster 5 --name Gulper");
    assert!(told.contains("the monster Gulper, 1 point to 5: Gulper wins.") && told.contains("with Gulper"), "{told}");
}

#[test]
fn a_draw_warns_of_skipped_players_only_once_somebody_is_ready() {
    let mut game = early("");
    game.warns("draw spring", &[]);
    game.tells("ready Ann", "Still waiting for Bob.");
    game.then(".", "waiting=Bob");
    game.warns("draw spring", &["players-skipped"]);
    game.then(".", "waiting=Ann,Bob");
    game.play("ready Bob Ann");
    game.warns("draw spring", &[]);
    game.play("leave Bob");
    game.forbids("ready Bob", "no-seat");
}

#[test]
fn a_counselor_stands_for_their_escave_only_if_nothing_else_has_the_name() {
    let mut game = early("");
    assert_eq!([game.thing("Leepky"), game.thing("липкий")], [game.thing("podish"); 2]);
    assert_eq!(game.thing("Geer'ah"), game.thing("lampasso"));
    assert!(matches!(game.thing("Bob"), Thing::Player(_)));
    game.play("grant podish raffa Leepkyson");
    assert!(matches!(game.thing("Leepky"), Thing::Vanger(_)));
}

#[test]
fn an_assault_can_be_given_luck_after_it_was_ordered() {
    let ordered =
        early("grant vigboo mama Bull --armed --in fostral\ngrant podish building Mill\nsend Bull assault podish");
    for line in ["resolve r1 --luck", "adjust r1 luck true"] {
        let mut game = ordered.clone();
        game.play(line);
        game.wait(2);
        game.play("resolve r1 --destroy Mill");
        game.then("r1", "state=done card=-");
    }
}

#[test]
fn a_request_that_was_ended_by_mistake_gets_its_date_back() {
    let mut game = early("ask podish building Garden +4\nask podish deed Idea\ngrant podish raffa Flea\nsend Flea key");
    game.forbids("reopen r1", "not-ended");
    game.play("done r1\nreopen Garden");
    game.then("Garden", "state=running due=5");
    game.then("podish", "objects=- cap=0 requests=r1");
    game.play("decline r2");
    game.forbids("reopen r2 +2", "was-proposal");
    game.play("reopen r2\napprove r2 +9\nsend Flea idle\nreopen Flea");
    game.then("Flea", "task=r3");
    game.play("cancel r3\ncancel r1");
    game.wait(5);
    game.play("ask podish building Garden +9\nadjust r1 state running");
    game.then("r1", "due=7 \"title=Garden 2\"");
    game.play("done r1\nbreak \"Garden 2\"");
    game.forbids("reopen r1", "cannot-reopen");
}

#[test]
fn forced_draws_do_not_pile_up_decisions() {
    let mut game = early("");
    let waived: Vec<_> = (0..6).map(|_| game.attempt("draw december --force x").unwrap().waived).collect();
    assert_eq!(waived[1], waived[5]);
    game.then("vigboo", "open=boon,secret");
}

#[test]
fn a_players_sheet_says_where_they_stand() {
    let mut game =
        early("grant podish building Mill --description Grinds\ngrant podish raffa Flea\ngrant Flea key glorx");
    game.play("ask podish artifact Doom +4 --secret\nask podish deed Idea\nsend Flea other Patrol +5\nbreak Mill");
    game.play("grant vigboo secret\ndraw heroism\nsecret reveal vigboo creature Mole\npass");
    let line = |block| match block {
        Block::Heading(title) => format!("# {title}"),
        Block::Text(text) => text,
        Block::Grid(grid) => panic!("a table does not fit a phone: {grid:?}"),
    };
    let lines: Vec<_> =
        EscaveGame::player_sheet(&game.state, PlayerId::of("Ann"), Lang::En).blocks().into_iter().map(line).collect();
    assert_eq!(
        lines,
        [
            "Cycle 2: Heroism",
            "# Podish, in Fostral",
            "Eleepods · counselor Leepky",
            "beebs 0, trade cap 1 · patron Heroism",
            "Can talk to Incubator, VigBoo, Lampasso and Ogorod.",
            "# Requests (5 of 6 slots free)",
            "r1 Doom (artifact, secret) · cycle 5",
            "# Proposals that await a date",
            "r2 Idea",
            "# Things",
            "Mill (building) · broken — Grinds",
            "# Vangers",
            "Flea (raffa) · Fostral · r3 Patrol, cycle 6 · keys: Glorx",
            "# Secrets under its control",
            "Mole (creature) · in VigBoo",
        ]
    );
    game.then("Ann", "cycle=2 free_slots=5 controlled_secrets=Mole");
    assert_eq!(game.json("Ann")["objects"][0]["description"], "Grinds");
}
