//! What a revise says, and how it postpones.

use serde_json::Value;

use super::host::{Host, for_each_game};
use crate::engine::{Disputes, Game, PlayerId, Rules, Telling, Views};
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;
use crate::lang::Lang;
use crate::render::Layout;

for_each_game!(
    diff_hangs_on_a_cause_only_what_the_revise_itself_lost,
    postponing_changes_nothing_unless_a_move_is_impossible_and_forces_none,
    the_summary_fits_a_screen_and_agrees_with_diff_and_its_commands_work
);

fn json<G: Game>(host: &mut Host<G>, line: &str) -> Value {
    serde_json::from_str(&host.must(line)).unwrap()
}

/// Random revises that the rules accept, without a reason or a policy.
fn revises<G: Game>(host: &mut Host<G>, count: usize) -> Vec<String> {
    let mut found = Vec::new();
    while found.len() < count {
        let revise = host.some_edit();
        if host.run(&format!("revise --json {revise}")).is_ok_and(|text| text.contains("\"concealed\": false")) {
            found.push(revise);
        }
    }
    found
}

/// Both lines go on after the revise, each in its own way. None of those moves follows from anything.
fn diff_hangs_on_a_cause_only_what_the_revise_itself_lost<G: Game>(seed: u64) {
    let deeds = |answer: &Value| -> Vec<Value> {
        let effects = answer["causes"].as_array().unwrap().iter().flat_map(|it| it["effects"].as_array().unwrap());
        // An inserted turn of the duel puts all later moves off, and the revise itself counts those as the same.
        effects.filter(|it| !it["who"].is_null() && it["fate"] != "postponed").map(|it| it["at"].clone()).collect()
    };
    let mut host = Host::<G>::random(seed);
    for (number, revise) in revises(&mut host, 2).into_iter().enumerate() {
        let terms = format!("--json --for host --reason x --impossible drop --yes --branch w{number}");
        let Ok(revised) = host.run(&format!("revise {terms} {revise}")) else { continue };
        let revised: Value = serde_json::from_str(&revised).unwrap();
        let lost = revised["moves"].as_array().unwrap().iter().filter(|it| it["fate"] != "same");
        let lost: Vec<&Value> = lost.map(|it| &it["at"]).collect();
        for branch in [format!("w{number}"), "main".to_owned()] {
            host.must(&format!("switch {branch}"));
            for _ in 0..6 {
                let line = G::random_move(&host.state(), &mut host.rng);
                _ = host.run(&line);
            }
        }
        let compared = json(&mut host, &format!("diff main w{number} --json --for host"));
        assert!(deeds(&compared).iter().all(|at| lost.contains(&at)), "{revise}\n{:#}", compared["causes"]);
    }
}

fn postponing_changes_nothing_unless_a_move_is_impossible_and_forces_none<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
    let forced = |host: &mut Host<G>| host.line().entries.iter().filter(|it| it.overruled().is_some()).count();
    let forced_before = forced(&mut host);
    for revise in revises(&mut host, 4) {
        let without =
            host.run(&format!("revise --yes --reason x {revise}")).ok().map(|_| host.must("export --format script"));
        host.must(if without.is_some() { "undo" } else { "status" });
        host.must(&format!("revise --yes --reason x --impossible postpone {revise}"));
        let script = host.must("export --format script");
        assert!(without.is_none_or(|without| without == script), "{revise}");
        assert!(forced(&mut host) <= forced_before + usize::from(revise.contains("--force")), "{revise}");
        assert!(Host::<G>::with(&script, seed).state() == host.state(), "{revise}");
        host.must("undo");
    }
}

