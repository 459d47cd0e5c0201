//! The open decisions, which end most answers.

use super::page::{Page, Tone};
use crate::campaign::Situation;
use crate::lang::say;
use crate::view::{Choice, Prompt};

/// How many ways to settle a decision an answer shows. `todo` and the prompt show them all.
const FIRST_CHOICES: usize = 2;

pub(crate) fn decision(prompt: &Prompt, page: &mut Page) {
    let title = say!(page.lang, "decision", who = &prompt.who, what = &prompt.what);
    page.put(2, Tone::Plain, if prompt.detail.is_empty() { title } else { format!("{title} — {}", prompt.detail) });
}

pub(crate) fn situation(situation: &Situation, page: &mut Page) {
    if !situation.decisions.is_empty() {
        page.put(0, Tone::Heading, say!(page.lang, "to-decide"));
    }
    for prompt in &situation.decisions {
        decision(prompt, page);
        let usages: Vec<String> = prompt.choices.iter().take(FIRST_CHOICES).map(Choice::usage).collect();
        page.put(4, Tone::Command, usages.join(" | "));
    }
    situation.next_up.iter().for_each(|next| page.line(next));
}
