//! The chronicle's sentences. Unlike a plain string, they remember which words are the names of things.
//!
//! Their Fluent messages have two conventions of their own. A name may be followed by the form that it should take, as
//! in `{ $world }[to]`. And a message with several wordings selects one on `$of2` or `$of3`, which count from 0.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use crate::lang::{Arg, Lang, Msg};
use crate::view::{Grid, Told, Weight};

/// Plain text, with the names in it. `T` is the game's type of things.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prose<T> {
    pub text: String,
    pub names: Vec<Name<T>>,
}

/// A thing's name within a text. The ranges are of bytes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Name<T> {
    pub thing: T,
    pub at: Range<usize>,
    /// The name together with its preposition, classifier or quotation marks.
    phrase: Range<usize>,
    /// What may replace the phrase when the thing has just been named, such as "the escave".
    stand_in: Option<String>,
}

impl<T> Name<T> {
    fn moved(self, to: impl Fn(usize) -> usize) -> Name<T> {
        Name { at: to(self.at.start)..to(self.at.end), phrase: to(self.phrase.start)..to(self.phrase.end), ..self }
    }
}

impl<T> Default for Prose<T> {
    fn default() -> Prose<T> {
        Prose::plain("")
    }
}

impl<T> Prose<T> {
    pub(crate) fn plain(text: impl Into<String>) -> Prose<T> {
        Prose { text: text.into(), names: Vec::new() }
    }

    /// A thing's name, with the words or quotation marks around it.
    pub(crate) fn name(before: &str, name: &str, after: &str, thing: T) -> Prose<T> {
        let (text, at) = ([before, name, after].concat(), before.len()..before.len() + name.len());
        Prose { names: vec![Name { thing, at, phrase: 0..text.len(), stand_in: None }], text }
    }

    pub(crate) fn with_stand_in(mut self, stand_in: String) -> Prose<T> {
        self.names.first_mut().into_iter().for_each(|name| name.stand_in = Some(stand_in.clone()));
        self
    }

    /// Replaces names by their stand-ins, except for the first `kept`, so that a name is not repeated. If the text
    /// names two different things that have stand-ins, these would be ambiguous, and it is left alone.
    pub(crate) fn refer_back(mut self, kept: usize) -> Prose<T>
    where
        T: PartialEq,
    {
        let replaceable: Vec<usize> = (0..self.names.len()).filter(|it| self.names[*it].stand_in.is_some()).collect();
        if replaceable.windows(2).any(|pair| self.names[pair[0]].thing != self.names[pair[1]].thing) {
            return self;
        }
        for index in replaceable.into_iter().skip(kept).rev() {
            let later = self.names.split_off(index + 1);
            let Some(Name { phrase, stand_in: Some(stand_in), .. }) = self.names.pop() else { continue };
            self.names.extend(later.into_iter().map(|name| name.moved(|it| it + stand_in.len() - phrase.len())));
            self.text.replace_range(phrase, &stand_in);
        }
        self
    }

    pub(crate) fn push(&mut self, more: Prose<T>) {
        let offset = self.text.len();
        self.names.extend(more.names.into_iter().map(|name| name.moved(|it| it + offset)));
        self.text.push_str(&more.text);
    }

    pub(crate) fn join(items: impl IntoIterator<Item = Prose<T>>, separator: &str) -> Prose<T> {
        let mut joined = Prose::default();
        for (index, item) in items.into_iter().enumerate() {
            joined.text.push_str(if index > 0 { separator } else { "" });
            joined.push(item);
        }
        joined
    }

    /// Starts the text with a capital letter, unless it starts with a name, which stays as it was typed.
    pub(crate) fn capitalized(mut self) -> Prose<T> {
        let starts_with_name = self.names.first().is_some_and(|name| name.at.start == 0);
        if let Some(first) = self.text.chars().next().filter(|_| !starts_with_name) {
            let capital = first.to_uppercase().to_string();
            // A capital of another length would shift the names' ranges. English and Russian have none.
            if capital.len() == first.len_utf8() {
                self.text.replace_range(..capital.len(), &capital);
            }
        }
        self
    }
}

/// What a game's narrator gives to the chronicle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence<T> {
    pub prose: Prose<T>,
    pub kind: SentenceKind,
    /// The escave whose story it is part of. `None` means that it concerns everybody.
    pub owner: Option<T>,
    /// Things that it concerns without naming them.
    pub about: Vec<T>,
    /// Figures to set beneath it, such as a fight's points.
    pub grid: Option<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SentenceKind {
    /// The chronicle folds together chapters that have nothing else.
    Routine,
    Notable,
    /// The chronicle sets it in bold, so it should be rare: a death, a Secret revealed, a victory.
    TurningPoint,
    /// People's own words, given inside a move. The chronicle sets them as it does a note.
    Quotation,
    /// People's own words on what the sentence's one thing looks like or does.
    Description,
}

impl<T: PartialEq> Sentence<T> {
    pub(crate) fn new(kind: SentenceKind, owner: Option<T>, prose: Prose<T>) -> Sentence<T> {
        let prose = if kind >= SentenceKind::Quotation { prose } else { prose.refer_back(1).capitalized() };
        Sentence { prose, kind, owner, about: Vec::new(), grid: None }
    }

