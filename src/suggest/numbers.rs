//! The numbers of a text, in digits or in words, and what each seems to count.

use super::evidence::Evidence;
use super::hints::Hints;
use super::text::{Gap, Word, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Unsaid,
    /// So many chapters.
    Span,
    /// The chapter of that number.
    Date,
    /// Money, points and the like.
    Amount,
}

#[derive(Clone, Debug)]
pub(super) struct Number {
    pub value: i64,
    pub is_signed: bool,
    pub unit: Unit,
    /// Its word, and that of its unit.
    pub places: Vec<usize>,
}

impl Number {
    /// As a slot for a date takes it: that chapter, or so many from now.
    pub(super) fn as_date(&self) -> String {
        if self.unit == Unit::Date { format!("c{}", self.value) } else { format!("{:+}", self.value) }
    }
}

/// The largest number that has a word among the hints.
const LARGEST_WORD: i64 = 30;

/// As «два» and "tenth" are.
pub(crate) fn is_number_word(game: &str, word: &str) -> bool {
    ["number.", "ordinal."].iter().any(|kind| !Hints::of(game).hits(&words(word), kind).is_empty())
}

/// Of «не в 5, а в 6», «не 2 биба, а 3» and «с 21 на 25», it leaves only the number that is meant, and the unit.
/// It also returns the number that it has dropped.
pub(super) fn without_denied<'a>(hints: &Hints, mut words: Vec<Word<'a>>) -> (Vec<Word<'a>>, Option<&'a str>) {
    let hits = hints.hits(&words, "correction.");
    let starts = |key| hits.get(key).into_iter().flatten().map(|hit| hit.places[0]);
    let spelled = hints.hits(&words, "number.");
    let is_number = |place: &usize| {
        words[*place].plain.ends_with(char::is_numeric) || spelled.values().flatten().any(|hit| hit.places[0] == *place)
    };
    let number_after = |place: usize| (place + 1..words.len()).take(2).find(is_number);
    let places = |not: usize, second: &'static str| {
        let denied = number_after(not).filter(|it| *it == not + 1 || words[not + 1].is_small)?;
        let but = (denied + 1..words.len()).take(2).find(|it| starts(second).any(|but| but == *it))?;
        Some((not, denied, but, number_after(but)?))
    };
    let pairs = [("correction.not", "correction.but"), ("correction.from", "correction.to")];
    let found = pairs.into_iter().find_map(|(first, second)| starts(first).find_map(|place| places(place, second)));
    let Some((not, denied, but, meant)) = found else { return (words, None) };
    // The words that stay span those that go, so their bytes stay in order, and a quotation has the whole correction.
    let start = if denied == not + 1 { not } else { denied };
    let (bytes, end) = (words[start].bytes.start..words[denied].bytes.end, words[meant].bytes.end);
    let meant_word = Word { gap: Gap::Space, bytes, ..words[meant].clone() };
    let dropped = std::mem::replace(&mut words[denied], meant_word).typed;
    words[but - 1].bytes.end = end;
    words.drain(but..=meant);
    words.remove(not);
    (words, Some(dropped))
}

pub(super) fn numbers(evidence: &Evidence<'_>) -> Vec<Number> {
    let (words, is) = (&evidence.text.words, |key: &str, place: usize| evidence.is_at(key, place));
    let named = |kind: &str| -> Vec<(usize, i64)> {
        let places =
            |value: i64| evidence.places(&format!("{kind}.{value}")).into_iter().map(move |place| (place, value));
        (1..=LARGEST_WORD).flat_map(places).collect()
    };
    let (counts, mut ordinals) = (named("number"), named("ordinal"));
    // «Первый» is a date in «двадцать первый», and by itself mostly something else.
    let follows_tens = |(place, _): &(usize, i64)| counts.iter().any(|tens| tens.0 + 1 == *place && tens.1 >= 20);
    ordinals.extend(named("after-tens").into_iter().filter(follows_tens));
    let mut found: Vec<Number> = Vec::new();
    for (place, word) in words.iter().enumerate() {
        let (before, after) = (place.wrapping_sub(1), place + 1);
        let at = |list: &[(usize, i64)]| list.iter().find(|it| it.0 == place).map(|it| it.1);
        // As in `c9`, «9-му» and "9th".
        let digits =
            word.plain.trim_start_matches(['c', 'с', 'ц']).trim_end_matches(char::is_alphabetic).trim_end_matches('-');
        let is_marked = digits.len() < word.plain.len() && !word.plain.ends_with(['х', 'x', 'ц', 'б']);
        let (value, is_ordinal) = match (digits.parse::<i64>(), at(&ordinals), at(&counts)) {
            (Ok(value), ..) => (value, is_marked),
            (_, Some(value), _) => (value, true),
            (.., Some(value)) => (value, false),
            // «На цикл раньше».
            _ if is("unit.one-chapter", place)
                && is("date.by", before)
                && !words.get(after).is_some_and(|it| it.plain.starts_with(char::is_numeric)) =>
            {
                found.push(Number { value: 1, is_signed: false, unit: Unit::Span, places: vec![place] });
                continue;
            }
            // «Спёрли биб».
            _ if is("unit.one-amount", place) && !found.last().is_some_and(|it| it.places.contains(&place)) => {
                found.push(Number { value: 1, is_signed: false, unit: Unit::Amount, places: vec![place] });
                continue;
            }
            _ => continue,
        };
        let sign = [("sign.plus", 1), ("sign.minus", -1)].into_iter().find(|(key, _)| is(key, before)).map(|it| it.1);
        let is_signed = digits.starts_with(['+', '-']) || sign.is_some();
        let follows_unit = is("unit.chapter", before)
            && word.gap == Gap::Space
            && !found.last().is_some_and(|it| it.places.contains(&before));
        let is_singular = is("unit.one-chapter", after)
            && (value % 10 != 1 || value == 11)
            && !word.plain.is_ascii() | words[after].plain.starts_with('ц');
        let unit = match () {
            () if is("unit.amount", after) => Unit::Amount,
            // «Цикла три» is about three, and «до цикла 3» is the third.
            () if follows_unit
                && !is_ordinal
                && is("unit.span", before)
                && !is("date.from", before.wrapping_sub(1)) =>
            {
                Unit::Span
            }
            // «В 4 цикла» is so many, and «в 4 цикле» the fourth.
            () if !is_ordinal && is("title.in", before) && is("unit.span", after) => Unit::Span,
            () if !is_signed && (is_ordinal || follows_unit || is_singular || is("date.until", before)) => Unit::Date,
            () if is("unit.chapter", after) || is("date.in", before) => Unit::Span,
            () => Unit::Unsaid,
        };
        let units =
            [after, before].into_iter().find(|it| is("unit.chapter", *it) || *it == after && unit == Unit::Amount);
        let places = [place].into_iter().chain(units).chain(sign.map(|_| before)).collect();
        // «Двадцать пятый» is one number.
        let tens = found.pop_if(|last| {
            last.places[0] == before
                && last.value >= 20
                && last.value % 10 == 0
                && value < 10
                && digits.parse::<i64>().is_err()
        });
        let value = (value + tens.map_or(0, |it| it.value)) * sign.unwrap_or(1);
        found.push(Number { value, is_signed, unit, places });
    }
    found
}
