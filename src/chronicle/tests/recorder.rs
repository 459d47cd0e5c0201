//! Plays games through the real rules, for tests of the chronicle and of each game's narrator.

use chrono::{DateTime, NaiveDate};
use rand::SeedableRng;

use super::*;
use crate::engine::testing::Given;
use crate::engine::{Audience, Draw, Rng, Viewer};
use crate::engine::{Content, Note};
use crate::log::{Entry, Recorded, Remark, RemarkKind};

pub(crate) const EDITION: Edition<'static> = Edition::new("Game", Lang::En, Viewer::All);
pub(crate) const OPENING: &str = "join Ann Podish\njoin Bob VigBoo\npatron Podish December\npatron VigBoo Saturday";

/// Keeps a line of history as the store would, with every entry's number, hash and time.
pub(crate) struct Recorder<G: Game> {
    pub given: Given<G>,
    pub line: Line<G>,
    pub date: NaiveDate,
}

impl<G: Game> Recorder<G> {
    pub(crate) fn new(cycle: Option<u32>, script: &str) -> Recorder<G> {
        let line = Line { entries: Vec::new(), remarks: Vec::new() };
        let mut recorder = Recorder { given: Given::starting_at(cycle, ""), line, date: NaiveDate::default() };
        recorder.record(Content::New { cycle }, G::begin(cycle).unwrap(), Vec::new());
        recorder.play(script);
        recorder
    }

    pub(crate) fn record(&mut self, content: Content<G>, events: Vec<G::Event>, draws: Vec<Draw>) {
        let number = self.line.entries.len() as u32 + 1;
        let entry = Entry {
            number,
            parent: self.line.entries.last().map(|last| last.id.hash),
            origin: None,
            chapter: G::chapter(&self.given.state),
            step: 0,
            time: DateTime::from_timestamp(number.into(), 0).unwrap(),
            date: self.date,
            content,
            reason: None,
            force: None,
            waived: Vec::new(),
            mark: None,
            place_in_post: None,
            draws,
            events,
        };
        self.line.entries.push(Recorded { id: entry.seal().unwrap().id, entry });
    }

    pub(crate) fn attempt(&mut self, words: &str) -> bool {
        let Ok((mv, _)) = self.given.parse(words) else { return false };
        let Ok(outcome) = self.given.attempt(words) else { return false };
        self.record(Content::Move(mv), outcome.events, outcome.draws);
        true
    }

    pub(crate) fn play(&mut self, script: &str) {
        script.lines().for_each(|words| assert!(self.attempt(words), "{words}"));
    }

    pub(crate) fn note(&mut self, note: Note<G::Thing>) {
        self.record(Content::Note(note), Vec::new(), Vec::new());
    }

    pub(crate) fn last(&mut self) -> &mut Entry<G> {
        &mut self.line.entries.last_mut().unwrap().entry
    }

    pub(crate) fn remark(&mut self, kind: RemarkKind, reason: Option<&str>) {
        let origin = self.line.entries.iter().rfind(|entry| entry.as_note().is_none()).unwrap().origin();
        self.line.remarks.push(Remark { origin, kind, reason: reason.map(str::to_owned) });
    }

    pub(crate) fn story(&self, edition: Edition<'_>) -> Story {
        gather::story(
            Default::default(),
            &crate::history::seen_line(self.line.clone(), edition.viewer),
            &edition,
            Format::Json,
        )
    }

    /// The program's sentences in the chapters from `from` on, a paragraph to a line.
    pub(crate) fn told(&self, lang: Lang, from: u32) -> String {
        let story = self.story(Edition { lang, from: Some(Bound::Chapter(from)), ..EDITION });
        let parts = story.chapters.iter().flat_map(|chapter| &chapter.parts).filter(|part| !part.facts.is_empty());
        let paragraph = |part: &Part| part.facts.iter().map(|fact| fact.text.as_str()).collect::<Vec<_>>().join(" ");
        parts.map(paragraph).collect::<Vec<_>>().join("\n")
    }

    /// Plays random moves, and returns their sentences in both languages.
    pub(crate) fn told_at_random(seed: u64, moves: usize) -> [String; 2] {
        let (mut rng, mut game) = (Rng::seed_from_u64(seed), Recorder::<G>::new(None, ""));
        for _ in 0..moves {
            game.attempt(&G::random_move(&game.given.state, &mut rng));
        }
        Lang::ALL.map(|lang| game.told(lang, 0))
    }

    pub(crate) fn export(&self, edition: Edition<'_>, format: Format) -> String {
        export(&crate::history::seen_line(self.line.clone(), edition.viewer), &edition, format).unwrap()
    }
}

pub(crate) fn note<T>(text: &str) -> Note<T> {
    Note { text: text.to_owned(), on: None, by: None, audience: Audience::All, due: None }
}
