//! Running and timing processes. All times are in milliseconds.

use std::error::Error;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// GNU time, which reports a process's peak memory.
const GNU_TIME: &str = "/usr/bin/time";

/// What each part of the benchmark is given.
pub struct Bench<'a> {
    /// An empty folder on a real disk.
    pub scratch: &'a Path,
    /// Whether to leave out the largest campaign, and make fewer rounds.
    pub quick: bool,
}

impl Bench<'_> {
    /// The numbers of entries that a command is tried at.
    pub fn sizes(&self) -> &'static [usize] {
        if self.quick { &[2_000, 20_000] } else { &[2_000, 20_000, 200_000] }
    }

    pub fn rounds(&self, quick: usize, full: usize) -> usize {
        if self.quick { quick } else { full }
    }
}

/// The times of one command in several rounds.
#[derive(Clone, Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn add(&mut self, time: f64) {
        self.0.push(time);
    }

    pub fn median(&self) -> Option<f64> {
        let mut times = self.0.clone();
        times.sort_by(f64::total_cmp);
        times.get(times.len() / 2).copied()
    }

    pub fn divided_by(&self, other: &Times) -> Option<f64> {
        Some(self.median()? / other.median()?)
    }
}

pub fn since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// Runs the command with its output thrown away, and fails if it does.
pub fn run(command: &mut Command) -> Result {
    let output = command.stdin(Stdio::null()).stdout(Stdio::null()).output()?;
    if output.status.success() {
        return Ok(());
    }
    Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
}

pub fn time(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    run(command).map(|()| since(start))
}

/// The time until the command's answer arrives, and the time until its process has ended.
pub fn time_answer(command: &mut Command) -> Result<(f64, f64)> {
    let start = Instant::now();
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
    let mut out = child.stdout.take().ok_or("no pipe")?;
    let answered = out.read_exact(&mut [0]).map(|()| since(start));
    io::copy(&mut out, &mut io::sink())?;
    if child.wait()?.success() { Ok((answered?, since(start))) } else { Err(format!("{command:?} failed").into()) }
}

/// The command's time and, if GNU time is there, its peak memory in megabytes. GNU time adds about a millisecond.
pub fn time_and_peak(command: &mut Command, scratch: &Path) -> Result<(f64, Option<f64>)> {
    if run(Command::new(GNU_TIME).args(["-f", "%M", "true"])).is_err() {
        return Ok((time(command)?, None));
    }
    let report = scratch.join("peak");
    let mut timed = Command::new(GNU_TIME);
    let time = time(timed.args(["-f", "%M", "-o"]).arg(&report).arg(command.get_program()).args(command.get_args()))?;
    Ok((time, Some(fs::read_to_string(report)?.trim().parse::<f64>()? * 1024.0 / 1e6)))
}
