//! A fight as the host calls it, and as it came out. Its JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::*;

/// A fight as the host calls it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Fight {
    pub attackers: Vec<VangerId>,
    pub against: Foes,
    /// Whom the host gives luck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub luck: Vec<VangerId>,
    /// Whom the host hinders.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hindrance: Vec<VangerId>,
}

/// Who is attacked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Foes {
    Vangers(Vec<VangerId>),
    /// A monster of so many points.
    Monster(u32),
    NamedMonster {
        points: u32,
        name: String,
    },
    /// A monster that lasts, and has points of its own.
    Creature(ObjectId),
}

impl Fight {
    pub(crate) fn of_two(attacker: VangerId, defender: VangerId) -> Fight {
        Fight {
            attackers: vec![attacker],
            against: Foes::Vangers(vec![defender]),
            luck: Vec::new(),
            hindrance: Vec::new(),
        }
    }

    /// The monster's points and name, if the fight is against one.
    pub(crate) fn monster<'a>(&'a self, state: &'a State) -> Option<(u32, Option<&'a String>)> {
        match &self.against {
            Foes::Vangers(_) => None,
            Foes::Monster(points) => Some((*points, None)),
            Foes::NamedMonster { points, name } => Some((*points, Some(name))),
            Foes::Creature(id) => Some((state[*id].points.unwrap_or_default(), Some(&state[*id].name))),
        }
    }

    pub(crate) fn creature(&self) -> Option<ObjectId> {
        if let Foes::Creature(id) = self.against { Some(id) } else { None }
    }

    /// Whether the two are on opposite sides.
    pub(crate) fn is_between(&self, [one, other]: [VangerId; 2]) -> bool {
        [(one, other), (other, one)]
            .iter()
            .any(|(one, other)| self.attackers.contains(one) && self.defenders().contains(other))
    }

    pub(crate) fn defenders(&self) -> &[VangerId] {
        if let Foes::Vangers(defenders) = &self.against { defenders } else { &[] }
    }
}

/// One pair's fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Bout {
    pub world: WorldId,
    pub attacker: Side,
    pub defender: Side,
    pub winner: Winner,
    /// What the monster is called, if the defender is one and has a name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub monster: Option<String>,
    /// The monster, if it is one that lasts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub creature: Option<ObjectId>,
}

/// Who is left standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Winner {
    Attacker,
    Defender,
    Nobody,
}

/// One side of a fight, with its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Side {
    /// Absent for a monster.
    pub vanger: Option<VangerId>,
    /// Its points for class, or a monster's.
    pub might: u32,
    /// Its points for a weapon.
    pub weapon: u32,
    pub fortune: Fortune,
    pub points: u32,
}

/// Luck and hindrance, each with its source. Having both leaves neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Fortune {
    #[serde(default, skip_serializing_if = "is_default")]
    pub luck: Option<FortuneSource>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hindrance: Option<FortuneSource>,
}

impl Fortune {
    pub(crate) fn is_lucky(self) -> bool {
        self.luck.is_some() && self.hindrance.is_none()
    }

    pub(crate) fn is_hindered(self) -> bool {
        self.hindrance.is_some() && self.luck.is_none()
    }
}

phrased! {
    /// A source of luck or of hindrance.
    #[derive(Copy)]
    enum FortuneSource as "omen" {
        Home,
        Host,
        Cargo,
        Buro,
        Demolition,
    }
}
