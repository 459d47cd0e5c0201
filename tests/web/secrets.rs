//! Two campaigns that differ only in what a viewer may not know give that viewer the same bytes.

use crate::server::{OPENING, Server};

/// What happens in both campaigns, with what happens between in only one. The viewers are Ann and the table.
fn play(server: &Server, title: &str, has_secrets: bool) -> Vec<String> {
    let mut seen = Vec::new();
    let secretly = |who, line: &str| {
        has_secrets.then(|| server.send(who, line)).map(|reply| assert!(reply.status < 300, "{reply:?}"))
    };
    let mut look = || {
        for who in ["Ann", "table"] {
            let routes = ["", "/chronicle", "/api/status"].map(|route| server.get(who, route));
            let lines =
                ["status", "log", "todo", "inbox", "show r1", "show Vault", "why r1", "replay", "inbox withdraw 1"];
            let replies = routes.into_iter().chain(lines.map(|line| server.send(who, line)));
            seen.extend(replies.map(|reply| format!("{who}: {reply:?}").replace(server.path(who), "LINK")));
        }
    };
    secretly("host", "note The fog is poison. --host");
    secretly("Bob", "note I will betray Ann. --host");
    server.expect("host", &format!("ask vigboo {title} +3 --secret --description \"About {title}\""), 200);
    secretly("Bob", "ask vigboo building Trap");
    look();
    let mut answers = vec![server.send("Ann", "note Hello."), server.send("Ann", "ask podish building Vault")];
    secretly("host", "note Bob is watched. --to Bob");
    secretly("host", "undo");
    secretly("host", "branch idea");
    secretly("host", "draw");
    secretly("host", "switch main");
    server.expect("host", &format!("inbox accept {} +2", answers[1].json()["order"]), 200);
    answers.push(server.send("Ann", "ready Ann"));
    secretly("host", "note One more. --host");
    look();
    seen.extend(answers.iter().map(|reply| format!("{reply:?}")));
    seen
}

#[test]
fn every_route_and_stream_gives_the_same_bytes() {
    let [one, other] = [("building Vault", true), ("artifact Sword", false)].map(|(title, has_secrets)| {
        let mut server = Server::with(OPENING);
        let streams = ["Ann", "table"].map(|who| server.events(who));
        let seen = play(&server, title, has_secrets);
        server.kill();
        (seen, streams.map(|stream| stream.rest()))
    });
    for (one, other) in one.0.iter().zip(&other.0) {
        assert_eq!(one.split("\\n").zip(other.split("\\n")).find(|(one, other)| one != other), None);
        assert_eq!(one.len(), other.len());
    }
    assert_eq!(one.1, other.1);
    // The table hears of the request, the note, the accepted order and the `ready`. Ann also hears of her own order.
    assert_eq!(one.1.map(|events| events.len()), [5, 4]);
}
