//! A record is identified by the first 128 bits of the BLAKE3 hash of its stored bytes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// 32 lower-case hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Hash(pub [u8; 16]);

impl Hash {
    pub(crate) fn of(bytes: &[u8]) -> Hash {
        blake3::hash(bytes).into()
    }

    /// The hash of those bytes, one part after another.
    pub(crate) fn of_parts(parts: &[&[u8]]) -> Hash {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            hasher.update(part);
        }
        hasher.finalize().into()
    }

    /// It is for comparing values in memory, and is never stored.
    pub(crate) fn of_value(value: &impl Serialize) -> Hash {
        // Writing to memory cannot fail for the plain types that are hashed.
        Hash::of(&postcard::to_stdvec(value).unwrap_or_default())
    }

    /// The first ten digits, which are enough to tell a campaign's entries apart.
    pub(crate) fn short(self) -> String {
        self.to_string()[..10].to_owned()
    }
}

impl From<blake3::Hash> for Hash {
    fn from(full: blake3::Hash) -> Hash {
        Hash(std::array::from_fn(|place| full.as_bytes()[place]))
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.short())
    }
}

impl From<Hash> for String {
    fn from(hash: Hash) -> String {
        hash.to_string()
    }
}

impl FromStr for Hash {
    type Err = &'static str;

    fn from_str(digits: &str) -> Result<Hash, Self::Err> {
        let well_formed = digits.len() == 32 && digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        let number = u128::from_str_radix(digits, 16).ok().filter(|_| well_formed);
        number.map(|number| Hash(number.to_be_bytes())).ok_or("not a hash")
    }
}

impl TryFrom<String> for Hash {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Hash, Self::Error> {
        digits.parse()
    }
}
