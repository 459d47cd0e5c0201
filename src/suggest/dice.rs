//! Reads dice from words: «две лапы и 3 3 сердце», and which of them a reroll picks up.

use super::evidence::Evidence;
use super::filling::Filler;
use super::text::Gap;
use crate::engine::{Count, Game, Slot};

/// Of more words that may be a face or a count, the later ones are read in the likelier way alone.
const MOST_AMBIGUOUS: usize = 5;
const MOST_DICE: usize = 12;
/// What each run of dice is worth that a slot takes.
const DIE: f32 = 1.0;

/// Some dice that show one face.
#[derive(Clone)]
pub(super) struct Run<'a> {
    pub face: &'a str,
    /// It is `None` if no number says it.
    count: Option<usize>,
    pub places: Vec<usize>,
}

/// The faces that the word names, as ids. «333» names several.
fn faces_at<'a>(evidence: &Evidence<'_>, all: &[&'a str], place: usize) -> Vec<&'a str> {
    let Some(word) = evidence.text.words.get(place) else { return Vec::new() };
    let digit = |digit: char| all.iter().copied().find(|it| it.chars().eq([digit]) && digit.is_numeric());
    let hinted = || Vec::from_iter(all.iter().copied().find(|it| evidence.is_at(&format!("option.{it}"), place)));
    word.plain.chars().map(digit).collect::<Option<_>>().unwrap_or_else(hinted)
}

/// Each way to read the words, the likeliest first. In «3 молнии» the digit counts, and in «3 молния» it is a die.
pub(super) fn readings<'a>(evidence: &Evidence<'_>, all: &[&'a str]) -> Vec<Vec<Run<'a>>> {
    let (words, faces) = (&evidence.text.words, |place: usize| faces_at(evidence, all, place));
    let count_at = |place: usize| {
        let number = evidence
            .numbers
            .iter()
            .find(|it| it.places[0] == place && words[place].plain.parse::<u64>().is_err() | (it.value < 10))?;
        // "A pair of claws".
        let next = place + 1 + usize::from(evidence.is_at("dice.link", place + 1));
        let is_counted = words.get(next).is_some_and(|it| it.gap == Gap::Space && it.plain.parse::<u64>().is_err());
        Some((usize::try_from(number.value).ok()?, next, *faces(next).first().filter(|_| is_counted)?))
    };
    let ambiguous: Vec<usize> =
        (0..words.len()).filter(|it| !faces(*it).is_empty() && count_at(*it).is_some()).take(MOST_AMBIGUOUS).collect();
    let read = |flipped: u32| {
        let (mut runs, mut place) = (Vec::<Run<'a>>::new(), 0);
        while place < words.len() {
            let is_flipped = ambiguous.iter().position(|it| *it == place).is_some_and(|bit| flipped >> bit & 1 == 1);
            // In "one two three claws", a row of faces goes on.
            let follows_digit = faces(place.wrapping_sub(1)).first().is_some_and(|it| it.parse::<u8>().is_ok())
                && runs.last().is_some_and(|run| run.count.is_none())
                && words[place].gap == Gap::Space;
            let starts_row = count_at(place).is_some_and(|(count, _, face)| count == 1 && face.parse::<u8>().is_ok());
            let is_count = faces(place).is_empty() || (follows_digit || starts_row) == is_flipped;
            // «Лапа х3».
            let times = words[place].plain.strip_prefix(['x', 'х']).and_then(|it| it.parse::<usize>().ok());
            if let Some((run, times)) = runs.last_mut().zip(times) {
                (run.count, run.places) = (Some(times.min(MOST_DICE)), vec![run.places[0], place]);
            }
            match count_at(place).filter(|_| is_count) {
                Some((_, next, _)) if evidence.is_in_price(place) => place = next,
                Some((count, next, face)) => {
                    runs.push(Run { face, count: Some(count.min(MOST_DICE)), places: vec![next, place] });
                    place = next;
                }
                None => {
                    runs.extend(faces(place).into_iter().map(|face| Run { face, count: None, places: vec![place] }))
                }
            }
            place += 1;
        }
        runs
    };
    let mut flips: Vec<u32> = (0..1 << ambiguous.len()).collect();
    flips.sort_by_key(|it| it.count_ones());
    flips.into_iter().map(read).collect()
}

pub(super) fn dice_of<'a>(runs: &[Run<'a>]) -> Vec<&'a str> {
    runs.iter().flat_map(|run| std::iter::repeat_n(run.face, run.count.unwrap_or(1))).collect()
}

/// The dice that are left when those are taken away, as far as they are there.
fn without<'a>(dice: &[&'a str], taken: &[&str]) -> Vec<&'a str> {
    let mut left = dice.to_vec();
    for face in taken {
        if let Some(place) = left.iter().position(|it| it == face) {
            left.remove(place);
        }
    }
    left
}

