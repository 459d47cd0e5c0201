//! The flags and keywords of the duel's moves.

use crate::games::tokyo::model::Stat;
use crate::words::{Flag, Keyword, Takes};

pub(super) const BY: Flag = Flag::new("by", "кто", Takes::One);

pub(crate) const STATS: &[Keyword<Stat>] = &[
    Keyword::new(Stat::Health, &["health"], &["здоровье"]),
    Keyword::new(Stat::Points, &["points"], &["очки"]),
    Keyword::new(Stat::Energy, &["energy"], &["энергия"]),
    Keyword::new(Stat::Poison, &["poison"], &["яд"]),
    Keyword::new(Stat::Shrink, &["shrink"], &["уменьшение"]),
];
