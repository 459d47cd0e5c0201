//! A pasted post and its checklist, in Chromium.

use serde_json::json;

use crate::chromium::{Chromium, Tab};
use crate::pointer::value_of;
use crate::server::{OPENING, Server};

/// The host's page, with the orders of the post asked for.
fn post_by_ann(browser: &mut Chromium, server: &Server, post: &str) -> Tab {
    let host = browser.open_on_laptop(&format!("{}?tab=letters", server.link("host")));
    browser.click(&host, ".post", "Ann");
    browser.focus(&host, ".post textarea", "");
    browser.type_in(&host, post);
    browser.click(&host, ".post", "Find the orders");
    host
}

const ANSWERS: &str = "[...document.querySelectorAll('.checklist > ol > li')].map((it) => it.querySelector('[name^=take]:checked')?.value ?? null)";

#[test]
fn a_post_pasted_into_the_line_is_led_to_its_checklist() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = browser.open_on_laptop(server.link("host"));
    browser.focus(&host, "[name=line]", "");
    browser.evaluate(&host, "{ const clipboardData = new DataTransfer(); clipboardData.setData('text', 'It rained\\nWe build a Mill in two cycles'); document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData })); }");
    browser.type_in(&host, "It rained We build a Mill in two cycles");
    browser.wait_for_text(&host, ".suggestion:first-child", "a player's post");
    browser.click(&host, ".suggestion", "Read it as");
    value_of(&mut browser, &host, ".post textarea", "It rained\nWe build a Mill in two cycles");
    browser.click(&host, ".post", "Ann");
    browser.wait_for_text(&host, ".checklist b", "Mill");
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn an_order_without_an_answer_or_of_another_writer_keeps_the_post_from_being_recorded() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "Soon we build a Gate in two cycles. We build a Mill in two cycles.");
    browser.wait_for_text(&host, ".checklist .record", "First answer each order");
    let sent = browser.evaluate(&host, "new URLSearchParams(new FormData(document.querySelector('.post'))).toString()");
    let (sent, journal) = (sent.as_str().unwrap(), server.journal());
    let other = format!("{}&take.0=no", sent.replace("writer=", "writer=9"));
    for (body, why) in [(sent, "First answer each order"), (&other, "made for another player")] {
        let reply = server.request("POST", &format!("{}?tab=letters", server.path("host")), "", body);
        assert!(reply.status >= 400 && reply.body.contains(why), "{}", reply.status);
    }
    assert_eq!(server.journal(), journal);

    // An answer was to that post, and does not pass to the same sentence in another.
    browser.click(&host, ".checklist li", "Take it");
    assert_eq!(browser.evaluate(&host, ANSWERS), json!(["yes", "yes"]));
    browser.focus(&host, ".post textarea", "");
    browser.evaluate(&host, "document.activeElement.select()");
    browser.type_in(&host, "We build a Mill in two cycles. Tomorrow, maybe.");
    browser.click(&host, ".post", "Find the orders");
    browser.wait_for_text(&host, ".checklist [data-key=unread]", "Tomorrow");
    assert_eq!(browser.evaluate(&host, ANSWERS), json!([null]));
}

#[test]
fn a_pasted_post_is_a_checklist_to_answer_and_price() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(
        &mut browser,
        &server,
        "It rained all night. Shall we build a Dam? We build a Tin Roof. Hedgehog goes trading.",
    );
    browser.wait_for(&host, "document.querySelectorAll('.checklist :checked[name^=take]').length == 1");
    browser.wait_for_text(&host, "[data-key=unread]", "Shall we build a Dam");
    server.terminal("ask vigboo building Mill +2");
    browser.wait_for_text(&host, "#story", "Mill");
    browser.evaluate(&host, "Object.assign(document.querySelector('.checklist select'), { selectedIndex: 4 }).dispatchEvent(new Event('input', { bubbles: true })), document.querySelectorAll('.checklist li:not(:first-child) [value=no]').forEach((it) => it.click())");
    browser.wait_for_text(&host, ".checklist b", "cycle 5");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    let found =
        json!([server.json("show Tin")["due"], server.json("show Hedgehog")["task"], server.json("status")["waiting"]]);
    assert_eq!(found, json!([5, null, ["Bob"]]));
    assert!(server.get("table", "").body.contains("It rained all night."));
}

