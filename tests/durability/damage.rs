//! Files that are flipped, overwritten, truncated or deleted.

use std::fs;
use std::path::{Path, PathBuf};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{LOG, Table, Tally, marks_in, rounds};

fn files_under(dir: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(dir).unwrap().map(|item| item.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Says what it did.
fn damage(file: &Path, rng: &mut ChaCha8Rng) -> &'static str {
    let mut bytes = fs::read(file).unwrap();
    // Much of sled's file is padding, where damage would try nothing.
    let places: Vec<usize> = (0..bytes.len()).filter(|at| bytes[*at] != 0).collect();
    let (Some(&at), kind @ 1..) = (places.choose(rng), rng.random_range(0..8)) else {
        fs::remove_file(file).unwrap();
        return "deleted";
    };
    match kind {
        1 | 2 => bytes.truncate(at),
        3 => bytes.iter_mut().skip(at).take(600).for_each(|byte| *byte = rng.random()),
        _ => bytes[at] ^= 1 << rng.random_range(0..8),
    }
    fs::write(file, bytes).unwrap();
    ["truncated", "truncated", "overwritten", "flipped"][kind.min(4) - 1]
}

/// A campaign of several commits, with all the marks up to the number that comes with it.
fn played() -> (Table, usize) {
    let notes = rounds(300, 2_000);
    let table = Table::new(notes);
    (notes..notes + 5).for_each(|mark| drop(table.ok(&format!("note Q{mark}Q"))));
    (table, notes + 5)
}

#[test]
fn damage_to_anything_but_the_journal_costs_nothing() {
    let ((original, next), mut rng, mut tally) = (played(), ChaCha8Rng::seed_from_u64(4), Tally::default());
    for _ in 0..rounds(20, 1_000) {
        let table = original.copy();
        // From now on the stamp matches this copy of the journal, so that commands skip the full check.
        table.ok("status");
        let store = table.dir.join("escave-store");
        let file = files_under(&store).choose(&mut rng).cloned().filter(|_| rng.random());
        tally.count(damage(&file.unwrap_or(store.join("sled/db")), &mut rng));
        let answers = [format!("note Q{next}Q").as_str(), LOG, "verify"].map(|words| table.ok(words));
        answers.iter().for_each(|answer| tally.notices(answer));
        assert_eq!(marks_in(&answers[1].out), (0..=next).collect());
        assert_eq!(table.ok("status").err, "");
    }
    println!("damaged second copy: {tally:#?}");
}

#[test]
fn damage_to_the_journal_stops_every_move_until_it_is_repaired() {
    let ((original, next), mut rng, mut tally) = (played(), ChaCha8Rng::seed_from_u64(5), Tally::default());
    for _ in 0..rounds(12, 500) {
        let table = original.copy();
        table.ok("status");
        let sound = fs::read(table.journal()).unwrap();
        tally.count(damage(&table.journal(), &mut rng));
        let damaged = fs::read(table.journal()).ok();
        if damaged.as_ref().is_some_and(|damaged| damaged.trim_ascii_end() == sound.trim_ascii_end()) {
            continue;
        }
        for words in ["note Q0Q", "verify"] {
            let refused = table.run(words);
            assert!(refused.code == Some(3) && refused.err.contains("journal.jsonl"), "{refused:?}");
            assert!(refused.err.contains("verify --repair"), "{refused:?}");
        }
        assert!(fs::read(table.journal()).ok() == damaged);
        table.ok("verify --repair");
        assert!(fs::read(table.journal()).unwrap() == sound);
        assert_eq!(table.marks(), (0..next).collect());
    }
    println!("damaged journal: {tally:#?}");
}
