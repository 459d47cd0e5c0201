//! What the host does at the desk besides moves: undo, history, disputes, letters and upkeep.

use std::collections::BTreeSet;

use crate::page::{answer, form, forms, links, markup, panel, press, route, submit, text_of};
use crate::server::{DUEL, OPENING, Server};

const HISTORY: &str = "?tab=history";

fn with_garden() -> Server {
    Server::with(&format!("{OPENING}ask podish building Garden +2\nask vigboo building Vault +2 --secret"))
}

fn main_text(server: &Server, route: &str) -> String {
    text_of(server.get("host", route).body.split("<main").nth(1).unwrap().split("</main>").next().unwrap())
}

#[test]
fn undo_names_its_move_and_leaves_a_players_note_which_does_not_block_redo() {
    let server = with_garden();
    server.expect("Ann", "note Before.", 200);
    let undo = form(&server.get("host", ""), "Undo", "");
    assert!(undo.label.contains("Vault"), "{undo:?}");
    server.expect("Bob", "note Between.", 200);
    assert_eq!(submit(&server, "host", "", &undo).status, 200);
    assert!(!main_text(&server, "").contains("Vault"));
    server.expect("Ann", "note After.", 200);
    press(&server, "host", "", "Redo", "");
    assert_eq!(server.json("show Vault")["due"], 3);
    let log = server.terminal("log");
    assert_eq!(["Before.", "Between.", "After."].map(|note| log.matches(note).count()), [1; 3], "{log}");
}

#[test]
fn undo_takes_the_hosts_own_note_before_the_move_under_it() {
    let server = with_garden();
    server.expect("host", "note Misspoken.", 200);
    server.expect("Ann", "note Hers.", 200);
    let counts = || ["Vault", "Misspoken.", "Hers."].map(|text| server.terminal("log").contains(text));
    press(&server, "host", "", "Undo the note", "");
    assert_eq!(counts(), [true, false, true]);
    press(&server, "host", "", "Undo", "");
    assert_eq!(counts(), [false, false, true]);
    (0..2).for_each(|_| drop(press(&server, "host", "", "Redo", "")));
    assert_eq!(counts(), [true; 3]);
    assert_eq!(server.terminal("log").matches("Hers.").count(), 1);
}

#[test]
fn an_order_is_priced_by_one_press_and_waits_again_after_an_undo_or_a_refusal() {
    let server = Server::with(OPENING);
    let waiting = || server.terminal("inbox").contains("Dock");
    server.order("Ann", "ask podish building Dock");
    press(&server, "host", "", "+5", "");
    assert!(server.json("show Dock")["due"] == 6 && !waiting());
    press(&server, "host", "", "Undo", "");
    assert!(waiting());
    press(&server, "host", "", "Decline", "");
    assert!(!waiting());
    press(&server, "host", HISTORY, "Put it back", "");
    let other = form(&server.get("host", ""), "Accept", "").with("ahead.when", "30");
    assert_eq!(submit(&server, "host", "", &other).status, 200);
    assert_eq!(server.json("show Dock")["due"], 31);
}

#[test]
fn a_revision_outlasts_notes_and_ticks_on_the_screen_and_is_recorded() {
    let server = with_garden();
    let change = route(&server, "host", &["Garden", "Cycle 1", "Change this move"]);
    let sent = form(&server.get("host", &change), "Show what would change", "").with("slot.when", "+5");
    let preview = submit(&server, "host", &change, &sent);
    assert!(preview.body.contains("Do not name one in the reason"));
    let mut table = server.events("table");
    let shown = submit(&server, "host", &change, &form(&preview, "Show on the table's screen", ""));
    assert!(table.next());
    server.expect("Bob", "note Hm.", 200);
    server.expect("Bob", "ready Bob", 200);
    let screen = server.get("table", "").body;
    assert!(screen.contains("id=\"screen\"") && screen.contains("cycle 6") && !screen.contains("Vault"));
    assert_eq!(server.json("show Garden")["due"], 3);

    let recorded = submit(&server, "host", &change, &form(&shown, "Record the revision", "Misheard"));
    assert_eq!(server.json("show Garden")["due"], 6, "{}", answer(&recorded));
    assert!(!server.get("table", "").body.contains("id=\"screen\"") && panel(&recorded.body).is_empty());
    assert_eq!(server.json("status")["waiting"], serde_json::json!(["Ann"]));

    for line in ["status", "log", "show r2", "status --for all"] {
        let host = submit(&server, "host", "", &form(&server.get("host", ""), "↵", line));
        submit(&server, "host", "", &form(&host, "Show on the table's screen", ""));
        let screen = server.get("table", "").body;
        assert!(screen.contains("id=\"screen\"") && !screen.contains("Vault"), "{line}");
    }
    for line in ["status --for host", "export --format script", "log --all", "inbox"] {
        let typed = form(&server.get("host", ""), "↵", line);
        assert!(!submit(&server, "host", "", &typed).body.contains("name=\"screen\""), "{line}");
        submit(&server, "host", "", &typed.with("screen", "on"));
        assert!(!server.get("table", "").body.contains("Vault"), "{line}");
    }
}

