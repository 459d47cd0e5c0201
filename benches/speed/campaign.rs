//! The campaigns that the benchmark plays.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use escave::GameKind;

use crate::measure::{Bench, Result, run};

/// A move that the rules allow at any point, with `--force`.
pub const MOVE: &str = "draw --force benchmark";

/// The random player's script for a campaign of that many entries.
pub fn random_script(entries: usize) -> Result<String> {
    let script = escave::testkit::random_script(GameKind::Escave, 1, entries);
    if script.lines().count() + 1 != entries {
        return Err(format!("the random player stopped short of {entries} entries").into());
    }
    Ok(script)
}

/// A folder for a campaign of Escave, and the script to play in it.
pub struct Campaign {
    pub dir: PathBuf,
    script: PathBuf,
}

impl Campaign {
    pub fn new(bench: &Bench, name: &str, script: &str) -> Result<Campaign> {
        let campaign = Campaign { dir: bench.scratch.join(name), script: bench.scratch.join(format!("{name}.txt")) };
        fs::write(&campaign.script, script)?;
        Ok(campaign)
    }

    /// A campaign of that many entries, which the random player has played.
    pub fn played(bench: &Bench, entries: usize) -> Result<Campaign> {
        let campaign = Campaign::new(bench, &entries.to_string(), &random_script(entries)?)?;
        run(&mut campaign.restart()?)?;
        Ok(campaign)
    }

    /// Starts the campaign afresh, and returns the command that plays its script.
    pub fn restart(&self) -> Result<Command> {
        let _ = fs::remove_dir_all(&self.dir);
        run(&mut self.command("new --seed 1"))?;
        let mut command = self.command("run");
        command.arg(&self.script);
        Ok(command)
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_escave"));
        command.arg("-C").arg(&self.dir).args(words.split(' '));
        command
    }

    pub fn journal_bytes(&self) -> Result<u64> {
        Ok(fs::metadata(self.dir.join("journal.jsonl"))?.len())
    }
}
