//! Requests and tasks: what they are for, and when they are due.

use serde::{Deserialize, Serialize};

use super::*;

/// The cycle in which a request completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Due {
    Cycle(u32),
    /// No date yet.
    X,
    /// The search for a Larva, which never has one.
    Never,
}

impl Due {
    pub(crate) fn cycle(self) -> Option<u32> {
        if let Due::Cycle(cycle) = self { Some(cycle) } else { None }
    }
}

phrased! {
    /// What a request or a task is for.
    #[derive(Default)]
    enum Goal as "goal" {
        Object { kind: Kind },
        /// A request that leaves no object.
        #[default]
        Deed,
        Landmark { landmark: Landmark },
        Vanger { class: Class },
        Resurrect { dead: VangerId },
        Repair { object: ObjectId },
        Corridor { from: WorldId, to: WorldId },
        Arm,
        Refit { class: Class },
        /// A key to an inhabited world, which a card will offer.
        Key,
        EmptyKey { world: WorldId },
        Transit { from: WorldId, to: WorldId },
        /// A raffa becomes a corridor.
        Portal { from: WorldId, to: WorldId },
        /// The search for an artifact.
        Search { world: WorldId },
        Recover { object: ObjectId },
        /// A task that the rules do not list.
        Errand,
        Cirt { world: WorldId },
        /// What the Others fetch instead of cirt.
        Scourge { world: WorldId },
        Larva { recipe: Vec<WorldId> },
        Assault { target: EscaveId },
        Demolish { from: WorldId, to: WorldId },
    }
}

/// The goals that a rule looks for together, so that it need not look through every running request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum GoalGroup {
    Transit,
    /// Building a corridor, or becoming one.
    Corridor,
    /// Ordering a vanger, or resurrecting one.
    Vanger,
    Landmark,
    /// Repairing an object, or recovering one.
    OnObject,
    Other,
}

impl Goal {
    pub(crate) fn group(&self) -> GoalGroup {
        match self {
            Goal::Transit { .. } => GoalGroup::Transit,
            Goal::Corridor { .. } | Goal::Portal { .. } => GoalGroup::Corridor,
            Goal::Vanger { .. } | Goal::Resurrect { .. } => GoalGroup::Vanger,
            Goal::Landmark { .. } => GoalGroup::Landmark,
            Goal::Repair { .. } | Goal::Recover { .. } => GoalGroup::OnObject,
            _ => GoalGroup::Other,
        }
    }

    /// What a secret request looks like to those who may not know it.
    pub(crate) fn concealed(is_task: bool) -> Goal {
        if is_task { Goal::Errand } else { Goal::Deed }
    }

    /// The corridor that it builds.
    pub(crate) fn link(&self) -> Option<Corridor> {
        match *self {
            Goal::Corridor { from, to } | Goal::Portal { from, to } => Some(Corridor::new(from, to)),
            _ => None,
        }
    }

    pub(crate) fn is_transit(&self) -> bool {
        matches!(self, Goal::Transit { .. })
    }

    pub(crate) fn is_building(&self) -> bool {
        matches!(self, Goal::Object { kind: Kind::Building } | Goal::Landmark { .. })
    }

    /// The beebs that take one cycle off it, if any do.
    pub(crate) fn rate(&self) -> Option<u32> {
        match self {
            Goal::Corridor { .. } => Standard::Corridor.rate(),
            Goal::Portal { .. } => Standard::Portal.rate(),
            Goal::Transit { .. } => Standard::Transit(Class::Raffa).rate(),
            Goal::Key => Standard::Key.rate(),
            Goal::EmptyKey { .. } => Standard::EmptyKey.rate(),
            _ => None,
        }
    }

    /// The object or vanger that request `id` makes.
    pub(crate) fn product(&self, id: RequestId) -> Option<Thing> {
        match self {
            Goal::Object { .. } | Goal::Landmark { .. } | Goal::Search { .. } => Some(id.object().into()),
            Goal::Vanger { .. } => Some(id.vanger().into()),
            _ => None,
        }
    }
}

/// What a request costs apart from time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Terms {
    pub beebs: u32,
    /// A technology that the escave must have.
    pub needs: Option<ObjectId>,
    /// An object that the escave gives up.
    pub destroy: Option<ObjectId>,
}

/// How a request ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    Done,
    Cancelled,
    Declined,
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stage {
    #[default]
    Proposed,
    Running(Due),
    Ended(Ending),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Request {
    /// `None` for a task of the host's own vanger.
    pub escave: Option<EscaveId>,
    /// The vanger that it keeps busy.
    pub vanger: Option<VangerId>,
    pub goal: Goal,
    /// The request's name. It passes to the thing that the request makes, and is `None` from then on.
    pub title: Option<String>,
    pub stage: Stage,
    /// The cycle in which it was filed.
    pub filed: u32,
    /// The cycle in which it came to that stage or date.
    pub since: u32,
    /// The card drawn to finish it.
    pub drawn: Option<CardId>,
    /// The host has given this assault luck.
    pub lucky: bool,
    /// The last date that lay ahead when it was given. `reopen` goes back to it. It is `None` if there never was one.
    pub planned: Option<Due>,
    /// The terms that it was proposed with.
    pub terms: Terms,
    /// The inhabited world whose key is hoped for.
    pub wish: Option<WorldId>,
}

impl Request {
    pub(crate) fn due(&self) -> Option<Due> {
        if let Stage::Running(due) = self.stage { Some(due) } else { None }
    }

    /// The cycle in which it is due, if it is running and dated.
    pub(crate) fn date(&self) -> Option<u32> {
        self.due()?.cycle()
    }

    pub(crate) fn is_live(&self) -> bool {
        !matches!(self.stage, Stage::Ended(_))
    }

    /// Arming and refitting keep a vanger busy, but are the escave's requests.
    pub(crate) fn is_task(&self) -> bool {
        self.vanger.is_some() && !matches!(self.goal, Goal::Arm | Goal::Refit { .. })
    }
}
