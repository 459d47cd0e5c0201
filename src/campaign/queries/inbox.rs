//! `inbox`: the orders that wait. An order is known only to its author and the host.

use serde::Serialize;

use crate::campaign::OrderView;

/// `inbox --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Inbox {
    /// The oldest first.
    pub orders: Vec<OrderView>,
}
