//! A pasted post as a checklist of its orders.

use serde::Serialize;

use crate::campaign::{Form, Viewpoint};
use crate::engine::{Game, PlayerId};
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
            Some(ChecklistItem {
                form: menu.form(&it.filling)?,
                told: point.told_openly(&it).ok()?,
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
