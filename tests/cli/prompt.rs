//! The prompt and the other questions, through a pseudo-terminal.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

use rexpect::session::PtySession;

use crate::table::{OPENING, Table};

struct Terminal(PtySession);

impl Terminal {
    fn open(table: &Table, line: &str, variables: &[(&str, &str)]) -> Terminal {
        let mut command = table.command(line);
        command.env("TERM", "xterm").envs(variables.iter().copied());
        Terminal(rexpect::session::spawn_command(command, Some(30_000)).unwrap())
    }

    fn at_prompt(table: &Table) -> Terminal {
        let mut terminal = Terminal::open(table, "play", &[]);
        terminal.sees("> ");
        terminal
    }

    fn types(&mut self, keys: &str) -> &mut Terminal {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Terminal {
        // The reader takes each byte for a character.
        self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap();
        self
    }

    /// Types a line, and waits for `answer` and the next prompt.
    #[track_caller]
    fn enters(&mut self, keys: &str, answer: &str) -> &mut Terminal {
        self.types(keys).types("\r").sees("\n").sees(answer).sees("> ")
    }

    fn leaves(&mut self) {
        self.types("\u{4}").0.exp_eof().unwrap();
    }
}

#[test]
fn a_draw_offers_numbered_choices() {
    let table = Table::with(&format!("{OPENING}ask podish building Garden +6"));
    let mut terminal = Terminal::at_prompt(&table);
    terminal
        .types("draw plump-up\r")
        .sees("effect r1 -3")
        .sees("  5  ")
        .sees("effect VigBoo --story")
        .sees("main c2 (2 to decide)> ");
    terminal.enters("1", "(1 to decide)").enters("1", "No open choice");
    assert_eq!(table.json("show r1")["due"], 4);
    // The other decision keeps its numbers. A choice that needs words is put on the line, to be finished.
    terminal.types("5\r").sees("effect VigBoo --story ").enters("A storm, of all things.", "main c2").leaves();
    assert!(table.out("export").contains("A storm, of all things."));
}

#[test]
fn tab_completes_moves_and_the_names_that_are_legal_there() {
    let table =
        Table::with(&format!("{OPENING}grant podish workhorse Mule\ngrant podish mama Mumbler\ndestroy Mumbler"));
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("resu\tmu\t", "Mumbler").enters("arm mu\t", "Mule");
    terminal.enters("as\tvig\tbuil\t\"Old Dam\" +3", "Old Dam").enters("shi\told\t+1 --for\tlate", "late");
    terminal.enters("пока\tПод\t", "Ann").leaves();
    assert_eq!(table.json("show r3")["due"], 5);
}

#[test]
fn ctrl_c_drops_the_line_and_history_outlives_the_prompt() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.types("note never").sees("never").types("\u{3}").sees("\n").sees("> ");
    terminal.enters("note Geer'ah says we're #1 'today", "Noted").leaves();
    Terminal::at_prompt(&table).enters("\u{1b}[A", "Noted").leaves();
    let log = table.out("log");
    assert!(log.matches("Geer'ah says we're #1 'today").count() == 2 && !log.contains("never"), "{log}");
}

#[test]
fn another_terminal_can_play_meanwhile() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    table.out("grant podish workhorse Mule");
    table.out("draw spring");
    terminal.enters("arm mu\t", "main c2").leaves();
    assert_eq!(table.json("show r1")["due"], 4);
}

#[test]
fn revise_asks_at_a_terminal_and_records_only_what_was_shown() {
    let table = Table::with(&format!("{OPENING}ask podish building Garden +6"));
    let answer = |keys: &str, meanwhile: &str, then: &str| {
        let mut terminal = Terminal::open(&table, "revise 7 --reason r -- ask podish building Garden +2", &[]);
        terminal.sees("[y/N]");
        table.out(meanwhile);
        terminal.types(keys).sees(then).0.exp_eof().unwrap();
        table.json("show r1")["due"].clone()
    };
    assert_eq!(answer("\n", "status", "Nothing is recorded"), 7);
    assert_eq!(answer("y\n", "note meanwhile", "moved on"), 7);
    assert_eq!(answer("да\n", "status", "One undo"), 3);
}

