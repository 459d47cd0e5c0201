//! The prompt's numbered choices.

use crate::campaign::{Position, StatusView};
use crate::lang::say;
use crate::render::{self, Page, Tone, printable};
use crate::view::{Choice, Prompt};

/// Decisions get numbers until their choices would no longer fit a page. The rest get theirs in turn.
const MOST_CHOICES: usize = 16;

#[derive(Default)]
pub(super) struct Menu {
    /// The commands that have a number. While any of them is open no number changes its meaning, so a host who
    /// reads two off one list gets both.
    numbered: Vec<String>,
    prompts: Vec<Prompt>,
    tip: Option<Position>,
}

impl Menu {
    pub(super) fn choice(&self, number: usize) -> Option<&Choice> {
        let command = self.numbered.get(number.checked_sub(1)?)?;
        self.prompts.iter().flat_map(|prompt| &prompt.choices).find(|choice| choice.command == *command)
    }

    pub(super) fn show_again(&mut self) {
        (self.prompts, self.tip) = (Vec::new(), None);
    }

    /// Adds to `page` what has changed since the last line, here or in another terminal, and returns the prompt's text.
    pub(super) fn refresh(&mut self, status: StatusView, page: &mut Page) -> String {
        let (now, prompts) = (status.whereabouts, status.situation.decisions);
        if !prompts.iter().flat_map(|prompt| &prompt.choices).any(|choice| self.numbered.contains(&choice.command)) {
            self.numbered.clear();
        }
        if !prompts.is_empty() && prompts != self.prompts {
            self.list(&prompts, page);
        }
        if self.tip != Some(now.position) {
            status.situation.next_up.into_iter().for_each(|next| page.line(next));
        }
        (self.prompts, self.tip) = (prompts, Some(now.position));
        say!(page.lang, "prompt", branch = printable(&now.branch), chapter = now.chapter, open = self.prompts.len())
            + " "
    }

    fn list(&mut self, prompts: &[Prompt], page: &mut Page) {
        page.put(0, Tone::Heading, say!(page.lang, "to-decide"));
        let mut listed = 0;
        for (place, prompt) in prompts.iter().enumerate() {
            render::decision(prompt, page);
            listed += prompt.choices.len();
            for choice in prompt.choices.iter().filter(|_| place == 0 || listed <= MOST_CHOICES) {
                let known = self.numbered.iter().position(|command| *command == choice.command);
                self.numbered.extend(known.is_none().then(|| choice.command.clone()));
                let number = known.map_or(self.numbered.len(), |place| place + 1);
                page.labelled(format!("  {number:>3}  "), format!("{} · {}", choice.label, choice.usage()));
            }
        }
    }
}
