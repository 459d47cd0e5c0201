//! The fixed words of the moves in both languages, and which things a name may mean.

mod fields;
mod lookup;
pub(super) mod verbs;
mod vocabulary;

pub(super) use fields::*;
pub(super) use lookup::*;
pub(super) use vocabulary::*;

use super::model::*;
use crate::words::Keyword;