#[test]
fn a_revise_that_changes_nothing_today_shows_the_move_that_absorbs_it() {
    let server = with_garden();
    let change = route(&server, "host", &["Garden", "Cycle 1", "Change this move"]);
    server.terminal("shift Garden c9");
    let sent = form(&server.get("host", &change), "Show what would change", "").with("slot.when", "+4");
    let preview = text_of(answer(&submit(&server, "host", &change, &sent)));
    assert!(preview.contains("Garden: due cycle 5 → cycle 9"), "{preview}");
}

#[test]
fn the_log_is_searched_and_the_board_shown_as_it_was() {
    let server = with_garden();
    server.terminal("note Rain on the garden.");
    let found = |query: &str| {
        let text = main_text(&server, &format!("{HISTORY}&{query}"));
        ["Rain", "Garden", "Vault", "Hedgehog"].map(|word| u8::from(text.contains(word)))
    };
    assert_eq!(found(""), [1, 1, 1, 1]);
    assert_eq!(found("find=GARDEN"), [1, 1, 0, 0]);
    assert_eq!(found("find=garden+rain"), [1, 0, 0, 0]);
    assert_eq!(found("find=garden+hedgehog"), [0, 0, 0, 0]);
    assert_eq!(found("kind=notes"), [1, 0, 0, 0]);
    assert_eq!(found("chapter=0"), [0, 0, 0, 1]);
    let then = main_text(&server, &route(&server, "host", &["Garden", "Cycle 1", "Look at the board as it was"]));
    assert!(then.contains("The past") && then.contains("Garden") && !then.contains("Vault"), "{then}");
}

#[test]
fn a_what_if_says_so_everywhere_and_is_compared_and_adopted_by_buttons() {
    let server = with_garden();
    submit(&server, "host", HISTORY, &form(&server.get("host", HISTORY), "Start a what-if", "").with("name", "Flood"));
    press(&server, "host", &route(&server, "host", &["Garden", "Cancel"]), "Record", "");
    for route in ["", HISTORY, "?tab=map", "?tab=letters", "/chronicle"] {
        assert!(server.get("host", route).body.contains("what-if “Flood”"), "{route}");
    }
    assert!(server.get("host", "").body.contains("no player will get this note"));
    assert!(!server.get("Ann", "").body.contains("Flood"));
    assert!(answer(&press(&server, "host", "", "Compare", "")).contains("Garden"));
    assert!(!press(&server, "host", "", "Back to the real game", "").body.contains("class=\"banner"));
    assert_eq!(server.json("show Garden")["state"], "running");

    press(&server, "host", HISTORY, "Go there", "");
    server.terminal("note Musing.");
    server.terminal("note Plotting. --host");
    let preview = press(&server, "host", "", "Make it real", "");
    assert!(answer(&preview).contains("read this note: Musing.") && !answer(&preview).contains("note: Plotting."));
    server.expect("Ann", "note Meanwhile.", 200);
    let adopted = submit(&server, "host", "", &form(&preview, "Make it the real game", ""));
    assert!(adopted.status == 200 && !adopted.body.contains("class=\"banner"), "{}", answer(&adopted));
    assert_eq!(server.json("show r1")["state"], "cancelled");
    let copies = || server.terminal("log").matches("Meanwhile.").count();
    assert_eq!(copies(), 1);
    let listed = main_text(&server, HISTORY);
    assert!(listed.contains("All its moves are in the real game") && !listed.contains("Make it real"), "{listed}");
    for button in ["Undo", "Redo"] {
        press(&server, "host", "", button, "");
        assert_eq!(copies(), 1, "{button}");
    }
}

fn pieces(page: &str) -> Vec<&str> {
    page.split("<div class=\"piece\" data-key").skip(1).map(|it| it.split("</div>").next().unwrap()).collect()
}

#[test]
fn a_letter_keeps_the_cycles_news_after_its_readers_post() {
    let server = with_garden();
    server.terminal("note Rain.");
    server.terminal("post Ann Hello. --take none");
    assert_eq!(pieces(&server.get("host", "?tab=letters").body).iter().filter(|it| it.contains("Rain.")).count(), 3);
}

