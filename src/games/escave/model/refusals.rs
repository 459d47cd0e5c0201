//! The rules that a move can break. Their JSON is part of the journal's format, for an entry lists those it waived.

use super::*;

phrased! {
    /// A broken rule of Escave.
    enum Refusal as "no" {
        // Names and ids
        /// A revise took away what the move names.
        Gone { thing: Thing },
        IdTaken { thing: Thing },
        NameTaken { name: String },
        /// The name would be read as an id or a keyword.
        NameReserved { name: String },

        // The set-up
        EscaveTaken { escave: EscaveId, player: PlayerId } @ 47,
        AlreadyPlaying { player: PlayerId, escave: EscaveId } @ 5,
        NotPlaying { player: PlayerId },
        OtherRace { escave: EscaveId } @ 47,
        Extinct { escave: EscaveId } @ 245,
        HasPatron { escave: EscaveId, card: CardId } @ 61,
        SpecialPatron { card: CardId } @ 63,
        PatronCameEarlier { card: CardId } @ 63,
        DrawnTwice { card: CardId } @ 63,
        TooManyObjects { escave: EscaveId } @ 69,

        // The cycle
        NoPatron { escave: EscaveId } @ 61,
        NoCycle @ 73,
        DecisionsOpen { decisions: Vec<Decision> } @ 97,
        CardSpent { card: CardId },
        NotOpen { escave: Option<EscaveId>, kind: DecisionKind },
        NotLonely { world: WorldId } @ 139,
        NothingToPass,
        CannotPass { decisions: Vec<Decision> },
        UnusualBoon { cycles: u32 } @ 153,
        UnusualSetback { cycles: u32 } @ 153,
        AlreadyDated { request: RequestId } @ 95,
        StalledTransit { request: RequestId } @ 139,
        OwnSecret { escave: EscaveId } @ 161,
        SecretsHidden { escaves: Vec<EscaveId> } @ 163,
        NoSecret { escave: EscaveId } @ 161,
        PlantFirst { escave: EscaveId } @ 227,

        // Requests
        PastDate { next: u32 } @ 93,
        TooFar { most: u32 },
        NoDate { request: RequestId } @ 95,
        Undatable { request: RequestId } @ 243,
        NotRunning { request: RequestId },
        StillProposed { request: RequestId },
        NotProposed { request: RequestId },
        AwaitsAnswer { request: RequestId },
        TooManyRequests { escave: EscaveId, most: u32 } @ 87,
        ManyNewRequests { escave: EscaveId } @ 87,
        LacksTechnology { escave: EscaveId, object: ObjectId } @ 203,
        NotItsOwn { escave: EscaveId, object: ObjectId },
        Burdened { escave: EscaveId } @ 245,
        AlreadyOrdered { request: RequestId },
        NoRace { escave: EscaveId } @ 227,
        HasLandmark { escave: EscaveId, landmark: Landmark } @ 227,
        HadQuintessence { escave: EscaveId } @ 229,
        NotBroken { object: ObjectId } @ 143,
        NotWhole { object: ObjectId } @ 143,
        QuickRepair { least: u32 } @ 143,
        FreeOfCharge,

        // Beebs
        Overdrawn { escave: EscaveId, has: u32, needs: u32 },
        NotForSale @ 223,
        OddPayment { rate: u32, most: u32 } @ 223,
        NoBeebs,
        SamePurse,
        OverCap { escave: EscaveId, cap: u32 } @ 255,
        NoStorage { escave: EscaveId } @ 255,
        NoMarket { world: WorldId } @ 255,
        AlreadyActed { vanger: VangerId } @ 255,
        RansomRange @ 195,

        // Vangers
        TooManyVangers { escave: EscaveId } @ 217,
        Dead { vanger: VangerId },
        Alive { vanger: VangerId } @ 193,
        UsedUp { vanger: VangerId } @ 225,
        Homeless { vanger: VangerId },
        InTransit { vanger: VangerId } @ 235,
        Vanished { vanger: VangerId } @ 235,
        Busy { vanger: VangerId, request: RequestId } @ 169,
        AlreadyIdle { vanger: VangerId },
        AlreadyDoing { vanger: VangerId },
        NotHome { vanger: VangerId } @ 179,
        NotAbroad { vanger: VangerId },
        Elsewhere { vanger: VangerId, thing: Thing },
        RaffaUnarmed { vanger: VangerId } @ 219,
        ArmedRaffa @ 219,
        AlreadyArmed { vanger: VangerId } @ 219,
        SameClass { vanger: VangerId, class: Class } @ 221,

        // The Chain
        CorridorsAreStill @ 139,
        SameWorld { world: WorldId },
        AlreadyLinked { from: WorldId, to: WorldId } @ 223,
        TooManyCorridors { world: WorldId } @ 223,
        NoCorridor { from: WorldId, to: WorldId },
        NoKey { vanger: VangerId, world: WorldId } @ 235,
        HasKey { vanger: VangerId, world: WorldId } @ 231,
        Inhabited { vanger: VangerId, world: WorldId } @ 233,
        KeyNotOffered { request: RequestId, card: CardId, world: WorldId } @ 231,
        NotRaffa { vanger: VangerId } @ 225,
        PortalHome { world: WorldId } @ 225,

        // Finishing a request
        NothingToResolve { thing: Thing },
        /// The request is due, but an open decision may still move its date.
        HeldUp { request: RequestId, decisions: Vec<Decision> },
        ChoiceNeeded { thing: Thing },
        WrongAnswer { request: RequestId },
        AlreadyDrawn { request: RequestId, card: CardId },
        NoDrawNeeded { vanger: VangerId } @ 249,

        // Cargo
        NoRoom { vanger: VangerId } @ 183,
        Immovable { object: ObjectId } @ 183,
        Destroyed { object: ObjectId },
        Lost { vanger: VangerId, object: ObjectId } @ 239,
        NotLost { object: ObjectId } @ 239,
        AlreadyAboard { vanger: VangerId, object: ObjectId },
        NotAboard { vanger: VangerId, object: ObjectId },
        TooEarly { cycle: u32 } @ 241,
        NearHome { vanger: VangerId } @ 241,
        NotForCirt { request: RequestId } @ 241,

        // War
        Unarmed { vanger: VangerId } @ 249,
        RaffaAssault { vanger: VangerId } @ 249,
        Hindered { vanger: VangerId, omen: FortuneSource },
        OwnSide { vanger: VangerId, thing: Thing },
        OneSpoil @ 249,
        NotTheirs { escave: EscaveId, thing: Thing } @ 249,
        NotBuilding { object: ObjectId } @ 249,
        NoCaptive { escave: EscaveId } @ 249,
        FightsTwice { vanger: VangerId } @ 185,
        NotFighting { vanger: VangerId } @ 191,
        MonsterRange @ 197,

        // Larvae
        LarvaTooEarly { cycle: u32 } @ 243,
        NotMama { vanger: VangerId } @ 243,
        OnlyLarva { vanger: VangerId } @ 243,
        BadRecipe @ 243,
        NoFreeLarva @ 243,
        LarvaNotFree { card: CardId } @ 243,
        ForeignLarva { card: CardId } @ 163,
        LarvaAboard { vanger: VangerId } @ 243,
        Delivering { vanger: VangerId } @ 245,
        WrongRuins { vanger: VangerId, count: u32 } @ 245,
        LarvaElsewhere { card: CardId, request: RequestId } @ 247,

        // The host's word
        Indestructible { thing: Thing },
        Untitled { request: RequestId },
        /// The thing has no such field, or that value would make no sense for it.
        CannotAdjust { thing: Thing },
        StillHindered { vanger: VangerId, omen: FortuneSource } @ 191,
        BelowZero { has: u32 },
        BoonAndSetback { race: Race } @ 165,
    }
}
