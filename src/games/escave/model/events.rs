//! What happened, and why. Its JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::*;

/// One change of the state of Escave. An absent escave is the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    /// A game on paper is taken over: the first draw opens this cycle.
    TakenOver {
        cycle: u32,
    },
    WorldInvented {
        world: WorldId,
        name: String,
    },
    Founded(NewEscave),
    Joined {
        player: PlayerId,
        name: String,
        escave: EscaveId,
    },
    Left {
        player: PlayerId,
        escave: EscaveId,
    },
    /// `after` are the cards that came before the patron.
    PatronFound {
        escave: EscaveId,
        card: CardId,
        after: Vec<CardId>,
    },
    CardAdded(OwnCard),
    RuleSet {
        from: HouseRule,
        to: HouseRule,
    },
    PriceSet {
        item: Priced,
        from: Option<u32>,
        to: u32,
    },

    /// The deck is whole again.
    Reshuffled,
    CycleOpened {
        cycle: u32,
        card: CardId,
    },
    /// The cycle ended, and the next has not opened yet.
    CycleEnded {
        cycle: u32,
    },
    Opened(Decision),
    Settled(Decision),
    /// The decision was closed without any effect.
    Passed(Decision),
    /// The decision closed by itself, because what it was about is gone.
    Lapsed(Decision),
    /// The decision was settled by a story.
    Narrated {
        decision: Decision,
        text: String,
    },

    Proposed {
        filing: Filing,
        #[serde(default, skip_serializing_if = "is_default")]
        terms: Terms,
    },
    Filed {
        filing: Filing,
        due: Due,
    },
    Approved {
        request: RequestId,
        due: Due,
    },
    Redated {
        request: RequestId,
        from: Due,
        to: Due,
        cause: Cause,
    },
    /// A card was drawn to finish a request.
    Drawn {
        request: RequestId,
        card: CardId,
    },
    LuckGiven {
        request: RequestId,
    },
    Done {
        request: RequestId,
    },
    /// The request ended without a result.
    Dropped {
        request: RequestId,
        ending: Ending,
        cause: Cause,
    },
    /// An ended request runs again or, if it has no date, is a proposal again. Whatever it had made is taken back.
    Reopened {
        request: RequestId,
        title: Option<String>,
        due: Option<Due>,
    },
    /// A secret request became public. The event repeats what it is, for those who could not see it being filed.
    Unsealed {
        request: RequestId,
        goal: Goal,
        title: String,
    },
    /// One viewer learns what a secret request is, or stops seeing it, because its escave changed hands. This event is
    /// never stored: it is added to an entry when that is hidden for a viewer.
    SecretSeen {
        request: RequestId,
        contents: Option<Contents>,
    },

    ObjectMade {
        object: ObjectId,
        name: String,
        kind: Kind,
        #[serde(default, skip_serializing_if = "is_default")]
        landmark: Option<Landmark>,
        controller: Option<EscaveId>,
        #[serde(rename = "spot")]
        location: Location,
        cause: Cause,
    },
    ObjectMoved {
        object: ObjectId,
        from: Location,
        to: Location,
        controller: Option<EscaveId>,
        cause: Cause,
    },
    Broken {
        object: ObjectId,
        cause: Cause,
    },
    Repaired {
        object: ObjectId,
        cause: Cause,
    },
    /// The host says what a Quintessence does.
    EffectWorded {
        object: ObjectId,
        text: String,
    },

    VangerMade {
        vanger: VangerId,
        name: String,
        escave: Option<EscaveId>,
        class: Class,
        #[serde(default, skip_serializing_if = "is_default")]
        armed: bool,
        world: WorldId,
        cause: Cause,
    },
    Died {
        vanger: VangerId,
        cause: Cause,
    },
    Revived {
        vanger: VangerId,
        world: WorldId,
        armed: bool,
        cause: Cause,
    },
    Armed {
        vanger: VangerId,
    },
    /// A failed assault cost the vanger its weapon.
    Disarmed {
        vanger: VangerId,
        card: CardId,
    },
    Refitted {
        vanger: VangerId,
        from: Class,
        to: Class,
    },
    KeyGained {
        vanger: VangerId,
        world: WorldId,
        cause: Cause,
    },
    /// The vanger vanished into a corridor.
    Departed {
        vanger: VangerId,
        request: RequestId,
    },
    Arrived {
        vanger: VangerId,
        from: WorldId,
        to: WorldId,
        cause: Cause,
    },
    StanceChanged {
        vanger: VangerId,
        from: Option<Stance>,
        to: Option<Stance>,
    },
    /// A demolition left the vanger hindered.
    Shaken {
        vanger: VangerId,
    },
    CirtTaken {
        vanger: VangerId,
        cause: Cause,
    },
    /// The cirt finished a request or, if none is given, was wasted.
    CirtSpent {
        vanger: VangerId,
        on: Option<RequestId>,
    },

    Fought(Bout),
    Ransomed {
        payer: VangerId,
        payee: VangerId,
    },
    /// These vangers lay in wait, and may now strike.
    Alerted {
        watchers: Vec<VangerId>,
        foe: VangerId,
    },

    /// Beebs come into the game from the host's purse, and leave it there.
    BeebsMoved {
        from: Purse,
        to: Purse,
        beebs: u32,
        cause: Cause,
    },
    SecretsChanged {
        escave: EscaveId,
        from: u32,
        to: u32,
        cause: Cause,
    },
    CorridorOpened {
        from: WorldId,
        to: WorldId,
        cause: Cause,
    },
    CorridorClosed {
        from: WorldId,
        to: WorldId,
        cause: Cause,
    },
    ScourgeChanged {
        world: WorldId,
        from: u32,
        to: u32,
        cause: Cause,
    },

    /// A searching vanger entered a world of its recipe.
    RecipeFollowed {
        vanger: VangerId,
        world: WorldId,
    },
    /// The vanger found a Larva without following its recipe, and will appear at home in cycle `home`.
    LarvaSensed {
        vanger: VangerId,
        home: u32,
        cause: Cause,
    },
    LarvaMoved {
        card: CardId,
        from: Larva,
        to: Larva,
        cause: Cause,
    },
    CardDied {
        card: CardId,
        cause: Cause,
    },
    /// The escave is burdened while the Others hold a Larva of this race. If no race is given, the burden is lifted.
    Burdened {
        escave: EscaveId,
        race: Option<Race>,
    },
    DiedOut {
        escave: EscaveId,
        cause: Cause,
    },

    Described {
        thing: Thing,
        text: String,
    },
    /// These players have had their turn in this cycle.
    TurnTaken {
        players: Vec<PlayerId>,
    },
    /// `from` is absent for a listed name.
    Renamed {
        thing: Thing,
        from: Option<String>,
        to: String,
    },
    Adjusted {
        thing: Thing,
        from: Field,
        to: Field,
    },
    /// A slip in a name was mended. Wherever the game is told, the thing has never been called `from`.
    Respelled {
        thing: Thing,
        from: Option<String>,
        to: String,
    },
    /// The players take their turns in this order.
    Seated {
        players: Vec<PlayerId>,
    },
    /// What `debtor` owes `creditor` was set or, by a gift, paid down.
    DebtChanged {
        debtor: EscaveId,
        creditor: Option<EscaveId>,
        from: u32,
        to: u32,
        due: Option<u32>,
        cause: Cause,
    },
    /// An object or a vanger, with all its cargo, went to another escave.
    HandedOver {
        thing: Thing,
        from: EscaveId,
        to: EscaveId,
    },
    /// `to` has learnt a technology of `from`, and has it as the object `copy`.
    Shared {
        object: ObjectId,
        copy: ObjectId,
        name: String,
        from: EscaveId,
        to: EscaveId,
    },
    /// A thing of a world, which is nobody's, has appeared there.
    Placed {
        object: ObjectId,
        name: String,
        kind: Kind,
        world: WorldId,
        points: Option<u32>,
    },
}

