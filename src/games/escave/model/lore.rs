//! What the rules list: worlds, escaves, races, cards, classes of mechos and landmarks.

use serde::{Deserialize, Serialize};

use super::{CardId, IdSource};

/// The names of something that the rules list.
#[derive(Debug)]
pub(crate) struct Listing {
    pub id: &'static str,
    pub en: &'static str,
    pub ru: &'static str,
    pub also: &'static [&'static str],
}

impl Listing {
    const fn new(id: &'static str, en: &'static str, ru: &'static str) -> Listing {
        Listing { id, en, ru, also: &[] }
    }

    const fn also(self, also: &'static [&'static str]) -> Listing {
        Listing { also, ..self }
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &'static str> {
        [self.id, self.en, self.ru].into_iter().chain(self.also.iter().copied())
    }
}

pub(crate) static WORLDS: [Listing; 9] = [
    Listing::new("fostral", "Fostral", "Фострал"),
    Listing::new("glorx", "Glorx", "Глоркс"),
    Listing::new("necross", "Necross", "Некросс"),
    Listing::new("xplo", "Xplo", "Икспло"),
    Listing::new("threall", "Threall", "Трилл"),
    Listing::new("weexow", "Weexow", "Виксов"),
    Listing::new("khox", "Khox", "Кокс"),
    Listing::new("ark-a-znoy", "Ark-a-Znoy", "Арк-а-Зной"),
    Listing::new("boozeena", "Boozeena", "Бузина"),
];

pub(crate) static ESCAVES: [Listing; 7] = [
    Listing::new("podish", "Podish", "Подиш"),
    Listing::new("incubator", "Incubator", "Инкубатор"),
    Listing::new("vigboo", "VigBoo", "ВигБу"),
    Listing::new("lampasso", "Lampasso", "Лампассы"),
    Listing::new("ogorod", "Ogorod", "Огород"),
    Listing::new("zeepa", "ZeePa", "ЦыПа"),
    Listing::new("b-zone", "B-Zone", "БиЗона"),
];

/// The world, by its place in [`WORLDS`], and the race of each of [`ESCAVES`].
pub(super) const HOMES: [(u8, Race); 7] = [
    (0, Race::Eleepods),
    (0, Race::Eleepods),
    (1, Race::Beeboorats),
    (1, Race::Beeboorats),
    (1, Race::Beeboorats),
    (2, Race::Zeexen),
    (2, Race::Zeexen),
];

pub(crate) static CARDS: [Listing; 12] = [
    Listing::new("plump-up", "Plump-up", "Жирогон"),
    Listing::new("eleection", "Eleection", "Элирекция"),
    Listing::new("gulp-down", "Gulp-down", "Чавка"),
    Listing::new("progress", "Progress", "Прогресс"),
    Listing::new("election", "Election", "Выборы неприкаянных").also(&["Election of the Castaways", "Выборы"]),
    Listing::new("heroism", "Heroism", "Героизм"),
    Listing::new("saturday", "Saturday", "Суббота"),
    Listing::new("spring", "Spring", "Весна"),
    Listing::new("december", "December", "Декабрь"),
    Listing::new("exodus", "Exodus", "Исход"),
    Listing::new("harkback", "Harkback", "Возврат"),
    Listing::new("stagnation", "Stagnation", "Завет-Застой").also(&["Застой"]),
];

impl CardId {
    pub(crate) const EXODUS: CardId = CardId(IdSource::Listed(9));
    pub(crate) const HARKBACK: CardId = CardId(IdSource::Listed(10));
    pub(crate) const STAGNATION: CardId = CardId(IdSource::Listed(11));

    pub(crate) fn is_special(self) -> bool {
        matches!(self, CardId::EXODUS | CardId::HARKBACK | CardId::STAGNATION)
    }

    /// The race whose card, and so whose Larva, it is.
    pub(crate) fn race(self) -> Option<Race> {
        match self.0 {
            IdSource::Listed(0..3) => Some(Race::Eleepods),
            IdSource::Listed(3..6) => Some(Race::Beeboorats),
            IdSource::Listed(6..9) => Some(Race::Zeexen),
            _ => None,
        }
    }

    /// Whom a listed card gives a boon, and whom a setback.
    pub(super) fn favours(self) -> (Vec<Race>, Vec<Race>) {
        match self.race() {
            Some(Race::Eleepods) => (vec![Race::Eleepods], vec![Race::Beeboorats]),
            Some(Race::Beeboorats) => (vec![Race::Beeboorats], vec![Race::Zeexen]),
            Some(race) => (vec![race], vec![Race::Others]),
            None if self == CardId::STAGNATION => (Vec::new(), Vec::new()),
            None => (vec![Race::Others], vec![Race::Eleepods, Race::Beeboorats, Race::Zeexen]),
        }
    }
}

/// A race, as the cards see it: every invented one is of the Others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Race {
    Eleepods,
    Beeboorats,
    Zeexen,
    Others,
}

impl Race {
    pub(crate) fn landmark(self) -> Landmark {
        match self {
            Race::Eleepods => Landmark::Lens,
            Race::Beeboorats => Landmark::Buro,
            Race::Zeexen => Landmark::Toxickvatoria,
            Race::Others => Landmark::Quintessence,
        }
    }
}

/// Who lives in an escave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct People {
    pub race: Race,
    /// What an invented race is called.
    pub name: Option<String>,
}

/// A class of mechos.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Class {
    #[default]
    Raffa,
    Workhorse,
    Mama,
}

impl Class {
    /// How many classes it stands above the raffa.
    pub(crate) fn rank(self) -> u32 {
        self as u32
    }

    pub(crate) fn capacity(self, armed: bool) -> u32 {
        self.rank() + 1 - u32::from(armed)
    }
}

/// What sort of object it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Building,
    Artifact,
    Technology,
    Creature,
    #[default]
    Other,
}

impl Kind {
    /// The room that it takes in a mechos.
    pub(crate) fn bulk(self) -> u32 {
        if self == Kind::Creature { 2 } else { 1 }
    }
}

/// A race's own building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Landmark {
    Lens,
    Buro,
    Toxickvatoria,
    Quintessence,
}

impl Landmark {
    pub(crate) const ALL: [Landmark; 4] =
        [Landmark::Lens, Landmark::Buro, Landmark::Toxickvatoria, Landmark::Quintessence];

    pub(crate) fn listing(self) -> Listing {
        match self {
            Landmark::Lens => Listing::new("lens", "Lens", "Линза"),
            Landmark::Buro => Listing::new("buro", "Buro", "Бюро"),
            Landmark::Toxickvatoria => Listing::new("toxickvatoria", "Toxickvatoria", "Токсикватория"),
            Landmark::Quintessence => Listing::new("quintessence", "Quintessence", "Квинтэссенция"),
        }
    }
}
