//! The duel through its pages, with the program's dice and beside the real box.

use std::collections::BTreeSet;

use crate::chromium::Chromium;
use crate::page::{answer, form, forms, links, markup, press, route, submit, text_of};
use crate::server::{DUEL, Server};

/// Ann's Kong holds Tokyo, and Bob's Kraken is about to throw. Both are rich and a little hurt.
fn second_turn(is_real: bool, script: &str) -> Server {
    let ready =
        ["Kong", "Kraken"].map(|it| format!("adjust {it} energy +20 --reason x\nadjust {it} health -3 --reason x"));
    let real = if is_real { " --real" } else { "" };
    Server::with(&format!("{DUEL}{real}\n{}\n{}", ready.join("\n"), script.replace("; ", "\n")))
}

fn last_move(server: &Server) -> String {
    let log = server.json("log --last 3");
    let commands = log["entries"].as_array().unwrap().iter().filter_map(|it| it["command"].as_str());
    commands.rev().find(|it| !it.starts_with("note")).unwrap().to_owned()
}

fn text(server: &Server, who: &str) -> String {
    text_of(markup(&server.get(who, "").body))
}

fn labels(server: &Server, who: &str) -> Vec<String> {
    forms(&server.get(who, "").body, "").into_iter().map(|form| form.label).collect()
}

#[test]
fn a_duel_is_begun_on_the_hosts_page() {
    let server = Server::with("new --seed 1 --lang en --game tokyo-duel");
    assert!(text(&server, "table").contains("The game has not begun."));
    let route = route(&server, "host", &["Begin the duel"]);
    let mut start = form(&server.get("host", &route), "Start the duel", "");
    let names = ["Ann", "Bob", "Kong", "Rex", "Zilla"];
    let slots = ["first-player", "second-player", "first-monster", "second-monster", "third-monster"];
    for (slot, name) in slots.into_iter().zip(names) {
        start = start.with(&format!("slot.{slot}"), name);
    }
    submit(&server, "host", &route, &start);
    assert_eq!(last_move(&server), "start Ann Kong Bob Rex Zilla");
    assert!(press(&server, "host", "", "Undo", "").body.contains("Begin the duel"));
}

#[test]
fn a_duel_is_played_by_whoever_has_the_move() {
    let (server, mut seen) = (Server::with(DUEL), BTreeSet::new());
    let moves =
        |page: &str| forms(page, "").into_iter().filter(|form| !form.label.starts_with('↶')).collect::<Vec<_>>();
    for press in 0..40 {
        let pages = ["Ann", "Bob"].map(|who| (who, server.get(who, "").body));
        let (moving, waiting): (Vec<_>, Vec<_>) = pages.iter().partition(|(_, page)| page.contains("\"turn yours\""));
        assert_eq!((moving.len(), moves(&waiting[0].1).len()), (1, 0));
        let offered = moves(&moving[0].1);
        let pressed = &offered[press % offered.len()];
        let reply = submit(&server, moving[0].0, "", pressed);
        assert_eq!(reply.status, 200, "{pressed:?}: {}", answer(&reply));
        seen.extend(offered.into_iter().map(|form| form.label));
    }
    for label in ["Roll", "Reroll", "Keep these", "End the turn", "Stay in Tokyo"] {
        assert!(seen.contains(label), "{label} is not in {seen:?}");
    }
}

/// Each row has the card, the moves after which it can be used, its control, and the move that this makes. `~` marks
/// what only a game with real dice and cards says.
const CARDS: &[(&str, &str, &str, &str)] = &[
    ("background-dweller", "roll 123hhe", "Background Dweller", "use background-dweller~ e"),
    ("freeze-time", "keep 111hhe", "Freeze Time", "use freeze-time"),
    ("healing-ray", "roll 123hhe", "Healing Ray", "use healing-ray Kong"),
    ("herd-culler", "roll 223hhe", "Herd Culler", "use herd-culler e"),
    ("made-in-a-lab", "keep 123hhe", "Made in a Lab", "use made-in-a-lab~ wings"),
    ("metamorph", "keep 123hhe", "Metamorph", "use metamorph metamorph"),
    (
        "mimic",
        "buy jets --force x; roll 123hhe; keep; end; keep 123hhe; end; keep 123hhe; end",
        "Mimic",
        "use mimic jets",
    ),
    ("monster-batteries", "", "Monster Batteries", "use monster-batteries"),
    ("parasitic-tentacles", "keep 123hhe", "Parasitic Tentacles", "use parasitic-tentacles Kong herbivore"),
    ("plot-twist", "roll 123hhe", "Plot Twist", "use plot-twist e a"),
    ("rapid-healing", "", "Rapid Healing", "use rapid-healing"),
    ("smoke-cloud", "roll 123hhe", "Smoke Cloud", "use smoke-cloud"),
    ("stretchy", "roll 123hhe", "Stretchy", "use stretchy e a"),
    ("telepath", "roll 123hhe", "Telepath", "use telepath"),
    ("jets", "adjust Kraken poison +1 --reason x; roll 123hhe", "Shed poison", "use poison-spit"),
    ("jets", "adjust Kraken shrink +1 --reason x; roll 123hh", "Shed shrink", "use shrink-ray"),
];

