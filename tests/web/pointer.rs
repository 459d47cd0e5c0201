//! The host's desk in Chromium at a laptop's size, worked by the pointer.

use serde_json::json;

use crate::chromium::{Chromium, Tab};
use crate::server::{DUEL, OPENING, Server};

const PANEL: &str = ".panel";

pub fn value_of(browser: &mut Chromium, tab: &Tab, selector: &str, text: &str) {
    browser.wait_for(tab, &format!("document.querySelector({})?.value == {}", json!(selector), json!(text)));
}

#[test]
fn two_cycles_and_a_dispute_take_no_keys_but_for_titles() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let [host, table] = ["host", "table"].map(|who| browser.open_on_laptop(server.link(who)));
    let click = |browser: &mut Chromium, presses: &[(&str, &str)]| {
        presses.iter().for_each(|(part, text)| browser.click(&host, part, text))
    };

    // A request is three presses and its title, a task three, and an order's price one.
    click(&mut browser, &[("main", "+ Request")]);
    browser.type_in(&host, "Garden");
    click(&mut browser, &[(PANEL, "+5")]);
    browser.wait_for_text(&host, ".panel .forecast", "cycle 6");
    click(&mut browser, &[(PANEL, "Record"), ("main", "Hedgehog"), (PANEL, "Trade"), (PANEL, "Record")]);
    server.order("Bob", "ask vigboo building Dock");
    click(&mut browser, &[(".order", "+7"), ("#turns", "Ann"), ("#turns", "Bob")]);
    assert_eq!(server.json("status")["waiting"], json!([]));

    // A boon is one.
    click(&mut browser, &[("header", "Name the card"), (PANEL, "Plump-up"), (PANEL, "Record")]);
    click(&mut browser, &[(".decision", "Garden"), (".decision", "pass"), ("main", "Garden"), (PANEL, "Describe")]);
    browser.type_in(&host, "Moss.");
    click(&mut browser, &[(PANEL, "Record"), ("header", "Name the card"), (PANEL, "Spring"), (PANEL, "Record")]);
    browser.wait_for_text(&host, "#story", "Cycle 3");
    assert_eq!(server.json("show Garden")["thing"], "object");

    // The Garden should have taken longer, and then it cannot have been described.
    click(
        &mut browser,
        &[("main", "Garden"), (PANEL, "Why is it so?"), ("main", "Cycle 1"), (PANEL, "Change this move")],
    );
    click(&mut browser, &[(PANEL, "+7"), (PANEL, "Show what would change"), ("#answer", "Show on the table")]);
    browser.wait_for_text(&table, "#screen", "Garden");
    server.expect("Ann", "note Objection!", 200);
    browser.wait_for(&host, "document.querySelector('#story').textContent.includes('Objection!')");
    click(&mut browser, &[("#answer", "Drop them")]);
    let reason = browser.aim(&host, "document.querySelector('#answer [name=reason]')");
    browser.click_at(&host, &reason, 1);
    browser.type_in(&host, "Misheard");
    click(&mut browser, &[("#answer", "Record the revision")]);
    assert_eq!(server.json("show Garden")["due"], 4);
    browser.wait_for(&table, "!document.querySelector('#screen')");
    click(&mut browser, &[("#story [data-key=revision]", "What has changed")]);
    browser.wait_for_text(&host, PANEL, "Misheard");
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn a_double_click_on_any_button_does_one_thing() {
    let Some(mut browser) = Chromium::start() else { return };
    let decisions = format!("{OPENING}ask podish building Garden +5\nask vigboo building Mill +5\ndraw plump-up");
    let set_up = "new --seed 1 --lang en\njoin Ann podish\njoin Bob vigboo".to_owned();
    let duel = format!("{DUEL}\nroll eeeeee\nkeep");
    let buttons =
        "[...document.querySelectorAll(':is(header, #now, main) form.button button, .prices button, #pressing button')]
        .filter((it) => it.checkVisibility())";
    let mut pressed = 0;
    for (script, has_orders) in [(decisions, false), (OPENING.to_owned(), true), (set_up, false), (duel, false)] {
        for place in 0.. {
            let server = Server::with(&script);
            for (who, line) in
                [("Ann", "send Hedgehog trade"), ("Bob", "ask vigboo building Dock")].into_iter().filter(|_| has_orders)
            {
                server.order(who, line);
            }
            let tab = browser.open_on_laptop(server.link("host"));
            let is_last = browser.evaluate(&tab, &format!("{buttons}.length")) == place + 1;
            let (middle, before) = (browser.aim(&tab, &format!("{buttons}[{place}]")), server.journal());
            // The worst case: the answer has come, and another button has taken the place, before the second click.
            browser.click_at(&tab, &middle, 1);
            let once = server.journal();
            browser.click_at(&tab, &middle, 2);
            assert!(once != before && server.journal() == once, "button {place} after {script}");
            assert_eq!(browser.evaluate(&tab, "location.search"), "");
            browser.close(tab);
            pressed += 1;
            if is_last {
                break;
            }
        }
    }
    assert!(pressed > 20, "{pressed}");
}

