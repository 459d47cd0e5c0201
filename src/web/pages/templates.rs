//! The templates with their styles and scripts, and the functions that they can call.

use std::sync::LazyLock;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, State, UndefinedBehavior, Value};

use super::keys::key;
use crate::campaign::{CHRONICLE_PALETTES, note_as_html};
use crate::error::{Error, Result};
use crate::lang::{Arg, Lang, Msg, msg};
use crate::view::{Filling, NoteStyle};
use crate::web::fields::Fields;

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!($name))),*] };
}

pub(in crate::web) static STYLE: LazyLock<String> = LazyLock::new(|| {
    let sheets = files!(
        "style/page.css",
        "style/forms.css",
        "style/board.css",
        "style/host.css",
        "style/player.css",
        "style/duel.css",
        "style/table.css"
    );
    [CHRONICLE_PALETTES].into_iter().chain(sheets.map(|(_, sheet)| sheet)).collect::<Vec<_>>().join("\n")
});
pub(in crate::web) const SCRIPT: &str = concat!(
    include_str!("script/base.js"),
    include_str!("script/morph.js"),
    include_str!("script/drafts.js"),
    include_str!("script/presses.js"),
    include_str!("script/forms.js"),
    include_str!("script/page.js"),
    include_str!("script/checklist.js"),
    include_str!("script/news.js"),
    include_str!("script/line.js"),
    include_str!("script/unread.js"),
    include_str!("script/alerts.js"),
    include_str!("script/duel.js"),
    include_str!("script/screen.js"),
);

const TEMPLATES: &[(&str, &str)] = &files!(
    "head.html",
    "frame.html",
    "forms.html",
    "slots.html",
    "parts.html",
    "board.html",
    "duel.html",
    "panel.html",
    "now.html",
    "history.html",
    "letters.html",
    "upkeep.html",
    "host.html",
    "player.html",
    "talk.html",
    "updates.html",
    "table.html",
    "start.html",
    "stopped.html"
);

pub(super) fn render(template: &str, page: Value) -> Result<String> {
    let rendered = ENVIRONMENT.as_ref().map_err(ToString::to_string).and_then(|templates| {
        templates.get_template(template).and_then(|it| it.render(page)).map_err(|fault| fault.to_string())
    });
    rendered.map_err(|fault| Error::storage(msg!("store-bug", fault = fault)))
}

static ENVIRONMENT: LazyLock<Result<Environment<'static>, minijinja::Error>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.set_syntax(minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    templates.add_function("say", say);
    templates.add_filter("key", |text: &str| key(text));
    templates.add_filter("by_label", by_label);
    templates.add_filter("note", note);
    templates.add_filter("query", query);
    TEMPLATES.iter().try_for_each(|(name, source)| templates.add_template(name, source))?;
    Ok(templates)
});

/// `say("turn.others", what=…)` is the message `web-turn.others`, which may have the one variable `$what`.
fn say(state: &State, key: &str, named: Kwargs) -> Result<String, minijinja::Error> {
    let is_russian = state.lookup("lang").is_some_and(|lang| lang.as_str() == Some(Lang::Ru.code()));
    let what = named.get::<Option<Value>>("what")?.map(|what| ("what", Arg::from(what.to_string())));
    let message = Msg::Keyed { key: format!("web-{key}").into(), args: Vec::from_iter(what) };
    Ok(message.say(if is_russian { Lang::Ru } else { Lang::En }))
}

fn note(text: &str, is_markdown: bool) -> Value {
    Value::from_safe_string(note_as_html(text, if is_markdown { NoteStyle::Markdown } else { NoteStyle::Plain }))
}

/// An action's values as the query of the address that opens its form.
fn query(filling: Serde<Filling>) -> String {
    Fields::of(&filling.0).encode()
}

/// Sorts by the words of each label, and of those that are numbers by their size: 9 comes before 10.
fn by_label(mut items: Vec<Value>) -> Vec<Value> {
    items.sort_by_cached_key(|item| {
        let label = item.get_attr("label").unwrap_or_default().to_string().to_lowercase();
        label.split(' ').map(|word| (word.parse::<u32>().ok(), word.to_owned())).collect::<Vec<_>>()
    });
    items
}

#[cfg(test)]
mod tests {
    use minijinja::context;

    #[test]
    fn labels_are_sorted_by_the_size_of_their_numbers() {
        let [ten, nine] = ["Dam: 8 → 10", "Dam: 8 → 9"].map(|label| context! { label });
        assert_eq!(super::by_label(vec![ten.clone(), nine.clone()]), [nine, ten]);
    }
}
