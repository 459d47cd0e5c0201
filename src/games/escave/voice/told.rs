//! What a sentence is about, and under which topic of `why` it is found.

use super::*;
use crate::view::{Topic, Weight};
use crate::words::Keyword;

pub(super) type Told = crate::view::Told<Thing>;

pub(crate) const DATE: Topic = Topic("date");
pub(crate) const BEEBS: Topic = Topic("beebs");
pub(super) const KEYS: Topic = Topic("keys");
pub(super) const FIGHTS: Topic = Topic("fights");
pub(super) const TRAVEL: Topic = Topic("travel");
pub(super) const CARGO: Topic = Topic("cargo");
pub(super) const SECRETS: Topic = Topic("secrets");

pub(crate) const TOPICS: &[Keyword<Topic>] = &[
    Keyword::new(DATE, &["date", "due"], &["срок"]),
    Keyword::new(BEEBS, &["beebs", "hold"], &["бибы", "трюм"]),
    Keyword::new(KEYS, &["keys"], &["ключи"]),
    Keyword::new(FIGHTS, &["fights", "death", "alive"], &["бои", "гибель"]),
    Keyword::new(TRAVEL, &["travel", "corridors", "world"], &["путь", "коридоры", "мир"]),
    Keyword::new(CARGO, &["cargo"], &["груз"]),
    Keyword::new(SECRETS, &["secrets"], &["секреты"]),
];

impl Voice<'_> {
    pub(super) fn told(self, weight: Weight, key: &str, fields: &Fields) -> Told {
        self.about(weight, self.say(key, fields), fields)
    }

    pub(super) fn about(self, weight: Weight, text: String, fields: &Fields) -> Told {
        let mut about = Vec::new();
        fields.iter().for_each(|(_, value)| value.mention(self.state, &mut about));
        let owner = about.iter().find_map(|thing| self.state.owner(*thing)).map(Thing::from);
        about.extend(owner);
        about.sort_unstable();
        about.dedup();
        // What an escave starts with is bookkeeping.
        let is_starting_gift = self.state.cycle == 0 && !about.iter().any(|thing| matches!(thing, Thing::Player(_)));
        let weight = if is_starting_gift && weight == Weight::Major { Weight::Minor } else { weight };
        Told::new(weight, text).about(about).owner(owner)
    }

    /// Files a sentence under a request's date, and under the escave that the request belongs to.
    pub(super) fn dated(self, told: Told, request: RequestId) -> Told {
        told.owner(self.state[request].escave.map(Thing::from)).topic(DATE)
    }
}