/// The dice of the table that are picked up, and what they show then. It is `None` if the words do not fit the table.
fn reroll<'a>(evidence: &Evidence<'_>, runs: &[Run<'a>], table: &[&'a str]) -> Option<[Vec<&'a str>; 2]> {
    // In «держит лапу, перебрасывает сердце», the claw is only named.
    let is_kept = |run: &Run<'_>| {
        let ends = |place: usize| evidence.text.words[place].gap != Gap::Space || evidence.is_at("dice.new", place);
        let mut before = (0..run.places[0]).rev().take_while(|place| !ends(place + 1));
        evidence.places("dice.rest").is_empty() && before.any(|place| evidence.is_at("dice.kept", place))
    };
    let (kept, runs): (Vec<_>, Vec<_>) = runs.iter().cloned().partition(is_kept);
    let split = |at: usize| runs.split_at(runs.partition_point(|run| run.places[0] < at));
    // «Двойки» are all of them.
    let named = |runs: &[Run<'a>]| {
        let count = |run: &Run<'a>| {
            let all = || table.iter().filter(|it| **it == run.face).count();
            run.count.or_else(|| evidence.is_at("dice.plural", run.places[0]).then(all))
        };
        let dice = dice_of(&runs.iter().map(|run| Run { count: count(run), ..run.clone() }).collect::<Vec<_>>());
        Some(dice).filter(|dice| !dice.is_empty() && without(dice, table).is_empty())
    };
    let (all, first) = (dice_of(&runs), runs.first().map(|run| run.places[0]));
    let turn = evidence.places("dice.new").into_iter().find(|it| first.is_some_and(|first| first < *it));
    let but = evidence.places("dice.but").first().copied();
    let [picked, new] = match (evidence.places("dice.rest").first(), turn.map(split)) {
        _ if but.is_some() => {
            let (kept, new) = split(turn.filter(|it| Some(*it) > but).unwrap_or(usize::MAX));
            [without(table, &named(kept)?), dice_of(new)]
        }
        (Some(rest), _) if first.is_some_and(|first| first < *rest) => {
            let (kept, new) = split(*rest);
            [without(table, &named(kept)?), dice_of(new)]
        }
        (_, Some((picked, new))) if !new.is_empty() => [named(picked)?, dice_of(new)],
        _ if runs.is_empty() && evidence.hits("dice.numbers").next().is_some() => {
            [table.iter().copied().filter(|face| face.parse::<u8>().is_ok()).collect(), Vec::new()]
        }
        _ if runs.is_empty() && !kept.is_empty() => [without(table, &named(&kept)?), Vec::new()],
        _ if evidence.hits("dice.all").next().is_some() => [table.to_vec(), all],
        // As many as there are dice say how they lie afterwards.
        _ if all.len() == table.len() && !without(&all, table).is_empty() => {
            [without(table, &all), without(&all, table)]
        }
        _ => [named(&runs)?, Vec::new()],
    };
    (!picked.is_empty() && [0, picked.len()].contains(&new.len())).then_some([picked, new])
}

impl<'e, G: Game> Filler<'e, '_, G> {
    fn take_dice(&mut self, runs: &[Run<'_>]) {
        runs.iter().for_each(|run| self.account.take_all(run.places.iter().copied(), DIE));
        for key in ["dice.new", "dice.rest", "dice.all", "dice.but", "dice.kept", "dice.numbers"] {
            self.evidence.hits(key).for_each(|hit| self.account.take_hit(hit, 0.2));
        }
    }

    /// The slot's options are the dice on the table.
    pub(super) fn picked_dice(&mut self, slot: &Slot) -> Option<Vec<String>> {
        let table: Vec<&str> = slot.options.iter().map(|it| it.id.as_str()).collect();
        let fits =
            |runs: &'e Vec<Run<'static>>| Some((reroll(self.evidence, runs, &table).map(|it| it.map(owned))?, runs));
        let ([picked, new], runs) = self.evidence.dice.iter().find_map(fits)?;
        self.take_dice(runs);
        self.rerolled = Some(new);
        Some(picked)
    }

    pub(super) fn thrown_dice(&mut self, slot: &Slot) -> Option<Vec<String>> {
        let Count::List { most, .. } = slot.count else { return None };
        if let Some(new) = self.rerolled.take() {
            return Some(new).filter(|new| !new.is_empty());
        }
        let runs = self.evidence.dice.iter().find(|runs| dice_of(runs).len() == most)?;
        self.take_dice(runs);
        Some(owned(dice_of(runs)))
    }
}

fn owned(dice: Vec<&str>) -> Vec<String> {
    dice.into_iter().map(str::to_owned).collect()
}