#[test]
fn typed_text_outlives_a_refusal_news_a_closed_tab_and_its_own_form() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}ask podish building Garden +5"));
    let (title, note) = (".panel [name='slot.title']", ".note textarea");
    let host = browser.open_on_laptop(server.link("host"));
    browser.focus(&host, note, "");
    browser.type_in(&host, "For your eyes");
    browser.click(&host, ".note", "All will read it");
    browser.click(&host, ".note [data-key='slot.to']", "Ann");
    browser.click(&host, "main", "+ Request");
    browser.type_in(&host, "Garden");
    browser.click(&host, PANEL, "+7");
    server.terminal("rule max-requests 1");
    server.terminal("ask vigboo building Mill +2");
    browser.wait_for_text(&host, "main", "Mill");
    browser.wait_for(&host, "document.querySelector('.panel .refusal')");
    browser.focus(&host, ".panel [name=force]", "");
    browser.type_in(&host, " ");
    browser.click(&host, PANEL, "Record");
    browser.wait_for(&host, "document.querySelector('#answer.failed')");
    value_of(&mut browser, &host, title, "Garden");
    browser.close(host);

    let host = browser.open_on_laptop(server.link("host"));
    value_of(&mut browser, &host, note, "For your eyes");
    browser.click(&host, ".note", "Write");
    assert_eq!(["Ann", "Bob"].map(|who| server.get(who, "").body.contains("For your eyes")), [true, false]);
    browser.click(&host, "main", "+ Request");
    value_of(&mut browser, &host, title, "Garden");
    value_of(&mut browser, &host, ".panel [name='slot.when']:checked", "+7");

    // Choices alone outlast a reload too.
    browser.click(&host, "main", "Hedgehog");
    browser.click(&host, PANEL, "Stage a fight with a passing monster");
    browser.type_in(&host, "7");
    browser.evaluate(&host, "window.isOld = true, location.reload()");
    browser.wait_for(&host, "!window.isOld && document.querySelector('.panel .forecast')?.textContent.includes('7')");

    browser.click(&host, "main", "Mill");
    browser.click(&host, PANEL, "Describe");
    browser.type_in(&host, "It grinds.");
    server.terminal("undo 3");
    value_of(&mut browser, &host, "#rescued:not([hidden]) textarea", "It grinds.");
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn the_board_of_four_players_is_whole_on_a_laptop_and_no_tab_is_wider_than_a_phone() {
    let Some(mut browser) = Chromium::start() else { return };
    let mut server = Server::stopped();
    server.terminal("demo --lang ru");
    server.start("");
    let overflow = |side: &str| {
        format!(
            "[document.documentElement, document.querySelector('main')].some((it) => it.scroll{side} > it.client{side})"
        )
    };
    let laptop = browser.open_on_laptop(server.link("host"));
    assert_eq!(browser.evaluate(&laptop, &overflow("Height")), false);
    for tab in ["now", "board", "calendar", "story", "history", "letters", "rules", "upkeep"] {
        let phone = browser.open(&format!("{}?tab={tab}", server.link("host")), true);
        assert_eq!(browser.evaluate(&phone, &overflow("Width")), false, "{tab}");
        browser.close(phone);
    }
}

#[test]
fn the_line_shows_what_loose_words_mean_before_it_plays_them() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(OPENING);
    let (host, journal) = (browser.open_on_laptop(server.link("host")), server.journal());
    let spoken = crate::page::form(&server.get("host", ""), "↵", "Hedgehog trades");
    assert_eq!(crate::page::submit(&server, "host", "", &spoken).status, 400);
    assert_eq!(server.journal(), journal);

    browser.focus(&host, "[name=line]", "");
    browser.type_in(&host, "let the hedgehg do some trading");
    browser.wait_for_text(&host, ".suggestion", "Hedgehog starts");
    // A suggestion is not taken before it can have been read.
    std::thread::sleep(std::time::Duration::from_millis(400));
    browser.key(&host, "Enter");
    browser.wait_for_text(&host, "#story", "Hedgehog starts");
    browser.type_in(&host, "note for Ann: hush");
    browser.wait_for_text(&host, ".suggestion", "private note for Ann");
    browser.click(&host, ".line", "↵");
    browser.wait_for_text(&host, "#story", "hush");
    assert!(!server.get("Bob", "").body.contains("hush"));

    // A whisper that was left unsent is kept aside, and takes neither the place nor the readers of the next.
    for (words, reader) in [("a trap is set, whisper to Ann", "for Ann"), ("he must pay, whisper to Bob", "for Bob")] {
        browser.focus(&host, "[name=line]", "");
        browser.type_in(&host, words);
        browser.wait_for_text(&host, ".suggestion", reader);
        browser.click(&host, ".suggestion", "Keep it as a private");
        value_of(&mut browser, &host, ".panel textarea", words);
        browser.focus(&host, ".panel textarea", "");
        browser.type_in(&host, "!");
        assert_eq!(browser.evaluate(&host, "document.querySelectorAll('.panel [type=checkbox]:checked').length"), 1);
    }
    browser.wait_for(&host, "document.querySelector('#rescued textarea').value.includes('a trap')");

    browser.focus(&host, "[name=line]", "");
    browser.type_in(&host, "Bob wants to build a Dock");
    browser.wait_for_text(&host, ".suggestion", "Dock");
    browser.click(&host, ".suggestion", "Change");
    value_of(&mut browser, &host, ".panel [name='slot.title']", "Dock");
    assert_eq!(json!(browser.complaints), json!([]));
}

#[test]
fn the_line_keeps_the_second_of_two_moves_once_the_first_is_played() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = Server::with(&format!("{OPENING}ask podish building Garden +6\nask vigboo building Dock +6"));
    let host = browser.open_on_laptop(server.link("host"));
    browser.focus(&host, "[name=line]", "");
    browser.type_in(&host, "garden due cycle 4, dock due cycle 9");
    browser.wait_for_text(&host, ".suggestion:first-child", "To be offered next");
    browser.click(&host, ".suggestion", "Garden");
    value_of(&mut browser, &host, "[name=line]", "dock due cycle 9");
    browser.wait_for_text(&host, ".suggestion:first-child", "Dock");
    assert_eq!([&server.json("show r1")["due"], &server.json("show r2")["due"]], [4, 7]);
    assert_eq!(json!(browser.complaints), json!([]));
}
