//! Scripts as people really save them.

use crate::table::{OPENING, Table};

const CLEAN: &str = r#"# Первый вечер
new --seed 1 --lang ru --title "Цепь Миров"
join Аня подиш
patron подиш декабрь
draw весна # ничего не даёт
ask подиш building "Ёлкин бой-сад" +6
shift r1 -2 --force "так решили"
note "Geer'ah — номер #1.

Второй абзац." --host
note Мы всё ещё #1
"#;

fn campaign(script: &[u8]) -> String {
    let table = Table::empty();
    table.file("evening.txt", script);
    table.out("run evening.txt");
    table.out("export --format script")
}

fn quoted(open: char, close: char) -> String {
    CLEAN.split('"').zip([open, close].into_iter().cycle()).map(|(part, mark)| format!("{part}{mark}")).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_campaign() {
    let clean = campaign(CLEAN.as_bytes());
    assert!(clean.contains("Geer'ah — номер #1.\n\nВторой абзац.\" --ведущему") && clean.contains("Мы всё ещё #1"));
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect();
    let unended = |text: String| text.trim_end_matches(['«', '“', '„']).as_bytes().to_vec();
    let forms: [(&str, Vec<u8>); 13] = [
        ("BOM and CRLF", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("Windows-1251", encoding_rs::WINDOWS_1251.encode(CLEAN).0.into()),
        ("guillemets", unended(quoted('«', '»'))),
        ("curly quotes", unended(quoted('“', '”'))),
        ("low quotes", unended(quoted('„', '“'))),
        ("non-breaking spaces", CLEAN.replace(' ', "\u{a0}").into()),
        ("long dashes", CLEAN.replace("--", "—").replace(" -2", " –2").into()),
        (
            "letter case",
            CLEAN.replace("ask подиш building", "Ask ПОДИШ BUILDING").replace("r1", "R1").replace("--h", "--H").into(),
        ),
        ("decomposed letters", CLEAN.replace('й', "и\u{306}").replace('ё', "е\u{308}").replace('Ё', "Е\u{308}").into()),
        ("trailing spaces, no last line end", CLEAN.replace('\n', " \t\n").trim_end().into()),
        ("pasted from the shell", CLEAN.replace("\njoin", "\nescave join").replace("\nnote", "\nescave note").into()),
    ];
    for (form, bytes) in forms {
        assert_eq!(campaign(&bytes), clean, "{form}");
    }
}

#[test]
fn a_script_is_all_or_nothing_and_its_lines_undo_singly() {
    let table = Table::with(OPENING);
    let before = table.journal();
    let failed = table.feed("run -", b"note one\nbranch side\nundo\nshow nobody\n");
    assert!(failed.code == 2 && failed.err.contains("line 4") && failed.out.is_empty(), "{failed:?}");
    assert_eq!(table.journal(), before);

    table.feed("run -", b"note one\nnote two\nnote three --dry-run\n");
    table.out("undo");
    assert_eq!(table.json("status")["entry"], 7);
}

#[test]
fn an_exported_script_fills_an_empty_campaign_once() {
    let paper = OPENING.replace("--seed 1", "--seed 1 --cycle 30");
    let first = Table::with(&format!(
        "{paper}date 2026-01-05\nask podish raffa Flea\nundo\nask podish mama Bull --id r7\ndraw"
    ));
    let script = first.out("export --format script");

    let second = Table::with("new --seed 2 --lang ru");
    assert_eq!(second.feed("run -", script.as_bytes()).code, 0);
    for view in ["status --json", "show r7 --json", "log", "export"] {
        assert_eq!(second.out(view), first.out(view), "{view}");
    }
    assert_eq!(second.feed("run -", script.as_bytes()).code, 1);
    assert_eq!(Table::with("new --game tokyo-duel").feed("run -", script.as_bytes()).code, 1);
}

#[test]
fn prose_is_kept_whole_or_refused() {
    let table = Table::with(&format!("{OPENING}note first\ngrant podish raffa Flea"));
    for (line, kept) in [
        ("amend 7 we are #winning", Some("we are #winning")),
        ("amend 7 wait -- what", Some("wait -- what")),
        ("arm Flea --force won #big bet", Some("won #big bet")),
        ("revise 8 --reason x --yes --insert -- note all #in now", Some("all #in now")),
        ("note the sign says -V here", None),
        ("note the sign says --help", None),
        ("note say it --lang ru please", None),
        ("amend 7 go -C elsewhere now", None),
        ("draw --force it says -h", None),
        ("revise 8 --reason x --insert -- note press -y now", None),
    ] {
        let before = table.journal();
        let answer = table.feed("run -", line.as_bytes());
        assert_eq!(answer.code, if kept.is_some() { 0 } else { 2 }, "{line}: {answer:?}");
        match kept {
            Some(text) => assert!(table.out("export --format script").contains(text), "{line}"),
            None => assert!(table.ask(line).code == 2 && table.journal() == before, "{line}"),
        }
    }
}

#[test]
fn odd_characters_survive_an_exported_script() {
    let first = Table::with(OPENING);
    let names = ["Zero\u{200b}width", "\u{feff}Mark", "*“Hi”*", "_“a b”_ c", "x--host", "-1=“a", "#tag", "«a» b"];
    for name in names {
        let runs = |words: &[&str]| assert!(first.command("").args(words).output().unwrap().status.success(), "{name}");
        runs(&["world", "--", &name.replace("--host", "--rain")]);
        runs(&["note", "--", &format!(" {name} and more")]);
    }
    let (script, second) = (first.out("export --format script"), Table::empty());
    assert_eq!(second.feed("run -", script.as_bytes()).err, "");
    assert_eq!(second.out("export --format script"), script);
}

#[test]
fn a_second_run_of_a_script_warns_and_names_the_undo() {
    let table = Table::with(OPENING);
    table.file("evening.txt", "note one\ngrant podish secret\n");
    assert_eq!(table.ask("run evening.txt").err, "");
    table.out("note between");
    let again = table.ask("run evening.txt --quiet");
    assert!(again.code == 0 && again.err.trim_end().ends_with("undo 2"), "{again:?}");
    table.out("undo 5");
    assert_eq!(table.ask("run evening.txt").err, "");
}

#[test]
fn a_dry_date_sets_nothing() {
    let table = Table::with(&format!("{OPENING}date 2020-01-01 --dry-run\nnote one"));
    table.feed("play", b"date 2020-01-01 --dry-run\nnote two\n");
    assert!(!table.out("export --format script").contains("2020"));
}

#[test]
fn a_post_tells_of_all_its_moves_and_leaves_the_next_lines_their_own_files() {
    let table = Table::with(OPENING);
    let told = table.out("post Ann \"We build a building called Mill.\" --take all");
    assert!(told.contains("Mill") && told.contains("Ann"), "{told}");
    table.file(
        "rest",
        "note Hidden --host\npost Bob Hello --take none\nexport --format script -o host.txt\nexport -o all.md",
    );
    assert!(table.out("run rest").contains("4 commands"));
    let has_secret = |name| std::fs::read_to_string(table.path().join(name)).unwrap().contains("Hidden");
    assert_eq!(["host.txt", "all.md"].map(has_secret), [true, false]);
}
