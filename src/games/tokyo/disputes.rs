//! How a dispute is put to the table in the duel.

use crate::engine::{Deed, Disputes, PlayerId, Sides, Stake, StakeKind};
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::{Lang, msg, say};

impl Disputes for TokyoGame {
    fn stakes(sides: &Sides<'_, TokyoGame>, lang: Lang) -> Vec<Stake> {
        // A card's sheet and a player's only repeat what the monsters' sheets and the table's say.
        let (Thing::Monster(seat), Some(from), Some(to)) = (sides.thing, sides.from, sides.to) else {
            return Vec::new();
        };
        let (old, new, mut stakes) = (&from[seat], &to[seat], Vec::new());
        let mut add = |duel: &Duel, kind, text| {
            stakes.push(Stake { player: Some(PlayerId::of(duel.player(duel[seat].player))), kind, text });
        };
        if old.player != new.player {
            for (duel, kind) in [(from, StakeKind::Loss), (to, StakeKind::Gain)] {
                let Monster { name, points, health, .. } = &duel[seat];
                add(duel, kind, say!(lang, "tokyo-gain.monster", monster = name, points = *points, health = *health));
            }
            return stakes;
        }
        let figures = [
            ("points", old.points, new.points),
            ("health", old.health, new.health),
            ("energy", old.energy, new.energy),
        ];
        for (figure, old_count, count) in figures.into_iter().filter(|(_, old, new)| old != new) {
            let text =
                say!(lang, format!("tokyo-gain.{figure}"), count = count.abs_diff(old_count), monster = &new.name);
            add(to, if count > old_count { StakeKind::Gain } else { StakeKind::Loss }, text);
        }
        let copies = |monster: &Monster, card: Card| monster.cards.iter().filter(|held| held.card == card).count();
        for card in Card::ALL.into_iter().filter(|card| copies(old, *card) != copies(new, *card)) {
            let kind = if copies(new, card) > copies(old, card) { StakeKind::Gain } else { StakeKind::Loss };
            add(to, kind, say!(lang, "tokyo-gain.card", card = card.name(lang), monster = &new.name));
        }
        let said = ["points", "health", "energy", "cards"];
        sides.other_fields(&new.name, &said).into_iter().for_each(|text| add(to, StakeKind::Change, text));
        stakes
    }

    fn deed(duel: &Duel, mv: &Move, lang: Lang) -> Option<Deed> {
        let does = match mv {
            Move::Buy { card } => msg!("tokyo-deed.buy", card = card.name(lang)),
            Move::Sweep => msg!("tokyo-deed.sweep"),
            Move::Use { power, by } if !power.is_reaction() => {
                let (card, active) = (power.card(), duel.active());
                // Some cards are used in another monster's turn.
                let holders: Vec<Seat> = duel.seats().filter(|seat| duel[*seat].has(card)).collect();
                let user = match holders[..] {
                    _ if by.is_some() => (*by)?,
                    _ if !card.works_in_any_turn() => active,
                    [only] => only,
                    _ => return None,
                };
                let does = say!(lang, "tokyo-deed.use", card = card.name(lang));
                return Some(Deed { who: duel[user].name.clone(), does });
            }
            Move::Yield => {
                let occupant = duel.seats().find(|seat| duel.is_in_tokyo(*seat))?;
                return Some(Deed { who: duel[occupant].name.clone(), does: say!(lang, "tokyo-deed.yield") });
            }
            _ => return None,
        };
        Some(Deed { who: duel[duel.active()].name.clone(), does: does.say(lang) })
    }

    fn introduces(mv: &Move, thing: Thing) -> bool {
        match (mv, thing) {
            (Move::Buy { card }, Thing::Card(named)) => *card == named,
            _ => false,
        }
    }
}
