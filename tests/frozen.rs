//! Format-1 campaigns that every later version must open to the same state.
//!
//! Each folder of `tests/frozen/` has a journal, and in `expected.jsonl` some commands with what they answered then.
//! A released one is never made again. To add one, or remake one before its release, name it in `CAMPAIGNS`, delete
//! its folder if it has one, and run `cargo test --test frozen -- --ignored`. It plays `NAME.escave` if there is
//! such a script beside the folder, and otherwise a random game.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use escave::GameKind;
use serde_json::{Value, json};
use tempfile::TempDir;

const CAMPAIGNS: [(&str, GameKind); 7] = [
    ("escave-1", GameKind::Escave),
    ("escave-forum", GameKind::Escave),
    ("escave-loans", GameKind::Escave),
    ("escave-postponed", GameKind::Escave),
    ("escave-world", GameKind::Escave),
    ("tokyo-duel-1", GameKind::TokyoDuel),
    ("tokyo-duel-real", GameKind::TokyoDuel),
];
const OPERATIONS: &str =
    "begin play undo redo rewind revise adopt branch switch rename-branch drop-branch amend set-title set-lang restore";

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(name)
}

fn attempt(dir: &Path, words: &str) -> Output {
    let mut escave = Command::new(env!("CARGO_BIN_EXE_escave"));
    escave.arg("-C").arg(dir).args(words.split(' ')).current_dir(dir).env("LC_ALL", "C").output().unwrap()
}

/// The answer if it is JSON, else null: sentences may change.
#[track_caller]
fn run(dir: &Path, words: &str) -> Value {
    let output = attempt(dir, words);
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap_or_default()
}

fn thaw(journal: &Path) -> TempDir {
    let dir = TempDir::new().unwrap();
    fs::copy(journal, dir.path().join("journal.jsonl")).unwrap();
    dir
}

/// A later version may add fields, and nothing else.
fn covers(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| found.get(key).is_some_and(|found| covers(found, value)))
        }
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len() && found.iter().zip(expected).all(|(found, value)| covers(found, value))
        }
        _ => found == expected,
    }
}

#[test]
fn frozen_campaigns_open_as_they_did() {
    for (name, _) in CAMPAIGNS {
        let journal = frozen(name).join("journal.jsonl");
        let text = fs::read_to_string(&journal).unwrap();
        for operation in OPERATIONS.split(' ') {
            assert!(text.contains(&format!(r#""op":{{"{operation}":"#)), "{name} has no {operation}");
        }
        let dir = thaw(&journal);
        run(dir.path(), "verify");
        for line in fs::read_to_string(frozen(name).join("expected.jsonl")).unwrap().lines() {
            let [command, expected]: [Value; 2] = serde_json::from_str(line).unwrap();
            let found = run(dir.path(), command.as_str().unwrap());
            assert!(covers(&found, &expected), "{name}: {command}\nwas {expected}\nnow {found}");
        }
    }
}

#[test]
fn a_stored_post_and_a_loan_with_interest_open_as_they_did() {
    let dir = thaw(&frozen("posts").join("journal.jsonl"));
    run(dir.path(), "verify");
    let log = run(dir.path(), "log --last 2 --json");
    assert_eq!(log["entries"][0]["command"], "lend Podish VigBoo 2 --interest 1");
    assert!(!attempt(dir.path(), "post Ann We lend Bob 2 beebs, 1 extra. --take none").status.success());
}

#[test]
#[ignore = "writes the frozen campaigns that are missing"]
fn freeze() {
    for (name, game) in CAMPAIGNS.into_iter().filter(|(name, _)| !frozen(name).exists()) {
        let written = fs::read_to_string(frozen(name).with_extension("escave"));
        let script = written.unwrap_or_else(|_| escave::testkit::random_script(game, 1, 500));
        let played = play(game, &script);
        let journal = played.path().join("journal.jsonl");
        let expected = question(thaw(&journal).path(), &script);
        fs::create_dir_all(frozen(name)).unwrap();
        fs::copy(journal, frozen(name).join("journal.jsonl")).unwrap();
        fs::write(frozen(name).join("expected.jsonl"), expected).unwrap();
    }
}

/// The random player's game, then every kind of operation.
fn play(game: GameKind, script: &str) -> TempDir {
    let dir = TempDir::new().unwrap();
    let each = |dir: &TempDir, commands: &str| commands.split("; ").for_each(|words| drop(run(dir.path(), words)));
    fs::write(dir.path().join("script"), script).unwrap();
    each(&dir, &format!("new --seed 1 --game {}; run script", json!(game).as_str().unwrap()));
    let other = thaw(&dir.path().join("journal.jsonl"));
    each(&other, "note Told at the other table.");
    fs::copy(other.path().join("journal.jsonl"), dir.path().join("other")).unwrap();

    let moves: Vec<usize> =
        (2..).zip(script.lines()).filter(|(_, it)| !it.starts_with("note")).map(|it| it.0).collect();
    let (late_move, note) = (moves[moves.len() - 6], script.lines().count() + 2);
    let seating = script.lines().filter_map(|line| line.strip_prefix("join ").or(line.strip_prefix("start ")));
    let player = seating.filter_map(|rest| rest.split(' ').next()).next().unwrap();
    each(&dir, &format!("note Туман --by {player}; amend {note} Туман над Цепью --to {player}"));
    each(&dir, "undo; redo; restore other");
    each(&dir, &format!("branch idea; revise {late_move} --drop --reason misheard --impossible drop --yes"));
    each(&dir, "switch main; branch idea --rename plan; branch spare; switch main; branch spare --drop");
    each(&dir, &format!("rewind {late_move} --reason disputed; adopt plan; note Taken back.; undo"));
    each(&dir, "set title Frozen; set lang ru");
    dir
}

/// Asks for each branch, the notes and the sheet of all that the script names, then walks the undos.
fn question(dir: &Path, script: &str) -> String {
    let mut lines = Vec::new();
    let mut keep = |words: &str, answer: Value| lines.push(json!([words, answer]).to_string() + "\n");
    let mut notes = run(dir, "log --all --json --grep Туман");
    for entry in notes["entries"].as_array_mut().unwrap() {
        entry.as_object_mut().unwrap().retain(|key, _| ["kind", "entry", "hash", "note"].contains(&key.as_str()));
    }
    keep("log --all --json --grep Туман", notes);

    let mut sheets = BTreeSet::new();
    let words: BTreeSet<&str> =
        script.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic)).collect();
    for show in words.into_iter().map(|word| format!("show {word} --json")) {
        if attempt(dir, &show).status.success() && sheets.insert(run(dir, &show).to_string()) {
            keep(&show, run(dir, &show));
        }
    }
    let branches = ["plan", "restored-main"].map(|branch| format!("status --json --at {branch}"));
    let walk = ["branches --json", "status --json", "redo", "status --json", "undo 2", "status --json"];
    for words in branches.iter().map(String::as_str).chain(walk).chain(["undo", "status --json"]) {
        keep(words, run(dir, words));
    }
    lines.concat()
}
