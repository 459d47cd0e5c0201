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
        EscaveTaken { escave: EscaveId, player: PlayerId } @ SETUP,
        AlreadyPlaying { player: PlayerId, escave: EscaveId } @ SETUP,
        NotPlaying { player: PlayerId },
        OtherRace { escave: EscaveId } @ SETUP,
        Extinct { escave: EscaveId } @ LARVAE,
        HasPatron { escave: EscaveId, card: CardId } @ SETUP,
        SpecialPatron { card: CardId } @ SETUP,
        PatronCameEarlier { card: CardId } @ SETUP,
        DrawnTwice { card: CardId } @ SETUP,
        TooManyObjects { escave: EscaveId } @ SETUP,

        // The cycle
        NoPatron { escave: EscaveId } @ SETUP,
        NoCycle @ CYCLE,
        DecisionsOpen { decisions: Vec<Decision> } @ CYCLE,
        CardSpent { card: CardId } @ HOUSE,
        NotOpen { escave: Option<EscaveId>, kind: DecisionKind } @ CYCLE,
        NotLonely { world: WorldId } @ CARDS,
        NothingToPass,
        PlayersSkipped { players: Vec<PlayerId> } @ FORUM,
        NoSeat { player: PlayerId },
        CannotPass { decisions: Vec<Decision> } @ CYCLE,
        UnusualBoon { cycles: u32 } @ CARDS,
        FiledAfterDraw { request: RequestId } @ CARDS,
        UnusualSetback { cycles: u32 } @ CARDS,
        AlreadyDated { request: RequestId } @ CARDS,
        StalledTransit { request: RequestId } @ CARDS,
        OwnSecret { escave: EscaveId } @ SECRETS,
        SecretsHidden { escaves: Vec<EscaveId> } @ SECRETS,
        NoSecret { escave: EscaveId } @ SECRETS,
        PlantFirst { escave: EscaveId } @ LANDMARKS,

        // Requests
        PastDate { next: u32 } @ REQUESTS,
        TooFar { most: u32 },
        NoDate { request: RequestId } @ REQUESTS,
        Undatable { request: RequestId } @ LARVAE,
        NotRunning { request: RequestId },
        StillProposed { request: RequestId } @ REQUESTS,
        NotProposed { request: RequestId },
        AwaitsAnswer { request: RequestId },
        TooManyRequests { escave: EscaveId, most: u32 } @ REQUESTS,
        ManyNewRequests { escave: EscaveId } @ REQUESTS,
        LacksTechnology { escave: EscaveId, object: ObjectId } @ REQUESTS,
        NotItsOwn { escave: EscaveId, object: ObjectId } @ REQUESTS,
        Burdened { escave: EscaveId } @ LARVAE,
        AlreadyOrdered { request: RequestId },
        NoRace { escave: EscaveId } @ LANDMARKS,
        HasLandmark { escave: EscaveId, landmark: Landmark } @ LANDMARKS,
        HadQuintessence { escave: EscaveId } @ LANDMARKS,
        NotBroken { object: ObjectId } @ REQUESTS,
        NotWhole { object: ObjectId } @ CARDS,
        QuickRepair { least: u32 } @ PRICES,
        FreeOfCharge,
        NotEnded { request: RequestId },
        /// The request is done, and what came of it cannot simply be taken back.
        CannotReopen { request: RequestId },
        WasProposal { request: RequestId },
        NotSealed { request: RequestId } @ FORUM,
        SecretLandmark @ LANDMARKS,

        // Beebs
        Overdrawn { escave: EscaveId, has: u32, needs: u32 } @ TRADE,
        NotForSale @ TRADE,
        OddPayment { rate: u32, most: u32 } @ TRADE,
        NoBeebs,
        SamePurse,
        OverCap { escave: EscaveId, cap: u32 } @ TRADE,
        NoStorage { escave: EscaveId } @ TRADE,
        NoMarket { world: WorldId } @ TRADE,
        AlreadyActed { vanger: VangerId } @ TRADE,
        RansomRange @ FIGHTS,

        // Vangers
        TooManyVangers { escave: EscaveId } @ VANGERS,
        Dead { vanger: VangerId } @ VANGERS,
        Alive { vanger: VangerId } @ VANGERS,
        UsedUp { vanger: VangerId } @ VANGERS,
        Homeless { vanger: VangerId },
        InTransit { vanger: VangerId } @ TRAVEL,
        Vanished { vanger: VangerId } @ TRAVEL,
        Busy { vanger: VangerId, request: RequestId } @ VANGERS,
        AlreadyIdle { vanger: VangerId },
        AlreadyDoing { vanger: VangerId },
        NotHome { vanger: VangerId } @ VANGERS,
        NotAbroad { vanger: VangerId } @ CARGO,
        Elsewhere { vanger: VangerId, thing: Thing } @ TRAVEL,
        RaffaUnarmed { vanger: VangerId } @ VANGERS,
        ArmedRaffa @ VANGERS,
        AlreadyArmed { vanger: VangerId } @ VANGERS,
        SameClass { vanger: VangerId, class: Class } @ VANGERS,

        // The Chain
        CorridorsAreStill @ TRAVEL,
        SameWorld { world: WorldId },
        AlreadyLinked { from: WorldId, to: WorldId } @ TRAVEL,
        TooManyCorridors { world: WorldId } @ TRAVEL,
        NoCorridor { from: WorldId, to: WorldId } @ TRAVEL,
        NoKey { vanger: VangerId, world: WorldId } @ TRAVEL,
        HasKey { vanger: VangerId, world: WorldId } @ TRAVEL,
        Inhabited { vanger: VangerId, world: WorldId } @ TRAVEL,
        KeyNotOffered { request: RequestId, card: CardId, world: WorldId } @ TRAVEL,
        NotRaffa { vanger: VangerId } @ TRAVEL,
        PortalHome { world: WorldId } @ TRAVEL,

        // Finishing a request
        NothingToResolve { thing: Thing },
        /// The request is due, but an open decision may still move its date.
        HeldUp { request: RequestId, decisions: Vec<Decision> } @ CYCLE,
        ChoiceNeeded { thing: Thing },
        WrongAnswer { request: RequestId },
        AlreadyDrawn { request: RequestId, card: CardId } @ CYCLE,
        NoDrawNeeded { vanger: VangerId } @ WAR,

        // Cargo
        NoRoom { vanger: VangerId } @ CARGO,
        Immovable { object: ObjectId } @ CARGO,
        Destroyed { object: ObjectId },
        Lost { vanger: VangerId, object: ObjectId } @ CARGO,
        NotLost { object: ObjectId } @ CARGO,
        AlreadyAboard { vanger: VangerId, object: ObjectId },
        NotAboard { vanger: VangerId, object: ObjectId },
        TooEarly { cycle: u32 } @ CARGO,
        NearHome { vanger: VangerId } @ CARGO,
        NotForCirt { request: RequestId } @ CARGO,

        // War
        Unarmed { vanger: VangerId } @ WAR,
        RaffaAssault { vanger: VangerId } @ WAR,
        Hindered { vanger: VangerId, omen: FortuneSource } @ WAR,
        OwnSide { vanger: VangerId, thing: Thing } @ WAR,
        OneSpoil @ WAR,
        NotTheirs { escave: EscaveId, thing: Thing } @ WAR,
        NotBuilding { object: ObjectId } @ WAR,
        NoCaptive { escave: EscaveId } @ WAR,
        FightsTwice { vanger: VangerId } @ FIGHTS,
        NotFighting { vanger: VangerId } @ FIGHTS,
        MonsterRange @ FIGHTS,

        // Larvae
        LarvaTooEarly { cycle: u32 } @ LARVAE,
        NotMama { vanger: VangerId } @ LARVAE,
        OnlyLarva { vanger: VangerId } @ LARVAE,
        BadRecipe @ LARVAE,
        NoFreeLarva @ LARVAE,
        LarvaNotFree { card: CardId } @ LARVAE,
        ForeignLarva { card: CardId } @ LARVAE,
        LarvaAboard { vanger: VangerId } @ LARVAE,
        Delivering { vanger: VangerId } @ LARVAE,
        WrongRuins { vanger: VangerId, count: u32 } @ LARVAE,
        LarvaElsewhere { card: CardId, request: RequestId } @ LARVAE,

        // The host's word
        Indestructible { thing: Thing },
        Untitled { request: RequestId },
        /// The thing has no such field, or that value would make no sense for it.
        CannotAdjust { thing: Thing },
        StillHindered { vanger: VangerId, omen: FortuneSource } @ FIGHTS,
        BelowZero { has: u32 },
        BoonAndSetback { race: Race } @ CARDS,
        SeatedTwice { player: PlayerId },

        // Deals, demands and creatures
        SameEscave { escave: EscaveId },
        NotInEscave { escave: EscaveId, thing: Thing } @ DEALS,
        KnownAlready { escave: EscaveId, object: ObjectId } @ DEALS,
        BetweenWorlds { thing: Thing, escave: EscaveId } @ DEALS,
        DemandOpen { attacker: VangerId, defender: VangerId } @ FIGHTS,
        NoPoints { object: ObjectId } @ FIGHTS,
        NotCreature { name: String } @ FIGHTS,
    }
}