#[test]
fn revise_walks_through_root_causes_and_new_decisions_and_one_undo_takes_it_all_back() {
    let journey = "grant podish raffa Flea\ngrant Flea key glorx\nask podish corridor glorx\ndraw plump-up\n\
        effect r1 -4\npass\nsend Flea to glorx\ndraw spring\nsend Flea search Pearl +1\nask podish building Garden +9\n";
    let table = Table::with(&format!("{OPENING}{journey}{}", "draw spring\n".repeat(7)));
    let before = table.out("export --format script");
    let mut terminal = Terminal::open(&table, "revise c2.2 --drop", &[]);
    terminal.sees("A new decision in cycle 2").sees("> ").types("effect r1 -3\n");
    // Two moves are impossible, and they have one cause.
    terminal.sees("would open in cycle 3, not 2").sees("[p]ostpone").sees("> ").types("p\n");
    terminal.sees("Flea would leave for Glorx in cycle 3, not 2").sees("[y/N]").types("y\n");
    terminal.sees("The reason").types("a slip\n").sees("One undo").0.exp_eof().unwrap();
    assert_eq!((&table.json("show r1")["due"], &table.json("show Flea")["cargo"][0]), (&3.into(), &"Pearl".into()));
    table.out("undo");
    assert_eq!(table.out("export --format script"), before);
}

#[test]
fn replay_waits_for_each_step() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::open(&table, "replay --step", &[]);
    let rest = terminal.types("\n\n").sees("Bob").types("q\n").0.exp_eof().unwrap();
    assert!(!rest.contains("Spring"), "{rest}");
    Terminal::open(&table, "replay --step", &[]).types("a\n").sees("Spring");
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    let table = Table::with(OPENING);
    let coloured = |variables| Terminal::open(&table, "status", variables).0.exp_eof().unwrap().contains('\u{1b}');
    assert!(coloured(&[]) && !coloured(&[("NO_COLOR", "1")]));
}

fn pasted(text: &str) -> String {
    format!("\u{1b}[200~{text}\u{1b}[201~")
}

/// The last note's text, and whether it is private.
fn last_note(table: &Table) -> (String, bool) {
    let note = &table.json("log --move note --last 1")["entries"][0]["note"];
    (note["text"].as_str().unwrap().to_owned(), note["private"] == true)
}

#[test]
fn a_paste_after_note_is_its_text() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    let text = "- Who goes -V there? \"Nobody\n\n  draw # --on Mill";
    terminal.enters(&format!("note {} --host", pasted(text)), "Noted");
    assert_eq!(last_note(&table), (text.to_owned(), true));
    terminal.enters(&format!("note {}", pasted("one\ntwo --host\n")), "Noted");
    assert_eq!(last_note(&table), ("one\ntwo".to_owned(), true));
    terminal.enters(&format!("world {}", pasted("Far\nAway")), "Only a text").leaves();
}

#[test]
fn an_open_quote_goes_on_to_the_next_line() {
    let table = Table::with(OPENING);
    for term in ["xterm", "dumb"] {
        let mut terminal = Terminal::open(&table, "play", &[("TERM", term)]);
        terminal.sees("> ").types(&format!("note \"one\n\n{term}\" --host\n")).sees("Noted").sees("> ").leaves();
        assert_eq!(last_note(&table), (format!("one\n\n{term}"), true));
    }
    let before = table.journal();
    assert!(table.feed("play", b"note \"one\ntwo --host\n").err.contains("never closed"));
    assert_eq!(table.journal(), before);
}

