//! One kind of value that a move needs: how it is typed, posted and shown, and which values there are.

use std::rc::Rc;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::lang::{Lang, msg};
use crate::words::{Expected, Flag, Keyword, MAX_AMOUNT, Token, Words, clean_name, clean_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(crate) enum SlotKind {
    /// A thing or a keyword, among the options.
    Choice,
    /// A date or a change of one. Its options run from the soonest to the latest.
    Date,
    /// Dice on the table, which may show the same face twice.
    Dice,
    Number {
        least: i64,
        most: i64,
    },
    /// A new name, which nothing else may have.
    Name,
    /// A name that may repeat.
    Title,
    Text,
    Switch,
}

impl SlotKind {
    /// It is what a new thing is to be called.
    pub(crate) fn is_title(self) -> bool {
        matches!(self, SlotKind::Name | SlotKind::Title)
    }

    /// Its value is in people's own words.
    pub(crate) fn is_written(self) -> bool {
        self.is_title() || self == SlotKind::Text
    }
}

/// The three ways in which a value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    /// As a form posts it. It is the same in both languages, and a rename keeps it.
    Id,
    Label,
    /// As it is typed.
    Word,
}

type Read<'a, T> = Rc<dyn Fn(&mut Words) -> Result<T> + 'a>;
type Take<'a, T> = Rc<dyn Fn(&str) -> Result<T> + 'a>;
type Write<'a, T> = Rc<dyn Fn(&T, Written) -> String + 'a>;

/// What a slot is, whatever the type of its values.
#[derive(Clone, Copy)]
pub(super) struct Traits {
    /// Its label is the attribute of this name of the Fluent message `form-GAME`.
    pub name: &'static str,
    /// What tells it from another slot of that name, or from another shape of this one.
    pub qualifier: &'static str,
    pub kind: SlotKind,
    pub flag: Option<Flag>,
    /// The message that says why it has no usual option.
    pub why_none: Option<&'static str>,
    /// Only the host's forms have it.
    pub is_hosts: bool,
    /// No form has it, as it makes no sense here. It can still be typed, for the rules to refuse.
    pub is_hidden: bool,
    /// Its options are not listed as choices of their own.
    pub is_left_open: bool,
    pub widget: Widget,
}

/// How a page shows the options of a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Widget {
    #[default]
    Labels,
    /// As the faces of dice.
    Faces,
    /// The same, for dice that are thrown on the real table. A page insists on them, though a line may leave them out.
    RealDice,
    /// As a list that narrows as one types.
    Search,
}

pub(crate) struct Input<'a, T> {
    pub(super) traits: Traits,
    pub(super) read: Read<'a, T>,
    /// Reads all the values of a list, if they are not simply one after another.
    pub(super) read_list: Option<Read<'a, Vec<T>>>,
    /// Whether a line leaves the value out.
    pub(super) is_left_out: fn(&Words) -> bool,
    pub(super) defaults: Vec<T>,
    take: Option<Take<'a, T>>,
    pub(super) write: Write<'a, T>,
    options: Rc<dyn Fn() -> Vec<T> + 'a>,
    is_usual: Rc<dyn Fn(&T) -> bool + 'a>,
}

