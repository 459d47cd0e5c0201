//! What the server turns away, and what it does when things go wrong.

use std::io::Write;

use crate::server::{OPENING, Server};

const ROUTES: [&str; 15] = [
    "",
    "/",
    "/beat",
    "?actions=all",
    "?thing=escave-podish",
    "/backup",
    "/campaigns",
    "/stop",
    "/chronicle",
    "/events",
    "/api/status",
    "/api/commands",
    "/api/complete",
    "/log/5",
    "/entry/2",
];

#[test]
fn every_route_checks_its_link_and_where_the_request_comes_from() {
    let server = Server::with(OPENING);
    let (host, before) = (server.path("host"), server.journal());
    for (route, method) in ROUTES.into_iter().flat_map(|route| [(route, "GET"), (route, "POST")]) {
        let status = |link: &str, headers| {
            server.request(method, &format!("{link}{route}"), headers, r#"{"line":"draw"}"#).status
        };
        assert_eq!([status(&host[..32], ""), status(&format!("{host}0"), "")], [404; 2], "{method} {route}");
        for foreign in ["Host: other.example\r\n", "Origin: http://other.example\r\n", "Origin: null\r\n"] {
            assert_eq!(status(host, foreign), 403, "{method} {route} {foreign}");
        }
    }
    assert_eq!([server.request("GET", "/", "", "").status, server.get("host", "/journal.jsonl").status], [404; 2]);
    assert_eq!(server.journal(), before);
}

#[test]
fn a_proxys_name_is_in_the_links_and_is_let_in() {
    let mut server = Server::with(OPENING);
    server.kill();
    server.start("--public game.example");
    assert!(server.link("Ann").starts_with("https://game.example/"));
    let headers = "Host: game.example\r\nOrigin: https://game.example\r\n";
    assert_eq!(server.request("GET", server.path("Ann"), headers, "").status, 200);
}

#[test]
fn pages_run_only_their_own_script_and_are_not_kept() {
    let server = Server::with(&format!("{OPENING}note <script>alert(1)</script>\nrename Ann <i>Ann"));
    for route in ["", "/chronicle", "/entry/8", "/log/9"] {
        let page = server.get("host", route);
        let wanted =
            ["cache-control: no-store", "referrer-policy: no-referrer", "default-src 'none'", "script-src 'sha256-"];
        assert!(
            wanted.iter().all(|header| page.head.contains(header)) && !page.head.contains("unsafe"),
            "{}",
            page.head
        );
        assert!(
            page.body.contains("alert(1)") && !page.body.contains("<script>alert") && !page.body.contains("<i>Ann")
        );
    }
}

#[test]
fn not_even_the_host_can_name_a_file() {
    let server = Server::with(OPENING);
    let lines = "export -o made; backup made; run script; restore script; new made; demo made; -C made status; \
        letter --all -o made; verify --repair; serve; play";
    for line in lines.split("; ") {
        server.expect("host", line, 403);
    }
    assert!(!server.folder.path().join("made").exists());
}

#[test]
fn each_limit_is_a_refusal_that_holds_up_nobody_else() {
    let server = Server::with(OPENING);
    server.expect("Ann", &format!("note {}", "a".repeat(70_000)), 413);

    let mut unfinished = server.connect();
    write!(unfinished, "POST {}/api/commands HTTP/1.1\r\nHost: ", server.path("Ann")).unwrap();
    let streams: Vec<_> = (0..65).map(|_| server.events("Ann")).collect();
    assert_eq!(streams.iter().rposition(|stream| stream.status == 200), Some(63));
    assert_eq!(streams[64].status, 429);

    assert!((0..20_000).any(|_| server.get("Ann", "/nothing").status == 429));
    assert_eq!(server.events("Bob").status, 200);
    server.expect("Bob", "note Undisturbed.", 200);
}

#[test]
fn the_longest_note_fits_in_any_script_until_the_player_has_had_their_share() {
    let server = Server::with(OPENING);
    let text = "я".repeat(32 * 1024);
    let escaped = format!(r#"{{"line":"note {}"}}"#, r"\u044f".repeat(32 * 1024));
    assert_eq!(server.request("POST", &format!("{}/api/commands", server.path("Ann")), "", &escaped).status, 200);
    crate::page::press(&server, "Ann", "?tab=talk", "Send", &text);
    (2..16).for_each(|_| _ = server.expect("Ann", &format!("note {text}"), 200));
    server.expect("Ann", "note More.", 429);
    server.expect("Ann", &format!("ask podish building Hut --description {text}"), 429);
    for (who, line) in [("Ann", "ready Ann"), ("Bob", "note Mine."), ("host", "draw spring"), ("Ann", "note More.")] {
        server.expect(who, line, 200);
    }
}

#[test]
fn a_head_past_its_limit_is_refused_and_a_final_slash_is_not() {
    let server = Server::with(OPENING);
    let padded = |bytes: usize| format!("X-Padding: {}\r\n", "a".repeat(bytes));
    assert_eq!(
        [30_000, 34_000].map(|bytes| server.request("GET", server.path("Ann"), &padded(bytes), "").status),
        [200, 431]
    );
    assert!(server.get("Ann", "/").head.contains(&format!("location: {}\n", server.path("Ann"))));
}

#[test]
fn a_link_that_holds_every_connection_keeps_nobody_else_out() {
    let server = Server::with(OPENING);
    let hold = |_| {
        let mut socket = server.connect();
        let head =
            format!("POST {} HTTP/1.1\r\nHost: {}\r\nContent-Length: 9\r\n\r\n", server.path("Ann"), server.address());
        _ = socket.write_all(head.as_bytes());
        socket
    };
    let _held: Vec<_> = (0..600).map(hold).collect();
    server.expect("host", "note Still here.", 200);
    server.expect("Bob", "note And so am I.", 200);
}

#[test]
fn a_command_with_the_key_of_an_earlier_one_gets_its_answer_and_records_nothing() {
    let server = Server::with(OPENING);
    let send = |who, key: &str| {
        let (route, key) = (format!("{}/api/commands", server.path(who)), format!("Idempotency-Key: {key}\r\n"));
        server.request("POST", &route, &key, r#"{"line":"note Once."}"#)
    };
    let (first, journal) = (send("Ann", "one"), server.journal());
    assert_eq!((send("Ann", "one"), server.journal()), (first, journal));
    assert_eq!([send("Ann", "two").status, send("Bob", "one").status], [200; 2]);
    assert_eq!(server.journal().matches("Once.").count(), 3);
}

#[test]
#[cfg(unix)] // It sends a Unix signal.
fn ctrl_c_ends_the_streams_and_leaves_the_second_copy_whole() {
    let mut server = Server::with(OPENING);
    let stream = server.events("Ann");
    server.expect("Ann", "note Last words.", 200);
    assert!(server.interrupt());
    drop(stream);
    std::fs::remove_file(server.folder.path().join("campaign/journal.jsonl")).unwrap();
    server.terminal("verify --repair");
    assert!(server.journal().contains("Last words."));
}

#[test]
fn a_port_in_use_gets_a_plain_message() {
    let server = Server::with(OPENING);
    let second = server.attempt(&format!("serve --port {}", server.port()));
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&second.stderr).contains("is in use"));
}

#[test]
fn a_damaged_store_is_explained_to_the_host_and_service_resumes_when_it_is_mended() {
    let server = Server::with(OPENING);
    let (whole, file) = (server.journal(), server.folder.path().join("campaign/journal.jsonl"));
    std::fs::write(&file, whole.replace("Hedgehog", "Hedgehug")).unwrap();
    assert!(server.expect("host", "draw", 500)["error"].to_string().contains("verify"));
    let told = server.expect("Ann", "note hi", 500)["error"].to_string();
    assert!(told.contains("Tell the host") && !told.contains("journal"), "{told}");
    server.terminal("verify --repair");
    server.expect("Ann", "note hi", 200);
}