#[test]
fn a_paste_on_an_empty_line_is_played_only_if_it_is_all_commands() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters(&pasted("note first\ngrant podish mama Mule\narm Mule\n"), "» arm Mule");
    assert_eq!(table.json("status")["entry"], 9);

    let before = table.journal();
    terminal.enters(&pasted("note a traitor\nshow him no mercy --host"), "nothing is recorded yet");
    assert_eq!(table.journal(), before);
    terminal.enters("1", "Noted");
    assert_eq!(last_note(&table), ("a traitor\nshow him no mercy".to_owned(), true));
    terminal.enters(&pasted("Dear Ann,\nrun."), "nothing is recorded yet").enters("note --to Ann", "for Ann").leaves();
    assert_eq!(last_note(&table), ("Dear Ann,\nrun.".to_owned(), true));
}

#[test]
fn a_dumb_terminal_keeps_a_choice_that_needs_words() {
    let table = Table::with(&format!("{OPENING}draw plump-up"));
    let mut terminal = Terminal::open(&table, "play", &[("TERM", "dumb")]);
    terminal.sees("> ").types("1\n").sees("--story ").types("A feast.\n").sees("(1 to decide)> ").leaves();
    assert!(table.out("export").contains("A feast."));
}

#[test]
fn a_choice_that_another_terminal_has_outdated_is_not_played() {
    let table = Table::with(&format!("{OPENING}ask podish building Garden +20\ndraw plump-up"));
    let mut terminal = Terminal::at_prompt(&table);
    table.out("pass");
    table.out("draw gulp-down");
    let before = table.journal();
    terminal.enters("1", "has moved on");
    assert_eq!(table.journal(), before);
    table.out("note a note outdates nothing");
    terminal.enters("1", "» effect r1 -3").leaves();
    assert_eq!(table.json("show r1")["due"], 18);
}

#[test]
fn the_prompt_says_once_that_another_terminal_has_switched() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    table.out("branch side");
    terminal.enters("note one", "Another terminal has switched to side");
    let rest = terminal.types("note two\rquit\r").0.exp_eof().unwrap();
    assert!(rest.contains("Noted") && !rest.contains("Another"), "{rest}");
    assert!(table.out("log --at main").contains("two") && !table.out("log --at side").contains("two"));
}

#[test]
fn tab_puts_the_nearest_line_on_the_prompt_and_hints_say_what_may_follow() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("ask Ann building Mill 3", "and Tab").enters("\t", "Mill");
    terminal.types("ask podish ").sees("artifact | building").types("\u{3}").sees("\n").sees("> ").leaves();
    assert_eq!(table.json("show Mill")["due"], 4);
}

#[test]
fn a_bare_pass_asks_before_it_throws_a_secret_away() {
    let table = Table::with(&format!("{OPENING}grant vigboo secret\ndraw december"));
    let (before, mut terminal) = (table.journal(), Terminal::at_prompt(&table));
    terminal.types("pass\r").sees("[y/N]").types("\n").sees("Nothing is recorded").sees("> ");
    assert_eq!(table.journal(), before);
    terminal.types("pass\r").sees("[y/N]").types("y\n").sees("main c2> ").leaves();
}

#[test]
fn the_card_and_the_choices_of_four_players_fit_the_window() {
    let mut script =
        format!("{OPENING}join Cat zeepa\njoin Dan ogorod\npatron zeepa heroism\npatron ogorod progress\n");
    for (escave, number) in
        ["podish", "vigboo", "zeepa", "ogorod"].into_iter().flat_map(|it| (0..5).map(move |number| (it, number)))
    {
        script += &format!("ask {escave} building \"Hall {number} of {escave}\" +9 --force busy\n");
    }
    let table = Table::with(&script);
    let mut terminal = Terminal::at_prompt(&table);
    let screen = terminal.types("draw exodus\r").sees("Cycle 2").0.exp_string("to decide)> ").unwrap();
    assert!(
        screen.lines().count() < 24 && ["Podish", "VigBoo", "ZeePa", "Ogorod"].iter().all(|it| screen.contains(it)),
        "{screen}"
    );
    terminal.leaves();
}

