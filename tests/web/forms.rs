//! The forms of moves and notes, sent as a browser without scripts sends them.

use serde_json::json;

use std::collections::BTreeSet;

use crate::page::{answer, form, forms, links, option, panel, play, press, route, submit, text_of};
use crate::server::{OPENING, Server};

const TALK: &str = "?tab=talk";

#[test]
fn a_game_is_set_up_from_the_hosts_page() {
    let server = Server::with("new --seed 1 --lang en");
    assert!(forms(&server.get("host", "").body, "").iter().all(|form| form.label != "Begin the game"));
    play(&server, "host", &["Seat a player"], "Ann Lee");
    press(&server, "host", "", "Draw a patron", "");
    let well = route(&server, "host", &["Object"]);
    submit(
        &server,
        "host",
        &well,
        &form(&server.get("host", &well), "Record", "Old well").with("slot.description", "Deep."),
    );
    play(&server, "host", &["Vanger…"], "Bee");
    press(&server, "host", "", "Begin the game", "");
    assert_eq!(server.json("show Old")["description"], "Deep.");
    assert_eq!(server.json("status")["waiting"][0], "Ann Lee");
    play(&server, "host", &["All actions", "Seat a player"], "Latecomer");
}

#[test]
fn a_date_is_an_option_or_any_number_of_cycles_ahead_or_any_cycle() {
    let server = Server::with(&format!("{OPENING}draw spring"));
    let request = route(&server, "host", &["+ Request"]);
    let five = option(&server.get("host", &request), "when", "+5 cycle 7");
    for (title, field, value, due) in
        [("Hut", "slot.when", &*five, 7), ("Dam", "ahead.when", "40", 42), ("Mill", "slot.when", "40", 40)]
    {
        submit(&server, "host", &request, &form(&server.get("host", &request), "Record", title).with(field, value));
        assert_eq!(server.json(&format!("show {title}"))["due"], due);
    }
    let shift = route(&server, "host", &["Dam", "Move the date"]);
    submit(&server, "host", &shift, &form(&server.get("host", &shift), "Record", "").with("ahead.shift", "-12"));
    assert_eq!(server.json("show Dam")["due"], 30);
}

#[test]
fn a_forms_text_is_never_read_as_a_line_and_its_ids_outlast_a_rename() {
    let server = Server::with(OPENING);
    let (task, title) = (route(&server, "host", &["Hedgehog", "Another task"]), "--secret \"+3\" # and");
    server.terminal("rename Hedgehog Mole");
    press(&server, "host", &task, "Record", title);
    assert_eq!(server.json("show r1")["title"], title);
    let rename = route(&server, "host", &["Mole", "Rename"]);
    let gone = form(&server.get("host", &rename), "Record", "Vole").with("slot.thing", "vanger-n99");
    assert_eq!(submit(&server, "host", &rename, &gone).status, 409);
}

#[test]
fn a_refused_action_is_shown_with_its_reason_and_only_the_host_can_overrule_it() {
    let server = Server::with(OPENING);
    let arm = route(&server, "Ann", &["Hedgehog", "Fit weapons"]);
    let own = server.get("Ann", &arm);
    assert!(panel(&own.body).contains("class=\"refusal\"") && !own.body.contains("name=\"force\""));
    assert_eq!(submit(&server, "Ann", &arm, &form(&own, "Send", "").with("force", "Please")).status, 403);
    press(&server, "host", &arm, "Record against the rules", "The table agreed");
    assert!(server.terminal("log --forced").contains("The table agreed"));
}

#[test]
fn the_nearest_line_is_a_button_and_a_letter_is_not_for_the_screen() {
    let server = Server::with(&format!("{OPENING}ask podish building Garden +2"));
    let run = |line: &str| submit(&server, "host", "", &form(&server.get("host", ""), "↵", line));
    let offered = forms(answer(&run("cancel Gardne")), "");
    assert_eq!(submit(&server, "host", "", &offered[0]).status, 200);
    assert_eq!(server.json("show r1")["state"], "cancelled");
    assert!(forms(answer(&run("letter Bob")), "").is_empty());
}

