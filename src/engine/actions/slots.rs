//! Where a move's values come from.
//!
//! A move is declared as a function that asks for its slots one after another, so a slot may depend on those before
//! it. The answers come from a typed line, from a form, from the defaults or from chance, and that one function is
//! the parser, the form, Tab's list and the random player.

use super::input::{AnyInput, Input, SlotKind, Traits, Widget, Written, offer};
use super::random;
use super::slot::{Count, Slot, SlotOption};
use crate::engine::Rng;
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::view::{Key, Named};
use crate::words::{Flag, Words};

pub(super) enum Source<'a> {
    Typed(&'a mut Words),
    /// A form's values, which must be all that the move needs.
    Posted(&'a [(String, String)]),
    /// Some values, with the defaults for the rest.
    Partial(&'a [(String, String)]),
    Random(&'a mut Rng),
}

/// How much is noted of the slots that are asked for. Each step takes more time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Noted {
    Nothing,
    Labels,
    Options,
}

/// What a slot has to do with which action this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// It names what the action is about.
    Subject,
    /// It chooses among the forms of a verb.
    Case,
    Detail,
}

pub(crate) struct Slots<'a> {
    pub(super) source: Source<'a>,
    pub(super) lang: Lang,
    /// The `GAME` of `form-GAME`.
    pub(super) labels: &'static str,
    pub(super) viewer: Viewer,
    pub(super) noted: Noted,
    /// This slot has its options noted, even if the others do not.
    pub(super) listed: Option<&'a str>,
    /// Only actions about this thing are wanted.
    pub(super) wanted: Option<&'a Key>,
    /// How many of the slots that have options and no value are to branch, as those that fix the action always do.
    pub(super) branching: usize,
    /// The number of the repetition that is being asked for, or 0.
    pub(super) round: usize,
    pub(super) found: Found,
}

/// What one run of a declaration has shown.
#[derive(Clone, Debug, Default)]
pub(super) struct Found {
    pub slots: Vec<Slot>,
    pub about: Option<Named>,
    /// Another thing among whose actions it is listed.
    pub concerns: Option<Key>,
    pub case: Option<String>,
    pub text: String,
    /// What it is about, or its case, makes no sense now.
    pub is_unusual: bool,
    /// Why a slot that needs a value has no usual one.
    pub lacking: Option<String>,
    /// The slot whose options the action was listed for, one by one.
    pub varied: Option<String>,
    /// The run stopped at this slot, and each of these values of it leads on.
    pub branches: Option<(String, Vec<(String, bool)>)>,
}

/// Stands for a slot's text that has still to be made up. It cannot be typed, so nothing in the game has such a name.
pub(super) fn blank(slot: &str) -> String {
    format!("\u{fffc}{slot}\u{fffc}")
}