#[test]
fn loose_words_are_listed_in_place_of_an_error_and_a_posts_orders_are_taken_by_number() {
    let table = Table::with(&format!("{OPENING}grant podish beebs 2"));
    let post = "Ann writes: It rained. We build a Mill. We dig a Moat. We build a Gate.";
    let ran = table.feed(
        "play",
        format!("how many beebs has Ann got?\nremind me in two cycles that the comet falls\n{post}\n\n1, 3\n")
            .as_bytes(),
    );
    assert!(ran.out.contains("It may mean one of these") && ran.out.contains("beebs: 2"), "{ran:?}");
    assert!(!ran.err.contains("no command") && ran.out.contains("remind +2"), "{ran:?}");
    assert!(ran.out.contains("All the players will read") && ran.out.contains("not recorded yet"), "{ran:?}");
    let board = table.out("status");
    assert!(board.contains("Mill") && board.contains("Gate") && !board.contains("Moat"), "{board}");
}

#[test]
fn a_post_waits_through_other_lines_until_it_is_recorded_or_dropped() {
    let table = Table::with(OPENING);
    let lines = "Ann's post: We build a Mill #first -- at last. Shall we hum? We dig a Moat.\nprivate\n\
        post from Bob: \"We build a Gate.\"\ncancel\nask podish building Dock +3\n7\n1 and 2 but not 3\ntake 2\n";
    let ran = table.feed("play", lines.as_bytes());
    assert!(
        ran.out.contains("“Shall we hum” – check for an order") && ran.out.contains("Bob's post is dropped"),
        "{ran:?}"
    );
    assert!(ran.err.contains("\"7\" does not name orders") && ran.err.contains("corrects no order"), "{ran:?}");
    let (board, log) = (table.out("status"), table.out("log --for :host"));
    assert!(board.contains("Moat") && board.contains("Dock") && !board.contains("Mill") && !board.contains("Gate"));
    assert!(log.contains("We build a Mill #first -- at last. Shall") && !table.out("log --for Bob").contains("hum"));
    let left = table.feed("play", b"Bob writes: We build a Gate.\nBob writes: And a Well.\n");
    assert!(
        left.out.matches("nothing of it is recorded").count() == 2 && !table.out("log").contains("Gate"),
        "{left:?}"
    );
}

#[test]
fn a_posts_numbers_take_nothing_once_another_terminal_has_moved() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.types("Ann's post: We build a Mill.\r").sees("Ann's post> ");
    table.out("ask vigboo building Gate +2");
    terminal.types("1\r").sees("has moved on").sees("Ann's post> ");
    assert!(!table.out("status").contains("Mill"));
    terminal.enters("1", "proposes Mill").leaves();
}

#[test]
fn a_paste_can_be_a_post_and_a_suggestion_can_be_finished_or_changed() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.types("\u{1b}[200~It rained.\nWe build a Mill.\u{1b}[201~\r").sees("Read it as Bob's post").sees("> ");
    terminal.types("4\r").sees("Bob's post> ").enters("all", "VigBoo proposes Mill");
    terminal.enters("Ann would like the beebs, 2 of them, granted", "grant Podish beebs 2");
    terminal.types("1\t").sees("grant Podish beebs 2").enters("0", "20");
    terminal.enters("Ann orders a new raffa", "ask Podish raffa NAME");
    terminal.types("1\r").sees("ask Podish raffa ").enters("Flea", "Flea").leaves();
    assert!(table.out("log").contains("ask Podish raffa Flea"));
}

#[test]
fn a_strict_line_that_reads_as_loose_words_is_asked_about() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("note for Ann only: the well is dry", "Who is to read it?").enters("1", "Noted");
    terminal.enters("note the sun rose", "Noted").enters("new cycle", "Start another campaign").enters("1", "Cycle 2");
    terminal.leaves();
    assert!(table.out("log --for Ann").contains("well is dry") && !table.out("log --for Bob").contains("well"));
    assert!(!table.path().join("cycle").exists());
}

