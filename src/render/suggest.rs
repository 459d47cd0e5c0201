//! What some words may mean, by number.

use super::page::{Page, Tone};
use crate::campaign::{PostOrders, SuggestedLine, Suggestions};
use crate::lang::say;

fn numbered(number: usize, it: &SuggestedLine, page: &mut Page) {
    page.always_wraps = true;
    page.hang(0, format!("{number}  "), Tone::Plain, &it.told);
    it.answer.iter().for_each(|line| page.put(3, Tone::Plain, line));
    it.forecast.outlook.scores.iter().for_each(|score| page.put(3, Tone::Plain, &score.text));
    it.forecast.refusal.iter().chain(&it.left_out).for_each(|warning| page.put(3, Tone::Warning, warning));
    page.put(3, Tone::Command, &it.line);
}

pub(super) fn suggestions(view: &Suggestions, page: &mut Page) {
    if view.suggestions.is_empty() {
        page.line(say!(page.lang, "suggest-none"));
    }
    (1..).zip(&view.suggestions).for_each(|(number, it)| numbered(number, it, page));
}

pub(super) fn orders(view: &PostOrders, page: &mut Page) {
    view.warning.iter().for_each(|warning| page.put(0, Tone::Warning, warning));
    if view.orders.is_empty() {
        page.line(say!(page.lang, "suggest-none.post"));
    }
    for (number, it) in (1..).zip(&view.orders) {
        numbered(number, &it.order, page);
        page.put(3, Tone::Faint, say!(page.lang, "suggest-quote", quote = &it.quote));
        it.caution.iter().for_each(|caution| page.put(3, Tone::Warning, caution));
    }
}
