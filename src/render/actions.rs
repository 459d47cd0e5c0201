//! What can be done now.

use super::{Page, Tone};
use crate::campaign::{ActionList, ListedAction};
use crate::lang::say;
use crate::view::Named;

pub(super) fn actions(list: &ActionList, page: &mut Page) {
    page.always_wraps = true;
    let those =
        |is_wanted: fn(&ListedAction) -> bool| list.actions.iter().filter(|it| is_wanted(it)).collect::<Vec<_>>();
    let usual = those(|it| it.forecast.refusal.is_none() && it.is_usual);
    let Some(subject) = &list.subject else {
        if usual.is_empty() {
            return page.line(say!(page.lang, "actions-none"));
        }
        let (pressing, others): (Vec<_>, Vec<_>) = usual.into_iter().partition(|it| it.is_pressing);
        // What is about no thing cannot be asked for by a name, so it is given in full.
        let (general, particular): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.about.is_none());
        in_full(say!(page.lang, "actions-general"), &general, None, page);
        overview(&particular, page);
        // It comes last, where a long answer leaves it in sight.
        return in_full(say!(page.lang, "actions-pressing"), &pressing, None, page);
    };
    if usual.is_empty() {
        page.put(0, Tone::Heading, say!(page.lang, "actions-none.about", name = &subject.text));
    }
    in_full(say!(page.lang, "actions-about", name = &subject.text), &usual, Some(subject), page);
    let unusual = those(|it| it.forecast.refusal.is_none() && !it.is_usual);
    in_full(say!(page.lang, "actions-unusual"), &unusual, Some(subject), page);
    in_full(say!(page.lang, "actions-refused"), &those(|it| it.forecast.refusal.is_some()), Some(subject), page);
}

fn is_alike(one: &ListedAction, other: &ListedAction) -> bool {
    let [one, other] =
        [one, other].map(|it| (&it.about, &it.name, it.forecast.refusal.as_ref().ok_or(&it.forecast.outlook)));
    one == other
}

/// The ways of one action that have the same price share a line.
fn in_full(heading: String, actions: &[&ListedAction], subject: Option<&Named>, page: &mut Page) {
    if !actions.is_empty() {
        page.gap();
        page.put(0, Tone::Heading, heading);
    }
    for ways in actions.chunk_by(|one, next| is_alike(one, next)) {
        let Some(ListedAction { about, name, forecast, explanation, usage, .. }) = ways.first() else { continue };
        let other =
            about.iter().filter(|it| subject.is_none_or(|subject| subject.key != it.key)).map(|it| it.text.as_str());
        let options = Some(ways.iter().filter_map(|it| it.option.as_deref()).collect::<Vec<_>>().join(", "));
        // A refusal is seldom about the date, and six dates before it would hide it.
        let options = options.filter(|_| forecast.refusal.is_none() || !ways.iter().any(|it| it.is_dated));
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
        if !explanation.is_empty() {
            page.put(4, Tone::Faint, explanation);
        }
        if usage.is_none() {
            continue;
        }
        for score in &forecast.outlook.scores {
            page.put(4, Tone::Plain, &score.text);
            score.grid.iter().for_each(|grid| page.grid(6, grid));
        }
        if !forecast.outlook.losses.is_empty() {
            page.put(4, Tone::Warning, say!(page.lang, "actions-losses", losses = forecast.outlook.losses.join(" ")));
        }
        let is_shared = |warning: &&String| ways.iter().all(|way| way.forecast.warnings.contains(warning));
        forecast.warnings.iter().filter(is_shared).for_each(|warning| page.put(4, Tone::Warning, warning));
        usage.iter().for_each(|usage| page.put(4, Tone::Command, usage));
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
    page.gap();
    for (things, names) in &lines {
        page.put(0, Tone::Heading, things.join(", "));
        page.put(2, Tone::Plain, names.join(" · "));
    }
    if !lines.is_empty() {
        page.gap();
        page.put(0, Tone::Faint, say!(page.lang, "actions-hint"));
    }
}
