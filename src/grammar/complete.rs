//! Completion: of a line that is being typed, and as a script for a shell.

use clap_complete::aot::{Shell, generate};

use super::globals::{DIR, HELP};
use super::known::VerbKind;
use super::parse::read;
use super::table::{verb_named, verbs};
use crate::campaign::Session;
use crate::game::Game;
use crate::games::GameKind;
use crate::lang::Lang;
use crate::words::common::LANG;
use crate::words::{Token, Words, normalize, quote, split_line};

pub(crate) fn shell_completions(shell: Shell, lang: Lang) -> String {
    let mut program = clap::Command::new("escave").args([DIR, LANG, HELP].map(|flag| flag.arg().global(true)));
    for known in GameKind::ALL.iter().flat_map(|game| verbs(*game)) {
        if program.find_subcommand(known.verb.name).is_none() {
            let command = known.verb.command(&known.all_flags()).about(known.summary(lang));
            let russian =
                known.verb.ru.first().filter(|word| lang == Lang::Ru && program.find_subcommand(word).is_none());
            program = program.subcommand(command.visible_aliases(russian));
        }
    }
    let mut script = Vec::new();
    generate(shell, &mut program.disable_help_flag(true).disable_help_subcommand(true), "escave", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Returns where the last word of `line` starts, and the words that it may become.
pub(crate) fn complete<G: Game>(session: &Session<'_, G>, line: &str) -> (usize, Vec<String>) {
    // The word starts after the last space that is not inside an open quote.
    let starts = line.rmatch_indices(' ').map(|(place, _)| place + 1).chain([0]);
    let Some((start, before)) = starts.filter_map(|start| Some((start, split_line(&line[..start]).ok()?))).next()
    else {
        return (0, Vec::new());
    };
    let begun = &line[start..];
    let typed = normalize(begun.trim_start_matches(['"', '«', '“']));
    // The letters already typed say which keyboard layout is in use.
    let keyboard =
        typed.chars().find(|it| it.is_alphabetic()).map(|it| if it.is_ascii() { Lang::En } else { Lang::Ru });
    for lang in keyboard.into_iter().chain([session.lang()]) {
        let mut offers = offers(session, &before, begun.starts_with("--"), lang);
        offers.retain(|offer| normalize(offer).starts_with(&typed));
        offers.sort();
        offers.dedup();
        if !offers.is_empty() {
            let spelled = |offer: String| if offer.starts_with("--") { offer } else { quote(&offer).into_owned() };
            return (start, offers.into_iter().map(spelled).collect());
        }
    }
    (start, Vec::new())
}

fn offers<G: Game>(session: &Session<'_, G>, before: &[Token], wants_flag: bool, lang: Lang) -> Vec<String> {
    let game = GameKind::of::<G>();
    let every_verb = || verbs(game).into_iter().map(|known| known.verb.word(lang).to_owned()).collect();
    let Some((first, rest)) = before.split_first() else { return every_verb() };
    let Some(known) = verb_named(game, &first.text) else { return Vec::new() };
    if wants_flag {
        return known.all_flags().into_iter().map(|flag| flag.spelled(lang)).collect();
    }
    if known.kind == VerbKind::Task {
        return if known.verb.name == HELP.name { every_verb() } else { Vec::new() };
    }
    // The parser fails when it comes to the cursor, and by then it has said what it would accept there.
    let rest = [rest, &[Token::cursor()]].concat();
    let offers_in = |tokens: &[Token]| {
        let mut words = Words::read(known.verb, known.common_flags(), tokens, lang).ok()?;
        let _ = read(session, known, &mut words);
        Some(words.take_offers()).filter(|offers| !offers.is_empty())
    };
    let joined = || offers_in(&known.verb.with_prose_joined(known.common_flags(), &rest)?);
    offers_in(&rest).or_else(joined).unwrap_or_default()
}
