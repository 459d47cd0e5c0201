use super::*;

#[test]
fn a_reopened_store_has_everything_and_nothing_to_tell() {
    let campaign = Campaign::of(&["a", "b c"]);
    let store = campaign.open();
    assert_eq!(story(&store, "main"), "a b c");
    assert_eq!((store.entry_ids().unwrap().len(), store.operations().unwrap().len()), (4, 3));
    assert_eq!((store.game(), store.refs().seed), (GameKind::Escave, 7));
    assert_eq!(said(&store.take_notices()), "");
}

#[test]
fn every_line_is_of_the_type_that_the_schema_describes() {
    for line in Campaign::of(&["a"]).text().lines() {
        let typed: JournalLine<serde_json::Value> = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&typed).unwrap(), line);
    }
}

#[test]
fn only_create_makes_a_campaign_and_only_once() {
    let parent = TempDir::new().unwrap();
    let dir = parent.path().join("a/b");
    assert_says(&Store::open(&dir).err().unwrap(), ErrorKind::Usage, "no campaign");
    assert!(Store::create(&dir, GameKind::Escave, Commit::default()).is_err());
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
    drop(Store::create(&dir, GameKind::TokyoDuel, beginning()).unwrap());
    assert_says(&Store::create(&dir, GameKind::Escave, beginning()).err().unwrap(), ErrorKind::Refused, "already");
    assert_eq!(Store::open(&dir).unwrap().game(), GameKind::TokyoDuel);
}

#[test]
fn a_commit_that_names_what_is_not_there_records_nothing() {
    let campaign = Campaign::of(&["a"]);
    let (before, mut store) = (campaign.text(), campaign.open());
    let orphan = entry(Some(entry(Some(tip(&store)), "never").id), "orphan");
    let to = orphan.id;
    assert!(store.commit(commit_of(vec![orphan], Op::Play { branch: BranchId::MAIN, to })).is_err());
    assert!(store.commit(commit_of(vec![], Op::Play { branch: BranchId::MAIN, to })).is_err());
    assert!(store.commit(commit_of(vec![], Op::Switch { branch: BranchId(9) })).is_err());
    assert_eq!((campaign.text(), said(&store.take_notices())), (before, String::new()));
}

#[test]
fn a_journal_alone_opens_whole_however_it_was_mailed() {
    let text = Campaign::of(&["a", "b"]).text();
    let crlf = text.replace('\n', "\r\n");
    for form in [&text, &crlf, &format!("\u{feff}{crlf}"), text.trim_end(), &format!("{text}\n\n")] {
        let campaign = Campaign::around(form);
        play(&mut campaign.open(), "c");
        assert_eq!(story(&campaign.open(), "main"), "a b c");
        assert_eq!(story(&Campaign::around(campaign.text()).open(), "main"), "a b c");
    }
}

#[test]
fn a_commit_cut_at_any_byte_is_set_aside_whole() {
    let campaign = Campaign::of(&["a"]);
    let (before, longer) = (campaign.text(), Campaign::around(campaign.text()));
    play(&mut longer.open(), "b c");
    let after = longer.text();
    for cut in (before.len() + 1..after.len() - 1).rev().step_by(23) {
        fs::write(campaign.journal(), &after[..cut]).unwrap();
        let store = campaign.open();
        assert!(said(&store.take_notices()).contains("unfinished record"));
        assert_eq!((story(&store, "main").as_str(), campaign.text()), ("a", before.clone()));
    }
    fs::write(campaign.journal(), &after).unwrap();
    let store = campaign.open();
    assert!(said(&store.take_notices()).contains("caught up"));
    assert_eq!(story(&store, "main"), "a b c");
}

#[test]
fn damage_in_the_middle_names_its_entry_and_changes_nothing() {
    let campaign = Campaign::of(&["a", "b", "c"]);
    let sound = campaign.text();
    let without = |words| sound.split_inclusive('\n').filter(|line| !line.contains(words)).collect::<String>();
    for (damaged, words) in [
        (sound.replace(r#""word":"b""#, r#""word":"x""#), "entry 3, on line 8,"),
        (sound.replace(r#""entry":{"number":3"#, r#""entry":{"number":7"#), "entry 3, on line 8,"),
        (without(r#""word":"b""#), "entry 3 is missing"),
        (without(r#""commit":{"number":2"#), "lines were removed"),
        (sound.replace(r#""game":"escave""#, r#""game":"tokyo-duel""#), "line 1"),
        (sound.replace(r#""format":1"#, r#""format":2"#), "newer"),
        (sound[..sound.len() - 9].to_owned(), "stops at entry 3"),
        (String::new(), "empty"),
        (Campaign::of(&[]).text(), "another campaign"),
    ] {
        fs::write(campaign.journal(), &damaged).unwrap();
        assert_says(&campaign.refusal(), ErrorKind::Storage, words);
        assert_eq!(campaign.text(), damaged);
    }
    fs::write(campaign.journal(), sound).unwrap();
    assert_eq!(story(&campaign.open(), "main"), "a b c");
}

#[test]
fn a_damaged_sled_is_rebuilt_after_the_next_commit() {
    let campaign = Campaign::of(&["a", "b"]);
    fs::write(campaign.0.path().join("escave-store/sled/conf"), "?".repeat(100)).unwrap();
    let mut store = campaign.open();
    play(&mut store, "c");
    store.finish();
    assert!(said(&store.take_notices()).contains("rebuilt"));
    fs::remove_file(campaign.journal()).unwrap();
    assert_eq!(story(&campaign.repair().0, "main"), "a b c");
}

#[test]
fn an_entry_that_is_damaged_under_a_reader_is_named() {
    let campaign = Campaign::of(&["a", "b"]);
    let store = campaign.open();
    fs::write(campaign.journal(), campaign.text().replace(r#""word":"b""#, r#""word":"x""#)).unwrap();
    assert_says(&store.entry(tip(&store)).unwrap_err(), ErrorKind::Storage, "entry 3, on line 8,");
}

#[test]
fn nothing_is_added_to_a_journal_that_was_swapped_in_mid_command() {
    let campaign = Campaign::of(&["a"]);
    let mut store = campaign.open();
    fs::write(campaign.journal(), "swapped").unwrap();
    let error = store.commit(commit_of(vec![], Op::SetLang { lang: Lang::Ru })).unwrap_err();
    assert_says(&error, ErrorKind::Storage, "Another program");
    assert_eq!(campaign.text(), "swapped");
}

#[test]
fn snapshots_are_few_and_checked() {
    let campaign = Campaign::of(&["a b c d e f g h i j"]);
    let store = campaign.open();
    store.entry_ids().unwrap().into_iter().for_each(|id| store.keep_snapshot(id, b"state"));
    assert_eq!(store.snapshots().len(), 6);
    assert_eq!(store.snapshot(tip(&store)).unwrap(), b"state");
    for file in fs::read_dir(store.folder.local().join("snapshots")).unwrap() {
        fs::write(file.unwrap().path(), b"state, but not as it was kept").unwrap();
    }
    assert_eq!(store.snapshot(tip(&store)), None);
}
