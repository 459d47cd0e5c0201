//! The commands that go through a whole history.

use crate::campaign::{Campaign, random_script};
use crate::measure::{Bench, Result, Times, time_and_peak};
use crate::report::{Target, print_header, print_row, shown};

/// These run in turn, after the campaign has been played. `RULING` stands for the first entry in which the host sets
/// or moves a date.
const COMMANDS: &[(&str, &str)] = &[
    ("`replay`", "replay"),
    ("`export`", "export"),
    ("`verify`", "verify"),
    (POSTPONE, "revise RULING --drop --reason benchmark --impossible postpone --yes --branch later"),
    (REVISE, "revise RULING --drop --reason benchmark --impossible force --yes"),
];
const REVISE: &str = "`revise`";
const POSTPONE: &str = "`revise`, postponing";

/// One command's times and peak memory, at each size of campaign.
#[derive(Default)]
struct Row {
    name: &'static str,
    times: [Times; 3],
    peaks: [Option<f64>; 3],
}

impl Row {
    fn growth(&self) -> Option<f64> {
        self.times[1].divided_by(&self.times[0])
    }
}

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let names = ["`run`"].into_iter().chain(COMMANDS.iter().map(|(name, _)| *name));
    let mut rows: Vec<Row> = names.map(|name| Row { name, ..Row::default() }).collect();
    for (size, entries) in bench.sizes().iter().enumerate() {
        let script = random_script(*entries)?;
        let is_ruling = |line: &str| ["approve ", "shift ", "effect r"].iter().any(|verb| line.starts_with(verb));
        let ruling = 2 + script.lines().position(is_ruling).ok_or("the random player made no ruling")?;
        let campaign = Campaign::new(bench, &entries.to_string(), &script)?;
        for _ in 0..if *entries > 20_000 { 1 } else { bench.rounds(3, 7) } {
            let others = COMMANDS.iter().map(|(_, it)| campaign.command(&it.replace("RULING", &ruling.to_string())));
            for (row, mut command) in rows.iter_mut().zip([campaign.restart()?].into_iter().chain(others)) {
                let (time, peak) = time_and_peak(&mut command, bench.scratch)?;
                row.times[size].add(time);
                row.peaks[size] = peak.into_iter().chain(row.peaks[size]).max_by(f64::total_cmp);
            }
        }
    }

    print_header(&[
        "Command",
        "2,000 entries",
        "20,000",
        "200,000",
        "20,000 ÷ 2,000",
        "Peak at 20,000",
        "Peak at 200,000",
    ]);
    for row in &rows {
        let times = row.times.iter().map(|times| shown(times.median(), " ms"));
        let peaks = row.peaks[1..].iter().map(|peak| shown(*peak, " MB"));
        print_row(row.name, times.chain([shown(row.growth(), "×")]).chain(peaks));
    }
    let at_2_000 = |name: &str| rows.iter().find(|row| row.name == name).map(|row| &row.times[0]);
    let (revise, postpone) = at_2_000(REVISE).zip(at_2_000(POSTPONE)).ok_or("no revise was timed")?;
    Ok(vec![
        Target::new("Worst growth of a command on a whole history", 12.0, "×", rows.iter().map(Row::growth)),
        Target::new("Their highest peak at 20,000", 150.0, " MB", rows.iter().map(|row| row.peaks[1])),
        Target::new("`revise` ÷ `run` at 2,000", 2.0, "×", [revise.divided_by(&rows[0].times[0])]),
        Target::new("`revise` at 2,000, forcing or postponing", 1000.0, " ms", [revise.median(), postpone.median()]),
    ])
}
