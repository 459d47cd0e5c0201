//! A note never reaches more readers than the host last chose for its text, and a secret reaches none but its own.

use std::collections::BTreeMap;

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::host::Host;
use crate::engine::{PlayerId, RandomPlayer, Secrecy, Viewer, Views, Wording};
use crate::games::escave::EscaveGame;
use crate::grammar::complete;
use crate::lang::Lang;
use crate::words::quote;

const OPENING: &str = "new --seed 1 --lang en\njoin Ann podish\njoin Bob vigboo\npatron podish december\npatron vigboo saturday\ndraw spring";
/// Each flag, with the viewers who may read such a note.
const AUDIENCES: [(&str, &[&str]); 4] =
    [("--host", &[]), ("--to Ann", &["Ann"]), ("--to Bob", &["Bob"]), ("--to Ann --to Bob", &["Ann", "Bob"])];
const EVERYBODY: &[&str] = &["all", "Ann", "Bob"];

fn host() -> Host<EscaveGame> {
    Host::with(OPENING, 1)
}

#[test]
fn however_a_note_is_amended_revised_and_undone_it_keeps_to_its_readers() {
    for seed in 0..25 {
        let mut host = Host::<EscaveGame>::with(&format!("{OPENING}\nnote text0.\ndraw spring"), seed);
        let mut chosen: BTreeMap<String, Vec<&str>> = BTreeMap::from([("text0.".to_owned(), EVERYBODY.to_vec())]);
        let (mut branches, mut done) = (vec!["main".to_owned()], Vec::new());
        for step in 1..16 {
            let text = host.line().entries[6].as_note().unwrap().text.clone();
            let readers: Vec<&str> = EVERYBODY
                .iter()
                .copied()
                .filter(|it| host.must(&format!("replay --for {it}")).contains(&text))
                .collect();
            let (new, (flag, private)) = (format!("text{step}."), *AUDIENCES.choose(&mut host.rng).unwrap());
            let what_if = if host.rng.random_bool(0.4) { format!("--branch w{step}") } else { String::new() };
            let revise = format!("revise 7 --reason x --yes {what_if} -- note");
            let branch = branches.choose(&mut host.rng).unwrap().clone();
            let (line, choice) = match host.rng.random_range(0..10) {
                0 => (format!("amend 7 {new}"), Some((new, readers))),
                1 | 2 => (format!("amend 7 {flag}"), Some((text, private.to_vec()))),
                3 => ("amend 7 --all".to_owned(), Some((text, EVERYBODY.to_vec()))),
                4 => (format!("{revise} {new}"), Some((new, readers))),
                5 => (format!("{revise} {text} {flag}"), Some((text, private.to_vec()))),
                6 => ("undo --dry-run\nundo\nstatus --at 8".to_owned(), None),
                7 => ("redo".to_owned(), None),
                8 => (format!("adopt {branch}"), None),
                _ => (format!("switch {branch}"), None),
            };
            if host.run(&line).is_err() {
                continue;
            }
            chosen.extend(choice);
            branches.extend(line.contains("--branch").then(|| format!("w{step}")));
            done.push(line);
            for (branch, viewer) in
                branches.iter().flat_map(|branch| EVERYBODY.iter().map(move |viewer| (branch, viewer)))
            {
                let shown = host.must(&format!("replay --at {branch} --for {viewer}"));
                let leaked = chosen.iter().find(|(text, readers)| shown.contains(*text) && !readers.contains(viewer));
                assert_eq!(leaked, None, "{viewer} on {branch} after {done:#?}");
            }
        }
    }
}

#[test]
fn hiding_a_replacement_hides_the_note_that_an_undo_brings_back() {
    let mut host = host();
    let told = host.must("note SECRT\namend 7 SECRET\nrevise 7 --reason x --yes -- note SECRET2\namend 7 --host\nundo");
    assert!(told.contains("Another version"), "{told}");
    assert!(!host.must("export").contains("SECR") && host.must("export --for host").contains("SECRET"));
}

#[test]
fn publishing_a_what_ifs_note_leaves_the_games_own_alone() {
    let mut host = host();
    host.must(
        "note MAIN --host\nrevise 7 --reason x --yes --branch w -- note OTHER\nswitch w\namend 7 --all\nswitch main",
    );
    let [public, whole] = ["export", "export --for host"].map(|view| host.must(view));
    assert!(
        !public.contains("MAIN") && !public.contains("OTHER") && whole.contains("MAIN") && !whole.contains("OTHER")
    );
    assert!(host.must("export --at w").contains("OTHER"));
}

