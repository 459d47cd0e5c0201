//! The state of the Chain.

use std::ops::Index;
use std::sync::LazyLock;

use imbl::{OrdMap, OrdSet};
use serde::{Deserialize, Serialize};

use super::*;
use crate::paged_map::{PagedMap, PagedSet};

/// Its maps and sets share their parts with their copies, so a copy costs the same however long the game has run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    /// 0 before the first draw.
    pub cycle: u32,
    pub phase: Phase,
    pub card: Option<CardId>,
    /// The cards that have come since the deck was last whole.
    pub spent: OrdSet<CardId>,
    pub this_cycle: ThisCycle,
    pub house: House,
    pub open: Vec<Decision>,

    pub players: OrdMap<PlayerId, Person>,
    pub worlds: OrdMap<WorldId, World>,
    pub corridors: OrdSet<Corridor>,
    pub escaves: OrdMap<EscaveId, Escave>,
    pub cards: OrdMap<CardId, Card>,
    pub vangers: PagedMap<VangerId, Vanger>,
    pub objects: PagedMap<ObjectId, Object>,
    pub requests: PagedMap<RequestId, Request>,
    /// A request and the thing that it makes share one description. See [`State::description`].
    pub descriptions: PagedMap<Thing, String>,
    /// The secret requests that are neither done nor revealed.
    pub sealed: OrdSet<RequestId>,
    /// By the debtor and the creditor.
    pub debts: OrdMap<(EscaveId, Option<EscaveId>), Debt>,
    /// The order that `seat` has set. Whoever has joined since comes after these.
    pub seating: Vec<PlayerId>,

    // Indexes, so that no move has to look through all that was ever made.
    /// The running requests and tasks, the soonest first.
    pub agenda: OrdSet<(Due, RequestId)>,
    /// The same, sorted first by what they are for.
    pub agenda_by_group: OrdSet<(GoalGroup, Due, RequestId)>,
    pub proposals: OrdSet<RequestId>,
    pub living: OrdSet<VangerId>,
    /// The vangers that carry something, seek a Larva, trade or lie in wait.
    pub active: OrdSet<VangerId>,
    /// The objects that are revealed Secrets, or that exist but do not stand in their controller's escave.
    pub stray: OrdSet<ObjectId>,
    pub names: Names,
    /// What a `rename` has taken away, so that a host who still uses it can be told the new name.
    pub former_names: Names,
    pub last_request: u32,
    pub last_serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    SetUp,
    /// A game on paper is being entered, and the first draw will open this cycle.
    TakingOver(u32),
    UnderWay,
    Ended,
}

/// The facts that count only until the next cycle is drawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ThisCycle {
    /// Vangers who have started a task or fought, and so cannot start to trade.
    pub acted: OrdSet<VangerId>,
    /// Vangers whose trade pays nothing.
    pub attacked: OrdSet<VangerId>,
    pub filed: OrdMap<EscaveId, u32>,
    /// How many cards were drawn for each vanger or escave, apart from the cycle's own card.
    pub draws: OrdMap<Thing, u32>,
    /// The players who have had their turn.
    pub ready: OrdSet<PlayerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub name: String,
    pub joined_as: String,
    /// How many players had joined before them.
    pub came_after: usize,
    /// The escave that they took last, even if they have left it.
    pub seat: Option<EscaveId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct World {
    /// `None` while it bears its listed name.
    pub name: Option<String>,
    pub scourge: u32,
}

/// The two ends of a corridor, which has no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Corridor(pub WorldId, pub WorldId);

impl Corridor {
    pub(crate) fn new(one: WorldId, other: WorldId) -> Corridor {
        Corridor(one.min(other), one.max(other))
    }

    /// The world at the other end, if `world` is at one end.
    pub(crate) fn beyond(self, world: WorldId) -> Option<WorldId> {
        if self.0 == world { Some(self.1) } else { (self.1 == world).then_some(self.0) }
    }
}

