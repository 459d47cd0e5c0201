//! Small files that spare a command from reading the whole journal, or opening sled.
//!
//! Each has a checksum and is ignored if it does not match. So they are written with no wait for the disk, and a
//! failure to write one is no error.

pub(super) mod checkpoint;
pub(super) mod head;
pub(super) mod snapshots;