#[test]
fn a_letter_names_a_revision_of_an_earlier_cycle_once() {
    let server = with_garden();
    server.terminal("draw spring");
    server.terminal("revise r1 --yes --reason Misheard -- ask podish building Garden +5");
    assert!(
        server.terminal("letter Bob").contains("On cycle 1: The host has revised an earlier ruling. Reason: Misheard")
    );
    assert!(pieces(&server.get("host", "?tab=letters").body)[0].contains("Now, in cycle 1: "));
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.terminal(&format!("letter {name}")));
    assert!(
        ann.contains("Before, in cycle 1: ") && ann.contains("Now, in cycle 1: ") && ann.contains("For you: "),
        "{ann}"
    );
    assert!(bob.contains("What you have is the same as before.\nAnn: Garden"), "{bob}");
    server.terminal("ready Bob");
    assert!(!server.terminal("letter Bob").contains("Misheard"));
    server.terminal("ready Ann");
    server.terminal("note Mine. --host");
    server.terminal("draw spring");
    let letter = server.terminal("letter Bob");
    assert!(letter.contains("Cycle 3") && !letter.contains("Cycle 2"), "{letter}");
}

#[test]
fn a_struck_loan_is_news_for_the_lender_too() {
    let server = Server::with(&format!(
        "{OPENING}grant podish beebs 2\nlend podish vigboo 2 +0\ngive vigboo podish 1\ndraw spring --force x"
    ));
    for who in ["Ann", "Bob"] {
        assert_eq!(server.get(who, "").body.matches("due in cycle 1, so it is overdue").count(), 2, "{who}");
    }
    let preview = server.terminal("revise c1.3 --drop --impossible drop --yes --reason x");
    assert!(preview.contains("Ann gains 1 beeb; VigBoo owes Podish nothing"), "{preview}");
    assert!(server.terminal("letter Ann").contains("For you: VigBoo owes Podish nothing."));
}

#[test]
fn a_public_note_about_a_secret_is_warned_of_and_shows_no_id() {
    let server = Server::with(&format!("{OPENING}ask podish building Tunnel +3 --secret\nnote Dust. --on r1"));
    let warning = "Tunnel is a secret, and all will read this note.";
    assert!(server.get("Ann", "?verb=note&slot.on=request-r1").body.contains(warning));
    let page = server.get("Bob", "?tab=story").body;
    assert!(page.contains("Dust.") && !page.contains(" r1") && !page.contains("Tunnel"));
}

