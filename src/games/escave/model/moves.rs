//! What the host can ask for, with names resolved to ids. Its JSON is part of the journal's format.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::*;

/// A move of Escave. An `id` is minted by the move; an absent escave is the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    World {
        id: WorldId,
        name: String,
    },
    Join(Joining),
    Leave {
        player: PlayerId,
    },
    Found(Founding),
    /// With no cards, the program draws.
    Patron {
        escave: EscaveId,
        cards: Vec<CardId>,
    },
    GrantObject {
        id: ObjectId,
        escave: EscaveId,
        kind: Kind,
        name: String,
    },
    GrantVanger(Recruit),
    GrantBeebs {
        escave: EscaveId,
        beebs: u32,
    },
    GrantSecret {
        escave: EscaveId,
    },
    GrantKey {
        vanger: VangerId,
        world: WorldId,
    },
    GrantCorridor {
        from: WorldId,
        to: WorldId,
    },

    /// With no card, the program draws.
    Draw {
        card: Option<CardId>,
    },
    End,
    /// Settles a boon or a setback with a date.
    Effect {
        request: RequestId,
        shift: Shift,
    },
    /// Settles a boon or a setback with words.
    Story {
        escave: EscaveId,
        text: String,
    },
    TollRequest {
        request: RequestId,
    },
    TollObject {
        object: ObjectId,
    },
    Stall {
        request: RequestId,
    },
    Larva {
        request: RequestId,
    },
    Plant {
        escave: EscaveId,
        by: EscaveId,
    },
    Reveal {
        escave: EscaveId,
        by: EscaveId,
        what: Revealed,
        name: String,
    },
    PassAll,
    /// With a kind, it passes one decision; `larva` tells two of that kind apart.
    Pass {
        escave: Option<EscaveId>,
        kind: Option<DecisionKind>,
        larva: Option<CardId>,
    },

    Ask {
        id: RequestId,
        escave: EscaveId,
        order: Order,
        #[serde(default, skip_serializing_if = "blank")]
        terms: Terms,
    },
    Approve {
        request: RequestId,
        when: When,
        /// What the host adds to the proposal's terms.
        #[serde(default, skip_serializing_if = "blank")]
        terms: Terms,
    },
    Decline {
        request: RequestId,
    },
    Arm {
        id: RequestId,
        vanger: VangerId,
    },
    Refit {
        id: RequestId,
        vanger: VangerId,
        class: Class,
    },
    Resurrect {
        id: RequestId,
        vanger: VangerId,
    },
    Repair {
        id: RequestId,
        object: ObjectId,
        when: Option<When>,
    },
    Shift {
        request: RequestId,
        shift: Shift,
    },
    Done {
        request: RequestId,
    },
    Cancel {
        request: RequestId,
    },
    Pay {
        request: RequestId,
        beebs: u32,
    },

    Send {
        id: RequestId,
        vanger: VangerId,
        task: Task,
    },
    /// With no foe, it lies in wait. `luck` is the host's word for this attack.
    Intercept {
        vanger: VangerId,
        foe: Option<VangerId>,
        #[serde(default, skip_serializing_if = "blank")]
        luck: bool,
    },
    Trade {
        vanger: VangerId,
    },
    Idle {
        vanger: VangerId,
    },
    Resolve {
        request: RequestId,
        answer: Answer,
    },
    /// With no request, the cirt is wasted.
    SpendCirt {
        vanger: VangerId,
        finish: Option<RequestId>,
    },
    NameLarva {
        vanger: VangerId,
        card: CardId,
    },
    DeliverLarva {
        vanger: VangerId,
        destroy: Vec<ObjectId>,
    },

    Fight(Clash),
    Ransom {
        payer: VangerId,
        payee: VangerId,
        beebs: u32,
    },
    Load {
        vanger: VangerId,
        object: ObjectId,
    },
    /// With no escave, into the vanger's own.
    Unload {
        vanger: VangerId,
        object: ObjectId,
        escave: Option<EscaveId>,
    },
    Give {
        from: Option<EscaveId>,
        to: Option<EscaveId>,
        beebs: u32,
    },

    Destroy {
        thing: Thing,
    },
    DestroyCorridor {
        from: WorldId,
        to: WorldId,
    },
    Rename {
        thing: Thing,
        name: String,
    },
    Adjust {
        thing: Thing,
        field: Field,
    },
    Rule(HouseRule),
    Price {
        item: Priced,
        cycles: u32,
    },
    Card(OwnCard),
}

/// A player takes an escave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Joining {
    pub player: PlayerId,
    pub name: String,
    pub seat: Seat,
}

/// The escave that a player takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    /// One of the host's, with what the player says of it.
    Taken {
        escave: EscaveId,
        people: Option<People>,
        counselor: Option<String>,
    },
    Invented(Founding),
}

/// A new escave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Founding {
    pub id: EscaveId,
    pub name: String,
    pub world: WorldId,
    /// It is a flying frame.
    #[serde(default, skip_serializing_if = "blank")]
    pub frame: bool,
    pub people: Option<People>,
    pub counselor: Option<String>,
}

/// A vanger by the host's word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Recruit {
    pub id: VangerId,
    pub escave: Option<EscaveId>,
    pub class: Class,
    pub name: String,
    #[serde(default, skip_serializing_if = "blank")]
    pub armed: bool,
    /// Where it appears, if not at home.
    pub world: Option<WorldId>,
}

/// A card of the table's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct OwnCard {
    pub id: CardId,
    pub name: String,
    pub boon: Vec<Race>,
    pub setback: Vec<Race>,
    pub keywords: Option<String>,
}

/// What a Secret turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Revealed {
    Object { id: ObjectId, kind: Kind },
    Vanger { id: VangerId, class: Class },
}

impl Revealed {
    pub(crate) fn thing(self) -> Thing {
        match self {
            Revealed::Object { id, .. } => id.into(),
            Revealed::Vanger { id, .. } => id.into(),
        }
    }
}
