//! The store without any game: its entries here are bare numbers with a word each.

mod audiences;
mod following;
mod mending;
mod opening;

use std::fs;
use std::path::PathBuf;

use chrono::DateTime;
use tempfile::TempDir;

use super::journal::Commit;
use super::operation::Operation;
use super::*;
use crate::engine::Audience;
use crate::error::{Error, ErrorKind};
use crate::games::GameKind;
use crate::lang::Lang;

const NOW: DateTime<chrono::Utc> = DateTime::UNIX_EPOCH;

fn entry(parent: Option<EntryId>, word: &str) -> RawEntry {
    let number = parent.map_or(1, |parent| parent.number + 1);
    let parent = parent.map_or(String::new(), |parent| format!(r#""parent":"{}","#, parent.hash));
    let json = format!(r#"{{"number":{number},{parent}"word":"{word}"}}"#);
    RawEntry { id: EntryId { number, hash: Hash::of(json.as_bytes()) }, json }
}

fn commit_of(entries: Vec<RawEntry>, op: Op) -> Commit {
    Commit { entries, operations: vec![Operation { time: DateTime::UNIX_EPOCH, op }] }
}

fn beginning() -> Commit {
    let first = entry(None, "new");
    let to = first.id;
    commit_of(vec![first], Op::Begin { to, seed: 7, title: "Test".to_owned(), lang: Lang::En })
}

fn tip(store: &Store) -> EntryId {
    store.refs().branch(store.refs().current).unwrap().tip()
}

/// One commit, with an entry for each word.
fn play(store: &mut Store, words: &str) {
    let mut to = tip(store);
    let entries =
        words.split(' ').map(|word| Some(entry(Some(to), word)).inspect(|entry| to = entry.id).unwrap()).collect();
    store.commit(commit_of(entries, Op::Play { branch: store.refs().current, to })).unwrap();
}

/// The words of a branch, from its second entry on.
fn story(store: &Store, branch: &str) -> String {
    let (mut words, mut id) = (Vec::new(), store.refs().named(branch).unwrap().tip());
    while id.number > 1 {
        let json: serde_json::Value = serde_json::from_str(&store.entry(id).unwrap().json).unwrap();
        words.insert(0, json["word"].as_str().unwrap().to_owned());
        id = EntryId { number: id.number - 1, hash: json["parent"].as_str().unwrap().to_owned().try_into().unwrap() };
    }
    words.join(" ")
}

/// In English, once it is known that they can be said in Russian.
fn said(messages: &[crate::lang::Msg]) -> String {
    assert!(messages.iter().all(|message| !message.say(Lang::Ru).is_empty()));
    messages.iter().map(|message| message.say(Lang::En) + "\n").collect()
}

#[track_caller]
fn assert_says(error: &Error, kind: ErrorKind, words: &str) {
    assert_eq!(error.kind(), kind, "{error}");
    assert!(error.to_string().contains(words), "{error}");
    assert_ne!(error.message(Lang::Ru), error.to_string());
}

struct Campaign(TempDir);

impl Campaign {
    /// With a commit for each of `commits`.
    fn of(commits: &[&str]) -> Campaign {
        let campaign = Campaign(TempDir::new().unwrap());
        let mut store = Store::create(campaign.0.path(), GameKind::Escave, beginning()).unwrap();
        commits.iter().for_each(|words| play(&mut store, words));
        campaign
    }

    /// A folder with only a journal.
    fn around(journal: impl AsRef<[u8]>) -> Campaign {
        let campaign = Campaign(TempDir::new().unwrap());
        fs::write(campaign.journal(), journal).unwrap();
        campaign
    }

    fn journal(&self) -> PathBuf {
        self.0.path().join("journal.jsonl")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.journal()).unwrap()
    }

    fn open(&self) -> Store {
        Store::open(self.0.path()).unwrap()
    }

    fn refusal(&self) -> Error {
        Store::open(self.0.path()).err().unwrap()
    }

    fn repair(&self) -> (Store, String) {
        let (store, report) = Store::repair(self.0.path(), NOW).unwrap();
        (store, said(&report))
    }

    fn restore(&self, other: &Campaign) -> (Store, String) {
        let (store, report) = Store::restore(self.0.path(), &other.journal(), NOW).unwrap();
        (store, said(&report))
    }

    fn fork(&self, words: &str) -> Campaign {
        let fork = Campaign::around(self.text());
        play(&mut fork.open(), words);
        fork
    }

    fn operate(&self, op: Op) {
        self.open().commit(commit_of(vec![], op)).unwrap();
    }
}