impl<'a> Slots<'a> {
    pub(super) fn new(source: Source<'a>, lang: Lang) -> Slots<'a> {
        let (labels, wanted, branching, round, found) = Default::default();
        Slots {
            source,
            lang,
            labels,
            viewer: Viewer::Host,
            noted: Noted::Nothing,
            listed: None,
            wanted,
            branching,
            round,
            found,
        }
    }

    pub(crate) fn typed(words: &'a mut Words) -> Slots<'a> {
        let lang = words.lang();
        Slots::new(Source::Typed(words), lang)
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang
    }

    /// Gives the last slot a text for its writer to start from, unless it has one.
    pub(crate) fn start_from(&mut self, text: Option<&str>) {
        if let Some(slot) =
            self.found.slots.last_mut().filter(|slot| slot.values.is_empty() && self.noted == Noted::Options)
        {
            slot.values.extend(text.map(str::to_owned));
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        self.viewer == Viewer::Host
    }

    /// The thing whose actions are being listed.
    pub(crate) fn wanted(&self) -> Option<&Key> {
        self.wanted
    }

    pub(crate) fn is_random(&self) -> bool {
        matches!(self.source, Source::Random(_))
    }

    /// Reads words ahead of their slots, or words that have none. It is `None` unless a line is being read.
    pub(crate) fn read<T>(&mut self, read: impl FnOnce(&mut Words) -> Result<T>) -> Result<Option<T>> {
        if let Source::Typed(words) = &mut self.source { read(words).map(Some) } else { Ok(None) }
    }

    /// In a line, reads the input's word now, though its slot is asked for later.
    pub(crate) fn ahead<'i, T: Clone + 'i>(&mut self, input: Input<'i, T>) -> Result<Input<'i, T>> {
        let typed = self.read(|words| input.parse(words))?;
        Ok(input.typed(typed))
    }

    /// Lets Tab offer the input's values for the next word too.
    pub(crate) fn offer<T: Clone>(&mut self, input: &Input<'_, T>) {
        if let Source::Typed(words) = &self.source {
            offer(input, words);
        }
    }

    /// The thing that the action is about. Its id must be its [`Key`].
    pub(crate) fn about<T: Clone>(&mut self, input: Input<'_, T>) -> Result<T> {
        self.ask(&input, Count::One, Part::Subject)?.pop().ok_or_else(unfilled)
    }

    /// The same, for an action that may be about nothing. It is listed for a thing only when that thing is asked for.
    pub(crate) fn maybe_about<T: Clone>(&mut self, input: Input<'_, T>) -> Result<Option<T>> {
        Ok(self.ask(&input, Count::Optional, Part::Subject)?.pop())
    }

    /// Lists the action among that thing's too. It must be said before [`Slots::about`].
    pub(crate) fn concerns(&mut self, thing: Key) {
        self.wanted.take_if(|wanted| **wanted == thing);
        self.found.concerns = Some(thing);
    }

    /// A keyword that makes each of its values an action of its own, whose label is `.action-ID` of the verb's help.
    pub(crate) fn case<T: Clone>(&mut self, input: Input<'_, T>) -> Result<T> {
        self.ask(&input, Count::One, Part::Case)?.pop().ok_or_else(unfilled)
    }

    /// The same for forms of a verb that have no word of their own. Each is its id, its value and whether it makes
    /// sense now, and `typed` is the one that a line has.
    pub(crate) fn variant<T: Copy + PartialEq>(&mut self, all: &[(&str, T, bool)], typed: Option<T>) -> Result<T> {
        let find = |value: &T| all.iter().find(|it| it.1 == *value);
        let write = |value: &T, how| find(value).filter(|_| how == Written::Id).map_or("", |it| it.0).to_owned();
        let input =
            Input::new("case", SlotKind::Choice, |_| Err(unfilled()), write).among(|| all.iter().map(|it| it.1));
        self.case(input.usually(|value| find(value).is_some_and(|it| it.2)).typed(typed))
    }

    /// The same for a verb of two forms that both make sense. It returns whether it is the second.
    pub(crate) fn either(&mut self, [first, second]: [&str; 2], is_second: Option<bool>) -> Result<bool> {
        self.variant(&[(first, false, true), (second, true, true)], is_second)
    }

    /// Says that the action makes no sense now, where nothing that it is about shows that.
    pub(crate) fn unusual_if(&mut self, is_unusual: bool) {
        self.found.is_unusual |= is_unusual;
    }

    /// A line of explanation, such as what a card does.
    pub(crate) fn explain(&mut self, text: impl FnOnce() -> String) {
        if self.noted >= Noted::Labels {
            self.found.text = text();
        }
    }

    /// Begins another round of slots that have been asked for before.
    pub(crate) fn repeat(&mut self) {
        self.round += 1;
    }

    pub(crate) fn one<T: Clone>(&mut self, input: Input<'_, T>) -> Result<T> {
        self.many(input, Count::One)?.pop().ok_or_else(unfilled)
    }

    pub(crate) fn maybe<T: Clone>(&mut self, input: Input<'_, T>) -> Result<Option<T>> {
        self.at_most_one(input, Count::Optional)
    }

    pub(crate) fn at_most_one<T: Clone>(&mut self, input: Input<'_, T>, count: Count) -> Result<Option<T>> {
        Ok(self.many(input, count)?.pop())
    }

    pub(crate) fn many<T: Clone>(&mut self, input: Input<'_, T>, count: Count) -> Result<Vec<T>> {
        self.ask(&input, count, Part::Detail)
    }

    pub(crate) fn switch(&mut self, input: Input<'_, ()>) -> Result<bool> {
        Ok(self.maybe(input)?.is_some())
    }

    fn ask<T: Clone>(&mut self, input: &Input<'_, T>, count: Count, part: Part) -> Result<Vec<T>> {
        let Source::Typed(words) = &mut self.source else {
            return self.answer(input, count, part)?.iter().map(|id| input.take(id)).collect();
        };
        let values = read(input, count, words)?;
        if self.noted > Noted::Nothing {
            let ids = values.iter().map(|value| (input.write)(value, Written::Id)).collect();
            self.note(input, count, part, ids, false);
        }
        Ok(values)
    }

    fn name(&self, Traits { name, qualifier, .. }: Traits) -> String {
        let round = if self.round > 0 { self.round.to_string() } else { String::new() };
        [name, qualifier, &round].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
    }

    /// The ids of the slot's values, from any source but a line.
    fn answer(&mut self, input: &dyn AnyInput, count: Count, part: Part) -> Result<Vec<String>> {
        let traits = input.traits();
        if count.least() == 0 && (traits.is_hidden || traits.is_hosts && !self.is_host()) {
            return Ok(Vec::new());
        }
        let name = self.name(traits);
        let (posted, is_whole) = match &mut self.source {
            Source::Random(rng) => return random::values(input, count, rng).ok_or_else(unfilled),
            Source::Posted(posted) => (*posted, true),
            Source::Partial(posted) => (*posted, false),
            Source::Typed(_) => return Err(unfilled()),
        };
        let given = || posted.iter().filter(|(field, _)| *field == name).map(|(_, value)| value.clone());
        let mut ids: Vec<String> = given().filter(|id| !id.trim().is_empty()).collect();
        // A form may offer one value in two ways, such as the usual dates and a field for any other. The later counts.
        if matches!(count, Count::One | Count::Optional | Count::Expected) {
            ids.drain(..ids.len().saturating_sub(1));
        }
        if is_whole {
            let missing = || Error::usage(msg!("form-missing", label = self.label(traits), least = count.least()));
            // A form posts every slot that it shows. One that it has not shown depends on a value that has changed.
            if given().next().is_none() {
                return Err(Error::usage(msg!("form-unseen", label = self.label(traits))));
            }
            return if ids.len() < count.least() { Err(missing()) } else { Ok(ids) };
        }
        let is_good = given().next().is_some() && ids.len() >= count.least();
        if is_good && ids.iter().all(|id| input.is_usual(id).is_some()) {
            self.note(input, count, part, ids.clone(), false);
            return Ok(ids);
        }
        let defaults = self.defaults(input, count, part)?;
        let is_made_up = count.least() > 0 && !has_options(traits.kind);
        let is_blank = !defaults.is_empty() && (traits.is_left_open || is_made_up);
        // A text that cannot be taken stays in its form, for its writer to mend.
        let is_written = traits.kind.is_written();
        self.note(
            input,
            count,
            part,
            if is_written && (is_made_up || !ids.is_empty()) { ids } else { defaults.clone() },
            is_blank,
        );
        Ok(defaults)
    }

    fn defaults(&mut self, input: &dyn AnyInput, count: Count, part: Part) -> Result<Vec<String>> {
        let traits = input.traits();
        let needed = count.least().max(usize::from(count == Count::Expected));
        if let (Part::Subject, Some(Key(wanted))) = (part, self.wanted) {
            let branch = input.is_usual(wanted).map(|is_usual| (wanted.clone(), is_usual));
            return self.branch(traits, Vec::from_iter(branch));
        }
        match traits.kind {
            _ if count == Count::Optional => return Ok(Vec::new()),
            _ if needed == 0 || count == Count::Expected && !has_options(traits.kind) => return Ok(input.default_ids()),
            SlotKind::Name | SlotKind::Title | SlotKind::Text => return Ok(vec![blank(&self.name(traits))]),
            SlotKind::Number { least, .. } => {
                return Ok(vec![input.default_ids().pop().unwrap_or(least.max(1).to_string())]);
            }
            _ if part != Part::Detail => return self.branch(traits, input.options()),
            _ => {}
        }
        let options = if self.branching > 0 { input.options() } else { input.enough_options(needed) };
        let (usual, others): (Vec<_>, Vec<_>) = options.into_iter().partition(|(_, is_usual)| *is_usual);
        if usual.is_empty() && count == Count::Expected {
            return Ok(Vec::new());
        }
        if self.branching > 0 && needed == 1 && !traits.is_left_open && !usual.is_empty() {
            return self.branch(traits, usual);
        }
        if usual.is_empty() && self.found.lacking.is_none() {
            let plainly = || msg!("form-no-options", label = self.label(traits));
            self.found.lacking = Some(traits.why_none.map_or_else(plainly, |key| msg!(key)).say(self.lang));
        }
        let ids = input.default_ids().into_iter().chain(usual.into_iter().chain(others).map(|(id, _)| id));
        Some(ids.cycle().take(needed).collect::<Vec<_>>()).filter(|ids| !ids.is_empty()).ok_or_else(unfilled)
    }

    fn branch(&mut self, traits: Traits, values: Vec<(String, bool)>) -> Result<Vec<String>> {
        self.found.branches = Some((self.name(traits), values));
        Err(unfilled())
    }

    fn label(&self, traits: Traits) -> String {
        say!(self.lang, format!("form-{}.{}", self.labels, traits.name))
    }

    fn note(&mut self, input: &dyn AnyInput, count: Count, part: Part, values: Vec<String>, is_blank: bool) {
        let (traits, is_fixed) = (input.traits(), part != Part::Detail);
        let written = |how| values.iter().map(|id| input.write(id, how)).collect::<Vec<_>>();
        let (chosen, typed) = (written(Written::Label), (traits.flag, written(Written::Word)));
        if let Some(id) = values.first().filter(|_| is_fixed) {
            self.found.is_unusual |= input.is_usual(id) != Some(true);
            match part {
                Part::Subject => self.found.about = Some(Named::new(Key(id.clone()), chosen.concat())),
                _ => self.found.case = Some(id.clone()),
            }
        }
        let mut options =
            if (self.noted == Noted::Options || self.listed == Some(&self.name(input.traits()))) && !is_fixed {
                input.options()
            } else {
                Vec::new()
            };
        // A value that is too old or too far to be an option can still stand in a form.
        let is_unlisted = |id: &&String| !options.is_empty() && options.iter().all(|(listed, _)| listed != *id);
        let unlisted: Vec<_> = values.iter().filter(is_unlisted).map(|id| (id.clone(), false)).collect();
        options.extend(unlisted);
        let option =
            |(id, is_usual): (String, bool)| SlotOption { label: input.write(&id, Written::Label), id, is_usual };
        let (name, options) = (self.name(traits), options.into_iter().map(option).collect());
        let label = if is_fixed { String::new() } else { self.label(traits) };
        let is_spare = count.least() == 0 && count != Count::Expected && traits.widget != Widget::RealDice;
        let slot = Slot {
            has_likely_number: matches!(traits.kind, SlotKind::Number { .. }) && !input.default_ids().is_empty(),
            name,
            label,
            kind: traits.kind,
            widget: traits.widget,
            count,
            is_fixed,
            is_spare,
            is_blank,
            values,
            options,
            chosen,
            typed,
        };
        self.found.slots.push(slot);
    }
}

impl Input<'_, ()> {
    pub(crate) fn switch(name: &'static str, flag: Flag) -> Self {
        Input::new(name, SlotKind::Switch, |_| Ok(()), |(), _| "on".to_owned()).among(|| [()]).flag(flag)
    }
}

pub(super) fn has_options(kind: SlotKind) -> bool {
    matches!(kind, SlotKind::Choice | SlotKind::Date | SlotKind::Dice | SlotKind::Switch)
}

/// Ends a run that has found no move. Nobody reads it.
fn unfilled() -> Error {
    Error::usage(String::new())
}

fn read<T: Clone>(input: &Input<'_, T>, count: Count, words: &mut Words) -> Result<Vec<T>> {
    let one = |words: &mut Words| input.parse(words);
    match (input.traits.flag, &input.read_list, count) {
        (Some(flag), Some(list), _) => Ok(words.flags(flag, &**list)?.concat()),
        (None, Some(list), _) => list(words),
        (Some(flag), None, Count::Set { .. } | Count::List { .. }) => words.flags(flag, one),
        (Some(flag), None, Count::One) if input.defaults.is_empty() => Ok(vec![words.required(flag, one)?]),
        (Some(flag), None, _) => Ok(Vec::from_iter(words.flag(flag, one)?.or(input.defaults.first().cloned()))),
        (None, None, _) => {
            let most = match count {
                Count::List { least, most } if least == most => most,
                Count::Set { .. } | Count::List { .. } => usize::MAX,
                _ => 1,
            };
            let mut values = Vec::new();
            while values.len() < count.least() || values.len() < most && !(input.is_left_out)(words) {
                values.push(one(words)?);
            }
            Ok(values)
        }
    }
}
