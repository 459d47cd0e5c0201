//! What must hold of any history, tried on seeded random campaigns of both games.

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::host::{Host, for_each_game};
use crate::campaign::OpenCampaign;
use crate::engine::{Detail, Game};
use crate::error::ErrorKind;
use crate::lang::Lang;
use crate::log::{Line, Recorded};
use crate::words::common::{FORCE, REASON};

for_each_game!(
    undo_and_redo_return_exactly_the_earlier_state,
    a_reopened_campaign_folds_the_same_and_has_every_entry_it_ever_had,
    revising_a_move_to_itself_changes_nothing,
    a_revise_loses_no_note_and_one_undo_takes_it_back,
    a_revised_branch_played_from_the_start_gives_the_same_state,
    what_is_shown_to_the_table_betrays_no_private_note,
    no_words_cause_a_panic_and_refused_ones_change_nothing
);

fn undo_and_redo_return_exactly_the_earlier_state<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
    let look = |host: &mut Host<G>| (host.tip(), host.state(), host.line().remarks);
    let mut seen = vec![look(&mut host)];
    for _ in 0..12 {
        host.step();
        seen.push(look(&mut host));
    }
    for earlier in seen.iter().rev().skip(1) {
        host.must("undo");
        assert!(look(&mut host) == *earlier);
    }
    host.must("undo 3\nredo 3");
    for later in &seen[1..] {
        host.must("redo");
        assert!(look(&mut host) == *later);
    }
    assert!(host.run("redo").is_err());
    host.must("undo\nnote a new move");
    assert!(host.run("redo").is_err());
}

fn a_reopened_campaign_folds_the_same_and_has_every_entry_it_ever_had<G: Game>(seed: u64) {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Host::<G>::on_disk(folder.path(), &Host::<G>::random_script(seed), seed);
    let (mut journal, mut entries) = (Vec::new(), Vec::new());
    for round in 0..8 {
        let state = host.state();
        host.campaign = OpenCampaign::open(folder.path()).unwrap();
        assert!(Host::cold(&host.line().entries) == state);

        let grown = std::fs::read(folder.path().join("journal.jsonl")).unwrap();
        assert!(grown.len() > journal.len() && grown.starts_with(&journal));
        assert!(entries.iter().all(|old: &Recorded<G>| host.log().entry(old.id).unwrap() == *old));
        journal = grown;
        entries.extend(host.line().entries);
        assert!(host.state() == state);
        if round % 3 == 2 { _ = host.must("undo") } else { host.step() }
    }
}

fn revising_a_move_to_itself_changes_nothing<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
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

fn a_revise_loses_no_note_and_one_undo_takes_it_back<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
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

fn a_revised_branch_played_from_the_start_gives_the_same_state<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
    for lang in ["en", "ru", "en", "ru"] {
        host.revise();
        let script = host.must(&format!("export --format script --lang {lang}"));
        let mut copy = Host::<G>::with(&script, seed);
        assert!(copy.state() == host.state(), "{script}");
        assert_eq!(copy.tip().entry.number, host.tip().entry.number);
    }
}

fn what_is_shown_to_the_table_betrays_no_private_note<G: Game>(seed: u64) {
    let script = Host::<G>::random_script(seed);
    let open: String = script.lines().filter(|line| !line.ends_with("--host")).flat_map(|line| [line, "\n"]).collect();
    let secretive = open.replace('\n', "\nnote hush --host --date 2001-01-01\n");
    let [mut one, mut other] = [open, secretive].map(|script| Host::<G>::with(&script, seed));

    let state = one.state();
    let mut views = vec!["replay".to_owned(), "diff c1".to_owned(), "diff c1 c2".to_owned()];
    for thing in G::things(&state).choose_multiple(&mut one.rng, 3) {
        views.push(format!("why {}", crate::words::quote(&G::name(&state, *thing, Lang::En).unwrap())));
    }
    views.extend(views.clone().into_iter().map(|view| view + " --json"));
    for view in views {
        assert_eq!(one.must(&view), other.must(&view), "{view}");
    }
    // A random revise is often refused, and then the refusals must be the same too.
    let mut recorded = 0;
    for _ in 0..200 {
        let revise = one.some_revise();
        for line in [format!("revise {revise}"), format!("revise --yes {revise}")] {
            let [told, also_told] =
                [&mut one, &mut other].map(|host| host.run(&line).map_err(|it| (it.kind(), it.to_string())));
            assert!(
                told == also_told && !matches!(told, Err((ErrorKind::Storage, _))),
                "{line}: {told:?}, {also_told:?}"
            );
            recorded += usize::from(told.is_ok() && line.contains("--yes"));
        }
        assert_eq!(one.must("export"), other.must("export"), "after {revise}");
        if recorded == 3 {
            break;
        }
    }
    assert_eq!(recorded, 3);
    assert!(other.must("replay --for host").contains("hush"));
}

fn no_words_cause_a_panic_and_refused_ones_change_nothing<G: Game>(seed: u64) {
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
    let mut host = Host::<G>::random(seed);
    for _ in 0..150 {
        let base = match host.rng.random_range(0..4) {
            0 => (*commands.choose(&mut host.rng).unwrap()).to_owned(),
            _ => G::random_move(&host.state(), &mut host.rng),
        };
        let mut words: Vec<&str> = base.split(' ').collect();
        for _ in 0..host.rng.random_range(1..3) {
            let place = host.rng.random_range(1..=words.len());
            let end = (place + host.rng.random_range(0..2)).min(words.len());
            words.splice(place..end, [*odd.choose(&mut host.rng).unwrap()]);
        }
        let before = (host.log().refs().clone(), host.state());
        if let Err(error) = host.run(&words.join(" ")) {
            assert!(!error.message(Lang::Ru).is_empty());
            assert!((host.log().refs().clone(), host.state()) == before, "{words:?}");
        }
    }
}
