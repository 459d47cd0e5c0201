//! Each rule as given, when, then. `L139` is a line of the author's text.

mod actions;
mod beebs;
mod cards;
mod cargo;
mod chain;
mod deals;
mod fights;
mod host;
mod larvae;
mod random;
mod ransoms;
mod requests;
mod secrecy;
mod setup;
mod sheets;
mod vangers;
mod views;
mod war;
mod words;
mod world;

use super::EscaveGame;
use super::model::*;
use crate::engine::testing::Failure;
use crate::engine::{Actions, RandomPlayer, Revisable, Rules, Telling, Views, Wording};
use crate::lang::Lang;

type Given = crate::engine::testing::Given<EscaveGame>;

/// Spring is neutral for both of these escaves, so drawing it only lets time pass.
const TWO_PLAYERS: &str = "
    join Ann podish
    join Bob vigboo
    patron podish heroism
    patron vigboo december";

/// An escave of the Others, alone in Khox. Spring is a setback for it.
const MOTHS: &str = "
    join Dee Burrow --world khox --race Moths
    patron Burrow election";

fn from_cycle(cycle: u32, script: &str) -> Given {
    let mut game = Given::starting_at(Some(cycle), TWO_PLAYERS);
    game.play("draw spring");
    game.play(script);
    game
}

/// Two players in cycle 1, after `script`.
fn early(script: &str) -> Given {
    from_cycle(1, script)
}

/// The same in cycle 30, when every task is open.
fn late(script: &str) -> Given {
    from_cycle(30, script)
}

fn rule_of(refusal: &Refusal) -> String {
    refusal.phrase::<super::voice::Variable>().key.replace("escave-no-", "")
}

impl Given {
    /// Lets quiet cycles go by.
    #[track_caller]
    fn wait(&mut self, cycles: u32) {
        for _ in 0..cycles {
            self.play("draw spring");
            if self.state.open.iter().any(|decision| super::rules::can_pass(&self.state, *decision)) {
                self.play("pass");
            }
        }
    }

    #[track_caller]
    fn broken_rule(&mut self, line: &str) -> (String, bool) {
        match self.attempt(line) {
            Err(Failure::Rules(refused)) => {
                let has_page = EscaveGame::explain(&self.state, &refused.refusal, Lang::En).topic.is_some();
                assert!(has_page || !refused.waivable, "{line} breaks a rule that is on no page of `rules`");
                (rule_of(&refused.refusal), refused.waivable)
            }
            other => panic!("{line} should be refused by the rules: {other:?}"),
        }
    }

    /// The move breaks a rule that the host can waive.
    #[track_caller]
    fn refuses(&mut self, line: &str, rule: &str) {
        assert_eq!(self.broken_rule(line), (rule.to_owned(), true), "{line}");
        self.clone().play(&format!("{line} --force agreed"));
    }

    /// The move breaks a rule that nothing waives.
    #[track_caller]
    fn forbids(&mut self, line: &str, rule: &str) {
        assert_eq!(self.broken_rule(line), (rule.to_owned(), false), "{line}");
        assert_eq!(self.broken_rule(&format!("{line} --force agreed")).0, rule, "{line}, forced");
    }

    /// The move is made, with these warnings.
    #[track_caller]
    fn warns(&mut self, line: &str, rules: &[&str]) {
        let outcome = self.attempt(line).unwrap_or_else(|failure| panic!("{line}: {failure:?}"));
        assert_eq!(outcome.warnings.iter().map(rule_of).collect::<Vec<_>>(), rules, "{line}");
    }

    /// The moves are made, and tell this.
    #[track_caller]
    fn tells(&mut self, script: &str, words: &str) {
        let told = self.play(script);
        assert!(told.contains(words), "{script} told: {told}");
    }
}
