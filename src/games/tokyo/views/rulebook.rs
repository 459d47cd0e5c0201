//! The pages of `rules`.

use super::labels::grid;
use super::sheets;
use crate::games::tokyo::model::*;
use crate::games::tokyo::voice::topics::{CARDS, USES};
use crate::games::tokyo::words::usage;
use crate::lang::{Lang, say};
use crate::view::{Block, Topic};

pub(super) fn page(topic: Topic, lang: Lang) -> Vec<Block> {
    let key = format!("tokyo-rules-{}", topic.0);
    let mut blocks = vec![Block::Heading(say!(lang, key.clone()))];
    blocks.extend(say!(lang, key + ".text").lines().map(|line| Block::Text(line.to_owned())));
    let mut cards = Card::ALL;
    cards.sort_by_cached_key(|card| card.name(lang));
    if topic == CARDS {
        let row = |card: Card| vec![card.name(lang), card.spec().cost.to_string(), sheets::effect(card, lang)];
        blocks.push(grid(&["card", "price", "effect"], cards.map(row), lang));
    } else if topic == USES {
        let row = |card: Card| vec![usage(card, lang), say!(lang, format!("tokyo-when.{}", moment(card)))];
        blocks.push(grid(&["command", "when"], cards.into_iter().filter(|card| card.is_usable()).map(row), lang));
    }
    blocks
}

fn moment(card: Card) -> &'static str {
    match card {
        Card::Mimic => "mimic",
        Card::MonsterBatteries => "bought",
        Card::PsychicProbe => "probe",
        Card::PoisonSpit | Card::ShrinkRay => "hearts",
        Card::HealingRay => "ray",
        Card::MadeInALab | Card::ParasiticTentacles | Card::FreezeTime | Card::Metamorph => "buying",
        Card::Opportunist => "revealed",
        Card::RapidHealing | Card::Wings => "always",
        Card::Camouflage => "hurt",
        _ => "throwing",
    }
}
