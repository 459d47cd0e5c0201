//! Completion: Tab at the prompt, and scripts for the shells.

use clap_complete::aot::{Shell as ShellKind, generate};

use super::commands::{self, AnyCommand, GAMES, Run, verbs};
use super::globals::{DIR, HELP};
use super::help;
use super::screen::{Door, Screen};
use super::shell::Shell;
use crate::campaign::Session;
use crate::error::Result;
use crate::game::Game;
use crate::history::flags::LANG;
use crate::lang::Lang;
use crate::words::{Keyword, Token, Verb, Words, normalize, quote, split_line};

pub(super) const COMPLETIONS: Verb =
    Verb { name: "completions", ru: &["дополнение"], group: "group-program", flags: &[] };

const SHELLS: &[Keyword<ShellKind>] = &[
    Keyword::new(ShellKind::Bash, &["bash"], &["bash"]),
    Keyword::new(ShellKind::Zsh, &["zsh"], &["zsh"]),
    Keyword::new(ShellKind::Fish, &["fish"], &["fish"]),
    Keyword::new(ShellKind::PowerShell, &["powershell"], &["powershell"]),
    Keyword::new(ShellKind::Elvish, &["elvish"], &["elvish"]),
];

pub(super) fn completions(shell: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (kind, lang) = (words.keyword("slot-shell", SHELLS)?, shell.lang);
    words.finish()?;
    let mut program = clap::Command::new("escave").args([DIR, LANG, HELP].map(|flag| flag.arg().global(true)));
    for game in GAMES {
        for (verb, common) in verbs(game) {
            if program.find_subcommand(verb.name).is_none() {
                let command = verb.command(&[verb.flags, common].concat()).about(help::summary(verb, game, lang));
                let russian =
                    verb.ru.first().filter(|word| lang == Lang::Ru && program.find_subcommand(word).is_none());
                program = program.subcommand(command.visible_aliases(russian));
            }
        }
    }
    let mut script = Vec::new();
    generate(kind, &mut program.disable_help_flag(true).disable_help_subcommand(true), "escave", &mut script);
    screen.document(String::from_utf8_lossy(&script).into_owned());
    Ok(())
}

/// Where the word that ends `line` starts, and what it may become.
pub(super) fn complete<G: Game>(session: &mut Session<G>, line: &str, lang: Lang) -> (usize, Vec<String>) {
    // The last place before which the line splits: an open quote makes one word of all that follows it.
    let starts = line.rmatch_indices(' ').map(|(place, _)| place + 1).chain([0]);
    let Some((start, before)) = starts.filter_map(|start| Some((start, split_line(&line[..start]).ok()?))).next()
    else {
        return (0, Vec::new());
    };
    let begun = &line[start..];
    let typed = normalize(begun.trim_start_matches(['"', '«', '“']));
    // The letters already typed say which keyboard is in use.
    let lang = match typed.chars().find(|letter| letter.is_alphabetic()) {
        Some(letter) if letter.is_ascii() => [Lang::En, lang],
        Some(_) => [Lang::Ru, lang],
        None => [lang, lang],
    };
    for lang in lang {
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

fn offers<G: Game>(session: &mut Session<G>, before: &[Token], flag: bool, lang: Lang) -> Vec<String> {
    let verbs = verbs(crate::games::GameKind::of::<G>());
    let commands = || verbs.iter().map(|(verb, _)| verb.word(lang).to_owned()).collect();
    let Some((first, rest)) = before.split_first() else { return commands() };
    let Some((verb, common)) = verbs.iter().find(|(verb, _)| verb.is(&normalize(&first.text))) else {
        return Vec::new();
    };
    if flag {
        return verb.flags.iter().chain(*common).map(|flag| flag.spelled(lang)).collect();
    }
    if let Some(AnyCommand { run: Run::Alone(_), .. }) = AnyCommand::named(verb.name) {
        return if verb.name == help::HELP.name { commands() } else { Vec::new() };
    }
    // The command stops at the cursor, for that is no word; and this session is never committed.
    let (mut offers, rest) = (Vec::new(), [rest, &[Token::cursor()]].concat());
    let mut unseen = Screen::new(lang, Door::Prompt);
    let _ = commands::dispatch(session, &first.text, &rest, &mut unseen, |words| offers = words.take_offers());
    offers
}
