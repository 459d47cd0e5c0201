//! Tests that cut across the layers. Those of the real binary are in `tests/` beside `src/`.

mod actions;
mod answers;
mod dice;
mod disputes;
mod host;
mod layers;
mod no_leak;
mod no_peek;
mod one_way_in;
mod posts;
mod properties;
mod schema;
mod speech;
mod suggest;
