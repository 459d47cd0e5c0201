//! The pages. Each is a struct, a template and the function that fills the struct, under one name.
//!
//! The templates escape every value, and are given only what `campaign` lets their viewer see.

mod actions;
mod entries;
mod entry;
mod host;
mod log;
mod orders;
mod player;
mod qr;
mod table;
mod text;
mod thing;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, State, UndefinedBehavior, Value, context};
use serde::Serialize;

use super::address::Origins;
use super::posted::Posted;
use super::replies::Reply;
use super::site::Invitation;
use crate::campaign::{CHRONICLE_PALETTES, Form, Session};
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Arg, Lang, Msg, msg, say};
use crate::render::Page;

pub(super) static STYLE: LazyLock<String> =
    LazyLock::new(|| [CHRONICLE_PALETTES, include_str!("page.css"), include_str!("forms.css")].join("\n"));
pub(super) const SCRIPT: &str = concat!(include_str!("morph.js"), include_str!("page.js"), include_str!("line.js"));

const TEMPLATES: [(&str, &str); 11] = [
    ("thing.html", include_str!("thing.html")),
    ("actions.html", include_str!("actions.html")),
    ("frame.html", include_str!("frame.html")),
    ("forms.html", include_str!("forms.html")),
    ("parts.html", include_str!("parts.html")),
    ("player.html", include_str!("player.html")),
    ("host.html", include_str!("host.html")),
    ("table.html", include_str!("table.html")),
    ("start.html", include_str!("start.html")),
    ("log.html", include_str!("log.html")),
    ("entry.html", include_str!("entry.html")),
];

/// A page under a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Home,
    /// The thing of this key.
    Thing(String),
    Actions,
    /// The entries up to the one of this number.
    Log(u32),
    Entry(u32),
}

/// What a page shows that does not come from the campaign.
pub(super) struct Frame<'a> {
    /// The link, without the server's name.
    pub path: &'a str,
    pub answer: Option<&'a Reply>,
    /// A form that was posted and not carried out.
    pub unsent: Option<&'a Posted>,
    pub screen: Option<Page>,
    pub invitations: Vec<Invitation>,
    pub origins: &'a Origins,
}

/// A form that the page is to show as it was posted.
#[derive(Serialize)]
struct Draft<'a> {
    fields: BTreeMap<&'a str, &'a str>,
    /// The action with those values.
    form: Option<Form>,
}

pub(super) fn draw<G: Game>(session: &Session<'_, G>, place: &Place, frame: &Frame<'_>) -> Result<String> {
    let (point, lang) = (&session.own_viewpoint()?, session.lang());
    let masthead = point.masthead()?;
    let (template, page) = match (place, point.viewer()) {
        (Place::Home, Viewer::Host) => ("host.html", Value::from(Serde(host::page(point, frame)?))),
        (Place::Home, Viewer::Player(_)) => ("player.html", Serde(player::page(point)?).into()),
        (Place::Home, Viewer::All) => ("table.html", Serde(table::page(point, frame)?).into()),
        (Place::Thing(key), _) => ("thing.html", Serde(thing::page(point, key)?).into()),
        (Place::Actions, _) => ("actions.html", Serde(actions::page(point)?).into()),
        (Place::Log(last), _) => ("log.html", Serde(log::page(point, *last, &masthead)?).into()),
        (Place::Entry(number), _) => ("entry.html", Serde(entry::page(point, *number)?).into()),
    };
    let form = frame.unsent.and_then(Posted::filling).map(|filling| point.form(&filling)).transpose()?.flatten();
    let fields = frame.unsent.iter().flat_map(|it| &it.fields).map(|(name, value)| (name.as_str(), value.as_str()));
    let context = context!(
        lang => lang.code(),
        game => G::ID,
        // A secret is only hexadecimal digits.
        link => Value::from_safe_string(frame.path.to_owned()),
        style => Value::from_safe_string(STYLE.clone()),
        script => Value::from_safe_string(SCRIPT.to_owned()),
        is_host => point.viewer() == Viewer::Host,
        is_screen => point.viewer() == Viewer::All,
        masthead => Serde(masthead),
        answer => Serde(frame.answer.map(text::AnswerBox::of)),
        draft => Serde(Draft { fields: fields.collect(), form }),
        page,
    );
    render(template, context)
}

/// `title` is what the host typed before the `error`, and `opened` is the host's link once a campaign is open.
pub(super) fn draw_start(
    offer: &impl Serialize,
    lang: Lang,
    title: &str,
    error: Option<String>,
    opened: Option<&String>,
) -> Result<String> {
    let game = |game: &GameKind| context!(id => game.id(), name => say!(lang, format!("game-{}.name", game.id())));
    let (games, style) = (GameKind::ALL.iter().map(game).collect::<Value>(), Value::from_safe_string(STYLE.clone()));
    let (offer, opened) = (Serde(offer), opened.cloned());
    render("start.html", context!(lang => lang.code(), style, offer, games, title, error, opened))
}

fn render(template: &str, page: Value) -> Result<String> {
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
    TEMPLATES.into_iter().try_for_each(|(name, source)| templates.add_template(name, source))?;
    Ok(templates)
});

/// `say("turn.others", what=…)` is the message `web-turn.others`, which may have the one variable `$what`.
fn say(state: &State, key: &str, named: Kwargs) -> Result<String, minijinja::Error> {
    let is_russian = state.lookup("lang").is_some_and(|lang| lang.as_str() == Some(Lang::Ru.code()));
    let what = named.get::<Option<Value>>("what")?.map(|what| ("what", Arg::from(what.to_string())));
    let message = Msg::Keyed { key: format!("web-{key}").into(), args: Vec::from_iter(what) };
    Ok(message.say(if is_russian { Lang::Ru } else { Lang::En }))
}

/// A short name by which the script finds the same element in the next version of a page.
fn key(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..10].to_owned()
}
