//! Actions as a page offers them.

use serde::Serialize;

use crate::campaign::{MoveRequest, Past, Viewpoint};
use crate::engine::{Action, Count, Filled, Forecast, Game, Possibilities, Slot, SlotKind};
use crate::error::Result;
use crate::suggest::warning_of_secret;
use crate::view::{Filling, Named, Prompt, Shortcut};

/// An action's link names the options of its first choice too, unless there are more than this.
const MOST_WAYS: usize = 10;
/// A form names the other forms of its verb, unless there are more than this.
const MOST_SIBLINGS: usize = 5;

#[derive(Serialize)]
pub(crate) struct Form {
    pub verb: &'static str,
    pub label: String,
    pub about: Option<Named>,
    /// A line of explanation.
    pub text: String,
    pub slots: Vec<Slot>,
    pub forecast: Forecast,
    pub is_usual: bool,
    /// It has every value that it needs, so a button can play it.
    pub is_settled: bool,
    /// The values that say which action it is.
    pub identity: Filling,
    /// Its values but for texts, and the version of what the action with those values is about.
    pub shown: Filling,
    pub basis: String,
}

/// An action in a list, which leads to its form.
#[derive(Serialize)]
pub(crate) struct ActionLink {
    pub label: String,
    pub filling: Filling,
    pub terms: String,
    pub refusal: Option<String>,
    /// The usual options of its first choice, each with the values that it leads to.
    pub ways: Vec<(String, Filling)>,
}

/// An open decision, with the viewer's ways to settle it.
#[derive(Serialize)]
pub(crate) struct DecisionForms {
    #[serde(flatten)]
    pub prompt: Prompt,
    pub explanation: Option<String>,
    pub forms: Vec<Form>,
    /// The places of the open decisions that it stands for. The same one can be open several times.
    pub places: Vec<usize>,
}

/// What one viewer can do at one point.
pub(crate) struct Menu<'a, G: Game> {
    point: &'a Viewpoint<'a, G>,
    pub(super) all: &'a Possibilities<'a, G>,
}

fn has_value(slot: &Slot) -> bool {
    !slot.is_blank
}

fn is_no_text(slot: &Slot) -> bool {
    has_value(slot) && !slot.kind.is_written()
}