#[test]
fn a_posts_orders_are_mended_and_added_to_and_its_excerpt_stops_at_a_secret() {
    let table = Table::with(OPENING);
    let lines = "Ann's post: It rained. We build a Mill. We dig a Moat. P.S. For your eyes only: Bob is next to fall.\n\
        1 artifact, Hand mill, in 3 cycles\n2 secret\nbreed some eels\nexcerpt\n\nall\n";
    let ran = table.feed("play", lines.as_bytes());
    assert!(ran.err.is_empty() && ran.out.contains("All will still learn of orders 1 and 3"), "{ran:?}");
    let (log, public) = (table.out("log --for :host"), table.out("log --for Bob"));
    for line in ["artifact \"Hand mill\" +3\n", "building Moat --secret", "creature Eels\n", "next to fall"] {
        assert!(log.contains(line), "{line} {log}");
    }
    assert!(public.contains("It rained. We build a Mill.\n") && !public.contains("Moat") && !public.contains("P.S."));
}

#[test]
fn a_paste_is_called_a_post_in_words_and_a_sure_suggestion_comes_before_the_nearest_line() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.types("\u{1b}[200~It rained.\nWe build a Mill.\u{1b}[201~\r").sees("drops them").sees("> ");
    terminal.enters("this is Bob's post", "VigBoo proposes Mill").enters("the first should be a Forge", "Forge");
    terminal.enters("yes", "Had their turn: Bob");
    terminal.enters("Ann тайно строит подкоп, срок 9 цикл", "due in cycle 9");
    terminal.enters("1", "due in cycle 9").leaves();
}

#[test]
fn several_choices_are_picked_at_once_and_a_posts_writer_is_corrected() {
    let table = Table::with(&format!("{OPENING}draw plump-up"));
    let listed = table.feed("play", b"").out;
    let passes =
        listed.lines().filter(|line| line.contains("· pass ")).filter_map(|line| line.split_whitespace().next());
    let passes: Vec<_> = passes.collect();
    assert!(passes.len() > 1, "{listed}");
    let lines = format!("{}\nAnn: It rained. We build a Mill.\noops, that's Bob's post\nall\n", passes.join(", "));
    let ran = table.feed("play", lines.as_bytes());
    assert!(ran.err.is_empty() && !ran.out.contains("dropped"), "{ran:?}");
    let log = table.out("log");
    assert!(log.matches(" pass ").count() == passes.len() && log.contains("ask VigBoo building Mill"), "{log}");
}

#[test]
fn a_long_undo_may_name_an_entry_and_words_after_a_pick_are_shown_first() {
    let table = Table::with(&format!("{OPENING}note Stray\nask podish building Dock +3"));
    let (before, mut terminal) = (table.journal(), Terminal::at_prompt(&table));
    terminal.enters("undo 7", "revise 7 --drop").enters("delete entry 7", "revise 7 --drop");
    terminal.enters("Ann would like a mill", "ask Podish building Mill");
    terminal.types("1 pond\r").sees("ask Podish building Mill pond").types("\u{3}").sees("\n").sees("> ");
    assert_eq!(table.journal(), before);
    terminal.enters("undo 6", "Undo the last 6").enters("2", "Undone").leaves();
}

#[test]
fn a_letter_at_the_prompt_is_followed_by_where_it_starts() {
    let table = Table::with(OPENING);
    Terminal::at_prompt(&table).enters("letter Ann", "--from c1").enters("letter Ann --from c1", "Podish").leaves();
    assert!(!table.out("letter Ann").contains("--from"));
}

#[test]
fn a_players_board_is_not_followed_by_the_hosts_choices() {
    let table = Table::with(&format!("{OPENING}ask podish building Trap +6 --secret\ndraw plump-up"));
    let out = table.feed("play", b"status --for Bob\n").out;
    let (menu, board) = out.split_once("> status --for Bob").unwrap();
    assert!(menu.contains("Trap") && board.contains("VigBoo") && !board.contains("Trap"), "{out}");
}