#[test]
fn an_order_that_later_words_may_take_back_or_earlier_ones_limit_is_not_taken_unasked() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    for (post, answers) in [
        ("It rained. We build a Mill in two cycles. Hedgehog goes trading.", json!(["yes", "yes"])),
        ("We build a Mill in two cycles. Hedgehog goes trading. UPD: nah, no mill!", json!([null, null])),
        ("If it rains. We build a Mill in two cycles.", json!([null])),
    ] {
        let host = post_by_ann(&mut browser, &server, post);
        browser.wait_for_text(&host, ".checklist b", "Mill");
        assert_eq!(browser.evaluate(&host, ANSWERS), answers, "{post}");
        browser.evaluate(&host, "localStorage.clear()");
    }
}

#[test]
fn a_retraction_is_quoted_beside_its_order_and_an_excerpt_outlives_its_post() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "We build a Mill. Just kidding. We secretly build a Trap.");
    browser.wait_for_text(&host, ".checklist li", "taken it back: Just kidding");

    browser.focus(&host, "[name=excerpt]", "");
    browser.type_in(&host, "Hammers all night");
    browser.click(&host, ".tabs", "Calendar");
    browser.wait_for(&host, "!document.querySelector('.post')");
    browser.focus(&host, "[name=line]", "");
    browser.type_in(&host, "[31.12.2026 19:42] Bob: It rained. We build a Dock.");
    browser.click(&host, "#offers", "Read it as");
    browser.wait_for_text(&host, ".checklist b", "VigBoo");
    let rescued = browser.evaluate(&host, "document.querySelector('#rescued textarea').value");
    assert!(["Hammers all night", "Just kidding"].iter().all(|it| rescued.to_string().contains(it)), "{rescued}");
    value_of(&mut browser, &host, "[name=excerpt]", "");
}

#[test]
fn all_read_only_the_excerpt_of_a_private_post_and_the_letters_keep_their_format_and_follow_the_game() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "It rained. We secretly build a Trap in two cycles.");
    browser.wait_for_text(&host, ".checklist b", "Trap");
    browser.click(&host, ".checklist li", "Take it");
    browser.click(&host, ".checklist", "Copy the post here");
    value_of(&mut browser, &host, "[name=excerpt]", "It rained. ….");
    browser.type_in(&host, " It rained. We secretly build a Trap in two cycles.");
    browser.click(&host, ".post", "Record the post");
    browser.wait_for_text(&host, "body", "still holds the whole post");
    browser.focus(&host, "[name=excerpt]", "");
    browser.evaluate(&host, "document.activeElement.select()");
    browser.type_in(&host, "It rained.");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    let letter = server.terminal("letter Bob");
    assert!(letter.contains("It rained.") && !letter.contains("Trap"), "{letter}");

    browser.click(&host, "main", "A forum");
    browser.wait_for_text(&host, ".ways [aria-current]", "BBCode");
    server.terminal("draw progress");
    browser.wait_for_text(&host, "main .buttons h2", "2");
    browser.click(&host, ".tabs", "Calendar");
    browser.wait_for(&host, "!document.querySelector('.post')");
    browser.click(&host, ".tabs", "Letters");
    browser.wait_for_text(&host, ".ways [aria-current]", "BBCode");
}

#[test]
fn a_clause_with_a_number_that_no_order_has_is_quoted() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}\ngrant podish beebs 3"));
    let host = post_by_ann(&mut browser, &server, "Bob, держи два биба в долг, к восьмому циклу жду все три");
    browser.wait_for_text(&host, ".checklist b", "cycle 8");
    browser.wait_for_text(&host, "[data-key=unread]", "все три");
}

#[test]
fn a_sentence_that_gave_no_order_goes_to_the_line_with_one_press() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}\nowe vigboo podish 2"));
    let host = post_by_ann(&mut browser, &server, "I forgive Bob his debt. We build a Mill in two cycles.");
    browser.click(&host, "[data-key=unread]", "I forgive");
    browser.wait_for_text(&host, ".suggestion", "VigBoo");
    value_of(&mut browser, &host, "[name=line]", "Ann: I forgive Bob his debt");
    browser.wait_for_text(&host, ".checklist b", "Mill");
}

#[test]
fn an_order_that_is_offered_as_a_secret_can_be_made_open_in_its_row() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "We secretly build a Trap in two cycles.");
    browser.evaluate(&host, "document.querySelector('[name=private]').click()");
    assert_eq!(browser.evaluate(&host, "document.querySelector('[name=private]').checked"), true);
    browser.evaluate(&host, "document.querySelector('[name^=secret]').click()");
    browser.click(&host, ".checklist li", "Take it");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    let letter = server.terminal("letter Bob");
    assert!(letter.contains("Trap") && !letter.contains("secretly"), "{letter}");
}