fn the_summary_fits_a_screen_and_agrees_with_diff_and_its_commands_work<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
    for (number, revise) in revises(&mut host, 3).into_iter().enumerate() {
        let text = host.must(&format!("revise --lang {} {revise}", ["en", "ru"][number % 2]));
        let rows: usize = text.lines().map(|line| textwrap::wrap(line, Layout::PLAIN.width).len()).sum();
        assert!(rows <= 24, "{revise}\n{text}");
        let (said, ways): (Vec<&str>, Vec<&str>) =
            text.lines().partition(|line| !line.contains("revise ") && !line.contains("пересмотреть "));
        let is_id = |word: &str| word.strip_prefix('r').is_some_and(|rest| rest.parse::<u32>().is_ok());
        // A secret request has no other name.
        let unnamed = ["Secret request r", "Secret task r", "айная заявка r", "айный табутаск r"];
        let said = unnamed.iter().fold(said.join(" "), |said, name| said.replace(name, ""));
        assert!(!said.split(|it: char| !it.is_alphanumeric()).any(is_id), "{revise}\n{text}");
        for way in ways.iter().filter(|way| {
            way.starts_with("  ") && !way.starts_with("   ") && !way.ends_with("MOVE") && !way.ends_with("ХОД")
        }) {
            host.must(&format!("{way}\nundo"));
        }

        let preview =
            json(&mut host, &format!("revise --json --yes --reason x --impossible drop --branch w{number} {revise}"));
        let diff = json(&mut host, &format!("diff w{number} --json"));
        assert_eq!((&preview["stakes"], &preview["today"]["things"]), (&diff["stakes"], &diff["things"]), "{revise}");
    }
}

/// The escave's requests, things, vangers and debts. Whom it can talk to is told as a change of the world.
fn holdings(state: &<EscaveGame as Rules>::State, player: PlayerId) -> Vec<String> {
    let parts = EscaveGame::player_sheet(state, player, Lang::En).0.into_iter().skip(1);
    let lines = parts.flat_map(|part| part.lines).map(|line| EscaveGame::without_ids(&line.text));
    let mut lines: Vec<String> = lines.filter(|line| !line.contains("talk")).collect();
    lines.sort();
    lines
}

#[test]
fn no_player_whose_sheet_changes_is_told_that_nothing_does() {
    for seed in super::host::seeds(2) {
        let mut host = Host::<EscaveGame>::random(seed);
        let before = host.state();
        for revise in revises(&mut host, 4) {
            let preview =
                json(&mut host, &format!("revise --json --for host --yes --reason x --impossible drop {revise}"));
            let after = host.state();
            for player in EscaveGame::players(&before)
                .into_iter()
                .filter(|it| EscaveGame::players(&after).iter().any(|other| other.id == it.id))
            {
                let own = preview["stakes"].as_array().unwrap().iter().find(|it| it["player"] == *player.name).unwrap();
                if ["gains", "losses", "changes"].iter().all(|list| own[list].as_array().unwrap().is_empty()) {
                    assert_eq!(holdings(&before, player.id), holdings(&after, player.id), "seed {seed}: {revise}");
                }
            }
            host.must("undo");
        }
    }
}

#[test]
fn a_vanger_that_would_live_is_told_with_what_it_has_got_since() {
    let opening =
        "new --seed 1 --lang en\njoin Ann podish\npatron podish december\ngrant podish workhorse Flea\ndraw spring";
    let script = format!("{opening}\narm Flea\ndestroy Flea\ndraw spring\ndraw spring");
    let told = Host::<EscaveGame>::with(&script, 1).must("revise c1.3 --drop");
    assert!(told.contains("Flea: armed workhorse"), "{told}");
}

/// A boon opens a corridor in cycle 2, and Flea's whole journey hangs on it.
const JOURNEY: &str = "new --seed 1 --lang en
join Ann podish
join Bob vigboo
patron podish december
patron vigboo saturday
grant podish raffa Flea
grant podish building Shed
grant Flea key glorx
draw spring
ask podish corridor glorx
draw plump-up
effect r1 -4
pass
send Flea to glorx
draw spring
send Flea search Pearl +1
draw spring
draw spring
draw spring
draw spring
draw spring
draw spring
draw spring";

#[test]
fn the_preview_starts_with_today_and_says_each_cause_once() {
    let text = Host::<EscaveGame>::with(JOURNEY, 1).must("revise c2.2 -- effect podish --story Nothing");
    insta::assert_snapshot!(text);
}

#[test]
fn a_journey_waits_for_its_corridor_and_the_chronicle_says_so_once_for_each_move() {
    let mut host = Host::<EscaveGame>::with(JOURNEY, 1);
    let told = host.must("revise c2.2 --yes --reason x --impossible postpone -- effect podish --story Nothing");
    assert!(told.contains("Flea would leave for Glorx in cycle 6, not 2"), "{told}");
    assert_eq!(json(&mut host, "show Flea --json --at c5")["world"], "fostral");
    assert_eq!(json(&mut host, "show r3 --json")["state"], "done");
    assert_eq!(json(&mut host, "show Flea --json")["cargo"][0], "Pearl");
    host.must("revise r1 --yes --reason y --impossible postpone --insert -- draw spring");
    assert_eq!(host.must("export").matches("came later").count(), 2);
}

