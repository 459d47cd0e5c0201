//! The flags that may stand anywhere in any command, and are needed before the command is known.

use std::path::PathBuf;

use super::values::LANGS;
use super::verbs::game_with;
use crate::error::{Error, Result};
use crate::lang::{Lang, msg};
use crate::words::common::{GAME, LANG, NOTE};
use crate::words::{Flag, ProseTracker, Takes, Token, normalize, resolve};

pub(super) const DIR: Flag = Flag::new("dir", "папка", Takes::One).short('C');
pub(super) const HELP: Flag = Flag::new("help", "справка", Takes::Nothing).short('h');
const VERSION: Flag = Flag::new("version", "версия", Takes::Nothing).short('V');

#[derive(Debug, Default)]
pub(crate) struct Globals {
    pub dir: Option<PathBuf>,
    pub lang: Option<Lang>,
    pub help: bool,
    pub version: bool,
}

impl Globals {
    /// Takes them out of `tokens`. One that may be a word of a text is left there, to be kept or refused with it.
    pub(crate) fn take(tokens: &mut Vec<Token>) -> Result<Globals> {
        let mut globals = Globals::default();
        let mut typed = std::mem::take(tokens).into_iter();
        let mut tracker = ProseTracker::default();
        while let Some(token) = typed.next() {
            let is_text = |(flag, attached): &(Flag, Option<&str>)| match flag.takes {
                Takes::Nothing => tracker.has_begun(),
                _ => {
                    let next = typed.as_slice().get(usize::from(attached.is_none()));
                    tracker.is_mid_sentence() && next.is_some_and(Token::is_prose)
                }
            };
            let found = Flag::spelled_by(&[DIR, LANG, HELP, VERSION], &token).filter(|found| !is_text(found));
            let Some((flag, attached)) = found else {
                match token.text.strip_prefix("-C").filter(|_| tokens.is_empty()) {
                    Some(dir) => globals.dir = Some(dir.into()),
                    None => {
                        tracker.push(&token);
                        tokens.push(token);
                    }
                }
                // All that follows `note --` is the note.
                if let [verb, dashes] = &tokens[..]
                    && dashes.is_bare("--")
                    && NOTE.is(&normalize(&verb.text))
                {
                    tokens.extend(typed.by_ref());
                }
                continue;
            };
            let mut value = || {
                let value = attached.map(str::to_owned).or_else(|| typed.next().map(|next| next.text));
                let missing = || Error::usage(msg!("flag-needs-value", flag = &token.text));
                value.filter(|value| !value.is_empty()).ok_or_else(missing)
            };
            match flag {
                DIR => globals.dir = Some(value()?.into()),
                LANG => {
                    let known = LANGS.iter().map(|lang| lang.candidate(Lang::En)).collect();
                    globals.lang = Some(resolve(&value()?, "slot-lang", known)?);
                }
                HELP => globals.help = true,
                _ => globals.version = true,
            }
        }
        Ok(globals)
    }

    /// The command that the remaining words stand for, with its verb first.
    pub(crate) fn command(&self, mut tokens: Vec<Token>) -> Vec<Token> {
        // A flag may come before the verb, as in `escave --json status`.
        if tokens.first().is_some_and(|first| first.text.starts_with("--"))
            && let Some(verb) = tokens.iter().position(|token| game_with(&token.text).is_some())
        {
            tokens[..=verb].rotate_right(1);
        }
        if self.help || tokens.is_empty() {
            let names_game = tokens.first().is_some_and(|first| Flag::spelled_by(&[GAME], first).is_some());
            tokens.truncate(if names_game { 2 } else { 1 });
            tokens.insert(0, Token::bare(HELP.name));
        }
        tokens
    }
}
