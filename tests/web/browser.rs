//! The pages in Chromium, worked by keyboard alone.

use serde_json::json;

use crate::chromium::Chromium;
use crate::server::{DUEL, OPENING, Server};

#[test]
fn a_host_and_two_players_go_through_a_cycle() {
    let Some(mut browser) = Chromium::start() else { return };
    let mut server = Server::with(OPENING);
    let [host, ann, table] = ["host", "Ann", "table"].map(|who| browser.open(server.link(who), true));
    let bob = browser.open(server.link("Bob"), false);

    // Bob has scripts off.
    browser.follow(&bob, "+ Request");
    browser.focus(&bob, ".panel input[name='slot.title']", "");
    browser.type_in(&bob, "Tower");
    browser.key(&bob, "Enter");
    browser.wait_for_text(&bob, "#answer", "Sent to the host");
    browser.wait_for_text(&bob, ".ordered", "Tower");
    browser.press(&host, "+1");
    browser.wait_for_text(&table, "#news", "Tower");

    // Ann's note and her focus outlast the news.
    browser.follow(&ann, "Talk");
    browser.focus(&ann, ".message textarea", "");
    browser.type_in(&ann, "The moss is");
    server.terminal("note Psst");
    browser.wait_for_text(&ann, "#conversation", "Psst");
    browser.type_in(&ann, " <b>blooming</b>.");
    browser.press(&ann, "Send");
    browser.wait_for_text(&table, "#news", "The moss is <b>blooming</b>.");
    browser.wait_for(&ann, "document.querySelector('.message textarea').value == ''");

    browser.follow(&ann, "Mine");
    browser.press(&ann, "I have finished my turn");
    browser.wait_for_text(&host, "#turns .over", "Ann");
    browser.press(&bob, "I have finished my turn");
    browser.wait_for_text(&host, "#now", "All have had their turn");

    browser.focus(&host, ".line [name=line]", "");
    browser.type_in(&host, "draw spr");
    browser.wait_for(&host, "document.querySelector('#offers').childElementCount == 1");
    browser.key(&host, "Tab");
    browser.key(&host, "Enter");
    browser.wait_for_text(&ann, "h1", "Cycle 2");
    assert_eq!(server.json("show Tower")["thing"], "object");

    let port = server.port();
    server.kill();
    browser.wait_for_text(&ann, "#lost", "connection is lost");
    server.terminal("note Meanwhile, it rained.");
    server.start(&format!("--port {port}"));
    browser.wait_for_text(&ann, "#news", "Meanwhile, it rained.");
    browser.wait_for(&ann, "document.querySelector('#lost').hidden");

    let chronicle = browser.open(&format!("{}/chronicle", server.link("Ann")), true);
    for tab in [&host, &ann, &bob, &table, &chronicle] {
        assert_eq!(browser.evaluate(tab, "document.documentElement.scrollWidth > innerWidth"), false);
    }

    let server = Server::with(&format!("{DUEL}\nroll 123aae"));
    let ann = browser.open(server.link("Ann"), true);
    for die in [".dice input[value='1']", ".dice input[value=e]"] {
        browser.focus(&ann, die, "");
        browser.key(&ann, " ");
    }
    browser.press(&ann, "Reroll");
    browser.wait_for_text(&ann, "#pressing", "one reroll left");
    assert_eq!(browser.evaluate(&ann, "document.querySelectorAll('.dice :checked').length"), 0);
    assert_eq!(server.json("log --last 1")["entries"][0]["command"], "reroll 1e");
    assert_eq!(json!(browser.complaints), json!([]));
}
