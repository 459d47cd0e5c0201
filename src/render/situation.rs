//! The open decisions, which end most answers.

use super::{Page, Tone};
use crate::campaign::Situation;
use crate::lang::{Lang, say};
use crate::view::{Choice, Prompt};

/// How many ways to settle a decision an answer shows. `todo` and the prompt show them all.
const FIRST_CHOICES: usize = 2;

/// Each decision once, with how many times it is open.
pub(crate) fn counted(prompts: &[Prompt]) -> Vec<(&Prompt, usize)> {
    let mut counted: Vec<(&Prompt, usize)> = Vec::new();
    for prompt in prompts {
        match counted.iter_mut().find(|(known, _)| *known == prompt) {
            Some((_, count)) => *count += 1,
            None => counted.push((prompt, 1)),
        }
    }
    counted
}

pub(crate) fn decision_title(prompt: &Prompt, count: usize, lang: Lang) -> String {
    let title = say!(lang, "decision", who = &prompt.who, what = &prompt.what);
    if count > 1 { format!("{title} ×{count}") } else { title }
}

pub(crate) fn decision(prompt: &Prompt, count: usize, page: &mut Page) {
    let title = decision_title(prompt, count, page.lang);
    page.put(2, Tone::Plain, if prompt.detail.is_empty() { title } else { format!("{title} — {}", prompt.detail) });
}

pub(crate) fn situation(situation: &Situation, page: &mut Page) {
    if !situation.decisions.is_empty() {
        page.put(0, Tone::Heading, say!(page.lang, "to-decide"));
    }
    for (prompt, count) in counted(&situation.decisions) {
        decision(prompt, count, page);
        let usages: Vec<String> = prompt.choices.iter().take(FIRST_CHOICES).map(Choice::usage).collect();
        page.put(4, Tone::Command, usages.join(" | "));
    }
    situation.next_up.iter().for_each(|next| page.line(next));
}
