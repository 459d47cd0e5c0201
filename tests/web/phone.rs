//! A player's page and the shared screen in Chromium.

use serde_json::json;

use crate::chromium::Chromium;
use crate::server::{OPENING, Server};

#[test]
fn a_loss_is_the_first_news_under_any_amount_of_talk_and_so_is_its_undoing() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}grant vigboo mama Ox --armed --in fostral"));
    let ann = browser.open(server.link("Ann"), true);
    assert_eq!(browser.evaluate(&ann, "document.querySelector('#updates').checkVisibility()"), false);
    browser.close(ann);

    let hut = server.order("Ann", "ask podish building Hut");
    server.terminal(&format!("inbox decline {hut} No timber"));
    server.terminal("ask vigboo building Mill +2");
    server.terminal("fight Ox Hedgehog");
    server.expect("Bob", "note Sorry. --to Ann", 200);
    (0..40).for_each(|count| drop(server.expect("Bob", &format!("note Chat {count}"), 200)));
    let ann = browser.open(server.link("Ann"), true);
    let news = browser.evaluate(&ann, "document.querySelector('#updates').innerText");
    let places = ["Hedgehog dies", "No timber", "Mill"]
        .map(|text| news.as_str().unwrap().find(text).unwrap_or_else(|| panic!("{news}")));
    assert!(places.is_sorted() && !news.to_string().contains("Chat"), "{news}");
    browser.wait_for(&ann, "document.title.startsWith('(4) ● ')");

    browser.click(&ann, "#updates", "Got it");
    browser.click(&ann, "main", "New in the conversation: Bob");
    browser.wait_for(&ann, "document.title.startsWith('● ')");
    browser.click(&ann, ".tabs", "Mine");
    server.terminal("undo --keep-notes");
    browser.wait_for_text(&ann, "#updates", "The host has taken this back: ");
    let count = "document.querySelectorAll('#updates [data-new]').length";
    assert_eq!(browser.evaluate(&ann, count), 2);

    // Many events that are taken back at once stand as one line.
    (0..3).for_each(|count| drop(server.terminal(&format!("grant podish raffa Tick{count} --force x"))));
    browser.wait_for_text(&ann, "#updates", "Tick2");
    browser.click(&ann, "#updates", "Got it");
    (0..3).for_each(|_| drop(server.terminal("undo")));
    browser.wait_for_text(&ann, "#updates", "taken back or changed (3)");
    assert_eq!(browser.evaluate(&ann, count), 1);
    browser.click(&ann, "#updates", "What was");
    browser.wait_for_text(&ann, "#updates", "Tick0");
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn a_hidden_tab_marks_the_players_turn_in_its_title_and_its_icon() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let bob = browser.open(server.link("Bob"), true);
    let marks =
        "[document.title.startsWith('● '), document.querySelector('[rel=icon]').href.includes('e5322d')].join()";
    browser.wait_for(&bob, &format!("{marks} == 'false,false'"));
    browser.evaluate(&bob, "Object.defineProperty(document, 'hidden', { value: true }), document.dispatchEvent(new Event('visibilitychange'))");
    browser.settle(&bob);
    server.expect("Ann", "ready Ann", 200);
    browser.wait_for(&bob, &format!("{marks} == 'true,true'"));
}

#[test]
fn the_shared_screen_holds_two_to_six_players_and_shows_a_draw_once() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let table = browser.open(server.link("table"), true);
    let fits = "[...document.querySelectorAll('.holding, .region')].every((it) => {
        const box = it.getBoundingClientRect();
        return box.bottom <= innerHeight && box.right <= innerWidth && it.scrollHeight <= it.clientHeight + 1;
    }) && document.documentElement.scrollHeight == innerHeight && parseFloat(getComputedStyle(document.body).fontSize) > innerHeight / 60";
    for (count, escave) in (3..).zip(["lampasso", "zeepa", "incubator", "ogorod"]) {
        server.terminal(&format!("join Константин{count} {escave}"));
        for thing in 0..4 {
            server.terminal(&format!("ask {escave} building Водонапорная{count}{thing} +5 --force x"));
            server.terminal(&format!("grant {escave} raffa Головастик{count}{thing} --force x"));
        }
        browser.wait_for_text(&table, ".chain", &format!("Головастик{count}3"));
        for (width, height) in [(1280, 720), (1920, 1080)] {
            let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            browser.call(Some(&table), "Emulation.setDeviceMetricsOverride", size);
            browser.wait_for(&table, &format!("innerWidth == {width} && {fits}"));
        }
    }
    server.terminal("draw plump-up --force x");
    browser.wait_for_text(&table, ".moment:not([hidden])", "Plump-up");
    let again = browser.open(server.link("table"), true);
    assert_eq!(browser.evaluate(&again, "document.querySelector('.moment').hidden"), true);
}

#[test]
fn a_revise_is_news_with_its_reason_and_its_place_and_so_is_its_undoing() {
    let Some(mut browser) = Chromium::start() else { return };
    let requests = "ask podish building Garden +2\nask podish building Mill +2\nnote Psst. --to Ann";
    let server = Server::with(&format!("{OPENING}{requests}\ndraw spring --force x\ndraw spring --force x"));
    let ann = browser.open(server.link("Ann"), true);
    browser.click(&ann, "main", "New in the conversation");
    browser.click(&ann, ".tabs", "Mine");

    server.terminal("revise c1.2 --drop --reason Misheard --yes");
    browser.wait_for_text(&ann, "#updates", "struck an earlier move out. Reason: Misheard");
    let news = browser.evaluate(&ann, "document.querySelector('#taken-back').textContent").to_string();
    assert!(news.contains("Garden") && news.contains("Cycle 1") && !news.contains("Mill"), "{news}");
    // What stood beside the change is no news, and neither is a note that has moved up.
    assert_eq!(
        browser.evaluate(&ann, "document.querySelectorAll('[data-list=own] [data-new], .unread[data-new]').length"),
        0
    );
    browser.click(&ann, "#updates", "What has changed");
    browser.wait_for_text(&ann, ".panel", "Struck out, in cycle 1: Podish");
    browser.wait_for_text(&ann, ".panel", "you have lost the building Garden");
    let place = browser.evaluate(&ann, "document.querySelector('.panel .button').search");
    browser.click(&ann, ".panel", "×");
    let reply = server.get("Ann", &format!("/chronicle{}", place.as_str().unwrap()));
    assert!(format!("{reply:?}").contains("/chronicle?from=1#remark-1"), "{reply:?}");

    server.terminal("undo");
    browser.wait_for_text(&ann, "#updates", "The host has withdrawn a change to the past");
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn a_new_requests_name_opens_its_sheet_and_a_secret_text_stays_out_of_a_public_form() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}ask podish building Garden +2"));
    assert!(!server.get("Ann", "").body.contains("thing=object-r1"));
    let ann = browser.open(server.link("Ann"), true);
    browser.click(&ann, "main", "+ Request");
    browser.wait_for(&ann, "document.querySelector('.panel textarea')");
    browser.evaluate(
        &ann,
        "document.querySelector('.panel textarea').value = 'From behind', document.querySelector('.panel [type=checkbox][name=\"slot.secret\"]').click()",
    );
    browser.click(&ann, ".panel .ways", "Build a corridor");
    browser.wait_for(&ann, "document.querySelector('#rescued textarea').value === 'From behind'");
    assert_eq!(browser.evaluate(&ann, "document.querySelector('.panel textarea').value"), "");
}