impl<G: Game> Menu<'_, G> {
    /// The form that has these values, as far as they fit.
    pub(crate) fn form(&self, filling: &Filling) -> Option<Form> {
        self.all.form(filling).map(|action| self.described(&action))
    }

    /// The same for a button. It lacks the slots' options, which take most of the time in a long campaign.
    fn button(&self, filling: &Filling) -> Option<Form> {
        self.all.action(filling).map(|action| self.described(&action))
    }

    fn described(&self, action: &Action<G>) -> Form {
        let (all, shown) = (self.all, action.filling(is_no_text));
        let mut forecast = all.forecast(action);
        forecast.warnings.extend(warning_of_secret(all, action));
        Form {
            verb: action.verb.name,
            label: action.label(all.lang),
            about: action.about().cloned(),
            text: action.text().to_owned(),
            slots: action.slots().to_vec(),
            forecast,
            is_usual: action.is_usual(),
            is_settled: false,
            identity: action.filling(|slot| slot.is_fixed),
            basis: self.point.version_of_action(all, &shown).to_string(),
            shown,
        }
    }

    /// The move or the note that a form's values make.
    pub(crate) fn fill(&self, filling: &Filling) -> Result<MoveRequest<G>> {
        let Filled { content, reason } = self.all.fill(filling)?;
        Ok(MoveRequest { reason, ..MoveRequest::plain(content) })
    }

    /// The other forms of that form's verb, if they are about the same thing and are few.
    pub(crate) fn siblings(&self, form: &Form) -> Vec<ActionLink> {
        let verbs = Possibilities::<G>::verbs().filter(|verb| verb.name == form.verb);
        let mut actions = self.all.actions(verbs, form.about.as_ref().and_then(|it| it.key.as_ref()));
        actions.retain(|it| it.about() == form.about.as_ref());
        let are_few = (2..=MOST_SIBLINGS).contains(&actions.len());
        actions.into_iter().filter(|_| are_few).map(|action| self.link(action)).collect()
    }

    pub(super) fn shortcut(&self, Shortcut { label, filling, is_direct }: Shortcut) -> Option<Form> {
        self.button(&filling).map(|form| Form { label, is_settled: is_direct, ..form })
    }

    /// The action with values that the rules allow, if there are any.
    fn allowed(&self, action: Action<G>) -> Action<G> {
        let is_allowed = |way: &Action<G>| self.all.forecast(way).refusal.is_none();
        if is_allowed(&action) { action } else { self.all.ways(&action).into_iter().find(is_allowed).unwrap_or(action) }
    }

    pub(super) fn forms(&self, actions: impl IntoIterator<Item = Action<G>>) -> Vec<Form> {
        // The way's own forecast knows which of its values nobody has chosen.
        let with_options =
            |way: Action<G>| Some(Form { forecast: self.all.forecast(&way), ..self.form(&way.filling(has_value))? });
        actions.into_iter().map(|action| self.allowed(action)).filter_map(with_options).collect()
    }

    pub(super) fn link(&self, action: Action<G>) -> ActionLink {
        let is_choice = |slot: &Slot| slot.kind == SlotKind::Choice && slot.count == Count::One;
        // An action that needs a text leads to its form at once, since typing is the longer part of it.
        let mut ways = if action.is_whole() { self.all.ways(&action) } else { Vec::new() };
        let are_few = ways.len() <= MOST_WAYS;
        ways.retain(|way| are_few && way.varied().is_some_and(is_choice) && self.all.forecast(way).refusal.is_none());
        let values = |way: &Action<G>| way.filling(|slot| slot.is_fixed || way.varied() == Some(slot));
        let named = |way: &Action<G>| Some((way.varied()?.chosen.concat(), values(way)));
        let first = self.allowed(action);
        let Forecast { terms, refusal, .. } = self.all.forecast(&first);
        // A date that the host is about to choose is no term of the action.
        let has_date = first.slots().iter().any(|slot| slot.kind == SlotKind::Date && !slot.values.is_empty());
        ActionLink {
            label: first.label(self.all.lang),
            filling: values(&first),
            terms: if has_date { String::new() } else { terms },
            refusal,
            ways: ways.iter().filter_map(named).collect(),
        }
    }

    pub(crate) fn decisions(&self) -> Vec<DecisionForms> {
        let mut all: Vec<DecisionForms> = Vec::new();
        for (place, decision) in G::decisions(self.all.state).iter().enumerate() {
            let prompt = G::prompt(self.all.state, decision, self.all.lang);
            match all.iter_mut().find(|known| known.prompt == prompt) {
                Some(known) => known.places.push(place),
                None => all.push(DecisionForms {
                    forms: self.choices(&prompt),
                    explanation: prompt.explanation.clone(),
                    prompt,
                    places: vec![place],
                }),
            }
        }
        all
    }

    fn choices(&self, prompt: &Prompt) -> Vec<Form> {
        let chosen = prompt.choices.iter().filter_map(|choice| {
            let form = self.button(&choice.filling)?;
            // A choice may be left open for a slot that only the host has.
            let is_open =
                form.slots.iter().any(|slot| choice.filling.values.iter().all(|(name, _)| *name != slot.name));
            (choice.blank.is_none() || is_open).then(|| Form {
                label: choice.label.clone(),
                about: None,
                is_settled: choice.blank.is_none(),
                ..form
            })
        });
        let mut forms: Vec<Form> = chosen.collect();
        forms.sort_by_key(|form| !form.is_settled);
        forms
    }
}

impl<G: Game> Viewpoint<'_, G> {
    /// Calls `read` with what can be done now or, for a revise, with what could have been done in the past.
    pub(crate) fn with_menu<T>(&self, past: Option<Past>, read: impl Fn(&Menu<'_, G>) -> Result<T>) -> Result<T> {
        self.with_possibilities(past, |all| read(&Menu { point: self, all }))
    }
}
