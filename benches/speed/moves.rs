//! What a host waits for in the middle of a story: a move, its undo and `status`, each as a process of its own.

use crate::campaign::{Campaign, MOVE};
use crate::measure::{Bench, Result, Times, time_answer};
use crate::report::{Target, print_header, print_row, shown};
use crate::rivals::Rival;

const COMMANDS: [(&str, &str); 3] = [("a move", MOVE), ("`undo`", "undo"), ("`status`", "status")];

/// One command's times, at each size of campaign.
#[derive(Default)]
struct Row {
    answer: [Times; 3],
    process: [Times; 3],
}

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let campaigns = bench.sizes().iter().map(|size| Campaign::played(bench, *size)).collect::<Result<Vec<_>>>()?;
    let rivals = [Rival::jj(bench.scratch), Rival::git(bench.scratch)];
    let (mut rows, mut rival_times) = (<[Row; 3]>::default(), <[Times; 2]>::default());
    // They take turns, so that whatever else the machine does slows them all alike.
    for round in 0..bench.rounds(31, 101) {
        for (size, campaign) in campaigns.iter().enumerate() {
            for (row, (_, words)) in rows.iter_mut().zip(COMMANDS) {
                let (answer, process) = time_answer(&mut campaign.command(words))?;
                row.answer[size].add(answer);
                row.process[size].add(process);
            }
        }
        for (times, rival) in rival_times.iter_mut().zip(&rivals) {
            rival.iter().try_for_each(|rival| rival.record(round).map(|time| times.add(time)))?;
        }
    }

    let [jj, git] = &rival_times;
    let milliseconds = |times: &Times| shown(times.median(), " ms");
    print_header(&["Command", "2,000 entries", "20,000", "200,000"]);
    for (row, (name, _)) in rows.iter().zip(COMMANDS) {
        print_row(&format!("{name}, until the answer"), row.answer.iter().map(milliseconds));
        print_row(&format!("{name}, the whole process"), row.process.iter().map(milliseconds));
    }
    for (name, times) in [("`jj new`", jj), ("`git commit`", git)] {
        print_row(name, [milliseconds(times), String::new(), String::new()]);
    }
    let [played, undone, status] = &rows;
    let waits = [&played.answer[0], &undone.answer[0], &status.process[0]];
    Ok(vec![
        Target::new(
            "Slowest of `status` and the answers to a move and `undo`, at 2,000 ÷ `git commit`",
            1.0,
            "×",
            waits.map(|times| times.divided_by(git)),
        ),
        Target::new(
            "Slowest of their whole processes at 2,000 ÷ `jj new`",
            1.0,
            "×",
            rows.iter().map(|row| row.process[0].divided_by(jj)),
        ),
        Target::new(
            "Their worst growth from 2,000 to 20,000",
            2.0,
            "×",
            rows.iter().map(|row| row.process[1].divided_by(&row.process[0])),
        ),
    ])
}
