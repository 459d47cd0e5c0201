//! Numbers and dates as people say them: «через 3», «на цикл 10», «на два цикла раньше».
//!
//! Each reader takes the words from some place on, and gives every way in which they start with such a value: how many
//! words it takes, and its strict spelling. A bare number is never a date.

use super::word::{Word, is_among};

const NUMERALS: [&str; 10] = [
    "один одного одну одним one",
    "два две двух пару two",
    "три трех three",
    "четыре четырех four",
    "пять пяти five",
    "шесть шести six",
    "семь семи seven",
    "восемь восьми eight",
    "девять девяти nine",
    "десять десяти ten",
];
pub(super) const UNITS: &str = "цикл цикла циклов циклу цикле ход хода ходов ходу cycle cycles turn turns";
/// The units that can only count cycles after a number, and cannot name one.
const COUNTING: &str = "цикла циклов хода ходов cycle cycles turn turns";
const DATE_PREPOSITIONS: &str = "на в во к ко до on in by at to for until till";
const SOONER: &str = "раньше быстрее пораньше earlier sooner";
const LATER: &str = "позже дольше позднее попозже later";

pub(super) type Found = Vec<(usize, String)>;

fn count(word: &Word) -> Option<u32> {
    word.digits().or_else(|| (1..).zip(NUMERALS).find(|(_, names)| word.is(names)).map(|(number, _)| number))
}

/// The `9` of «9-й», «9-му» or `9th`.
fn ordinal(word: &Word) -> Option<u32> {
    let (digits, ending) = word.plain.split_at(word.plain.find(|letter: char| !letter.is_ascii_digit())?);
    digits
        .parse()
        .ok()
        .filter(|_| is_among(ending.trim_start_matches('-'), "й ый ой ий м ом му ому го ого th st nd rd"))
}

/// How many words at the start are among `list`: one or none.
fn leading(words: &[Word], list: &str) -> usize {
    usize::from(words.first().is_some_and(|word| word.is(list)))
}

pub(super) fn number(words: &[Word]) -> Found {
    let unsigned = |word: &Word| count(word).or_else(|| word.signed()?.try_into().ok());
    words.first().and_then(unsigned).map(|number| (1, number.to_string())).into_iter().collect()
}

/// `+3` or «минус 3», with any preposition and unit.
fn signed(words: &[Word]) -> Option<(usize, String)> {
    let start = leading(words, "на за через by in for");
    let (length, change) = match &words[start..] {
        [sign, number, ..] if sign.is("плюс plus +") => (2, i64::from(count(number)?)),
        [sign, number, ..] if sign.is("минус minus") => (2, -i64::from(count(number)?)),
        [word, ..] => (1, word.signed()?),
        [] => return None,
    };
    Some((start + length + leading(&words[start + length..], UNITS), format!("{change:+}")))
}

/// A cycle by its number, or X.
fn fixed(words: &[Word]) -> Option<(usize, String)> {
    let start = leading(words, DATE_PREPOSITIONS);
    let cycle = |length: usize, number: u32| Some((start + length, format!("c{number}")));
    let lettered = |word: &Word| word.plain.strip_prefix(['c', 'с', 'ц'])?.parse::<u32>().ok();
    match &words[start..] {
        [unit, x, ..] if unit.is(UNITS) && x.is("x х икс") => Some((start + 2, "x".to_owned())),
        [x, ..] if x.is("x х икс бессрочно") => Some((start + 1, "x".to_owned())),
        [unit, number, ..] if unit.is("цикл цикла циклу цикле cycle") => cycle(2, number.digits()?),
        [number, unit, ..] if unit.is(UNITS) && ordinal(number).is_some() => cycle(2, ordinal(number)?),
        [number, unit, ..] if unit.is("циклу цикле") || unit.is("цикла") && words[0].is("до") => {
            cycle(2, number.digits()?)
        }
        // «На 1 цикл» counts cycles, where «на 9 цикл» names one.
        [number, unit, ..] if unit.is("цикл") && start == 1 => cycle(2, number.digits().filter(|it| *it != 1)?),
        [word, ..] => cycle(1, lettered(word)?),
        [] => None,
    }
}

/// A number of cycles that cannot be a cycle's number. The unit may be left out only if `needs_unit` is false.
fn span(words: &[Word], needs_unit: bool) -> Option<(usize, u32)> {
    match words {
        [unit, rest @ ..] if unit.is("цикл ход") && rest.first().is_none_or(|next| count(next).is_none()) => {
            Some((1, 1))
        }
        [one, unit, ..] if one.is("a") && unit.is(UNITS) => Some((2, 1)),
        [number, unit, ..] if unit.is(UNITS) => count(number)
            .filter(|number| unit.is(COUNTING) || unit.is("цикл ход") && number % 10 == 1)
            .map(|it| (2, it)),
        [number, ..] if !needs_unit => Some((1, count(number)?)),
        _ => None,
    }
}

/// How many cycles, where the verb says which way: «ускорить на 3».
pub(super) fn cycles(words: &[Word]) -> Found {
    let start = leading(words, "на by for");
    span(&words[start..], false).map(|(length, cycles)| (start + length, cycles.to_string())).into_iter().collect()
}

/// When a new request is due.
pub(super) fn when(words: &[Word]) -> Found {
    let skipped = leading(words, "срок сроком due");
    let words = &words[skipped..];
    let start = leading(words, "через спустя in within after за на for");
    let counted = span(&words[start..], leading(words, "через спустя in within after") == 0)
        .filter(|(length, _)| start > 0 || *length > 1)
        .map(|(length, cycles)| (start + length, format!("+{cycles}")));
    let start = leading(words, DATE_PREPOSITIONS);
    let next = match &words[start..] {
        [next, unit, ..] if next.is("следующий следующем следующему next") && unit.is(UNITS) => {
            Some(start + 2)
        }
        _ => None,
    };
    let found = [signed(words), fixed(words), counted, next.map(|length| (length, "+1".to_owned()))];
    found.into_iter().flatten().map(|(length, date)| (skipped + length, date)).collect()
}

/// How a request's date changes.
pub(super) fn shift(words: &[Word]) -> Found {
    let sign = |word: Option<&Word>| {
        [('-', SOONER), ('+', LATER)].into_iter().find(|it| word.is_some_and(|word| word.is(it.1)))
    };
    let mut found: Found = signed(words).into_iter().chain(fixed(words)).collect();
    for (length, cycles) in cycles(words) {
        found.extend(sign(words.get(length)).map(|(sign, _)| (length + 1, format!("{sign}{cycles}"))));
    }
    if let Some((sign, _)) = sign(words.first()) {
        found.extend(cycles(&words[1..]).into_iter().map(|(length, cycles)| (length + 1, format!("{sign}{cycles}"))));
    }
    found
}

/// Whether a date that cannot be mistaken starts here.
pub(super) fn starts_date(words: &[Word]) -> bool {
    words.first().is_some_and(|word| !word.is(UNITS)) && !when(words).is_empty()
}
