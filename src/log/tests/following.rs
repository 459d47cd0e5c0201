//! Several processes with one campaign open.

use super::*;

fn set_title(log: &mut Log, title: &str) {
    log.record(Op::SetTitle { title: title.to_owned() }).unwrap();
}

#[test]
fn two_open_stores_take_turns_and_follow_each_other() {
    let campaign = Campaign::of(&["a"]);
    let mut stores = [campaign.open(), campaign.open()];
    for (turn, word) in ["b", "c", "d", "e"].into_iter().enumerate() {
        let store = &mut stores[turn % 2];
        store.lock().unwrap();
        play(store, word);
        store.release();
    }
    for store in &mut stores {
        store.refresh().unwrap();
        store.finish();
        assert_eq!((story(store, "main").as_str(), said(&store.take_notices()).as_str()), ("a b c d e", ""));
        assert_eq!(store.entry_ids().unwrap().len(), 6);
    }
    let whole = campaign.text();
    fs::remove_file(campaign.journal()).unwrap();
    campaign.repair();
    assert_eq!(campaign.text(), whole, "sled has every commit of both");
}

#[test]
fn a_reader_needs_no_lock_and_a_writer_does_not_wait_for_sled() {
    let campaign = Campaign::of(&["a", "b"]);
    let folder = folder::Folder(campaign.0.path().to_owned());
    let (write_lock, sled_lock) = (folder.lock().unwrap(), folder.lock_sled().unwrap());
    let mut store = campaign.open();
    assert_eq!(story(&store, "main"), "a b");
    drop(write_lock);
    play(&mut store, "c");
    assert_eq!(story(&campaign.open(), "main"), "a b c");
    drop(sled_lock);
    store.finish();
    assert_eq!(said(&store.take_notices()), "");
}

#[test]
fn a_commit_on_a_stale_view_is_refused() {
    let campaign = Campaign::of(&["a"]);
    let mut stale = Log::open(campaign.0.path()).unwrap();
    set_title(&mut stale, "Late");
    play(&mut campaign.open(), "b");
    assert_says(&stale.commit().unwrap_err(), ErrorKind::Storage, "Nothing was recorded");
    stale.refresh().unwrap();
    assert_eq!((stale.refs().title.as_str(), stale.refs().last_entry()), ("Test", 3));
}

#[test]
fn an_open_store_refuses_a_shorter_journal_and_its_last_commit_can_be_brought_back() {
    let campaign = Campaign::of(&["a"]);
    let (older, mut store) = (campaign.text(), campaign.open());
    play(&mut store, "b");
    fs::write(campaign.journal(), &older).unwrap();
    assert_says(&store.lock().unwrap_err(), ErrorKind::Storage, "lacks the last command");
    assert_eq!(campaign.text(), older);
    campaign.repair();
    store.refresh().unwrap();
    assert_eq!(story(&store, "main"), "a b");
}

#[test]
fn an_open_store_outlives_a_change_of_line_ends() {
    let campaign = Campaign::of(&["a", "b"]);
    let mut store = campaign.open();
    assert_eq!(story(&store, "main"), "a b");
    store.release();
    fs::write(campaign.journal(), campaign.text().replace('\n', "\r\n")).unwrap();
    drop(campaign.open());
    store.lock().unwrap();
    play(&mut store, "c");
    assert_eq!(story(&store, "main"), "a b c");
}

#[test]
fn a_log_rolls_back_to_any_savepoint_and_can_move_to_another_thread() {
    let campaign = Campaign::of(&[]);
    let mut log = Log::open(campaign.0.path()).unwrap();
    let mut savepoints = Vec::new();
    for word in ["a", "b", "Title", "c", "d"] {
        savepoints.push((log.savepoint(), log.refs().clone(), log.operations().unwrap()));
        if word == "Title" {
            set_title(&mut log, word);
            continue;
        }
        let entry = entry(Some(log.current().unwrap().tip()), word);
        log.record(Op::Play { branch: BranchId::MAIN, to: entry.id }).unwrap();
        log.add(entry);
    }
    for (savepoint, refs, operations) in savepoints.into_iter().rev() {
        log.roll_back(savepoint);
        assert_eq!((log.refs(), log.operations().unwrap()), (&refs, operations));
        assert_eq!(log.entry_ids().unwrap().len(), refs.last_entry() as usize);
    }
    set_title(&mut log, "Never committed");
    log.release();
    assert_eq!(std::thread::spawn(move || log.refs().title.clone()).join().unwrap(), "Test");
}
