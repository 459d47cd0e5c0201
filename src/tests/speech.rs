//! Reading speech: lines as people say them, the random player's moves in other words, and the keys that they save.
//!
//! In a file of `spoken/`, the lines before the first `==` set the table up, and later ones change it until the next
//! `==`. `SPOKEN => STRICT` must be read as the same request, and `SPOKEN => ?` must not be read at all.

use std::path::Path;

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::host::Host;
use crate::campaign::Command;
use crate::engine::Content;
use crate::engine::{Detail, Game, RandomPlayer, Wording};
use crate::error::{Error, Result};
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;
use crate::grammar::{self, InputSource, Parsed, Request};
use crate::lang::Lang;
use crate::offer::Offer;
use crate::words::{MAX_TEXT, ProseTracker, Token, quote, split_line, split_script};

fn parse<G: Game>(host: &mut Host<G>, line: &str) -> Result<Parsed<G>> {
    host.campaign.look::<G, _>(host.caller, |session| grammar::parse(session, &split_line(line)?, InputSource::Prompt))
}

/// What the line asks for, in a form that can be compared.
fn meaning<G: Game>(host: &mut Host<G>, line: &str) -> Result<String> {
    parse(host, line).map(|parsed| format!("{:?}", parsed.request))
}

fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn table<G: Game>(file: &str) -> Host<G> {
    Host::with(project_file(&format!("src/tests/spoken/{file}")).split("\n==").next().unwrap(), 1)
}

