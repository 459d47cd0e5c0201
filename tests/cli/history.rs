//! Undo, what-ifs and disputes.

use insta::assert_snapshot;

use crate::table::{OPENING, Table};

fn trading() -> Table {
    let moves = "grant podish raffa Flea
        ask podish building Hall +1
        send Flea trade
        draw spring
        note Bob grumbles.
        note A spy is in the hall. --host
        draw spring
        give podish vigboo 1
        ask vigboo building Dam +3";
    Table::with(&format!("{OPENING}{moves}"))
}

#[test]
fn a_dispute_from_why_to_undo() {
    let mut table = trading();
    table.run(
        r#"why podish beebs
        revise c1.3 --reason "too cheap" -- ask podish building Hall +5
        revise c1.3 --reason "too cheap" --yes -- ask podish building Hall +5
        revise c1.3 --reason "too cheap" --yes --impossible drop --quiet -- ask podish building Hall +5
        why r1
        log --all
        undo
        revise 1 --reason none --drop
        revise 9 --reason none"#,
    );
    assert_snapshot!(table.transcript());
}

#[test]
fn what_ifs_compared_adopted_renamed_and_dropped() {
    let mut table = trading();
    table.run(
        r#"branch hurry --at c2
        ask vigboo technology Sails +2
        draw
        branch deeper
        switch main
        branch other
        switch main
        branches
        diff hurry
        adopt hurry
        undo
        branch hurry --rename haste
        branch haste --drop
        branches
        branch main --drop
        branch c12
        branch other
        rewind c1 --reason "misheard""#,
    );
    assert_snapshot!(table.transcript());
}

#[test]
fn a_decision_that_only_the_new_past_opens_is_passed_as_it_opens() {
    let table =
        Table::with(&format!("{OPENING}ask podish workhorse Mule\nshift r1 c2\ndraw spring\narm Mule\ndraw spring"));
    let preview = table.json("revise c2.1 --reason misread --yes -- draw plump-up");
    let fates: Vec<_> = preview["moves"].as_array().unwrap().iter().map(|it| it["fate"].as_str().unwrap()).collect();
    assert_eq!(fates, ["struck", "added", "passed", "passed", "same", "same"]);
    assert_eq!(table.json("show r2")["state"], "running");
}

#[test]
fn a_decision_that_cannot_be_passed_stays_open_and_the_draws_go_through() {
    let table = Table::with(&format!("{OPENING}draw spring\ndraw spring\ndraw spring"));
    let preview = table.out("revise c2.1 --reason misread --yes --full -- draw december");
    assert!(preview.contains("stay open (1)"), "{preview}");
    let status = table.json("status");
    assert_eq!((&status["cycle"], &status["open"]), (&4.into(), &["secret"].into()));
    table.out("secret plant vigboo --by podish");
}

#[test]
fn an_inserted_move_takes_a_new_id_and_a_new_draw_is_marked() {
    let table = trading();
    table.out("revise c1.2 --reason forgotten --yes --insert -- ask vigboo technology Sails +9");
    assert_eq!(table.json("show Sails")["id"], "r3");
    assert_eq!(table.json("show r2")["escave"], "vigboo");
    let preview = table.out("revise c3.1 --reason forgotten --yes --impossible drop --full --insert -- draw");
    assert!(preview.contains("draw anew"), "{preview}");
    assert!(table.out("log").contains("with a new draw"));
}

#[test]
fn a_forced_move_is_forced_again_only_past_the_same_rule() {
    let table = Table::with(&format!("{OPENING}grant podish raffa Flea\nnote x\narm Flea --force agreed"));
    assert!(table.out("revise c1.2 --full -- grant podish raffa Flea --in fostral").contains("the same: 1"));
    let abroad = "-- grant podish raffa Flea --in xplo";
    assert_eq!(table.ask(&format!("revise c1.2 --reason r --yes {abroad}")).code, 1);
    assert!(
        table
            .out(&format!("revise c1.2 --reason r --yes --impossible force --full {abroad}"))
            .contains("are forced (1)")
    );
}