#[test]
fn the_host_writes_to_one_player_and_saves_a_chronicle_without_it() {
    let server = Server::with(OPENING);
    let page = server.get("host", "");
    submit(&server, "host", "", &form(&page, "Write", "Psst").with("slot.to", &option(&page, "to", "Ann")));
    assert_eq!(["Ann", "Bob"].map(|who| server.get(who, "").body.contains("Psst")), [true, false]);
    let file = server.get("host", "/chronicle.html");
    assert!(file.head.contains("content-disposition: attachment") && file.body.contains("Podish"));
    assert!(!file.body.contains("Psst"));
}

#[test]
fn a_note_reaches_no_more_readers_than_were_chosen() {
    let server = Server::with(OPENING);
    let page = server.get("host", "");
    let to = |who| form(&page, "Write", "Psst").with("slot.to", &option(&page, "to", who));
    assert_eq!(submit(&server, "host", "", &to("Ann").with("slot.host", "on")).status, 200);
    assert_eq!(["host", "Ann"].map(|who| server.get(who, "").body.contains("Psst")), [true, false]);
    let journal = server.journal();
    assert_eq!(submit(&server, "host", "", &to("Ann").with("slot.to", "player-9")).status, 409);
    assert_eq!(server.journal(), journal);
}

#[test]
fn a_player_who_has_answered_a_decision_sees_the_answer_in_place_of_the_choices() {
    let server = Server::with(&format!("{OPENING}draw plump-up"));
    let page = play(&server, "Ann", &["tell a story"], "The soap ran out.").body;
    assert!(page.contains("Podish: boon. The soap ran out.") && !page.contains("tell a story"), "{page}");
    assert!(press(&server, "Ann", "", "Withdraw", "").body.contains("tell a story"));
}

#[test]
fn a_house_rule_that_gives_every_spoil_has_a_form_for_them() {
    let war = "rule assault all\ngrant podish mama Ox --armed --in glorx\ngrant vigboo building Mill
        ask vigboo building Tower +9\nsend Ox assault vigboo --luck\ndraw spring\ndraw spring";
    let server = Server::with(&format!("{OPENING}{war}"));
    let spoils = route(&server, "host", &["take several spoils"]);
    let page = server.get("host", &spoils);
    let sent = form(&page, "Record", "").with("slot.object", &option(&page, "object", "Mill"));
    assert_eq!(submit(&server, "host", &spoils, &sent).status, 200);
    assert_eq!(json!([server.json("show Tower")["due"], server.json("show Mill")["state"]]), json!([15, "destroyed"]));
}

#[test]
fn a_form_that_is_sent_twice_records_once_even_across_a_restart() {
    let mut server = Server::with(OPENING);
    let request = route(&server, "Ann", &["+ Request"]);
    for (who, route, label) in [("host", "", "Next cycle"), ("Ann", &*request, "Send"), ("Ann", TALK, "Send")] {
        let sent = form(&server.get(who, route), label, "Twice");
        let first = submit(&server, who, "", &sent);
        let journal = server.journal();
        assert_eq!((first.status, &first), (200, &submit(&server, who, "", &sent)));
        server.kill();
        server.start("");
        assert_eq!(submit(&server, who, "", &sent).status, 409, "{label}");
        assert_eq!(server.journal(), journal);
    }
}

#[test]
fn a_note_whose_answer_was_lost_is_recorded_once_though_the_page_has_moved_on() {
    let server = Server::with(OPENING);
    for key in ["first", "first", "second"] {
        let note = form(&server.get("Ann", TALK), "Send", "Echo.").with("once", key);
        assert_eq!(submit(&server, "Ann", "", &note).status, 200);
    }
    assert_eq!(server.journal().matches("Echo.").count(), 2);
}

