//! The pages. Each is a struct, a template and the function that fills the struct, under one name.
//!
//! The templates escape every value, and are given only what `campaign` lets their viewer see.

mod entries;
mod history;
mod host;
mod keys;
mod map;
mod orders;
mod panel;
mod player;
mod post;
mod qr;
mod start;
mod table;
mod templates;
mod text;
mod updates;

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Serialize;

pub(super) use self::start::{StartMenu, campaign_in, known_campaigns};
use self::templates::render;
pub(super) use self::templates::{SCRIPT, STYLE};
use super::address::Origins;
use super::fields::Fields;
use super::long_read::LongReads;
use super::place::Place;
use super::posted::Posted;
use super::replies::Reply;
use super::site::Invitation;
use crate::campaign::{Form, Viewpoint};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::lang::{Lang, Register};
use crate::render::Page;

/// One request for a page.
#[derive(Default)]
pub(super) struct Visit {
    pub place: Place,
    pub answer: Option<Reply>,
    /// A form that was posted and not carried out. The page shows it filled in as it was.
    pub unsent: Option<Posted>,
    pub read: LongReads,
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

pub(super) fn draw<G: Game>(point: &Viewpoint<'_, G>, frame: &Frame<'_>) -> Result<String> {
    Register::Page.speak(|| {
        let Visit { place, answer, unsent, .. } = frame.visit;
        let header = point.header()?;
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
            lang => point.lang().code(),
            game => G::ID,
            link => safe(frame.path.to_owned()),
            style => Value::from_safe_string(STYLE.clone()),
            script => Value::from_safe_string(SCRIPT.to_owned()),
            is_host => point.viewer() == Viewer::Host,
            is_screen => point.viewer() == Viewer::All,
            header => Serde(header),
            answer => Serde(answer.as_ref().map(|answer| text::AnswerBox::of(answer, unsent.as_ref()))),
            draft => Serde(draft),
            here,
            page,
        );
        render(template, context)
    })
}

pub(super) fn draw_stopped(lang: Lang) -> Result<String> {
    render("stopped.html", context!(lang => lang.code(), style => Value::from_safe_string(STYLE.clone())))
}