impl<'a, T: Clone + 'a> Input<'a, T> {
    pub(crate) fn new(
        name: &'static str,
        kind: SlotKind,
        read: impl Fn(&mut Words) -> Result<T> + 'a,
        write: impl Fn(&T, Written) -> String + 'a,
    ) -> Input<'a, T> {
        let (qualifier, flag, why_none, is_hosts, is_hidden, is_left_open, widget) = Default::default();
        Input {
            traits: Traits { name, qualifier, kind, flag, why_none, is_hosts, is_hidden, is_left_open, widget },
            read: Rc::new(read),
            read_list: None,
            is_left_out: Words::is_empty,
            defaults: Vec::new(),
            take: None,
            write: Rc::new(write),
            options: Rc::new(Vec::new),
            is_usual: Rc::new(|_| true),
        }
    }

    /// The options, the likeliest first.
    pub(crate) fn among<I: IntoIterator<Item = T>>(self, options: impl Fn() -> I + 'a) -> Self {
        Input { options: Rc::new(move || options().into_iter().collect()), ..self }
    }

    /// Which options make sense now. Tab offers only those, and the others are for a host who overrules.
    pub(crate) fn usually(self, is_usual: impl Fn(&T) -> bool + 'a) -> Self {
        Input { is_usual: Rc::new(is_usual), ..self }
    }

    /// How a posted id becomes a value, if that need not be one of the options.
    pub(crate) fn taking(self, take: impl Fn(&str) -> Option<T> + 'a) -> Self {
        Input { take: Some(Rc::new(move |id| take(id).ok_or_else(gone))), ..self }
    }

    /// What a form starts with, and what a flag that is left out means.
    pub(crate) fn or_default(self, defaults: impl IntoIterator<Item = T>) -> Self {
        Input { defaults: defaults.into_iter().collect(), ..self }
    }

    pub(crate) fn reading(self, read: impl Fn(&mut Words) -> Result<T> + 'a) -> Self {
        Input { read: Rc::new(read), ..self }
    }

    /// Adds that hint to every error in reading it.
    pub(crate) fn hinting(self, hint: &'static str) -> Self {
        let read = self.read.clone();
        self.reading(move |words| read(words).map_err(|error| error.hint(msg!(hint))))
    }

    /// Reads one value from a line.
    pub(crate) fn parse(&self, words: &mut Words) -> Result<T> {
        offer(self, words);
        (self.read)(words)
    }

    pub(crate) fn reading_list(self, read: impl Fn(&mut Words) -> Result<Vec<T>> + 'a) -> Self {
        Input { read_list: Some(Rc::new(read)), ..self }
    }

    pub(crate) fn left_out_if(self, is_left_out: fn(&Words) -> bool) -> Self {
        Input { is_left_out, ..self }
    }

    /// In a line, its values are these, which have been read already.
    pub(crate) fn typed(self, values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        self.reading_list(move |_| Ok(values.clone()))
    }

    /// In a line, it is this word, which had to wait until the words after it were read.
    pub(crate) fn typed_as(self, word: Option<String>) -> Self {
        let read = self.read.clone();
        self.reading_list(move |words| read(&mut words.over(word.as_deref().map(Token::text))).map(|it| vec![it]))
    }

    pub(crate) fn named(self, name: &'static str) -> Self {
        Input { traits: Traits { name, ..self.traits }, ..self }
    }

    pub(crate) fn qualified(self, qualifier: &'static str) -> Self {
        Input { traits: Traits { qualifier, ..self.traits }, ..self }
    }

    pub(crate) fn flag(self, flag: Flag) -> Self {
        Input { traits: Traits { flag: Some(flag), ..self.traits }, ..self }
    }

    pub(crate) fn or_say(self, why_none: &'static str) -> Self {
        Input { traits: Traits { why_none: Some(why_none), ..self.traits }, ..self }
    }

    pub(crate) fn hosts_if(self, is_hosts: bool) -> Self {
        Input { traits: Traits { is_hosts, ..self.traits }, ..self }
    }

    pub(crate) fn hosts(self) -> Self {
        self.hosts_if(true)
    }

    pub(crate) fn shown_if(self, is_shown: bool) -> Self {
        Input { traits: Traits { is_hidden: !is_shown, ..self.traits }, ..self }
    }

    pub(crate) fn shown_as(self, widget: Widget) -> Self {
        Input { traits: Traits { widget, ..self.traits }, ..self }
    }

    pub(crate) fn left_open(self) -> Self {
        Input { traits: Traits { is_left_open: true, ..self.traits }, ..self }
    }

    /// The same values or else `None`, which is typed as that keyword and has that label.
    pub(crate) fn or(self, keyword: &'static [Keyword<()>], label: &'static str, lang: Lang) -> Input<'a, Option<T>> {
        let id = Keyword::spell(keyword, (), Lang::En);
        let inner = Rc::new(self);
        let [reads, writes, lists, judges, takes] = [(); 5].map(|()| inner.clone());
        let read = move |words: &mut Words| {
            words.try_keyword(keyword).map_or_else(|| (reads.read)(words).map(Some), |()| Ok(None))
        };
        let write = move |value: &Option<T>, how| match (value, how) {
            (Some(value), _) => (writes.write)(value, how),
            (None, Written::Id) => id.to_owned(),
            (None, Written::Label) => msg!(label).say(lang),
            (None, Written::Word) => Keyword::spell(keyword, (), lang).to_owned(),
        };
        let input = Input::new("", inner.traits.kind, read, write)
            .among(move || (lists.options)().into_iter().map(Some).chain([None]))
            .usually(move |value| value.as_ref().is_none_or(|value| (judges.is_usual)(value)))
            .taking(move |posted| if posted == id { Some(None) } else { takes.take(posted).ok().map(Some) });
        Input { traits: inner.traits, ..input }
    }

    /// The same values as another type.
    pub(crate) fn map<U: Clone + 'a>(self, into: fn(T) -> U, back: fn(&U) -> T) -> Input<'a, U> {
        let inner = Rc::new(self);
        let [reads, writes, lists, judges, takes] = [(); 5].map(|()| inner.clone());
        let input = Input::new(
            "",
            inner.traits.kind,
            move |words| (reads.read)(words).map(into),
            move |value, how| (writes.write)(&back(value), how),
        )
        .among(move || (lists.options)().into_iter().map(into))
        .usually(move |value| (judges.is_usual)(&back(value)))
        .taking(move |posted| takes.take(posted).ok().map(into));
        Input { traits: inner.traits, ..input }
    }

    pub(super) fn take(&self, id: &str) -> Result<T> {
        match &self.take {
            Some(take) => take(id),
            None => (self.options)().into_iter().find(|it| (self.write)(it, Written::Id) == id).ok_or_else(gone),
        }
    }
}