#[test]
fn a_button_is_stale_only_if_what_it_is_about_has_changed() {
    let server = Server::with(&format!("{OPENING}ask podish building Garden +4"));
    let shown = |who, texts: &[&str], label| {
        let route = route(&server, who, texts);
        (who, form(&server.get(who, &route), label, "Half-built"), route)
    };
    let good = [
        shown("Ann", &["+ Request"], "Send"),
        shown("Ann", &["Talk"], "Send"),
        shown("Ann", &[], "I have finished my turn"),
        shown("Bob", &[], "I have finished my turn"),
        shown("host", &["Hedgehog", "Rename"], "Record"),
    ];
    let stale = [shown("host", &["Garden", "Move the date"], "Record"), shown("host", &[], "Undo")];
    server.terminal("note Meanwhile");
    server.terminal("shift Garden +2");
    for (who, form, route) in stale {
        let refused = submit(&server, who, &route, &form.with("ahead.shift", "1"));
        assert!(refused.status == 409 && answer(&refused).contains("moved on"), "{}", answer(&refused));
    }
    for (who, form, route) in good {
        let reply = submit(&server, who, &route, &form);
        assert_eq!(reply.status, 200, "{form:?}: {}", answer(&reply));
    }

    // A refused form keeps its text, and after an undo the same button can be pressed again.
    server.terminal(&format!("inbox decline {}", server.json("inbox")["orders"][0]["number"]));
    let (_, request, route) = shown("host", &["+ Request"], "Record");
    for label in ["Next cycle", "Undo", "Next cycle"] {
        press(&server, "host", "", label, "");
    }
    assert_eq!(server.json("status")["cycle"], 2);
    let refused = submit(&server, "host", &route, &request);
    assert!(refused.status == 409 && panel(&refused.body).contains("value=\"Half-built\""));
}

#[test]
fn whatever_a_player_is_offered_is_theirs_and_legal() {
    for (first, lang) in ["en", "ru"].into_iter().enumerate() {
        let mut server = Server::stopped();
        server.terminal(&format!("demo --lang {lang}"));
        server.start("");
        let mut labels = BTreeSet::new();
        for who in server.links["players"].as_object().unwrap().keys().skip(first).step_by(2) {
            let allowed =
                |route: &str| links(panel(&server.get(who, route).body).split("data-key=\"barred\"").next().unwrap());
            let things = allowed("?actions=all").into_iter().filter(|it| it.1.contains("thing="));
            for (label, route) in things.flat_map(|it| allowed(&it.1)).filter(|it| it.1.contains("verb=")) {
                if labels.insert(label) {
                    let offered = &forms(panel(&server.get(who, &route).body), "A \"new\" --thing")[0];
                    let reply = submit(&server, who, &route, offered);
                    assert_eq!(reply.status, 200, "{offered:?}: {}", text_of(answer(&reply)));
                    // A player may have only so many orders.
                    if let Some(withdraw) =
                        forms(&reply.body, "").iter().find(|it| it.fields.iter().any(|field| field.1 == "withdraw"))
                    {
                        submit(&server, who, "", withdraw);
                    }
                }
            }
        }
        assert!(labels.len() > 12, "{labels:?}");
        assert!(!server.get("table", "").body.contains("<form "));
    }
}

#[test]
fn one_key_plays_nothing_that_is_secret_denied_or_left_without_readers() {
    let server = Server::with(OPENING);
    let first = |words: &str| {
        let reply = server.get("host", &format!("/api/complete?line={}", words.replace(' ', "+")));
        reply.json()["suggestions"][0].clone()
    };
    assert!(first("let Bob order a raffa called Mole please")["line"].is_string());
    assert!(
        first("Bob secretly orders a raffa called Mole")["told"].as_str().unwrap().starts_with("All will see this!")
    );
    for words in ["Ann is done while the river floods the cellars", "Ann 3 beebs"] {
        assert!(first(words)["line"].is_null(), "{words}");
    }
    server.terminal("ask podish artifact Jammer +3 --secret");
    let warns = |route: &str| server.get("host", route).body.contains("seems to name the secret “Jammer”");
    assert!(
        warns("?verb=note&slot.text=The+jammer+hums") && !warns("?verb=note&slot.text=The+jammer+hums&slot.host=on")
    );
    assert!(first("note Rain all night").is_null() && first("note for Ann: hush --to Bob").is_null());
    assert_eq!(first("note for Ann: hush")["line"], "note hush --to Ann");
    assert_eq!(first("note to self: hush")["line"], "note hush --host");
    server.terminal("ask podish artifact Doomsday +5 --secret");
    server.terminal("grant podish beebs 2");
    assert!(first("so Ann gives Bob 2 beebs please")["line"].is_string());
    for words in [
        "let Bob order a raffa called Mole, don't tell Ann",
        "The rain never stops in the valley",
        "so the Doomsday is finished today",
        "if it rains Ann gives Bob 2 beebs",
        "Ann never gives Bob 2 beebs",
    ] {
        assert!(first(words)["line"].is_null() && first(words)["query"].is_string(), "{}", first(words));
    }
}
