//! The prompt's numbered choices.
//!
//! A decision is listed when it opens, and not again until the host asks. A number keeps its meaning until the next
//! whole list, so a host who reads two off one list gets both.

use textwrap::core::display_width;

use crate::campaign::{Position, Present, Situation};
use crate::lang::{Lang, say};
use crate::render::{self, Page, Tone, printable};
use crate::view::{Choice, Prompt};

/// However long the answer before it was, a list may take this many rows.
const FEWEST_ROWS: usize = 6;
/// The width of `    1  `.
const NUMBER_WIDTH: usize = 7;

/// The part of the window that a list may take.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub rows: usize,
    pub width: usize,
}

#[derive(Default)]
pub(super) struct Menu {
    /// The commands that have a number, in the order of their numbers.
    numbered: Vec<String>,
    prompts: Vec<Prompt>,
    chapter: String,
    tip: Option<Position>,
    /// The host has asked for the whole list.
    is_wanted: bool,
}

fn choices(prompts: &[Prompt]) -> impl Iterator<Item = &Choice> {
    prompts.iter().flat_map(|prompt| &prompt.choices)
}

impl Menu {
    pub(super) fn choice(&self, number: usize) -> Option<&Choice> {
        let command = self.numbered.get(number.checked_sub(1)?)?;
        choices(&self.prompts).find(|choice| choice.command == *command)
    }

    /// Whether the choice still means what it meant when the prompt was shown, whatever other terminals did since.
    pub(super) fn still_offers(&self, choice: &Choice, now: &Present) -> bool {
        now.whereabouts.chapter == self.chapter && choices(&now.situation().decisions).any(|open| open == choice)
    }

    pub(super) fn show_again(&mut self) {
        (self.is_wanted, self.tip) = (true, None);
    }

    /// Adds to `page` what is new since the last line, here or in another terminal, and returns the prompt's text.
    pub(super) fn refresh(&mut self, table: Present, room: Room, page: &mut Page) -> String {
        let (Situation { decisions: prompts, next_up }, now) = (table.situation(), table.whereabouts);
        let is_numbered = |choice: &Choice| self.numbered.contains(&choice.command);
        let starts_over = self.is_wanted || now.chapter != self.chapter || !choices(&prompts).any(is_numbered);
        let was_open = |choice: &Choice| choices(&self.prompts).any(|old| old.command == choice.command);
        let mut news = render::counted(&prompts);
        if starts_over {
            self.numbered.clear();
        } else {
            news.retain(|(prompt, _)| {
                let is_known = self.prompts.iter().any(|old| (old.kind, &old.who) == (prompt.kind, &prompt.who));
                !is_known || !prompt.choices.iter().any(was_open)
            });
        }
        // The heading, the prompt and the line that was typed before the answer take a row each.
        let rows = room.rows.saturating_sub(3 + usize::from(next_up.is_some())).max(FEWEST_ROWS);
        if !news.is_empty() {
            page.put(0, Tone::Heading, say!(page.lang, "to-decide"));
            self.list(&news, Room { rows, ..room }, page);
        }
        if self.tip != Some(now.position) {
            next_up.into_iter().for_each(|next| page.line(next));
        }
        let text =
            say!(page.lang, "prompt", branch = printable(&now.branch), chapter = &now.chapter, open = prompts.len());
        (self.prompts, self.chapter, self.tip, self.is_wanted) = (prompts, now.chapter, Some(now.position), false);
        text + " "
    }

    fn number(&mut self, choice: &Choice) -> usize {
        self.numbered.push(choice.command.clone());
        self.numbered.len()
    }

    /// Gives each choice a row if there is room for that, and otherwise each decision.
    fn list(&mut self, decisions: &[(&Prompt, usize)], room: Room, page: &mut Page) {
        let in_full = |choice: &Choice| format!("{} · {}", choice.label, choice.usage());
        let rows =
            |text: String, indent: usize| display_width(&text).div_ceil(room.width.saturating_sub(indent).max(1));
        let needed = decisions.iter().map(|(prompt, count)| {
            let title = render::decision_title(prompt, *count, page.lang) + " — " + &prompt.detail;
            rows(title, 2) + prompt.choices.iter().map(|choice| rows(in_full(choice), NUMBER_WIDTH)).sum::<usize>()
        });
        if needed.sum::<usize>() > room.rows {
            return self.list_briefly(decisions, room, page);
        }
        for (prompt, count) in decisions {
            render::decision(prompt, *count, page);
            for choice in &prompt.choices {
                page.labelled(format!("  {:>3}  ", self.number(choice)), in_full(choice));
            }
        }
    }

    fn list_briefly(&mut self, decisions: &[(&Prompt, usize)], room: Room, page: &mut Page) {
        let shown = if decisions.len() > room.rows { room.rows - 1 } else { decisions.len() };
        for (place, (prompt, count)) in decisions.iter().take(shown).enumerate() {
            let spare = if shown < decisions.len() { 0 } else { room.rows - shown };
            let rows = 1 + spare / shown + usize::from(place < spare % shown);
            for (row, text) in self.packed(prompt, *count, Room { rows, ..room }, page.lang).into_iter().enumerate() {
                page.put(if row == 0 { 2 } else { 4 }, Tone::Plain, text);
            }
        }
        if shown < decisions.len() {
            page.put(2, Tone::Faint, say!(page.lang, "prompt-more", count = decisions.len() - shown));
        }
    }

    /// The decision's title, and as many of its choices as fit the room. The likeliest one is always among them.
    fn packed(&mut self, prompt: &Prompt, count: usize, room: Room, lang: Lang) -> Vec<String> {
        let (mut rows, mut row) = (Vec::new(), render::decision_title(prompt, count, lang));
        for (place, choice) in prompt.choices.iter().enumerate() {
            let item = format!("[{}] {}", self.numbered.len() + 1, choice.label);
            // The indent, the gap before the choice and a closing ellipsis take eight columns.
            if display_width(&row) + display_width(&item) + 8 <= room.width || place == 0 && room.rows == 1 {
                row = format!("{row}  {item}");
            } else if rows.len() + 1 < room.rows {
                rows.push(std::mem::replace(&mut row, item));
            } else {
                row += " …";
                break;
            }
            self.number(choice);
        }
        rows.push(row);
        rows
    }
}