#[test]
fn an_undo_cannot_fish_and_a_what_if_cannot_peek() {
    let cards = |lines: &str| {
        let table = Table::with(&format!("{OPENING}{lines}{}", "draw --force on\n".repeat(8)));
        (2..10).map(|cycle| table.json(&format!("status --at c{cycle}"))["card"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(cards(""), cards("draw\nundo\nnote again\nask podish building Hall +30\n"));
    assert_ne!(cards(""), cards("branch peek\n"));
}

#[test]
fn a_dry_run_shows_no_draw() {
    let tables = [1, 2, 3, 4].map(|seed| Table::with(&OPENING.replace("--seed 1", &format!("--seed {seed}"))));
    for table in &tables {
        let before = table.journal();
        assert_eq!(table.out("draw --dry-run"), tables[0].out("draw --dry-run"));
        assert_eq!(table.feed("run - --dry-run", b"draw\ndraw"), tables[0].feed("run - --dry-run", b"draw\ndraw"));
        table.out("undo --dry-run");
        table.out("revise 6 --reason r --yes --dry-run --drop");
        assert_eq!(table.journal(), before);
    }
}

#[test]
fn a_preview_shows_no_draw_that_is_still_to_come() {
    let tables = [1, 2, 3, 4]
        .map(|seed| Table::with(&format!("{OPENING}note x").replace("--seed 1", &format!("--seed {seed}"))));
    for flags in ["", "--json", "--yes --dry-run"] {
        let preview = |table: &Table| table.out(&format!("revise 7 --reason r {flags} -- draw"));
        assert!(tables.iter().all(|table| preview(table) == preview(&tables[0])), "{flags}");
    }
    assert!(tables[0].out("revise 6 --reason r -- draw").contains("Today"));
    assert!(tables[0].out("revise 7 --reason r --yes -- draw").contains("Cycle 2"));
}

#[test]
fn a_revise_neither_publishes_a_private_note_nor_loses_it_unseen() {
    let table = Table::with(&format!("{OPENING}note Hush. --to Ann --by Ann"));
    table.out("revise 7 --reason typo --yes -- note Hush!");
    table.out("revise 2 --reason typo --yes -- join Anna podish");
    assert!(table.out("export --for Anna").contains("Hush!") && !table.out("export").contains("Hush"));
    assert_eq!(table.ask("revise 7 --reason r --yes --drop").code, 1);
    assert!(table.out("revise 7 --reason r --yes --drop --for host").contains("Hush!"));
}

#[test]
fn a_dry_revise_does_not_say_that_it_recorded() {
    let table = trading();
    let before = table.journal();
    let said = table.out("revise c1.3 --reason r --yes --impossible drop --dry-run -- ask podish building Hall +2");
    assert!(said.ends_with("A dry run: nothing is recorded.\n") && !said.contains("Recorded"), "{said}");
    assert_eq!(table.journal(), before);
}

#[test]
fn a_note_made_private_stays_so_in_every_past_and_on_every_branch() {
    let table = Table::with(&format!("{OPENING}note A slip.\nbranch other\nswitch main\ndraw spring"));
    table.out("amend 7 --host");
    table.out("revise 6 --reason r --yes --insert -- note Earlier.");
    for view in ["export", "export --at other", "export --at 8", "replay", "diff 1"] {
        assert!(!table.out(view).contains("A slip"), "{view}");
    }
    table.out(r#"amend 8 "A mended slip." --all"#);
    assert!(table.out("export --at other").contains("A mended slip."));
    assert_eq!(table.ask("amend 2 text").code, 1);
}

#[test]
fn a_private_note_never_passes_to_whoever_joins_in_its_readers_place() {
    for story in [
        "note SECRET --to Vera\nrevise 7 --reason r --yes --drop",
        "note SECRET --to Vera\nrevise 7 --reason r --yes --drop\nrevise 7 --reason r --yes --insert -- join Gleb ogorod",
        "undo\nnote SECRET --host\njoin Vera zeepa\namend 7 --to Vera\nundo",
        "undo\nnote SECRET --host\nbranch idea\njoin Vera zeepa\namend 7 --to Vera\nswitch main",
    ] {
        let table = Table::with(&format!("{OPENING}join Vera zeepa\n{story}"));
        if !story.contains("Gleb") {
            table.out("join Gleb zeepa");
        }
        assert!(!table.out("export --for Gleb").contains("SECRET"), "{story}");
        assert!(table.out("log").contains("(for a player who had not joined yet and the host): SECRET"), "{story}");
        table.out("join Vera incubator");
        assert!(table.out("export --for Vera").contains("SECRET"), "{story}");
    }
}

#[test]
fn a_private_note_stays_with_its_reader_when_the_seats_or_the_names_change() {
    let duel = Table::with("new --game tokyo-duel --lang en\nstart Ann Kong Bob Rex Zilla\nnote SECRET --to Ann");
    duel.out("revise 2 --reason r --yes -- start Bob Kong Ann Rex Zilla");
    let game = Table::with(&format!("{OPENING}note SECRET --to Ann\nrename Ann Kate\njoin Ann zeepa"));
    let reads = |table: &Table, player: &str| table.out(&format!("export --for {player}")).contains("SECRET");
    assert_eq!([reads(&duel, "Ann"), reads(&duel, "Bob")], [true, false]);
    assert_eq!([reads(&game, "Kate"), reads(&game, "Ann")], [true, false]);
}

#[test]
fn a_script_keeps_the_reader_who_joined_after_the_note() {
    let table = Table::with(&format!("{OPENING}note SECRET --host\njoin Vera zeepa\namend 7 --to Vera --to Ann"));
    let copy = Table::with(&table.out("export --format script"));
    let reads = ["Vera", "Ann", "Bob"].map(|player| copy.out(&format!("export --for {player}")).contains("SECRET"));
    assert_eq!(reads, [true, true, false]);
}

#[test]
fn a_note_on_a_dropped_request_is_not_about_the_next_to_get_its_id() {
    let table = Table::with(&format!("{OPENING}ask podish building Hall +5\nnote Marble. --on r1"));
    table.out("revise 7 --reason r --yes --drop");
    table.out("ask podish building Mill +5");
    assert!(!table.out("why r1").contains("Marble") && table.out("log").contains("Marble"));
}

#[test]
fn the_chronicle_remarks_on_what_stands_and_not_on_what_was_undone() {
    let table = trading();
    table.out("rewind c2 --reason first-reason");
    table.out("revise c1.3 --reason second-reason --yes -- ask podish building Hall +2");
    let has = |reason: &str| table.out("export").contains(reason);
    assert!(has("first-reason") && has("second-reason"));
    table.out("undo");
    assert!(has("first-reason") && !has("second-reason"));
    table.out("undo");
    assert!(!has("first-reason"));
}

#[test]
fn the_chronicle_says_that_a_rule_was_set_aside_only_if_one_was() {
    let table = trading();
    table.out("arm Flea --force needed");
    table.out("shift r2 +1 --force needless");
    let chronicle = table.out("export");
    assert!(chronicle.contains("set a rule aside: needed") && chronicle.contains("The reason given: needless"));
}

#[test]
fn every_form_of_at_names_its_entry() {
    let table = trading();
    table.out("branch side --at 8");
    table.out("switch main");
    table.out("undo");
    let all = table.json("log --all");
    let undone = all["entries"].as_array().unwrap().iter().find(|it| it["standing"] == "left-behind").unwrap();
    let hash = &undone["hash"].as_str().unwrap()[..8];
    let forms =
        [("7", 7), ("c2", 12), ("с2", 12), ("c1.3", 8), ("c0", 5), ("side", 8), ("SI", 8), ("side@c0", 5), (hash, 15)];
    for (at, entry) in forms {
        assert_eq!(table.json(&format!("status --at {at}"))["entry"], entry, "{at}");
    }
    for at in ["0", "99", "c9", "c1.9", "side@9", "nowhere"] {
        assert_eq!(table.ask(&format!("status --at {at}")).code, 2, "{at}");
    }
}

#[test]
fn log_filters_add_up() {
    let table = trading();
    table.out("shift r2 +1 --force flood --date 2026-02-01");
    let found = |filters: &str| -> Vec<u64> {
        let log = table.json(&format!("log {filters}"));
        log["entries"].as_array().unwrap().iter().map(|entry| entry["entry"].as_u64().unwrap()).collect()
    };
    assert_eq!(found("--about r2"), [15, 16]);
    assert_eq!(found("--grep GRUMBLES"), [11]);
    assert_eq!(found("--move ask --from c2"), [15]);
    assert_eq!(found("--move note --move draw --cycle 2"), [10, 11, 12]);
    assert_eq!(found("--forced"), [16]);
    assert_eq!(found("--date 01.02.2026"), [16]);
    assert_eq!(found("--to c1 --last 2"), [8, 9]);
}

#[test]
fn a_mended_name_is_known_in_the_past_too() {
    let table =
        Table::with(&format!("{OPENING}\ngrant podish raffa Tadpol\nnote Later\nrename Tadpol Wombat --always"));
    let made = table.json("log --grep Wombat")["entries"][0]["entry"].clone();
    assert_eq!(table.json(&format!("show Wombat --at {made}"))["name"], "Wombat");
}

#[test]
fn a_what_ifs_notes_do_not_reach_the_real_game_when_it_adopts_that() {
    let table = Table::with(&format!("{OPENING}\nbranch idea\nnote Imagined --by Ann\ngrant podish beebs 1"));
    let journal = table.journal();
    assert_eq!(table.ask("adopt main --keep-notes").code, 2);
    assert_eq!(table.journal(), journal);
}

#[test]
fn a_dry_run_checks_the_draws_that_it_is_given() {
    let table = Table::with("new --seed 1\njoin Ann podish");
    assert_ne!(table.ask("patron podish --drew nonsense --dry-run").code, 0);
}

#[cfg(unix)]
#[test]
fn a_restore_keeps_a_journal_that_is_a_link_and_refuses_a_device() {
    let table = Table::with(OPENING);
    let (journal, target) = (table.path().join("journal.jsonl"), table.file("synced.jsonl", table.journal()));
    table.out("note Later");
    table.out("backup later.jsonl");
    std::fs::remove_file(&journal).unwrap();
    std::fs::remove_dir_all(table.path().join("escave-store")).unwrap();
    std::os::unix::fs::symlink(&target, &journal).unwrap();
    table.out("restore later.jsonl");
    assert!(journal.is_symlink() && std::fs::read_to_string(target).unwrap().contains("Later"));
    assert_eq!(table.ask("restore /dev/null").code, 2);
}
