//! Help, from Fluent: clap's own is English, and cannot group commands.

use super::commands::{AnyCommand, game_with, unknown, verbs};
use super::new::read_game;
use super::screen::{Door, Screen, Tone};
use super::shell::Shell;
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::history::NOTE;
use crate::history::flags::GAME;
use crate::lang::{Lang, msg, say};
use crate::words::{Flag, Token, Verb, Words, normalize};

pub(super) const HELP: Verb =
    Verb { name: "help", ru: &["справка", "помощь"], group: "group-program", flags: &[GAME] };

/// The width of the column of commands.
const COLUMN: usize = 14;

/// The `help` command that a `--help` among these words stands for.
pub(super) fn asked_in(tokens: &[Token]) -> Vec<Token> {
    let about_game = tokens.first().is_some_and(|first| Flag::spelled_by(&[GAME], first).is_some());
    std::iter::once(Token::bare(HELP.name)).chain(tokens.iter().take(if about_game { 2 } else { 1 }).cloned()).collect()
}

fn is_move(verb: &Verb) -> bool {
    AnyCommand::named(verb.name).is_none() && verb.name != NOTE.name
}

fn key(verb: &Verb, game: GameKind) -> String {
    if is_move(verb) { format!("help-{}-{}", game.id(), verb.name) } else { format!("help-{}", verb.name) }
}

pub(super) fn summary(verb: &Verb, game: GameKind, lang: Lang) -> String {
    say!(lang, key(verb, game))
}

fn part(verb: &Verb, game: GameKind, part: &str, lang: Lang) -> Option<String> {
    let key = format!("{}.{part}", key(verb, game));
    lang.has(&key).then(|| say!(lang, key))
}

/// Adds the command's forms to an error that is about missing or surplus words.
pub(super) fn with_usage(error: Error, verb: &Verb, game: GameKind, lang: Lang) -> Error {
    match part(verb, game, "usage", lang).filter(|_| error.is_about_words()) {
        Some(usage) => error.with_forms(msg!("usage-forms", forms = usage.replace('\n', "\n  "))),
        None => error,
    }
}

pub(super) fn help(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let here = shell.peek(screen);
    let (game, word) = (read_game(words)?.or(here), words.optional(|words| words.word("slot-move"))?);
    words.finish()?;
    screen.fit_width();
    let Some(word) = word else {
        overview(game.unwrap_or_default(), game.is_none(), screen);
        return Ok(());
    };
    let game = game.or_else(|| game_with(&word)).unwrap_or_default();
    let found = verbs(game).into_iter().find(|(verb, _)| verb.is(&normalize(&word)));
    page(found.ok_or_else(|| unknown(&word, game, screen.lang))?.0, game, screen);
    Ok(())
}

fn overview(game: GameKind, outside: bool, screen: &mut Screen) {
    let lang = screen.lang;
    screen.line(say!(lang, "help-top", game = game.id()));
    let mut verbs: Vec<&Verb> = verbs(game).into_iter().map(|(verb, _)| verb).collect();
    verbs.sort_by_key(|verb| verb.group != "group-start");
    let mut groups: Vec<&str> = Vec::new();
    for verb in &verbs {
        if !groups.contains(&verb.group) {
            groups.push(verb.group);
        }
    }
    for group in groups {
        screen.gap();
        screen.put(0, Tone::Heading, say!(lang, group));
        for verb in verbs.iter().filter(|verb| verb.group == group) {
            screen.labelled(&format!("  {:<COLUMN$}", verb.word(lang)), summary(verb, game, lang));
            let example = part(verb, game, "example", lang).filter(|_| AnyCommand::named(verb.name).is_none());
            example.into_iter().for_each(|example| screen.put(COLUMN + 2, Tone::Faint, example));
        }
    }
    screen.gap();
    screen.line(say!(lang, "help-bottom"));
    if outside {
        screen.line(say!(lang, "help-bottom.other-game"));
    }
}

fn page(verb: &Verb, game: GameKind, screen: &mut Screen) {
    let lang = screen.lang;
    let program = if screen.door == Door::Shell { "escave " } else { "" };
    screen.put(0, Tone::Heading, format!("{} — {}", verb.word(lang), summary(verb, game, lang)));
    screen.gap();
    for form in part(verb, game, "usage", lang).iter().flat_map(|usage| usage.lines()) {
        screen.hang(&format!("  {program}"), Tone::Command, form);
    }
    screen.gap();
    part(verb, game, "more", lang).into_iter().for_each(|more| screen.line(more));
    screen.gap();
    if let Some(example) = part(verb, game, "example", lang) {
        screen.line(say!(lang, "help-page.example", example = format!("{program}{example}")));
    }
    let other = lang.choose(Lang::Ru, Lang::En);
    let flags = verb.flags.iter().filter(|flag| flag.name != flag.ru);
    let flags = flags.map(|flag| format!("{} = {}", flag.spelled(lang), flag.spelled(other)));
    let pairs: Vec<String> =
        std::iter::once(format!("{} = {}", verb.word(lang), verb.word(other))).chain(flags).collect();
    screen.put(0, Tone::Faint, say!(lang, "help-page.other-words", pairs = pairs.join(", ")));
    if is_move(verb) {
        screen.put(0, Tone::Faint, say!(lang, "help-page"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::commands::GAMES;
    use crate::words::split_line;

    #[test]
    fn every_command_has_its_help_and_an_example_that_is_well_formed() {
        for (game, lang) in GAMES.into_iter().flat_map(|game| Lang::ALL.map(|lang| (game, lang))) {
            for (verb, common) in verbs(game) {
                assert!(lang.has(&key(verb, game)) && lang.has(verb.group), "{}", verb.name);
                assert!(part(verb, game, "usage", lang).is_some(), "{}", verb.name);
                let mut example = split_line(&part(verb, game, "example", lang).expect(verb.name)).unwrap();
                crate::cli::globals::Globals::take(&mut example).unwrap();
                assert!(verb.is(&normalize(&example[0].text)), "{example:?}");
                Words::read(verb, common, &example[1..], lang).unwrap_or_else(|error| panic!("{example:?}: {error}"));
            }
        }
    }

    #[test]
    fn no_word_means_two_things() {
        for game in GAMES {
            let mut seen = std::collections::BTreeSet::new();
            for (verb, common) in verbs(game) {
                assert!(!verb.ru.is_empty(), "{} has no Russian word", verb.name);
                for word in verb.ru.iter().chain([&verb.name]) {
                    assert!(seen.insert(normalize(word)), "{word} is taken twice");
                }
                let flags = [verb.flags, common].concat();
                let distinct =
                    |word: fn(&Flag) -> &str| flags.iter().map(word).collect::<std::collections::BTreeSet<_>>().len();
                assert_eq!([distinct(|it| it.name), distinct(|it| it.ru)], [flags.len(); 2], "{}", verb.name);
            }
        }
    }
}