    /// The sentence that the host was given, for an event that the narrator has no words of its own for.
    pub(crate) fn from_answer(told: Told<T>) -> Option<Sentence<T>> {
        let kind = match told.weight {
            Weight::Opening | Weight::Aside => return None,
            Weight::Tale => SentenceKind::Quotation,
            Weight::Major => SentenceKind::Notable,
            Weight::Minor => SentenceKind::Routine,
        };
        Some(Sentence { prose: Prose::plain(told.text), kind, owner: told.owner, about: told.about, grid: told.grid })
    }
}

/// A variable of a message.
#[derive(Clone, Debug)]
pub(crate) enum Value<T> {
    /// A number, or a word to select on. Fluent sees it as it is.
    Fluent(Arg),
    Prose(Prose<T>),
    Name(T),
}

impl<T> From<Prose<T>> for Value<T> {
    fn from(prose: Prose<T>) -> Value<T> {
        Value::Prose(prose)
    }
}

/// A `String` may hold what people typed, so it is kept away from Fluent's output, which is searched for markers.
impl<T> From<String> for Value<T> {
    fn from(text: String) -> Value<T> {
        Value::Prose(Prose::plain(text))
    }
}

macro_rules! fluent_values {
    ($($type:ty),*) => {$(
        impl<T> From<$type> for Value<T> {
            fn from(value: $type) -> Value<T> {
                Value::Fluent(value.into())
            }
        }
    )*};
}
fluent_values!(u32, i32, usize, bool, &'static str);

/// Chooses among the wordings of a message: each use within a chapter takes the next one.
///
/// The choice depends only on the chapter's number and on the sentences that this reader has been given in it. So it
/// betrays nothing, and a chapter reads the same in every export that has the whole of it.
#[derive(Default)]
pub(crate) struct VariantPicker(RefCell<HashMap<String, (u32, u32)>>);

impl VariantPicker {
    pub(crate) fn next(&self, key: &str, chapter: u32) -> u32 {
        let mut uses = self.0.borrow_mut();
        let (last_chapter, count) = uses.entry(key.to_owned()).or_insert((chapter, 0));
        *count = if *last_chapter == chapter { *count + 1 } else { 1 };
        *last_chapter = chapter;
        // After a chapter with one or two uses, the next one then starts with another of three wordings.
        chapter.wrapping_mul(5).wrapping_add(*count)
    }
}

/// Adds a full stop to a text that has no closing punctuation.
pub(crate) fn as_sentence(text: &str) -> String {
    if text.trim_end_matches(['"', '»', '”', ')']).ends_with(['.', '!', '?', '…']) {
        text.to_owned()
    } else {
        format!("{text}.")
    }
}

/// Fluent is given a private-use character in place of each name, counted from this one.
const FIRST_MARKER: u32 = 0xE000;

/// Puts a game's things into sentences.
pub(crate) trait StoryWords {
    type Thing: Copy;

    fn lang(&self) -> Lang;
    /// The thing's name in the form that a message asks for. `form` is empty if it asks for none.
    fn name(&self, thing: Self::Thing, form: &str) -> Prose<Self::Thing>;
    /// The number that chooses among this message's wordings. See [`VariantPicker`].
    fn wording(&self, key: &str) -> u32;

    fn fill(&self, key: &str, values: &[(&'static str, Value<Self::Thing>)]) -> Prose<Self::Thing> {
        let wording = self.wording(key);
        let mut args = vec![("of2", (wording % 2).into()), ("of3", (wording % 3).into())];
        args.extend(values.iter().zip(FIRST_MARKER..).map(|((name, value), marker)| match value {
            Value::Fluent(arg) => (*name, arg.clone()),
            _ => (*name, String::from_iter(char::from_u32(marker)).into()),
        }));
        let pattern = Msg::Keyed { key: key.to_owned().into(), args }.say(self.lang());
        let marked = |letter: char| values.get(u32::from(letter).checked_sub(FIRST_MARKER)? as usize);
        let (mut prose, mut rest) = (Prose::default(), pattern.chars());
        while let Some(letter) = rest.next() {
            match marked(letter) {
                Some((_, Value::Prose(inner))) => prose.push(inner.clone()),
                Some((_, Value::Name(thing))) => {
                    let form = rest.as_str().strip_prefix('[').and_then(|it| it.split_once(']'));
                    let (form, after) = form.unwrap_or(("", rest.as_str()));
                    prose.push(self.name(*thing, form));
                    rest = after.chars();
                }
                _ => prose.text.push(letter),
            }
        }
        prose
    }

    /// "A, B and C".
    fn list(&self, items: impl IntoIterator<Item = Prose<Self::Thing>>) -> Prose<Self::Thing> {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        self.fill("list-and", &[("rest", Prose::join(items, ", ").into()), ("last", last.into())])
    }

    /// The names of several things as a list, all in one form.
    fn names<N: Into<Self::Thing>>(&self, things: impl IntoIterator<Item = N>, form: &str) -> Prose<Self::Thing> {
        self.list(things.into_iter().map(|thing| self.name(thing.into(), form)))
    }
}

/// `prose!(book, "key", vanger, to = world)` is that message of a [`StoryWords`], with those variables.
macro_rules! prose {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($book:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::prose::StoryWords::fill(
            $book,
            $key,
            &[$((stringify!($name), $crate::prose::prose!(@value $name $($value)?).into())),*],
        )
    };
}
pub(crate) use prose;
