//! Players write to each other, and mend what they wrote.

use crate::page::{answer, form, forms, option, panel, press, route, submit, text_of};
use crate::server::{DUEL, OPENING, Server};

/// Ann is alone in Fostral. Bob and Cid share Glorx.
fn three_players() -> Server {
    Server::with(&format!("{OPENING}join Cid lampasso\npatron lampasso spring"))
}

fn readers_of(server: &Server, text: &str) -> Vec<&'static str> {
    let reads = |who: &&str| server.get(who, "/chronicle").body.contains(text);
    ["Ann", "Bob", "Cid", "table", "host"].into_iter().filter(reads).collect()
}

#[test]
fn a_note_goes_to_a_player_if_either_can_reach_the_other() {
    let server = three_players();
    server.expect("Bob", "note Neighbour! --to Cid", 200);
    assert_eq!(readers_of(&server, "Neighbour!"), ["Bob", "Cid", "host"]);
    for (who, line) in
        [("Ann", "note Far. --to Bob"), ("Bob", "note Far. --to Ann"), ("Bob", "note Far. --to Cid --to Ann")]
    {
        assert!(server.expect(who, line, 409)["error"].as_str().unwrap().contains("out of reach"));
    }
    assert_eq!(readers_of(&server, "Far."), [""; 0]);
    server.terminal("grant podish raffa Envoy --in glorx");
    server.expect("Ann", "note Greetings. --to Bob --by Leepky", 200);
    server.expect("Bob", "note Likewise. --to Ann", 200);
    assert_eq!(readers_of(&server, "Greetings."), ["Ann", "Bob", "host"]);
    server.expect("Bob", "note Forged. --by Leepky", 403);
    Server::with(DUEL).expect("Ann", "note Good luck. --to Bob", 200);
}

#[test]
fn a_conversation_keeps_its_readers_and_never_falls_back_to_all() {
    let server = three_players();
    server.terminal("grant podish raffa Envoy --in glorx");
    let talk = route(&server, "Ann", &["Talk", "Bob"]);
    let page = server.get("Ann", &talk);
    submit(&server, "Ann", &talk, &form(&page, "Send", "Hush.").with("slot.by", &option(&page, "by", "Leepky")));
    assert_eq!(readers_of(&server, "Hush."), ["Ann", "Bob", "host"]);
    let conversation = |who, with| {
        text_of(
            server
                .get(who, &route(&server, who, &["Talk", with]))
                .body
                .split("<ol id=\"conversation\"")
                .nth(1)
                .unwrap()
                .split("</ol>")
                .next()
                .unwrap(),
        )
    };
    assert_eq!([conversation("Bob", "Ann"), conversation("Bob", "All")], ["Hush. Leepky · in cycle 1", ""]);

    server.terminal("note Unsigned. --to Bob --to Cid");
    assert!(conversation("Bob", "Host").starts_with("Unsigned. Host · for Cid and Bob"));
    assert_eq!(conversation("Bob", "Cid"), "");

    // Bob goes out of reach, and then out of the game.
    for change in ["revise 10 --drop --yes --reason x", "revise 3 --yes --reason x -- join Dot vigboo"] {
        server.terminal(change);
        let unknown = ["?tab=talk&with=7", "?tab=talk&with=,", "?tab=talk&with=nobody"];
        for talk in unknown.into_iter().chain(change.contains("drop").then_some(&*talk)) {
            let refused = submit(&server, "Ann", talk, &form(&server.get("Ann", talk), "Send", "Late."));
            assert!(refused.status == 409 && refused.body.contains("Late.</textarea>"), "{talk}: {}", answer(&refused));
        }
    }
    assert!(!server.journal().contains("Late."));
}

#[test]
fn an_author_mends_the_text_of_their_own_note_and_nothing_else() {
    let server = three_players();
    server.expect("Bob", "note Meet at dusk. --to Cid", 200);
    let talk = route(&server, "Bob", &["Talk", "Cid"]);
    let mend = form(&server.get("Bob", &talk), "Save the note", "Meet at dawn.");
    assert_eq!(forms(&server.get("Cid", &route(&server, "Cid", &["Talk", "Bob"])).body, "").len(), 1);
    let sent = [("Cid", mend.clone()), ("Ann", mend.clone()), ("Bob", mend.clone().with("readers", "all"))];
    assert_eq!(sent.map(|(who, form)| submit(&server, who, "", &form).status), [403, 409, 403]);
    server.terminal("draw spring --force x");
    assert_eq!(submit(&server, "Bob", &talk, &mend).status, 200);
    assert!(server.get("Cid", &route(&server, "Cid", &["Talk", "Bob"])).body.contains("· edited"));
    assert_eq!([readers_of(&server, "dusk"), readers_of(&server, "dawn")], [vec![], vec!["Bob", "Cid", "host"]]);
}

#[test]
fn a_note_is_formatted_only_in_a_campaign_with_markdown_and_a_long_one_folds() {
    let server = three_players();
    press(&server, "Ann", "?tab=talk", "Send", "**Rain** <i>now</i> [here](javascript:alert(1))");
    assert!(server.get("Bob", "?tab=talk").body.contains("**Rain** &lt;i&gt;now"));
    press(&server, "host", "?tab=upkeep", "Read Markdown", "");
    let page = server.get("Bob", "?tab=talk").body;
    assert!(
        page.contains("<strong>Rain</strong> &lt;i&gt;now")
            && !page.contains("href=\"javascript")
            && !page.contains("Read all of it")
    );
    assert!(press(&server, "Ann", "?tab=talk", "Send", &"Rain. ".repeat(100)).body.contains("Read all of it"));
}

#[test]
fn a_player_is_told_what_an_order_would_bring_and_sees_it_on_its_thing() {
    let server =
        Server::with(&format!("{OPENING}grant vigboo mama Ox --armed --in fostral\ndescribe Hedgehog Prickly."));
    let shown = |texts: &[&str]| text_of(panel(&server.get("Ann", &route(&server, "Ann", texts)).body));
    let attack = shown(&["Hedgehog", "Ox"]);
    assert!(
        ["Ox: armed mama", "Hedgehog: raffa with no weapon", "Hedgehog dies"].iter().all(|it| attack.contains(it)),
        "{attack}"
    );
    assert!(shown(&["Hedgehog", "Trade"]).contains("earns 1 beeb"));
    assert!(shown(&["Hedgehog", "Describe"]).contains("Prickly."));
    server.order("Ann", "send Hedgehog trade");
    let page = server.get("Ann", "").body;
    let item = page
        .split("<li ")
        .find(|it| it.starts_with("class=\"attention\" data-key=\"vanger-"))
        .unwrap()
        .split("</li>")
        .next()
        .unwrap();
    assert!(text_of(item).contains("If the host accepts it: Hedgehog starts"), "{item}");
}
