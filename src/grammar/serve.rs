//! The words of `serve`.

use super::presentation::JSON;
use super::tasks::{Serving, Task};
use super::values::read_viewer;
use crate::campaign::Session;
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::words::common::FOR;
use crate::words::{Flag, Takes, Token, Verb, Words};

const PORT: Flag = Flag::new("port", "порт", Takes::One);
const LAN: Flag = Flag::new("lan", "сеть", Takes::Nothing);
const ADDRESS: Flag = Flag::new("address", "айпи", Takes::One);
const PUBLIC: Flag = Flag::new("public", "адрес", Takes::One);
const OPEN: Flag = Flag::new("open", "открыть", Takes::Nothing);
const RESET: Flag = Flag::new("reset", "сменить", Takes::One);
pub(super) const FLAGS: &[Flag] = &[PORT, LAN, ADDRESS, PUBLIC, OPEN, JSON, RESET];

pub(super) fn serve(words: &mut Words) -> Result<Task> {
    let port = |words: &mut Words| {
        let word = words.word("slot-number")?;
        word.parse().map_err(|_| Error::usage(msg!("serve-bad-port", word = word)))
    };
    let [lan, open, json] = [LAN, OPEN, JSON].map(|flag| words.switch(flag));
    let (port, public) = (words.flag(PORT, port)?, words.flag(PUBLIC, |words| words.word("slot-name"))?);
    let address = words.flag(ADDRESS, |words| {
        let word = words.word("slot-name")?;
        word.parse().map_err(|_| Error::usage(msg!("serve-bad-address", word = word)))
    })?;
    let reset = words.flag(RESET, |words| words.word("slot-player"))?;
    Ok(Task::Serve { serving: Serving { port, lan: lan || address.is_some(), address, public, open, json }, reset })
}

/// Reads the word after `--reset`, as `--for` would. Only an open campaign knows the players' names.
pub(crate) fn parse_viewer<G: Game>(session: &Session<'_, G>, word: &str) -> Result<Viewer> {
    let tokens = [Token::bare(&FOR.spelled(session.lang())), Token::text(word)];
    let mut words = Words::read(&Verb::new("serve", &[], ""), &[FOR], &tokens, session.lang())?;
    Ok(read_viewer::<G>(&*session.state_at(session.tip()?)?, &mut words)?.unwrap_or(Viewer::All))
}