fn is_understood<G: Game>(file: &str) {
    let mut faults = Vec::new();
    for section in project_file(&format!("src/tests/spoken/{file}")).split("\n==").skip(1) {
        let mut host = table::<G>(file);
        for line in section.lines().skip(1).filter(|line| !line.is_empty()) {
            let Some((spoken, strict)) = line.split_once(" => ") else {
                host.must(line);
                continue;
            };
            let wanted =
                (strict != "?").then(|| meaning(&mut host, strict).unwrap_or_else(|it| panic!("{strict}: {it}")));
            match parse(&mut host, spoken) {
                Ok(Parsed { request, presentation }) if Some(format!("{request:?}")) != wanted => {
                    faults.push(format!("MISREAD {spoken} as {:?}", presentation.echo));
                }
                Ok(parsed) => {
                    let echoed = parsed.presentation.echo.map(|echo| parse(&mut host, &echo).unwrap());
                    let is_strict =
                        |it: Parsed<G>| it.presentation.echo.is_none() && Some(format!("{:?}", it.request)) == wanted;
                    assert!(echoed.is_none_or(is_strict), "the echo of {spoken} is not its strict form");
                }
                Err(error) if wanted.is_some() => faults.push(format!("refused {spoken}: {error}")),
                Err(_) => {}
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn escave_is_understood_in_russian() {
    is_understood::<EscaveGame>("escave.ru.txt");
}

#[test]
fn escave_is_understood_in_english() {
    is_understood::<EscaveGame>("escave.en.txt");
}

#[test]
fn the_duel_is_understood() {
    is_understood::<TokyoGame>("tokyo-duel.txt");
}

fn has_sound_phrases<G: Game>() {
    let book = G::PHRASEBOOK;
    let patterns = book.phrases.iter().map(|it| it.pattern).chain(book.shared.iter().map(|it| it.1));
    for item in patterns.flat_map(|pattern| pattern.split([' ', '+', '|', '[', ']', '?'])) {
        let is_in = |table: &[(&str, &str)], mark| {
            item.strip_prefix(mark).is_none_or(|name| table.iter().any(|it| it.0 == name))
        };
        assert!(is_in(book.meanings, '@') && is_in(book.shared, '%'), "{item} is not defined");
    }
    assert!(book.phrases.iter().all(|phrase| G::MOVES.iter().any(|known| known.verb.name == phrase.verb())));
    assert!(book.meanings.iter().all(|(_, words)| crate::words::normalize(words) == *words));
}

#[test]
fn every_phrase_is_made_of_what_its_book_defines() {
    has_sound_phrases::<EscaveGame>();
    has_sound_phrases::<TokyoGame>();
}

fn offer(host: &mut Host<EscaveGame>, line: &str) -> Option<Offer> {
    parse(host, line).err().as_ref().and_then(Error::offer).cloned()
}

#[test]
fn a_line_that_fails_gets_the_nearest_that_would_work() {
    let mut host = table::<EscaveGame>("escave.ru.txt");
    for (line, nearest) in [
        ("послтаь Осу торговать", Some("послать Оса торговля")),
        ("Шепотко тогрует --вопреки так", Some("послать Шепоток торговля --вопреки так")),
        ("заявка Маша постройка Баня 3", Some("заявка Инкубатор постройка Баня +3")),
        ("заявка Маша Амбар +2", Some("заявка Инкубатор постройка Амбар +2")),
        ("jnvtybnm gkjnbye", Some("отменить Плотина")),
        ("срочно отменить Плотину", Some("отменить r2")),
        ("воорижить Осу", None),
        ("не отменять Плотину", None),
    ] {
        let first = match offer(&mut host, line) {
            Some(Offer::Nearest(line)) => Some(line),
            Some(Offer::Suggestions { lines, .. }) if nearest.is_some() => Some(lines[0].start.clone()),
            _ => None,
        };
        assert_eq!(first.as_deref(), nearest, "{line}");
    }
}

#[test]
fn two_readings_are_both_spelled_out() {
    let readings = ["Баня", "Баню"].map(|title| format!("заявка Инкубатор постройка {title} +2"));
    assert_eq!(offer(&mut table("escave.ru.txt"), "Маша строит Баню +2"), Some(Offer::Readings(readings.into())));
}

#[test]
fn a_line_of_the_greatest_length_is_refused_like_any_other() {
    let mut host = table::<EscaveGame>("escave.ru.txt");
    for (start, word) in [
        ("", "Осу "),
        ("бой ", "Оса,"),
        ("бой Оса Боец ", "--удача Осе "),
        ("Маша строит ", "я"),
        ("заметка я --кому ", "Маше,"),
    ] {
        let line = start.to_owned() + &word.repeat(MAX_TEXT / word.len());
        assert!(parse(&mut host, &line).is_err(), "{start}{word}");
    }
}

/// A Russian word in some other case. Any other word stays as it is.
fn declined(word: &str, case: usize) -> String {
    let is_russian =
        word.chars().all(|letter| letter.is_alphabetic() && !letter.is_ascii()) && word.chars().count() > 3;
    match word.strip_suffix('а') {
        Some(stem) if is_russian => format!("{stem}{}", ["у", "е", "ой"][case]),
        None if is_russian && word.ends_with(|last| "бвгдзклмнпрстхш".contains(last)) => {
            format!("{word}{}", ["а", "у", "ом"][case])
        }
        _ => word.to_owned(),
    }
}

#[test]
fn a_random_move_in_other_words_is_never_another_move() {
    let (mut tried, mut understood) = (0, 0);
    for seed in 0..4 {
        let mut host = Host::<EscaveGame>::random(seed);
        host.must("set lang ru");
        let state = |host: &mut Host<EscaveGame>| {
            host.campaign.look::<EscaveGame, _>(host.caller, |it| Ok((*it.state_at(it.tip()?)?).clone()))
        };
        let first = state(&mut host).unwrap();
        let mut names =
            ["Муха", "Таракан", "Старый Барсук", "Ракета", "Серая Цапля", "Бархан", "Барсучиха"].into_iter();
        for (vanger, name) in first.vangers.iter().map(|(_, it)| it).rev().zip(&mut names) {
            host.must(&format!("rename {} {}", quote(&vanger.name), quote(name)));
        }
        let state = state(&mut host).unwrap();
        for _ in 0..150 {
            let line = EscaveGame::random_move(&state, &mut host.rng);
            let Ok(Parsed { request: Request::Command(Command::Play(request)), .. }) = parse(&mut host, &line) else {
                continue;
            };
            let Content::Move(mv) = request.content else { continue };
            let strict = EscaveGame::spell(&state, &mv, Detail::Brief, Lang::Ru).done();
            let Ok(wanted) = meaning(&mut host, &strict) else { continue };
            let mut words: Vec<String> = Vec::new();
            for token in split_line(&strict).unwrap() {
                // A text that the move keeps is a new name, even if something else has it already.
                let is_new = format!("{mv:?}").contains(&format!("{:?}", token.text));
                let is_name = !is_new && state.names.exactly(&crate::words::normalize(&token.text)).next().is_some();
                let case = [None, Some(0), Some(1), Some(2)].choose(&mut host.rng).copied().flatten();
                // Of a payer and a payee, it is the cases that say which is which.
                let is_payer = matches!(&words[..], [verb] if verb == "выкуп" || verb == "подарить");
                let case = case.filter(|_| is_name && !words.is_empty() && !is_payer);
                words.push(case.map_or(token.text.clone(), |case| declined(&token.text, case)));
            }
            if words.len() > 1 && !words[1].starts_with("--") && host.rng.random_bool(0.4) {
                words.swap(0, 1);
            }
            let spoken = words.join(" ");
            tried += 1;
            // A line that can be read strictly has its own meaning, whatever it was made from.
            match parse(&mut host, &spoken) {
                Ok(Parsed { request, presentation }) if presentation.echo.is_some() => {
                    assert_eq!(format!("{request:?}"), wanted, "{spoken} is not {strict}");
                    understood += 1;
                }
                _ => {}
            }
        }
    }
    assert!(understood * 5 > tried, "only {understood} of {tried} lines were read loosely");
}

/// The line without its quotes and its verb, and with each word cut to three or four letters, as far as it still
/// means the same.
fn shortened(host: &mut Host<EscaveGame>, tokens: &[Token]) -> String {
    let mut words: Vec<String> = tokens.iter().map(|token| token.typed.clone()).collect();
    let wanted = meaning(host, &words.join(" ")).unwrap();
    for place in 0..words.len() {
        let text = &tokens[place].text;
        let start = |length: usize| text.chars().take(length).collect::<String>().to_lowercase();
        let dropped = (place == 0 || text.starts_with("--")).then(String::new);
        for shorter in dropped.into_iter().chain([start(3), start(4), text.clone()]) {
            let longer = std::mem::replace(&mut words[place], shorter);
            if meaning(host, &words.join(" ")).is_ok_and(|it| it == wanted) {
                break;
            }
            words[place] = longer;
        }
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

#[test]
fn the_russian_example_takes_at_most_70_keys_a_cycle() {
    let script = project_file("campaigns/escave.ru.escave");
    let mut lines = split_script(&script, |_| false).map(|line| line.map_err(|it| it.1).unwrap().tokens);
    let mut host = Host::<EscaveGame>::with(&Token::joined(&lines.next().unwrap()), 1);
    let (mut short, mut strict, mut cycles) = (0, 0, 0);
    for tokens in lines {
        cycles += usize::from(tokens[0].text == "цикл");
        // Notes, stories and reasons are the host's own prose, and take as many keys on paper.
        let is_prose =
            |place: &usize| ProseTracker::after(&tokens[..*place]).is_in_prose() && tokens[*place].is_prose();
        let prose: usize = (0..tokens.len()).filter(is_prose).map(|place| tokens[place].text.chars().count()).sum();
        if cycles > 0 && !["заметка", "исправить", "дата"].contains(&tokens[0].text.as_str()) {
            strict += Token::joined(&tokens).chars().count() + 1 - prose;
            short += shortened(&mut host, &tokens).chars().count() + 1 - prose;
        }
        host.must(&Token::joined(&tokens));
    }
    println!("{cycles} cycles: {} keys a cycle as written, {} the short way", strict / cycles, short / cycles);
    assert!(short <= 70 * cycles, "{short} keys in {cycles} cycles");
}
