//! The random player of the tests and the benchmark. It fills the games' own declarations by chance.

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use super::input::{AnyInput, SlotKind};
use super::slot::Count;
use super::slots::Source;
use super::{Actions, Declaration, Reason, Scene, Slots, move_named};
use crate::engine::{Detail, Revisable, Table, Telling, Waiver, Wording};
use crate::lang::Lang;
use crate::words::common::{FORCE, REASON};

/// The random player's source of chance. It is always seeded.
pub(crate) type Rng = rand_chacha::ChaCha8Rng;

/// After so many tries, any move will do.
const PATIENCE: usize = 200;

pub(crate) trait RandomPlayer: Actions + Revisable + Wording + Telling {
    /// How often the verb is tried, against the others.
    fn odds(state: &Self::State, verb: &str) -> u32;
    /// How likely such a move is to be made once it has come up. It keeps a long game small and a short one varied.
    fn appeal(state: &Self::State, mv: &Self::Move) -> f64;

    /// A move as a host would type it. It is mostly legal, and sometimes refused or forced.
    fn random_move(state: &Self::State, rng: &mut Rng) -> String {
        let is_careless = rng.random_ratio(1, 8);
        let decision = Self::decisions(state).choose(rng).cloned().filter(|_| !rng.random_ratio(1, 8));
        for tries in 0.. {
            let decision = decision.as_ref().filter(|_| tries < PATIENCE / 4);
            let declared = match decision {
                Some(open) => Self::settling(open).choose(rng).and_then(|verb| move_named::<Self>(verb.name)),
                None => Self::MOVES.choose_weighted(rng, |it| Self::odds(state, it.verb.name)).ok(),
            };
            let Some(Declaration { fill, reason, .. }) = declared else { continue };
            let Ok(mv) = fill(&Scene::now(state), &mut Slots::new(Source::Random(rng), Lang::En)) else { continue };
            let is_wanted = decision.is_none_or(|open| Self::settles(state, &mv, open))
                && rng.random_bool(Self::appeal(state, &mv));
            if tries >= PATIENCE
                || is_wanted && (is_careless || Table::<Self>::try_out(state, &mv, Waiver::Nothing).is_ok())
            {
                let line = Self::spell(state, &mv, Detail::Brief, Lang::En)
                    .flag(REASON, (*reason == Reason::Needed).then_some("a slip"));
                return line.flag(FORCE, (is_careless && rng.random_ratio(1, 3)).then_some("the table agreed")).done();
            }
        }
        String::new()
    }
}

/// The ids of a slot's values. It is `None` if the slot needs a value and has none that makes sense.
pub(super) fn values(input: &dyn AnyInput, count: Count, rng: &mut Rng) -> Option<Vec<String>> {
    let size = match count {
        Count::One => 1,
        Count::Optional => rng.random_ratio(1, 6).into(),
        Count::Expected => rng.random_ratio(5, 6).into(),
        Count::Set { least } => least + (0..3).take_while(|_| rng.random_ratio(1, 3 - least.min(1) as u32)).count(),
        Count::List { least, most } => [least, most, rng.random_range(least..=most)].choose(rng).copied()?,
    };
    let words = |words: &[&str], rng: &mut Rng| words.choose(rng).map(|word| (*word).to_owned());
    let value = match input.traits().kind {
        _ if size == 0 => return Some(Vec::new()),
        SlotKind::Name => {
            words(&["Flea", "Gnat", "Шмель", "Ёрш", "Spire"], rng)? + &rng.random_range(10_000..100_000).to_string()
        }
        SlotKind::Title => {
            let number = if rng.random_ratio(1, 4) { String::new() } else { format!(" {}", rng.random_range(2..1000)) };
            words(&["Garden", "Dam", "Hall", "Horn", "Sails", "Грибной сад", "Маяк"], rng)? + &number
        }
        SlotKind::Text => words(&["It hums at night.", "Пахнет грибами.", "Rusty"], rng)?,
        SlotKind::Number { least, .. } => rng.random_range(least.max(-2)..=4).to_string(),
        _ => {
            let is_careless = rng.random_ratio(1, 20);
            let mut ids: Vec<String> =
                input.options().into_iter().filter(|it| it.1 || is_careless).map(|it| it.0).collect();
            let ids: Vec<String> = match count {
                Count::List { .. } => (0..size).filter_map(|_| ids.choose(rng).cloned()).collect(),
                _ => ids.partial_shuffle(rng, size).0.to_vec(),
            };
            return Some(ids).filter(|ids| ids.len() >= count.least());
        }
    };
    Some(vec![value])
}
