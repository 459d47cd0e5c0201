//! What must hold of any history, tried on seeded random campaigns of both games.

use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};

use super::commands::GAMES;
use super::run::{Script, play_script};
use super::screen::{Door, Screen};
use crate::campaign::Session;
use crate::error::Result;
use crate::game::{Detail, Game, Rng};
use crate::games::with_game;
use crate::history::{FORCE, FoldedState, Position, REASON};
use crate::lang::Lang;
use crate::log::{Line, Log, Recorded};
use crate::testkit::random_script;

const SEEDS: u64 = 6;
const ENTRIES: usize = 120;

struct Host<G: Game> {
    session: Session<G>,
    rng: Rng,
}

impl<G: Game> Host<G> {
    /// Nothing reaches `dir` unless the test commits.
    fn with(dir: &Path, seed: u64, script: &str) -> Host<G> {
        let mut host = Host {
            session: Session::new(Log::unborn(dir, crate::games::GameKind::of::<G>())).unwrap(),
            rng: Rng::seed_from_u64(seed),
        };
        host.must(script);
        host
    }

    fn random(dir: &Path, seed: u64) -> Host<G> {
        let moves = random_script(crate::games::GameKind::of::<G>(), seed, ENTRIES);
        Host::with(dir, seed, &format!("new --game {} --seed {seed} --lang en\n{moves}", G::ID))
    }

    fn run(&mut self, text: &str) -> Result<String> {
        let mut screen = Screen::plain(Lang::En, Door::Script);
        play_script(
            &mut self.session,
            &Script { name: String::new(), text: text.to_owned() },
            None,
            false,
            &mut screen,
        )?;
        Ok(screen.take())
    }

    #[track_caller]
    fn must(&mut self, text: &str) -> String {
        self.run(text).unwrap_or_else(|error| panic!("{}: {error}", text.lines().next().unwrap_or_default()))
    }

    fn line(&self) -> Line<G> {
        let present = Position::present(&self.session.log).unwrap();
        self.session.log.line(present.branch, present.entry).unwrap()
    }

    fn cold(entries: &[Recorded<G>]) -> G::State {
        let mut point = FoldedState::<G>::start();
        entries.iter().for_each(|entry| point.advance(entry));
        point.state
    }

    fn state(&self) -> G::State {
        self.session.here.state.clone()
    }

    /// A random move of the line, with the state before it.
    fn some_move(&mut self) -> Option<(Recorded<G>, G::State)> {
        let entries = self.line().entries;
        let moves: Vec<_> = entries.iter().filter(|entry| entry.as_move().is_some()).collect();
        let picked = (*moves.choose(&mut self.rng)?).clone();
        let before = Host::cold(&entries[..picked.number as usize - 1]);
        Some((picked, before))
    }

    /// What follows `revise`, by an address that private notes do not shift.
    fn some_revise(&mut self) -> String {
        let Some((entry, before)) = self.some_move() else { return "1 --reason none --drop".to_owned() };
        let policy = ["drop", "force"].choose(&mut self.rng).unwrap();
        let edit = match self.rng.random_range(0..3) {
            0 => "--drop".to_owned(),
            1 => format!("--insert -- {}", G::random_move(&before, &mut self.rng)),
            _ => format!("-- {}", G::random_move(&before, &mut self.rng)),
        };
        format!("c{}.{} --reason dispute --impossible {policy} {edit}", entry.chapter, entry.step)
    }

    fn revise(&mut self) {
        for _ in 0..200 {
            let revise = self.some_revise();
            if self.run(&format!("revise --yes {revise}")).is_ok() {
                return;
            }
        }
        panic!("no revise was accepted");
    }

    /// A move, a rewind, a revise or an adopt: one step of undo.
    fn step(&mut self) {
        let number = self.session.here.number();
        let back = self.rng.random_range(1..6).min(number - 1);
        match self.rng.random_range(0..6) {
            0 if back > 0 => _ = self.must(&format!("rewind {}", number - back)),
            1 if self.some_move().is_some() => self.revise(),
            2 => {
                let name = format!("w{}", self.session.log.refs().next_branch().0);
                self.must(&format!("branch {name} --at {}\nnote elsewhere\nswitch main\nadopt {name}", number - back));
            }
            _ => {
                let line = G::random_move(&self.session.here.state, &mut self.rng);
                self.run(&line).or_else(|_| self.run("note instead")).unwrap();
            }
        }
    }
}

