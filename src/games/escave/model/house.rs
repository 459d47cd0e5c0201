//! The figures of the rules, and those of them that a table may change.

use std::collections::BTreeMap;

use imbl::OrdMap;
use serde::{Deserialize, Serialize};

use super::Class;
use crate::words::normalize;

pub(crate) const MAX_FIRST_OBJECTS: usize = 2;
pub(crate) const MAX_VANGERS: usize = 3;
pub(crate) const MAX_CORRIDORS: usize = 3;
pub(crate) const USUAL_NEW_REQUESTS: u32 = 2;
pub(crate) const MAX_RANSOM: u32 = 5;
pub(crate) const MAX_MONSTER: u32 = 5;
pub(crate) const TOLL_DELAY: i32 = 2;
pub(crate) const ASSAULT_DELAY: i32 = 5;
pub(crate) const CIRT_FROM: u32 = 15;
pub(crate) const LARVA_FROM: u32 = 30;
/// How many buildings a delivered Larva destroys.
pub(crate) const LARVA_RUINS: usize = 3;

/// A house rule with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HouseRule {
    /// How many requests an escave may have running.
    MaxRequests(u32),
    /// `deck deplete`: no card comes twice until all have come.
    DeckDepletes(bool),
    /// `home-key needed`: a vanger needs a key to its home world too.
    HomeKeyNeeded(bool),
    /// `assault all`: a successful assault may take every kind of spoil.
    AssaultTakesAll(bool),
    /// `dead-card current`: a delivery kills the card of its cycle, and not the Larva's own.
    CurrentCardDies(bool),
    /// `captured-larva hasten`: a captured Larva takes 3 cycles off a request.
    LarvaHastens(bool),
    /// `host-escaves cards`: a card gives the host's escaves a boon, a setback or a stall too.
    CardsReachHost(bool),
}

/// A line of the rules' own price list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standard {
    Vanger(Class),
    Arm,
    RefitUp,
    RefitDown,
    Repair,
    Corridor,
    Portal,
    Landmark,
    Key,
    EmptyKey,
    Transit(Class),
    Cirt,
    Assault,
    Demolish,
    RaffaDemolish,
}

impl Standard {
    pub(crate) fn by_the_book(self) -> u32 {
        match self {
            Standard::Vanger(class) => 3 + class.rank(),
            Standard::Transit(class) => 1 + class.rank(),
            Standard::RefitDown => 1,
            Standard::Arm | Standard::RefitUp | Standard::Repair | Standard::Key => 2,
            Standard::Assault | Standard::Demolish => 2,
            Standard::EmptyKey | Standard::Cirt => 3,
            Standard::Corridor | Standard::RaffaDemolish => 5,
            Standard::Portal => 7,
            Standard::Landmark => 10,
        }
    }

    /// The beebs that take one cycle off it, if any do.
    pub(crate) fn rate(self) -> Option<u32> {
        match self {
            Standard::Corridor | Standard::Portal | Standard::Transit(_) | Standard::Key => Some(2),
            Standard::EmptyKey => Some(1),
            _ => None,
        }
    }
}

/// What a price is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Priced {
    Standard(Standard),
    /// Any request of this title.
    Title(String),
}

/// The house rules and the price list as they stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct House {
    changed: Vec<HouseRule>,
    standard: BTreeMap<Standard, u32>,
    /// The prices that the host has set for titles. The key is the normalized title.
    pub titles: OrdMap<String, (String, u32)>,
}

impl House {
    const MAX_REQUESTS: u32 = 6;

    pub(crate) const BY_THE_BOOK: [HouseRule; 7] = [
        HouseRule::MaxRequests(House::MAX_REQUESTS),
        HouseRule::DeckDepletes(false),
        HouseRule::HomeKeyNeeded(false),
        HouseRule::AssaultTakesAll(false),
        HouseRule::CurrentCardDies(false),
        HouseRule::LarvaHastens(false),
        HouseRule::CardsReachHost(false),
    ];

    /// The present value of the rule that `other` is a value of.
    pub(crate) fn rule_like(&self, other: HouseRule) -> HouseRule {
        self.changed.iter().chain(&House::BY_THE_BOOK).copied().find(|rule| rule.is_like(other)).unwrap_or(other)
    }

    /// Whether a rule that is on or off is on.
    pub(crate) fn has(&self, rule: fn(bool) -> HouseRule) -> bool {
        self.changed.contains(&rule(true))
    }

    pub(crate) fn max_requests(&self) -> u32 {
        let most = |rule: &HouseRule| if let HouseRule::MaxRequests(most) = rule { Some(*most) } else { None };
        self.changed.iter().find_map(most).unwrap_or(House::MAX_REQUESTS)
    }

    pub(crate) fn cycles(&self, standard: Standard) -> u32 {
        self.standard.get(&standard).copied().unwrap_or(standard.by_the_book())
    }

    pub(crate) fn price(&self, item: &Priced) -> Option<u32> {
        match item {
            Priced::Standard(standard) => Some(self.cycles(*standard)),
            Priced::Title(title) => self.titles.get(&normalize(title)).map(|(_, cycles)| *cycles),
        }
    }

    pub(super) fn set_rule(&mut self, rule: HouseRule) {
        self.changed.retain(|old| !old.is_like(rule));
        self.changed.push(rule);
    }

    pub(super) fn set_price(&mut self, item: &Priced, cycles: u32) {
        match item {
            Priced::Standard(standard) => drop(self.standard.insert(*standard, cycles)),
            Priced::Title(title) => drop(self.titles.insert(normalize(title), (title.clone(), cycles))),
        }
    }
}

impl HouseRule {
    pub(crate) fn is_like(self, other: HouseRule) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
