//! A difference as it is read to the table: today first, then why, then the ways forward.

use super::diff::{diff, note};
use super::layout::Layout;
use super::{Page, Tone};
use crate::campaign::{Cause, DiffView, Effect, FieldChange, Stakes, Summary};
use crate::lang::{Lang, capitalized, say};

/// A summary fits a terminal of this height, with the prompt that follows it.
const ROWS: usize = 23;
/// The limits that are tried in turn, until the summary fits.
const LIMITS: [Limit; 8] = [
    Limit { items: usize::MAX, lines: usize::MAX },
    Limit { items: 6, lines: 8 },
    Limit { items: 4, lines: 6 },
    Limit { items: 3, lines: 4 },
    Limit { items: 2, lines: 4 },
    Limit { items: 2, lines: 2 },
    Limit { items: 1, lines: 2 },
    Limit { items: 1, lines: 1 },
];

/// How much of a summary to show.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    /// The most things in one list, such as a player's losses.
    pub items: usize,
    /// The most players, causes or decisions.
    pub lines: usize,
}

impl Limit {
    pub(super) const NONE: Limit = LIMITS[0];
}

/// Adds to `page` the fullest version that `write` makes and that fits the screen.
pub(super) fn fitted(page: &mut Page, write: impl Fn(Limit, &mut Page)) {
    let written = |limit: Limit| {
        let mut attempt = Page::new(page.lang);
        write(limit, &mut attempt);
        attempt
    };
    let fits = |limit: &Limit| Layout { wraps: true, ..Layout::PLAIN }.text(written(*limit)).lines().count() <= ROWS;
    let limit = LIMITS.into_iter().find(fits).unwrap_or(LIMITS[LIMITS.len() - 1]);
    page.items.extend(written(limit).items);
}

/// Today and its causes, under `heading`. Returns how many things it left out.
pub(super) fn summary(
    summary: &Summary,
    notes: &[FieldChange],
    heading: String,
    limit: Limit,
    page: &mut Page,
) -> usize {
    page.put(0, Tone::Heading, heading);
    let mut left_out = today(&summary.stakes, limit, page);
    notes.iter().take(limit.items).for_each(|change| note(change, page));
    left_out += notes.len().saturating_sub(limit.items);
    if !summary.causes.is_empty() {
        page.put(0, Tone::Heading, say!(page.lang, "summary-why"));
    }
    left_out += summary.causes.iter().skip(limit.lines).map(|cause| 1 + cause.effects.len()).sum::<usize>();
    left_out + summary.causes.iter().take(limit.lines).map(|it| cause_within(it, limit.items, page)).sum::<usize>()
}

/// The answer to `diff`. With `full`, every field that differs follows the summary.
pub(super) fn difference(view: &DiffView, full: bool, page: &mut Page) {
    let write = |limit: Limit, page: &mut Page| {
        let notes = if full { &[][..] } else { &view.diff.notes };
        let left_out = summary(&view.summary, notes, view.sides.join(" → "), limit, page);
        if view.diff.notes.is_empty() && is_unchanged(&view.summary) {
            page.line(say!(page.lang, if view.diff.is_empty() { "diff-same" } else { "diff-same.today" }));
        }
        more(left_out, page);
    };
    if !full {
        return fitted(page, write);
    }
    write(Limit::NONE, page);
    page.gap();
    diff(&view.diff, page);
}

/// What an adopt has changed, in a few lines, so that the list of what it left behind has room too.
pub(super) fn adopted(adopted: &Option<Summary>, page: &mut Page) {
    let Some(adopted) = adopted else { return page.line(say!(page.lang, "compare-withheld.adopted")) };
    let heading = say!(page.lang, "summary-today", same = is_unchanged(adopted));
    let left_out = summary(adopted, &[], heading, LIMITS[2], page);
    if left_out > 0 {
        page.put(0, Tone::Faint, say!(page.lang, "summary-more.adopted", count = left_out));
    }
}

pub(super) fn is_unchanged(summary: &Summary) -> bool {
    summary.stakes.iter().all(Stakes::is_empty)
}

pub(super) fn more(count: usize, page: &mut Page) {
    if count > 0 {
        page.put(0, Tone::Faint, say!(page.lang, "summary-more", count = count));
    }
}

