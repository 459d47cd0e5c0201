//! The flags and keywords of the duel's moves.

use crate::games::tokyo::model::{Opening, Stat};
use crate::words::{Flag, Keyword, Takes};

pub(crate) const BY: Flag = Flag::new("by", "кто", Takes::One);
pub(crate) const AS: Flag = Flag::new("as", "как", Takes::One);
pub(crate) const TURN: Flag = Flag::new("turn", "весь-ход", Takes::Nothing);
pub(crate) const REAL: Flag = Flag::new("real", "вживую", Takes::Nothing);
pub(crate) const OPENING: Flag = Flag::new("opening", "начало", Takes::One);

/// The word before each card in `keep FACES use CARD …`.
pub(crate) const USING: &[Keyword<()>] = &[Keyword::new((), &["use"], &["применить"])];

pub(crate) const OPENINGS: &[Keyword<Opening>] = &[
    Keyword::new(Opening::Claw, &["claw"], &["лапа"]),
    Keyword::new(Opening::Occupied, &["occupied"], &["занято", "занят"]),
];

pub(crate) const STATS: &[Keyword<Stat>] = &[
    Keyword::new(Stat::Health, &["health"], &["здоровье"]),
    Keyword::new(Stat::Points, &["points"], &["очки"]),
    Keyword::new(Stat::Energy, &["energy"], &["энергия"]),
    Keyword::new(Stat::Poison, &["poison"], &["яд"]),
    Keyword::new(Stat::Shrink, &["shrink"], &["уменьшение"]),
];
