//! Chronicles of games that go through the real rules.

use chrono::{DateTime, Days, NaiveDate};
use rand::{Rng as _, SeedableRng};

use super::*;
use crate::game::testing::Given;
use crate::game::{Audience, Draw, PlayerId, Rng, Telling};
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;
use crate::log::{Action, Entry, Mark, Note, Recorded, Remark, RemarkKind};

const FORMATS: [Format; 4] = [Format::Markdown, Format::Html, Format::Chat, Format::Json];
const EDITION: Edition<'static> =
    Edition { title: "Game", lang: Lang::En, viewer: Viewer::Table, from: None, to: None };
const OPENING: &str = "join Ann Podish\njoin Bob VigBoo\npatron Podish December\npatron VigBoo Saturday";

/// Keeps a line of history as the store would, with every entry's number, hash and time.
struct Recorder<G: Game> {
    given: Given<G>,
    line: Line<G>,
    date: NaiveDate,
}

impl<G: Game> Recorder<G> {
    fn new(cycle: Option<u32>, script: &str) -> Recorder<G> {
        let line = Line { entries: Vec::new(), remarks: Vec::new() };
        let mut recorder = Recorder { given: Given::starting_at(cycle, ""), line, date: NaiveDate::default() };
        recorder.record(Action::New { cycle }, G::begin(cycle).unwrap(), Vec::new());
        recorder.play(script);
        recorder
    }

    fn record(&mut self, action: Action<G>, events: Vec<G::Event>, draws: Vec<Draw>) {
        let number = self.line.entries.len() as u32 + 1;
        let entry = Entry {
            number,
            parent: self.line.entries.last().map(|last| last.id.hash),
            origin: None,
            chapter: G::chapter(&self.given.state),
            step: 0,
            time: DateTime::from_timestamp(number.into(), 0).unwrap(),
            date: self.date,
            action,
            reason: None,
            force: None,
            waived: Vec::new(),
            mark: None,
            draws,
            events,
        };
        self.line.entries.push(Recorded { id: entry.seal().unwrap().id, entry });
    }

    fn attempt(&mut self, words: &str) -> bool {
        let Ok((mv, _)) = self.given.parse(words) else { return false };
        let Ok(outcome) = self.given.attempt(words) else { return false };
        self.record(Action::Move(mv), outcome.events, outcome.draws);
        true
    }

    fn play(&mut self, script: &str) {
        script.lines().for_each(|words| assert!(self.attempt(words), "{words}"));
    }

    fn note(&mut self, note: Note<G::Thing>) {
        self.record(Action::Note(note), Vec::new(), Vec::new());
    }

    fn last(&mut self) -> &mut Entry<G> {
        &mut self.line.entries.last_mut().unwrap().entry
    }

    fn remark(&mut self, kind: RemarkKind, reason: Option<&str>) {
        let origin = self.line.entries.iter().rfind(|entry| entry.as_note().is_none()).unwrap().origin();
        self.line.remarks.push(Remark { origin, kind, reason: reason.map(str::to_owned) });
    }

    fn story(&self, edition: Edition<'_>) -> Story {
        gather::story(&self.line, &edition)
    }

    fn export(&self, edition: Edition<'_>, format: Format) -> String {
        export(&self.line, &edition, format).unwrap()
    }
}

fn note<T>(text: &str) -> Note<T> {
    Note { text: text.to_owned(), on: None, by: None, audience: Audience::All }
}

/// A random game with notes for every audience. A note that `reader` may not know is left out.
fn random_game<G: Game>(seed: u64, reader: Viewer) -> Recorder<G> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut recorder = Recorder::<G>::new(None, "");
    for turn in 0..150 {
        recorder.date = NaiveDate::default() + Days::new(turn / 40 * 7);
        recorder.attempt(&G::random_move(&recorder.given.state, &mut rng));
        if rng.random_ratio(1, 20) {
            recorder.remark(RemarkKind::Rewound, Some("a slip"));
        }
        if rng.random_ratio(1, 3) {
            let (players, things) = (G::players(&recorder.given.state, Lang::En), G::things(&recorder.given.state));
            let some_players = players.iter().map(|player| player.id).filter(|_| rng.random()).collect();
            let audience =
                [Audience::All, Audience::Host, Audience::Players(some_players)][rng.random_range(0..3)].clone();
            let on = things.get(rng.random_range(0..=things.len() * 2)).copied();
            let by = players.get(rng.random_range(0..=players.len())).map(|player| player.id);
            recorder.date = recorder.date + Days::new(rng.random_range(0..3));
            if reader.may_read(&audience) {
                recorder.note(Note { text: format!("Note {turn}."), on, by, audience });
            }
        }
    }
    recorder
}

