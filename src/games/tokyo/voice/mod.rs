//! An event or a refusal as a sentence.

mod explain;
mod tell;
pub(super) mod topics;

pub(super) use explain::explain;
pub(super) use tell::{TOPICS, tell, verdict};
