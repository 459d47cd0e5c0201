//! Dated notes and mended names, which reach across the whole line of history.

use crate::table::Table;

const OPENING: &str = "new --seed 1 --lang en
join Ann podish
join Bob vigboo
patron podish december
patron vigboo saturday
draw spring
";

#[test]
fn a_dated_note_comes_up_once_for_those_who_may_read_it_by_then() {
    let table = Table::with(&format!("{OPENING}remind +1 Egg\nnote Truce --to Ann --due c2\nnote Omen --due +2"));
    let mentions = |line: &str| ["Egg", "Truce", "Omen"].map(|word| table.out(line).contains(word));
    assert_eq!(mentions("show Ann"), [false, true, true]);
    assert_eq!(mentions("show Ann --for Bob"), [false, false, true]);
    assert_eq!(mentions("todo"), [false; 3]);
    let answer = table.out("draw spring");
    assert!(
        answer.contains("for the host alone: Egg")
            && answer.contains("for Ann alone: Truce")
            && !answer.contains("Omen")
    );
    assert_eq!(mentions("todo --for Ann"), [false, true, false]);
    assert_eq!(mentions("letter Ann"), [false, true, true]);
    table.out("amend 8 --host");
    assert_eq!(mentions("todo --for Ann"), [false; 3]);
    table.out("draw spring");
    assert_eq!(mentions("todo"), [false, false, true]);
    table.out("undo");
    assert_eq!(mentions("todo"), [true, true, false]);
    assert_eq!(table.ask("note Late --due c1").code, 2);
    table.out("verify");
}

#[test]
fn a_mended_name_is_told_from_its_first_mention_until_the_mend_is_undone() {
    let moves =
        "ask podish building Gardn +1\ngrant podish raffa Flea\nrename Flea Gnatt\nnote Gardn again\ndraw spring
        rename Gardn Garden --always\nrename Gnatt Gnat --always\nrename podish Podysh --always";
    let table = Table::with(&format!("{OPENING}{moves}"));
    for line in ["export", "export --to c1", "replay", "why Garden", "status --at c1", "letter Ann --from c1"] {
        let text = table.out(line).replace("Gardn again", "");
        assert!(text.contains("Garden") && text.contains("Podysh"), "{line}: {text}");
        assert!(["Gardn", "Gnatt", "Podish"].iter().all(|slip| !text.contains(slip)), "{line}: {text}");
    }
    assert!(table.out("export").contains("Gardn again") && table.out("replay").contains("Flea is now called Gnat."));
    assert_eq!(Table::with(&table.out("export --format script")).json("show Garden"), table.json("show Garden"));
    table.out("revise c1.2 --reason slower --yes -- ask Podysh building Garden +1 --description Green");
    table.out("undo 4");
    assert!(table.out("export").contains("Gnatt"));
}

#[test]
fn a_mended_secret_title_stays_secret() {
    let table = Table::with(&format!("{OPENING}ask podish building Tunel +5 --secret\nrename r1 Tunnel --always"));
    for line in ["export --for Bob", "replay --for Bob", "status --at 7 --for Bob", "log --for Bob"] {
        assert!(!table.out(line).contains("Tun"), "{line}");
    }
    assert!(table.out("export --for Ann").contains("Tunnel"));
}

#[test]
fn a_russian_word_starts_a_russian_campaign_if_the_locale_names_no_language() {
    for (locale, lang) in [("C.UTF-8", "ru"), ("en_US.UTF-8", "en")] {
        let table = Table::empty();
        assert!(table.command("новая").env("LC_ALL", locale).output().unwrap().status.success());
        assert_eq!(table.json("status")["lang"], lang);
    }
}

#[test]
fn an_evening_that_runs_past_midnight_is_one() {
    let evenings = |times: &[&str]| {
        let table = Table::empty();
        for (line, time) in
            OPENING.lines().map(|line| (line, "01T22:00")).chain(times.iter().map(|time| ("draw spring", *time)))
        {
            let mut command = table.command(line);
            assert!(
                command
                    .env("TZ", "UTC")
                    .env("ESCAVE_NOW", format!("2026-03-{time}:00Z"))
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
        }
        String::from_utf8(table.command("export").env("TZ", "UTC").output().unwrap().stdout)
            .unwrap()
            .matches("March 2026")
            .count()
    };
    let one = evenings(&["01T23:00"]);
    assert_eq!(evenings(&["01T23:30", "02T00:20", "02T01:40"]), one);
    assert!(evenings(&["01T23:30", "02T00:20", "02T19:00"]) > one);
}

#[test]
fn each_description_stands_where_it_was_written() {
    let moves = "ask podish building Garden +2 --description Plan.\ndraw spring\ndraw spring\ndescribe Garden Taller.";
    let story = Table::with(&format!("{OPENING}{moves}")).out("export --format json");
    let story: serde_json::Value = serde_json::from_str(&story).unwrap();
    let chapters = story["chapters"].as_array().unwrap().iter();
    let described = chapters.flat_map(|chapter| {
        let parts = chapter["parts"].as_array().unwrap().iter();
        parts
            .flat_map(|part| part["descriptions"].as_array().unwrap())
            .map(|it| format!("{} {}", chapter["number"], it["text"]))
    });
    assert_eq!(described.collect::<Vec<_>>(), [r#"1 "Plan.""#, r#"3 "Taller.""#]);
}

#[test]
fn loose_words_find_a_term_a_reader_a_repayment_and_both_readings_of_a_named_key() {
    let table = Table::with(&format!("{OPENING}grant podish beebs 3\nowe podish vigboo 2\ngrant podish raffa Flea"));
    let lines = |text: &str| {
        let found = table.json(&format!("suggest {text}"));
        found["suggestions"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["line"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert!(lines("Ann promises peace for 3 cycles")[0].ends_with("--due +3"));
    assert_eq!(lines("Ann pays back the debt to Bob")[0], "give Podish VigBoo 2");
    assert_eq!(lines("Flea goes for a key to Glorx")[..2], ["send Flea key Glorx", "send Flea key"]);
    assert!(lines("whisper to Bob: Ann is watched")[0] == "note \"Ann is watched\" --to Bob");
    let post = table.json("suggest --post --by Ann Строим казарму и исследуем радар.");
    assert_eq!(post["orders"][0]["line"], "ask Podish building Казарма");
    table.out("remind +2 Egg");
    assert!(table.out("status").contains("Egg") && !table.out("status --for Ann").contains("Egg"));
}

#[test]
fn a_revise_does_not_split_an_evening_that_ran_past_midnight() {
    let table = Table::empty();
    let run = |line: &str, time: &str| {
        let output = table.command(line).env("ESCAVE_NOW", format!("2026-03-{time}:00Z")).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    OPENING
        .lines()
        .chain(["draw spring", "grant podish beebs 1", "grant podish beebs 2"])
        .for_each(|line| drop(run(line, "01T23:00")));
    run("draw spring", "02T00:30");
    let before = run("export", "05T12:00").matches("March 2026").count();
    run("revise c2.2 --drop --reason mistaken --yes", "05T12:00");
    assert_eq!(run("export", "05T12:00").matches("March 2026").count(), before);
}
