//! Faces, and handfuls of dice.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::lang::{Lang, say};

/// A side of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Face {
    One,
    Two,
    Three,
    Claw,
    Heart,
    Energy,
}

impl Face {
    pub(crate) const ALL: [Face; 6] = [Face::One, Face::Two, Face::Three, Face::Claw, Face::Heart, Face::Energy];
    pub(crate) const NUMBERS: [(Face, i32); 3] = [(Face::One, 1), (Face::Two, 2), (Face::Three, 3)];

    pub(crate) fn letter(self, lang: Lang) -> char {
        lang.choose(['1', '2', '3', 'a', 'h', 'e'], ['1', '2', '3', 'л', 'с', 'э'])[self as usize]
    }

    pub(crate) fn of_letter(letter: char) -> Option<Face> {
        Face::ALL.into_iter().find(|face| Lang::ALL.into_iter().any(|lang| face.letter(lang) == letter))
    }

    pub(crate) fn times(self, count: i32) -> Dice {
        (0..count).map(|_| self).collect()
    }

    /// The face in a sentence, such as "a claw".
    pub(crate) fn in_words(self, lang: Lang) -> String {
        self.times(1).in_words(lang)
    }
}

impl fmt::Display for Face {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter(Lang::En).fmt(out)
    }
}

/// Dice in no order, a letter each: `1`, `2`, `3`, `a` (claw), `h` (heart), `e` (energy).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Dice([u16; 6]);

impl Dice {
    pub(crate) fn count(self, face: Face) -> i32 {
        self.0[face as usize].into()
    }

    pub(crate) fn len(self) -> i32 {
        Face::ALL.into_iter().map(|face| self.count(face)).sum()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub(crate) fn shows(self, face: Face) -> bool {
        self.count(face) > 0
    }

    pub(crate) fn contains(self, part: Dice) -> bool {
        Face::ALL.into_iter().all(|face| self.count(face) >= part.count(face))
    }

    /// Those of the dice that show `face`.
    pub(crate) fn only(self, face: Face) -> Dice {
        face.times(self.count(face))
    }

    pub(crate) fn exchange(self, from: Dice, to: Dice) -> Dice {
        Dice(std::array::from_fn(|face| self.0[face].saturating_sub(from.0[face]).saturating_add(to.0[face])))
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().flat_map(move |face| (0..self.count(face)).map(move |_| face))
    }

    /// The dice as they are typed, a letter each.
    pub(crate) fn letters(self, lang: Lang) -> String {
        self.faces().map(|face| face.letter(lang)).collect()
    }

    /// The dice in a sentence, such as "a one, 3 threes and 2 claws".
    pub(crate) fn in_words(self, lang: Lang) -> String {
        let group = |face: Face| say!(lang, format!("tokyo-face-{face}"), count = self.count(face));
        lang.list(&Face::ALL.into_iter().filter(|face| self.shows(*face)).map(group).collect::<Vec<_>>())
    }
}

impl FromIterator<Face> for Dice {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Dice {
        let mut counts = [0_u16; 6];
        faces.into_iter().for_each(|face| counts[face as usize] = counts[face as usize].saturating_add(1));
        Dice(counts)
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> String {
        dice.letters(Lang::En)
    }
}

impl TryFrom<String> for Dice {
    type Error = String;

    fn try_from(letters: String) -> Result<Dice, String> {
        letters.chars().map(|letter| Face::of_letter(letter).ok_or_else(|| format!("{letter:?} is no face"))).collect()
    }
}
