//! The duel's simulation and its example game.

use serde_json::Value;

use crate::table::Table;

#[test]
fn simulate_needs_no_campaign_and_records_nothing() {
    let table = Table::empty();
    let report = table.json("simulate --games 20 --seed 3");
    let outcomes = ["first_player", "second_player", "no_winner"].map(|seat| report[seat]["games"].as_u64().unwrap());
    assert_eq!(outcomes.iter().sum::<u64>(), 20);
    assert_eq!(report, table.json("симуляция --партий 20 --зерно 3"));
    assert_eq!(table.ask("simulate --games 0").code, 2);
    assert_eq!(table.path().read_dir().unwrap().count(), 0);
}

const SEATED: &str = "new --game tokyo-duel --seed 1 --lang en\nstart Ann Kong Bob Rex Zilla\n";

#[test]
fn a_revise_gets_past_a_turns_end_that_a_throw_made_by_the_way() {
    let bought = "deal poison-spit wings heal\nkeep aeeee1\nbuy poison-spit\nkeep eeeeee\nbuy wings\n";
    let turns = "keep 1122hh\nkeep a1122h\nkeep 112233\nkeep 1122hh\nkeep 1122hh";
    let table = Table::with(&format!("{SEATED}{bought}{turns}"));
    // With 2 energy, Rex could now fly from the poison at its turn's end.
    let preview = table.out("revise 10 --reason r --yes --full -- keep 1122ee");
    assert!(preview.contains("are passed (1)") && !preview.contains("impossible"), "{preview}");
    let (status, rex) = (table.json("status"), table.json("show Rex"));
    assert_eq!((&status["turn"], &rex["health"], &rex["energy"]), (&"Kong".into(), &8.into(), &2.into()));
    assert_eq!(Table::with(&table.out("export --format script")).json("status"), status);
}

#[test]
fn a_revise_that_wins_a_turn_ends_the_game_there() {
    let table = Table::with(&format!("{SEATED}adjust Kong points +16 --reason r\nkeep a11223\nkeep 112233"));
    table.out("revise 4 --reason r --yes --impossible drop -- keep a33312");
    assert_eq!(table.json("status")["winner"], "Ann");
}

#[test]
fn the_example_is_the_same_game_in_both_languages() {
    let table = Table::empty();
    let [english, russian] = [("en", "Owl"), ("ru", "Сова")].map(|(lang, winner)| {
        table.out(&format!("demo {lang} --game tokyo-duel --lang {lang}"));
        let status = table.json(&format!("-C {lang} status"));
        assert_eq!(status["winner"], winner);
        let figures = |monster: &Value| ["health", "points", "energy", "cards"].map(|field| monster[field].clone());
        status["monsters"].as_array().unwrap().iter().map(figures).collect::<Vec<_>>()
    });
    assert_eq!(english, russian);
}

#[test]
fn a_keep_with_faces_revises_the_throw_of_the_turn_that_is_named() {
    for throw in ["keep aaa123", "roll aaa112\nnote Tense.\nreroll 1 3\nkeep", "roll 112233\nkeep aaa123"] {
        let table = Table::with(&format!("{SEATED}keep aa1122\n{throw}\nyield\nkeep 112233"));
        table.out("revise t2 --reason misread --yes -- keep aa1123");
        assert_eq!((&table.json("show Kong")["health"], &table.json("status")["occupant"]), (&8.into(), &"Rex".into()));
        let script = table.out("export --format script");
        assert!(!script.contains("roll") && script.contains("Tense.") == throw.contains("Tense."), "{script}");
    }
}

#[test]
fn a_revised_throw_replaces_the_programs_dice_and_a_claw_that_is_no_longer_needed() {
    let table = Table::with(&format!("{SEATED}keep 333ee1\nclaw 3\nroll\nkeep"));
    table.out("revise t2 --reason misread --yes -- keep 222hh1");
    table.out("revise t1 --reason misread --yes -- keep 333eea");
    assert_eq!(
        [4, 2].map(Value::from),
        ["Kong", "Rex"].map(|name| table.json(&format!("show {name}"))["points"].clone())
    );
}

#[test]
fn a_real_game_names_no_card_that_the_players_did_not() {
    let table = Table::with("new --game tokyo-duel --seed 1 --lang en");
    let lines =
        ["start Ann Kong Bob Rex Zilla --real", "keep a e e e e e", "buy Corner Store", "sweep", "todo", "status"];
    let said = lines.map(|line| table.out(line)).concat() + &table.out("export");
    let cards = table.out("rules cards");
    let names = cards.lines().filter_map(|row| row.strip_prefix("  ")?.split_once("  ")).map(|row| row.0);
    let named: Vec<&str> = names.filter(|name| !["", "Card", "Heal"].contains(name) && said.contains(name)).collect();
    assert_eq!(named, ["Corner Store"]);
    assert_eq!(Table::with(&table.out("export --format script")).json("status"), table.json("status"));
}

#[test]
fn the_answer_says_when_a_chance_has_lapsed() {
    let table = Table::with(&format!("{SEATED}keep a11223\nadjust Rex poison +1 --reason r"));
    assert!(table.out("keep 11223h").contains("ending it with: use poison-spit [N]"));
    table.out("undo");
    assert!(!table.out("keep 11223h use poison-spit").contains("lapse"));
    assert_eq!(table.json("show Rex")["poison"], 0);
}

#[test]
fn simulate_takes_an_opening_and_a_policy_for_each_player() {
    let table = Table::empty();
    let report = table.json("simulate --games 5 --opening occupied --second planner");
    assert_eq!(
        (&report["opening"], &report["policies"]),
        (&"occupied".into(), &serde_json::json!(["simple", "planner"]))
    );
    assert_eq!(report, table.json("симуляция --партий 5 --начало занято --второй стратег"));
    assert_eq!(table.ask("simulate --first wizard").code, 2);
}
