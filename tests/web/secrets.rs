//! Two campaigns that differ only in what a viewer may not know give that viewer the same bytes.

use rand::{Rng as _, SeedableRng};

use crate::server::{OPENING, Server};

/// The text without what differs from one server to the next: the link, and the start of its beat.
fn anonymous(server: &Server, who: &str, text: &str) -> String {
    let text = text.replace(&server.path(who)[1..], "LINK");
    if text.contains(" data-follows=") { text.replace(&server.get(who, "/beat").body, "BEAT") } else { text }
}

/// What happens in both campaigns, with what happens between in only one. The viewers are Ann and the table.
fn play(server: &Server, title: &str, has_secrets: bool) -> Vec<String> {
    let mut seen = Vec::new();
    let secretly = |who, line: &str| {
        has_secrets.then(|| server.send(who, line)).map(|reply| assert!(reply.status < 300, "{reply:?}"))
    };
    let mut look = || {
        for who in ["Ann", "table"] {
            let pages =
                ["", "?tab=map", "?tab=story", "?tab=talk", "?tab=talk&with=host", "?tab=rules", "?actions=all"];
            let panels = [
                "?thing=escave-vigboo",
                "?thing=request-r1",
                "?verb=ask&slot.case=custom&slot.escave=escave-podish",
                "?verb=note",
                "?entry=7",
            ];
            let routes = [&pages[..], &panels, &["/chronicle", "/api/status"]].concat();
            let routes: Vec<_> = routes.into_iter().map(|route| server.get(who, route)).collect();
            let lines =
                ["status", "log", "todo", "inbox", "show r1", "show Vault", "why r1", "replay", "inbox withdraw 1"];
            let replies = routes.into_iter().chain(lines.map(|line| server.send(who, line)));
            seen.extend(replies.map(|reply| anonymous(server, who, &format!("{who}: {reply:?}"))));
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
    secretly("Bob", "note Between us. --to Cid");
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
        let mut server = Server::with(&format!("{OPENING}join Cid lampasso\npatron lampasso spring"));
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

/// Secrets, renames, revises, undos and Ann's orders in a random order. One of the campaigns also gets what she may not
/// know.
#[test]
fn no_mix_of_features_tells_a_link_more() {
    for seed in 0..4 {
        let [one, other] = [("Vault", true), ("Sword", false)].map(|(title, has_secrets)| {
            let secret =
                |cycles: u32| format!("ask vigboo artifact {title} +{cycles} --secret --description About{title}");
            let server = Server::with(&format!("{OPENING}{}\njoin Cid lampasso\npatron lampasso spring", secret(900)));
            let (mut rng, mut seen) = (rand_chacha::ChaCha8Rng::seed_from_u64(seed), Vec::new());
            for step in 0..12 {
                let hidden = [
                    ("Bob", format!("ask vigboo building Trap{step} --secret")),
                    ("Bob", format!("note Plot{step} --to Cid")),
                    ("host", format!("note Aside{step} --host")),
                    ("host", format!("branch w{step};reveal r1;switch main")),
                ];
                match hidden.get(rng.random_range(0..=hidden.len())).filter(|_| has_secrets) {
                    Some((who, lines)) => lines.split(';').for_each(|line| drop(server.send(who, line))),
                    None if has_secrets => drop(server.terminal("serve --reset Cid")),
                    None => {}
                }
                let reply = match rng.random_range(0..6) {
                    0 => server.send("host", &format!("rename r1 {title}{step}")),
                    1 => server.send(
                        "host",
                        &format!("revise c1.2 --yes --reason x --impossible drop -- {}", secret(800 + step)),
                    ),
                    2 => server.send("host", "draw spring --force x"),
                    3 => server.send("host", "undo --keep-notes"),
                    4 => server.send("Ann", &format!("note Hello{step}")),
                    _ => server.send(
                        "host",
                        &format!("inbox accept {} +2", server.send("Ann", "ask podish building Hut").json()["order"]),
                    ),
                };
                seen.push(format!("step {step}: {}", reply.status));
                for (who, route) in [
                    ("Ann", ""),
                    ("Ann", "?tab=talk"),
                    ("Ann", "?thing=request-r1"),
                    ("Ann", "/chronicle"),
                    ("table", ""),
                ] {
                    seen.extend(anonymous(&server, who, &server.get(who, route).body).lines().map(str::to_owned));
                }
            }
            assert!(seen.iter().filter(|line| line.starts_with("step ") && line.ends_with(": 200")).count() > 8);
            seen
        });
        assert_eq!(one.iter().zip(&other).find(|(one, other)| one != other), None, "seed {seed}");
        assert_eq!(one.len(), other.len());
    }
}

#[test]
fn a_seat_that_a_revise_gives_to_another_player_gets_a_new_link() {
    // The second time, the links are as the release kept them, and no server runs during the revise.
    for is_released in [false, true] {
        let mut server = Server::with(&format!("{OPENING}note Psst --to Ann"));
        let [ann, bob] = ["Ann", "Bob"].map(|who| server.path(who).to_owned());
        server.terminal("rename Bob Robert");
        server.kill();
        if is_released {
            let file = server.folder.path().join("campaign/escave-store/links.json");
            let mut links: serde_json::Map<_, _> = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
            links.retain(|key, _| !key.starts_with("first-"));
            std::fs::write(file, serde_json::to_vec(&links).unwrap()).unwrap();
        }
        let revised = server.attempt("revise 2 --yes --reason x -- join Cid podish");
        let [told, notice] = [revised.stdout, revised.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(told.contains("new link") && !told.contains("entry 8") && notice.contains("entry 8"), "{told}{notice}");
        server.start("");
        let status = |path: &str| server.request("GET", path, "", "").status;
        assert_eq!([status(&ann), status(&bob), server.get("Cid", "").status], [404, 200, 200]);
        server.expect("host", "undo", 200);
        assert_eq!([status(&ann), server.get("Cid", "").status], [200, 404]);
    }
}
