//! The form under an answer, with what the host can do next.

use serde::Serialize;

use super::fields::Fields;
use super::posted::Posted;
use crate::campaign::{Preview, Verdict};
use crate::lang::{Lang, say};

#[derive(Clone, Default, Serialize)]
pub(super) struct NextForm {
    pub fields: Vec<(String, String)>,
    /// The ways to deal with impossible moves.
    pub choices: Vec<NextButton>,
    /// It asks for a reason, which starts as this text.
    pub reason: Option<String>,
    pub needs_reason: bool,
    /// The game has secrets, which a reason could give away.
    pub has_secrets: bool,
    pub buttons: Vec<NextButton>,
}

/// A button that adds one field to its form.
#[derive(Clone, Serialize)]
pub(super) struct NextButton {
    pub label: String,
    pub name: &'static str,
    pub value: String,
    /// It records, or is the choice that has been made.
    pub is_main: bool,
}

impl NextForm {
    /// The same form again, with the versions of the campaign that its answer shows.
    pub(super) fn again(form: Option<&Posted>, versions: Fields) -> NextForm {
        let is_kept = |name: &str| !["seen", "basis", "once", "form", "screen", "record", "reason"].contains(&name);
        let sent = form.map(|form| form.fields.only(is_kept)).unwrap_or_default();
        NextForm { fields: [sent.0, versions.0].concat(), ..NextForm::default() }
    }

    /// Adds what can be done after the preview of a revision.
    pub(super) fn go_on_from(&mut self, preview: &Preview, form: Option<&Posted>, has_reason: bool, lang: Lang) {
        let posted = |name| form.and_then(|form| form.fields.get(name));
        let is_blocked = matches!(preview.verdict, Verdict::Blocked { .. });
        if is_blocked || posted("impossible").is_some() {
            let may_force = preview.may_force() || posted("impossible") == Some("force");
            let ways = ["postpone", "drop"].into_iter().chain(may_force.then_some("force"));
            let choice = |way| {
                NextButton::new(
                    &format!("web-revise.{way}"),
                    ("impossible", way),
                    posted("impossible") == Some(way),
                    lang,
                )
            };
            self.choices = ways.map(choice).collect();
        }
        self.reason = (!has_reason).then(|| posted("reason").unwrap_or_default().to_owned());
        self.needs_reason = true;
        if !is_blocked {
            self.buttons.push(NextButton::new("web-revise.record", ("record", "on"), true, lang));
            self.buttons.extend(
                preview.hides_draw.then(|| NextButton::new("web-revise.try", ("record", "what-if"), false, lang)),
            );
        }
    }
}

impl NextButton {
    pub(super) fn new(key: &str, (name, value): (&'static str, &str), is_main: bool, lang: Lang) -> NextButton {
        NextButton { label: say!(lang, key.to_owned()), name, value: value.to_owned(), is_main }
    }
}