#[test]
fn every_card_that_acts_by_choice_has_its_control_in_both_kinds_of_game() {
    for is_real in [false, true] {
        for (card, script, control, expected) in CARDS {
            let server = second_turn(
                is_real,
                &format!("keep 1223ae; buy herbivore --force x; end; buy {card} --force x; {script}"),
            );
            let route = route(&server, "Bob", &[control]);
            let mut used = form(&server.get("Bob", &route), "Use", "");
            let choices = [("from", "e"), ("to", "a"), ("thrown", "e"), ("top", "card-wings"), ("copied", "card-jets")];
            for (slot, value) in choices.into_iter().chain([("discarded", "card-metamorph")]) {
                if used.fields.iter().any(|(name, _)| *name == format!("slot.{slot}")) {
                    used = used.with(&format!("slot.{slot}"), value);
                }
            }
            let reply = submit(&server, "Bob", &route, &used);
            assert_eq!(reply.status, 200, "{card}: {}", answer(&reply));
            let expected = if is_real { expected.replace('~', "") } else { expected.split('~').next().unwrap().into() };
            let found = last_move(&server);
            assert!(found == expected || found == format!("{expected} 1"), "{found} is not {expected}");
        }
    }
}

#[test]
fn a_blow_is_warded_off_from_the_page_of_its_target() {
    for is_real in [false, true] {
        let server =
            second_turn(is_real, "keep 1223ae; buy camouflage --force x; buy wings --force x; end; keep 123aae");
        assert!(text(&server, "Bob").contains("Ann is deciding whether Kong wards the blow off."));
        let mut hidden = form(&server.get("Ann", ""), "Camouflage", "");
        assert_eq!(
            hidden.fields.iter().filter(|it| it.0 == "slot.dice" && !it.1.is_empty()).count(),
            2 * usize::from(is_real)
        );
        if is_real {
            hidden = hidden.with("slot.dice", "h");
            hidden.fields.push(("slot.dice".into(), "1".into()));
        }
        assert_eq!(submit(&server, "Ann", "", &hidden).status, 200);
        assert_eq!(last_move(&server), if is_real { "use camouflage 1h" } else { "use camouflage" });
        press(&server, "Ann", "", "Wings", "");
        assert_eq!(server.json("show Kong")["health"], 7);
    }
}

#[test]
fn a_chance_in_the_rivals_turn_is_asked_of_its_holder() {
    for is_real in [false, true] {
        let cards = "keep 1223ae; buy psychic-probe --force x; buy opportunist --force x; end";
        let server = second_turn(is_real, &format!("{cards}; roll 11223e"));
        let may_keep = || labels(&server, "Bob").contains(&"Keep these".to_owned());
        assert!(server.get("Ann", "").body.contains("\"turn yours\"") && !may_keep());
        press(&server, "Ann", "", "Not now", "");
        assert!(may_keep());
        server.terminal("reroll 1 2");
        assert!(!may_keep());
        let probe = route(&server, "Ann", &["Pick a die"]);
        let mut used = form(&server.get("Ann", &probe), "Use", "").with("slot.from", "3");
        if is_real {
            used = used.with("slot.thrown", "e");
        }
        assert_eq!(submit(&server, "Ann", &probe, &used).status, 200);
        assert_eq!(last_move(&server), if is_real { "use psychic-probe 3 e" } else { "use psychic-probe 3" });
        server.terminal("keep --force x");
        server.terminal("sweep --force x");
        assert!(!labels(&server, "Bob").contains(&"End the turn".to_owned()));
        let offered = if is_real { "Name the card…" } else { "Take a look…" };
        assert!(links(&server.get("Ann", "").body).iter().any(|(label, _)| label == offered));
        press(&server, "Ann", "", "Not this turn", "");
        server.terminal("sweep");
        press(&server, "Bob", "", "End the turn", "");
    }
}

#[test]
fn a_real_game_is_tapped_in_and_a_wrong_card_is_mended() {
    let server = second_turn(true, "deal wings");
    assert!(!labels(&server, "Ann").contains(&"Roll".to_owned()));
    let mut dice = form(&server.get("Ann", ""), "These are the final dice", "").with("slot.dice", "a");
    dice.fields.extend("333ee".chars().map(|face| ("slot.dice".to_owned(), face.to_string())));
    submit(&server, "Ann", "", &dice);
    assert_eq!(last_move(&server), "keep 333aee");
    for (control, label, slot, card, command) in [
        ("✎", "Name it again", "slot.instead", "card-jets", "redeal wings --as jets"),
        ("?Name the card", "Name the cards", "slot.cards", "card-mimic", "deal mimic"),
    ] {
        let route = route(&server, "Bob", &[control]);
        submit(&server, "Bob", &route, &form(&server.get("Bob", &route), label, "").with(slot, card));
        assert_eq!(last_move(&server), command);
    }
    Server::with(&format!("{DUEL}\ndeal wings jets mimic")).expect("Ann", "redeal wings --as heal", 403);
}

