//! The routes that programs use, and the links.

use serde_json::json;

use crate::page::text_of;
use crate::server::{DUEL, OPENING, Server};

#[test]
fn each_viewer_gets_what_the_terminal_prints_for_them() {
    let server = Server::with(&format!("{OPENING}ask podish building Vault +3 --secret\nnote Psst --to Bob"));
    for (who, viewer) in [("host", "host"), ("table", "all"), ("Ann", "Ann"), ("Bob", "Bob")] {
        assert_eq!(server.get(who, "/api/status").body, server.terminal(&format!("status --json --for {viewer}")));
        let [served, exported] =
            [server.get(who, "/chronicle?all").body, server.terminal(&format!("export --format html --for {viewer}"))];
        let chapter = |html: &str| text_of(html.split("</section>").next().unwrap());
        let chapters = |page: &str| page.split("<section id=\"chapter-").skip(1).map(chapter).collect::<Vec<_>>();
        assert_eq!(chapters(&served).len(), 2);
        assert_eq!(chapters(&served), chapters(&exported));
        let page = server.get(who, "").body;
        let knows = ["Vault", "Psst"].map(|secret| page.contains(secret));
        assert_eq!(knows, [["host", "Ann"].contains(&who), ["host", "Bob"].contains(&who)], "{who}");
    }
}

#[test]
fn a_line_gets_the_status_of_its_exit_code() {
    let server = Server::with(OPENING);
    let told = server.expect("host", "ask podish building Garden +2", 200);
    assert!(told["told"][0].as_str().unwrap().contains("Garden"), "{told}");
    assert!(server.expect("host", "ask podish castle", 400)["error"].is_string());
    assert!(server.expect("host", "approve Garden +1", 409)["error"].is_string());
    assert!(server.expect("host", "show Garden --lang ru", 200)["told"].to_string().contains("заявка"));
    assert!(server.expect("Ann", "help ask", 200)["told"].to_string().contains("ask ESCAVE"));
    let path = format!("{}/api/commands", server.path("host"));
    assert_eq!(server.request("POST", &path, "", "draw").status, 400);
    let offered = server.get("host", "/api/complete?line=cancel+Ga").json();
    assert_eq!([&offered["start"], &offered["words"]], [&json!("cancel "), &json!(["Garden"])]);
}

#[test]
fn a_player_may_do_only_what_is_theirs() {
    let server = Server::with(&format!("{OPENING}ask vigboo building Tower +3\nbranch idea\nswitch main"));
    let before = server.journal();
    let lines = "draw; undo; switch nowhere; amend 99 x; cancel Tower; ask vigboo building Hut; ready Bob; \
        ask podish building Hut --force x; ask podish building Hut --date 2020-01-01; send Hedgehog assault incubator --luck; \
        note hi --by Bob; note hi --by Oboorez; status --for Bob; status --for host; status --at 3; branches; \
        export --format script; inbox accept 10000; log --all; letter Bob; grant podish beebs 9";
    for line in lines.split("; ") {
        server.expect("Ann", line, 403);
    }
    for line in ["note hi", "ready Ann", "ask podish building Hut"] {
        server.expect("table", line, 403);
    }
    assert_eq!(server.get("Ann", "/api/complete?line=switch+").status, 403);
    assert_eq!([server.get("Ann", "/entry/2").status, server.get("table", "/log/5").status], [403; 2]);
    assert_eq!(server.journal(), before);

    for line in ["status", "show Tower", "todo", "why Tower", "ready Ann"] {
        server.expect("Ann", line, 200);
    }
    assert_eq!(server.json("status")["waiting"], json!(["Bob"]));
}

#[test]
fn a_players_note_is_recorded_at_once_under_their_name() {
    let server = Server::with(OPENING);
    server.expect("Ann", "note We dig in.", 200);
    server.expect("Ann", "note I distrust Bob. --host", 200);
    let log = server.json("log --last 2");
    let notes = [0, 1].map(|place| &log["entries"][place]["note"]).map(|it| json!([it["by"], it["private"]]));
    assert_eq!(notes, [json!(["Ann", false]), json!(["Ann", true])]);
    assert_eq!(["Ann", "Bob"].map(|who| server.get(who, "").body.contains("I distrust Bob.")), [true, false]);
}

#[test]
fn players_stay_on_main_while_the_host_tries_a_what_if() {
    let server = Server::with(OPENING);
    server.expect("host", "branch idea", 200);
    server.expect("host", "ask podish building Mirage +2", 200);
    server.expect("Ann", "note Still here.", 200);
    assert_eq!(["host", "Ann"].map(|who| server.get(who, "/api/status").json()["branch"].clone()), ["idea", "main"]);
    assert!(server.get("host", "").body.contains("Mirage") && !server.get("Ann", "").body.contains("Mirage"));
    assert!(server.terminal("log --at main").contains("Still here."));
}

#[test]
fn a_terminals_move_reaches_the_streams_and_a_new_player_gets_a_link() {
    let server = Server::with(OPENING);
    let mut streams = ["host", "table", "Ann"].map(|who| server.events(who));
    server.terminal("join Cat lampasso");
    assert_eq!(streams.each_mut().map(|stream| stream.next()), [true; 3]);
    assert!(server.get("host", "?tab=upkeep").body.contains("<summary>Cat</summary>"));
}

#[test]
fn a_link_lasts_until_it_is_reset_and_is_in_no_copy_of_the_campaign() {
    let mut server = Server::with(OPENING);
    let paths = |server: &Server| ["host", "table", "Ann", "Bob"].map(|who| server.path(who).to_owned());
    let first = paths(&server);
    assert!(first.iter().all(|path| path.len() == 33));
    server.terminal("backup copy");
    let copies = std::fs::read_to_string(server.folder.path().join("copy")).unwrap()
        + &server.terminal("export --format script");
    assert!(first.iter().all(|path| !copies.contains(&path[1..])));

    let mut stream = server.events("Ann");
    server.terminal("serve --reset Ann");
    assert!(!stream.next());
    assert_eq!([server.get("Ann", "").status, server.get("Bob", "").status], [404, 200]);
    server.kill();
    server.start("--reset all");
    let kept: Vec<bool> = first.iter().zip(paths(&server)).map(|(old, new)| *old == new).collect();
    assert_eq!(kept, [true, false, false, true]);
}

#[test]
fn in_a_duel_each_plays_their_own_moves_and_cannot_name_the_dice() {
    let server = Server::with(DUEL);
    for (who, line, status) in [
        ("Bob", "roll", 403),
        ("Ann", "roll aaaaaa", 403),
        ("Ann", "keep 333333", 403),
        ("Ann", "adjust Kong points +9 --reason x", 403),
        ("Ann", "end", 409),
        ("host", "roll 11223e", 200),
        ("Ann", "keep", 200),
        ("Ann", "claw 3", 403),
        ("Bob", "claw 3", 200),
        ("Bob", "roll", 403),
        ("Ann", "roll", 403),
        ("Ann", "end", 200),
        ("host", "keep a1122e", 200),
        ("Bob", "yield", 403),
        ("Ann", "stay", 200),
    ] {
        server.expect(who, line, status);
    }
}
