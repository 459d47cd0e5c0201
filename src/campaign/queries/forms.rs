//! Actions as a page offers them.

use serde::Serialize;

use crate::campaign::{MoveRequest, Viewpoint};
use crate::engine::{Action, Filled, Forecast, Game, Possibilities, Slot};
use crate::error::Result;
use crate::history::Seen;
use crate::view::{Filling, Named, Prompt};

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
    /// It is one of a decision's choices and has every value, so it needs only a button.
    pub is_settled: bool,
}

/// An open decision, with the viewer's ways to settle it.
#[derive(Serialize)]
pub(crate) struct DecisionForms {
    #[serde(flatten)]
    pub prompt: Prompt,
    pub forms: Vec<Form>,
}

fn form<G: Game>(all: &Possibilities<'_, G>, filling: &Filling) -> Option<Form> {
    let action = all.form(filling)?;
    Some(Form {
        verb: action.verb.name,
        label: action.label(all.lang),
        about: action.about().cloned(),
        text: action.text().to_owned(),
        slots: action.slots().to_vec(),
        forecast: all.forecast(&action),
        is_usual: action.is_usual(),
        is_settled: false,
    })
}

/// Each form starts with a way that the rules allow, if there is one.
pub(super) fn forms<G: Game>(all: &Possibilities<'_, G>, actions: impl IntoIterator<Item = Action<G>>) -> Vec<Form> {
    let is_allowed = |way: &Action<G>| all.forecast(way).refusal.is_none();
    let first = |action: Action<G>| {
        if is_allowed(&action) { action } else { all.ways(&action).into_iter().find(is_allowed).unwrap_or(action) }
    };
    // The way's own forecast knows which of its values nobody has chosen.
    let with_options =
        |way: Action<G>| Some(Form { forecast: all.forecast(&way), ..form(all, &way.filling(|slot| !slot.is_blank))? });
    actions.into_iter().map(first).filter_map(with_options).collect()
}

pub(super) fn decisions<G: Game>(all: &Possibilities<'_, G>) -> Vec<DecisionForms> {
    let with_forms = |decision: &G::Decision| {
        let prompt = G::prompt(all.state, decision, all.lang);
        let chosen = prompt.choices.iter().filter_map(|choice| {
            let form = form(all, &choice.filling)?;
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
        DecisionForms { forms, prompt }
    };
    G::decisions(all.state).iter().map(with_forms).collect()
}

impl<G: Game> Viewpoint<'_, G> {
    /// The form that has these values, as far as they fit.
    pub(crate) fn form(&self, filling: &Filling) -> Result<Option<Form>> {
        Ok(form::<G>(&self.possibilities(&self.state()?), filling))
    }

    /// The move or the note that a form's values make.
    pub(crate) fn fill(&self, filling: &Filling) -> Result<MoveRequest<G>> {
        let Filled { content, reason } = self.possibilities(&self.state()?).fill(filling)?;
        Ok(MoveRequest { reason, ..MoveRequest::plain(content) })
    }

    pub(super) fn possibilities<'s>(&self, state: &'s Seen<G::State>) -> Possibilities<'s, G> {
        Possibilities { state, viewer: self.viewer(), lang: self.lang() }
    }
}
