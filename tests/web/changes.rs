//! Other programs change the campaign's files under a running server.

use std::fs;
use std::path::Path;

use crate::server::{OPENING, Server};

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for item in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(item.file_name());
        if item.path().is_dir() { copy_folder(&item.path(), &copy) } else { _ = fs::copy(item.path(), copy) }
    }
}

#[test]
fn the_links_outlast_a_moment_without_their_file() {
    let mut server = Server::with(OPENING);
    let (file, links) = (server.folder.path().join("campaign/escave-store/links.json"), server.links.clone());
    fs::write(&file, "{\"ho").unwrap();
    assert_eq!(server.get("Ann", "").status, 200);
    fs::remove_file(&file).unwrap();
    assert_eq!(server.get("Ann", "").status, 200);

    server.terminal("serve --reset Bob");
    assert_eq!(["Bob", "Ann"].map(|who| server.get(who, "").status), [404, 200]);
    let port = server.port();
    server.kill();
    server.start(&format!("--port {port}"));
    assert_eq!((&server.links["host"], &server.links["players"]["Ann"]), (&links["host"], &links["players"]["Ann"]));
}

#[test]
#[cfg(unix)] // Windows does not let a watched folder be renamed.
fn news_and_resets_still_arrive_when_the_folder_is_replaced_by_a_copy() {
    let server = Server::with(OPENING);
    let [own, copy, old] = ["campaign", "copy", "old"].map(|name| server.folder.path().join(name));
    copy_folder(&own, &copy);
    fs::rename(&own, old).and_then(|()| fs::rename(copy, own)).unwrap();
    let mut stream = server.events("Bob");
    server.terminal("note Moved.");
    assert!(stream.next());
    server.terminal("serve --reset Ann");
    server.expect("Ann", "note Too late.", 404);
}

#[test]
fn a_sync_tools_conflict_copy_is_noticed_until_it_is_restored() {
    let (here, there) = (Server::with(OPENING), Server::stopped());
    let journal = |of: &Server| of.folder.path().join("campaign/journal.jsonl");
    there.terminal(&format!("restore {}", journal(&here).display()));
    let notice = || String::from_utf8(here.attempt("status").stderr).unwrap();
    fs::copy(journal(&there), journal(&here).with_file_name("journal-old.jsonl")).unwrap();
    here.terminal("note Here.");
    assert_eq!(notice(), "");

    there.terminal("note There.");
    fs::copy(journal(&there), journal(&here).with_file_name("journal.sync-conflict-1.jsonl")).unwrap();
    let told = notice();
    here.terminal(told.split("escave ").last().unwrap().replace('"', "").trim());
    assert!(here.terminal("log --all").contains("There."), "{told}");
    assert_eq!(notice(), "");
}
