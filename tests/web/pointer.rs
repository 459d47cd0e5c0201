//! The host's desk in Chromium at a laptop's size, worked by the pointer.

use serde_json::json;

use crate::chromium::{Chromium, Tab};
use crate::server::{DUEL, OPENING, Server};

const PANEL: &str = ".panel";

fn value_of(browser: &mut Chromium, tab: &Tab, selector: &str, text: &str) {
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
    browser.wait_for_text(&host, ".checklist [data-key=story]", "Tomorrow");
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
    browser.wait_for_text(&host, "[data-key=passed-over]", "Shall we build a Dam");
    server.terminal("ask vigboo building Mill +2");
    browser.wait_for_text(&host, "#story", "Mill");
    browser.evaluate(&host, "Object.assign(document.querySelector('.checklist select'), { selectedIndex: 4 }).dispatchEvent(new Event('input', { bubbles: true })), document.querySelectorAll('.checklist li:not(:first-child) [value=no]').forEach((it) => it.click())");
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
    value_of(&mut browser, &host, "[name=excerpt]", "It rained. We secretly build a Trap in two cycles.");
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
    let host = post_by_ann(&mut browser, &server, "Bob, держи два биба в долг, отдашь три к восьмому циклу");
    browser.wait_for_text(&host, ".checklist b", "cycle 8");
    browser.wait_for_text(&host, "[data-key=passed-over]", "отдашь три");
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
    assert!(reply.body.contains("It is another cycle now") && !server.journal().contains("Mill"), "{}", reply.status);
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
    browser.wait_for_text(&host, ".checklist [data-key=story]", "the moss hums");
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
