//! Plain sheets, sentences and figures. Games fill them; `diff`, the chronicle and the terminal read only them.
//!
//! Every string here is plain text in the reader's language. It may hold anything that people typed, so the code
//! that prints it must escape it.

mod board;
mod chronicle;
mod panorama;
mod prompts;
mod tabletop;

pub(crate) use board::*;
pub(crate) use chronicle::*;
pub(crate) use panorama::*;
pub(crate) use prompts::*;
use serde::{Deserialize, Serialize};
pub(crate) use tabletop::*;

/// A thing's identity outside its game, such as `vanger-r3`. ASCII letters, digits and hyphens; a rename keeps it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Key(pub String);

/// A subject that `why` can be narrowed to, such as a vanger's keys, or a page of `rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic(pub &'static str);

/// One event in words. `T` is the game's type of things.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Told<T> {
    /// A whole sentence that names its subject and, where it is not the move itself, its cause.
    pub text: String,
    pub weight: Weight,
    /// Everything whose `why` should show this sentence.
    pub about: Vec<T>,
    /// The escave or monster under which the chronicle lists the sentence. `None` means that it concerns everybody.
    pub owner: Option<T>,
    pub topic: Option<Topic>,
    /// Figures to set side by side beneath the sentence, such as a fight's points.
    pub grid: Option<Grid>,
}

impl<T> Told<T> {
    pub(crate) fn new(weight: Weight, text: String) -> Told<T> {
        Told { text, weight, about: Vec::new(), owner: None, topic: None, grid: None }
    }

    pub(crate) fn about(mut self, things: impl IntoIterator<Item = T>) -> Told<T> {
        self.about.extend(things);
        self
    }

    pub(crate) fn owner(self, owner: Option<T>) -> Told<T> {
        Told { owner, ..self }
    }

    pub(crate) fn topic(self, topic: Topic) -> Told<T> {
        Told { topic: Some(topic), ..self }
    }

    pub(crate) fn grid(self, grid: Grid) -> Told<T> {
        Told { grid: Some(grid), ..self }
    }
}

/// How much a sentence matters to the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Weight {
    /// The sentence opens a chapter. The chronicle leaves it out, and prints a heading instead.
    Opening,
    /// People's own words, given inside a move. The chronicle sets them among the notes.
    Tale,
    /// What a player would retell: a building finished, a fight, a Secret revealed.
    Major,
    /// Bookkeeping. The chronicle folds together chapters that have nothing else.
    Minor,
    /// For the host at the table; the chronicle leaves it out.
    Aside,
}

/// How the text of notes is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NoteStyle {
    /// Every character stands for itself.
    #[default]
    Plain,
    /// Emphasis, lists, quotes and web links are written as in CommonMark.
    Markdown,
}

/// A table of plain cells. An empty `header` means that it has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Grid {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A piece of a screen or of a chronicle's closing pages.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Block {
    Heading(String),
    Text(String),
    Grid(Grid),
}

/// A text that may stand for a thing, so that a page can lead to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Named {
    pub text: String,
    pub key: Option<Key>,
}

impl Named {
    pub(crate) fn new(key: Key, text: String) -> Named {
        Named { text, key: Some(key) }
    }
}

impl From<String> for Named {
    fn from(text: String) -> Named {
        Named { text, key: None }
    }
}

/// All that is known of one thing, for `show` and `diff`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Sheet {
    pub name: String,
    /// What it is, in lower case: "vanger", "request r4".
    pub kind: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Field {
    /// The same in both languages. It is empty for a field that is named after a thing.
    pub id: &'static str,
    /// In lower case, and unique within the sheet: `diff` prints "Garden: due c9 → c12".
    pub label: String,
    /// Empty where there is nothing to say; `show` then leaves the field out.
    pub value: String,
    /// The value item by item, if it is a list that may name things.
    pub items: Vec<Named>,
    /// Whether the field only repeats what other sheets say. `diff` skips such fields.
    pub derived: bool,
}

/// A chapter's title, such as "Cycle 7" and "Plump-up", with a line to go under it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Heading {
    pub label: String,
    pub title: Option<String>,
    pub epigraph: Option<String>,
}

impl Heading {
    pub(crate) fn in_full(&self) -> String {
        self.title.as_ref().map_or_else(|| self.label.clone(), |title| format!("{}: {title}", self.label))
    }
}

/// A refusal in words.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub cause: String,
    /// What to do instead. The offer of `--force` is added where it would work.
    pub way_out: String,
    /// The page of `rules` that explains the broken rule.
    pub topic: Option<Topic>,
}
