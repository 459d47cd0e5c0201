//! The words of `suggest`.

use super::queries::look;
use crate::campaign::{Look, Permission, Query, Session};
use crate::engine::{Game, Viewer, read_player, read_text};
use crate::error::Result;
use crate::words::common::{BY, FOR};
use crate::words::{Flag, Takes, Words};

const POST: Flag = Flag::new("post", "пост", Takes::Nothing);
pub(super) const FLAGS: &[Flag] = &[FOR, POST, BY];

pub(super) fn suggest<G: Game>(session: &Session<'_, G>, words: &mut Words) -> Result<Look<G>> {
    look(session, words, Viewer::Host, |state, _, words| {
        if !words.switch(POST) {
            return read_text(words).map(Query::Suggest);
        }
        session.require(Permission::TypeCommands)?;
        Ok(Query::OrdersIn(words.required(BY, |words| read_player::<G>(state, words))?, read_text(words)?))
    })
}