fn gone() -> Error {
    Error::refused(msg!("form-gone"))
}

impl<'a, T: Copy + PartialEq + 'a> Input<'a, T> {
    /// One of the table's words.
    pub(crate) fn keyword(
        name: &'static str,
        expected: Expected,
        table: impl Into<Rc<[Keyword<T>]>>,
        lang: Lang,
    ) -> Self {
        let table: Rc<[Keyword<T>]> = table.into();
        let (reads, writes) = (table.clone(), table.clone());
        let write = move |value: &T, how| {
            Keyword::spell(&writes, *value, if how == Written::Id { Lang::En } else { lang }).to_owned()
        };
        Input::new(name, SlotKind::Choice, move |words| words.keyword(expected, &reads), write)
            .among(move || table.iter().map(|it| it.value).collect::<Vec<_>>())
    }

    /// Gives the values labels other than their words.
    pub(crate) fn labelled(self, label: impl Fn(T) -> String + 'a) -> Self {
        let write = self.write.clone();
        Input {
            write: Rc::new(move |value, how| if how == Written::Label { label(*value) } else { write(value, how) }),
            ..self
        }
    }
}

impl<'a> Input<'a, String> {
    fn of_text(name: &'static str, kind: SlotKind, expected: Expected) -> Self {
        let is_text = kind == SlotKind::Text;
        let read = move |words: &mut Words| if is_text { words.text(expected) } else { words.new_name(expected) };
        let clean = if is_text { clean_text } else { clean_name };
        Input {
            take: Some(Rc::new(move |text| clean(text, expected))),
            ..Input::new(name, kind, read, |text, _| text.clone())
        }
    }

    pub(crate) fn name(name: &'static str, expected: Expected) -> Self {
        Input::of_text(name, SlotKind::Name, expected)
    }

    pub(crate) fn title(name: &'static str, expected: Expected) -> Self {
        Input::of_text(name, SlotKind::Title, expected)
    }

    pub(crate) fn text(name: &'static str) -> Self {
        Input::of_text(name, SlotKind::Text, "slot-text")
    }
}

impl<'a, T: Copy + Into<i64> + TryFrom<i64> + 'a> Input<'a, T> {
    /// A whole number from `least` on. A form starts with the first such number above zero.
    pub(crate) fn number(name: &'static str, least: i64, read: impl Fn(&mut Words) -> Result<T> + 'a) -> Self {
        let most = i64::from(MAX_AMOUNT);
        let take = move |posted: &str| {
            let number = posted.trim().parse().ok().filter(|number| (least..=most).contains(number));
            let wrong = || Error::usage(msg!("form-not-number", least = least, most = most));
            number.and_then(|number| T::try_from(number).ok()).ok_or_else(wrong)
        };
        let input =
            Input::new(name, SlotKind::Number { least, most }, read, |number: &T, _| (*number).into().to_string());
        Input { take: Some(Rc::new(take)), ..input }
    }
}

/// An input as the code that needs no value's type sees it. That code is then compiled once, and not for each type.
pub(super) trait AnyInput {
    fn traits(&self) -> Traits;
    /// The id of each option, and whether it is usual.
    fn options(&self) -> Vec<(String, bool)>;
    /// That many of the usual options or, if there are fewer, all the options. Most of a long list is then not looked
    /// at.
    fn enough_options(&self, count: usize) -> Vec<(String, bool)>;
    fn default_ids(&self) -> Vec<String>;
    /// `None` if the id is no value's.
    fn is_usual(&self, id: &str) -> Option<bool>;
    fn write(&self, id: &str, how: Written) -> String;
}

impl<'a, T: Clone + 'a> AnyInput for Input<'a, T> {
    fn traits(&self) -> Traits {
        self.traits
    }

    fn options(&self) -> Vec<(String, bool)> {
        (self.options)().iter().map(|it| ((self.write)(it, Written::Id), (self.is_usual)(it))).collect()
    }

    fn enough_options(&self, count: usize) -> Vec<(String, bool)> {
        let usual = (self.options)().into_iter().filter(|it| (self.is_usual)(it)).take(count);
        let usual: Vec<_> = usual.map(|it| ((self.write)(&it, Written::Id), true)).collect();
        if usual.len() == count { usual } else { self.options() }
    }

    fn default_ids(&self) -> Vec<String> {
        self.defaults.iter().map(|it| (self.write)(it, Written::Id)).collect()
    }

    fn is_usual(&self, id: &str) -> Option<bool> {
        self.take(id).ok().map(|value| (self.is_usual)(&value))
    }

    fn write(&self, id: &str, how: Written) -> String {
        self.take(id).map(|value| (self.write)(&value, how)).unwrap_or_default()
    }
}

/// Gives Tab the usual values, if it stands at the next word.
pub(super) fn offer(input: &dyn AnyInput, words: &Words) {
    words.offer(|| input.options().into_iter().filter(|it| it.1).map(|(id, _)| input.write(&id, Written::Word)));
}