/// Runs `$property::<G>(folder, seed)` for each game and seed.
macro_rules! holds {
    ($($property:ident),*) => {
        mod holds {
            use super::*;
            $(#[test]
            fn $property() {
                for (game, seed) in GAMES.into_iter().flat_map(|game| (1..=SEEDS).map(move |seed| (game, seed))) {
                    println!("{game:?}, seed {seed}");
                    with_game!(game, G => super::$property::<G>(tempfile::tempdir().unwrap().path(), seed));
                }
            })*
        }
    };
}

holds!(
    undo_and_redo_return_exactly_the_earlier_state,
    a_reopened_campaign_folds_the_same_and_has_every_entry_it_ever_had,
    revising_a_move_to_itself_changes_nothing,
    a_revise_loses_no_note_and_one_undo_takes_it_back,
    a_revised_branch_played_from_the_start_gives_the_same_state,
    what_is_shown_to_the_table_betrays_no_private_note,
    no_words_cause_a_panic_and_refused_ones_change_nothing
);

fn undo_and_redo_return_exactly_the_earlier_state<G: Game>(dir: &Path, seed: u64) {
    let mut host = Host::<G>::random(dir, seed);
    let look = |host: &Host<G>| (host.session.here.id, host.state(), host.line().remarks);
    let mut seen = vec![look(&host)];
    for _ in 0..12 {
        host.step();
        seen.push(look(&host));
    }
    for earlier in seen.iter().rev().skip(1) {
        host.must("undo");
        assert!(look(&host) == *earlier);
    }
    host.must("undo 3\nredo 3");
    for later in &seen[1..] {
        host.must("redo");
        assert!(look(&host) == *later);
    }
    assert!(host.run("redo").is_err());
    host.must("undo\nnote a new move");
    assert!(host.run("redo").is_err());
}

fn a_reopened_campaign_folds_the_same_and_has_every_entry_it_ever_had<G: Game>(dir: &Path, seed: u64) {
    let mut host = Host::<G>::random(dir, seed);
    let (mut journal, mut entries) = (Vec::new(), Vec::new());
    for round in 0..8 {
        host.session.commit().unwrap();
        let (state, Host { session, rng }) = (host.state(), host);
        drop(session);
        host = Host { session: Session::new(Log::open(dir).unwrap()).unwrap(), rng };
        assert!(host.state() == state && Host::cold(&host.line().entries) == state);

        let grown = std::fs::read(dir.join("journal.jsonl")).unwrap();
        assert!(grown.len() > journal.len() && grown.starts_with(&journal));
        assert!(entries.iter().all(|old: &Recorded<G>| host.session.log.entry(old.id).unwrap() == *old));
        journal = grown;
        entries.extend(host.line().entries);
        if round % 3 == 2 { _ = host.must("undo") } else { host.step() }
    }
}

fn revising_a_move_to_itself_changes_nothing<G: Game>(dir: &Path, seed: u64) {
    let mut host = Host::<G>::random(dir, seed);
    for round in 0..10 {
        // The second half is tried on a line that a revise has made.
        if round == 5 {
            host.revise();
        }
        let (line, state) = (host.line(), host.state());
        let Some((entry, before)) = host.some_move().filter(|(entry, _)| entry.mark.is_none()) else { continue };
        let same = G::spell(&before, entry.as_move().unwrap(), Detail::Brief, Lang::En);
        let same = same.flag(FORCE, &entry.force).flag(REASON, &entry.reason).done();
        let preview = host.must(&format!("revise {} --reason again --yes -- {same}", entry.number));
        assert!(host.state() == state && preview.contains("Today is unchanged"), "{preview}");
        assert!(host.line().entries == line.entries && host.line().remarks == line.remarks, "{preview}");
    }
}