#[test]
fn a_player_takes_back_what_drew_nothing_and_asks_for_the_rest() {
    let server = second_turn(false, "keep 1223ae");
    press(&server, "Ann", "", "End the turn", "");
    server.terminal("note Psst --host");
    let told = server.expect("Ann", "undo", 200)["told"].to_string();
    assert!(told.contains("Taken back") && !told.contains("note"), "{told}");
    assert!(server.terminal("log").contains("Psst") && last_move(&server) == "keep 1223ae");

    press(&server, "Ann", "", "End the turn", "");
    press(&server, "Bob", "", "Roll", "");
    for (who, line) in [("Ann", "undo"), ("Bob", "undo"), ("Bob", "undo 2"), ("Bob", "redo"), ("table", "undo")] {
        server.expect(who, line, 403);
    }
    assert!(!press(&server, "Bob", "", "↶ Ask to take back", "").body.contains("\"turn yours\""));
    server.expect("Bob", &format!("inbox agree {}", server.json("inbox")["orders"][0]["number"]), 403);
    press(&server, "Ann", "", "No, it stands", "");
    assert!(text(&server, "Bob").contains("Ann did not agree") && last_move(&server) == "roll");

    // Play goes on, and that is the end of the request.
    server.order("Ann", "undo --ask");
    server.expect("Bob", "reroll 1 --force x", 403);
    server.terminal("adjust Kong points +1 --reason x");
    assert_eq!(server.json("inbox")["orders"], serde_json::json!([]));

    server.order("Ann", "undo --ask");
    press(&server, "Bob", "", "Allow it", "");
    assert_eq!(last_move(&server), "keep 1223ae");
    press(&server, "Ann", "", "End the turn", "");
    press(&server, "Bob", "", "Roll", "");
    server.terminal(&format!("inbox accept {}", server.order("Bob", "undo --ask")));
    assert_eq!(last_move(&server), "end");
    assert!(server.terminal("log").contains("Psst"));
}

#[test]
fn a_turn_fits_a_phone_and_a_rematch_comes_to_every_page() {
    let Some(mut browser) = Chromium::start() else { return };
    let server = second_turn(true, "keep 1223ae; buy jets; end; buy stretchy --force x; buy telepath --force x");
    let [ann, bob, host] = ["Ann", "Bob", "host"].map(|who| browser.open(server.link(who), true));
    let scrolls = "[document.documentElement, document.querySelector('main')].some((it) => it.scrollHeight > it.clientHeight + 1)";
    browser.evaluate(&bob, "[...'aa1111'].forEach((face) => document.querySelector(`[data-face='${face}']`).click())");
    browser.press(&bob, "Record the throw");
    browser.wait_for_text(&bob, "#pressing", "2 rerolls left");
    browser.focus(&bob, ".dice input[value='1']", "");
    browser.key(&bob, " ");
    for tab in [&ann, &bob, &host] {
        browser.settle(tab);
        assert_eq!(browser.evaluate(tab, scrolls), false);
    }
    browser.settle(&bob);
    browser.evaluate(&bob, "document.querySelector('[data-face=e]').click()");
    browser.press(&bob, "Reroll");
    browser.wait_for_text(&bob, "#pressing", "one reroll left");
    assert_eq!(last_move(&server), "reroll 1 e");
    browser.press(&bob, "Keep these");
    browser.wait_for_text(&ann, "#pressing", "Fly out of Tokyo");
    browser.press(&ann, "Leave Tokyo");
    for tab in [&ann, &bob] {
        browser.wait_for(tab, "document.querySelector('.handover')?.checkVisibility()");
        browser.focus(tab, ".handover button", "Got it");
        browser.key(tab, "Enter");
    }

    server.terminal("adjust Kraken points +19 --reason x");
    server.terminal("end");
    browser.wait_for_text(&ann, "#result", "Bob wins!");
    browser.wait_for_text(&host, "#result", "Bob wins!");
    browser.press(&host, "Rematch, with the sides changed");
    browser.wait_for_text(&bob, "#pressing", "Kong throws 6 dice");
    browser.wait_for_text(&ann, "#pressing", "Bob is about to throw for Kong.");
    assert_eq!(server.json("status")["winner"], "Bob");
}

#[test]
fn a_frozen_request_to_take_back_can_still_be_allowed() {
    let mut server = Server::stopped();
    server.terminal(&format!("restore {}/tests/frozen/take-back/journal.jsonl", env!("CARGO_MANIFEST_DIR")));
    server.start("");
    assert!(server.terminal("log").contains("redeal wings --as jets"));
    assert_eq!(last_move(&server), "forgo psychic-probe --turn");
    press(&server, "Ann", "", "Allow it", "");
    assert_eq!(last_move(&server), "end");
}
