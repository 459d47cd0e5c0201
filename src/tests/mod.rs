//! Tests that cut across the layers. Those of the real binary are in `tests/` beside `src/`.

mod host;
mod layers;
mod one_way_in;
mod properties;
mod schema;
