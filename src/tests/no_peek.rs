//! What records nothing never shows a draw that the table has still to make.

use rand::Rng as _;

use super::host::{Host, for_each_game};
use crate::campaign::Mode;
use crate::cli::play_script;
use crate::engine::Game;
use crate::error::ErrorKind;
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;

for_each_game!(seeds: 2, what_records_nothing_is_the_same_whatever_will_be_drawn);

/// Two campaigns with the same history and different seeds differ only in the draws that are still to come.
fn what_records_nothing_is_the_same_whatever_will_be_drawn<G: Game>(seed: u64) {
    let script = Host::<G>::random(seed).must("export --format script");
    let lines: Vec<&str> = script.lines().collect();
    for length in [lines.len() / 3, lines.len() / 2, lines.len() - 1] {
        let seeded = |seed: u64| lines[..length].join("\n").replacen("\nnew ", &format!("\nnew --seed {seed} "), 1);
        let mut hosts = [100, 200].map(|other| Host::<G>::with(&seeded(seed + other), seed));
        let (state, entries) = (hosts[0].state(), hosts[0].line().entries);
        let chapter = G::chapter(&state);
        // What takes the place of the move that opened this chapter draws for the one before, which is past.
        let today = entries.iter().filter(|it| it.chapter == chapter && it.as_move().is_some());
        let places: Vec<String> = today.skip(1).map(|it| G::place(chapter, it.step)).collect();
        for round in 0..12 {
            let rng = &mut hosts[0].rng;
            let [first, second] = [(); 2].map(|()| G::random_move(&state, rng));
            let first = if round % 3 == 0 {
                if G::CHAPTER_DRAW.is_some() { "draw --force x" } else { "roll" }.to_owned()
            } else {
                first
            };
            // Rewinding to the present is always refused.
            let mut attempts = vec![
                (Mode::Commit, format!("{first} --dry-run")),
                (Mode::Commit, format!("{first}\n{second}\nstatus\nrewind main")),
                (Mode::DryRun, format!("{first}\nstatus\n{second}\nexport")),
            ];
            if let Some(at) = places.get(rng.random_range(0..places.len().max(1))) {
                let revise = format!("revise {at} --reason x --impossible drop --full");
                attempts.extend([
                    (Mode::Commit, format!("{revise} -- {first}")),
                    (Mode::Commit, format!("{revise} --json --insert -- {first}")),
                    (Mode::Commit, format!("{revise} -- {first} --drew zzz")),
                    (Mode::Commit, format!("{revise} --yes -- {first}\nstatus\nrewind main")),
                    (Mode::DryRun, format!("{revise} --yes -- {first}\nstatus")),
                ]);
            }
            for (mode, script) in attempts {
                let [one, other] = hosts.each_mut().map(|host| {
                    let tip = host.tip();
                    let answer = play_script(&mut host.campaign, host.caller, mode, &script);
                    assert_eq!(host.tip(), tip, "{script}");
                    answer.map(|(text, _)| text).map_err(|error| (error.kind(), error.to_string()))
                });
                assert_eq!(one, other, "{mode:?}:\n{script}");
            }
        }
    }
}

const OPENING: &str =
    "new --seed 7 --lang en\njoin Ann podish\npatron podish december\ndraw spring\nask podish building Garden +4";

#[test]
fn a_script_that_fails_after_a_draw_says_how_far_to_play_it_and_a_typo_still_gets_its_line() {
    let mut host = Host::<EscaveGame>::with(OPENING, 1);
    let refused = host.run("note one\ndraw\ndraw").unwrap_err();
    assert!(
        refused.kind() == ErrorKind::Refused && refused.to_string().contains("up to and including line 2"),
        "{refused}"
    );
    for (typo, word) in
        [("drwa", "drwa"), ("draw --froce x", "--froce"), ("show Gadren", "Gadren"), ("shift r1 3", "3")]
    {
        let error = host.run(&format!("draw\ndraw\n{typo}")).unwrap_err();
        let text = error.to_string();
        assert!(error.kind() == ErrorKind::Usage && text.contains("line 3") && text.contains(word), "{text}");
    }
    assert!(host.must("draw").contains("Gulp-down"));
}

#[test]
fn a_turns_first_throw_is_not_shown_by_revising_the_end_of_the_turn_before() {
    let start = "new --game tokyo-duel --seed 1 --lang en\nstart Ann Kong Bob Zilla Bunny\nkeep aaa123\nend";
    assert!(Host::<TokyoGame>::with(start, 1).must("revise t2.1 --json -- roll").contains("\"concealed\": true"));
}

#[test]
fn a_rewind_onto_a_what_ifs_draw_is_remarked_on_and_one_onto_an_undone_draw_is_not() {
    let mut host = Host::<EscaveGame>::with(OPENING, 1);
    host.must("draw");
    let undone = host.tip().entry.hash;
    assert!(!host.must(&format!("undo\nrewind {undone}\nreplay")).contains("what-if"));
    assert!(host.must("undo\nbranch b\ndraw\nswitch main\nrewind b\nreplay").contains("in a what-if"));
}

#[test]
fn a_move_that_is_refused_or_allowed_by_its_own_draw_is_tried_alike() {
    let script = "new --game tokyo-duel --seed 1 --lang en\nstart Ann Kong Bob Zilla Bunny\nkeep aaa123
        adjust Kong energy +20 --reason x\ndeal background-dweller stretchy jets
        buy background-dweller\nbuy stretchy\nkeep 123hhe\nkeep 123hhe\nend";
    let mut host = Host::<TokyoGame>::with(script, 1);
    let mut tried = |face| host.must(&format!("keep 3aaaaa use background-dweller use stretchy {face} 2 --dry-run"));
    let answers: std::collections::BTreeSet<String> = "123hea".chars().map(&mut tried).collect();
    assert_eq!(answers.len(), 1, "{answers:#?}");
}