#[test]
fn a_past_in_which_a_secret_comes_out_is_not_shown_until_it_is_real() {
    let mut host = host();
    host.must(
        "ask podish artifact Doomsday +9 --secret --description Hungry\ndraw spring --force x\ngrant podish raffa Flea",
    );
    let sooner = "c1.2 --full -- ask podish artifact Doomsday +1";
    for line in [format!("revise {sooner}"), format!("revise --json {sooner}"), format!("revise --for Bob {sooner}")] {
        let shown = host.must(&line);
        assert!(!shown.contains("Doomsday") && !shown.contains("Hungry"), "{shown}");
    }
    assert!(["Ann", "host"].iter().all(|it| host.must(&format!("revise --for {it} {sooner}")).contains("Hungry")));

    assert!(!host.must(&format!("revise --yes --reason x --branch w {sooner}")).contains("Doomsday"));
    assert!(host.run("diff w").unwrap_err().to_string().contains("--for host"));
    assert!(host.must("diff w --for host").contains("Doomsday"));
    assert!(host.must("adopt w").contains("Doomsday"));
    assert!(host.must("diff c1").contains("Doomsday"));
}

/// Two campaigns get the same moves, but for what Ann's secret requests are and for the notes that are not Bob's.
#[test]
fn campaigns_that_differ_only_in_secrets_give_the_same_bytes() {
    for seed in super::host::seeds(2) {
        let mut hosts = [(); 2].map(|()| Host::<EscaveGame>::with(OPENING, seed));
        let secrets = [["artifact Doomsday", "Abyss", "Eats worlds."], ["technology Lullaby", "Meadow", "Hums."]];
        for (host, [request, place, text]) in hosts.iter_mut().zip(secrets) {
            host.must(&format!("grant podish raffa Flea\nask podish {request} +900 --secret --description \"{text}\""));
            host.must(&format!("send Flea other {place} +900 --secret"));
        }
        for _ in 0..150 {
            let seen = EscaveGame::state_seen_by(&hosts[0].state(), Viewer::Player(PlayerId::of("Bob"))).into_owned();
            let line = EscaveGame::random_move(&seen, &mut hosts[0].rng);
            let played = hosts.each_mut().map(|host| host.run(&line).is_ok());
            let is_told = |host: &mut Host<EscaveGame>| {
                ["r1", "r2"]
                    .iter()
                    .any(|id| !host.must(&format!("show {id} --json --for Bob")).contains("\"title\": null"))
            };
            let has_lost_a_reader = ["Ann", "Bob"].iter().any(|name| !hosts[0].must("status").contains(name));
            let is_out = has_lost_a_reader || hosts.iter_mut().any(is_told) || played[0] != played[1];
            for (host, _) in hosts.iter_mut().zip(played).filter(|(_, played)| *played && is_out) {
                host.must("undo");
            }
            if hosts[0].rng.random_bool(0.2) {
                hosts[1].must("note hush --to Ann --date 2001-01-01");
            }
        }

        let state = hosts[0].state();
        let views = ["status", "todo", "rules", "log --full", "log --grep eats", "log --last 3", "replay", "branches"];
        let mut views = views.map(str::to_owned).to_vec();
        views.extend(
            ["suggest cancel the Doomsday", "suggest when is Lullaby due", "suggest Flea stop"].map(str::to_owned),
        );
        views.extend(["actions", "actions Flea", "actions Podish", "actions r1", "actions r2"].map(str::to_owned));
        views.extend(
            ["diff c0", "diff c1 --full", "status --at c1.3", "status --at c999.1", "show r1", "why r2", "show Bob"]
                .map(str::to_owned),
        );
        views.extend(
            ["show Doomsday", "why Doomsdy", "show Ab", "log --about Lullaby", "revise c1.4 -- cancel Doomsdy"]
                .map(str::to_owned),
        );
        for thing in EscaveGame::things(&state).choose_multiple(&mut hosts[0].rng, 4) {
            let name = EscaveGame::name(&EscaveGame::state_seen_by(&state, Viewer::All), *thing, Lang::En).unwrap();
            views.extend(["show", "why"].map(|verb| format!("{verb} {}", quote(&name))));
        }
        views.extend(
            ["c1.2 --drop", "c1.3 --drop", "c1.4 --full --drop", "c1.3 -- ask podish building Hut +1"]
                .map(|it| format!("revise {it}")),
        );
        views.extend(
            views
                .clone()
                .into_iter()
                .map(|view| view.replacen(' ', " --json ", 1) + if view.contains(' ') { "" } else { " --json" }),
        );
        views.extend(
            ["md", "html", "chat", "plain", "bbcode", "json"]
                .map(|format| format!("export --from c1 --format {format}")),
        );
        let mut shown = 0;
        for (view, viewer) in views.iter().flat_map(|view| ["all", "Bob"].map(|viewer| (view, viewer))) {
            let (verb, rest) = view.split_once(' ').unwrap_or((view, ""));
            let line = format!("{verb} --for {viewer} {rest}");
            let [one, other] = hosts.each_mut().map(|host| host.run(&line).map_err(|error| error.to_string()));
            assert_eq!(one, other, "seed {seed}: {line}");
            shown += usize::from(one.is_ok());
        }
        assert!(shown > views.len() * 3 / 2, "only {shown} of {} were shown", views.len() * 2);
        for line in ["show --for Bob ", "why --for all D", "log --for Bob --about "] {
            let [one, other] = hosts
                .each_mut()
                .map(|it| it.campaign.look::<EscaveGame, _>(it.caller, |it| Ok(complete(it, line).words)).unwrap());
            assert_eq!(one, other, "{line}");
        }
        assert!(
            hosts[0].must("log --full --for Ann").contains("Doomsday")
                && hosts[1].must("log --for Ann").contains("hush")
        );
    }
}