fn a_reader_learns_nothing_of_what_is_not_theirs<G: Game>() {
    for seed in 0..2 {
        let whole = random_game::<G>(seed, Viewer::Host);
        let lang = Lang::ALL[seed as usize % 2];
        let middle = Some(G::chapter(&whole.given.state) / 2);
        let players = G::players(&whole.given.state, lang).into_iter().take(2).map(|player| Viewer::Player(player.id));
        for reader in players.chain([Viewer::Table]) {
            let cleaned = random_game::<G>(seed, reader);
            assert!(cleaned.line.entries.len() < whole.line.entries.len());
            for (from, to) in [(None, None), (middle, None), (None, middle)] {
                let edition = Edition { lang, viewer: reader, from, to, ..EDITION };
                for format in FORMATS {
                    assert!(
                        whole.export(edition, format) == cleaned.export(edition, format),
                        "{seed} {edition:?} {format:?}"
                    );
                }
            }
        }
        let for_host = Edition { lang, viewer: Viewer::Host, from: Some(0), ..EDITION };
        for format in FORMATS {
            let told = whole.export(for_host, format);
            assert!(
                whole.line.entries.iter().filter_map(|entry| entry.as_note()).all(|note| told.contains(&note.text))
            );
        }
        markdown::assert_links_work(&whole.export(for_host, Format::Markdown));
        assert!(chat::pieces(&whole.export(for_host, Format::Chat)).len() > 1);
    }
}

#[test]
fn escave_readers_learn_nothing_of_what_is_not_theirs() {
    a_reader_learns_nothing_of_what_is_not_theirs::<EscaveGame>();
}

#[test]
fn tokyo_readers_learn_nothing_of_what_is_not_theirs() {
    a_reader_learns_nothing_of_what_is_not_theirs::<TokyoGame>();
}

#[test]
fn a_private_note_is_marked_and_only_the_host_sees_who_was_told() {
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    let ids: Vec<PlayerId> = EscaveGame::players(&game.given.state, Lang::En).iter().map(|player| player.id).collect();
    game.note(Note { audience: Audience::Players(ids.clone()), ..note("Psst.") });
    let mark = |reader| {
        game.story(Edition { viewer: reader, ..EDITION }).chapters[0].parts[0].notes[0].private.clone().unwrap()
    };
    assert_eq!(mark(Viewer::Host), "Private note, for Ann and Bob");
    assert_eq!(mark(Viewer::Player(ids[0])), "Private note");
}

#[test]
fn a_note_goes_to_its_subject_or_its_author_and_outlives_both() {
    let mut elsewhere = Given::<EscaveGame>::new(OPENING);
    elsewhere.play("grant Podish raffa Flea\ngrant Podish raffa Gnat");
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("grant Podish raffa Flea\ndraw Spring");
    let bob = Some(EscaveGame::players(&game.given.state, Lang::En)[1].id);
    game.note(Note { by: bob, ..note("Mine.") });
    game.note(Note { by: bob, on: Some(elsewhere.thing("Flea")), ..note("Hers.") });
    game.note(Note { by: Some(PlayerId(99)), on: Some(elsewhere.thing("Gnat")), ..note("Lost.") });
    let markdown = game.export(EDITION, Format::Markdown);
    let expected =
        "> Lost.  \n> *— a player*\n\n### VigBoo\n\n> Mine.  \n> *— Bob*\n\n### Podish\n\n> Hers.  \n> *— Bob · Flea*";
    assert!(markdown.contains(expected), "{markdown}");
}

#[test]
fn a_draw_leaves_the_old_cycles_trade_behind_and_takes_its_date_to_the_new() {
    let mut game = Recorder::<EscaveGame>::new(None, OPENING);
    game.play("grant Podish raffa Flea\ngrant Podish building Mill\ndraw Spring\nsend Flea trade");
    game.date = NaiveDate::from_ymd_opt(2025, 3, 8).unwrap();
    game.play("draw Spring");
    let story = game.story(EDITION);
    assert_eq!(story.chapters.iter().map(|chapter| chapter.facts().count()).collect::<Vec<_>>()[1..], [2, 0]);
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
    let then = game.story(Edition { from: Some(2), ..EDITION });
    game.play("draw Spring\ndone r1\nrename Podish Burrow\njoin Eve ZeePa");
    assert_eq!(game.story(Edition { from: Some(2), to: Some(2), ..EDITION }), then);
    let dates = vec![DateChange { chapter: 1, due: Some(5) }, DateChange { chapter: 2, due: Some(7) }];
    assert_eq!((&then.timeline[0].dates, then.timeline[0].end), (&dates, None));
    assert_eq!(game.story(Edition { from: Some(2), to: Some(2), ..EDITION }).owners.len(), 2);
    assert_eq!(game.story(EDITION).timeline[0].end, Some(figures::Ending { chapter: 3, done: true }));
}

#[test]
fn a_range_outside_the_game_is_refused() {
    let game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\ndraw Spring"));
    let refusal =
        |from, to| export(&game.line, &Edition { from, to, ..EDITION }, Format::Json).unwrap_err().to_string();
    assert_eq!(refusal(Some(2), None), "The game has not reached c2.\nThe latest is c1.");
    assert!(refusal(Some(1), Some(0)).starts_with("The range runs backwards, from c1 to c0."));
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
        [tells(None, None), tells(Some(1), None), tells(None, Some(1))],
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