fn today(all: &[Stakes], limit: Limit, page: &mut Page) -> usize {
    let lang = page.lang;
    let (changed, unchanged): (Vec<&Stakes>, Vec<&Stakes>) = all.iter().partition(|stakes| !stakes.is_empty());
    let mut left_out = 0;
    for (place, stakes) in changed.iter().enumerate() {
        // Every player should hear of their own stake, so players are cut last.
        let most = if place < limit.lines.saturating_mul(4) { limit.items } else { 0 };
        let most_changes = if stakes.gains.len() + stakes.losses.len() > 0 { most / 2 } else { most };
        let left_out_before = left_out;
        let mut first = |list: &[String], most: usize| {
            left_out += list.len().saturating_sub(most);
            list.iter().take(most).cloned().collect::<Vec<_>>()
        };
        let (gains, losses) = (first(&stakes.gains, most), first(&stakes.losses, most));
        let shown = Stakes { player: None, gains, losses, changes: first(&stakes.changes, most_changes) };
        let mut what = shown.in_words(lang);
        // A player must not take a list that was cut for the whole of it.
        if left_out > left_out_before && !what.is_empty() {
            what = say!(lang, "summary-player.cut", what = what);
        }
        let key = match (&stakes.player, shown.gains.is_empty() && shown.losses.is_empty()) {
            _ if what.is_empty() => continue,
            (None, _) if changed.len() == 1 => "summary-player.only-others",
            (None, _) => "summary-player.others",
            (Some(_), true) => "summary-player.changes",
            (Some(_), false) => "summary-player",
        };
        page.put(2, Tone::Plain, say!(lang, key, player = stakes.player.clone().unwrap_or_default(), what = what));
    }
    let unchanged: Vec<&String> = unchanged.iter().filter_map(|stakes| stakes.player.as_ref()).collect();
    if !changed.is_empty() && !unchanged.is_empty() {
        page.put(2, Tone::Faint, say!(lang, "summary-player.unchanged", players = lang.list(&unchanged)));
    }
    left_out
}

/// A cause, with all that hangs on it beneath.
pub(crate) fn cause(cause: &Cause, page: &mut Page) {
    more(cause_within(cause, LIMITS[1].items, page), page);
}

/// Returns how many of its effects it left out.
fn cause_within(cause: &Cause, most: usize, page: &mut Page) -> usize {
    page.put(2, Tone::Plain, capitalized(&cause.text));
    let mut by_doer: Vec<Vec<&Effect>> = Vec::new();
    // Two moves can be one deed, such as an assault and its outcome.
    let repeats = |it: &&Effect| {
        it.who.as_ref().is_some_and(|who| cause.text.contains(who) && cause.text.ends_with(&format!("{}.", it.text)))
    };
    for effect in cause.effects.iter().take(most).filter(|it| !repeats(it)) {
        match by_doer.iter_mut().find(|same| effect.who.is_some() && same[0].who == effect.who) {
            Some(same) => same.push(effect),
            None => by_doer.push(vec![effect]),
        }
    }
    for (place, effects) in by_doer.iter().enumerate() {
        let does = joined(effects, page.lang);
        let key = if place == 0 { "summary-so" } else { "summary-so.further" };
        let sentence =
            effects[0].who.as_ref().map_or(does.clone(), |who| say!(page.lang, key, who = who, does = &does));
        page.put(4, Tone::Plain, capitalized(&sentence));
    }
    cause.effects.len().saturating_sub(most)
}

/// A deed with a date has a comma of its own, so such deeds are set apart by semicolons.
fn joined(effects: &[&Effect], lang: Lang) -> String {
    if let Some([first @ .., last]) =
        effects.iter().map(|it| it.undone.as_deref()).collect::<Option<Vec<_>>>().as_deref()
        && !first.is_empty()
    {
        return say!(lang, "summary-none-of", first = first.join(&say!(lang, "summary-none-of.between")), last = *last);
    }
    let texts: Vec<&str> = effects.iter().map(|effect| effect.text.as_str()).collect();
    if texts.iter().any(|text| text.contains(',')) { texts.join("; ") } else { lang.list(&texts) }
}
