//! The random player that the tests and the benchmark use.

use super::Rules;

/// The random player's source of chance. It is always seeded.
pub(crate) type Rng = rand_chacha::ChaCha8Rng;

pub(crate) trait RandomPlayer: Rules {
    /// A move as a host would type it. It is often legal, and sometimes not.
    fn random_move(state: &Self::State, rng: &mut Rng) -> String;
}
