//! What a player may do without the host, and the forms on the pages.

mod host;
mod offers;
mod player;
mod rights;

use super::EscaveGame;
use super::actions::read_when;
use super::model::*;
use super::voice::Voice;
use crate::engine::{Controls, Panel, Right, Viewer};
use crate::error::Result;
use crate::lang::Lang;
use crate::words::Words;

impl Controls for EscaveGame {
    fn right(state: &State, player: PlayerId, mv: &Move) -> Right {
        rights::right(state, player, mv)
    }

    fn to_move(state: &State) -> Vec<PlayerId> {
        if state.phase == Phase::UnderWay { state.waiting() } else { Vec::new() }
    }

    fn panels(state: &State, viewer: Viewer, lang: Lang) -> Vec<Panel> {
        let offers = offers::Offers::new(Voice { state, lang }, viewer);
        let mut panels = match viewer {
            Viewer::Host => host::panels(&offers),
            Viewer::Player(player) => player::panels(&offers, player),
            Viewer::All => {
                state.open.iter().map(|open| Panel { forms: Vec::new(), ..offers.decision(*open) }).collect()
            }
        };
        panels.retain(|panel| !panel.forms.is_empty() || !panel.text.is_empty());
        panels
    }

    fn usual_prices(order: &Move) -> &'static [&'static str] {
        if set_date(&mut order.clone(), When::X) { &["+1", "+2", "+3", "+4", "+5", "+6", "x"] } else { &[] }
    }

    fn read_price(order: &mut Move, words: &mut Words) -> Result<bool> {
        read_when(words).map(|when| set_date(order, when))
    }
}

/// Returns false if the move's date does not come from the host.
fn set_date(mv: &mut Move, date: When) -> bool {
    match mv {
        Move::Detailed { base, .. } => return set_date(base, date),
        Move::Ask { requested: Requested::Custom { when, .. }, .. } | Move::Repair { when, .. } => *when = Some(date),
        Move::Send {
            task: Task::Search { when, .. } | Task::Recover { when, .. } | Task::Other { when, .. }, ..
        } => {
            *when = date;
        }
        _ => return false,
    }
    true
}