#[test]
fn a_post_of_one_sentence_is_listed_and_cancel_only_drops_a_question() {
    let table = Table::with(OPENING);
    let (before, mut terminal) = (table.journal(), Terminal::at_prompt(&table));
    terminal.enters("Ann: Строим док и растим вангера Ерша.", "ask Podish raffa").enters("отмена", "dropped");
    terminal.enters("it rained all night", "It may mean").enters("отмена", "Nothing").leaves();
    assert_eq!(table.journal(), before);
}

#[test]
fn a_secret_request_is_offered_the_date_that_is_said() {
    let table = Table::with(&format!("{OPENING}ask podish technology Глушилка --secret"));
    table.feed("play", "глушилка на десятый цикл\n1\n".as_bytes());
    assert_eq!(table.json("show r1 --for :host")["due"], 10);
}

#[test]
fn each_move_of_a_line_is_offered_once_the_one_before_is_played() {
    let table = Table::with(&format!("{OPENING}ask podish building Garden +6\nask vigboo building Dock +6"));
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("garden due cycle 4, dock due cycle 9", "To be offered next");
    terminal.enters("1", "Next in that line").enters("1", "c9").leaves();
    assert_eq!([&table.json("show r1")["due"], &table.json("show r2")["due"]], [4, 9]);
}

#[test]
fn a_choice_asks_before_it_finishes_a_secret_request() {
    let table = Table::with(&format!("{OPENING}ask podish building Bomb +3 --secret"));
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("draw plump-up", "effect r1 -3");
    terminal.types("1\r").sees("finishes the secret request").enters("n", "main c2");
    assert!(!table.json("log --for :all").to_string().contains("Bomb"));
    terminal.types("1\r").sees("finishes the secret request").enters("y", "main c2").leaves();
    assert!(table.json("log --for :all").to_string().contains("Bomb"));
}

#[test]
fn a_second_post_says_that_the_first_still_waits() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("Ann's post: We build a mill.", "not recorded yet");
    terminal.enters("Bob's post: We build a dock.", "Ann's earlier post");
    terminal.enters("both", "Bob's post is not recorded").enters("1", "Ann's post is not recorded").leaves();
}

#[test]
fn a_wrong_pick_keeps_the_list_and_a_post_is_taken_by_a_range_or_an_exception() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("podish would like a tall tower", "Nothing is recorded").enters("9", "no such number");
    terminal.enters("1,2", "Only one line").enters("1", "Tall tower");
    terminal.enters("Ann's post: We build a Mill. We build a Dock.", "not recorded").enters("all but 1", "Dock (r2)");
    terminal.enters("Bob's post: We build a Hut. We build a Well.", "not recorded").enters("1-2", "Well (r4)").leaves();
}

#[test]
fn a_listed_order_is_mended_by_its_title_and_taken_by_its_place() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("Ann's post: We build a Frog Tower. We build a Dock.", "not recorded");
    terminal.enters("tower takes 2 cycles", "Tower\" +2").enters("the dock is secret", "Dock --secret");
    terminal.enters("just the first", "Frog Tower (r1), due in cycle 3").leaves();
    assert!(!table.json("status").to_string().contains("Dock"));
}

#[test]
fn a_signature_says_whose_post_a_text_is() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal
        .enters("It rained all night. We dig in. - Bob", "Read it as Bob")
        .enters("1", "Bob's post is not")
        .leaves();
}

#[test]
fn none_but_one_order_takes_that_one_alone() {
    let table = Table::with(OPENING);
    let mut terminal = Terminal::at_prompt(&table);
    terminal.enters("Ann's post: We build a Mill. We build a Dock.", "not recorded");
    terminal.enters("none but 2", "Dock (r1)").leaves();
    assert!(!table.json("status").to_string().contains("Mill"));
}
