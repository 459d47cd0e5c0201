//! `simulate`: how the duel's house rules play. It needs no campaign, and records nothing.

use super::commands::JSON;
use super::new::read_seed;
use super::screen::Screen;
use super::shell::Shell;
use crate::error::{Error, Result};
use crate::history::flags::SEED;
use crate::lang::msg;
use crate::words::{Flag, Takes, Verb, Words};

const GAMES: Flag = Flag::new("games", "партий", Takes::One);
const USUAL_GAMES: u32 = 1000;
const USUAL_SEED: u64 = 1;

pub(super) const SIMULATE: Verb =
    Verb { name: "simulate", ru: &["симуляция"], group: "group-program", flags: &[GAMES, SEED, JSON] };

pub(super) fn simulate(_: &mut Shell, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let games = words.flag(GAMES, |words| words.number("slot-number"))?.unwrap_or(USUAL_GAMES);
    let (seed, json) = (words.flag(SEED, read_seed)?.unwrap_or(USUAL_SEED), words.switch(JSON));
    words.finish()?;
    if games == 0 {
        return Err(Error::usage(msg!("tokyo-no-games")).hint(msg!("tokyo-no-games.hint")));
    }
    let simulation = crate::games::tokyo::simulate(games, seed);
    if json {
        return screen.json(&simulation);
    }
    screen.fit_width();
    for block in simulation.blocks(screen.lang) {
        screen.paragraph(|screen| screen.blocks(&[block]));
    }
    Ok(())
}
