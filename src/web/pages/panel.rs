//! The panel that opens beside the board: a thing, a form, an entry, a revision, or the list of all actions.

use serde::Serialize;

use super::Visit;
use super::entries::{FeedItem, entry, feed};
use super::orders::OrderCard;
use crate::campaign::{ActionIndex, ActionLink, DecisionForms, EntryReport, Form, Menu, Past, ThingView, Viewpoint};
use crate::engine::Game;
use crate::error::{ErrorKind, Result};
use crate::lang::say;
use crate::view::{Filling, Key};
use crate::web::place::Opened;

/// How many of the latest entries about a thing its panel tells.
const MENTIONS: usize = 3;

#[derive(Serialize)]
pub(super) struct Panel {
    /// The entry that is being revised.
    revised: Option<FeedItem>,
    #[serde(flatten)]
    content: PanelContent,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum PanelContent {
    Thing {
        thing: ThingView,
        orders: Vec<OrderCard>,
        mentions: Vec<FeedItem>,
    },
    Form {
        form: Box<Form>,
        siblings: Vec<ActionLink>,
    },
    Actions {
        index: ActionIndex,
        decisions: Vec<DecisionForms>,
    },
    Entry {
        entry: FeedItem,
        filling: Option<Filling>,
    },
    Revision {
        number: usize,
        told: String,
        changes: Vec<String>,
    },
    /// An undo may take a thing away while its panel is open.
    Gone {
        text: String,
    },
}

/// `recent` are the entries that the page tells anyway.
pub(super) fn panel<G: Game>(point: &Viewpoint<'_, G>, visit: &Visit, recent: &[EntryReport]) -> Result<Option<Panel>> {
    let Some(opened) = visit.place.opened() else { return Ok(None) };
    match open(point, visit, &opened, recent) {
        Err(error) if error.kind() != ErrorKind::Storage && error.denial().is_none() => {
            Ok(Some(Panel { revised: None, content: PanelContent::Gone { text: error.message(point.lang()) } }))
        }
        panel => panel.map(Some),
    }
}

fn entry_at<G: Game>(point: &Viewpoint<'_, G>, number: u32) -> Result<Option<FeedItem>> {
    Ok(point.entries_up_to(point.entry_id(number)?.number, 1)?.first().map(|report| entry(report, point.lang())))
}

fn open<G: Game>(
    point: &Viewpoint<'_, G>,
    visit: &Visit,
    opened: &Opened<'_>,
    recent: &[EntryReport],
) -> Result<Panel> {
    let (lang, revised) = (point.lang(), visit.place.revised());
    let past = revised
        .map(|(number, is_replaced)| point.entry_id(number).map(|entry| Past { entry, is_replaced }))
        .transpose()?;
    let content = match *opened {
        Opened::Entry(number) => {
            let filling = point.entry_id(number).and_then(|entry| point.filling_of(entry))?;
            entry_at(point, number)?.map(|entry| PanelContent::Entry { entry, filling })
        }
        Opened::Revision(number) => {
            let news = point.revisions().into_iter().find(|it| it.number == number);
            news.map(|news| PanelContent::Revision { number, told: news.told, changes: visit.read.revision.clone() })
        }
        Opened::Form(ref filling) => {
            let posted = visit.unsent.as_ref().filter(|it| it.fields.has("panel")).and_then(|it| it.fields.filling());
            let with_siblings =
                |menu: &Menu<'_, G>, form| PanelContent::Form { siblings: menu.siblings(&form), form: Box::new(form) };
            point.with_menu(past, |menu| {
                Ok(menu.form(posted.as_ref().unwrap_or(filling)).map(|it| with_siblings(menu, it)))
            })?
        }
        Opened::Actions => point.with_menu(past, |menu| {
            let decisions = if past.is_some() { menu.decisions() } else { Vec::new() };
            Ok(Some(PanelContent::Actions { index: menu.index(), decisions }))
        })?,
        Opened::Thing(key) => {
            let then = visit.place.past_entry().filter(|_| past.is_none()).map(|at| point.at_entry(at)).transpose()?;
            let thing = then.as_ref().unwrap_or(point).with_menu(past, |menu| Ok(menu.thing(key)))?;
            let (key, is_now) = (Key(key.to_owned()), past.is_none() && then.is_none());
            let mut orders = if is_now { point.own_orders()? } else { Vec::new() };
            orders.retain(|order| order.about.contains(&key));
            let narrowed =
                |report: &EntryReport| Some(report.clone()).and_then(|mut it| it.narrow(&key, None).then_some(it));
            let mentions: Vec<EntryReport> =
                recent.iter().rev().filter(|_| is_now).filter_map(narrowed).take(MENTIONS).collect();
            let (orders, mentions) = (OrderCard::all(orders, lang), feed(mentions.iter().rev(), lang));
            thing.map(|thing| PanelContent::Thing { thing, orders, mentions })
        }
    };
    Ok(Panel {
        revised: revised.map(|(number, _)| entry_at(point, number)).transpose()?.flatten(),
        content: content.unwrap_or_else(|| PanelContent::Gone { text: say!(lang, "web-no-thing") }),
    })
}