/// An escave: the underground town that a player leads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Escave {
    /// `None` while it bears its listed name.
    pub name: Option<String>,
    pub world: WorldId,
    pub frame: bool,
    pub people: Option<People>,
    pub counselor: Option<String>,
    pub player: Option<PlayerId>,
    pub patron: Option<CardId>,
    pub beebs: u32,
    /// How many hidden Secrets it has.
    pub secrets: u32,
    pub extinct: bool,
    pub had_quintessence: bool,
    /// The escave delivered a Larva while the Others held one of this race, which makes its requests dearer.
    pub burden: Option<Race>,

    // Indexes
    /// Its running requests, and its vangers' tasks.
    pub running: OrdSet<RequestId>,
    /// How many of those are requests, which count towards the limit.
    pub slots_used: u32,
    pub vangers: OrdSet<VangerId>,
    pub dead: OrdSet<VangerId>,
    /// The objects that stand in the escave, whoever controls them.
    pub objects: PagedSet<ObjectId>,
    pub landmarks: OrdSet<ObjectId>,
    pub broken: OrdSet<ObjectId>,
    /// How many beebs trade can bring it to: the number of its buildings.
    pub cap: u32,
}

impl Escave {
    pub(crate) fn race(&self) -> Option<Race> {
        self.people.as_ref().map(|people| people.race)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    /// `None` while it bears its listed name.
    pub name: Option<String>,
    pub boon: Vec<Race>,
    pub setback: Vec<Race>,
    /// The keywords of a card that the table invented. A listed card has its keywords in the Fluent files.
    pub keywords: Option<String>,
    pub dead: bool,
    pub larva: Option<Larva>,
}

/// Where a Larva is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Larva {
    Roaming,
    Carried(VangerId),
    /// Kept in an escave of the Others.
    Held(EscaveId),
    Delivered,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Vanger {
    pub name: String,
    /// Who controls it, and whose world is its home. `None` is the host.
    pub escave: Option<EscaveId>,
    pub class: Class,
    pub armed: bool,
    /// The vanger is a revealed Secret, and so does not count towards its escave's three.
    pub secret: bool,
    /// Where it is, or was last seen.
    pub world: WorldId,
    pub presence: Presence,
    pub keys: Vec<WorldId>,
    pub cargo: Vec<Cargo>,
    pub hold: u32,
    pub task: Option<RequestId>,
    pub stance: Option<Stance>,
    pub quest: Option<LarvaSearch>,
    /// The vanger has demolished a corridor, and is hindered until its next fight or transit.
    pub shaken: bool,
}

impl Vanger {
    pub(crate) fn is_alive(&self) -> bool {
        !matches!(self.presence, Presence::Dead { .. })
    }

    /// The world that the vanger is in. It is `None` while the vanger is in transit or dead.
    pub(crate) fn whereabouts(&self) -> Option<WorldId> {
        (self.presence == Presence::Here).then_some(self.world)
    }

    pub(crate) fn larva(&self) -> Option<CardId> {
        self.cargo.iter().find_map(|cargo| if let Cargo::Larva(card) = cargo { Some(*card) } else { None })
    }

    /// The vanger's timed task or, if it has none, its search for a Larva.
    pub(crate) fn occupation(&self) -> Option<RequestId> {
        self.task.or(self.quest.as_ref().map(|quest| quest.request))
    }

    /// The cycle in which it will appear at home with the Larva that its patron found.
    pub(crate) fn homing(&self) -> Option<u32> {
        self.quest.as_ref()?.homing
    }

    pub(crate) fn recipe(&self) -> &[WorldId] {
        self.quest.as_ref().map_or(&[], |quest| &quest.recipe)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Presence {
    #[default]
    Here,
    InTransit,
    Dead {
        cycle: u32,
        cause: Cause,
    },
}

/// A task that has no date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stance {
    Trade,
    Ambush,
}

/// A search for a Larva.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LarvaSearch {
    pub request: RequestId,
    /// The worlds still to enter.
    pub recipe: Vec<WorldId>,
    pub homing: Option<u32>,
}

/// Something that a vanger carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cargo {
    Object(ObjectId),
    /// Cirt, or the Scourge that Others fetch.
    Cirt,
    Larva(CardId),
}

