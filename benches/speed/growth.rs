//! Campaigns that are lopsided in some way. At ten times the size, each must cost at most twelve times as much.

use crate::campaign::{Campaign, random_script};
use crate::measure::{self, Bench, Result, Times, time};
use crate::report::{Target, print_header, print_row, shown};

struct Case {
    name: &'static str,
    /// The smaller of the two sizes.
    size: usize,
    script: fn(usize) -> Result<String>,
    /// The command that is timed once the script has been played. Without one, the script itself is timed.
    command: Option<&'static str>,
}

const CASES: &[Case] = &[
    Case { name: "A script of forced draws of one card", size: 1_000, script: forced_draws, command: None },
    Case { name: "A script of requests that all keep running", size: 500, script: running_requests, command: None },
    Case { name: "The same, each of them secret", size: 500, script: secret_requests, command: None },
    Case { name: "A script in which every third line is `undo`", size: 2_000, script: undos, command: None },
    Case { name: "The same, where each line adds a request", size: 1_500, script: undone_requests, command: None },
    Case { name: "A script of requests with one title", size: 500, script: namesakes, command: None },
    Case { name: "A script of vangers, each with a task", size: 500, script: vanger_tasks, command: None },
    Case {
        name: "`branches`, each started from `main`",
        size: 200,
        script: fan_of_branches,
        command: Some("branches"),
    },
    Case {
        name: "`branches`, each started from the last",
        size: 200,
        script: chain_of_branches,
        command: Some("branches"),
    },
    Case { name: "`status` after long amendments", size: 200, script: amendments, command: Some("status") },
    Case { name: "A note after long amendments", size: 200, script: amendments, command: Some("note Rain.") },
];

const OPENING: &str = "join Ann podish\npatron podish december\ndraw spring\n";

fn forced_draws(count: usize) -> Result<String> {
    Ok(OPENING.to_owned() + &"draw december --force x\n".repeat(count))
}

fn running_requests(count: usize) -> Result<String> {
    let request = |number| format!("ask podish building \"Garden {number}\" +400 --force x\n");
    Ok(OPENING.to_owned() + &(0..count).map(request).collect::<String>())
}

fn secret_requests(count: usize) -> Result<String> {
    Ok(running_requests(count)?.replace("--force", "--secret --force"))
}

/// Each move is made, taken back, and made again.
fn with_undos<'a>(moves: impl Iterator<Item = &'a str>) -> String {
    moves.map(|line| format!("{line}\nundo\n{line}\n")).collect()
}

fn undos(lines: usize) -> Result<String> {
    Ok(with_undos(random_script(lines / 3)?.lines()))
}

fn undone_requests(lines: usize) -> Result<String> {
    let requests = running_requests(lines / 3)?;
    Ok(OPENING.to_owned() + &with_undos(requests.lines().skip(OPENING.lines().count())))
}

fn namesakes(count: usize) -> Result<String> {
    Ok(OPENING.to_owned() + &"ask podish building Garden +400 --force x\n".repeat(count))
}

fn vanger_tasks(count: usize) -> Result<String> {
    let vanger =
        |number| format!("grant podish raffa V{number} --force x\nsend V{number} other Patrol +400 --force x\n");
    Ok(OPENING.to_owned() + &(0..count).map(vanger).collect::<String>())
}

fn fan_of_branches(count: usize) -> Result<String> {
    Ok((0..count).map(|number| format!("note Rain.\nbranch idea-{number}\nnote Snow.\nswitch main\n")).collect())
}

fn chain_of_branches(count: usize) -> Result<String> {
    Ok((0..count).map(|number| format!("branch idea-{number}\nnote Snow.\n")).collect())
}

fn amendments(count: usize) -> Result<String> {
    let text = "The mould has reached the gate. ".repeat(150);
    Ok((0..count).map(|number| format!("note Rain.\namend {} \"{text}\"\n", number + 2)).collect())
}

/// The times of a case at that size, and the length of its journal.
fn measure(bench: &Bench, case: &Case, size: usize) -> Result<(Times, f64)> {
    let (campaign, mut times) = (Campaign::new(bench, "growth", &(case.script)(size)?)?, Times::default());
    if let Some(words) = case.command {
        measure::run(&mut campaign.restart()?)?;
        (0..bench.rounds(5, 21)).try_for_each(|_| time(&mut campaign.command(words)).map(|time| times.add(time)))?;
    } else {
        (0..bench.rounds(3, 7)).try_for_each(|_| time(&mut campaign.restart()?).map(|time| times.add(time)))?;
    }
    Ok((times, campaign.journal_bytes()? as f64))
}

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    print_header(&["Campaign", "Size", "Time", "At 10× the size", "Growth of time", "Growth of journal"]);
    let mut growths = Vec::new();
    for case in CASES {
        let (small, small_bytes) = measure(bench, case, case.size)?;
        let (large, large_bytes) = measure(bench, case, case.size * 10)?;
        let growth = [large.divided_by(&small), Some(large_bytes / small_bytes)];
        let figures = [case.size.to_string(), shown(small.median(), " ms"), shown(large.median(), " ms")];
        print_row(case.name, figures.into_iter().chain(growth.map(|growth| shown(growth, "×"))));
        growths.extend(growth);
    }
    Ok(vec![Target::new("Worst growth of time or journal in a lopsided campaign", 12.0, "×", growths)])
}
