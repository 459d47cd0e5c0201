use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::words::common::{NOTE, ON, TO_HOST};

fn texts(tokens: &[Token]) -> Vec<&str> {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

/// The text and the `--host` of a script's one note.
fn note(script: &str) -> Result<(String, bool), String> {
    let statements: Vec<Statement> = split_script(script, |word| word == "note")
        .collect::<Result<_, _>>()
        .map_err(|(line, error)| format!("{line}: {error}"))?;
    assert_eq!(statements.len(), 1, "{statements:?}");
    let mut words = Words::read(&NOTE, &[], &statements[0].tokens[1..], Lang::En).map_err(|error| error.to_string())?;
    Ok((words.text("slot-text").map_err(|error| error.to_string())?, words.switch(TO_HOST)))
}

fn public(text: &str) -> Result<(String, bool), String> {
    Ok((text.to_owned(), false))
}

#[test]
fn every_kind_of_quote_makes_one_word() {
    for name in ["\"Old Mill\"", "'Old Mill'", "«Old Mill»", "“Old Mill”", "„Old Mill“", "‘Old Mill’", "“Old Mill\""]
    {
        assert_eq!(texts(&split_line(&format!("show\u{a0}{name}\t+2")).unwrap()), ["show", "Old Mill", "+2"]);
    }
    assert_eq!(texts(&split_line("draw --force=«так надо»").unwrap()), ["draw", "--force=так надо"]);
}

#[test]
fn an_apostrophe_and_a_hash_stay_in_a_note() {
    assert_eq!(note("note we are #1 today"), public("we are #1 today"));
    assert_eq!(note("note Geer'ah doesn't care"), public("Geer'ah doesn't care"));
    assert_eq!(note("note 'Geer'ah is here'"), public("Geer'ah is here"));
    assert_eq!(note("note \"a # b\" # a comment"), public("a # b"));
    assert_eq!(note("note #tag first"), public("#tag first"));
}

#[test]
fn a_hash_that_may_be_a_comment_is_refused_in_a_script_and_text_at_the_prompt() {
    assert!(note("\nnote the gate # or a comment").unwrap_err().starts_with("2: This # could"));
    assert_eq!(texts(&split_line("note a # b").unwrap()), ["note", "a", "#", "b"]);
    assert_eq!(texts(&split_line("draw spring #a comment").unwrap()), ["draw", "spring"]);
}

#[test]
fn a_switch_before_a_note_does_not_make_its_second_word_a_comment() {
    for line in ["note --host Room # 5 is the vault", "note --by=Ann Bob # 5 lies --host", "remind +2 open # 5"] {
        assert!(note(line).unwrap_err().starts_with("1: This # could"), "{line}");
        assert_eq!(texts(&split_line(line).unwrap()), Vec::from_iter(line.split(' ')));
    }
}

#[test]
fn quotes_inside_a_note_are_kept() {
    assert_eq!(note(r#"note He said "no" and left"#), public(r#"He said "no" and left"#));
    assert_eq!(note(r#"note "He said "no" and left""#), public(r#"He said "no" and left"#));
    assert_eq!(note("note \"He said “no” and left\""), public("He said “no” and left"));
    assert_eq!(note("note «Он сказал «нет» и ушёл»"), public("Он сказал «нет» и ушёл"));
    assert_eq!(note("note «Стой!», — сказал он"), public("«Стой!», — сказал он"));
    assert_eq!(note(r#"note "a 5\" nail""#), public("a 5\" nail"));
}

#[test]
fn a_quoted_note_spans_lines_but_an_open_quote_swallows_none() {
    assert_eq!(note("note \"One.\n\n# Two.\" --host"), Ok(("One.\n\n# Two.".to_owned(), true)));
    assert!(note("note \"left open\ndraw\nnote \"another\"\n").unwrap_err().starts_with("1: The quote"));
}

#[test]
fn two_apostrophes_do_not_quote_the_commands_between_them() {
    let script = "note 'Twas night\nnote a traitor --host\nnote it is the boys'";
    assert!(note(script).unwrap_err().starts_with("1: This ' could"));
    assert_eq!(note("note 'One.\nTwo.'"), public("One.\nTwo."));
    assert_eq!(note("note \"One.\nnote two\""), public("One.\nnote two"));
}

#[test]
fn no_way_of_typing_host_publishes_the_note() {
    for flag in ["--host", "—host", "–host", "-host", "—-host", "--HOST", "--ведущему"] {
        assert_eq!(note(&format!("note a secret {flag}")), Ok(("a secret".to_owned(), true)), "{flag}");
        assert_eq!(note(&format!("note {flag} \"- a secret\"")), Ok(("- a secret".to_owned(), true)), "{flag}");
    }
    assert_eq!(note("note wait -- a secret --host"), Ok(("wait -- a secret".to_owned(), true)));
    assert!(note("note a secret --hots").unwrap_err().contains("Did you mean --host?"));
    assert!(note("note a secret —hots").unwrap_err().contains("Did you mean --host?"));
    for broken in ["note a secret -- host", "note a secret — ведущему", "note \"a secret\"--host", "note secret.--host"]
    {
        assert!(note(broken).unwrap_err().contains("Did you mean --host?"), "{broken}");
    }
    assert_eq!(note("note —Привет, сказал он"), public("—Привет, сказал он"));
    assert_eq!(note("note \"--host\""), public("--host"));
    assert_eq!(note("note --by Ann -- --host"), public("--host"));
}

#[test]
fn a_word_after_a_flags_value_does_not_join_the_text() {
    assert!(note("note \"a secret\" --to Ann Bob").unwrap_err().starts_with("\"Bob\" stands apart"));
    assert!(note("note it fell --on Old Mill").unwrap_err().starts_with("\"Mill\" stands apart"));
    assert_eq!(note("note --on Mill it fell --host"), Ok(("it fell".to_owned(), true)));
}

#[test]
fn a_flag_needs_its_value_once() {
    let read = |line| Words::read(&NOTE, &[], &split_line(line).unwrap(), Lang::En).err().unwrap().to_string();
    assert_eq!(read("text --on"), "--on needs a value after it.");
    assert_eq!(read("text --on a --on b"), "--on is given twice.");
    assert_eq!(read("text --host=no"), "--host takes no value.");
}

#[test]
fn numbers_take_any_dash_and_keep_to_the_limit() {
    assert_eq!(
        ["-3", "−3", "–3", "+3", "3"].map(|it| Words::signed(it).unwrap()),
        [Some(-3), Some(-3), Some(-3), Some(3), None]
    );
    assert_eq!(Words::amount("1000000").unwrap(), Some(1_000_000));
    assert!(Words::amount("1000001").is_err() && Words::signed("+99999999999999999999").is_err());
}

/// The words of a script's one line.
fn words(line: &str) -> String {
    let statement = split_script(line, |_| false).next().unwrap().map_err(|(_, error)| error).unwrap();
    texts(&statement.tokens).join("|")
}

#[test]
fn a_hash_before_a_word_is_text_in_all_prose_and_a_comment_elsewhere() {
    for line in [
        "amend 9 we are #winning",
        "amend 9 #winning",
        "исправить 9 —ведущему мы #лучшие",
        "note --host we #won",
        "draw --force won #big bet",
        "draw —вопреки так — надо #очень",
        "effect podish --story #flood",
        "revise 7 --reason x -- note we #won",
        "revise 7 --drop --reason we #won",
        "set title The #best",
        "describe Mill is #old",
    ] {
        assert_eq!(words(line), line.replace(' ', "|"));
    }
    assert_eq!(words("amend 9 we won # a comment"), "amend|9|we|won");
    assert_eq!(words("draw --force won # a comment"), "draw|--force|won");
    assert_eq!(words("draw --force \"we won\" #comment"), "draw|--force|we won");
    assert_eq!(words("draw --force won --date today #comment"), "draw|--force|won|--date|today");
}

#[test]
fn an_inner_quotation_may_follow_a_mark_of_emphasis() {
    assert_eq!(note("note \"He said *“no” twice* and left\""), public("He said *“no” twice* and left"));
    assert_eq!(note("note “He said _“no”_\nand left”"), public("He said _“no”_\nand left"));
}

#[test]
fn a_quote_stays_open_but_an_apostrophe_does_not() {
    for open in ["note \"one", "note он сказал «стой", "draw --force \"why", "note \"one\n\ntwo"] {
        assert!(has_open_quote(open), "{open}");
    }
    for closed in ["note 'Twas night", "note Geer'ah", "note a 5\" nail", "note «Стой!», — сказал он", "draw # \"x"]
    {
        assert!(!has_open_quote(closed), "{closed}");
    }
}

#[test]
fn a_line_over_the_limit_is_refused_however_it_is_long() {
    for line in ["a ".repeat(MAX_LINE), "я".repeat(MAX_LINE), format!("\"{}", "a".repeat(2 * MAX_LINE))] {
        assert!(note(&format!("note {line}")).unwrap_err().contains("too long"));
    }
    let open_quotes = "\"a ".repeat(20_000);
    assert_eq!(note(&format!("note b {open_quotes}")), public(format!("b {open_quotes}").trim_end()));
}

const TRICKY: &str = "[-a1 *_\u{200b}\u{feff}я#'\"«»„“”‘’\\\\=—\n,.(]{1,12}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_spelled_reads_back(text in TRICKY, name in TRICKY) {
        let line = Spelling::new(&NOTE, Lang::En).word(&text).flag(ON, [&name]).switch(TO_HOST, true).done();
        let statements: Vec<_> = split_script(&format!("{line}\n{line}"), |_| true).map(|it| it.map(|it| it.tokens)).collect();
        prop_assert_eq!(statements.len(), 2, "{}", line);
        for tokens in statements {
            let tokens = tokens.unwrap();
            prop_assert_eq!(texts(&tokens), ["note", &text, "--on", &name, "--host"], "{}", line);
        }
    }
}
