//! What a simulation plays: the opening and each player's policy, and the flags that choose them.

use serde::Serialize;

use super::policy::Policy;
use crate::error::Result;
use crate::games::tokyo::model::Opening;
use crate::games::tokyo::words::{OPENING, OPENINGS};
use crate::words::{Flag, Keyword, Takes, Words};

pub(super) const POLICIES: &[Keyword<Policy>] = &[
    Keyword::new(Policy::Simple, &["simple"], &["простак"]),
    Keyword::new(Policy::Planner, &["planner"], &["стратег"]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Matchup {
    pub(super) opening: Opening,
    /// The first player's, then the second's.
    pub(super) policies: [Policy; 2],
}

impl Matchup {
    pub(crate) const OPENING: Flag = OPENING;
    pub(crate) const FIRST: Flag = Flag::new("first", "первый", Takes::One);
    pub(crate) const SECOND: Flag = Flag::new("second", "второй", Takes::One);

    /// Reads the three flags above.
    pub(crate) fn read(words: &mut Words) -> Result<Matchup> {
        let opening = words.flag(OPENING, |words| words.keyword("tokyo-slot-opening", OPENINGS))?.unwrap_or_default();
        let mut policy = |flag: Flag| words.flag(flag, |words| words.keyword("tokyo-slot-policy", POLICIES));
        let policies = [policy(Matchup::FIRST)?, policy(Matchup::SECOND)?].map(Option::unwrap_or_default);
        Ok(Matchup { opening, policies })
    }
}
