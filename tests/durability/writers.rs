//! Several commands at once, and copies that have gone apart.

use std::process::{Child, Command};

use crate::table::{BINARY, Table, answer, rounds};

#[test]
fn eight_writers_at_once_all_get_their_turn() {
    let (table, each) = (&Table::new(1), rounds(6, 100));
    std::thread::scope(|scope| {
        for writer in 0..8 {
            scope.spawn(move || {
                for mark in 1 + writer * each..=(writer + 1) * each {
                    assert_eq!(table.ok(&format!("note Q{mark}Q")).err, "");
                }
            });
        }
    });
    assert_eq!(table.marks(), (0..=8 * each).collect());
    assert_eq!(table.ok("verify").err, "");
    println!("8 writers: {} moves, all there", 8 * each);
}

#[test]
fn of_eight_news_at_once_one_wins() {
    let table = Table::empty();
    let racers: Vec<Child> = (0..8).map(|_| table.start(Command::new(BINARY), "new")).collect();
    let mut codes: Vec<_> = racers.into_iter().map(|racer| answer(racer).code.unwrap()).collect();
    codes.sort_unstable();
    assert_eq!(codes, [0, 1, 1, 1, 1, 1, 1, 1]);
    table.ok("verify");
}

#[test]
fn a_backup_restores_anywhere_and_a_diverged_copy_arrives_as_a_branch() {
    let (home, away) = (Table::new(2), Table::empty());
    let file = home.room.path().join("backup.jsonl").display().to_string();
    home.ok(&format!("backup {file}"));
    away.ok(&format!("restore {file}"));
    away.ok("note Q2Q");
    home.ok("note Q3Q");
    away.ok(&format!("backup {file}"));
    assert!(home.ok(&format!("restore {file}")).out.contains("restored-main"));
    assert!(home.ok(&format!("restore {file}")).out.contains("Nothing was changed"));
    assert_eq!(home.marks(), [0, 1, 3].into());
    home.ok("adopt restored-main");
    assert_eq!(home.marks(), [0, 1, 2].into());
    ["branches", "log --all", "verify"].into_iter().for_each(|words| drop(home.ok(words)));
}
