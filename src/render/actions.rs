//! What can be done now.

use super::page::{Page, Tone};
use crate::campaign::{ActionList, ListedAction};
use crate::lang::say;
use crate::view::Named;

pub(super) fn actions(list: &ActionList, page: &mut Page) {
    page.always_wraps = true;
    let is_allowed = |it: &&ListedAction| it.forecast.refusal.is_none();
    let (allowed, refused): (Vec<_>, Vec<_>) =
        list.actions.iter().filter(|it| it.is_usual || list.subject.is_some()).partition(is_allowed);
    let Some(subject) = &list.subject else {
        // What is about no thing cannot be asked for by a name, so it is given in full.
        let (general, particular): (Vec<_>, Vec<_>) = allowed.into_iter().partition(|it| it.about.is_none());
        if general.is_empty() && particular.is_empty() {
            return page.line(say!(page.lang, "actions-none"));
        }
        if !general.is_empty() {
            page.put(0, Tone::Heading, say!(page.lang, "actions-general"));
            in_full(&general, "", page);
            page.gap();
        }
        return overview(&particular, page);
    };
    page.put(
        0,
        Tone::Heading,
        say!(page.lang, if allowed.is_empty() { "actions-none.about" } else { "actions-about" }, name = subject),
    );
    in_full(&allowed, subject, page);
    if !refused.is_empty() {
        page.gap();
        page.put(0, Tone::Heading, say!(page.lang, "actions-refused"));
        in_full(&refused, subject, page);
    }
}

fn is_alike(one: &ListedAction, other: &ListedAction) -> bool {
    let [one, other] = [one, other].map(|it| (&it.about, &it.name, &it.forecast.outlook, &it.forecast.refusal));
    one == other
}

/// The ways of one action that have the same price share a line.
fn in_full(actions: &[&ListedAction], subject: &str, page: &mut Page) {
    for ways in actions.chunk_by(|one, next| is_alike(one, next)) {
        let Some(ListedAction { about, name, forecast, usage, .. }) = ways.first() else { continue };
        let other = about.iter().map(|it| it.text.as_str()).filter(|name| *name != subject);
        let options = Some(ways.iter().filter_map(|it| it.option.as_deref()).collect::<Vec<_>>().join(", "));
        let said = other
            .chain([name.as_str()])
            .chain(options.as_deref().filter(|it| !it.is_empty()))
            .collect::<Vec<_>>()
            .join(": ");
        if let Some(refusal) = &forecast.refusal {
            page.put(2, Tone::Plain, format!("{said} — {refusal}"));
            continue;
        }
        page.put(2, Tone::Plain, if forecast.terms.is_empty() { said } else { format!("{said} — {}", forecast.terms) });
        for score in &forecast.outlook.scores {
            page.put(4, Tone::Plain, &score.text);
            score.grid.iter().for_each(|grid| page.grid(6, grid));
        }
        let is_shared = |warning: &&String| ways.iter().all(|way| way.forecast.warnings.contains(warning));
        forecast.warnings.iter().filter(is_shared).for_each(|warning| page.put(4, Tone::Warning, warning));
        page.put(4, Tone::Command, usage);
    }
}

/// A line for each thing. Things that allow the very same share one.
fn overview(actions: &[&ListedAction], page: &mut Page) {
    let mut things: Vec<(&Named, Vec<&str>)> = Vec::new();
    for (about, name) in actions.iter().filter_map(|it| Some((it.about.as_ref()?, it.name.as_str()))) {
        match things.iter_mut().find(|(thing, _)| *thing == about) {
            Some((_, names)) if names.contains(&name) => {}
            Some((_, names)) => names.push(name),
            None => things.push((about, vec![name])),
        }
    }
    let mut lines: Vec<(Vec<&str>, Vec<&str>)> = Vec::new();
    for (thing, names) in things {
        match lines.iter_mut().find(|line| line.1 == names) {
            Some((things, _)) => things.push(&thing.text),
            None => lines.push((vec![&thing.text], names)),
        }
    }
    for (things, names) in &lines {
        page.put(0, Tone::Heading, things.join(", "));
        page.put(2, Tone::Plain, names.join(" · "));
    }
    if !lines.is_empty() {
        page.gap();
        page.put(0, Tone::Faint, say!(page.lang, "actions-hint"));
    }
}
