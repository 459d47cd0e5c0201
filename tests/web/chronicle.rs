//! The chronicle as it is served.

use serde_json::json;

use crate::chromium::Chromium;
use crate::server::{OPENING, Server};

/// Cycles 1 to 60, each with a note that gives its number.
fn long_game() -> Server {
    let cycles = (2..=60).map(|cycle| format!("draw spring\nnote Day {cycle}. --by Ann\n"));
    Server::with(&(format!("{OPENING}ask podish building Tunnel +90 --secret\n") + &cycles.collect::<String>()))
}

#[test]
fn a_long_game_is_served_in_pages_that_leave_nothing_out_and_keep_its_secrets() {
    let server = long_game();
    let days = |route: &str| {
        let page = server.get("Bob", &format!("/chronicle{route}")).body;
        assert!(
            !page.contains("Tunnel")
                && page.contains(&format!(r#"href="{}""#, server.path("Bob").replace('/', "&#x2f;")))
        );
        (2..=60).filter(|cycle| page.contains(&format!("Day {cycle}."))).collect::<Vec<u32>>()
    };
    for (route, first, last) in
        [("", 41, 60), ("?from=21", 21, 40), ("?from=1", 2, 20), ("?from=35", 35, 60), ("?all", 2, 60)]
    {
        assert_eq!(days(route), Vec::from_iter(first..=last), "{route}");
    }
}

#[test]
fn it_follows_the_game_and_opens_at_what_has_not_been_read() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = long_game();
    let address = format!("{}/chronicle", server.link("Bob"));
    let tab = browser.open(&address, true);
    browser.evaluate(&tab, "scrollTo({ top: 1e6, behavior: 'instant' })");
    browser.wait_for(&tab, "lastRead()?.[0] === 60");
    server.terminal("note Thunder.");
    browser.wait_for_text(&tab, "main", "Thunder.");
    browser.evaluate(&tab, "scrollTo({ top: 1e6, behavior: 'instant' }), markRead()");
    browser.close(tab);

    server.terminal("note Lightning.");
    let tab = browser.open(&address, true);
    browser.wait_for_text(&tab, ".unread + .part", "Lightning.");
    assert_eq!(
        browser.evaluate(&tab, "document.querySelector('.unread').getBoundingClientRect().top < innerHeight"),
        true
    );
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn a_reader_who_is_further_up_is_led_to_what_has_been_added() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = long_game();
    let tab = browser.open(&format!("{}/chronicle", server.link("Bob")), true);
    server.terminal("note Thunder.");
    browser.wait_for_text(&tab, ".fresh", "The story has gone on");
    browser.evaluate(&tab, "document.querySelector('.fresh').click()");
    browser.wait_for(
        &tab,
        "!document.querySelector('.fresh') && all('.part').at(-1).getBoundingClientRect().top < innerHeight",
    );
}

#[test]
fn a_reload_keeps_the_filter_and_the_place() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = long_game();
    let tab = browser.open(&format!("{}/chronicle?all", server.link("Ann")), true);
    browser.evaluate(&tab, "filter.value = 'escave-podish', filter.dispatchEvent(new Event('change'))");
    browser.evaluate(&tab, "document.getElementById('chapter-30').scrollIntoView({ behavior: 'instant' }), remember()");
    let place = "Math.round(document.getElementById('chapter-30').getBoundingClientRect().top / 4)";
    let before = browser.evaluate(&tab, place);
    browser.evaluate(&tab, "window.isOld = true, location.reload()");
    browser.wait_for(&tab, &format!("!window.isOld && document.readyState === 'complete' && {place} === {before}"));
    browser.wait_for_text(&tab, "#filtered:not([hidden])", "Podish");
}
