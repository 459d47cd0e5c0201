//! Turns moves into buttons and lists, each with the reason why the rules would refuse it.

use crate::engine::{Form, Panel, Rehearsal, Viewer, Views};
use crate::games::escave::EscaveGame;
use crate::games::escave::model::*;
use crate::games::escave::voice::{Spoken, Voice};
use crate::games::escave::voice::{command, unique_name};
use crate::games::escave::words::KINDS;
use crate::words::{Keyword, quote};

pub(super) struct Offers<'a> {
    pub voice: Voice<'a>,
    rehearsal: Rehearsal<'a, EscaveGame>,
}

impl<'a> Offers<'a> {
    pub(super) fn new(voice: Voice<'a>, viewer: Viewer) -> Offers<'a> {
        Offers { voice, rehearsal: Rehearsal::new(voice.state, viewer, voice.lang) }
    }

    /// An attribute of the message `escave-form`.
    pub(super) fn label(&self, key: &str) -> String {
        self.voice.say(&format!("escave-form.{key}"), &[])
    }

    /// The id that the next request would get.
    pub(super) fn next_id(&self) -> RequestId {
        RequestId(self.voice.state.last_request.saturating_add(1))
    }

    /// The thing's name as one word of a line.
    pub(super) fn word(&self, thing: impl Into<Thing>) -> String {
        match thing.into() {
            Thing::Request(id) => id.to_string(),
            thing => quote(&unique_name(self.voice, thing)).into_owned(),
        }
    }

    pub(super) fn things<T: Into<Thing>>(&self, things: impl IntoIterator<Item = T>) -> Vec<(String, String)> {
        things.into_iter().map(Into::into).map(|thing: Thing| (thing.text(self.voice), self.word(thing))).collect()
    }

    pub(super) fn terms<T: Spoken>(&self, table: &[Keyword<T>]) -> Vec<(String, String)> {
        table.iter().map(|term| (term.value.text(self.voice), term.value.typed(self.voice))).collect()
    }

    /// Adds the kind, the name and the description of a new object. `more` are further kinds to choose from.
    pub(super) fn with_new_object(&self, form: Form, more: Option<(String, String)>) -> Form {
        let form = form.select(self.label("kind"), self.terms(KINDS).into_iter().chain(more));
        self.with_description(form.name(self.label("title")))
    }

    pub(super) fn with_description(&self, form: Form) -> Form {
        form.optional_prose("--description", self.label("description"))
    }

    pub(super) fn form(&self, key: &str) -> Form {
        Form::new(self.label(key))
    }

    /// A form whose gaps the reader fills. `sample` is such a move, which tells whether the form is of any use now.
    pub(super) fn form_like(&self, key: &str, sample: &Move) -> Form {
        self.form(key).unless(self.rehearsal.cause(sample))
    }

    pub(super) fn button(&self, key: &str, mv: &Move) -> Form {
        self.form_like(key, mv).words(command(self.voice, mv))
    }

    /// A list of one move for each of `items`, unless there are none. To save time only the first few are tried: the
    /// list starts at the first legal move, and the form is refused if there is no such move.
    pub(super) fn list<T: Spoken + Copy>(
        &self,
        key: &str,
        items: impl IntoIterator<Item = T>,
        mv: impl Fn(T) -> Move,
    ) -> Option<Form> {
        let items: Vec<T> = items.into_iter().collect();
        let Some(first_legal) = items.iter().position(|item| self.rehearsal.refusal(&mv(*item)).is_none()) else {
            return Some(self.button(key, &mv(*items.first()?)));
        };
        let option = |item: &T| (item.text(self.voice), command(self.voice, &mv(*item)));
        Some(self.form(key).select(self.label(key), items[first_legal..].iter().map(option)))
    }

    pub(super) fn decision(&self, decision: Decision) -> Panel {
        Panel::of_decision(EscaveGame::prompt(self.voice.state, &decision, self.voice.lang))
    }
}
