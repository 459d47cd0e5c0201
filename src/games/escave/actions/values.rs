//! The slots that take a date, a number or a keyword.

use super::*;
use crate::words::Expected;

/// The letter of `c9`, and what a Russian keyboard has for it.
const CYCLE: &[char] = &['c', 'с', 'ц'];
/// How many cycles ahead a date's options go. Any later one can still be given.
const FARTHEST: u32 = 20;

impl<'a> Inputs<'a> {
    pub(super) fn when(self) -> Input<'a, When> {
        let write = move |when: &When, how| match (how, *when) {
            (Written::Label, When::In(by)) => self.date_label(Shift::By(by.cast_signed()), Some(self.state.today())),
            (Written::Label, When::Cycle(cycle)) => self.date_label(Shift::Cycle(cycle), None),
            (Written::Label, When::X) => self.date_label(Shift::X, None),
            _ => when_word(*when),
        };
        Input::new("when", SlotKind::Date, read_when, write)
            .among(|| (1..=FARTHEST).map(When::In).chain([When::X]))
            .usually(|when| matches!(when, When::In(1 | 2 | 3 | 5 | 7) | When::X))
            .taking(move |id| read_when(&mut self.posted_date(id)).ok())
            .or_default(Some(When::In(3)))
    }

    /// A change of the request's date.
    pub(super) fn shift(self, request: RequestId, expected: Expected, usual: Vec<Shift>) -> Input<'a, Shift> {
        let (date, today) = (self.state[request].date(), self.state.today());
        let read = move |words: &mut Words| match any_date(words, expected, |number| format!("-{number} / +{number}"))?
        {
            Shift::By(0) => Err(not_a_date(expected)),
            shift => Ok(shift),
        };
        let write = move |shift: &Shift, how| {
            if how == Written::Label { self.date_label(*shift, date) } else { shift_word(*shift) }
        };
        let wanted = usual.clone();
        let options = move || -> Vec<Shift> {
            // No date comes before today, so a larger change would be the same choice again.
            let differs =
                |by: i32, date: u32| date.saturating_add_signed(by) >= today || wanted.contains(&Shift::By(by));
            match date {
                Some(date) => {
                    (-6..=6).filter(|by| *by != 0 && differs(*by, date)).map(Shift::By).chain([Shift::X]).collect()
                }
                None => (1..=FARTHEST).map(|by| Shift::Cycle(today.saturating_add(by))).collect(),
            }
        };
        Input::new("shift", SlotKind::Date, read, write)
            .among(options)
            .usually(move |shift| usual.contains(shift))
            .taking(move |id| read(&mut self.posted_date(id)).ok())
    }

    /// In a form, a bare number is that of a cycle.
    fn posted_date(self, id: &str) -> Words {
        let cycle = id.parse().ok().filter(|_| !id.starts_with('+'));
        Words::of([Token::text(&cycle.map_or(id.to_owned(), |cycle| when_word(When::Cycle(cycle))))], self.lang)
    }

    fn date_label(self, shift: Shift, from: Option<u32>) -> String {
        match (shift, from) {
            (Shift::By(by), Some(from)) => {
                let cycle = from.saturating_add_signed(by).max(self.state.today());
                format!("{by:+} ({})", say!(self.voice(), "escave-due", cycle))
            }
            (Shift::By(_), None) => shift_word(shift),
            (Shift::Cycle(cycle), _) => say!(self.voice(), "escave-due", cycle),
            (Shift::X, _) => format!("X ({})", say!(self.voice(), "escave-due.undated")),
        }
    }

    pub(super) fn beebs(self) -> Input<'a, u32> {
        number("beebs", "escave-slot-beebs")
    }

    /// The beebs that shorten a request of that kind as it is filed.
    pub(super) fn pay(self, slots: &mut Slots, kind: Standard) -> Result<Option<u32>> {
        self.explain_rate(slots, kind.rate());
        slots.maybe(self.beebs().named("pay").flag(PAY))
    }

    pub(super) fn explain_rate(self, slots: &mut Slots, rate: Option<u32>) {
        rate.into_iter().for_each(|rate| slots.explain(|| msg!("escave-about-task.rate", rate = rate).say(self.lang)));
    }

    /// A count or, in a line, a change of one: `3`, `+1`, `-2`.
    pub(super) fn amount(self, now: u32) -> Input<'a, Amount> {
        let write = |amount: &Amount, _| match amount {
            Amount::To(count) => count.to_string(),
            Amount::By(change) => format!("{change:+}"),
        };
        Input::new("value", SlotKind::Number { least: 0, most: MAX_AMOUNT.into() }, read_amount, write)
            .taking(move |id| read_amount(&mut Words::of([Token::text(id.trim())], self.lang)).ok())
            .or_default(Some(Amount::To(now)))
    }

    /// A keyword that has a name of its own in sentences.
    pub(super) fn term<T: Copy + PartialEq + Spoken + 'a>(
        self,
        name: &'static str,
        expected: Expected,
        table: &[Keyword<T>],
    ) -> Input<'a, T> {
        Input::keyword(name, expected, table, self.lang).labelled(move |value| value.text(self.voice()))
    }

    pub(super) fn class(self) -> Input<'a, Class> {
        self.term("class", "escave-slot-class", CLASSES)
    }

    pub(super) fn race(self) -> Input<'a, Race> {
        self.term("race", "escave-slot-race", RACES)
    }

    /// A kind of object, a class of vanger, or one of `more`.
    pub(super) fn sort(self, expected: Expected, more: &[Keyword<ThingWord>]) -> Input<'a, ThingWord> {
        Input::keyword("kind", expected, things_or(more), self.lang).labelled(move |word| match word {
            ThingWord::Kind(kind) => kind.text(self.voice()),
            ThingWord::Class(class) => class.text(self.voice()),
            _ => Keyword::spell(REQUEST_WORDS, word, self.lang).to_owned(),
        })
    }
}