/// Whatever is done with a secret on a what-if, no view of either branch tells it to those whom `main` keeps it from.
#[test]
fn no_what_if_tells_what_is_still_a_secret_on_main() {
    let deeds = [
        "reveal r1",
        "done r1",
        "rename r1 Apocalypse2",
        "leave Ann\nleave Bob\njoin Bob podish",
        "shift r1 c1\ndraw spring --force x",
        "revise c1.2 --yes --reason x --impossible drop -- ask podish artifact Trinket +2",
        "revise c1.2 --yes --reason x --impossible drop -- ask podish artifact Doomsday +0 --secret",
        "describe r1 Hungry2",
        "undo",
    ];
    let views = [
        "export",
        "export --format json",
        "replay",
        "log --full",
        "status",
        "show podish",
        "show r1",
        "why r1",
        "todo",
        "actions",
        "actions r1",
        "show Dooms",
        "branches",
        "diff main",
        "diff main w",
        "diff w main",
        "status --at w",
        "show r1 --at w",
        "revise c1.1 --full -- draw spring",
        "revise c1.3 --full --drop",
        "revise c1.5 --json --drop",
    ];
    for seed in 0..9 {
        let secret = "ask podish artifact Doomsday +9 --secret --description Hungry\nrename r1 Apocalypse";
        let mut host = Host::<EscaveGame>::with(&format!("{OPENING}\n{secret}\nbranch w"), seed);
        let mut done = vec![deeds[seed as usize]];
        done.extend(deeds.choose_multiple(&mut host.rng, 2));
        for deed in &done {
            _ = host.run(deed);
            let line = EscaveGame::random_move(&host.state(), &mut host.rng);
            _ = host.run(&line);
        }
        for branch in ["w", "main"] {
            _ = host.run(&format!("switch {branch}"));
            let for_viewer = |view: &str, viewer| {
                let (verb, rest) = view.split_once(' ').unwrap_or((view, ""));
                format!("{verb} --for {viewer} {rest}")
            };
            let lines = views.iter().flat_map(|view| ["all", "Bob"].map(|viewer| for_viewer(view, viewer)));
            for line in lines.chain(["letter Bob", "adopt w --dry-run"].map(str::to_owned)) {
                let shown = host.run(&line).unwrap_or_else(|error| error.to_string());
                // What an adopt leaves behind is listed for the host.
                let shown = if line.starts_with("adopt") { shown.split("behind").next().unwrap() } else { &shown };
                let leaked = ["Doomsday", "Apocalypse", "Hungry"].iter().find(|word| shown.contains(**word));
                assert_eq!(leaked, None, "{line} on {branch} after {done:?}:\n{shown}");
            }
        }
    }
}

#[test]
fn what_was_said_of_a_secret_is_left_out_when_a_revise_makes_its_order_a_public_one() {
    let mut host = host();
    host.must("ask podish artifact Doomsday +3 --secret\nrename r1 Apocalypse\ndescribe r1 Hungry");
    let told = host.must("revise c1.2 --full --reason x --yes -- ask podish artifact Trinket +2\nexport");
    assert!(told.contains("Trinket") && told.contains("said of a secret"), "{told}");
    assert!(["Doomsday", "Apocalypse", "Hungry"].iter().all(|word| !told.contains(word)), "{told}");
}

#[test]
fn a_letter_does_not_repeat_what_the_host_took_out_in_order_to_hide_it() {
    let secret = "ask podish artifact Doomsday +3 --secret";
    let mends = [
        format!("revise c1.2 --reason x --yes -- {secret}"),
        format!("revise c1.2 --reason x --yes --drop\n{secret}"),
        format!("rewind c1.1 --reason x\n{secret}"),
    ];
    for mend in mends {
        let mut host = host();
        host.must(&format!("ask podish artifact Doomsday +3\n{mend}"));
        let [ann, bob] = ["Ann", "Bob"].map(|name| host.must(&format!("letter {name}")));
        assert!(ann.contains(", in cycle 1: Podish starts") && bob.contains("What has been revised"), "{ann}{bob}");
        assert!(!bob.contains("Doomsday"), "{bob}");
        assert!(
            !bob.contains("Now, in") || bob.contains("Now, in cycle 1: Podish starts on something secret"),
            "{bob}"
        );
    }
}
