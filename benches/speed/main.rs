//! Times the `escave` binary, and prints the tables of docs/speed.md.
//!
//! `cargo bench -- [--quick] [PART…]` runs the parts that are named, or all of them. To add a part, write a file with a
//! `run` function and list it in [`PARTS`].

mod campaign;
mod desk;
mod growth;
mod histories;
mod long_game;
mod measure;
mod moves;
mod prompt;
mod report;
mod rivals;
mod serve;
mod server;

use measure::{Bench, Result};
use report::Target;

/// A part prints its own table, and returns how it did against its targets.
type Part = fn(&Bench) -> Result<Vec<Target>>;

const PARTS: &[(&str, Part)] = &[
    ("moves", moves::run),
    ("prompt", prompt::run),
    ("histories", histories::run),
    ("growth", growth::run),
    ("serve", serve::run),
    ("desk", desk::run),
    ("long-game", long_game::run),
];

fn main() -> Result {
    let (flags, asked): (Vec<String>, Vec<String>) = std::env::args().skip(1).partition(|it| it.starts_with("--"));
    let names: Vec<&str> = PARTS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("there is no part {unknown}; the parts are {}", names.join(", ")).into());
    }
    let mut targets = Vec::new();
    for (_, run) in PARTS.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name)) {
        // The system's temporary folder may be in memory, where an fsync is free. So this one lies beside the build.
        let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        targets.extend(run(&Bench { scratch: scratch.path(), quick: flags.iter().any(|flag| flag == "--quick") })?);
    }
    report::print_targets(&targets);
    Ok(())
}