#[test]
fn a_move_that_never_becomes_legal_is_dropped_and_holds_nothing_up() {
    let mut host = Host::<EscaveGame>::with(&JOURNEY.replace("search Pearl +1", "trade"), 1);
    let preview = json(&mut host, "revise r1 --json --yes --reason x --impossible postpone --drop");
    let fates = preview["moves"].as_array().unwrap().iter().filter(|it| it["fate"] == "impossible");
    assert_eq!(fates.map(|it| it["at"].as_str().unwrap()).collect::<Vec<_>>(), ["c2.2", "c2.4"]);
    // The order to trade was legal where it stood, so that is where it stays.
    assert_eq!(json(&mut host, "show Flea --json --at c3")["task"], "trade");
}

#[test]
fn a_proposal_that_needs_a_technology_is_impossible_without_it() {
    let opening = JOURNEY.split("ask podish corridor").next().unwrap();
    let moves = "grant podish technology Sails\nask podish building Dock --needs Sails";
    let preview = json(&mut Host::<EscaveGame>::with(&format!("{opening}{moves}"), 1), "revise Sails --json --drop");
    assert_eq!(preview["moves"][1]["fate"], "impossible");
}

#[test]
fn a_purchase_waits_for_the_same_monster_to_afford_it() {
    let turn = "keep 112233\nend\n";
    let start =
        "new --game tokyo-duel --seed 1 --lang en\nstart Ann Kong Bob Zilla Bunny\ndeal Wings, Armor Plating, Jets";
    let script = format!(
        "{start}\nkeep a11223\nend\nkeep eeee12\nbuy Armor Plating\nend\n{turn}keep 112233\nend\nkeep eeee12\nend"
    );
    let mut host = Host::<TokyoGame>::with(&script, 1);
    let told = host.must("revise t2 --yes --reason x --impossible postpone -- keep 112233");
    assert!(told.contains("would buy Armor Plating in turn 5, not 2"), "{told}");
}

#[test]
fn a_decision_that_only_the_new_past_opens_is_listed_with_a_command_that_settles_it() {
    let opening = JOURNEY.split("ask podish corridor").next().unwrap();
    // Bob's boon is passed with a bare `pass`, which must not take Ann's new one with it in silence.
    let mut host = Host::<EscaveGame>::with(
        &format!("{opening}ask podish building Garden +9\ndraw heroism\npass\ndraw spring"),
        1,
    );
    let preview = json(&mut host, "revise c2.1 --json --yes --reason x -- draw plump-up");
    let boon = preview["decisions"].as_array().unwrap().iter().find(|it| it["decision"]["kind"] == "boon").unwrap();
    let command = boon["command"].as_str().unwrap();
    assert_eq!(command, "revise c2.2 -- effect Garden -3");
    host.must(&format!("{command} --yes --reason y"));
    assert_eq!(json(&mut host, "show Garden --json")["due"], 7);
}

#[test]
fn why_explains_what_did_not_happen_in_the_cycle_in_which_it_did_not() {
    let opening = JOURNEY.split("ask podish corridor").next().unwrap();
    let moves = "ask podish building \"Old Mill\" +2\nsend Flea trade\ndraw spring\ndraw plump-up\nsend Flea key\npass";
    let mut host = Host::<EscaveGame>::with(&format!("{opening}{moves}"), 1);
    let told = host.must("why podish\nwhy Old");
    let undated: Vec<&str> = told.lines().filter_map(|line| line.split(" · ").next()).collect();
    insta::assert_snapshot!(undated.join("\n"));
    let why = json(&mut host, "why podish beebs --json");
    assert_eq!(why["entries"].as_array().unwrap().iter().find(|it| it["is_ending"] == true).unwrap()["chapter"], 1);
    assert!(host.must("revise Old Mill -- ask podish building \"Old Mill\" +5").contains("in cycle 6, not 3"));
}
