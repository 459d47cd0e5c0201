//! The pages. The templates escape every value, and are given only what `campaign` lets their viewer see.

mod entries;
mod forms;
mod qr;
mod text;

use std::sync::LazyLock;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, State, UndefinedBehavior, Value, context};

use super::posted::Posted;
use super::replies::Reply;
use super::site::Invitation;
use crate::campaign::{CHRONICLE_PALETTES, Session};
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Arg, Lang, Msg, msg, say};
use crate::render::Page;

pub(super) static STYLE: LazyLock<String> =
    LazyLock::new(|| [CHRONICLE_PALETTES, include_str!("page.css"), include_str!("forms.css")].join("\n"));
pub(super) const SCRIPT: &str = concat!(include_str!("morph.js"), include_str!("page.js"), include_str!("line.js"));

const TEMPLATES: [(&str, &str); 9] = [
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
/// How many entries a page of the log lists.
const LOG_PAGE: u32 = 50;

/// A page under a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Home,
    /// The entries up to the one of this number.
    Log(u32),
    Entry(u32),
}

/// What a page shows that does not come from the campaign.
pub(super) struct Frame<'a> {
    /// The link, without the server's name.
    pub path: &'a str,
    pub answer: Option<&'a Reply>,
    pub refused: Option<&'a Posted>,
    pub screen: Option<Page>,
    pub invitations: Vec<Invitation>,
    pub is_local_only: bool,
}

pub(super) fn draw<G: Game>(session: &Session<'_, G>, place: Place, frame: Frame<'_>) -> Result<String> {
    let (desk, lang) = (session.own_viewpoint()?.desk()?, session.lang());
    let (template, own) = match (place, desk.viewer) {
        (Place::Home, Viewer::Host) => {
            let invitations = frame.invitations.iter().filter(|it| it.viewer != Viewer::Host);
            let invitations: Value = invitations.map(qr::invitation).collect();
            let own = Serde(forms::for_host(&desk.players, frame.screen.is_some(), lang));
            ("host.html", context!(invitations, own, is_local_only => frame.is_local_only))
        }
        (Place::Home, Viewer::Player(_)) => ("player.html", context!(note => Serde(forms::note(&[], lang)))),
        (Place::Home, Viewer::All) => ("table.html", context!()),
        (Place::Log(last), _) => {
            let reports = session.own_viewpoint()?.entries_up_to(last, LOG_PAGE as usize)?;
            let earlier =
                reports.first().and_then(|first| first.entry).map(|first| first - 1).filter(|number| *number > 0);
            let later = Some(last.saturating_add(LOG_PAGE)).filter(|_| Some(last) < desk.last_entry);
            ("log.html", context!(entries => entries::feed(&reports, lang), earlier, later))
        }
        (Place::Entry(number), _) => {
            let (report, names) = session.own_viewpoint()?.entry_with_names(number)?;
            let panels = Serde(forms::for_entry(&report, &names, lang));
            ("entry.html", context!(entries => entries::feed(&[report], lang), number, entry_panels => panels))
        }
    };
    let page = context!(
        lang => lang.code(),
        game => G::ID,
        // A secret is only hexadecimal digits.
        link => Value::from_safe_string(frame.path.to_owned()),
        style => Value::from_safe_string(STYLE.clone()),
        script => Value::from_safe_string(SCRIPT.to_owned()),
        seen => desk.version.to_string(),
        desk => Serde(&desk),
        recent => entries::feed(&desk.recent, lang),
        private_notes => entries::private_notes(&desk.private_notes, lang),
        is_screen => desk.viewer == Viewer::All,
        orders => desk.orders.iter().map(|order| forms::order(order, desk.viewer, lang)).collect::<Value>(),
        answer => frame.answer.map(text::answer),
        screen => frame.screen.as_ref().map(text::lines),
        refused => frame.refused.map(|posted| Value::from_pairs(posted.fields.iter().cloned())),
        own_page => own,
    );
    render(template, page)
}

/// `title` is what the host typed before the `error`, and `opened` is the host's link once a campaign is open.
pub(super) fn draw_start(
    offer: &impl serde::Serialize,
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
