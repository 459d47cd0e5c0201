//! The pages. Each is a struct, a template and the function that fills the struct, under one name.
//!
//! The templates escape every value, and are given only what `campaign` lets their viewer see.

mod entries;
mod history;
mod host;
mod letters;
mod map;
mod orders;
mod panel;
mod player;
mod post;
mod qr;
mod table;
mod text;
mod updates;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, State, UndefinedBehavior, Value, context};
use serde::Serialize;

use super::address::Origins;
use super::fields::Fields;
use super::place::{Place, Tab};
use super::posted::Posted;
use super::replies::Reply;
use super::site::Invitation;
use super::start::StartMenu;
use crate::campaign::{
    Base, BranchId, CHRONICLE_PALETTES, Caller, EntryReport, Form, Inquiry, OpenCampaign, Permission, Session,
    note_as_html,
};
use crate::engine::{Game, Viewer, Views};
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Arg, Lang, Msg, Register, msg, say};
use crate::render::Page;
use crate::view::{Filling, NoteStyle};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!($name))),*] };
}

pub(super) static STYLE: LazyLock<String> = LazyLock::new(|| {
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
pub(super) const SCRIPT: &str = concat!(
    include_str!("script/morph.js"),
    include_str!("script/drafts.js"),
    include_str!("script/presses.js"),
    include_str!("script/forms.js"),
    include_str!("script/page.js"),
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

/// One request for a page.
#[derive(Default)]
pub(super) struct Visit {
    pub place: Place,
    pub answer: Option<Reply>,
    /// A form that was posted and not carried out. The page shows it filled in as it was.
    pub unsent: Option<Posted>,
    pub read: Option<LongRead>,
}

/// What a page shows that does not come from the campaign.
pub(super) struct Frame<'a> {
    /// The link, without the server's name.
    pub path: &'a str,
    pub visit: &'a Visit,
    pub screen: Option<Page>,
    pub invitations: Vec<Invitation>,
    pub origins: &'a Origins,
}

/// The part of the host's page that takes the whole history, and so is read while others go on playing.
pub(super) enum LongRead {
    Entries(Vec<EntryReport>),
    Letters(letters::LettersTab),
}

impl LongRead {
    pub(super) fn is_needed(place: &Place) -> bool {
        place.tab() == Tab::Letters || place.tab() == Tab::History && place.inquiry() != Inquiry::default()
    }

    pub(super) fn of(campaign: &mut OpenCampaign, caller: Caller, place: &Place) -> Result<LongRead> {
        let is_letters = place.tab() == Tab::Letters;
        // What goes to the players is always of the real game.
        let caller = if is_letters { Caller { base: Base::on(BranchId::MAIN), ..caller } } else { caller };
        Register::Page.speak(|| {
            with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| match is_letters {
                true => letters::tab(session, place).map(LongRead::Letters),
                false => session.own_viewpoint()?.inquire(&place.inquiry()).map(LongRead::Entries),
            }))
        })
    }
}

/// A form that the page is to show as it was posted.
#[derive(Serialize)]
struct Draft<'a> {
    fields: BTreeMap<&'a str, &'a str>,
    /// The action with those values, unless it is the panel's.
    form: Option<Form>,
}

fn by_name(fields: &Fields) -> BTreeMap<&str, &str> {
    fields.0.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

pub(super) fn draw<G: Game>(session: &Session<'_, G>, frame: &Frame<'_>) -> Result<String> {
    Register::Page.speak(|| {
        let (point, Visit { place, answer, unsent, .. }) = (&session.own_viewpoint()?, frame.visit);
        if place.tab() == Tab::History {
            session.require(Permission::SeeEverything)?;
        }
        let masthead = point.masthead()?;
        let (template, page) = match point.viewer() {
            Viewer::Host => ("host.html", Value::from(Serde(host::page(point, frame)?))),
            Viewer::Player(_) => ("player.html", Serde(player::page(point, frame.visit)?).into()),
            Viewer::All => ("table.html", Serde(table::page(point, frame)?).into()),
        };
        let filling = unsent.as_ref().filter(|it| !it.fields.has("panel")).and_then(|it| it.fields.filling());
        let form = filling.map(|filling| point.with_menu(None, |menu| Ok(menu.form(&filling)))).transpose()?.flatten();
        let draft = Draft { fields: unsent.as_ref().map(|it| by_name(&it.fields)).unwrap_or_default(), form };
        // A secret is only hexadecimal digits, and a query is encoded.
        let safe = |text: String| Value::from_safe_string(text.replace('&', "&amp;"));
        let joined = |fields: Fields| if fields.0.is_empty() { String::new() } else { fields.encode() + "&" };
        let here = context!(
            tab => Serde(place.tab()),
            fields => Serde(by_name(place.fields())),
            panel => place.of_panel().encode(),
            query => place.of_tab().encode(),
            // These are the starts of addresses that keep the tab, and that keep the panel.
            beside => safe(format!("{}?{}", frame.path, joined(place.of_tab()))),
            under => safe(format!("{}?{}", frame.path, joined(place.of_panel()))),
        );
        let context = context!(
            lang => session.lang().code(),
            game => G::ID,
            link => safe(frame.path.to_owned()),
            style => Value::from_safe_string(STYLE.clone()),
            script => Value::from_safe_string(SCRIPT.to_owned()),
            is_host => point.viewer() == Viewer::Host,
            is_screen => point.viewer() == Viewer::All,
            masthead => Serde(masthead),
            answer => Serde(answer.as_ref().map(|answer| text::AnswerBox::of(answer, unsent.as_ref()))),
            draft => Serde(draft),
            here,
            page,
        );
        render(template, context)
    })
}

pub(super) fn draw_start(menu: &StartMenu, lang: Lang) -> Result<String> {
    let game = |game: &GameKind| context!(id => game.id(), name => say!(lang, format!("game-{}.name", game.id())), options => Serde(with_game!(*game, G => G::start_options(lang))));
    let (games, style) = (GameKind::ALL.iter().map(game).collect::<Value>(), Value::from_safe_string(STYLE.clone()));
    render("start.html", context!(lang => lang.code(), style, menu => Serde(menu), games))
}

pub(super) fn draw_stopped(lang: Lang) -> Result<String> {
    render("stopped.html", context!(lang => lang.code(), style => Value::from_safe_string(STYLE.clone())))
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

/// A short name by which the script finds the same element in the next version of a page.
fn key(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..10].to_owned()
}

/// An action's values as the query of the address that opens its form.
fn query(filling: Serde<Filling>) -> String {
    Fields::of(&filling.0).encode()
}
