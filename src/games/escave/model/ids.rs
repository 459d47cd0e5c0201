//! The ids of things. In the journal they are words (`podish`, `r3`, `n12`), and in a snapshot they are numbers.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{CARDS, ESCAVES, Listing, PlayerId, WORLDS};

/// Where a thing's id comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum IdSource {
    /// The rules list the thing, at this place in their list.
    Listed(u8),
    /// A move made the thing, and gave it the next serial number: `n12`.
    Minted(u32),
    /// A request made the thing, which shares that request's number: `r3`.
    Made(u32),
}

impl IdSource {
    fn read(word: &str, listings: &[Listing]) -> Option<IdSource> {
        let listed = listings.iter().position(|listing| listing.id == word).and_then(|it| u8::try_from(it).ok());
        let numbered = |letter| word.strip_prefix(letter)?.parse().ok();
        listed
            .map(IdSource::Listed)
            .or_else(|| numbered('n').map(IdSource::Minted))
            .or(numbered('r').map(IdSource::Made))
    }

    /// The number in `n12`.
    pub(crate) fn serial(self) -> Option<u32> {
        if let IdSource::Minted(serial) = self { Some(serial) } else { None }
    }

    pub(crate) fn request(self) -> Option<RequestId> {
        if let IdSource::Made(number) = self { Some(RequestId(number)) } else { None }
    }

    /// A number that no other id has. A draw for this thing is keyed by it.
    pub(crate) fn subject(self) -> u64 {
        match self {
            IdSource::Listed(place) => place.into(),
            IdSource::Minted(serial) => 1 << 32 | u64::from(serial),
            IdSource::Made(number) => 2 << 32 | u64::from(number),
        }
    }
}

macro_rules! word_in_json {
    ($name:ident, $variant:ident) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                if out.is_human_readable() { out.collect_str(self) } else { self.0.serialize(out) }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<$name, D::Error> {
                if !input.is_human_readable() {
                    return Deserialize::deserialize(input).map($name);
                }
                let word = String::deserialize(input)?;
                $name::read(&word).ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&word), &"an id"))
            }
        }

        impl From<$name> for Thing {
            fn from(id: $name) -> Thing {
                Thing::$variant(id)
            }
        }
    };
}

macro_rules! id {
    ($(#[$meta:meta])* $name:ident, $variant:ident, $listings:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        pub(crate) struct $name(#[cfg_attr(test, schemars(with = "String"))] pub IdSource);

        impl $name {
            fn read(word: &str) -> Option<$name> {
                IdSource::read(word, $listings).map($name)
            }

            fn listing(self) -> Option<&'static Listing> {
                let listings: &[Listing] = $listings;
                if let IdSource::Listed(place) = self.0 { listings.get(usize::from(place)) } else { None }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self.0 {
                    IdSource::Listed(_) => out.write_str(self.listing().map_or("", |listing| listing.id)),
                    IdSource::Minted(serial) => write!(out, "n{serial}"),
                    IdSource::Made(number) => write!(out, "r{number}"),
                }
            }
        }

        word_in_json!($name, $variant);
    };
}

id!(
    /// A listed world's id, such as `fostral`, or `nN`.
    WorldId, World, &WORLDS
);
id!(
    /// A listed escave's id, such as `podish`, or `nN`.
    EscaveId, Escave, &ESCAVES
);
id!(
    /// A listed card's id, such as `plump-up`, or `nN`.
    CardId, Card, &CARDS
);
id!(
    /// The id of the request that made the vanger, or `nN`.
    VangerId, Vanger, &[]
);
id!(
    /// The id of the request that made the object, or `nN`.
    ObjectId, Object, &[]
);

impl Default for WorldId {
    fn default() -> WorldId {
        WorldId(IdSource::Minted(0))
    }
}

/// A request or a task: `rN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct RequestId(#[cfg_attr(test, schemars(with = "String"))] pub u32);

impl RequestId {
    fn read(word: &str) -> Option<RequestId> {
        IdSource::read(word, &[])?.request()
    }

    pub(crate) fn vanger(self) -> VangerId {
        VangerId(IdSource::Made(self.0))
    }

    pub(crate) fn object(self) -> ObjectId {
        ObjectId(IdSource::Made(self.0))
    }
}

impl fmt::Display for RequestId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "r{}", self.0)
    }
}

word_in_json!(RequestId, Request);

/// Anything that has a name and a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Thing {
    Escave(EscaveId),
    Request(RequestId),
    Vanger(VangerId),
    Object(ObjectId),
    World(WorldId),
    Card(CardId),
    Player(PlayerId),
}

impl From<PlayerId> for Thing {
    fn from(id: PlayerId) -> Thing {
        Thing::Player(id)
    }
}

impl Thing {
    /// The thing's names in both languages, if the rules list it.
    pub(crate) fn listing(self) -> Option<&'static Listing> {
        match self {
            Thing::Escave(id) => id.listing(),
            Thing::World(id) => id.listing(),
            Thing::Card(id) => id.listing(),
            Thing::Request(_) | Thing::Vanger(_) | Thing::Object(_) | Thing::Player(_) => None,
        }
    }

    pub(crate) fn source(self) -> IdSource {
        match self {
            Thing::Escave(EscaveId(source))
            | Thing::Vanger(VangerId(source))
            | Thing::Object(ObjectId(source))
            | Thing::World(WorldId(source))
            | Thing::Card(CardId(source)) => source,
            Thing::Request(RequestId(number)) => IdSource::Made(number),
            Thing::Player(PlayerId(serial)) => IdSource::Minted(serial),
        }
    }

    /// The number in `n12`. A player has none, since a player's id comes from their name.
    pub(crate) fn serial(self) -> Option<u32> {
        self.source().serial().filter(|_| !matches!(self, Thing::Player(_)))
    }

    /// The request that made the thing or, if none did, the thing itself.
    pub(crate) fn or_its_request(self) -> Thing {
        self.source().request().map_or(self, Thing::Request)
    }

    /// The thing whose [`Thing::key`] is this kind and id, with a hyphen between them.
    pub(crate) fn of_key(key: &str) -> Option<Thing> {
        let (kind, id) = key.split_once('-')?;
        match kind {
            "escave" => EscaveId::read(id).map(Thing::from),
            "request" => RequestId::read(id).map(Thing::from),
            "vanger" => VangerId::read(id).map(Thing::from),
            "object" => ObjectId::read(id).map(Thing::from),
            "world" => WorldId::read(id).map(Thing::from),
            "card" => CardId::read(id).map(Thing::from),
            "player" => IdSource::read(id, &[])?.serial().map(|serial| PlayerId(serial).into()),
            _ => None,
        }
    }

    /// Its kind and its id, in ASCII.
    pub(crate) fn key(self) -> (&'static str, String) {
        match self {
            Thing::Escave(id) => ("escave", id.to_string()),
            Thing::Request(id) => ("request", id.to_string()),
            Thing::Vanger(id) => ("vanger", id.to_string()),
            Thing::Object(id) => ("object", id.to_string()),
            Thing::World(id) => ("world", id.to_string()),
            Thing::Card(id) => ("card", id.to_string()),
            Thing::Player(PlayerId(serial)) => ("player", format!("n{serial}")),
        }
    }
}

/// A `Vec<Thing>` of the ids before the `;`, and of those in the options and lists after it.
macro_rules! things {
    ($($one:expr),* $(; $($several:expr),*)?) => {
        [$(Thing::from(*$one)),*].into_iter()$($(.chain($several.iter().map(|id| Thing::from(*id))))*)?.collect()
    };
}
pub(super) use things;
