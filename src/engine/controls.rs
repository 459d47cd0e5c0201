//! What each person at the table may do by themselves, and what their page offers them.

use std::borrow::Cow;

use super::{Panel, Piece, PlayerId, Rules, Secrecy, Table, Telling, Viewer, Views, Waiver, explain_to};
use crate::error::Result;
use crate::lang::Lang;
use crate::view::Explanation;
use crate::words::Words;

/// How far a move is a player's own to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Right {
    /// It is the host's move, or another player's.
    None,
    /// The player may send it to the host, who accepts or declines it.
    Order,
    Play,
}

pub(crate) trait Controls: Rules {
    /// Says only whose move it is. Whether the move is legal is for the rules to say.
    fn right(state: &Self::State, player: PlayerId, mv: &Self::Move) -> Right;
    /// The players whom the game is waiting for.
    fn to_move(state: &Self::State) -> Vec<PlayerId>;
    /// What the viewer's page offers, the most pressing first. `state` is the state as that viewer sees it.
    fn panels(state: &Self::State, viewer: Viewer, lang: Lang) -> Vec<Panel>;
    /// If there are any, a page shows them and the panels in place of the board.
    fn pieces(_state: &Self::State, _viewer: Viewer, _lang: Lang) -> Vec<Piece> {
        Vec::new()
    }
    /// The usual words for the price of this order. There are none if the host does not price such orders.
    fn usual_prices(_order: &Self::Move) -> &'static [&'static str] {
        &[]
    }
    /// Reads the price that the host gives an order, and puts it in. Returns false if the order takes no price.
    fn read_price(_order: &mut Self::Move, _words: &mut Words) -> Result<bool> {
        Ok(false)
    }
}

/// Tries moves on a copy of a state, so that no form has to repeat a rule.
pub(crate) struct Rehearsal<'a, G: Rules> {
    state: &'a G::State,
    /// The state from which refusals are explained. Making it may take a copy, so it is made once.
    seen: Cow<'a, G::State>,
    viewer: Viewer,
    lang: Lang,
}

impl<'a, G: Secrecy + Telling + Views> Rehearsal<'a, G> {
    pub(crate) fn new(state: &'a G::State, viewer: Viewer, lang: Lang) -> Rehearsal<'a, G> {
        Rehearsal { state, seen: G::state_seen_by(state, viewer), viewer, lang }
    }

    /// Why the rules refuse the move, if they do and the viewer may know why. What the move would draw has no say in
    /// the answer.
    pub(crate) fn refusal(&self, mv: &G::Move) -> Option<Explanation> {
        let refused = Table::<G>::try_out(self.state, mv, Waiver::Nothing).err().filter(|it| !it.after_draw)?;
        explain_to::<G>((self.state, &self.seen), self.viewer, (mv, &refused.refusal), self.lang)
    }

    /// The refusal without its way out, which is worded for the host.
    pub(crate) fn cause(&self, mv: &G::Move) -> Option<String> {
        self.refusal(mv).map(|explanation| explanation.cause)
    }
}
