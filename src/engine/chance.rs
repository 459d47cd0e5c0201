//! Cards and dice that the program draws.
//!
//! A draw is a hash of the campaign's seed and of what the draw is for. So undoing a draw and making it again gives
//! the same card. The hash also takes the branch's salt, so a what-if does not show the real game's next card.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// What a draw is for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DrawKey {
    pub purpose: &'static str,
    /// The cycle or turn.
    pub chapter: u32,
    /// The number of whatever it is drawn for, or 0.
    pub subject: u64,
    /// How many such draws earlier moves made, including those that the host typed. [`Chance`] itself counts the
    /// draws within one move.
    pub earlier: u32,
}

/// A card or a die that the program drew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Draw {
    pub purpose: String,
    /// The card's id or the die's face.
    pub value: String,
    /// Only a revised past needed it: the table never saw it drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh: bool,
}

#[derive(Clone, Debug)]
enum Given {
    Nothing,
    /// What a move drew when it was first played.
    Recorded(Vec<Draw>),
    /// A script's `--drew`, in order.
    Spelled(Vec<String>),
}

/// The source of one move's draws.
#[derive(Clone, Debug)]
pub(crate) struct Chance {
    seed: u64,
    salt: u64,
    given: Given,
    made: Vec<Draw>,
}

impl Chance {
    pub(crate) fn new(seed: u64, salt: u64) -> Chance {
        Chance { seed, salt, given: Given::Nothing, made: Vec::new() }
    }

    /// Repeats these earlier draws where it can, and marks any other draw as fresh.
    pub(crate) fn recalling(self, draws: &[Draw]) -> Chance {
        Chance { given: Given::Recorded(draws.to_vec()), ..self }
    }

    /// Answers with `values`, in order. It has no campaign's seed, so an impossible value cannot make it give away a
    /// real draw.
    pub(crate) fn spelled(values: Vec<String>) -> Chance {
        Chance { given: Given::Spelled(values), ..Chance::new(0, u64::MAX) }
    }

    pub(super) fn has_fresh_draw(&self) -> bool {
        self.made.iter().any(|draw| draw.fresh)
    }

    pub(super) fn into_draws(self) -> Vec<Draw> {
        self.made
    }

    pub(super) fn pick<T: Copy + Display>(&mut self, key: DrawKey, options: &[T]) -> Option<T> {
        let option = |value: &str| options.iter().copied().find(|option| option.to_string() == value);
        let recalled = match &mut self.given {
            Given::Nothing => None,
            Given::Spelled(values) => values.get(self.made.len()).and_then(|it| option(it)).map(|it| (it, false)),
            Given::Recorded(draws) => {
                let old = draws.iter().position(|draw| draw.purpose == key.purpose).map(|place| draws.remove(place));
                old.and_then(|old| Some((option(&old.value)?, old.fresh)))
            }
        };
        let (picked, fresh) = match recalled {
            Some(recalled) => recalled,
            None => (self.keyed(key, options)?, matches!(self.given, Given::Recorded(_))),
        };
        self.made.push(Draw { purpose: key.purpose.to_owned(), value: picked.to_string(), fresh });
        Some(picked)
    }

    fn keyed<T: Copy>(&self, key: DrawKey, options: &[T]) -> Option<T> {
        let within_move = self.made.iter().filter(|draw| draw.purpose == key.purpose).count() as u64;
        let mut hasher = blake3::Hasher::new();
        for part in [self.seed, self.salt, key.chapter.into(), key.subject, u64::from(key.earlier) + within_move] {
            hasher.update(&part.to_le_bytes());
        }
        let hash = hasher.update(key.purpose.as_bytes()).finalize();
        let number = u64::from_le_bytes(*hash.as_bytes().first_chunk()?);
        options.get(usize::try_from(number.checked_rem(options.len() as u64)?).ok()?).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: DrawKey = DrawKey { purpose: "die", chapter: 1, subject: 0, earlier: 0 };
    const FACES: [u8; 6] = [0, 1, 2, 3, 4, 5];

    fn throw(mut chance: Chance, dice: usize) -> (Vec<u8>, Vec<Draw>) {
        ((0..dice).map(|_| chance.pick(KEY, &FACES).unwrap()).collect(), chance.into_draws())
    }

    #[test]
    fn the_key_decides_the_draw() {
        assert_eq!(throw(Chance::new(1, 0), 20), throw(Chance::new(1, 0), 20));
        assert_ne!(throw(Chance::new(1, 0), 20), throw(Chance::new(1, 1), 20));
        assert_ne!(throw(Chance::new(1, 0), 20), throw(Chance::new(2, 0), 20));
    }

    #[test]
    fn every_face_is_about_as_likely() {
        let mut counts = [0; 6];
        for seed in 0..6000 {
            counts[usize::from(Chance::new(seed, 0).pick(KEY, &FACES).unwrap())] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn a_move_decided_again_keeps_its_draws_and_marks_new_ones() {
        let (faces, draws) = throw(Chance::new(1, 0), 6);
        let (again, redrawn) = throw(Chance::new(9, 9).recalling(&draws), 7);
        assert_eq!(again[..6], faces);
        assert_eq!(
            redrawn.iter().map(|draw| draw.fresh).collect::<Vec<_>>(),
            [[false; 6].as_slice(), &[true]].concat()
        );
    }
}
