//! What the chronicle needs: its own voice, the cast, the chapters' titles, the charts and the final table.

mod blow;
mod book;
mod builder;
mod narrator;
#[cfg(test)]
mod tests;

use crate::engine::{Narrator, Player, PlayerId, Telling, Views};
use crate::games::tokyo::{TokyoGame, model::*, views, voice};
use crate::lang::{Lang, say};
use crate::view::{Block, Gauge, Heading, Key, Reading, Section, Sheet, Told};

impl Telling for TokyoGame {
    const EXAMPLE: [&'static str; 2] = [
        include_str!("../../../../campaigns/tokyo-duel.en.escave"),
        include_str!("../../../../campaigns/tokyo-duel.ru.escave"),
    ];

    fn tell(duel: &Duel, event: &Event, lang: Lang) -> Option<Told<Thing>> {
        voice::tell(duel, event, lang)
    }

    fn narrator(lang: Lang) -> Box<dyn Narrator<Self>> {
        Box::new(narrator::DuelNarrator::new(lang))
    }

    fn key(thing: Thing) -> Key {
        Key(match thing {
            Thing::Monster(seat) => format!("monster-{}", seat as u8 + 1),
            Thing::Player(side) => format!("player-{}", side as u8 + 1),
            Thing::Card(card) => format!("card-{card}"),
        })
    }

    fn title(duel: &Duel, thing: Thing, lang: Lang) -> String {
        duel.name_of(thing, lang)
    }

    fn profile(duel: &Duel, thing: Thing, lang: Lang) -> Option<Sheet> {
        let kind = match thing {
            Thing::Monster(_) => say!(lang, "tokyo-story-index.monster"),
            Thing::Card(_) => say!(lang, "tokyo-story-index.card"),
            Thing::Player(_) => return None,
        };
        Some(Sheet { kind, ..TokyoGame::sheet(duel, thing, lang) })
    }

    fn part_of(duel: &Duel, player: PlayerId, lang: Lang) -> String {
        duel.sides()
            .find(|side| PlayerId::of(duel.player(*side)) == player)
            .map(|side| role(duel, side, lang))
            .unwrap_or_default()
    }

    fn players(duel: &Duel) -> Vec<Player<Thing>> {
        let player = |side: Side| Player {
            id: PlayerId::of(duel.player(side)),
            joined_as: PlayerId::of(duel.player(side)),
            name: duel.player(side).to_owned(),

            seat: None,
        };
        duel.sides().map(player).collect()
    }

    /// A turn is one scene, told in order, so its chapter is not divided among the monsters.
    fn owner(_: &Duel, _: Thing) -> Option<Thing> {
        None
    }

    fn heading(duel: &Duel, lang: Lang) -> Heading {
        if duel.turn.number == 0 {
            return Heading { label: say!(lang, "tokyo-heading.set-up"), title: None, epigraph: None };
        }
        Heading {
            label: say!(lang, "tokyo-heading", turn = duel.turn.number),
            title: Some(duel.who(duel.active())),
            epigraph: duel.turn.extra.map(|card| say!(lang, "tokyo-heading.extra", card = card.title(lang))),
        }
    }

    fn standings(duel: &Duel, lang: Lang) -> Vec<Section<Thing>> {
        if !duel.is_started() {
            return Vec::new();
        }
        let mut blocks = Vec::from_iter(duel.verdict.map(|verdict| Block::Text(voice::verdict(duel, verdict, lang))));
        blocks.extend(views::monsters(duel, None, lang).blocks());
        vec![Section { title: say!(lang, "tokyo-standings", over = duel.is_over()), owner: None, blocks }]
    }

    fn gauges(duel: &Duel, lang: Lang) -> Vec<Gauge> {
        let chart = |chart: String, read: &dyn Fn(&Monster) -> Reading| -> Vec<Gauge> {
            let gauge = |seat: Seat| Gauge {
                chart: chart.clone(),
                series: duel[seat].name.clone(),
                reading: read(&duel[seat]),
            };
            duel.seats().map(gauge).collect()
        };
        [
            chart(say!(lang, "tokyo-chart.points"), &|monster| Reading::Level(monster.points.into())),
            chart(say!(lang, "tokyo-chart.health"), &|monster| Reading::Level(monster.health.max(0).into())),
            chart(say!(lang, "tokyo-chart.control"), &|monster| {
                Reading::Holder(duel.player(monster.player).to_owned())
            }),
        ]
        .concat()
    }
}

/// Monsters change hands, so the cast says with whom each player began.
fn role(duel: &Duel, side: Side, lang: Lang) -> String {
    match side {
        Side::First => say!(lang, "tokyo-role.first", monsters = duel.names([Seat::First], lang)),
        Side::Second => say!(lang, "tokyo-role.second", monsters = duel.names(Seat::First.others(), lang)),
    }
}
