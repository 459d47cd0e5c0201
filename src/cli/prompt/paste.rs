//! Decides what several pasted lines are: one text, a list of commands, or something to ask the host about.

use std::ops::Range;

use crate::cli::script::Script;
use crate::cli::shell::Shell;
use crate::error::{Error, Result};
use crate::grammar::Globals;
use crate::lang::msg;
use crate::words::common::NOTE;
use crate::words::{ProseTracker, Token, audience_flag_in, normalize, split_line};

/// Stands for the pasted text while the words around it are split.
const PLACEHOLDER: &str = "\u{fffc}";

pub(super) enum Pasted {
    Commands(Vec<Vec<Token>>),
    /// Its last line may say `--host`, so not even its first line may be recorded before the host says what it is.
    Unknown(String),
}

/// Reads what was entered at one prompt. `paste` is where it holds a paste of several lines.
pub(super) fn read(shell: &mut Shell, text: &str, paste: Option<Range<usize>>) -> Result<Pasted> {
    let Some(paste) = paste else { return one_command(text).map(|tokens| Pasted::Commands(vec![tokens])) };
    let (before, pasted, after) = (&text[..paste.start], &text[paste.clone()], &text[paste.end..]);
    if !before.trim().is_empty() {
        return around(before, pasted, after).map(|tokens| Pasted::Commands(vec![tokens]));
    }
    let script = Script { name: String::new(), text: text.to_owned() };
    let (campaign, caller) = shell.campaign()?;
    match script.statements().map(|line| Ok(line?.tokens)).collect::<Result<Vec<_>, (usize, Error)>>() {
        Ok(lines) if lines.len() == 1 || script.is_all_commands(campaign, caller) => Ok(Pasted::Commands(lines)),
        _ => Ok(Pasted::Unknown(without_note_verb(text.trim()).to_owned())),
    }
}

fn without_note_verb(text: &str) -> &str {
    text.split_once(char::is_whitespace).filter(|(first, _)| NOTE.is(&normalize(first))).map_or(text, |(_, rest)| rest)
}

/// Whether the line is a note that has no text, and so says what a paste was.
pub(super) fn is_note_without_text(line: &str) -> bool {
    split_line(line).is_ok_and(|mut tokens| {
        Globals::take(&mut tokens).is_ok()
            && tokens.first().is_some_and(|first| NOTE.is(&normalize(&first.text)))
            && ProseTracker::after(&tokens).lacks_text()
    })
}

/// The command that the host typed around a paste, which is its text just as it is.
pub(super) fn around(before: &str, pasted: &str, after: &str) -> Result<Vec<Token>> {
    let is_text = ProseTracker::after(&split_line(before)?).is_in_prose();
    // A `--host` that came with the text must still make the note private, or else have it refused.
    if !is_text || audience_flag_in(pasted).is_some() {
        return one_command(&format!("{before} {pasted}{after}"));
    }
    let mut tokens = split_line(&format!("{} {PLACEHOLDER} {after}", before.trim_end()))?;
    if let Some(token) = tokens.iter_mut().rfind(|token| token.is_bare(PLACEHOLDER)) {
        *token = Token::text(pasted);
    }
    Ok(tokens)
}

/// Refuses a line end that stands between two words outside a text, where it would merge two commands.
fn one_command(text: &str) -> Result<Vec<Token>> {
    let (tokens, mut tracker) = (split_line(text)?, ProseTracker::default());
    for token in &tokens {
        if token.breaks > 0 && !tracker.is_in_prose() && token.is_prose() && tokens.first() != Some(token) {
            return Err(Error::usage(msg!("paste-not-prose")).hint(msg!("paste-not-prose.hint")));
        }
        tracker.push(token);
    }
    Ok(tokens)
}
