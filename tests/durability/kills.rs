//! Commands that are killed at a random moment.

use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{LOG, Table, Tally, marks_in, rounds};

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_acknowledged() {
    let (mut rng, mut tally, mut kills) = (ChaCha8Rng::seed_from_u64(1), Tally::default(), 0);
    let wanted = rounds(60, 2_000);
    while kills < wanted {
        let table = Table::new(5);
        // `None` is a command whose fate is not known yet. Once its marks have been seen, or missed, that must hold.
        let mut commands = vec![(0..5, Some(true))];
        let mut usual = [None; 3];
        for round in 0..90 {
            let (next, kind) = (commands.last().unwrap().0.end, round % 3);
            let (name, marks, words) = match kind {
                0 => ("move", next..next + 1, format!("world Q{next}Q")),
                1 => ("script", next..next + 40, table.script(next..next + 40)),
                _ => ("revise", next..next + 1, format!("revise 2 --reason why --yes --insert -- world Q{next}Q")),
            };
            let started = Instant::now();
            let answer = match usual[kind].filter(|_| round % 30 > 2) {
                Some(usual) => table.kill_after(Duration::mul_f64(usual, rng.random_range(0.0..1.2)), &words),
                None => (table.ok(&words), usual[kind] = Some(started.elapsed())).0,
            };
            tally.notices(&answer);
            assert!(matches!(answer.code, None | Some(0)), "{words}: {answer:?}");
            if answer.code.is_none() {
                kills += 1;
                tally.count(format!("killed: {name}"));
            }
            commands.push((marks, (answer.code == Some(0) || !answer.out.is_empty()).then_some(true)));

            // Often the next kill falls on the recovery from this one.
            if rng.random_ratio(1, 3) || round == 89 || kills == wanted {
                let log = table.ok(LOG);
                tally.notices(&log);
                let found = marks_in(&log.out);
                for (marks, fate) in &mut commands {
                    let is_there = *fate.get_or_insert_with(|| {
                        tally.count(format!("unacknowledged, recorded: {}", found.contains(&marks.start)));
                        found.contains(&marks.start)
                    });
                    assert!(marks.clone().all(|mark| found.contains(&mark) == is_there), "{marks:?}: {is_there}");
                }
            }
            if kills == wanted {
                break;
            }
        }
        table.ok("verify");
    }
    println!("{kills} kills: {tally:#?}");
}

#[test]
fn a_killed_new_leaves_a_whole_campaign_or_none() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let started = Instant::now();
    Table::empty().ok("new");
    let usual = started.elapsed();
    for _ in 0..rounds(15, 300) {
        let table = Table::empty();
        table.kill_after(usual.mul_f64(rng.random()), "new");
        if table.run("status").code != Some(0) {
            table.ok("new");
        }
        table.ok("note Q1Q");
        table.ok("verify");
    }
}
