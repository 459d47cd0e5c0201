//! A checksum for what is stored outside the journal, so that a damaged or half-written value is never used.

use super::hash::Hash;

pub(super) const SIZE: usize = size_of::<Hash>();

/// Puts a checksum in front of `bytes`. It covers `name` too, so that a value is not valid under any other name.
pub(super) fn add(name: &[u8], bytes: &[u8]) -> Vec<u8> {
    [Hash::of_parts(&[name, bytes]).0.as_slice(), bytes].concat()
}

/// The bytes after the checksum, if they match it.
pub(super) fn strip<'a>(name: &[u8], stored: &'a [u8]) -> Option<&'a [u8]> {
    let (checksum, bytes) = stored.split_first_chunk()?;
    (Hash::of_parts(&[name, bytes]).0 == *checksum).then_some(bytes)
}