pub(super) fn number<'a>(name: &'static str, expected: Expected) -> Input<'a, u32> {
    Input::number(name, 0, move |words| words.number(expected))
}

pub(super) fn new_name<'a>() -> Input<'a, String> {
    Input::name("name", "slot-name")
}

pub(super) fn read_amount(words: &mut Words) -> Result<Amount> {
    match words.peek().map(Words::signed).transpose()?.flatten() {
        Some(change) => words.word("slot-number").map(|_| Amount::By(change)),
        None => words.number("slot-number").map(Amount::To),
    }
}

/// Asks for a race. `typed` is the people that a line names.
pub(super) fn people(
    race: Input<'_, Race>,
    count: Count,
    typed: Option<People>,
    slots: &mut Slots,
) -> Result<Option<People>> {
    let (typed, name) = typed.map(|it| (it.race, it.name)).unzip();
    let Some(race) = slots.at_most_one(race.typed(typed), count)? else { return Ok(None) };
    let name = Input::name("people", "escave-slot-race").shown_if(race == Race::Others).typed(name.flatten());
    Ok(Some(People { race, name: slots.maybe(name)? }))
}

/// A listed race, or the name of an invented one, which is of the Others.
pub(super) fn read_people(words: &mut Words) -> Result<People> {
    if let Some(race) = words.try_keyword(RACES) {
        return Ok(People { race, name: None });
    }
    let name = words.new_name("escave-slot-race")?;
    // A shorter prefix is as likely to be a new race's whole name.
    let begins = |it: &&Keyword<Race>| it.en.iter().chain(it.ru).any(|word| word.starts_with(&normalize(&name)));
    Ok(match RACES.iter().find(begins).filter(|_| name.chars().count() >= 4) {
        Some(listed) => People { race: listed.value, name: None },
        None => People { race: Race::Others, name: Some(name) },
    })
}

/// Reads a date in any form. A bare number is refused, because it could mean "in 3 cycles" or "in cycle 3".
fn any_date(words: &mut Words, slot: &'static str, forms: fn(u32) -> String) -> Result<Shift> {
    let word = words.word(slot)?;
    if let Some(number) = Words::amount(&word)? {
        let cause = msg!("escave-date-bare", number = number);
        return Err(Error::usage(cause).hint(msg!("escave-date-bare.hint", forms = forms(number), number = number)));
    }
    match (Words::signed(&word)?, Words::lettered(&word, CYCLE)?) {
        (Some(cycles), _) => Ok(Shift::By(cycles)),
        (_, Some(cycle)) => Ok(Shift::Cycle(cycle)),
        _ if matches!(normalize(&word).as_str(), "x" | "х" | "икс") => Ok(Shift::X),
        _ => Err(not_a_date(slot)),
    }
}

pub(super) fn not_a_date(slot: &'static str) -> Error {
    Error::usage(msg!("escave-date-unknown", what = msg!(slot))).hint(msg!("escave-date-unknown.hint"))
}

pub(super) fn read_when(words: &mut Words) -> Result<When> {
    const SLOT: &str = "escave-slot-when";
    match any_date(words, SLOT, |number| format!("+{number}"))? {
        Shift::By(cycles) => u32::try_from(cycles).map(When::In).map_err(|_| not_a_date(SLOT)),
        Shift::Cycle(cycle) => Ok(When::Cycle(cycle)),
        Shift::X => Ok(When::X),
    }
}