impl Cargo {
    pub(crate) fn thing(self) -> Option<Thing> {
        match self {
            Cargo::Object(object) => Some(object.into()),
            Cargo::Cirt => None,
            Cargo::Larva(card) => Some(card.into()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Object {
    pub name: String,
    pub kind: Kind,
    pub landmark: Option<Landmark>,
    /// The escave within which its name is unique.
    pub origin: Option<EscaveId>,
    pub controller: Option<EscaveId>,
    pub location: Location,
    pub broken: bool,
    /// The object is a revealed Secret, and so does not raise any escave's cap on beebs.
    pub secret: bool,
    /// What a Quintessence does.
    pub effect: Option<String>,
    /// What a creature has in a fight.
    pub points: Option<u32>,
    /// The world whose thing it is, or last was.
    pub habitat: Option<WorldId>,
}

/// Where an object is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Location {
    In(EscaveId),
    Aboard(VangerId),
    Lost(WorldId),
    #[default]
    Destroyed,
    /// It is a thing of that world, and nobody's.
    World(WorldId),
}

impl Location {
    pub(crate) fn escave(self) -> Option<EscaveId> {
        if let Location::In(escave) = self { Some(escave) } else { None }
    }

    pub(crate) fn carrier(self) -> Option<VangerId> {
        if let Location::Aboard(vanger) = self { Some(vanger) } else { None }
    }
}

/// `state[id]` never panics: an id that a revise took away reads as a blank sheet.
macro_rules! sheets {
    ($($map:ident: $id:ty => $sheet:ty),*) => {$(
        impl Index<$id> for State {
            type Output = $sheet;

            fn index(&self, id: $id) -> &$sheet {
                static BLANK: LazyLock<$sheet> = LazyLock::new(<$sheet>::default);
                self.$map.get(&id).unwrap_or(&BLANK)
            }
        }
    )*};
}
sheets!(
    players: PlayerId => Person, worlds: WorldId => World, escaves: EscaveId => Escave, cards: CardId => Card,
    vangers: VangerId => Vanger, objects: ObjectId => Object, requests: RequestId => Request
);

impl Default for State {
    /// The Chain as the rules list it, before anybody has joined.
    fn default() -> State {
        let listed = || (0..).map(IdSource::Listed);
        let escave = |(world, race)| Escave {
            world: WorldId(IdSource::Listed(world)),
            people: Some(People { race, name: None }),
            ..Escave::default()
        };
        let card = |id: CardId| {
            let (boon, setback) = id.favours();
            (id, Card { boon, setback, larva: id.race().map(|_| Larva::Roaming), ..Card::default() })
        };
        let mut state = State {
            cycle: 0,
            phase: Phase::SetUp,
            card: None,
            spent: OrdSet::new(),
            this_cycle: ThisCycle::default(),
            house: House::default(),
            open: Vec::new(),
            players: OrdMap::new(),
            worlds: listed().take(WORLDS.len()).map(|id| (WorldId(id), World::default())).collect(),
            corridors: OrdSet::new(),
            escaves: listed().map(EscaveId).zip(HOMES.map(escave)).collect(),
            cards: listed().take(CARDS.len()).map(CardId).map(card).collect(),
            vangers: PagedMap::default(),
            objects: PagedMap::default(),
            requests: PagedMap::default(),
            agenda: OrdSet::new(),
            agenda_by_group: OrdSet::new(),
            descriptions: PagedMap::default(),
            sealed: OrdSet::new(),
            debts: OrdMap::new(),
            seating: Vec::new(),
            proposals: OrdSet::new(),
            living: OrdSet::new(),
            active: OrdSet::new(),
            stray: OrdSet::new(),
            names: Names::default(),
            former_names: Names::default(),
            last_request: 0,
            last_serial: 0,
        };
        for thing in state.things() {
            thing.listing().into_iter().flat_map(Listing::spellings).for_each(|name| state.names.add(name, thing));
        }
        state
    }
}
