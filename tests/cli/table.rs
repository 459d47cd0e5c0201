//! A scratch folder with the binary in it, a fixed clock and a transcript.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_escave");

/// Two players, for whom Spring is a neutral card, in their first cycle.
pub const OPENING: &str = "new --seed 1 --lang en
join Ann podish
join Bob vigboo
patron podish december
patron vigboo saturday
draw spring
";

pub struct Table {
    folder: tempfile::TempDir,
    transcript: String,
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// A shell's splitting, as far as the tests need it: at spaces, outside double quotes.
fn split(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(|(place, part)| if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

impl Table {
    pub fn empty() -> Table {
        Table { folder: tempfile::tempdir().unwrap(), transcript: String::new() }
    }

    /// A campaign made by that script, which is not in the transcript.
    pub fn with(script: &str) -> Table {
        let table = Table::empty();
        let answer = table.feed("run -", script.as_bytes());
        assert_eq!(answer.code, 0, "{}", answer.err);
        table
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path().join(name), bytes).unwrap();
        self.path().join(name)
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env_remove("ESCAVE_DIR").env_remove("NO_COLOR");
        command.envs([("ESCAVE_NOW", "2026-03-01T19:00:00Z"), ("TZ", "UTC"), ("LC_ALL", "C.UTF-8")]);
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(split(line));
        command
    }

    pub fn feed(&self, line: &str, input: &[u8]) -> Answer {
        answer(self.command(line), input)
    }

    pub fn ask(&self, line: &str) -> Answer {
        self.feed(line, b"")
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn out(&self, line: &str) -> String {
        let answer = self.ask(line);
        assert_eq!(answer.code, 0, "{line}: {}", answer.err);
        answer.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.out(&format!("{line} --json"))).unwrap()
    }

    pub fn journal(&self) -> Vec<u8> {
        std::fs::read(self.path().join("journal.jsonl")).unwrap_or_default()
    }

    /// Runs each line into the transcript. One that fails must have recorded nothing.
    #[track_caller]
    pub fn run(&mut self, lines: &str) -> &mut Table {
        for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let before = self.journal();
            let Answer { code, out, err } = self.ask(line);
            assert!(code == 0 || self.journal() == before, "{line} failed, but recorded something");
            let code = if code == 0 { String::new() } else { format!("[exit {code}]\n") };
            self.transcript += &format!("$ escave {line}\n{out}{err}{code}\n");
        }
        self
    }

    /// With the scratch folder blanked out, and the hashes, which change with any field of an entry.
    pub fn transcript(&self) -> String {
        let folder = self.path().canonicalize().unwrap();
        let transcript = self.transcript.replace(folder.to_str().unwrap().trim_start_matches(r"\\?\"), "FOLDER");
        let is_hash = |word: &str| word.len() == 10 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
        let words = self.transcript.split(|letter: char| !letter.is_ascii_alphanumeric());
        words.filter(|word| is_hash(word)).fold(transcript, |text, hash| text.replace(hash, "HASH"))
    }
}

pub fn answer(mut command: Command, input: &[u8]) -> Answer {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A command that refuses at once does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    let done = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Answer { code: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
}
