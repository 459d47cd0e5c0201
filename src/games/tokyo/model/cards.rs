//! The 64 power cards as data. The cards that need their owner's choice are played in `rules/powers.rs`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::dice::{Dice, Face};

/// How a card comes to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CardKind {
    /// It acts when bought, and is discarded.
    Instant,
    /// It is kept, and acts by itself.
    Passive,
    /// It is kept, and acts through `use`.
    Choice,
}

/// What a card does for its buyer at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Points(i32),
    Energy(i32),
    Healing(i32),
    Damage(Victims, i32),
    OthersLosePoints(i32),
    OthersLoseHalfTheirEnergy,
    EnterTokyo,
    ExtraTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Victims {
    Buyer,
    Others,
    Everybody,
    /// The monsters that the buyer's claws would hit.
    Targets,
}

/// What a roll has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Combo {
    Anything,
    AtLeast(i32, Face),
    EachOf(&'static [Face]),
}

pub(crate) const FREEZE_TIME_DICE: Combo = Combo::AtLeast(3, Face::One);

impl Combo {
    pub(crate) fn is_in(self, dice: Dice) -> bool {
        match self {
            Combo::Anything => true,
            Combo::AtLeast(count, face) => dice.count(face) >= count,
            Combo::EachOf(faces) => faces.iter().all(|face| dice.shows(*face)),
        }
    }
}

/// What a kept card gives for as long as it is held. Each comes with an amount, and copies add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Perk {
    MoreDice,
    MoreRerolls,
    MoreEnergy,
    MoreHealing,
    Discount,
    /// Raises the maximum health. A second copy adds nothing, and losing the card costs that much health.
    Size,
    /// Counters that the card starts with.
    Charges,
    RollPoints(Combo),
    TokyoPoints,
    PurchasePoints,
    DeathPoints,
    /// Points at the end of the holder's turn, for each full six of energy.
    HoardPoints,
    /// Points at the end of the holder's turn, if it hurt nobody.
    PeacePoints,
    /// Points at the end of any turn, if the holder has fewer than both others.
    UnderdogPoints,
    /// Energy at the end of the holder's turn, if it has none.
    EmptyEnergy,
    /// Energy for losing 2 health or more at once.
    PainEnergy,
    RollDamage(Combo),
    /// Added to any damage that the holder deals from Tokyo.
    TokyoDamage,
    /// Damage to both other monsters, whenever the holder deals any.
    Splash,
    /// Damage to the monster that the holder yields to.
    PartingDamage,
    PoisonTokens,
    ShrinkTokens,
}

pub(crate) struct CardSpec {
    pub id: &'static str,
    pub cost: i32,
    pub copies: usize,
    pub kind: CardKind,
    pub effects: &'static [Effect],
    pub perks: &'static [(Perk, i32)],
}

macro_rules! cards {
    ($($card:ident $id:literal $copies:literal $cost:literal $kind:ident [$($effect:expr),*] [$($perk:expr => $amount:literal),*])*) => {
        /// A power card.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "PowerCard"))]
        pub(crate) enum Card {
            $(#[serde(rename = $id)] $card),*
        }

        impl Card {
            pub(crate) const ALL: [Card; 64] = [$(Card::$card),*];

            pub(crate) fn spec(self) -> &'static CardSpec {
                use {Combo::*, Effect::*, Face::{Claw, One, Three, Two}, Perk::*, Victims::*};
                match self {
                    $(Card::$card => &CardSpec {
                        id: $id,
                        cost: $cost,
                        copies: $copies,
                        kind: CardKind::$kind,
                        effects: &[$($effect),*],
                        perks: &[$(($perk, $amount)),*],
                    }),*
                }
            }
        }
    };
}

