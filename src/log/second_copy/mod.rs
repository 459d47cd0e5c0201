//! sled keeps a second copy of every record. It shows when the journal has been cut short or swapped, and a damaged
//! journal is written again from it.

mod key_values;
mod queue;
mod sled_copy;

pub(super) use key_values::SledFault;
pub(crate) use key_values::absorb_sled_panic;
pub(super) use queue::SledQueue;
pub(super) use sled_copy::{SledCopy, recover};
