//! Orders, from a player's sending to the host's answer.

use serde_json::json;

use crate::server::{OPENING, Server};

#[test]
fn an_order_outlives_a_kill_and_is_priced_at_the_terminal() {
    let mut server = Server::with(OPENING);
    let number = server.order("Ann", r#"ask pod building "Moss garden" --description "Soft and green.""#);
    server.kill();
    let line = r#"ask Podish building "Moss garden" --description "Soft and green.""#;
    assert_eq!(server.json("inbox"), json!({ "orders": [{ "number": number, "player": "Ann", "line": line }] }));

    server.terminal("ask vigboo building Tower +1");
    server.terminal(&format!("inbox accept {number} +3"));
    let request = server.json("show r2");
    assert_eq!(
        json!([request["title"], request["due"], request["description"]]),
        json!(["Moss garden", 4, "Soft and green."])
    );
    assert_eq!(server.json("inbox"), json!({ "orders": [] }));
    assert_eq!(server.attempt(&format!("inbox accept {number}")).status.code(), Some(1));
    server.terminal("verify");
}

#[test]
fn its_author_alone_sees_what_became_of_an_order() {
    let server = Server::with(OPENING);
    let [hut, pit, mill] =
        ["Hut", "Pit", "Mill"].map(|title| server.order("Ann", &format!("ask podish building {title}")));
    assert_eq!(server.expect("Bob", "inbox", 200), json!({ "told": ["No orders are waiting."] }));
    server.expect("Bob", &format!("inbox withdraw {hut}"), 400);
    server.expect("Ann", &format!("inbox withdraw {hut}"), 200);
    server.expect("host", &format!("inbox decline {pit} The ground is too hard"), 200);
    server.expect("host", &format!("inbox accept {mill}"), 200);
    assert_eq!(server.json("show Mill")["state"], "proposed");
    let shown = |who, text| crate::page::text_of(crate::page::markup(&server.get(who, "").body)).contains(text);
    assert!(shown("Ann", "Withdrawn") && shown("Ann", "Declined: The ground is too hard") && !shown("Bob", "Pit"));
    assert!(!shown("Ann", "taken back"));
    server.terminal("undo");
    assert!(shown("Ann", "Accepted, and then taken back"));
}

#[test]
fn an_order_is_checked_when_it_is_sent_and_again_when_it_is_accepted() {
    let server = Server::with(&format!("{OPENING}ask podish building Hut +3"));
    let refusal = server.expect("Ann", "arm Hedgehog", 409)["error"].to_string();
    assert!(refusal.contains("raffa") && !refusal.contains("--force"), "{refusal}");

    let cancel = server.order("Ann", "cancel Hut");
    server.expect("host", "branch idea", 200);
    server.expect("host", &format!("inbox accept {cancel}"), 409);
    for line in ["switch main", "undo", "ask vigboo building Tower +3"] {
        server.expect("host", line, 200);
    }
    server.expect("host", &format!("inbox accept {cancel}"), 409);
    assert_eq!(server.json("show r1")["state"], "running");
}

#[test]
fn an_order_keeps_to_its_things_through_renames_and_never_passes_to_another() {
    let server = Server::with(&format!("{OPENING}grant podish raffa Flea\ngrant podish raffa Tick"));
    let [trade, gone] = ["send Flea trade", "send Tick trade"].map(|line| server.order("Ann", line));
    for line in ["rename Flea Louse", "rename Tick Fleabag"] {
        server.terminal(line);
    }
    assert_eq!(server.json("inbox")["orders"][0]["line"], "send Louse trade");
    assert!(server.terminal(&format!("inbox accept {trade}")).contains("Louse"));

    // The new vanger gets the id that Tick had.
    for line in ["undo 4", "grant podish raffa Mite"] {
        server.terminal(line);
    }
    assert_eq!(server.attempt(&format!("inbox accept {gone}")).status.code(), Some(1));
}

#[test]
fn a_price_that_the_rules_do_not_need_is_not_dropped_in_silence() {
    let server = Server::with(OPENING);
    let number = server.order("Ann", "ask podish raffa Bee");
    assert!(server.terminal(&format!("inbox accept {number} +9")).contains("was not used"));
    assert_ne!(server.json("show r1")["due"], 10);
}

#[test]
fn only_twenty_orders_of_one_player_wait() {
    let server = Server::with(OPENING);
    (0..20).for_each(|place| _ = server.order("Ann", &format!("ask podish building Hut{place}")));
    server.expect("Ann", "ask podish building Palace", 429);
    server.order("Bob", "ask vigboo building Tower");
}

#[test]
fn an_order_that_waits_in_a_backup_of_another_copy_is_restored_once() {
    let (here, mut there) = (Server::with(OPENING), Server::stopped());
    let backup = |server: &Server| {
        server.terminal("backup copy");
        format!("restore {}", server.folder.path().join("copy").display())
    };
    there.terminal(&backup(&here));
    there.start("");
    there.order("Ann", "ask podish building Hut");
    here.order("Ann", "ask podish building Mill");
    let restore = backup(&there);
    for _ in 0..2 {
        here.terminal(&restore);
        assert_eq!(here.json("inbox")["orders"].as_array().unwrap().len(), 2);
    }
    here.terminal(&format!("inbox decline {}", here.json("inbox")["orders"][1]["number"]));
    here.terminal(&restore);
    assert_eq!(here.json("inbox")["orders"][0]["line"], "ask Podish building Mill");
    assert_eq!(here.json("inbox")["orders"].as_array().unwrap().len(), 1);
}

/// The journal has an order that was accepted, one that was declined, one that was withdrawn, and one that waits.
#[test]
fn stored_orders_open_as_they_did() {
    let mut server = Server::stopped();
    server.terminal(&format!("restore {}/tests/frozen/orders/journal.jsonl", env!("CARGO_MANIFEST_DIR")));
    server.start("");
    let page = server.get("Ann", "").body;
    for state in ["Accepted<", "Declined: Too deep", "Withdrawn", "Waiting for the host"] {
        assert!(page.contains(state), "{state}");
    }
    server.terminal(&format!("inbox accept {} +2", server.json("inbox")["orders"][0]["number"]));
    let request = server.json("show r2");
    assert_eq!(
        json!([request["title"], request["secret"], request["description"]]),
        json!(["Vault", true, "Dry.\nDark."])
    );
}

/// The journal has typed orders that wait: one for a vanger that has been renamed since, one to price, and one for a
/// vanger that an undo has taken away. Another was accepted.
#[test]
fn stored_typed_orders_open_as_they_did() {
    let server = Server::stopped();
    server.terminal(&format!("restore {}/tests/frozen/typed-orders/journal.jsonl", env!("CARGO_MANIFEST_DIR")));
    let inbox = server.json("inbox");
    let accept =
        |place: usize, price| server.attempt(&format!("inbox accept {} {price}", inbox["orders"][place]["number"]));
    assert_eq!([accept(0, ""), accept(1, "+2"), accept(2, "")].map(|it| it.status.code()), [0, 0, 1].map(Some));
    assert_eq!(server.json("show Louse")["task"], "trade");
    let request = server.json("show r2");
    assert_eq!(json!([request["title"], request["secret"], request["description"]]), json!(["Vault", true, "Dry."]));
}

#[test]
fn only_a_declined_order_or_one_whose_move_was_undone_is_reopened() {
    let server = Server::with(OPENING);
    let hut = server.order("Ann", "ask podish building Hut");
    let reopen = || server.attempt(&format!("inbox reopen {hut}")).status.code();
    server.terminal(&format!("inbox decline {hut}"));
    server.expect("Ann", &format!("inbox reopen {hut}"), 403);
    assert_eq!([reopen(), reopen()], [Some(0), Some(1)]);
    server.terminal(&format!("inbox accept {hut} +2"));
    assert_eq!(reopen(), Some(1));
    server.terminal("undo");
    assert_eq!(server.json("inbox"), json!({ "orders": [] }));
    assert_eq!(reopen(), Some(0));

    // The move comes back, so its order must not be played again.
    server.terminal("redo");
    assert_eq!(json!([server.json("inbox")["orders"], server.json("show Hut")["due"]]), json!([[], 3]));
    server.terminal("verify");
}

/// In the journal, the order for a Hut was accepted, Ann wrote a note, the Hut was undone from under that note and its
/// order reopened, and Bob wrote a note.
#[test]
fn stored_kept_notes_and_reopened_orders_open_as_they_did() {
    let server = Server::stopped();
    server.terminal(&format!("restore {}/tests/frozen/kept-notes/journal.jsonl", env!("CARGO_MANIFEST_DIR")));
    let last = || {
        let entries = server.json("log --last 3")["entries"].as_array().unwrap().clone();
        entries
            .iter()
            .map(|it| it["note"]["text"].as_str().or(it["command"].as_str()).unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(last()[1..], ["First.", "Second."]);
    assert_eq!(server.json("inbox")["orders"][0]["line"], "ask Podish building Hut");
    server.terminal("redo");
    assert_eq!(last(), ["ask Podish building Hut +2", "First.", "Second."]);
    assert_eq!(server.json("inbox"), json!({ "orders": [] }));
    server.terminal("undo 2 --keep-notes");
    assert_eq!(last()[1..], ["First.", "Second."]);
    assert_eq!(server.json("status")["cycle"], 0);
    server.terminal("verify");
}

#[test]
fn an_answer_to_one_cycles_decision_is_not_taken_for_the_next() {
    let server = Server::with(&format!("{OPENING}ask podish building Garden +9\ndraw plump-up"));
    let answers =
        ["pass podish", "effect podish --story Soap.", "effect Garden -3"].map(|line| server.order("Ann", line));
    assert!(!server.get("host", "").body.contains("Pass all these decisions"));
    server.terminal("pass");
    assert!(server.get("host", "").body.contains("Soap."));
    server.terminal("draw gulp-down");
    let journal = server.journal();
    assert_eq!(answers.map(|number| server.attempt(&format!("inbox accept {number}")).status.code()), [Some(1); 3]);
    assert_eq!(server.journal(), journal);
    assert!(server.get("Ann", "").body.contains("tell a story"));
}

#[test]
fn a_deal_needs_its_receivers_consent_and_is_known_to_nobody_else() {
    let mut server =
        Server::with(&format!("{OPENING}join Cid zeepa\ngrant podish artifact Compass\ngrant vigboo beebs 3"));
    let sale = "give podish vigboo Compass --beebs 2";
    server.expect("Bob", sale, 403);
    let refused = server.order("Ann", sale);
    server.expect("Ann", &format!("inbox agree {refused}"), 403);
    server.expect("Cid", &format!("inbox agree {refused}"), 400);
    server.expect("Bob", &format!("inbox withdraw {refused}"), 403);
    server.expect("host", &format!("inbox accept {refused}"), 409);
    assert_eq!(["Bob", "Cid"].map(|who| server.get(who, "").body.contains("Ann makes you an offer")), [true, false]);
    server.expect("Bob", &format!("inbox refuse {refused}"), 200);
    assert!(server.get("Ann", "").body.contains("Bob did not agree"));

    let agreed = server.order("Ann", sale);
    assert_eq!(server.json("inbox")["orders"][0]["awaits"], "Bob");
    server.expect("Bob", &format!("inbox agree {agreed}"), 202);
    server.kill();
    server.terminal(&format!("inbox accept {agreed}"));
    assert_eq!(server.json("show Compass")["escave"], "vigboo");
    assert_eq!(server.json("show podish")["beebs"], 2);
}

#[test]
fn the_inbox_offers_a_ransom_before_an_attack_on_a_player_with_beebs() {
    let server = Server::with(&format!("{OPENING}grant vigboo mama Bull --in fostral\ngrant podish beebs 2"));
    let attack = server.order("Bob", "send Bull intercept Hedgehog");
    assert!(server.get("host", "").body.contains("First offer a ransom"));
    server.terminal(&format!("inbox accept {attack} 2"));
    assert!(server.get("Ann", "").body.contains("pay 2 beebs"));
    let payment = server.order("Ann", "ransom Hedgehog Bull 2");
    server.terminal(&format!("inbox accept {payment}"));
    assert_eq!(server.json("status")["open"], json!([]));
    assert_eq!(server.json("show Hedgehog")["alive"], true);
}

#[test]
fn the_host_hears_of_waiting_orders_before_the_next_cycle_and_both_of_a_late_one() {
    let server = Server::with(OPENING);
    server.expect("Ann", "ask podish raffa Flea", 202);
    assert!(server.get("host", "?verb=draw").body.contains("Orders with no answer yet: 1."));
    assert!(!server.get("Ann", "").body.contains("sent in an earlier cycle"));
    server.terminal("draw spring");
    assert!(["Ann", "host"].iter().all(|who| server.get(who, "").body.contains("sent in an earlier cycle")));
}

#[test]
fn a_declined_order_opens_as_its_form_again_for_its_author_alone() {
    let server = Server::with(OPENING);
    let number = server.expect("Ann", "ask podish artifact Tower --description Tall", 202)["order"].clone();
    server.terminal(&format!("inbox decline {number}"));
    let page = server.get("Ann", "").body;
    assert!(page.contains("Mend it and send it again") && page.contains("slot.description=Tall"), "{page}");
    assert!(!server.get("Bob", "").body.contains("Tall"));
}

#[test]
fn frozen_offers_keep_their_answers() {
    let mut server = Server::stopped();
    server.terminal(&format!("restore {}/tests/frozen/offers/journal.jsonl", env!("CARGO_MANIFEST_DIR")));
    server.start("");
    assert!(server.get("Ann", "").body.contains("Bob did not agree"));
    let orders = server.json("inbox")["orders"].clone();
    assert_eq!(json!([orders[0]["awaits"], orders[1]["awaits"]]), json!([null, "Bob"]));
    let accept = |place: usize| server.attempt(&format!("inbox accept {}", orders[place]["number"])).status.code();
    assert_eq!([accept(0), accept(1)], [Some(0), Some(1)]);
    assert_eq!(server.json("show Compass")["escave"], "vigboo");
}

#[test]
fn a_dry_run_of_an_acceptance_stops_before_the_draw() {
    let server = Server::with("new --seed 5 --lang en\njoin Ann podish\n");
    let number = server.order("Ann", "patron podish");
    let (journal, tried) = (server.journal(), server.terminal(&format!("inbox accept {number} --dry-run")));
    assert_eq!(server.journal(), journal);
    let real = server.terminal(&format!("inbox accept {number}"));
    assert!(real.contains("patron is") && !tried.contains("patron is"), "{tried}\n{real}");
}
