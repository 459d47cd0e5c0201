//! The story as one web page that needs no network. The templates escape every value.

mod axis;
mod chart;
mod map;
mod map_layout;
mod sheets;
mod text;
mod timeline;

pub(super) use self::text::note;
use std::collections::HashMap;

use axis::HUES;
use minijinja::value::Serde;
use minijinja::{Environment, Error, UndefinedBehavior, Value, context};
use sheets::Sheets;

use super::story::{Fact, FactKind, Part, Passage, Story, StoryNote};
use super::text::tokens;
use crate::lang::{msg, say};
use crate::progress::Progress;
use crate::view::Key;

/// A longer table of contents starts closed.
const LONG_CONTENTS: usize = 40;

/// The colours and the fonts, which the served pages share.
pub(crate) const PALETTES: &str = include_str!("palettes.css");
/// The page's one `<style>` and its one `<script>`. A server allows them by their hashes.
pub(crate) const STYLE: &str = concat!(include_str!("palettes.css"), "\n", include_str!("style.css"));
pub(crate) const SCRIPT: &str = concat!(include_str!("page.js"), include_str!("served.js"));

const TEMPLATES: [(&str, &str); 6] = [
    ("page.html", include_str!("page.html")),
    ("passage.html", include_str!("passage.html")),
    ("period.html", include_str!("period.html")),
    ("figures.html", include_str!("figures.html")),
    ("grid.html", include_str!("grid.html")),
    ("sheet.html", include_str!("sheet.html")),
];

pub(super) fn render(story: &Story) -> Result<String, Error> {
    let templates = templates(story)?;
    // The long parts are rendered one at a time: as template values they would take many times the page's size.
    let fragment =
        |name: &str, values: Value| templates.get_template(name)?.render(values).map(Value::from_safe_string);
    let passages = story.passages();
    let sheets = Sheets::new(story, &passages);
    let progress = Progress::new(msg!("chronicle-progress"), passages.len() as u64);
    let told: Result<Vec<Value>, Error> = passages
        .iter()
        .inspect(|_| progress.advance(1))
        .map(|it| fragment("passage.html", passage(story, &sheets, it)))
        .collect();
    let periods: Result<Vec<Value>, Error> = timeline::periods(story).map(|it| fragment("period.html", it)).collect();
    let standings: Result<Vec<Value>, Error> = sheets.pages().map(|it| fragment("sheet.html", it)).collect();
    let mut index = Vec::new();
    for (kind, of_kind) in sheets.index() {
        let rendered: Result<Vec<Value>, Error> = of_kind.map(|it| fragment("sheet.html", it)).collect();
        index.push(context!(kind, sheets => rendered?));
    }
    let contents = story.by_evening(&passages).map(|(date, evening)| {
        let link = |it: &Passage<'_>| context!(number => it.number, heading => Serde(&it.heading));
        context!(date, links => evening.iter().map(link).collect::<Value>())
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
        now => story.now.clone(),
        standings => standings?,
        map => story.map.as_ref().map(map::draw),
        serving => Serde(&story.serving),
        upcoming => timeline::upcoming(story),
        periods => periods?,
        charts => chart::draw_all(story),
        index,
        style => Value::from_safe_string(STYLE.to_owned()),
        script => Value::from_safe_string(SCRIPT.to_owned()),
    ))
}

fn templates(story: &Story) -> Result<Environment<'static>, Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.set_syntax(minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    let lang = story.lang;
    templates.add_function("say", move |key: &str| say!(lang, format!("chronicle-{key}")));
    templates.add_filter("linked", |plain: &str| Value::from_safe_string(text::linked(plain)));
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

fn passage(story: &Story, sheets: &Sheets<'_>, passage: &Passage<'_>) -> Value {
    let places = passage.chapters.iter().flat_map(|it| (0..it.parts.len()).map(|part| format!("{} {part}", it.number)));
    context!(
        number => passage.number,
        heading => Serde(&passage.heading),
        is_lull => passage.is_lull(),
        is_empty => passage.is_empty(),
        parts => passage.parts().zip(places).map(|((label, it), place)| part(story, sheets, label, it, place)).collect::<Value>(),
    )
}

fn part(story: &Story, sheets: &Sheets<'_>, label: Option<&str>, part: &Part, place: String) -> Value {
    let sentences = |facts: &[Fact]| Value::from_safe_string(text::sentences(facts, |key| sheets.has(key)));
    let note = |note: &StoryNote| {
        context!(
            body => Value::from_safe_string(text::note(&tokens(&note.text, story.note_style))),
            caption => note.caption(story.lang),
            byline => note.byline(),
            quoted => note.by.is_some(),
            private => note.private.clone(),
        )
    };
    let paragraph = |facts: &[Fact]| {
        context!(
            text => sentences(facts),
            is_remark => facts.iter().any(|fact| fact.kind == FactKind::Remark),
            grid => Serde(facts.last().and_then(|fact| fact.grid.as_ref())),
        )
    };
    context!(
        label,
        place,
        owner => part.key().map(|Key(key)| key.as_str()),
        concerns => concerns(part),
        evening => part.evening.as_ref().map(|it| context!(played => story.played(it.date), recap => it.recap.chunks(1).map(sentences).collect::<Value>())),
        notes => part.notes.iter().map(note).collect::<Value>(),
        paragraphs => part.paragraphs().map(paragraph).collect::<Value>(),
        descriptions => Serde(&part.descriptions),
    )
}

/// The owners for whom the filter shows this part. The filter never hides a part that has no owner or a private note.
fn concerns(part: &Part) -> Option<String> {
    let keys = [part.key().filter(|_| !part.has_private_note())?].into_iter().chain(&part.touches);
    Some(keys.map(|Key(key)| key.as_str()).collect::<Vec<_>>().join(" "))
}
