//! Bad input gets its cause, a way out and the right exit code, and records nothing.

use std::process::Stdio;

use insta::assert_snapshot;

use crate::table::{OPENING, Table};

#[test]
fn bad_input_in_a_campaign() {
    let mut table = Table::with(&format!("{OPENING}grant podish raffa Flea\ngrant podish raffa Fly"));
    table.file("broken.txt", "note fine\n\nask podish building Hall +2\narm Flea\n");
    table.run(
        "stauts
        ыефегы
        reroll 12
        show fl
        show podsh
        ask podish building Garden 9
        ask podish building Garden c1
        ask podish
        grant podish raffa flea
        note secret --hots
        note late --date 01/02/2026
        draw --force
        undo 99
        redo
        run broken.txt
        run missing.txt
        export --for Cid
        export --format script --for Ann
        export -o journal.jsonl
        export -o nowhere/chronicle.md
        new
        arm flea --lang ru
        ask podish --lang ru",
    );
    assert_snapshot!(table.transcript());
}

#[test]
fn a_folder_that_is_no_campaign_is_left_as_it_was() {
    let mut table = Table::empty();
    table.run("status\n-C mistyped status\nstatus --lang ru\nnew --cycle 1000001\nnew --game tokyo-duel --cycle 3");
    assert_snapshot!(table.transcript());
    assert_eq!(std::fs::read_dir(table.path()).unwrap().count(), 0);
}

#[test]
fn an_export_replaces_an_earlier_export_but_no_backup() {
    let table = Table::with(OPENING);
    table.out("backup copy.json");
    assert_eq!(table.ask("export -o copy.json").code, 2);
    assert_eq!(std::fs::read(table.path().join("copy.json")).unwrap(), table.journal());
    assert_eq!([0, 0], [(); 2].map(|()| table.ask("export -o story.json").code));
}

#[test]
fn each_limit_holds_to_the_letter() {
    let table = Table::with(OPENING);
    let code = |line: &str| table.ask(line).code;
    assert_eq!([200, 201].map(|length| code(&format!("world {}", "я".repeat(length)))), [0, 2]);
    assert_eq!([65_536, 65_537, 900_000].map(|length| table.feed("note -", &vec![b'a'; length]).code), [0, 2, 2]);
    assert_eq!(["1000000", "1000001"].map(|amount| code(&format!("grant podish beebs {amount}"))), [0, 2]);
    assert_eq!(["c1000000", "c1000001"].map(|when| code(&format!("ask podish building Far {when}"))), [0, 2]);
    std::fs::File::create(table.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    let huge = table.ask("run huge");
    assert!(huge.code == 2 && huge.err.contains("64 MiB"), "{huge:?}");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let table = Table::with(OPENING);
    for line in ["log", "export", "--help", "note unheard", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done = table.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((done.status.code(), done.stderr), (Some(0), Vec::new()), "{line}");
    }
    assert!(table.out("log").contains("unheard"));
}

#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
#[test]
fn an_answer_that_cannot_be_printed_fails_only_if_nothing_was_recorded() {
    let table = Table::with(OPENING);
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    let code = |line| table.command(line).stdout(full()).stderr(Stdio::null()).status().unwrap().code();
    assert_eq!((code("export"), code("note kept")), (Some(3), Some(0)));
}

#[test]
fn damage_is_told_in_the_campaigns_language() {
    let table = Table::with(&format!("{OPENING}set lang ru\nnote Плесень"));
    table.file("journal.jsonl", String::from_utf8(table.journal()).unwrap().replace("Плесень", "Плесенб"));
    for line in ["status", "draw", "verify", "backup копия", "run -", "play"] {
        let failed = table.feed(line, b"draw");
        assert!(failed.code == 3 && failed.err.contains("повреждён: запись 7"), "{line}: {failed:?}");
    }
    assert!(table.ask("status --lang en").err.contains("is damaged: entry 7"));
}

#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
#[test]
fn the_systems_faults_are_told_in_russian_too() {
    let table = Table::with(&OPENING.replace("--lang en", "--lang ru"));
    table.file("файл", "");
    let long = "я".repeat(200);
    for (line, cause) in [
        ("backup нигде/копия", "нет такого файла или папки"),
        ("backup файл/копия", "вместо одной из папок в пути стоит файл"),
        ("restore нигде", "нет такого файла или папки"),
        ("restore .", "это папка"),
        ("export -o .", "это папка"),
        (&format!("export -o {long}"), "система не допускает такого имени"),
    ] {
        let failed = table.ask(line);
        assert!(failed.code != 0 && failed.err.contains(&format!(": {cause}.")), "{line}: {failed:?}");
    }
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let unprinted = table.command("export").stdout(full).output().unwrap();
    assert!(String::from_utf8(unprinted.stderr).unwrap().contains(": на диске нет места."));
}

// Only on Windows can a program that has a file open keep it from being replaced.
#[cfg(windows)]
#[test]
fn a_file_that_an_editor_holds_is_left_as_it_was() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;
    let table = Table::with(OPENING);
    let (file, count) = (table.file("story.md", "old"), || std::fs::read_dir(table.path()).unwrap().count());
    let (before, editor) = (count(), std::fs::File::options().read(true).share_mode(SHARE_READ).open(&file).unwrap());
    let failed = table.ask("export -o story.md");
    assert!(failed.code == 2 && failed.err.contains("open in another program"), "{failed:?}");
    assert_eq!((std::fs::read(&file).unwrap(), count()), (b"old".to_vec(), before));
    drop(editor);
    table.out("export -o story.md");
}

// Only Unix passes raw bytes as arguments.
#[cfg(unix)]
#[test]
fn bytes_that_are_not_unicode_are_refused() {
    use std::os::unix::ffi::OsStrExt;
    let table = Table::with(OPENING);
    let mut command = table.command("note");
    command.arg(std::ffi::OsStr::from_bytes(b"\xff\xfe"));
    assert_eq!(crate::table::answer(command, b"").code, 2);
}

#[test]
fn a_terminal_escape_in_a_note_reaches_no_terminal() {
    let table = Table::with(OPENING);
    table.out("note \u{1b}[2Jboo\u{9b}");
    for view in ["log", "replay", "export", "export --format script", "export --format chat"] {
        let shown = table.out(view);
        assert!(shown.contains("2Jboo") && !shown.contains(['\u{1b}', '\u{9b}']), "{view}");
    }
}
