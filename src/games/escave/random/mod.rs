//! The random player of the tests and benchmarks. It looks only at what is in play, and keeps that small, so that a
//! move costs the same however long the campaign is.

mod moves;

use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::EscaveGame;
use super::model::*;
use super::views::answers;
use super::voice::{Spoken, Term, Voice};
use super::voice::{command, rule_words};
use super::words::{PRICES, RULE_VALUES};
use crate::engine::{RandomPlayer, Rng};
use crate::lang::Lang;

const PLAYERS: usize = 4;
const MOST_OBJECTS: usize = 9;
const MOST_STRAYS: usize = 4;
const MOST_REQUESTS: usize = 30;
const MOST_ESCAVES: usize = 14;
const MOST_CORRIDORS: usize = 10;

impl RandomPlayer for EscaveGame {
    fn random_move(state: &State, rng: &mut Rng) -> String {
        let mut player = RandomHost { state, rng };
        if let Some(line) = player.pressing_move() {
            return line;
        }
        loop {
            if let Some(line) = player.free_move() {
                return if player.one_in(25) { format!("{line} --force \"the table agreed\"") } else { line };
            }
        }
    }
}

struct RandomHost<'a> {
    state: &'a State,
    rng: &'a mut Rng,
}

impl<'a> RandomHost<'a> {
    fn voice(&self) -> Voice<'a> {
        Voice { state: self.state, lang: Lang::En }
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.rng.random_ratio(1, odds)
    }

    fn up_to(&mut self, most: u32) -> u32 {
        self.rng.random_range(1..=most)
    }

    fn word(&mut self, words: &[&'static str]) -> &'static str {
        words.choose(self.rng).copied().unwrap_or_default()
    }

    fn sometimes(&mut self, odds: u32, words: impl FnOnce(&mut Self) -> Option<String>) -> String {
        if self.one_in(odds) { words(self).map(|words| format!(" {words}")).unwrap_or_default() } else { String::new() }
    }

    fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        options.into_iter().collect::<Vec<_>>().into_iter().choose(self.rng)
    }

    /// One of them, as a word of a command.
    fn any<T: Spoken>(&mut self, options: impl IntoIterator<Item = T>) -> Option<String> {
        self.pick(options).map(|it| it.typed(self.voice()))
    }

    fn fresh_name(&mut self) -> String {
        let stem = self.word(&["Flea", "Mule", "Gnat", "Шмель", "Ёрш", "Burrow", "Spire", "Норка"]);
        let State { last_serial, last_request, players, .. } = self.state;
        format!("{stem}{}", *last_serial as usize + *last_request as usize + players.len())
    }

    fn world(&mut self) -> Option<String> {
        self.any(self.state.worlds.keys().copied())
    }

    fn card(&mut self) -> Option<String> {
        self.any(self.state.cards.keys().copied())
    }

    fn when(&mut self) -> String {
        match self.up_to(14) {
            1 => "x".to_owned(),
            2 => format!("c{}", self.state.today().saturating_add(self.up_to(6)) - 1),
            _ => format!("+{}", self.up_to(6)),
        }
    }

    fn class(&mut self) -> &'static str {
        self.word(&["raffa", "workhorse", "mama", "mama"])
    }

    /// The newest objects, among which are those that are lost.
    fn recent_objects(&self) -> impl Iterator<Item = ObjectId> + use<'a> {
        let objects = &self.state.objects;
        let granted = objects.range(..RequestId(0).object()).rev().take(8);
        objects.iter().rev().take(16).chain(granted).map(|(id, _)| *id)
    }

    /// What has to be done before anything else: the set-up, open decisions, and keeping the game small.
    fn pressing_move(&mut self) -> Option<String> {
        let state = self.state;
        if let Some(escave) = self.any(state.played().filter(|id| state[*id].patron.is_none())) {
            return Some(format!("patron {escave}{}", self.sometimes(4, |it| Some(format!("exodus {}", it.card()?)))));
        }
        if state.played().count() < PLAYERS {
            return self.join();
        }
        if let Some(decision) = self.pick(state.open.iter().copied()).filter(|_| !self.one_in(8)) {
            return self.settle(decision);
        }
        if state.phase != Phase::UnderWay && self.one_in(2) {
            return Some("draw".to_owned());
        }
        let crowded = state.escaves.values().find(|it| it.objects.len() > MOST_OBJECTS);
        if let Some(object) = crowded.and_then(|it| self.any(it.objects.iter().copied())) {
            return Some(format!("destroy {object}"));
        }
        let strays = state.living.iter().copied().filter(|id| state[*id].escave.is_none() || state[*id].secret);
        if let Some(stray) = strays.clone().nth(MOST_STRAYS).and_then(|_| self.any(strays)) {
            return Some(format!("destroy {stray}"));
        }
        if state.agenda.len() > MOST_REQUESTS && self.one_in(2) {
            return Some(format!("cancel {}", self.any(state.running())?));
        }
        let link = state.corridors.iter().nth(MOST_CORRIDORS).and_then(|_| self.pick(&state.corridors))?;
        Some(format!("destroy {} {}", link.0.typed(self.voice()), link.1.typed(self.voice())))
    }

    fn join(&mut self) -> Option<String> {
        let state = self.state;
        let is_free = |name: &&str| {
            state.player_named(name).is_none_or(|id| state.escaves_of(id).all(|escave| state[escave].extinct))
        };
        let player = self.pick(["Ann", "Bob", "Cid", "Dee", "Ева", "Жора"].into_iter().filter(is_free))?;
        let has_others = state.played().any(|id| state[id].race() == Some(Race::Others));
        if !has_others && state.escaves.len() < MOST_ESCAVES {
            return Some(format!("join {player} {} --world {} --race Moths", self.fresh_name(), self.world()?));
        }
        match self.any(state.living_escaves().filter(|id| state[*id].player.is_none())) {
            Some(escave) => Some(format!("join {player} {escave}")),
            None => self.renewal(),
        }
    }

    fn settle(&mut self, decision: Decision) -> Option<String> {
        let state = self.state;
        match self.up_to(40) {
            1..=4 => return Some("pass".to_owned()),
            5 => return Some(format!("pass {}", self.any(state.played())?)),
            6 => return Some("draw --force \"time is short\"".to_owned()),
            _ => {}
        }
        let mut mv = self.pick(answers(state, decision))?;
        match &mut mv {
            Move::Story { text, .. } | Move::Resolve { answer: Resolution { effect: Some(text), .. }, .. } => {
                self.word(&["A storm passes by.", "Нашествие бибов."]).clone_into(text);
            }
            Move::Found(_) if state.escaves.len() >= MOST_ESCAVES => return Some("pass host".to_owned()),
            Move::Found(NewEscave { name, frame, .. }) => (*name, *frame) = (self.fresh_name(), self.one_in(2)),
            Move::Reveal { name, what, .. } => {
                *name = self.fresh_name();
                match (what, self.up_to(3)) {
                    (NewThing::Object { kind, .. }, 1) => *kind = Kind::Building,
                    (what, 2) => {
                        *what = NewThing::Vanger { id: VangerId(IdSource::Minted(0)), class: Class::Workhorse }
                    }
                    _ => {}
                }
            }
            Move::Resolve { request, answer } if self.one_in(3) => match state[*request].goal {
                Goal::Assault { .. } if self.one_in(2) => answer.luck = true,
                _ => answer.card = self.pick(state.cards.keys().copied()),
            },
            _ => {}
        }
        let more = match mv {
            Move::Effect { .. } => self.sometimes(3, |_| Some("--story \"A long night.\"".to_owned())),
            Move::Story { escave, .. } => self.outcome(escave),
            _ => String::new(),
        };
        Some(command(self.voice(), &mv) + &more)
    }

    /// The flags by which a story breaks a thing, gives one, or changes the beebs.
    fn outcome(&mut self, escave: EscaveId) -> String {
        let own = self.state[escave].objects.iter().copied();
        let breaks = self.sometimes(4, |it| Some(format!("--break {}", it.any(own)?)));
        let gain =
            self.sometimes(4, |it| Some(format!("--gain {} {}", it.word(&["artifact", "raffa"]), it.fresh_name())));
        breaks + &gain + &self.sometimes(4, |it| Some(format!("--beebs {}", it.word(&["+2", "-1"]))))
    }
}
