//! The HTML chronicle in headless Chromium, which is `$CHROMIUM` or else `chromium` on the path.
//! Without it these tests are skipped, unless `CI` is set.
// These tests need Unix, to tell whether Chromium is started by root.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod example;
#[path = "browser/large_game.rs"]
mod large_game;
mod tools;

use std::os::unix::fs::MetadataExt;
use std::process::Command;
use std::{env, fs};

use example::Example;
use serde_json::{Value, json};

const HOSTILE: &str = "</svg></script><img src=x onerror=\"document.title='hacked'\"> 'a' & <b>";

/// What `browser/probe.html` finds in the campaign's page for this reader; `None` if there is no browser.
fn probe(example: &Example, reader: &str, is_dark: bool) -> Option<Value> {
    let scratch = &example.0;
    let page = example.escave(&["export", "--format", "html", "--for", reader]);
    let quoted = page.replace('&', "&amp;").replace('"', "&quot;");
    let probe = scratch.path().join("probe.html");
    fs::write(&probe, include_str!("browser/probe.html").replace("PAGE", &quoted)).unwrap();

    let program = env::var_os("CHROMIUM").unwrap_or("chromium".into());
    if !tools::has(&program, "--version") {
        return None;
    }
    let mut chromium = Command::new(program);
    chromium.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]);
    chromium.args(["--disable-background-networking", "--disable-component-update", "--dump-dom"]);
    chromium.arg(format!("--blink-settings=preferredColorScheme={}", u8::from(!is_dark)));
    chromium.arg(format!("--user-data-dir={}", scratch.path().join("profile").display()));
    // Chromium does not start as root with its sandbox on. A new folder is owned by whoever runs the test.
    if fs::metadata(scratch.path()).unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    let output = chromium.arg(&probe).output().unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let found = dom.split_once("<output>").and_then(|(_, rest)| rest.split_once("</output>"));
    let (found, _) = found.unwrap_or_else(|| panic!("no findings: {}", String::from_utf8_lossy(&output.stderr)));
    Some(serde_json::from_str(&found.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")).unwrap())
}

fn assert_reads_well(found: &Value, is_dark: bool) {
    for screen in ["phone", "desktop", "scriptless"] {
        let page = &found[screen];
        assert_eq!(page["overflow"], 0, "{screen} scrolls sideways");
        assert_eq!((&page["deadLinks"], &page["foreign"]), (&json!([]), &json!([])), "{screen}");
        assert_eq!((&page["clipped"], &page["smallTargets"]), (&json!([]), &json!([])), "{screen}");
        assert_eq!(page["mapFaults"], json!([]), "{screen}");
        assert_eq!(page["isDark"], is_dark, "{screen}");
        assert!(page["leastContrast"].as_f64().unwrap() >= 4.5, "{screen}: {}", page["leastContrast"]);
    }
    assert_eq!(found["leftOutOfPrint"], 0);
    assert!(found["scriptless"]["story"] == found["desktop"]["story"], "the story differs with scripts off");
}

#[test]
fn an_escave_page_reads_well_in_the_dark_whatever_people_typed() {
    let (long_name, long_word) = ("Ш".repeat(200), "ы".repeat(500));
    let moves: &[&[&str]] = &[
        &["note", HOSTILE],
        &["note", &long_word],
        &["set", "title", HOSTILE],
        &["rename", "podish", HOSTILE],
        &["rename", "vigboo", &long_name],
    ];
    let example = Example::play("escave", "ru");
    for words in moves {
        example.escave(words);
    }
    let Some(found) = probe(&example, "host", true) else { return };
    assert_reads_well(&found, true);
    assert_eq!(found["desktop"]["title"], HOSTILE);
    assert!(found["desktop"]["story"].as_str().unwrap().contains(HOSTILE));
    assert!(found["desktop"]["map"].as_str().unwrap().contains(HOSTILE));
    assert_eq!(found["phone"]["figures"], json!(["map", "timeline"]));

    assert_eq!((&found["phone"]["hasFilter"], &found["scriptless"]["hasFilter"]), (&json!(true), &json!(false)));
}

#[test]
fn a_large_game_fits_and_its_filter_keeps_the_readers_notes_and_place() {
    let example = Example(tempfile::tempdir().unwrap());
    fs::write(example.0.path().join("script"), large_game::script()).unwrap();
    example.escave(&["run", "script"]);
    let Some(found) = probe(&example, large_game::READER, false) else { return };
    assert_reads_well(&found, false);
    let drawn: String = found["phone"]["mapLabels"].as_str().unwrap().split_whitespace().collect();
    for world in large_game::WORLDS {
        assert!(drawn.contains(&world.replace(' ', "")), "{world} is cut short");
    }

    let filter = &found["filter"];
    let count = |what: &str| filter[what].as_u64().unwrap();
    assert!(0 < count("chosen") && count("chosen") < count("before") && count("after") == count("before"), "{filter}");
    assert!(count("hiddenChapters") > 0 && count("privateNotes") == large_game::PRIVATE_NOTES, "{filter}");
    assert_eq!(["strangers", "emptyChapters", "linksToHidden", "drift"].map(count), [0; 4], "{filter}");
    assert_eq!(found["followedName"], json!({"isOpen": true, "hasHistory": true}));
}

#[test]
fn a_tokyo_page_reads_well_in_the_light() {
    let Some(found) = probe(&Example::play("tokyo-duel", "ru"), "host", false) else { return };
    assert_reads_well(&found, false);
    assert_eq!(found["phone"]["figures"], json!(["charts"]));
    assert_eq!(found["phone"]["lineStyles"], 3, "each monster's line should differ by more than its colour");
}
