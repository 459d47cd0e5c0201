//! What a line asks for, once it has been read.

use super::presentation::Presentation;
use crate::campaign::{Command, Look, Post};
use crate::engine::Game;

#[derive(Clone, Debug)]
pub(crate) enum Request<G: Game> {
    Command(Command<G>),
    Post(Post),
    Look(Look<G>),
}

#[derive(Clone, Debug)]
pub(crate) struct Parsed<G: Game> {
    pub request: Request<G>,
    pub presentation: Presentation,
}

impl<G: Game> From<Request<G>> for Parsed<G> {
    fn from(request: Request<G>) -> Parsed<G> {
        Parsed { request, presentation: Presentation::default() }
    }
}