#[test]
fn a_letter_on_the_page_tells_what_came_before_its_readers_last_turn() {
    let server = Server::with(&format!("{OPENING}ask podish building Mill +4\nready Ann\nready Bob\ndraw spring"));
    let page = server.get("host", "?tab=letters").body;
    assert_eq!(pieces(&page).iter().map(|it| it.contains("Mill")).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn a_payment_is_told_once() {
    let server = Server::with(&format!("{OPENING}grant podish beebs 2\nask podish corridor glorx\npay r1 2"));
    let told = server.terminal("export --format plain --from c1");
    assert_eq!(told.split("corridor").nth(1).unwrap().matches("two beebs").count(), 1, "{told}");
}

#[test]
fn each_letter_and_the_news_hold_only_what_their_readers_may_know() {
    let server = with_garden();
    let page = server.get("host", "?tab=letters&format=forum").body;
    let pieces = pieces(&page);
    assert_eq!(pieces.iter().map(|it| it.contains("Vault")).collect::<Vec<_>>(), [false, false, true]);
    assert!(pieces.iter().all(|it| it.contains("[b]") && it.contains("data-copy")));
}

#[test]
fn the_host_alone_renames_resets_a_link_takes_a_backup_and_stops() {
    let (mut server, upkeep) = (with_garden(), "?tab=upkeep");
    let rename = form(&server.get("host", upkeep), "Rename", "").with("title", "The Moss");
    assert_eq!(submit(&server, "Ann", "", &rename).status, 403);
    submit(&server, "host", upkeep, &rename);
    assert!(server.get("Ann", "").body.contains("The Moss"));

    let backup = server.get("host", "/backup");
    assert!(backup.head.contains("the_moss") && backup.body.contains("Garden"), "{}", backup.head);
    let stop = |who| server.request("POST", &format!("{}/stop", server.path(who)), "", "").status;
    assert_eq!([server.get("Ann", "/backup").status, server.get("table", "/campaigns").status, stop("Bob")], [403; 3]);

    let resets = forms(&server.get("host", upkeep).body, "");
    let reset = resets.iter().find(|it| it.fields.iter().any(|field| field.1 == server.link("Ann"))).unwrap();
    assert_eq!(submit(&server, "Bob", "", reset).status, 403);
    submit(&server, "host", upkeep, reset);
    assert_eq!(["Ann", "Bob"].map(|who| server.get(who, "").status), [404, 200]);
    assert_eq!(stop("host"), 200);
    assert!(server.wait());
}

/// The first word of the text that only a terminal would use.
fn terminal_word(text: &str) -> Option<&str> {
    let is_id = |word: &str| {
        word.strip_prefix(['r', 'c', '@']).is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    let is_flag = |word: &str| word.strip_prefix("--").is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let is_gap = |word: &str| word.chars().count() > 2 && word.chars().all(char::is_uppercase);
    text.split(|it: char| it.is_whitespace() || "(),:«»“”".contains(it))
        .find(|it| is_id(it) || is_flag(it) || is_gap(it) || it.contains('`'))
}

/// It goes through one page of each kind: a verb's form, a kind of thing, a tab. It also strikes some moves.
fn crawl(server: &Server, who: &str) -> usize {
    let (mut waiting, mut kinds) = (vec![String::new()], BTreeSet::new());
    while let Some(route) = waiting.pop() {
        let mut pages = vec![server.get(who, &route)];
        let asks =
            |label: &str| ["Take this", "Вычеркнуть", "Compare", "Сравнить"].iter().any(|it| label.starts_with(it));
        let previews = forms(&pages[0].body, "").into_iter().filter(|form| asks(&form.label));
        pages.extend(previews.map(|form| submit(server, who, &route, &form)).collect::<Vec<_>>());
        for page in &pages {
            let text = text_of(&markup(&page.body).replace('<', " <"));
            assert!(page.body.contains("id=\"page\""), "{route}: {}", page.body);
            assert_eq!(terminal_word(&text), None, "{route}: {}", text_of(&[answer(page), panel(&page.body)].concat()));
        }
        for (_, route) in links(&pages[0].body) {
            let telling = |field: &&str| ["verb=", "slot.case=", "actions="].iter().any(|it| field.starts_with(it));
            let fields: Vec<&str> = route[1..].split('&').collect();
            let named = |name| fields.iter().find_map(|it| it.strip_prefix(name));
            let kind =
                match (fields.iter().copied().filter(telling).collect::<String>(), named("thing="), named("entry=")) {
                    (verb, ..) if !verb.is_empty() => verb,
                    (_, Some(thing), _) => thing.split('-').next().unwrap().to_owned(),
                    (.., Some(entry)) => format!("entry {}", entry.parse::<u32>().unwrap() % 4),
                    _ => format!("tab {:?} {}", named("tab="), named("at=").is_some()),
                };
            waiting.extend(kinds.insert(kind).then_some(route.clone()));
        }
    }
    kinds.len()
}

#[test]
fn no_page_speaks_in_ids_flags_or_commands() {
    for lang in ["en", "ru"] {
        let mut server = Server::stopped();
        server.terminal(&format!("demo --lang {lang}"));
        server.start("");
        assert!(crawl(&server, "host") > 40);
        assert!(crawl(&server, server.links["players"].as_object().unwrap().keys().next().unwrap()) > 15);
    }
    assert!(crawl(&Server::with(&format!("{DUEL}\nroll 123aae")), "host") > 10);
}

#[test]
fn a_form_says_that_finishing_a_secret_request_reveals_it() {
    let server = with_garden();
    let warns = |request: &str| {
        let page = server.get("host", &format!("?verb=done&slot.request=request-{request}"));
        assert!(text_of(panel(&page.body)).contains("Record"), "{}", text_of(panel(&page.body)));
        text_of(panel(&page.body)).contains("turns out to be")
    };
    assert_eq!(["r1", "r2"].map(warns), [false, true]);
}

#[test]
fn the_line_leads_a_question_of_dates_to_the_calendar_and_a_dispute_to_the_history() {
    let server = with_garden();
    let first = |line: &str| {
        server.get("host", &format!("/api/complete?line={line}")).json()["suggestions"][0]["query"].clone()
    };
    assert_eq!(first("what+will+be+ready+in+cycle+4"), "tab=calendar");
    assert_eq!(first("when+is+the+garden+finished"), "thing=request-r1");
    assert_eq!(first("the+garden+should+have+taken+longer"), "tab=history&about=request-r1");
}

#[test]
fn a_correction_with_an_aside_opens_its_form_where_a_signed_number_stays_a_change() {
    let server = Server::with(&format!("{OPENING}grant podish beebs 9"));
    let offers = server.get("host", "/api/complete?line=podish+loses+2+beebs,+a+sneaky+thief+came").json();
    let first = &offers["suggestions"][0];
    assert!(first["line"].is_null() && first["told"].as_str().unwrap().contains("Reason: podish loses"), "{first}");
    let route = format!("?{}", first["query"].as_str().unwrap());
    let page = server.get("host", &route);
    assert!(page.body.contains("value=\"-2\" type=\"text\""));
    assert_eq!(submit(&server, "host", &route, &form(&page, "Record", "Theft")).status, 200);
    assert_eq!(server.json("show podish")["beebs"], 7);
}