impl Event {
    /// Whether it is a correction to the value that the sheet had already.
    pub(crate) fn changes_nothing(&self) -> bool {
        match self {
            Event::BeebsMoved { beebs, .. } => *beebs == 0,
            Event::SecretsChanged { from, to, .. } | Event::ScourgeChanged { from, to, .. } => from == to,
            Event::DebtChanged { from: 0, to: 0, .. } => true,
            Event::Adjusted { from, to, .. } => from == to,
            _ => false,
        }
    }
}

/// A new request or task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Filing {
    pub request: RequestId,
    pub escave: Option<EscaveId>,
    /// The vanger that it keeps busy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub vanger: Option<VangerId>,
    pub goal: Goal,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// The inhabited world whose key the player hopes for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wish: Option<WorldId>,
}

/// All that a secret request hides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Contents {
    pub goal: Goal,
    pub title: String,
    pub description: Option<String>,
}

phrased! {
    /// Why something changed.
    enum Cause as "cause" {
        /// The host's word.
        Host,
        /// The player's choice.
        Player,
        /// This request completed.
        Request { request: RequestId },
        /// This request was paid for.
        Price { request: RequestId },
        /// Beebs were paid to shorten the request.
        Payment { beebs: u32 },
        Card { card: CardId },
        Boon { card: CardId },
        Setback { card: CardId },
        Toll { card: CardId },
        Stall,
        Patron { card: CardId },
        /// This card offered no key that the player wanted.
        Wait { card: CardId },
        /// This escave planted or revealed a Secret.
        Secret { by: EscaveId },
        Cirt { vanger: VangerId },
        /// A captured Larva acted.
        Larva { card: CardId },
        /// A Larva came home.
        Delivery { card: CardId },
        Extinction { escave: EscaveId },
        Assault { vanger: VangerId, request: RequestId },
        Hindered,
        Fight { foe: VangerId },
        Monster,
        NamedMonster { name: String },
        Death { vanger: VangerId },
        Interception,
        Trade { vanger: VangerId },
        Homecoming { vanger: VangerId },
        Ransom { payer: VangerId, payee: VangerId },
        Gift,
        /// Something that the request needed is gone.
        Moot,
        /// The price of a thing that was handed over.
        Sale { thing: Thing },
        Creature { object: ObjectId },
        Loan,
        Repayment,
    }
}

/// Where beebs are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Purse {
    /// The host's purse never runs out.
    Host,
    Treasury(EscaveId),
    Hold(VangerId),
}

impl From<Option<EscaveId>> for Purse {
    fn from(escave: Option<EscaveId>) -> Purse {
        escave.map_or(Purse::Host, Purse::Treasury)
    }
}
