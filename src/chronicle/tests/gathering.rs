//! How the entries of a game become chapters, parts and evenings.

use chrono::NaiveDate;

use super::recorder::{EDITION, OPENING, Recorder, note};
use super::*;
use crate::engine::testing::Given;
use crate::engine::{Draw, Note, PlayerId, Telling, Viewer};
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;
use crate::log::Hash;
use crate::log::{Mark, RemarkKind};

fn cycle(number: u32) -> Option<Bound> {
    Some(Bound::Chapter(number))
}

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2025, 3, day).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, phrases: &[&str]) {
    let places: Vec<Option<usize>> = phrases.iter().map(|phrase| text.find(phrase)).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{places:?} in\n{text}");
}

#[test]
fn a_note_goes_to_its_subject_or_its_author_and_outlives_both() {
    let mut elsewhere = Given::<EscaveGame>::new(OPENING);
    elsewhere.play("grant Podish raffa Flea\ngrant Podish raffa Gnat");
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("grant Podish raffa Flea\ndraw Spring");
    let bob = Some(EscaveGame::players(&game.given.state)[1].id);
    game.note(Note { by: bob, ..note("Mine.") });
    game.note(Note { by: bob, on: Some(elsewhere.thing("Flea")), ..note("Hers.") });
    game.note(Note { by: Some(PlayerId(99)), on: Some(elsewhere.thing("Gnat")), ..note("Lost.") });
    let parts = game.story(EDITION).chapters.remove(1).parts;
    let placed = |part: Part| (part.owner.map(|it| it.name), part.touches.len(), part.notes[0].byline().unwrap());
    let expected = [(Some("VigBoo"), 0, "— Bob"), (Some("Podish"), 1, "— Bob"), (None, 0, "— a player")];
    let expected = expected.map(|(owner, touches, byline)| (owner.map(String::from), touches, byline.to_owned()));
    assert_eq!(parts.into_iter().map(placed).collect::<Vec<_>>(), expected);
}

#[test]
fn a_draw_leaves_the_old_cycles_trade_behind_and_takes_its_date_to_the_new() {
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("grant Podish raffa Flea\ngrant Podish building Mill\ndraw Spring\nsend Flea trade");
    game.date = NaiveDate::from_ymd_opt(2025, 3, 8).unwrap();
    game.play("draw Spring");
    let story = game.story(EDITION);
    let facts = |chapter: &Chapter| chapter.parts.iter().map(|part| part.facts.len()).sum::<usize>();
    assert_eq!(story.chapters.iter().map(facts).collect::<Vec<_>>()[1..], [2, 0]);
    assert_eq!((story.chapters[1].evenings.len(), story.chapters[2].evenings.as_slice()), (0, [game.date].as_slice()));
}

#[test]
fn quiet_cycles_fold_together_until_something_is_told() {
    let mut game = Recorder::<EscaveGame>::new(Some(30), OPENING);
    game.play("draw Spring\ndraw Spring\ndraw Spring\ndraw Spring");
    game.note(note("At last."));
    let headings: Vec<String> = game.story(EDITION).passages().iter().map(|it| it.heading.in_full()).collect();
    assert_eq!(headings[1..], ["Cycles 30–32: a lull", "Cycle 33: Spring"]);
}

#[test]
fn a_range_ends_with_the_game_as_it_then_stood() {
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("draw Spring\nask Podish building Garden +4\ndraw Spring\nshift r1 +2\nend");
    let then = game.story(Edition { from: cycle(2), ..EDITION });
    game.play("draw Spring\ndone r1\nrename Podish Burrow\njoin Eve ZeePa");
    assert_eq!(game.story(Edition { from: cycle(2), to: cycle(2), ..EDITION }), then);
    let dates = vec![DateChange { chapter: 1, due: Some(5) }, DateChange { chapter: 2, due: Some(7) }];
    assert_eq!((&then.timeline[0].dates, then.timeline[0].end), (&dates, None));
    assert_eq!(game.story(Edition { from: cycle(2), to: cycle(2), ..EDITION }).owners.len(), 2);
    assert_eq!(game.story(EDITION).timeline[0].end, Some(figures::Ending { chapter: 3, done: true }));
}

#[test]
fn a_range_outside_the_game_is_refused() {
    let game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\ndraw Spring"));
    let refusal = |from, to| {
        export(
            &crate::history::seen_line(game.line.clone(), Viewer::Host),
            &Edition { from, to, ..EDITION },
            Format::Json,
        )
        .unwrap_err()
        .to_string()
    };
    assert_eq!(refusal(cycle(2), None), "The game has not reached c2.\nThe latest is c1.");
    assert!(refusal(cycle(1), cycle(0)).starts_with("The range runs backwards, from c1 to c0."));
}

#[test]
fn chat_tells_the_last_cycle_unless_it_is_given_a_range() {
    let mut game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\ndraw Spring"));
    game.note(note("First."));
    game.play("draw Spring");
    game.note(note("Second."));
    let tells = |from, to| {
        ["First.", "Second."].map(|it| game.export(Edition { from, to, ..EDITION }, Format::Chat).contains(it))
    };
    assert_eq!(
        [tells(None, None), tells(cycle(1), None), tells(None, cycle(1))],
        [[false, true], [true, true], [true, false]]
    );
}

