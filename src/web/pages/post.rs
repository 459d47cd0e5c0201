//! A pasted post as a checklist of its orders.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::campaign::{Form, Viewpoint};
use crate::engine::{Game, PlayerId, SlotKind};
use crate::error::Result;
use crate::view::Filling;
use crate::web::fields::Fields;

#[derive(Default, Serialize)]
pub(super) struct Checklist {
    orders: Vec<ChecklistItem>,
    passed_over: Vec<String>,
    story: Vec<String>,
    is_confidential: bool,
    warning: Option<String>,
    /// Why the post cannot be read.
    error: Option<String>,
}

#[derive(Serialize)]
struct ChecklistItem {
    told: String,
    /// The sentence for each date that the host can give it.
    told_by_date: BTreeMap<String, String>,
    quote: String,
    is_sure: bool,
    caution: Option<String>,
    is_secret: bool,
    secret_slot: Option<String>,
    filling: Filling,
    form: Form,
}

/// It is `None` unless the fields hold a post.
pub(super) fn checklist<G: Game>(point: &Viewpoint<'_, G>, fields: &Fields) -> Result<Option<Checklist>> {
    let Some((player, post)) = fields.number("player").zip(fields.get("post")) else { return Ok(None) };
    let found = match point.orders_in(PlayerId(player), post) {
        Ok(found) => found,
        Err(error) => {
            return Ok(Some(Checklist { error: Some(error.message(point.lang())), ..Checklist::default() }));
        }
    };
    point.with_menu(None, |menu| {
        let orders = found.orders.iter().cloned().filter_map(|it| {
            let form = menu.form(&it.filling)?;
            let date = form.slots.iter().find(|slot| slot.kind == SlotKind::Date);
            let dates = date.into_iter().flat_map(|slot| slot.options.iter().map(|it| (&*slot.name, &*it.id)));
            let told_by_date = dates.filter_map(|date| Some((date.1.to_owned(), point.told_with(&it, Some(date))?)));
            Some(ChecklistItem {
                told: point.told_with(&it, None)?,
                told_by_date: told_by_date.collect(),
                form,
                quote: it.quote,
                is_sure: it.is_sure,
                caution: it.caution,
                is_secret: it.is_secret,
                secret_slot: it.secret_slot,
                filling: it.filling,
            })
        });
        Ok(Some(Checklist {
            orders: orders.collect(),
            passed_over: found.passed_over.clone(),
            story: found.story.clone(),
            is_confidential: found.is_confidential,
            warning: found.warning.clone(),
            error: None,
        }))
    })
}
