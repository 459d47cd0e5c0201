use rand::{Rng, SeedableRng};

use super::*;

fn garbled(text: &str, word: &str) -> String {
    text.replace(&format!(r#""word":"{word}""#), r#""word":"?""#)
}

fn amend(note: &str, text: &str) -> Op {
    Op::Amend { note: Hash::of(note.as_bytes()), text: text.to_owned(), audience: Audience::Host }
}

fn names(store: &Store) -> Vec<&str> {
    store.refs().branches().map(|branch| branch.name.as_str()).collect()
}

#[test]
fn sled_gives_the_journal_back_byte_for_byte_and_the_damage_is_kept() {
    let campaign = Campaign::of(&["a", "b c", "d"]);
    let sound = campaign.text();
    for damaged in [garbled(&sound, "b"), sound[..700].to_owned(), "?".to_owned(), Campaign::of(&["x"]).text()] {
        fs::write(campaign.journal(), &damaged).unwrap();
        let report = campaign.repair().1;
        assert_eq!(campaign.text(), sound);
        let kept = report.split_once("is kept in ").unwrap().1.trim_end_matches(".\n");
        assert_eq!(fs::read_to_string(kept).unwrap(), damaged);
    }
    fs::remove_file(campaign.journal()).unwrap();
    assert_says(&campaign.refusal(), ErrorKind::Storage, "missing");
    assert_eq!(story(&campaign.repair().0, "main"), "a b c d");
}

#[test]
fn a_diverged_journal_is_refused_and_then_becomes_a_branch() {
    let campaign = Campaign::of(&["a"]);
    let other = campaign.fork("x y");
    play(&mut campaign.open(), "b");
    fs::write(campaign.journal(), other.text()).unwrap();
    assert_says(&campaign.refusal(), ErrorKind::Storage, "another copy");
    let (store, _) = campaign.repair();
    assert_eq!([story(&store, "main"), story(&store, "restored-main")], ["a b", "a x y"]);
}

#[test]
fn an_old_backup_mends_an_early_line_and_the_later_moves_stay() {
    let backup = Campaign::of(&["a", "b"]);
    let sound = backup.fork("c").text();
    let last_closing = backup.text().lines().last().unwrap().to_owned();
    for damaged in [garbled(&sound, "a"), sound.replace(&last_closing, "?"), sound.replace("format", "?")] {
        let campaign = Campaign::around(damaged);
        assert!(Store::restore(campaign.0.path(), &Campaign::of(&[]).journal(), NOW).is_err());
        campaign.restore(&backup);
        assert_eq!(campaign.text(), sound);
    }
}

#[test]
fn with_no_second_copy_a_repair_keeps_what_is_whole_and_counts_the_rest() {
    let campaign = Campaign::of(&["a", "b c d e"]);
    campaign.operate(amend("a", "secret"));
    let alone = Campaign::around(garbled(&campaign.text(), "d"));
    let (store, report) = alone.repair();
    assert_eq!([story(&store, "main"), story(&store, "salvaged")], ["a", "a b c"]);
    assert_eq!(store.refs().amended.len(), 1);
    assert!(report.contains("could not be saved: 2.") && report.contains("that are lost: 0."), "{report}");

    let first_commit_unclosed = Campaign::around(campaign.text().replace(r#""commit":{"number":1"#, r#""commit":{"n"#));
    assert_eq!(story(&first_commit_unclosed.repair().0, "salvaged"), "a b c d e");

    let hopeless = Campaign::around(garbled(&campaign.text(), "new"));
    assert_says(&Store::repair(hopeless.0.path(), NOW).err().unwrap(), ErrorKind::Storage, "Too little");
}

#[test]
fn a_repair_of_a_git_conflict_saves_both_sides_and_reports_no_loss() {
    let ours = Campaign::of(&["a"]);
    let (common, theirs) = (ours.text(), ours.fork("x").text());
    play(&mut ours.open(), "b");
    let [here, there] = [ours.text(), theirs].map(|text| text[common.len()..].to_owned());
    fs::write(ours.journal(), format!("{common}<<<<<<< HEAD\n{here}=======\n{there}>>>>>>> theirs\n")).unwrap();
    let (store, report) = ours.repair();
    assert_eq!([story(&store, "main"), story(&store, "salvaged")], ["a b", "a x"]);
    assert!(!report.contains("lost"), "{report}");
}

#[test]
fn a_backup_restores_into_a_new_folder_or_an_earlier_copy() {
    let earlier = Campaign::of(&["a"]);
    let (later, empty) = (earlier.fork("b"), Campaign(TempDir::new().unwrap()));
    for campaign in [&empty, &earlier] {
        assert_eq!(story(&campaign.restore(&later).0, "main"), "a b");
        assert!(campaign.restore(&later).1.contains("Nothing was changed"));
        assert_eq!(campaign.text(), later.text());
    }
    let refusal = |other: Campaign| Store::restore(earlier.0.path(), &other.journal(), NOW).err().unwrap();
    assert_says(&refusal(Campaign::of(&["a"])), ErrorKind::Refused, "another campaign");
    assert_says(&refusal(Campaign::around(&later.text()[..800])), ErrorKind::Usage, "cut short");
    assert_says(&refusal(Campaign(TempDir::new().unwrap())), ErrorKind::Usage, "cannot be read");
}

#[test]
fn a_note_that_either_copy_made_private_stays_so() {
    let note = Hash::of(b"a");
    let ours = Campaign::of(&["a"]);
    let theirs = ours.fork("x");
    ours.operate(Op::Amend { note, text: "ours".to_owned(), audience: Audience::All });
    theirs.operate(amend("a", "theirs"));
    let (store, report) = ours.restore(&theirs);
    assert_eq!(store.refs().amended[&note], ("ours".to_owned(), Audience::Host));
    assert!(report.contains("now private"), "{report}");
    drop(store);
    assert_eq!(theirs.restore(&ours).0.refs().amended[&note], ("ours".to_owned(), Audience::Host));
}

#[test]
fn diverged_copies_lose_nothing_and_settle_however_often_they_are_exchanged() {
    let ours = Campaign::of(&["a"]);
    let theirs = ours.fork("x");
    play(&mut ours.open(), "b");
    let to = tip(&theirs.open());
    theirs.operate(Op::Branch { name: "idea".to_owned(), source: BranchId::MAIN, to });
    [amend("one", "theirs"), amend("both", "theirs")].into_iter().for_each(|op| theirs.operate(op));
    ours.operate(amend("both", "ours"));

    let (store, report) = ours.restore(&theirs);
    assert_eq!(names(&store), ["main", "restored-main", "idea"]);
    assert_eq!([story(&store, "main"), story(&store, "restored-main")], ["a b", "a x"]);
    let text = |note: &str| store.refs().amended[&Hash::of(note.as_bytes())].0.clone();
    assert_eq!([text("one"), text("both")], ["theirs", "ours"]);
    assert!(report.contains("the other's text was: theirs"), "{report}");
    drop(store);

    assert_eq!(names(&theirs.restore(&ours).0), ["main", "idea", "restored-main"]);
    let settled = [ours.text(), theirs.text()];
    ours.restore(&theirs);
    theirs.restore(&ours);
    assert_eq!([ours.text(), theirs.text()], settled);
}

#[test]
fn a_backup_replaces_only_an_earlier_backup() {
    let (campaign, elsewhere) = (Campaign::of(&["a"]), TempDir::new().unwrap());
    let file = elsewhere.path().join("backup");
    let backup = |file: &std::path::Path| Store::backup(campaign.0.path(), file).map(drop);
    backup(&file).unwrap();
    play(&mut campaign.open(), "b");
    backup(&file).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), campaign.text());

    for own in ["journal.jsonl", "escave-store/../journal.jsonl", "escave-store/lock", "escave-store/sled/new"] {
        assert_says(&backup(&campaign.0.path().join(own)).unwrap_err(), ErrorKind::Usage, "own files");
    }
    for precious in [campaign.fork("later").text(), "a letter".to_owned()] {
        fs::write(&file, &precious).unwrap();
        assert_says(&backup(&file).unwrap_err(), ErrorKind::Usage, "left alone");
        assert_eq!(fs::read_to_string(&file).unwrap(), precious);
    }
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 1);
}

/// A seeded mutation loop over the journal's reader. `ESCAVE_FUZZ` is the number of rounds.
#[test]
fn a_mutated_journal_never_opens_as_another_story() {
    let campaign = Campaign::of(&["a", "б в", "d"]);
    campaign.operate(amend("a", "mended"));
    let sound = campaign.text().into_bytes();
    let whole = journal::JournalScan::sound(&campaign.journal()).unwrap().unwrap();
    let rounds = std::env::var("ESCAVE_FUZZ").map_or(3_000, |rounds| rounds.parse().unwrap());
    let mut rng = crate::engine::Rng::seed_from_u64(1);
    let mutant = Campaign::around("");
    for round in 0..rounds {
        let mut bytes = sound.clone();
        let flips_only = round % 2 == 0;
        for _ in 0..if flips_only { 1 } else { rng.random_range(1..4) } {
            let at = rng.random_range(0..bytes.len());
            let span = at..bytes.len().min(at + rng.random_range(1..300));
            match if flips_only { 0 } else { rng.random_range(0..5) } {
                0 => bytes[at] ^= 1 << rng.random_range(0..8),
                1 => bytes.truncate(at + 1),
                2 => drop(bytes.drain(span)),
                3 => bytes[span].fill(b"\0\n\"{\xff"[rng.random_range(0..5)]),
                _ => drop(
                    bytes.splice(at..at, sound[rng.random_range(0..sound.len())..].iter().take(span.len()).copied()),
                ),
            }
            bytes.resize(bytes.len().max(1), 0);
        }
        fs::write(mutant.journal(), &bytes).unwrap();
        if let Ok(Ok(read)) = journal::JournalScan::sound(&mutant.journal()) {
            assert!(whole.passes(read.end), "round {round}");
            assert!(!flips_only || read.end == whole.end, "round {round}: a flip passed for a torn tail");
        }
        if round % 200 < 2 {
            let alone = Campaign::around(&bytes);
            if let Ok((store, _)) = Store::repair(alone.0.path(), NOW) {
                assert!(names(&store).iter().all(|name| "a б в d".starts_with(&story(&store, name))), "round {round}");
            }
            fs::write(campaign.journal(), &bytes).unwrap();
            if Store::repair(campaign.0.path(), NOW).is_ok() {
                assert_eq!(campaign.open().contents.head.end, whole.end, "round {round}");
            } else {
                assert_says(&campaign.refusal(), ErrorKind::Storage, "newer");
            }
        }
    }
}

#[test]
fn a_salvaged_amendment_gives_a_note_no_readers_back() {
    let ours = Campaign::of(&["a"]);
    let (common, theirs, note) = (ours.text(), ours.fork("x"), Hash::of(b"a"));
    ours.operate(amend("a", "secrt"));
    theirs.operate(Op::Amend { note, text: "secret".to_owned(), audience: Audience::All });
    let [here, there] = [ours.text(), theirs.text()].map(|text| text[common.len()..].to_owned());
    fs::write(ours.journal(), format!("{common}<<<<<<< HEAD\n{here}=======\n{there}>>>>>>> theirs\n")).unwrap();
    assert_eq!(ours.repair().0.refs().amended[&note], ("secret".to_owned(), Audience::Host));
}

#[test]
fn a_commit_that_never_reached_sled_is_missed_all_the_same() {
    let campaign = Campaign::of(&["a"]);
    let (older, later) = (campaign.text(), campaign.fork("b"));
    let lose_the_last_commit = || {
        // This is what a kill leaves just after the answer: only the journal and the `head` file know of the commit.
        let folder = folder::Folder(campaign.0.path().to_owned());
        cache::head::write(&folder, &folder.lock().unwrap(), &later.open().contents.head);
        fs::write(campaign.journal(), &older).unwrap();
        assert_says(&campaign.refusal(), ErrorKind::Storage, "lacks the last commands");
    };
    lose_the_last_commit();
    let (store, report) = campaign.repair();
    assert!(report.contains("could not be brought back"), "{report}");
    assert_eq!(story(&store, "main"), "a");
    // As after every command. Windows cannot replace a journal that is held open.
    drop(store);

    lose_the_last_commit();
    let (store, report) = campaign.restore(&later);
    assert!(!report.contains("could not be brought back"), "{report}");
    assert_eq!(story(&store, "main"), "a b");
}

#[test]
fn moves_after_the_damage_are_saved_even_if_the_second_copy_went_another_way() {
    let home = Campaign::of(&["a"]);
    let damaged = garbled(&home.fork("x").text(), "a");
    play(&mut home.open(), "b");
    let restored = Campaign::around(&damaged);
    let from_backup = restored.restore(&home);
    fs::write(home.journal(), damaged).unwrap();
    for (store, report) in [from_backup, home.repair()] {
        assert_eq!([story(&store, "main"), story(&store, "salvaged")], ["a b", "a x"]);
        assert!(!report.contains("lost"), "{report}");
    }
}