// The columns are the card, its id, its copies, its cost, its kind, [what it does at once], [what it gives while held].
cards! {
    AcidAttack "acid-attack" 1 6 Passive [Damage(Targets, 1)] [RollDamage(Anything) => 1]
    AlienMetabolism "alien-metabolism" 1 3 Passive [] [Discount => 1]
    AlphaMonster "alpha-monster" 1 5 Passive [] [RollPoints(AtLeast(1, Claw)) => 1]
    ApartmentBuilding "apartment-building" 1 5 Instant [Points(3)] []
    ArmorPlating "armor-plating" 1 4 Passive [] []
    BackgroundDweller "background-dweller" 1 4 Choice [] []
    Burrowing "burrowing" 1 5 Passive [] [TokyoDamage => 1, PartingDamage => 1]
    Camouflage "camouflage" 1 3 Choice [] []
    CommuterTrain "commuter-train" 1 4 Instant [Points(2)] []
    CompleteDestruction "complete-destruction" 1 3 Passive [] [RollPoints(EachOf(&Face::ALL)) => 9]
    CornerStore "corner-store" 1 3 Instant [Points(1)] []
    DedicatedNewsTeam "dedicated-news-team" 1 3 Passive [] [PurchasePoints => 1]
    DropFromHighAltitude "drop-from-high-altitude" 1 5 Instant [Points(2), EnterTokyo] []
    EaterOfTheDead "eater-of-the-dead" 1 4 Passive [] [DeathPoints => 3]
    Energize "energize" 1 8 Instant [Energy(9)] []
    EnergyHoarder "energy-hoarder" 1 3 Passive [] [HoardPoints => 1]
    EvacuationOrders "evacuation-orders" 2 7 Instant [OthersLosePoints(5)] []
    EvenBigger "even-bigger" 1 4 Passive [Healing(2)] [Size => 2]
    ExtraHead "extra-head" 2 7 Passive [] [MoreDice => 1]
    FireBlast "fire-blast" 1 3 Instant [Damage(Others, 2)] []
    FireBreathing "fire-breathing" 1 4 Passive [] [Splash => 1]
    FreezeTime "freeze-time" 1 5 Choice [] []
    Frenzy "frenzy" 1 7 Instant [ExtraTurn] []
    FriendOfChildren "friend-of-children" 1 3 Passive [] [MoreEnergy => 1]
    GasRefinery "gas-refinery" 1 6 Instant [Points(2), Damage(Others, 3)] []
    GiantBrain "giant-brain" 1 5 Passive [] [MoreRerolls => 1]
    Gourmet "gourmet" 1 4 Passive [] [RollPoints(AtLeast(3, One)) => 2]
    Heal "heal" 1 3 Instant [Healing(2)] []
    HealingRay "healing-ray" 1 4 Choice [] []
    Herbivore "herbivore" 1 5 Passive [] [PeacePoints => 1]
    HerdCuller "herd-culler" 1 3 Choice [] []
    HighAltitudeBombing "high-altitude-bombing" 1 4 Instant [Damage(Everybody, 3)] []
    ItHasAChild "it-has-a-child" 1 7 Passive [] []
    JetFighters "jet-fighters" 1 5 Instant [Points(5), Damage(Buyer, 4)] []
    Jets "jets" 1 5 Passive [] []
    MadeInALab "made-in-a-lab" 1 2 Choice [] []
    Metamorph "metamorph" 1 3 Choice [] []
    Mimic "mimic" 1 8 Choice [] []
    MonsterBatteries "monster-batteries" 1 2 Choice [] []
    NationalGuard "national-guard" 1 3 Instant [Points(2), Damage(Buyer, 2)] []
    NovaBreath "nova-breath" 1 7 Passive [] []
    NuclearPowerPlant "nuclear-power-plant" 1 6 Instant [Points(2), Healing(3)] []
    Omnivore "omnivore" 1 4 Passive [] [RollPoints(EachOf(&[One, Two, Three])) => 2]
    Opportunist "opportunist" 1 3 Choice [] []
    ParasiticTentacles "parasitic-tentacles" 1 4 Choice [] []
    PlotTwist "plot-twist" 1 3 Choice [] []
    PoisonQuills "poison-quills" 1 3 Passive [] [RollDamage(AtLeast(3, Two)) => 2]
    PoisonSpit "poison-spit" 1 4 Passive [] [PoisonTokens => 1]
    PsychicProbe "psychic-probe" 1 3 Choice [] []
    RapidHealing "rapid-healing" 1 3 Choice [] []
    Regeneration "regeneration" 1 4 Passive [] [MoreHealing => 1]
    RootingForTheUnderdog "rooting-for-the-underdog" 1 3 Passive [] [UnderdogPoints => 1]
    ShrinkRay "shrink-ray" 1 6 Passive [] [ShrinkTokens => 1]
    Skyscraper "skyscraper" 1 6 Instant [Points(4)] []
    SmokeCloud "smoke-cloud" 1 4 Choice [] [Charges => 3]
    SolarPowered "solar-powered" 1 2 Passive [] [EmptyEnergy => 1]
    SpikedTail "spiked-tail" 1 5 Passive [] [RollDamage(AtLeast(1, Claw)) => 1]
    Stretchy "stretchy" 1 3 Choice [] []
    Tanks "tanks" 1 4 Instant [Points(4), Damage(Buyer, 3)] []
    Telepath "telepath" 1 4 Choice [] []
    Urbavore "urbavore" 1 4 Passive [] [TokyoPoints => 1, TokyoDamage => 1]
    VastStorm "vast-storm" 1 6 Instant [Points(2), OthersLoseHalfTheirEnergy] []
    WereOnlyMakingItStronger "were-only-making-it-stronger" 1 3 Passive [] [PainEnergy => 1]
    Wings "wings" 1 6 Choice [] []
}

impl Card {
    pub(crate) fn is_kept(self) -> bool {
        self.spec().kind != CardKind::Instant
    }

    /// Whether `use` takes the card.
    pub(crate) fn is_usable(self) -> bool {
        self.spec().kind == CardKind::Choice || self.is_used_by_victim()
    }

    /// Such a card acts by itself, and its victim names it in `use` to shed its tokens.
    pub(crate) fn is_used_by_victim(self) -> bool {
        matches!(self, Card::PoisonSpit | Card::ShrinkRay)
    }

    pub(crate) fn works_in_any_turn(self) -> bool {
        matches!(self, Card::PsychicProbe | Card::Opportunist | Card::Mimic | Card::MonsterBatteries)
    }

    pub(crate) fn perk(self, wanted: Perk) -> i32 {
        self.spec().perks.iter().filter(|(perk, _)| *perk == wanted).map(|(_, amount)| amount).sum()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.spec().id)
    }
}

/// Takes one copy of the card out of `cards`, and returns whether there was one.
pub(crate) fn remove_copy(cards: &mut Vec<Card>, card: Card) -> bool {
    cards.iter().position(|other| *other == card).map(|place| cards.remove(place)).is_some()
}

pub(crate) fn copies_in(cards: &[Card], card: Card) -> usize {
    cards.iter().filter(|other| **other == card).count()
}
