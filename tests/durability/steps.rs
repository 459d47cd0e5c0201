//! Commands that are killed just before each of their writes and renames in turn.
//!
//! `strace` does the killing, so the binary needs no hooks and no write can be forgotten. Without it these tests are
//! skipped, unless `CI` is set.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::table::{Answer, BINARY, Table, answer, marks_in, rounds};

/// The system calls that change a file, by kind. The short run leaves out the later kinds, which mostly sled makes.
const CALLS: [&str; 6] =
    ["write", "?rename,?renameat,renameat2", "ftruncate", "pwrite64", "?unlink,unlinkat", "?mkdir,mkdirat"];

fn has_strace() -> bool {
    crate::tools::has("strace".as_ref(), "true")
}

fn run_traced(table: &Table, options: &[&str], words: &str) -> Answer {
    let mut strace = Command::new("strace");
    strace.args(["-o", "trace"]).args(options).arg(BINARY);
    answer(table.start(strace, words))
}

/// The marks on every branch, and the branches. `None` if the campaign does not open.
fn holdings(table: &Table) -> Option<(BTreeSet<usize>, String)> {
    let log = table.run("log --all");
    (log.code == Some(0)).then(|| (marks_in(&log.out), table.ok("branches").out))
}

/// Kills `words` at each step, in a new copy of `before` each time. The campaign must then be as it was before or as it
/// should be after, and running the command again must finish the work.
fn kill_at_each_step(before: &Table, words: &str, marks: &[usize]) {
    if !has_strace() {
        return;
    }
    let (at_first, finished) = (holdings(&before.copy()), before.copy());
    finished.ok(words);
    let at_last = holdings(&finished);
    assert_eq!(at_last.as_ref().unwrap().0, marks.iter().copied().collect());
    let mut kills = 0;
    for calls in &CALLS[..rounds(3, CALLS.len())] {
        for step in 1.. {
            let table = before.copy();
            let inject = format!("inject={calls}:signal=KILL:when={step}");
            if run_traced(&table, &["-e", &format!("trace={calls}"), "-e", &inject], words).code.is_some() {
                break;
            }
            kills += 1;
            let found = holdings(&table);
            assert!(found == at_first || found == at_last, "killed at {calls} {step}: {found:?}");
            if found != at_last {
                table.ok(words);
                assert_eq!(holdings(&table), at_last, "run again after {calls} {step}");
            }
        }
    }
    assert!(kills > 3, "strace killed nothing");
    println!("{words}: killed at {kills} steps");
}

/// A campaign with the marks 0 and 1, and a copy of it that has 0 and 2.
fn diverged() -> (Table, Table) {
    let home = Table::new(1);
    let away = home.copy();
    home.ok("note Q1Q");
    away.ok("note Q2Q");
    (home, away)
}

fn garble(table: &Table, text: &str) {
    fs::write(table.journal(), fs::read_to_string(table.journal()).unwrap().replace(text, "?")).unwrap();
}

fn restore_from(table: &Table) -> String {
    format!("restore {}", table.journal().display())
}

#[test]
fn a_repair_of_a_diverged_journal() {
    let (home, away) = diverged();
    fs::copy(away.journal(), home.journal()).unwrap();
    kill_at_each_step(&home, "verify --repair", &[0, 1, 2]);
}

#[test]
fn a_repair_with_no_second_copy() {
    let (home, _) = diverged();
    fs::remove_dir_all(home.dir.join("escave-store")).unwrap();
    garble(&home, r#""commit":{"number":3"#);
    kill_at_each_step(&home, "verify --repair", &[0, 1]);
}

#[test]
fn a_restore_of_a_diverged_copy() {
    let (home, away) = diverged();
    kill_at_each_step(&home, &restore_from(&away), &[0, 1, 2]);
}

#[test]
fn a_restore_over_a_damaged_journal() {
    let (home, away) = diverged();
    fs::remove_dir_all(home.dir.join("escave-store/sled")).unwrap();
    garble(&home, "Q0Q");
    kill_at_each_step(&home, &restore_from(&away), &[0, 1, 2]);
}

#[test]
fn a_restore_into_an_empty_folder() {
    let (home, empty) = (Table::new(2), Table::empty());
    fs::create_dir(&empty.dir).unwrap();
    kill_at_each_step(&empty, &restore_from(&home), &[0, 1]);
}

#[test]
fn a_move_after_a_crash_that_tore_the_journal_and_damaged_sled() {
    let table = Table::new(1);
    fs::write(table.journal(), fs::read_to_string(table.journal()).unwrap() + r#"{"hash":"12"#).unwrap();
    fs::write(table.dir.join("escave-store/sled/conf"), "?".repeat(100)).unwrap();
    kill_at_each_step(&table, "note Q1Q", &[0, 1]);
}

#[test]
fn the_present_is_shown_without_sled_and_a_move_answers_before_it_opens_sled() {
    if !has_strace() {
        return;
    }
    let table = Table::new(3);
    let trace = |words| {
        assert_eq!(run_traced(&table, &["-e", "trace=openat,write,flock"], words).code, Some(0));
        fs::read_to_string(table.room.path().join("trace")).unwrap()
    };
    for words in ["status", "show First", "todo"] {
        let trace = trace(words);
        assert!(!trace.contains("sled/") && !trace.contains("flock("), "{words}: {trace}");
    }
    for words in ["note Q3Q", "undo"] {
        let trace = trace(words);
        assert!(trace.find("write(1,").unwrap() < trace.find("sled/").unwrap(), "{words}: {trace}");
    }
}
