//! Given, when, then: plays a game's moves in memory, and holds each one to the contract of [`Game`].

use serde_json::Value;

use super::*;
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::words::common::{FORCE, REASON};
use crate::words::{Token, Words, split_line};

/// Why a line was not played.
#[derive(Debug)]
pub(crate) enum Failure<G: Game> {
    Words(Error),
    Rules(Refused<G>),
}

#[derive(Clone)]
pub(crate) struct Given<G: Game> {
    pub state: G::State,
    pub seed: u64,
}

impl<G: Game> Given<G> {
    /// A game after `script`, a move a line.
    pub(crate) fn new(script: &str) -> Given<G> {
        Given::starting_at(None, script)
    }

    pub(crate) fn starting_at(chapter: Option<u32>, script: &str) -> Given<G> {
        let mut given = Given { state: G::State::default(), seed: 1 };
        G::begin(chapter).unwrap().iter().for_each(|event| G::apply(&mut given.state, event));
        given.play(script);
        given
    }

    /// Plays moves that must be accepted, and returns what they told in English.
    #[track_caller]
    pub(crate) fn play(&mut self, script: &str) -> String {
        let mut told = Vec::new();
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match self.attempt(line) {
                Ok(outcome) => told.extend(outcome.told.into_iter().map(|told| told.text)),
                Err(Failure::Words(error)) => panic!("{line}: {error}"),
                Err(Failure::Rules(refused)) => panic!("{line}: {refused:?}"),
            }
        }
        told.join("\n")
    }

    /// The rule that refuses this move.
    #[track_caller]
    pub(crate) fn refused(&mut self, line: &str) -> G::Refusal {
        match self.attempt(line) {
            Err(Failure::Rules(refused)) => refused.refusal,
            other => panic!("{line} should be refused by the rules: {other:?}"),
        }
    }

    /// The English message for words that cannot be read.
    #[track_caller]
    pub(crate) fn misread(&mut self, line: &str) -> String {
        match self.attempt(line) {
            Err(Failure::Words(error)) => error.to_string(),
            other => panic!("{line} should not be understood: {other:?}"),
        }
    }

    /// `show NAME --json`, or the status for `.`.
    #[track_caller]
    pub(crate) fn json(&self, name: &str) -> Value {
        if name == "." {
            let kind = |decision| G::prompt(&self.state, decision, Lang::En).kind;
            let mut status = serde_json::to_value(G::status_json(&self.state)).unwrap();
            status["open"] = G::decisions(&self.state).iter().map(kind).collect();
            return status;
        }
        serde_json::to_value(G::sheet_json(&self.state, self.thing(name))).unwrap()
    }

    #[track_caller]
    pub(crate) fn thing(&self, name: &str) -> G::Thing {
        let mut words = Words::read(&G::MOVES[0].verb, &[], &[Token::text(name)], Lang::En).unwrap();
        G::thing(&self.state, &mut words).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Asserts JSON fields, written as `due=5 keys=glorx,xplo task=-`. A list is in any order; `-` is null or empty.
    #[track_caller]
    pub(crate) fn then(&self, name: &str, fields: &str) {
        fn flat(value: &Value) -> Vec<String> {
            match value {
                Value::Null => Vec::new(),
                Value::Array(items) => items.iter().flat_map(flat).collect(),
                Value::String(text) => vec![text.clone()],
                other => vec![other.to_string()],
            }
        }
        let sheet = self.json(name);
        for token in split_line(fields).unwrap() {
            let (field, wanted) = token.text.split_once('=').unwrap();
            let mut got = flat(sheet.get(field).unwrap_or_else(|| panic!("{name} has no {field}: {sheet}")));
            let mut wanted: Vec<&str> = wanted.split(',').filter(|item| *item != "-").collect();
            got.sort();
            wanted.sort_unstable();
            assert_eq!(got, wanted, "{field} of {name}");
        }
    }

    /// The move, and whether it is forced.
    pub(crate) fn parse(&self, line: &str) -> Result<(G::Move, bool)> {
        let tokens = split_line(line)?;
        let known = move_named::<G>(&tokens[0].text).unwrap_or_else(|| panic!("no such move: {line}"));
        let mut words = Words::read(&known.verb, &[FORCE, REASON], &tokens[1..], Lang::En)?;
        let forced = words.switch(FORCE);
        words.switch(REASON);
        let mv = known.parse(&Scene::now(&self.state), &mut words)?;
        words.finish().map(|()| (mv, forced))
    }

    /// Tries a line. Whatever comes of it must read back, fold and be told in both languages.
    pub(crate) fn attempt(&mut self, line: &str) -> Result<Decided<G>, Failure<G>> {
        let (mv, forced) = self.parse(line).map_err(|error| {
            assert!(!error.message(Lang::Ru).is_empty());
            Failure::Words(error)
        })?;
        let before = self.clone();
        let waiver = if forced { Waiver::Everything } else { Waiver::Nothing };
        let outcome = match Table::<G>::play(&mut self.state, &mv, waiver, Chance::new(self.seed, 0), Some(Lang::En)) {
            Ok(outcome) => outcome,
            Err(refused) => {
                assert!(self.state == before.state, "{line} was refused, but changed the state");
                self.explain(&refused.refusal);
                return Err(Failure::Rules(refused));
            }
        };
        for lang in Lang::ALL {
            let spelled = G::spell(&before.state, &mv, Detail::Exact, lang).done();
            let read = before.parse(&spelled).unwrap_or_else(|error| panic!("{line} is spelled {spelled}: {error}"));
            assert_eq!(read.0, mv, "{line} is spelled {spelled}");
        }
        outcome.waived.iter().for_each(|refusal| before.explain(refusal));
        outcome.warnings.iter().for_each(|refusal| self.explain(refusal));
        assert_eq!(through_json(&mv), mv);
        let mut folded = before.state;
        for event in &outcome.events {
            G::apply(&mut folded, &through_json(event));
            G::tell(&folded, event, Lang::Ru);
        }
        assert!(folded == self.state, "the stored events of {line} fold to another state");
        Ok(outcome)
    }

    fn explain(&self, refusal: &G::Refusal) {
        assert_eq!(&through_json(refusal), refusal);
        for lang in Lang::ALL {
            let explained = G::explain(&self.state, refusal, lang);
            assert!(!explained.cause.is_empty() && !explained.way_out.is_empty(), "{refusal:?} in {lang:?}");
        }
    }

    /// Fills every view in both languages, reads every name back, and passes the state through a snapshot.
    pub(crate) fn look_at_everything(&self) {
        let state = &self.state;
        assert!(postcard::from_bytes::<G::State>(&postcard::to_stdvec(state).unwrap()).unwrap() == *state);
        for lang in Lang::ALL {
            for thing in G::things(state) {
                let name = G::name(state, thing, lang).unwrap();
                assert_eq!(self.thing(&name), thing, "{name} names something else");
                assert!(self.json(&name).is_object() && !G::sheet(state, thing, lang).name.is_empty());
            }
            for decision in G::decisions(state) {
                assert!(!G::prompt(state, &decision, lang).choices.is_empty(), "{decision:?} offers nothing");
            }
            assert!(G::RULE_TOPICS.iter().all(|topic| !G::rules(state, topic.value, lang).is_empty()));
            assert!(!G::board(state, lang).blocks().is_empty() && !G::heading(state, lang).label.is_empty());
            G::players(state).iter().for_each(|player| drop(G::player_sheet(state, player.id, lang)));
            let _ = (G::overview(state, lang), G::reminders(state, lang), G::next_up(state, lang));
            let _ = (G::players(state), G::standings(state, lang), G::map(state, lang), G::gauges(state, lang));
        }
    }
}

fn through_json<T: Stored>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
