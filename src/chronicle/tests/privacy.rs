//! What a reader may not know leaves no trace in their chronicle.

use chrono::{Days, NaiveDate};
use rand::{Rng as _, SeedableRng};

use super::recorder::{EDITION, OPENING, Recorder, note};
use super::*;
use crate::engine::Note;
use crate::engine::{Audience, PlayerId, Rng, Telling, Viewer};
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;
use crate::log::RemarkKind;

const FORMATS: [Format; 6] =
    [Format::Markdown, Format::Html, Format::Chat, Format::Plain, Format::BbCode, Format::Json];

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
            let (players, things) = (G::players(&recorder.given.state), G::things(&recorder.given.state));
            let some_players = players.iter().map(|player| player.id).filter(|_| rng.random()).collect();
            let audience =
                [Audience::All, Audience::Host, Audience::Players(some_players)][rng.random_range(0..3)].clone();
            let on = things.get(rng.random_range(0..=things.len() * 2)).copied();
            let by = players.get(rng.random_range(0..=players.len())).map(|player| player.id);
            recorder.date = recorder.date + Days::new(rng.random_range(0..3));
            if reader.may_read(&audience) {
                recorder.note(Note { text: format!("Note {turn}."), on, by, audience, due: None });
            }
        }
    }
    recorder
}

fn a_reader_learns_nothing_of_what_is_not_theirs<G: Game>() {
    for seed in 0..2 {
        let whole = random_game::<G>(seed, Viewer::Host);
        let lang = Lang::ALL[seed as usize % 2];
        let middle = Some(Bound::Chapter(G::chapter(&whole.given.state) / 2));
        let players = G::players(&whole.given.state).into_iter().take(2).map(|player| Viewer::Player(player.id));
        for reader in players.chain([Viewer::All]) {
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
        let for_host = Edition { lang, viewer: Viewer::Host, from: Some(Bound::Chapter(0)), ..EDITION };
        for format in FORMATS {
            let told = whole.export(for_host, format);
            assert!(
                whole.line.entries.iter().filter_map(|entry| entry.as_note()).all(|note| told.contains(&note.text))
            );
        }
        markdown::assert_links_work(&whole.export(for_host, Format::Markdown));
        assert!(messages::pieces(&whole.export(for_host, Format::Chat), 2000).len() > 1);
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
    let ids: Vec<PlayerId> = EscaveGame::players(&game.given.state).iter().map(|player| player.id).collect();
    game.note(Note { audience: Audience::Players(ids.clone()), ..note("Psst.") });
    let mark = |reader| {
        game.story(Edition { viewer: reader, ..EDITION }).chapters[0].parts.pop().unwrap().notes[0]
            .private
            .clone()
            .unwrap()
    };
    assert_eq!(mark(Viewer::Host), "Private note, for Ann and Bob");
    assert_eq!(mark(Viewer::Player(ids[0])), "Private note");
}
