//! Prompts, reminders and what each sentence is about.

use super::*;
use crate::view::{Block, Topic, Weight};

#[test]
fn a_boon_offers_a_date_and_a_story_first() {
    let game = early("ask podish building Garden +8\nask podish deed Dream x\ndraw plump-up");
    let prompt = EscaveGame::prompt(&game.state, &game.state.open[0], Lang::En);
    assert_eq!((prompt.kind, &*prompt.who, &*prompt.detail), ("boon", "Podish", "r1 Garden c9, r2 Dream X"));
    let usages: Vec<String> = prompt.choices.iter().map(|choice| choice.usage()).collect();
    assert_eq!(
        usages,
        ["effect r1 -3", "effect Podish --story TEXT", "effect r2 c3", "effect r1 -4", "pass Podish boon"]
    );
}

#[test]
fn todo_reminds_of_what_holds_nothing_up() {
    let mut game =
        early("ask podish deed Dream x\nask podish deed Idea\nask podish deed Feast +4\nask podish deed Far +9");
    game.play("grant podish raffa Flea\ngrant podish raffa Tick\nsend Tick trade\ngrant podish artifact Horn");
    game.play("adjust Horn state broken");
    game.wait(2);
    let lines: Vec<String> = EscaveGame::reminders(&game.state, Lang::En)
        .into_iter()
        .map(|it| format!("{} | {} | {}", it.kind, it.text, it.command.unwrap_or_default()))
        .collect();
    assert_eq!(
        lines,
        [
            "proposal | Podish: r2 Idea awaits its date. | approve r2 +3",
            "due | Podish: r3 Feast is due in cycle 5. | ",
            "undated | Podish: r1 Dream has been at X for 2 cycles, since cycle 1. | shift r1 c4",
            "broken | Podish: Horn is broken. | repair Horn",
            "idle | Podish: Flea is idle in Fostral. | ",
            "wasted-trade | Podish: Tick trades for nothing, as the treasury is at the cap of 0. | send Tick idle",
        ]
    );
}

#[test]
fn todo_says_why_a_request_that_is_due_is_not_done() {
    let mut game = early("ask podish building Garden +1\ndraw plump-up");
    let held = |state: &State| -> Vec<String> {
        EscaveGame::reminders(state, Lang::En).into_iter().filter(|it| it.kind == "held").map(|it| it.text).collect()
    };
    assert_eq!(
        held(&game.state),
        ["Podish: r1 Garden is due, and waits until this is settled or passed: Podish's boon of Plump-up."]
    );
    game.play("pass podish");
    assert_eq!(held(&game.state), [""; 0]);
}

#[test]
fn a_requests_sentences_are_about_it_its_escave_and_what_it_makes() {
    let mut game = early("ask vigboo building Dam +1");
    let mut told = Vec::new();
    for line in ["ask podish building Garden +4", "draw plump-up", "effect r2 -3", "pass"] {
        told.extend(game.attempt(line).unwrap().told);
    }
    for name in ["r2", "Garden"] {
        let about: Vec<_> = told.iter().filter(|it| it.about.contains(&game.thing(name))).collect();
        assert_eq!(about.len(), 3, "it is filed, brought forward and done");
        assert!(about.iter().all(|it| it.owner == Some(game.thing("podish")) && !it.about.contains(&game.thing("r1"))));
    }
    assert_eq!(told.iter().filter(|it| it.weight == Weight::Opening).count(), 1);
}

#[test]
fn the_rules_pages_follow_the_campaign() {
    let game = early("price mama 9\nprice Garden 2\nrule deck deplete\ncard Eclipse --boon others");
    let has_row = |topic, cells: &[&str]| {
        let starts = |row: &Vec<String>| row.iter().zip(cells).all(|(cell, wanted)| cell == wanted);
        let pages = EscaveGame::rules(&game.state, Topic(topic), Lang::En);
        pages.iter().any(|block| matches!(block, Block::Grid(grid) if grid.rows.iter().any(starts)))
    };
    assert!(has_row("prices", &["new mama", "9"]) && has_row("prices", &["Garden", "2"]));
    assert!(has_row("house", &["deck", "deplete", "reshuffle"]));
    assert!(has_row("cards", &["Eclipse", "Others"]));
    assert!(has_row("fights", &["mama*", "3:0", "2:0", "1:0", "1:0", "0:0"]));
}

#[test]
fn the_map_shows_open_and_planned_corridors() {
    let game = early("grant fostral corridor xplo\nask podish corridor glorx");
    let map = EscaveGame::map(&game.state, Lang::Ru).unwrap();
    assert_eq!(map.places.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Фострал", "Глоркс", "Некросс", "Икспло"]);
    assert_eq!(map.ways.iter().map(|it| it.open).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_way_out_can_be_typed_as_it_stands() {
    let mut game = early("grant podish horse \"Old Mule\"\nsend Old key\nask podish deed Idea");
    for (line, lang, way_out) in [
        ("arm Old", Lang::En, "send \"Old Mule\" idle"),
        ("arm Old", Lang::Ru, "послать \"Old Mule\" отбой"),
        ("done Idea", Lang::En, "approve r2 WHEN"),
    ] {
        let refusal = game.refused(line);
        assert!(EscaveGame::explain(&game.state, &refusal, lang).way_out.ends_with(way_out), "{line}");
    }
}

#[test]
fn a_fight_with_the_hosts_vanger_is_told_in_the_players_part() {
    let mut game = early("grant podish mama Bull\ngrant host raffa Thief --in fostral");
    let told = game.attempt("fight Thief Bull").unwrap().told;
    assert_eq!(told.iter().map(|it| it.owner).collect::<Vec<_>>(), [Some(game.thing("podish")); 2]);
}
