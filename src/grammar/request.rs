//! What a line asks for, once it has been read.

use super::presentation::Presentation;
use crate::campaign::{Command, Failure, Look, Transaction};
use crate::engine::Game;

#[derive(Clone, Debug)]
pub(crate) enum Request<G: Game> {
    Command(Command<G>),
    Look(Look<G>),
}

impl<G: Game> Request<G> {
    pub(crate) fn carry_out(self, transaction: &mut Transaction<'_, G>, dry_run: bool) -> Result<(), Failure> {
        match self {
            Request::Look(look) => transaction.view(look),
            Request::Command(command) if dry_run => transaction.rehearse(command),
            Request::Command(command) => transaction.execute(command),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Parsed<G: Game> {
    pub request: Request<G>,
    pub presentation: Presentation,
}
