//! A move at the prompt, beside the least that any durable log must do: an append with fsync.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::campaign::{Campaign, MOVE};
use crate::measure::{Bench, Result, Times, since};
use crate::report::{Target, print_header, print_row, shown};

/// The pause before each timing. The prompt gets ready for the next line meanwhile, as it does while a host thinks.
const PAUSE: Duration = Duration::from_millis(5);

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let campaign = Campaign::played(bench, 2_000)?;
    let mut prompt = campaign.command("play").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut input = prompt.stdin.take().ok_or("no pipe")?;
    let mut output = BufReader::new(prompt.stdout.take().ok_or("no pipe")?).lines();
    let mut wait_for_answer = |line: &str| -> Result<f64> {
        std::thread::sleep(PAUSE);
        let start = Instant::now();
        input.write_all(format!("{line}\n").as_bytes())?;
        // The prompt repeats a line that came down a pipe, and the answer follows that.
        output.find(|said| said.as_ref().map_or(true, |said| said.ends_with(&format!("> {line}"))));
        output.next().ok_or("the prompt ended")??;
        Ok(since(start))
    };

    let mut file = File::create(bench.scratch.join("appended"))?;
    let (mut moves, mut appends) = (Times::default(), Times::default());
    for _ in 0..bench.rounds(101, 501) {
        let before = campaign.journal_bytes()?;
        moves.add(wait_for_answer(MOVE)?);
        let bytes = vec![b'x'; usize::try_from(campaign.journal_bytes()? - before)?];
        if bytes.is_empty() {
            return Err("the prompt recorded no move".into());
        }
        wait_for_answer("undo")?;
        std::thread::sleep(PAUSE);
        let start = Instant::now();
        file.write_all(&bytes).and_then(|()| file.sync_all())?;
        appends.add(since(start));
    }
    // A dry run does all that a move does but the writing, so the two lines differ only in how they are read.
    let (mut strict, mut spoken) = (Times::default(), Times::default());
    for _ in 0..bench.rounds(31, 101) {
        strict.add(wait_for_answer("ask podish building \"Дорога на Глоркс\" +3 --force benchmark --dry-run")?);
        spoken.add(wait_for_answer("Подиш строит Дорога на Глоркс через 3 цикла --force benchmark --dry-run")?);
    }
    drop(input);
    prompt.wait()?;

    print_header(&["In a running process", "2,000 entries"]);
    print_row("a move at the prompt, until the answer", [shown(moves.median(), " ms")]);
    print_row("an append of as many bytes, with fsync", [shown(appends.median(), " ms")]);
    print_row("a dry run of a strict line", [shown(strict.median(), " ms")]);
    print_row("a dry run of the same move, as spoken", [shown(spoken.median(), " ms")]);
    let reading = spoken.median().zip(strict.median()).map(|(spoken, strict)| spoken - strict);
    Ok(vec![
        Target::new("A move at the prompt ÷ an append with fsync", 2.0, "×", [moves.divided_by(&appends)]),
        Target::new("Reading a line loosely, at 2,000", 5.0, " ms", [reading]),
    ])
}
