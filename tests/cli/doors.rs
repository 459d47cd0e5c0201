//! Finding the campaign and the language, and the same words at the shell, the prompt and in a script.

use crate::table::{OPENING, Table, answer};

#[test]
fn the_three_doors_record_the_same() {
    let lines = [
        "ask podish building \"Old Mill\" +3 --date 2026-02-01",
        "note \"- Hello\" --to Ann --on old",
        "shift r1 +1 --force \"a flood\"",
        "amend 8 \"Hello again\" --all",
        "undo",
        "redo",
        "branch side",
        "draw",
        "switch main",
        "revise 7 --reason \"too dear\" --yes -- ask podish building \"Old Mill\" +2",
        "adopt side",
        "rewind 8 --reason back",
        "set title \"The Chain\"",
        "set lang ru",
    ];
    let [shell, prompt, script] = [(); 3].map(|()| Table::with(OPENING));
    lines.iter().for_each(|line| drop(shell.out(line)));
    assert_eq!(prompt.feed("play", lines.join("\n").as_bytes()).err, "");
    assert_eq!(script.feed("run -", lines.join("\n").as_bytes()).err, "");
    for other in [prompt, script] {
        assert_eq!(other.out("log --all"), shell.out("log --all"));
    }
}

#[test]
fn a_reason_needs_no_quotes_at_the_prompt() {
    let table = Table::with(&format!("{OPENING}grant podish raffa Flea"));
    let typed = "arm flea --force Ann's \"lucky\" day --date 2026-02-01\nrevise 7 --reason too soon -- grant podish mama Flea --yes";
    assert_eq!(table.feed("play", typed.as_bytes()).err, "");
    assert_eq!(table.json("log --last 1")["entries"][0]["force"], "Ann's \"lucky\" day");
    assert!(table.out("why flea").contains("Reason: too soon"));
    assert_eq!(table.ask("draw --force two words").code, 2);
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_nearest_folder() {
    let table = Table::with("new --title Nearest");
    table.out("new flag --title Flag");
    table.out("new variable --title Variable");
    std::fs::create_dir_all(table.path().join("deep/er")).unwrap();
    let title = |line: &str, variable: &str| {
        let mut command = table.command(line);
        command.current_dir(table.path().join("deep/er")).env("ESCAVE_DIR", variable);
        answer(command, b"").out
    };
    assert!(title("status", "").starts_with("Nearest"));
    assert!(title("status", "../../variable").starts_with("Variable"));
    assert!(title("-C ../../flag status", "../../variable").starts_with("Flag"));
    assert!(title("--json -C ../../flag status", "").contains("\"Flag\""));
    assert!(title("status -C ../../flag", "../../variable").starts_with("Flag"));
}

#[test]
fn new_takes_the_language_of_the_locale_and_the_campaign_keeps_it() {
    let lang = |line: &str| {
        let table = Table::empty();
        let mut command = table.command(line);
        command.env("LC_ALL", "ru_RU.UTF-8");
        answer(command, b"");
        table.json("status")["lang"].clone()
    };
    assert_eq!((lang("new"), lang("new --lang en")), ("ru".into(), "en".into()));
    assert!(Table::empty().feed("run -", b"new --lang ru\nend").err.starts_with("Отказ: stdin, строка 2"));
    let table = Table::with("new --lang ru");
    assert!(table.ask("redo").err.starts_with("Отказ") && table.ask("redo --lang en").err.starts_with("Refused"));
}

#[test]
fn a_note_comes_from_standard_input_with_its_paragraphs() {
    let table = Table::with(OPENING);
    table.feed("note - --by Ann", b"One.\r\n\r\nTwo.\r\n");
    assert_eq!(table.json("log --last 1")["entries"][0]["note"]["text"], "One.\n\nTwo.");
    table.feed("amend 7 -", b"Three.");
    assert_eq!(table.json("log --last 1")["entries"][0]["note"]["text"], "Three.");
}

#[test]
fn demo_writes_its_chronicle_and_its_advice_works() {
    for game in ["escave", "tokyo-duel"] {
        let table = Table::empty();
        for lang in ["en", "ru"] {
            let said = table.out(&format!("demo --game {game} --lang {lang}"));
            let advice: Vec<&str> = said.lines().filter_map(|line| line.strip_prefix("  escave ")).collect();
            assert!(advice.len() > 2, "{said}");
            advice.iter().for_each(|line| drop(table.out(line)));
        }
        for file in ["escave-demo/chronicle.md", "escave-demo-2/chronicle.html"] {
            assert!(table.path().join(file).metadata().unwrap().len() > 2000, "{file}");
        }
    }
}

#[test]
fn a_files_ending_chooses_the_format() {
    let table = Table::with(OPENING);
    for (file, format) in [("a.html", "html"), ("a.json", "json"), ("a.txt", "md"), ("a.script", "md")] {
        table.out(&format!("export -o {file}"));
        let written = std::fs::read_to_string(table.path().join(file)).unwrap();
        assert_eq!(written, table.out(&format!("export --format {format}")), "{file}");
    }
}

#[test]
fn each_shell_gets_a_completion_script_with_both_games() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Table::empty().out(&format!("completions {shell} --lang ru"));
        assert!(["revise", "patron", "reroll", "dry-run"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[test]
fn a_public_note_that_holds_an_audience_flag_warns() {
    let table = Table::with(&format!("{OPENING}note first\ngrant podish secret"));
    let warns = |line: &str| table.feed("run - --quiet", line.as_bytes()).out.contains("everybody can read this note");
    assert!(
        warns("amend 7 text -- really --host") && warns("note \"psst --to Ann\"") && warns("note -- тихо —ведущему")
    );
    assert!(warns("revise 8 --reason x --yes --insert -- note \"psst --host\""));
    assert!(
        ["ведущему Аня блефует", "для Ани: не верь Боре", "she bluffs, host only"]
            .iter()
            .all(|it| warns(&format!("note {it}")))
    );
    assert!(!warns("note for once the host is right") && !warns("note для ведущего --host"));
    assert!(!warns("amend 7 --host") && warns("amend 7 --all"));
    assert!(!warns("note \"psst --host\" --host") && !warns("note the host —to be fair— won"));
}

#[test]
fn a_forced_note_says_that_its_reason_is_not_kept() {
    assert!(Table::with(OPENING).out("note Rain --force agreed").contains("are not recorded"));
}

#[test]
fn a_spoken_line_gives_no_secret_title_to_another_viewer() {
    let table = |title| Table::with(&format!("{OPENING}ask podish building {title} +3 --secret"));
    let [one, other] = ["Подкоп", "Башня"].map(table);
    for line in ["show Подкопа --for Bob", "why Подкопу --for Bob", "log --about Подкопе --for Bob"]
    {
        let [one, other] = [&one, &other].map(|table| table.ask(line)).map(|it| (it.code, it.out, it.err));
        assert_eq!(one, other, "{line}");
    }
}

#[test]
fn a_player_called_host_gets_no_secrets() {
    let table = Table::with("new --game tokyo-duel\nstart Host Kong All Gigazaur Kraken\nnote SECRET --host");
    for bare in ["Host", "host", "all"] {
        let refused = table.ask(&format!("export --for {bare}"));
        assert!(refused.code == 2 && refused.err.contains("player:"), "{refused:?}");
    }
    let reads = |viewer: &str| table.out(&format!("export --for {viewer}")).contains("SECRET");
    assert_eq!(["player:Host", "игрок:All", ":all", ":host"].map(reads), [false, false, false, true]);
}

#[test]
fn an_export_that_cannot_be_written_says_why() {
    let table = Table::with(OPENING);
    let pdf = table.ask("export -o story.PDF");
    assert!(pdf.code == 2 && pdf.err.contains("chronicle.html") && !table.path().join("story.PDF").exists());
    if cfg!(target_os = "linux") {
        assert_eq!(table.ask("export -o /dev/full").code, 3);
    }
}

#[test]
fn a_line_without_an_end_stops_the_prompt() {
    assert_eq!(Table::with(OPENING).feed("play", &vec![0; 2 << 20]).code, 2);
}

#[test]
fn a_spoken_line_is_echoed_in_its_strict_form_at_every_door() {
    let table = Table::with(&format!("{OPENING}grant podish raffa Flea"));
    assert!(table.out("Ann builds an Old Mill in 3 cycles").starts_with("» ask Podish building \"Old Mill\" +3\n"));
    assert!(table.feed("run -", b"Flea trades").out.starts_with("» send Flea trade\n"));
    assert!(table.feed("play", b"mill +2").out.contains("» shift \"Old Mill\" +2\n"));
    let told = escave::Campaign::open(table.path()).unwrap().play("cancel the mill").unwrap();
    assert_eq!(told[0], "» cancel \"Old Mill\"");
    assert!(table.ask("arm the Flea").err.contains("read as: arm Flea"));
}

#[test]
fn two_readings_are_refused_in_the_shell_and_picked_at_the_prompt() {
    let table = Table::with(&format!("{OPENING}Ann builds Old Mill +3\nBob builds New Mill +3"));
    let refused = table.ask("cancel the mill");
    assert!(refused.code == 2 && refused.err.contains("1  cancel \"New Mill\""), "{refused:?}");
    table.feed("play", b"cancel the mill\n2\n");
    assert_eq!(["r1", "r2"].map(|id| table.json(&format!("show {id}"))["state"].clone()), ["cancelled", "running"]);
}
