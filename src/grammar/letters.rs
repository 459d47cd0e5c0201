//! The words of `letter`.

use super::at::read_start;
use super::queries::{FORMAT, FROM, look, read_bound, read_format};
use crate::campaign::{Format, LetterRequest, Look, Query, Session};
use crate::engine::{Game, Viewer, read_player};
use crate::error::{Error, Result};
use crate::lang::msg;
use crate::words::common::{OUTPUT, TO_ALL};
use crate::words::{Flag, Words};

pub(super) const FLAGS: &[Flag] = &[TO_ALL, FROM, FORMAT, OUTPUT];

pub(super) fn letter<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    let no_script = || Error::usage(msg!("letter-no-script")).hint(msg!("letter-no-script.hint"));
    let format = read_format(words, Format::Plain)?.ok_or_else(no_script)?;
    let look = look(session, words, Viewer::Host, |state, at, words| {
        let from = words.flag(FROM, |words| read_bound::<G>(words, |words| read_start(session, at, words)))?;
        let request = LetterRequest { format, from, has_whole_chapter: false };
        if !words.switch(TO_ALL) {
            return Ok(Query::Letter(read_player::<G>(state, words)?, request));
        }
        match words.peek_flag(OUTPUT).filter(|folder| *folder != "-") {
            Some(_) => Ok(Query::Letters(request)),
            None => Err(Error::usage(msg!("letter-needs-folder")).hint(msg!("letter-needs-folder.hint"))),
        }
    })?;
    Ok(if let Query::Letter(player, _) = look.query { Look { viewer: Viewer::Player(player), ..look } } else { look })
}
