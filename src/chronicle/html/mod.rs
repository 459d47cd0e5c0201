//! The story as one web page that needs no network. The templates escape every value.

mod chart;
mod map;
mod timeline;

use std::collections::HashMap;

use minijinja::value::Serde;
use minijinja::{Environment, Error, UndefinedBehavior, Value, context};

use super::story::{Chapter, Part, Passage, Story, StoryNote, by_evening, join_facts};
use crate::lang::{msg, say};
use crate::progress::Progress;
use crate::view::Key;

/// How many colours the style sheet has for owners and series.
const HUES: usize = 8;
/// A longer table of contents starts closed.
const LONG_CONTENTS: usize = 80;

const TEMPLATES: [(&str, &str); 5] = [
    ("page.html", include_str!("page.html")),
    ("passage.html", include_str!("passage.html")),
    ("period.html", include_str!("period.html")),
    ("figures.html", include_str!("figures.html")),
    ("grid.html", include_str!("grid.html")),
];

pub(super) fn render(story: &Story) -> Result<String, Error> {
    let templates = templates(story)?;
    // The long parts are rendered one at a time: as template values they would take many times the page's size.
    let fragment =
        |name: &str, values: Value| templates.get_template(name)?.render(values).map(Value::from_safe_string);
    let passages = story.passages();
    let progress = Progress::new(msg!("chronicle-progress"), passages.len() as u64);
    let told: Result<Vec<Value>, Error> = passages
        .iter()
        .inspect(|_| progress.advance(1))
        .map(|it| fragment("passage.html", passage(story, it)))
        .collect();
    let periods: Result<Vec<Value>, Error> = timeline::periods(story).map(|it| fragment("period.html", it)).collect();
    let contents = by_evening(&passages).map(|evening| {
        let link = |it: &Passage<'_>| context!(number => it.number, heading => Serde(&it.heading));
        context!(
            date => evening.first().and_then(|first| first.evenings.clone()),
            links => evening.iter().map(link).collect::<Value>(),
        )
    });
    templates.get_template("page.html")?.render(context!(
        lang => story.lang.code(),
        game => story.game.id(),
        title => story.title.as_str(),
        summary => story.summary(),
        private_copy => story.private_copy.clone(),
        cast => Serde(&story.cast),
        owners => Serde(&story.owners),
        contents => contents.collect::<Value>(),
        is_long => passages.len() > LONG_CONTENTS,
        passages => told?,
        standings => Serde(&story.standings),
        map => story.map.as_ref().map(map::draw),
        periods => periods?,
        charts => chart::draw_all(story),
        style => Value::from_safe_string([include_str!("palettes.css"), include_str!("style.css")].join("\n")),
        script => Value::from_safe_string(include_str!("filter.js").to_owned()),
    ))
}

fn templates(story: &Story) -> Result<Environment<'static>, Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.set_syntax(minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    let lang = story.lang;
    templates.add_function("say", move |key: &str| say!(lang, format!("chronicle-{key}")));
    let hues: HashMap<String, usize> =
        story.owners.iter().map(|owner| owner.key.0.clone()).zip((0..HUES).cycle()).collect();
    templates.add_function("hue", move |key: Option<&str>| {
        key.and_then(|key| hues.get(key)).map_or_else(|| "plain".to_owned(), |hue| format!("hue{hue}"))
    });
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    Ok(templates)
}

fn passage(story: &Story, passage: &Passage<'_>) -> Value {
    let (parts, quiet): (Vec<Value>, Vec<Value>) = match passage.chapters {
        [chapter] => (chapter.parts.iter().map(part).collect(), Vec::new()),
        chapters => (Vec::new(), chapters.iter().map(quiet_chapter).collect()),
    };
    context!(
        number => passage.number,
        heading => Serde(&passage.heading),
        played => passage.evenings.as_ref().map(|dates| say!(story.lang, "chronicle-played", dates = dates)),
        parts,
        quiet,
    )
}

fn part(part: &Part) -> Value {
    let note = |note: &StoryNote| {
        context!(
            paragraphs => Serde(note.paragraphs()),
            byline => note.byline(),
            quoted => note.by.is_some(),
            private => note.private.clone(),
        )
    };
    context!(
        name => part.name(),
        owner => part.owner.as_ref().map(|owner| owner.key.0.as_str()),
        concerns => concerns(part),
        notes => part.notes.iter().map(note).collect::<Value>(),
        facts => Serde(part.brief_facts().collect::<Vec<_>>()),
    )
}

fn quiet_chapter(chapter: &Chapter) -> Value {
    let parts = chapter.parts.iter().map(|part| context!(concerns => concerns(part), text => join_facts(&part.facts)));
    context!(heading => chapter.heading.in_full(), parts => parts.collect::<Value>())
}

/// The owners for whom the filter shows this part. A part without an owner has no such list, and is always shown.
fn concerns(part: &Part) -> Option<String> {
    let keys = [&part.owner.as_ref()?.key].into_iter().chain(&part.touches);
    Some(keys.map(|Key(key)| key.as_str()).collect::<Vec<_>>().join(" "))
}

/// A run of chapters laid across a figure's width.
#[derive(Clone, Copy)]
struct Axis {
    first: u32,
    last: u32,
}

impl Axis {
    /// A chapter's position on the axis, in percent. A chapter outside the axis is put at the nearer end.
    fn at(self, chapter: u32) -> f64 {
        let steps = chapter.min(self.last).saturating_sub(self.first);
        rounded(100.0 * f64::from(steps) / f64::from(self.last.saturating_sub(self.first).max(1)))
    }

    fn ticks(self) -> Value {
        let step = round_step(u64::from(self.last.saturating_sub(self.first)), 8);
        let marked = (u64::from(self.first).next_multiple_of(step)..=u64::from(self.last)).step_by(step as usize);
        marked.map(|chapter| context!(label => chapter, x => self.at(chapter as u32))).collect()
    }
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in at most `steps` steps.
fn round_step(span: u64, steps: u64) -> u64 {
    let mut round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    round.find(|step| span.div_ceil(*step) <= steps).unwrap_or(span)
}

fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
