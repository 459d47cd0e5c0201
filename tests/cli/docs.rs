//! Runs the commands of the README and the guides, so that they cannot go stale. `UPDATE=1` rewrites their output.
//!
//! In a `console` block, each `$` line must print exactly what follows it; after `escave play`, what stands behind
//! each prompt is typed in. The lines of an `sh` block need only succeed. A command may fail only where the page has
//! `<!-- refusals: N -->` just before its block, and then exactly that many must be refused by the rules.
// The pages are written for a Unix shell.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

use std::path::{Path, PathBuf};

use crate::table::{Answer, BINARY, Table, answer};

struct Reader {
    table: Table,
    folder: PathBuf,
    locale: &'static str,
}

impl Reader {
    fn run(&mut self, line: &str, input: &str) -> Answer {
        let line = line.split(" # ").next().unwrap().trim().replace("cargo run --", "escave");
        if let Some(folder) = line.strip_prefix("cd ") {
            self.folder.push(folder);
        }
        // Installing and testing are `.ci/run`'s to try.
        let line = if line.starts_with("cd ") || line.starts_with("cargo ") { "true" } else { &line };
        let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut shell = self.table.program("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&self.folder).env("PATH", path);
        shell.env_remove("LC_ALL").env_remove("LC_MESSAGES").env("LANG", self.locale);
        answer(shell, input.as_bytes())
    }

    /// The block as it should be, and how many of its commands the rules refused.
    fn console(&mut self, block: &str) -> (String, usize) {
        let typed = |line: &str| Some(line.strip_prefix("main ")?.split_once('>')?.1.trim().to_owned() + "\n");
        let (mut shown, mut refusals) = (String::new(), 0);
        for step in format!("\n{block}").split("\n$ ").skip(1) {
            let (line, output) = step.split_once('\n').unwrap_or((step, ""));
            let Answer { code, out, .. } = self.run(line, &output.lines().filter_map(typed).collect::<String>());
            // The prompt exits with 0 whatever was typed, so its failures are known only by how they are told.
            let told =
                |starts: &[&str]| out.lines().filter(|it| starts.iter().any(|start| it.starts_with(start))).count();
            assert!(code <= 1 && told(&["Error:", "Ошибка", "Storage error:"]) == 0, "$ {line}\n{out}");
            refusals += told(&["Refused:", "Отказ:"]).max(usize::from(code == 1));
            shown += &format!("$ {line}\n");
            shown.extend(out.lines().flat_map(|line| [line.trim_end(), "\n"]));
        }
        (shown, refusals)
    }
}

fn holds(page: &str, locale: &'static str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
    let text = std::fs::read_to_string(&path).unwrap();
    let table = Table::empty();
    let mut reader = Reader { folder: table.path().to_owned(), table, locale };
    let mut marked = 0;
    let fresh = |part: &str| {
        if let Some(block) = part.strip_prefix("console\n") {
            let (shown, refusals) = reader.console(block);
            assert_eq!(refusals, marked, "{page}: refusals in\n{shown}");
            return format!("console\n{shown}");
        }
        let mark = part.trim_end().strip_suffix(" -->").and_then(|it| it.rsplit_once("<!-- refusals: "));
        marked = mark.map_or(0, |(_, count)| count.parse().unwrap());
        for line in part.strip_prefix("sh\n").into_iter().flat_map(str::lines) {
            let answer = reader.run(line, "");
            assert_eq!(answer.code, 0, "{page}: {line}\n{}", answer.out);
        }
        part.to_owned()
    };
    let fresh = text.split("```").map(fresh).collect::<Vec<_>>().join("```");
    if std::env::var_os("UPDATE").is_some() {
        return std::fs::write(path, fresh).unwrap();
    }
    let first_change = text.lines().zip(fresh.lines()).find(|(kept, printed)| kept != printed);
    assert!(fresh == text, "{page} is stale; UPDATE=1 rewrites it: {first_change:#?}");
}

#[test]
fn the_readme() {
    holds("README.md", "C.UTF-8");
}

#[test]
fn the_readme_in_russian() {
    holds("README.ru.md", "C.UTF-8");
}

#[test]
fn the_guide_in_english() {
    holds("docs/terminal.md", "C.UTF-8");
}

#[test]
fn the_guide_in_russian() {
    holds("docs/terminal.ru.md", "ru_RU.UTF-8");
}

#[test]
fn the_chronicle() {
    holds("docs/chronicle.md", "C.UTF-8");
}

#[test]
fn the_dispute_in_english() {
    holds("docs/dispute.md", "C.UTF-8");
}

#[test]
fn the_dispute_in_russian() {
    holds("docs/dispute.ru.md", "ru_RU.UTF-8");
}

#[test]
fn the_forum_game_in_english() {
    holds("docs/forum.md", "C.UTF-8");
}

#[test]
fn the_forum_game_in_russian() {
    holds("docs/forum.ru.md", "ru_RU.UTF-8");
}
