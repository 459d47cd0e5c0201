//! A disk that is full or read-only.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{BINARY, LOG, Table, Tally, answer, marks_in, rounds, shell};

#[test]
fn on_a_full_disk_a_command_is_recorded_whole_or_says_that_it_is_not() {
    let (table, mut rng, mut tally) = (Table::new(20), ChaCha8Rng::seed_from_u64(3), Tally::default());
    let mut recorded: BTreeSet<usize> = (0..20).collect();
    for round in 1..=rounds(12, 300) {
        let journal = fs::read(table.journal()).unwrap();
        let blocks = journal.len() as u64 / 512;
        let blocks = [0, blocks, blocks + 3, blocks + 40, blocks * rng.random_range(2..40)][round % 5];
        let marks = round * 20..round * 20 + 10;
        let answer = table.run_within(blocks, &table.script(marks.clone()));
        tally.count(format!("exit {:?}", answer.code));
        tally.notices(&answer);
        if answer.code == Some(0) {
            recorded.extend(marks);
        } else {
            assert!(answer.code == Some(3) && answer.err.contains("Free some space"), "{answer:?}");
            assert!(fs::read(table.journal()).unwrap() == journal);
        }
        assert_eq!(marks_in(&table.run_within(blocks, LOG).out), recorded);
        assert_eq!(table.marks(), recorded);
    }
    table.ok("verify");
    assert!(tally.0.contains_key("exit Some(0)") && tally.0.contains_key("exit Some(3)"), "{tally:?}");
    println!("full disk: {tally:#?}");

    assert_eq!(table.run_within(1, "backup copy").code, Some(3));
    let empty = Table::empty();
    assert_eq!(empty.run_within(0, "new").code, Some(3));
    assert_eq!([&table, &empty].map(|table| fs::read_dir(table.room.path()).unwrap().count()), [2, 0]);
}

#[test]
fn a_read_only_folder_can_be_viewed_and_refuses_moves() {
    let whole = Table::new(3);
    let journal_alone = whole.copy();
    fs::remove_dir_all(journal_alone.dir.join("escave-store")).unwrap();
    for table in [whole, journal_alone] {
        // Root writes anywhere, so it takes another user, who may have no way to the build folder.
        let (room, binary) = (table.room.path(), table.room.path().join("escave"));
        shell(r#"cp "$1" "$2" && chmod -R a+rX,a-w "$3""#, &[Path::new(BINARY), &binary, room]);
        let run = |words| {
            let mut program = Command::new(&binary);
            if fs::metadata(room).unwrap().uid() == 0 {
                program.uid(65534).gid(65534);
            }
            answer(table.start(program, words))
        };
        let (log, verified, refused) = (run(LOG), run("verify"), run("note Q9Q"));
        shell(r#"chmod -R u+w "$1""#, &[room]);
        assert_eq!((marks_in(&log.out), verified.code), ((0..3).collect(), Some(0)), "{log:?} {verified:?}");
        assert!(refused.code == Some(3) && refused.err.contains("Make it writable"), "{refused:?}");
        assert_eq!(table.marks(), (0..3).collect());
    }
}
