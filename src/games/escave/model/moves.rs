//! What the host can ask for, with names resolved to ids. Its JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::ids::things;
use super::*;

/// A move of Escave. A field called `id` is the id of the thing that the move makes. An absent escave means the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    Found(NewEscave),
    /// If no cards are given, the program draws them.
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
    GrantVanger(NewVanger),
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

    /// If no card is given, the program draws one.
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
    /// Settles a boon or a setback with a date and the story behind it.
    EffectWithStory {
        request: RequestId,
        shift: Shift,
        text: String,
    },
    /// Settles a boon or a setback with a story that changes things.
    StoryWithOutcome {
        escave: EscaveId,
        text: String,
        outcome: Outcome,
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
    /// `secret reveal`. The verb `reveal` is [`Move::Unseal`].
    Reveal {
        escave: EscaveId,
        by: EscaveId,
        what: NewThing,
        name: String,
    },
    PassAll,
    /// Passes all of an escave's decisions or, if `kind` is given, one. `larva` says which, if two Larvae are to act.
    Pass {
        escave: Option<EscaveId>,
        kind: Option<DecisionKind>,
        larva: Option<CardId>,
    },

    Ask {
        id: RequestId,
        escave: EscaveId,
        #[serde(rename = "order")]
        requested: Requested,
        #[serde(default, skip_serializing_if = "is_default")]
        terms: Terms,
    },
    Approve {
        request: RequestId,
        when: When,
        /// What the host adds to the proposal's terms.
        #[serde(default, skip_serializing_if = "is_default")]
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
    /// Takes up a request that was ended by mistake. If no date is given, it gets its last one back.
    Reopen {
        request: RequestId,
        when: Option<When>,
    },
    /// Makes a secret request public.
    Unseal {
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
    /// The vanger attacks `foe` or, if there is none, lies in wait. `luck` means that the host gives it luck.
    Intercept {
        vanger: VangerId,
        foe: Option<VangerId>,
        #[serde(default, skip_serializing_if = "is_default")]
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
        answer: Resolution,
    },
    /// If no request is given, the cirt is wasted.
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

    Fight(Fight),
    Ransom {
        payer: VangerId,
        payee: VangerId,
        beebs: u32,
    },
    Load {
        vanger: VangerId,
        object: ObjectId,
    },
    /// If no escave is given, the object goes into the vanger's own.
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
    Break {
        object: ObjectId,
    },
    Describe {
        thing: Thing,
        text: String,
    },
    /// These players have had their turn in this cycle.
    Ready {
        players: Vec<PlayerId>,
    },

    /// An attack that the foe's escave may buy off for so many beebs.
    Demand {
        vanger: VangerId,
        foe: VangerId,
        beebs: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        luck: bool,
    },
    /// Sets a debt. Without a date it keeps the one that it has.
    Owe {
        debtor: EscaveId,
        creditor: Option<EscaveId>,
        beebs: u32,
        when: Option<When>,
    },
    /// Gives the beebs, and adds them and the interest to what the receiver owes the giver.
    Lend {
        creditor: EscaveId,
        debtor: EscaveId,
        beebs: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        interest: Option<u32>,
        when: Option<When>,
    },
    /// An [`Move::Intercept`] of a foe in which the host hinders a side.
    Attack {
        vanger: VangerId,
        foe: VangerId,
        luck: bool,
        hindrance: Vec<VangerId>,
    },
    HandOver(Deal),
    /// Brings in a thing of a world.
    Place {
        id: ObjectId,
        world: WorldId,
        kind: Kind,
        name: String,
        points: Option<u32>,
    },
    /// These players take their turns first, in this order.
    Seat {
        players: Vec<PlayerId>,
    },
    /// Mends a slip in a name, from its first mention on.
    Respell {
        thing: Thing,
        name: String,
    },
    /// A move that makes something, with that thing's description or in secret.
    Detailed {
        base: Box<Move>,
        #[serde(default, skip_serializing_if = "is_default")]
        description: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
    },
}

impl Move {
    /// The move without its description and secrecy.
    pub(crate) fn base(&self) -> &Move {
        if let Move::Detailed { base, .. } = self { base } else { self }
    }

    /// The thing that `--description` on this move describes.
    pub(crate) fn subject(&self) -> Option<Thing> {
        match self.base() {
            Move::Join(Joining { seat: Seat::Taken { escave, .. }, .. }) => Some((*escave).into()),
            Move::HandOver(_) => None,
            mv => mv.minted().into_iter().find(|thing| !matches!(thing, Thing::Player(_))),
        }
    }

    /// The title of the request that this move files, if it is of a kind that may be secret.
    pub(crate) fn sealable_title(&self) -> Option<&str> {
        match self.base() {
            Move::Ask { requested: Requested::Custom { title, .. }, .. }
            | Move::Send { task: Task::Search { name: title, .. } | Task::Other { title, .. }, .. } => Some(title),
            _ => None,
        }
    }

    /// The things that get their ids from this move, including what its request will make when it is done.
    pub(crate) fn minted(&self) -> Vec<Thing> {
        match self {
            Move::World { id, .. } => things![id],
            Move::Join(Joining { player, seat: Seat::Invented(NewEscave { id, .. }), .. }) => things![player, id],
            Move::Join(Joining { player, .. }) => things![player],
            Move::Found(NewEscave { id, .. }) => things![id],
            Move::GrantObject { id, .. } | Move::Place { id, .. } => things![id],
            Move::HandOver(Deal { copy, .. }) => things![; copy],
            Move::GrantVanger(NewVanger { id, .. }) => things![id],
            Move::Reveal { what, .. } => vec![what.thing()],
            Move::StoryWithOutcome { outcome: Outcome { gain: Some(gain), .. }, .. } => vec![gain.what.thing()],
            Move::Detailed { base, .. } => base.minted(),
            Move::Card(OwnCard { id, .. }) => things![id],
            Move::Ask { id, requested: Requested::Vanger { .. }, .. } => things![id, &id.vanger()],
            Move::Ask { id, requested: Requested::Custom { kind: Some(_), .. } | Requested::Landmark, .. }
            | Move::Send { id, task: Task::Search { .. }, .. } => things![id, &id.object()],
            Move::Ask { id, .. } | Move::Send { id, .. } | Move::Repair { id, .. } => things![id],
            Move::Arm { id, .. } | Move::Refit { id, .. } | Move::Resurrect { id, .. } => things![id],
            _ => Vec::new(),
        }
    }

    /// The technology that the move's terms ask for. It may still be under study.
    pub(crate) fn needed_technology(&self) -> Option<ObjectId> {
        if let Move::Ask { terms, .. } | Move::Approve { terms, .. } = self.base() { terms.needs } else { None }
    }

    /// The things that must exist for the move to mean anything, but for [`Move::needed_technology`].
    pub(crate) fn named(&self) -> Vec<Thing> {
        match self {
            Move::World { .. } | Move::End | Move::PassAll => Vec::new(),
            Move::Rule(_) | Move::Price { .. } | Move::Card(_) => Vec::new(),
            Move::Join(Joining { seat: Seat::Invented(new_escave), .. }) | Move::Found(new_escave) => {
                things![&new_escave.world]
            }
            Move::Join(Joining { seat: Seat::Taken { escave, .. }, .. })
            | Move::GrantObject { escave, .. }
            | Move::GrantBeebs { escave, .. }
            | Move::GrantSecret { escave }
            | Move::Story { escave, .. } => things![escave],
            Move::Leave { player } => things![player],
            Move::Ready { players } | Move::Seat { players } => things![; players],
            Move::Demand { vanger, foe, .. } => things![vanger, foe],
            Move::Owe { debtor, creditor, .. } => things![debtor; creditor],
            Move::Lend { creditor, debtor, .. } => things![creditor, debtor],
            Move::Attack { vanger, foe, hindrance, .. } => things![vanger, foe; hindrance],
            Move::HandOver(Deal { thing, from, to, .. }) => things![thing, from, to],
            Move::Place { world, .. } => things![world],
            Move::StoryWithOutcome { escave, outcome, .. } => things![escave; outcome.breaks],
            Move::Detailed { base, .. } => base.named(),
            Move::Patron { escave, cards } => things![escave; cards],
            Move::GrantVanger(new_vanger) => things![; new_vanger.escave, new_vanger.world],
            Move::GrantKey { vanger, world } => things![vanger, world],
            Move::GrantCorridor { from, to } | Move::DestroyCorridor { from, to } => things![from, to],
            Move::Draw { card } => things![; card],
            Move::Effect { request, .. }
            | Move::TollRequest { request }
            | Move::Stall { request }
            | Move::Larva { request }
            | Move::Decline { request }
            | Move::Shift { request, .. }
            | Move::Done { request }
            | Move::Cancel { request }
            | Move::EffectWithStory { request, .. }
            | Move::Reopen { request, .. }
            | Move::Unseal { request }
            | Move::Pay { request, .. } => things![request],
            Move::TollObject { object } | Move::Break { object } | Move::Repair { object, .. } => things![object],
            Move::Plant { escave, by } | Move::Reveal { escave, by, .. } => things![escave, by],
            Move::Pass { escave, larva, .. } => things![; escave, larva],
            Move::Ask { escave, requested: Requested::Corridor { to, .. }, terms, .. } => {
                things![escave, to; terms.destroy]
            }
            Move::Ask { escave, terms, .. } => things![escave; terms.destroy],
            Move::Approve { request, terms, .. } => things![request; terms.destroy],
            Move::Arm { vanger, .. }
            | Move::Refit { vanger, .. }
            | Move::Resurrect { vanger, .. }
            | Move::Trade { vanger }
            | Move::Idle { vanger } => things![vanger],
            Move::Send { vanger, task, .. } => match task {
                Task::Key { world, .. } => things![vanger; world],
                Task::WishedKey { world, .. } => things![vanger, world],
                Task::Transit { to, .. } | Task::Portal { to, .. } | Task::Demolish { to } => things![vanger, to],
                Task::Recover { object, .. } => things![vanger, object],
                Task::Larva { recipe } => things![vanger; recipe],
                Task::Assault { target, .. } => things![vanger, target],
                Task::Search { .. } | Task::Other { .. } | Task::Cirt => things![vanger],
            },
            Move::Intercept { vanger, foe, .. } => things![vanger; foe],
            Move::Resolve { request, answer } => {
                things![request; answer.card, answer.take, answer.slow, answer.destroy, answer.larva]
            }
            Move::SpendCirt { vanger, finish } => things![vanger; finish],
            Move::NameLarva { vanger, card } => things![vanger, card],
            Move::DeliverLarva { vanger, destroy } => things![vanger; destroy],
            Move::Fight(clash) => {
                things![; clash.attackers, clash.defenders(), clash.creature(), clash.luck, clash.hindrance]
            }
            Move::Ransom { payer, payee, .. } => things![payer, payee],
            Move::Load { vanger, object } => things![vanger, object],
            Move::Unload { vanger, object, escave } => things![vanger, object; escave],
            Move::Give { from, to, .. } => things![; from, to],
            Move::Destroy { thing }
            | Move::Describe { thing, .. }
            | Move::Rename { thing, .. }
            | Move::Respell { thing, .. } => vec![*thing],
            Move::Adjust { thing, field } => [vec![*thing], field.named()].concat(),
        }
    }
}