#[test]
fn an_undone_post_returns_with_its_price_its_secrecy_and_its_excerpt() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "We build a Vault.");
    browser.evaluate(&host, "document.querySelector('[name^=secret]').click()");
    browser.evaluate(&host, "Object.assign(document.querySelector('.checklist select'), { selectedIndex: 4 }).dispatchEvent(new Event('input', { bubbles: true }))");
    browser.focus(&host, "[name=excerpt]", "");
    browser.type_in(&host, "Hammers.");
    for _ in 0..2 {
        browser.click(&host, ".post", "Record the post");
        value_of(&mut browser, &host, ".post textarea", "");
        let letter = server.terminal("letter Bob");
        assert!(letter.contains("Hammers.") && !letter.contains("Vault"), "{letter}");
        assert_eq!(server.json("show Vault")["due"], 5);
        browser.click(&host, "header", "Undo the post");
        value_of(&mut browser, &host, "[name=excerpt]", "Hammers.");
    }
    browser.click(&host, ".post", "Bob");
    browser.wait_for_text(&host, ".checklist b", "VigBoo");
    assert_eq!(browser.evaluate(&host, "document.querySelector('[name=private]').checked"), true);

    browser.focus(&host, ".post textarea", "");
    browser.evaluate(&host, "document.activeElement.select()");
    browser.type_in(&host, "We build a Dock.");
    browser.click(&host, ".post", "Find the orders");
    browser.wait_for_text(&host, ".checklist b", "Dock");
    assert_eq!(browser.evaluate(&host, "document.querySelector('[name=private]').checked"), false);
}

#[test]
fn one_press_takes_a_whole_post_back_and_one_brings_it_again() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let shown = || {
        json!([
            server.json("status")["waiting"],
            server.json("show podish"),
            server.get("table", "").body.contains("It rained")
        ])
    };
    let before = shown();
    server.terminal("post Ann It rained. We build a Mill in two cycles. Hedgehog goes trading. --take all");
    let after = shown();
    server.expect("Bob", "note Wait!", 200);
    let host = browser.open_on_laptop(&format!("{}?tab=letters", server.link("host")));
    for (button, state) in [("Undo the post", &before), ("Redo", &after), ("Undo the post", &before)] {
        browser.click(&host, "header", button);
        assert_eq!(&shown(), state, "{button}");
        assert!(server.get("table", "").body.contains("Wait!"));
    }
}

#[test]
fn the_page_says_that_a_refused_order_has_kept_the_whole_post_unrecorded() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}\ngrant podish beebs 3"));
    let (host, journal) =
        (post_by_ann(&mut browser, &server, "We give Bob 2 beebs. We lend Bob 3 beebs."), server.journal());
    browser.wait_for(&host, "document.querySelectorAll('.checklist [value=yes]').length == 2");
    browser.evaluate(&host, "document.querySelectorAll('.checklist [value=yes]').forEach((it) => it.click())");
    browser.click(&host, ".post", "Record the post");
    browser.wait_for_text(&host, "#answers", "The post is not recorded");
    assert_eq!(server.journal(), journal);
}

#[test]
fn a_checklist_follows_a_new_cycle_and_an_old_one_is_refused() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "We build a Mill in two cycles.");
    browser.wait_for_text(&host, ".checklist b", "cycle 3");
    let old = browser.evaluate(&host, "new URLSearchParams(new FormData(document.querySelector('.post'))).toString()");
    server.terminal("draw progress");
    browser.wait_for_text(&host, ".checklist b", "cycle 4");
    let reply = server.request("POST", &format!("{}?tab=letters", server.path("host")), "", old.as_str().unwrap());
    assert!(reply.body.contains("A move has been made") && !server.journal().contains("Mill"), "{}", reply.status);
}

#[test]
fn a_checklist_shows_every_sentence_takes_only_plain_orders_and_can_make_one_secret() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(
        &mut browser,
        &server,
        "We build a Mill in two cycles. We build a Kiln in two cycles, the moss hums. Bob builds a Tower in two cycles. Next cycle we build a Dam. We researched Fire in two cycles. Keep that dog quiet or we build a Trap in two cycles. Children build a Fort in two cycles. We build a Barn in two cycles. Just kidding. We build a Hut. Soon we build a Gate in two cycles.",
    );
    browser.wait_for_text(&host, ".checklist [data-key=unread]", "the moss hums");
    assert_eq!(browser.evaluate(&host, ANSWERS), json!(vec![(); 10]));
    browser.click(&host, ".checklist li", "Take it");
    browser.evaluate(
        &host,
        "document.querySelectorAll('.checklist li:not(:first-child) [value=no]').forEach((it) => it.click())",
    );
    browser.evaluate(&host, "document.querySelector('[name^=secret]').click()");
    browser.focus(&host, ".checklist [data-slot]", "");
    browser.evaluate(&host, "document.activeElement.select()");
    browser.type_in(&host, "Windmill");
    browser.wait_for_text(&host, ".checklist b", "Windmill");
    browser.click(&host, ".tabs", "Calendar");
    browser.wait_for(&host, "!document.querySelector('.post')");
    browser.click(&host, ".tabs", "Letters");
    browser.wait_for_text(&host, ".checklist b", "Windmill");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    assert!(
        server.terminal("status").contains("Windmill")
            && !server.terminal("letter Bob").to_lowercase().contains("mill")
    );
}

