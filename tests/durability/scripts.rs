//! Scripts with random bytes changed.

use std::fs;

use escave::GameKind;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{Table, Tally, rounds};

/// A seeded mutation loop over the script reader and the moves' parsers.
#[test]
fn a_mutated_script_is_played_whole_or_refused_with_nothing_recorded() {
    let splinters = "\" « » “ ' \\ # \n \r \0 -- — - = @ / , + x c0 r0 -0 4294967296 99999999999999999999 \u{feff} \u{306} \
                     \u{1b}[2J --force --drew --date --id \nundo \nredo \nnew \nrewind\t1 \nbranch\tb\n \nrun\tscript\n";
    let splinters: Vec<&[u8]> =
        splinters.split(' ').map(str::as_bytes).chain([&b"\xff\xfe"[..], b"\xc0", b" "]).collect();
    let (mut rng, mut tally) = (ChaCha8Rng::seed_from_u64(6), Tally::default());
    for (game, name) in [(GameKind::Escave, "escave"), (GameKind::TokyoDuel, "tokyo-duel")] {
        let mut table = Table::empty();
        for round in 0..rounds(25, 5_000) {
            if !table.dir.exists() {
                table.ok(&format!("new --game {name}"));
            }
            let seed = round as u64 / 10;
            let moves = escave::testkit::random_script(game, seed, 60);
            let mut script = format!("new --game {name} --seed {seed}\n{moves}").into_bytes();
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..script.len());
                let span = at..script.len().min(at + rng.random_range(0..6));
                let own = script[rng.random_range(0..script.len())..].iter().take(rng.random_range(0..30)).copied();
                let splinter = if rng.random() { splinters.choose(&mut rng).unwrap().to_vec() } else { own.collect() };
                script.splice(span, splinter);
            }
            fs::write(table.room.path().join("script"), &script).unwrap();
            let journal = fs::read(table.journal()).unwrap();
            let answer = table.run("run script");
            tally.count(format!("exit {:?}", answer.code));
            if answer.code == Some(0) {
                table.ok("verify");
                table = Table::empty();
            } else {
                assert!(matches!(answer.code, Some(1 | 2)) && !answer.err.is_empty(), "{name} {round}: {answer:?}");
                assert!(fs::read(table.journal()).unwrap() == journal);
            }
        }
    }
    println!("mutated scripts: {tally:#?}");
}
