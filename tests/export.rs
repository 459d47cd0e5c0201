//! `export` and `set notes`, through the real binary.
#![allow(clippy::unwrap_used)]

mod example;

use std::fs;

use example::Example;

const BOLD_NOTE: &str = "A **flood**, see https://example.org/_b_/.";

#[test]
fn a_range_is_any_two_points_of_history() {
    let example = Example::play("tokyo-duel", "en");
    example.escave(&["note", "One."]);
    example.escave(&["branch", "dream"]);
    example.escave(&["note", "Two."]);
    example.escave(&["switch", "main"]);
    let tells = |range: &str| {
        let told = example.escave(&format!("export --format plain {range}").split(' ').collect::<Vec<_>>());
        ["Turn 1:", "Turn 3:", "Spiked Tail", "Turn 4:", "One.", "Two."].map(|phrase| u8::from(told.contains(phrase)))
    };
    assert_eq!(tells("--from t3 --to t3"), [0, 1, 1, 0, 0, 0]);
    assert_eq!(tells("--from t3 --to t3.1"), [0, 1, 0, 0, 0, 0]);
    assert_eq!(tells("--from main"), [0, 0, 0, 0, 1, 0]);
    assert_eq!(tells("--from 1 --to dream"), [1; 6]);
}

/// This journal was written by the first version that had `set notes`, and is never made again.
#[test]
fn a_frozen_campaign_keeps_its_markdown_notes_until_they_are_set_to_plain() {
    let example = Example(tempfile::tempdir().unwrap());
    let folder = example.0.path().join("campaign");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("journal.jsonl"), include_str!("frozen/markdown-notes/journal.jsonl")).unwrap();
    example.escave(&["verify"]);
    let post = || example.escave(&["export", "--format", "bbcode"]);
    assert!(post().contains("A [b]flood[/b], see https://example.org/_b_/."), "{}", post());
    assert!(example.escave(&["export", "--format", "script"]).ends_with("\nset notes markdown\n"));
    assert!(example.escave(&["letter", "Ann", "--format", "bbcode"]).contains("A [b]flood[/b]"));
    example.escave(&["set", "notes", "plain"]);
    assert!(post().contains(BOLD_NOTE), "{}", post());
}
