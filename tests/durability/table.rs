//! Running the binary on a campaign, and counting what came of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_escave");

pub fn rounds(quick: usize, long: usize) -> usize {
    if std::env::var_os("ESCAVE_LONG").is_some() { long } else { quick }
}

#[derive(Debug)]
pub struct Answer {
    /// `None` if it was killed.
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn answer(child: Child) -> Answer {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let answer = Answer { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) };
    let is_orderly = matches!(answer.code, Some(0..=3));
    #[cfg(unix)]
    let is_orderly = is_orderly || std::os::unix::process::ExitStatusExt::signal(&output.status) == Some(9);
    assert!(is_orderly && !answer.err.contains("panicked"), "{:?}: {answer:?}", output.status);
    answer
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for item in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (item.path(), to.join(item.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { fs::copy(from, to).map(drop).unwrap() }
    }
}

#[cfg(unix)]
pub fn shell(script: &str, paths: &[&Path]) {
    assert!(Command::new("sh").args(["-c", script, "sh"]).args(paths).status().unwrap().success(), "{script}");
}

/// A campaign, and room beside it. Each move has a mark such as `Q12Q`, to be found again in the log.
pub struct Table {
    pub room: TempDir,
    pub dir: PathBuf,
}

impl Table {
    pub fn empty() -> Table {
        let room = TempDir::new().unwrap();
        Table { dir: room.path().join("campaign"), room }
    }

    /// With a world for a revise to start at, then a note for each of the first `notes` marks.
    pub fn new(notes: usize) -> Table {
        let table = Table::empty();
        table.ok("new --seed 1");
        table.ok("world First");
        table.ok(&table.script(0..notes));
        table
    }

    pub fn copy(&self) -> Table {
        let copy = Table::empty();
        copy_folder(&self.dir, &copy.dir);
        copy
    }

    pub fn journal(&self) -> PathBuf {
        self.dir.join("journal.jsonl")
    }

    /// The command that runs a script of those notes.
    pub fn script(&self, marks: std::ops::Range<usize>) -> String {
        let padding = "the mould grows ".repeat(20);
        let text: String = marks.map(|mark| format!("note Q{mark}Q {padding}\n")).collect();
        fs::write(self.room.path().join("script"), text).unwrap();
        "run script".to_owned()
    }

    pub fn start(&self, mut program: Command, words: &str) -> Child {
        program.arg("-C").arg(&self.dir).args(words.split(' ')).current_dir(self.room.path()).env("LC_ALL", "C");
        program.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, words: &str) -> Answer {
        answer(self.start(Command::new(BINARY), words))
    }

    #[track_caller]
    pub fn ok(&self, words: &str) -> Answer {
        let answer = self.run(words);
        assert_eq!(answer.code, Some(0), "{words}: {answer:?}");
        answer
    }

    /// As on a disk that has room for no file above that many blocks of 512 bytes.
    #[cfg(unix)]
    pub fn run_within(&self, blocks: u64, words: &str) -> Answer {
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$@""#), "sh", BINARY]);
        answer(self.start(limited, words))
    }

    pub fn kill_after(&self, delay: Duration, words: &str) -> Answer {
        let mut child = self.start(Command::new(BINARY), words);
        std::thread::sleep(delay);
        child.kill().unwrap();
        let answer = answer(child);
        // Windows gives a killed program the code of a refusal, which never comes without its reason.
        let is_killed = cfg!(windows) && answer.code == Some(1) && answer.err.is_empty();
        Answer { code: answer.code.filter(|_| !is_killed), ..answer }
    }

    #[track_caller]
    pub fn marks(&self) -> BTreeSet<usize> {
        marks_in(&self.ok(LOG).out)
    }
}

pub const LOG: &str = "export --format script";

pub fn marks_in(log: &str) -> BTreeSet<usize> {
    log.split('Q').skip(1).step_by(2).map(|mark| mark.parse().unwrap()).collect()
}

#[derive(Debug, Default)]
pub struct Tally(pub BTreeMap<String, usize>);

impl Tally {
    pub fn count(&mut self, what: impl Into<String>) {
        *self.0.entry(what.into()).or_default() += 1;
    }

    pub fn notices(&mut self, answer: &Answer) {
        let notices = ["unfinished record", "caught up", "rebuilt", "made from the journal", "cannot be used"];
        notices.iter().filter(|it| answer.err.contains(*it)).for_each(|it| self.count(format!("told: {it}")));
    }
}
