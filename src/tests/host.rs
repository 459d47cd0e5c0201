//! A host who types scripts into a campaign, and can also look behind the answers.

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};

use crate::campaign::{Caller, Mode, OpenCampaign, Position};
use crate::cli::play_script;
use crate::engine::{Game, Rng};
use crate::error::Result;
use crate::games::GameKind;
use crate::history::FoldedState;
use crate::log::{Line, Log, Recorded};
use crate::testkit::random_script;

pub(super) const ENTRIES: usize = 120;

pub(super) struct Host<G: Game> {
    pub campaign: OpenCampaign,
    pub caller: Caller,
    pub rng: Rng,
    game: PhantomData<G>,
}

/// The first line of a script for that game.
pub(super) fn new_line<G: Game>(seed: u64) -> String {
    format!("new --game {} --seed {seed} --lang en\n", G::ID)
}

impl<G: Game> Host<G> {
    pub(super) fn of(campaign: OpenCampaign, script: &str, seed: u64) -> Host<G> {
        let (caller, rng) = (Caller::host(campaign.default_base()), Rng::seed_from_u64(seed));
        let mut host = Host { campaign, caller, rng, game: PhantomData };
        host.must(script);
        host
    }

    pub(super) fn with(script: &str, seed: u64) -> Host<G> {
        Host::of(OpenCampaign::in_memory(GameKind::of::<G>()), script, seed)
    }

    pub(super) fn on_disk(dir: &Path, script: &str, seed: u64) -> Host<G> {
        Host::of(OpenCampaign::uncreated(dir, GameKind::of::<G>()), script, seed)
    }

    pub(super) fn random_script(seed: u64) -> String {
        new_line::<G>(seed) + &random_script(GameKind::of::<G>(), seed, ENTRIES)
    }

    pub(super) fn random(seed: u64) -> Host<G> {
        Host::with(&Host::<G>::random_script(seed), seed)
    }

    pub(super) fn run(&mut self, script: &str) -> Result<String> {
        let (text, caller) = play_script(&mut self.campaign, self.caller, Mode::Commit, script)?;
        self.caller = caller;
        Ok(text)
    }

    #[track_caller]
    pub(super) fn must(&mut self, script: &str) -> String {
        self.run(script).unwrap_or_else(|error| panic!("{}: {error}", script.lines().next().unwrap_or_default()))
    }

    pub(super) fn log(&mut self) -> &Log {
        self.campaign.log()
    }

    pub(super) fn tip(&mut self) -> Position {
        let branch = self.caller.base.branch;
        Position { entry: self.log().branch(branch).unwrap().tip(), branch }
    }

    pub(super) fn line(&mut self) -> Line<G> {
        let tip = self.tip();
        self.log().line(tip.branch, tip.entry).unwrap()
    }

    /// The state after those entries, folded without any snapshot or cache.
    pub(super) fn cold(entries: &[Recorded<G>]) -> G::State {
        let mut folded = FoldedState::<G>::start();
        entries.iter().for_each(|entry| folded.advance(entry));
        folded.state
    }

    /// The present as the next command would find it.
    pub(super) fn state(&mut self) -> G::State {
        self.campaign
            .look::<G, _>(self.caller, |session| Ok(G::State::clone(&*session.state_at(session.tip()?)?)))
            .unwrap()
    }

    /// A random move of the line, with the state before it.
    pub(super) fn some_move(&mut self) -> Option<(Recorded<G>, G::State)> {
        let entries = self.line().entries;
        let moves: Vec<_> = entries.iter().filter(|entry| entry.as_move().is_some()).collect();
        let picked = (*moves.choose(&mut self.rng)?).clone();
        let before = Host::cold(&entries[..picked.number as usize - 1]);
        Some((picked, before))
    }

    /// A move to revise and what to do to it. The move is named in a way that private notes do not shift.
    pub(super) fn some_edit(&mut self) -> String {
        let Some((entry, before)) = self.some_move() else { return "1 --drop".to_owned() };
        let edit = match self.rng.random_range(0..3) {
            0 => "--drop".to_owned(),
            1 => format!("--insert -- {}", G::random_move(&before, &mut self.rng)),
            _ => format!("-- {}", G::random_move(&before, &mut self.rng)),
        };
        format!("c{}.{} {edit}", entry.chapter, entry.step)
    }

    /// All that follows the word `revise`.
    pub(super) fn some_revise(&mut self) -> String {
        let policy = ["drop", "force", "postpone"].choose(&mut self.rng).unwrap();
        format!("--reason dispute --impossible {policy} {}", self.some_edit())
    }

    pub(super) fn revise(&mut self) {
        for _ in 0..200 {
            let revise = self.some_revise();
            if self.run(&format!("revise --yes {revise}")).is_ok() {
                return;
            }
        }
        panic!("no revise was accepted");
    }

    /// A move, a rewind, a revise or an adopt: one step of undo.
    pub(super) fn step(&mut self) {
        let number = self.tip().entry.number;
        let back = self.rng.random_range(1..6).min(number - 1);
        match self.rng.random_range(0..6) {
            0 if back > 0 => _ = self.must(&format!("rewind {}", number - back)),
            1 if self.some_move().is_some() => self.revise(),
            2 => {
                let name = format!("w{}", self.log().refs().next_branch().0);
                self.must(&format!("branch {name} --at {}\nnote elsewhere\nswitch main\nadopt {name}", number - back));
            }
            _ => {
                let line = G::random_move(&self.state(), &mut self.rng);
                self.run(&line).or_else(|_| self.run("note instead")).unwrap();
            }
        }
    }
}

/// The seeds of a property: `usual` of them, or as many as `ESCAVE_SEEDS` asks for.
pub(super) fn seeds(usual: u64) -> RangeInclusive<u64> {
    1..=std::env::var("ESCAVE_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

/// Makes a test of each function named, which runs it for every game and for several seeds. A slow one names fewer.
macro_rules! for_each_game {
    ($($property:ident),*) => {
        for_each_game!(seeds: 4, $($property),*);
    };
    (seeds: $seeds:literal, $($property:ident),*) => {
        mod holds {
            $(#[test]
            fn $property() {
                let seeded = |game| crate::tests::host::seeds($seeds).map(move |seed| (game, seed));
                for (game, seed) in crate::games::GameKind::ALL.iter().flat_map(seeded) {
                    println!("{game:?}, seed {seed}");
                    crate::games::with_game!(game, G => super::$property::<G>(seed));
                }
            })*
        }
    };
}
pub(super) use for_each_game;
