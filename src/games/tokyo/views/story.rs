//! What the chronicle needs beside the sentences: the cast, the chapters' titles, the charts and the final table.

use super::board;
use crate::games::tokyo::monster::{Monster, Seat, Side};
use crate::games::tokyo::state::Duel;
use crate::games::tokyo::{Thing, tell};
use crate::lang::{Lang, say};
use crate::view::{Block, Gauge, Heading, Reading, Section};

/// Monsters change hands, so the cast says with whom each player began.
pub(in crate::games::tokyo) fn role(duel: &Duel, side: Side, lang: Lang) -> String {
    match side {
        Side::First => say!(lang, "tokyo-role.first", monsters = duel.names([Seat::First], lang)),
        Side::Second => say!(lang, "tokyo-role.second", monsters = duel.names(Seat::First.others(), lang)),
    }
}

pub(in crate::games::tokyo) fn heading(duel: &Duel, lang: Lang) -> Heading {
    if duel.turn.number == 0 {
        return Heading { label: say!(lang, "tokyo-heading.set-up"), title: None, epigraph: None };
    }
    Heading {
        label: say!(lang, "tokyo-heading", turn = duel.turn.number),
        title: Some(duel.who(duel.active())),
        epigraph: duel.turn.extra.map(|card| say!(lang, "tokyo-heading.extra", card = card.title(lang))),
    }
}

pub(in crate::games::tokyo) fn standings(duel: &Duel, lang: Lang) -> Vec<Section<Thing>> {
    if !duel.is_started() {
        return Vec::new();
    }
    let mut blocks = Vec::from_iter(duel.verdict.map(|verdict| Block::Text(tell::verdict(duel, verdict, lang))));
    blocks.extend(board::monsters(duel, lang));
    vec![Section { title: say!(lang, "tokyo-standings", over = duel.is_over()), owner: None, blocks }]
}

pub(in crate::games::tokyo) fn gauges(duel: &Duel, lang: Lang) -> Vec<Gauge> {
    let chart = |chart: String, read: &dyn Fn(&Monster) -> Reading| -> Vec<Gauge> {
        let gauge =
            |seat: Seat| Gauge { chart: chart.clone(), series: duel[seat].name.clone(), reading: read(&duel[seat]) };
        duel.seats().map(gauge).collect()
    };
    [
        chart(say!(lang, "tokyo-chart.points"), &|monster| Reading::Level(monster.points.into())),
        chart(say!(lang, "tokyo-chart.health"), &|monster| Reading::Level(monster.health.max(0).into())),
        chart(say!(lang, "tokyo-chart.control"), &|monster| Reading::Holder(duel.player(monster.player).to_owned())),
    ]
    .concat()
}
