//! `jj` and `git`, which a move is compared with.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Result, run, time};

/// A version control system in a new repository, with none of the user's settings.
pub struct Rival {
    program: &'static str,
    dir: PathBuf,
}

impl Rival {
    pub fn jj(scratch: &Path) -> Option<Rival> {
        Rival::new("jj", "git init", scratch)
    }

    pub fn git(scratch: &Path) -> Option<Rival> {
        Rival::new("git", "init", scratch)
    }

    /// Changes one file, and times the command that records the change.
    pub fn record(&self, round: usize) -> Result<f64> {
        fs::write(self.dir.join("move"), round.to_string())?;
        if self.program == "jj" {
            return time(&mut self.command("new"));
        }
        run(&mut self.command("add move"))?;
        time(&mut self.command("commit -m move"))
    }

    fn new(program: &'static str, init: &str, scratch: &Path) -> Option<Rival> {
        let rival = Rival { program, dir: scratch.join(program) };
        fs::create_dir(&rival.dir).ok()?;
        let Ok(version) = rival.command("--version").output() else {
            println!("`{program}` is not on PATH, so it is left out.");
            return None;
        };
        print!("{}", String::from_utf8_lossy(&version.stdout));
        run(&mut rival.command(init)).inspect_err(|fault| println!("{fault}")).ok().map(|()| rival)
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(self.program);
        command.args(words.split(' ')).current_dir(&self.dir);
        let settings = self.dir.with_file_name("no-settings");
        command.envs(
            ["GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "JJ_CONFIG", "XDG_CONFIG_HOME"].map(|name| (name, &settings)),
        );
        command.envs(["GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME", "JJ_USER"].map(|name| (name, "Host")));
        command.envs(["EMAIL", "JJ_EMAIL"].map(|name| (name, "host@example.org")));
        command
    }
}
