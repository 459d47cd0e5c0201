//! The pages of `rules`.

use super::labels::grid;
use super::sheets;
use crate::games::tokyo::model::*;
use crate::games::tokyo::voice::topics::{CARDS, DICE, MARKET, USES};
use crate::games::tokyo::words::usage;
use crate::lang::{Lang, is_for_page, say};
use crate::view::{Block, Topic};

pub(super) fn page(topic: Topic, lang: Lang) -> Vec<Block> {
    let key = format!("tokyo-rules-{}", topic.0);
    let mut blocks = vec![Block::Heading(say!(lang, key.clone()))];
    let says_what_to_type = [DICE, MARKET, USES].contains(&topic) && !is_for_page();
    for part in [".text"].into_iter().chain(says_what_to_type.then_some(".typed")) {
        blocks.extend(say!(lang, key.clone() + part).lines().map(|line| Block::Text(line.to_owned())));
    }
    let mut cards = Card::ALL;
    cards.sort_by_cached_key(|card| card.name(lang));
    if topic == CARDS {
        let row = |card: Card| vec![card.name(lang), card.spec().cost.to_string(), sheets::effect(card, lang)];
        blocks.push(grid(&["card", "price", "effect"], cards.map(row), lang));
    } else if topic == USES {
        let named = |card: Card| if is_for_page() { card.name(lang) } else { usage(card, lang) };
        let row = |card: Card| vec![named(card), say!(lang, format!("tokyo-when.{}", moment(card)))];
        blocks.push(grid(
            &[if is_for_page() { "card" } else { "command" }, "when"],
            cards.into_iter().filter(|card| card.is_usable()).map(row),
            lang,
        ));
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
