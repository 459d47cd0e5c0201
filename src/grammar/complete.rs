//! Completion: of a line that is being typed, and as a script for a shell.

use clap_complete::aot::{Shell, generate};

use super::globals::{DIR, HELP};
use super::known::VerbKind;
use super::parse::read;
use super::verbs::{verb_named, verbs};
use crate::campaign::Session;
use crate::engine::Game;
use crate::games::GameKind;
use crate::lang::{Lang, say};
use crate::words::common::LANG;
use crate::words::{Completions, Token, Words, normalize, quote, split_line};

const MOST_WORDS_IN_NAME: usize = 20;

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

/// What the last word of a line may become.
#[derive(Clone, Debug, Default)]
pub(crate) struct Completion {
    /// Where that word starts.
    pub start: usize,
    pub words: Vec<String>,
    /// What is expected there, as a noun, if no list of words can say it.
    pub expected: Option<String>,
}

pub(crate) fn complete<G: Game>(session: &Session<'_, G>, line: &str) -> Completion {
    // The word starts after the last space that is not inside an open quote.
    let starts = line.rmatch_indices(' ').map(|(place, _)| place + 1).chain([0]).take(MOST_WORDS_IN_NAME);
    let Some((start, before)) = starts.filter_map(|start| Some((start, split_line(&line[..start]).ok()?))).next()
    else {
        return Completion::default();
    };
    let begun = &line[start..];
    let typed = normalize(begun.trim_start_matches(['"', '«', '“']));
    // The letters already typed say which keyboard layout is in use.
    let keyboard =
        typed.chars().find(|it| it.is_alphabetic()).map(|it| if it.is_ascii() { Lang::En } else { Lang::Ru });
    let mut expected = None;
    for lang in keyboard.into_iter().chain([session.lang()]) {
        let Completions { words: mut offers, slot } = offers(session, &before, begun.starts_with("--"), lang);
        expected = slot.map(|slot| say!(lang, slot));
        offers.retain(|offer| normalize(offer).starts_with(&typed));
        offers.sort_unstable();
        if !offers.is_empty() {
            let spelled = |offer: String| if offer.starts_with("--") { offer } else { quote(&offer).into_owned() };
            return Completion { start, words: offers.into_iter().map(spelled).collect(), expected };
        }
    }
    Completion { start, words: Vec::new(), expected }
}

fn offers<G: Game>(session: &Session<'_, G>, before: &[Token], wants_flag: bool, lang: Lang) -> Completions {
    let listed = |words: Vec<String>| Completions { words, slot: None };
    let game = GameKind::of::<G>();
    let every_verb = || listed(verbs(game).into_iter().map(|known| known.verb.word(lang).to_owned()).collect());
    let Some((first, rest)) = before.split_first() else { return every_verb() };
    let Some(known) = verb_named(game, &first.text) else { return Completions::default() };
    if wants_flag {
        return listed(known.all_flags().into_iter().map(|flag| flag.spelled(lang)).collect());
    }
    if known.kind == VerbKind::Task {
        return if known.verb.name == HELP.name { every_verb() } else { Completions::default() };
    }
    // The parser fails when it comes to the cursor, and by then it has said what it would accept there.
    let rest = [rest, &[Token::cursor()]].concat();
    let offers_in = |tokens: &[Token]| {
        let mut words = Words::read(known.verb, known.common_flags(), tokens, lang).ok()?;
        let _ = read(session, known, &mut words);
        Some(Completions { words: words.take_offers(), slot: words.expected() })
            .filter(|offers| !offers.words.is_empty() || offers.slot.is_some())
    };
    let joined = || offers_in(&known.verb.with_prose_joined(known.common_flags(), &rest)?);
    offers_in(&rest).into_iter().chain(joined()).min_by_key(|offers| offers.words.is_empty()).unwrap_or_default()
}