fn a_revise_loses_no_note_and_one_undo_takes_it_back<G: Game>(dir: &Path, seed: u64) {
    let mut host = Host::<G>::random(dir, seed);
    let notes = |line: &Line<G>| line.entries.iter().filter_map(|entry| entry.as_note().cloned()).collect::<Vec<_>>();
    let (line, state) = (host.line(), host.state());
    for _ in 0..6 {
        host.revise();
        assert_eq!(notes(&host.line()), notes(&line));
        assert!(Host::cold(&host.line().entries) == host.state());
        host.must("undo");
        assert!(host.state() == state && host.line().entries == line.entries && host.line().remarks.is_empty());
    }
}

fn a_revised_branch_played_from_the_start_gives_the_same_state<G: Game>(dir: &Path, seed: u64) {
    let mut host = Host::<G>::random(dir, seed);
    for lang in ["en", "ru", "en", "ru"] {
        host.revise();
        let script = host.must(&format!("export --format script --lang {lang}"));
        let copy = Host::<G>::with(dir, seed, &script);
        assert!(copy.state() == host.state(), "{script}");
        assert_eq!(copy.session.here.number(), host.session.here.number());
    }
}

fn what_is_shown_to_the_table_betrays_no_private_note<G: Game>(dir: &Path, seed: u64) {
    let moves = random_script(crate::games::GameKind::of::<G>(), seed, ENTRIES);
    let start = format!("new --game {} --seed {seed} --lang en\n", G::ID);
    let open: String = moves.lines().filter(|line| !line.ends_with("--host")).flat_map(|line| [line, "\n"]).collect();
    let secretive = open.replace('\n', "\nnote hush --host --date 2001-01-01\n");
    let [mut one, mut other] = [open, secretive].map(|moves| Host::<G>::with(dir, seed, &(start.clone() + &moves)));

    let state = one.state();
    let mut views = vec!["replay".to_owned(), "diff c1".to_owned(), "diff c1 c2".to_owned()];
    for thing in G::things(&state).choose_multiple(&mut one.rng, 3) {
        views.push(format!("why {}", crate::words::quote(&G::name(&state, *thing, Lang::En).unwrap())));
    }
    views.extend(views.clone().into_iter().map(|view| view + " --json"));
    for _ in 0..6 {
        let revise = one.some_revise();
        views.extend([format!("revise {revise}"), format!("revise --yes {revise}"), "export".to_owned()]);
    }
    for view in views {
        assert_eq!(one.run(&view).ok(), other.run(&view).ok(), "{view}");
    }
    assert!(other.must("replay --for host").contains("hush"));
}

fn no_words_cause_a_panic_and_refused_ones_change_nothing<G: Game>(dir: &Path, seed: u64) {
    let odd = [
        "",
        "-",
        "--",
        "0",
        "-0",
        "+0",
        "c0",
        "c1.1",
        "c1000000",
        "1000000",
        "+1000000",
        "-1000000",
        "4294967296",
        "x",
        "r1",
        "r0",
        "@",
        "main@",
        "main@1",
        "ffff",
        "я",
        "\"\"",
        "a,b",
        ",",
        "/",
        "a/",
        "--force why",
        "--drew x",
        "--dry-run",
        "--at 1",
        "--json",
        "--id r1",
        "--for host",
        "--reason r",
        "--yes",
        "--drop",
        "--all",
        "--from 9",
        "--to 1",
    ];
    let commands =
        ["undo", "redo", "rewind 2", "why", "show", "diff", "log", "replay", "amend 2", "revise 3", "branch", "adopt"];
    let mut host = Host::<G>::random(dir, seed);
    for _ in 0..150 {
        let base = match host.rng.random_range(0..4) {
            0 => (*commands.choose(&mut host.rng).unwrap()).to_owned(),
            _ => G::random_move(&host.session.here.state, &mut host.rng),
        };
        let mut words: Vec<&str> = base.split(' ').collect();
        for _ in 0..host.rng.random_range(1..3) {
            let place = host.rng.random_range(1..=words.len());
            let end = (place + host.rng.random_range(0..2)).min(words.len());
            words.splice(place..end, [*odd.choose(&mut host.rng).unwrap()]);
        }
        let before = (host.session.log.refs().clone(), host.state());
        if let Err(error) = host.run(&words.join(" ")) {
            assert!(!error.message(Lang::Ru).is_empty());
            assert!((host.session.log.refs().clone(), host.state()) == before, "{words:?}");
        }
    }
}