#[test]
fn a_post_without_orders_is_recorded_and_ends_the_turn() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "It rained.");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    assert_eq!(server.json("status")["waiting"], json!(["Bob"]));
}

#[test]
fn a_clause_of_which_an_order_takes_one_word_is_still_quoted_and_that_word_is_marked() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "We build a Mill, the miller secretly hopes for flour.");
    browser.wait_for_text(&host, "[data-key=unread]", "hopes for flour");
    let marked =
        browser.evaluate(&host, "[...document.querySelectorAll('.checklist mark')].map((it) => it.textContent)");
    assert_eq!(marked, json!(["build", "Mill", "secretly"]));
}

#[test]
fn a_refused_order_is_overruled_in_its_row_and_the_post_is_kept_without_its_markup() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let post = "[31.12.2026 19:42] Ann: [b]Hedgehog[/b] goes to Threall.";
    let host = post_by_ann(&mut browser, &server, post);
    browser.wait_for_text(&host, ".checklist li", "against the rules");
    browser.focus(&host, "[data-force]", "");
    browser.type_in(&host, "a smuggler shows the way");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    let log = server.terminal("log");
    assert!(log.contains("a smuggler shows the way") && log.contains("Hedgehog goes to Threall."), "{log}");
    assert!(!log.contains("19:42"), "{log}");

    browser.click(&host, "header", "Undo");
    value_of(&mut browser, &host, ".post textarea", post);
    browser.wait_for_text(&host, ".checklist li", "against the rules");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    assert!(server.terminal(&format!("suggest --post --by Ann -- {post}")).contains("recorded before"));
}

#[test]
fn a_checklist_follows_the_moves_and_an_order_that_changes_needs_a_new_answer() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    server.terminal("refit Hedgehog workhorse");
    let host = post_by_ann(&mut browser, &server, "We build a Mill. Hedgehog lies in ambush. So there.");
    browser.wait_for_text(&host, ".checklist li:last-child b", "cancelled");
    browser.evaluate(&host, "document.querySelectorAll('.checklist [value=yes]').forEach((it) => it.click())");
    server.terminal("done Hedgehog");
    browser.wait_for(&host, "!document.querySelector('.checklist').textContent.includes('cancelled')");
    browser.wait_for(&host, &format!("JSON.stringify({ANSWERS}) == '[\"yes\",null]'"));
}

#[test]
fn another_kind_is_chosen_in_an_orders_row_and_outlives_another_tab() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "We order a mama called Dot.");
    browser.wait_for_text(&host, ".checklist b", "cycle 6");
    browser.evaluate(&host, "Object.assign(document.querySelector('[name^=kind]'), { selectedIndex: 0 }).dispatchEvent(new Event('input', { bubbles: true }))");
    browser.wait_for_text(&host, ".checklist b", "raffa Dot, due in cycle 4");
    browser.click(&host, ".tabs", "Calendar");
    browser.wait_for(&host, "!document.querySelector('.post')");
    browser.click(&host, ".tabs", "Letters");
    browser.wait_for_text(&host, ".checklist b", "raffa Dot, due in cycle 4");
    browser.click(&host, ".checklist li", "Take it");
    browser.click(&host, ".post", "Record the post");
    value_of(&mut browser, &host, ".post textarea", "");
    assert_eq!(server.json("show Dot")["due"], 4);
}

#[test]
fn a_post_that_another_is_pasted_over_is_set_aside_and_an_excerpt_starts_without_spoilers() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let host = post_by_ann(&mut browser, &server, "It rained. ||Bob smells.|| [spoiler=GM]He does.[/spoiler]");
    browser.click(&host, ".checklist", "Copy the post here");
    value_of(&mut browser, &host, "[name=excerpt]", "It rained. … …");
    browser.focus(&host, ".post textarea", "");
    browser.evaluate(&host, "{ const clipboardData = new DataTransfer(); clipboardData.setData('text', 'Fog.'); document.activeElement.select(); document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })); }");
    browser.wait_for(&host, "document.querySelector('#rescued textarea').value.includes('Bob smells')");
}
