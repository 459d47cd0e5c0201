//! Playing by chat or forum: turns, letters, and counselors who speak.

use std::fs;

use serde_json::json;

use crate::table::Table;

const GAME: &str = r#"new --seed 1 --lang en
join Ann podish
join Bob vigboo
patron podish december
patron vigboo saturday
grant podish raffa Flea
draw spring
note "Old news."
note "An old hint." --to Ann
ready Ann
ask podish artifact Doomsday +9 --secret --description "Eats corridors."
ready Bob
send Flea other Spying +9 --secret
draw plump-up
note "For Ann alone." --to Ann
note "For Bob alone." --to Bob
note "For the host." --host
"#;

const FORMATS: [&str; 6] = ["plain", "chat", "bbcode", "md", "html", "json"];

#[test]
fn waiting_lists_the_players_with_what_they_have_to_decide() {
    let table = Table::with(&format!("{GAME}ready Bob"));
    let waiting = table.json("waiting");
    assert_eq!(waiting["waiting"], json!(["Ann"]));
    let boon = "To be settled: Podish's boon of Plump-up (r1 Doomsday (secret) c10, r2 Spying (secret) c10). \
        Suggest what happens, or leave it to the host.";
    assert_eq!(waiting["asked"], json!([{"player": "Ann", "sentences": [boon]}]));
    assert!(!table.out("waiting --for Bob").contains("Doomsday"));
}

#[test]
fn a_letter_has_the_news_since_its_players_turn_and_nobody_elses_secrets() {
    let table = Table::with(GAME);
    for format in FORMATS {
        let ann = table.out(&format!("letter Ann --format {format}"));
        for wanted in ["An old hint", "For Ann alone", "Doomsday", "Eats corridors", "5 of 6 slots free", "your turn"] {
            assert!(ann.contains(wanted), "{format} lacks {wanted}: {ann}");
        }
        assert!(["Old news", "For Bob", "For the host"].iter().all(|it| !ann.contains(it)), "{format}: {ann}");
    }
    assert!(table.out("letter Ann --from c1").contains("Old news"));
    assert_eq!(table.ask("letter Ann --format script").code, 2);
}

#[test]
fn a_letter_is_the_same_whatever_the_others_keep_secret() {
    let other = GAME
        .replace(r#"artifact Doomsday +9 --secret --description "Eats corridors.""#, "building Tunnel +9 --secret")
        .replace("Spying", "Digging")
        .replace("note \"For Ann alone.\" --to Ann\n", "");
    let tables = [Table::with(GAME), Table::with(&other)];
    for format in FORMATS {
        let [one, other] = tables.each_ref().map(|table| table.out(&format!("letter Bob --from c1 --format {format}")));
        assert!(one == other && one.contains("For Bob alone"), "{format}:\n{one}\n{other}");
    }
}

#[test]
fn every_player_gets_a_file_of_their_own() {
    let table = Table::with(&format!("{GAME}join CON zeepa\njoin x/y ogorod\njoin x:y b-zone"));
    assert_eq!(table.ask("letter --all").code, 2);
    table.out("letter --all -o post/c2");
    let folder = table.path().join("post/c2");
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["Ann.txt", "Bob.txt", "CON_.txt", "x_y-2.txt", "x_y.txt"]);
    assert_eq!(fs::read_to_string(folder.join("Bob.txt")).unwrap(), table.out("letter Bob"));
}

#[test]
fn a_counselor_speaks_unless_the_name_could_be_a_players() {
    let table =
        Table::with(&format!("{GAME}note Dig. --by Липкий\nnote Pay. --by Bo\nnote Hm. --by Geer'ah --on Feenger"));
    let log = table.json("log -n 3");
    let authors: Vec<_> = log["entries"].as_array().unwrap().iter().map(|entry| &entry["note"]["by"]).collect();
    assert_eq!(authors, ["Leepky", "Bob", "Stylish Geer'ah"]);
    assert_eq!(log["entries"][2]["note"]["on"], "Incubator");
    assert!(table.out("export").contains("— Leepky"));
    let script = table.out("export --format script");
    assert_eq!(Table::with(&script).out("export"), table.out("export"));
}

#[test]
fn the_log_finds_a_description_and_show_gives_a_players_whole_sheet() {
    let table = Table::with(GAME);
    assert!(table.out("log --grep corridors").contains("Doomsday"));
    assert!(table.out("show Ann").contains("r1 Doomsday (artifact, secret) · cycle 10 — Eats corridors."));
}