#[test]
fn every_change_to_the_past_has_its_remark() {
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("draw Spring");
    game.last().force = Some("the revise's own doing".into());
    game.last().mark = Some(Mark::Carried);
    game.last().draws.push(Draw { purpose: "cycle".into(), value: "spring".into(), fresh: true });
    game.remark(RemarkKind::AdoptedDraw, None);
    game.play("ask Podish building Garden +4");
    game.last().force = Some("just this once".into());
    game.last().reason = Some("Why not?".into());
    game.last().origin = Some(Hash::of(b"the first version"));
    for kind in [RemarkKind::Replaced, RemarkKind::Inserted, RemarkKind::Dropped, RemarkKind::Rewound] {
        game.remark(kind, Some("a slip"));
    }
    let chapter = game.story(EDITION).chapters.remove(1);
    let remarks =
        |part: &Part| part.facts.iter().filter(|it| it.kind == FactKind::Remark).map(|it| it.text.clone()).collect();
    let remarks: Vec<Vec<String>> = chapter.parts.iter().map(remarks).collect();
    let of_the_draw = vec![
        "The program made this draw when the past was revised; the table never saw it.",
        "This draw was made in a what-if, which then became the game.",
    ];
    let of_the_request = vec![
        "The reason given: just this once.",
        "The reason given: Why not?",
        "This ruling was revised later: a slip.",
        "This move was put in later: a slip.",
        "A move that stood here was struck out later: a slip.",
        "Play was rewound to this point: a slip.",
    ];
    assert_eq!(remarks, [of_the_draw, of_the_request]);
    assert!(!chapter.quiet);
}

#[test]
fn a_renamed_escave_keeps_its_past() {
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("draw Spring\ngrant Podish beebs 2\ndraw Spring\nrename Podish Burrow");
    let story = game.story(EDITION);
    let owner = |chapter: usize| story.chapters[chapter].parts[0].owner.clone().unwrap();
    assert_eq!([owner(1).name, owner(2).name], ["Podish", "Burrow"]);
    assert_eq!((owner(1).key, &story.owners[0]), (owner(2).key, &owner(2)));
}

#[test]
fn a_chart_reads_each_turn_at_its_end() {
    // The second throw ends the first turn within its own entry.
    let game = Recorder::<TokyoGame>::new(None, "start Ann Kong Bob Rex Zilla\nkeep 333aee\nkeep 222hhe");
    let points = game.story(EDITION).charts.remove(0).series;
    let readings = |series: &Series| [0, 1, 2].map(|turn| series.at(turn).cloned().unwrap());
    assert_eq!([readings(&points[0]), readings(&points[1])], [[0, 4, 4], [0, 0, 2]].map(|it| it.map(Reading::Level)));
}

#[test]
fn a_conversation_keeps_its_order_and_stands_beside_its_moves() {
    let mut game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\ndraw Spring"));
    let by = |name: &str, text: &str| Note { by: Some(PlayerId::of(name)), ..note(text) };
    game.play("ask Podish building Garden +4\nask VigBoo building Wall +4\nask Podish building Tower +4");
    game.note(by("Bob", "Why a tower?"));
    game.note(by("Ann", "To watch you."));
    game.note(by("Bob", "Watch this."));
    game.play("ask VigBoo building Moat +4");
    let phrases = ["Garden", "Wall", "Tower", "Why a tower?", "To watch you.", "Watch this.", "Moat"];
    assert_in_order(&game.export(EDITION, Format::Markdown), &phrases);
}

#[test]
fn an_escaves_moves_are_drawn_together_but_never_past_their_cause() {
    let mut game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\ngrant VigBoo beebs 3\ndraw Spring"));
    game.play("ask Podish building Garden +4\nask VigBoo building Wall +4\nask Podish building Tower +4");
    game.play("give VigBoo Podish 2\nask Podish building Vault +4 --beebs 2");
    assert_in_order(&game.told(Lang::En, 1), &["Garden", "Tower", "Wall", "two beebs", "Vault"]);
}

#[test]
fn an_evening_opens_with_a_recap_and_no_later_note_relabels_it() {
    let mut game = Recorder::<EscaveGame>::new(None, "");
    game.date = march(1);
    game.play(&format!("{OPENING}\ndraw Spring\nask Podish building Garden +4"));
    game.date = march(20);
    game.note(note("Written afterwards."));
    game.date = march(1);
    game.play("draw Spring\ngrant Podish beebs 2");
    game.date = march(8);
    game.note(note("We are back."));
    game.play("draw Spring");
    let story = game.story(EDITION);
    assert_eq!(story.chapters.iter().map(|it| it.began_on.unwrap()).collect::<Vec<_>>(), [1, 1, 1, 8].map(march));
    assert_eq!(story.chapters.iter().flat_map(|it| it.evenings.clone()).collect::<Vec<_>>(), [1, 8].map(march));
    let phrases = [
        "Written afterwards. *(20 March 2025)*",
        "## Cycle 2",
        "**Played on 8 March 2025.** The story so far. Podish has two beebs",
        "waiting for cycle 5, when the Garden will be ready.",
        "We are back.",
        "## Cycle 3",
    ];
    assert_in_order(&game.export(EDITION, Format::Markdown), &phrases);
}

#[test]
fn a_range_may_start_and_end_at_any_entry_and_close_with_the_callers_pages() {
    let mut game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\ndraw Spring"));
    ["First.", "Second.", "Third."].into_iter().for_each(|text| game.note(note(text)));
    let last = game.last().number;
    let pages = [ClosingPage { title: "Your move".into(), owner: None, blocks: vec![Block::Text("Choose.".into())] }];
    let entry = |number| Some(Bound::Entry(number));
    for format in [Format::Markdown, Format::Html, Format::Chat, Format::Plain, Format::BbCode, Format::Json] {
        let tells = |from, to| {
            let text = game.export(Edition { from, to, closing: Some(&pages), ..EDITION }, format);
            ["First.", "Second.", "Third.", "Your move", "Choose."].map(|it| text.contains(it))
        };
        assert_eq!(tells(entry(last - 1), entry(last - 1)), [false, true, false, true, true], "{format:?}");
        assert_eq!(tells(entry(last + 1), None), [false, false, false, true, true], "{format:?}");
    }
}
