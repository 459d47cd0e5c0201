//! A pasted post as a checklist of its orders.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use crate::campaign::{Form, Viewpoint};
use crate::engine::{Game, PlayerId, SlotKind};
use crate::error::Result;
use crate::suggest::without_markup;
use crate::view::Filling;
use crate::web::fields::Fields;

#[derive(Default, Serialize)]
pub(super) struct Checklist {
    orders: Vec<ChecklistItem>,
    unread: Vec<(String, bool)>,
    is_confidential: bool,
    /// The post without its markup, if it has any.
    plain: Option<String>,
    warning: Option<String>,
    /// Why the post cannot be read.
    error: Option<String>,
}

#[derive(Serialize)]
struct ChecklistItem {
    told: String,
    /// The sentence for each date that the host can give it.
    told_by_date: BTreeMap<String, String>,
    /// Its sentence in pieces, each with whether the order was made of it.
    quote: Vec<(String, bool)>,
    is_sure: bool,
    caution: Option<String>,
    is_secret: bool,
    cannot_be_hidden: bool,
    secret_slot: Option<String>,
    /// As it was found, whichever kind the host has chosen since.
    filling: Filling,
    form: Form,
}

fn pieces(quote: &str, used: &[Range<usize>]) -> Vec<(String, bool)> {
    let ends = used.iter().flat_map(|word| [(word.start, false), (word.end, true)]).chain([(quote.len(), false)]);
    let piece =
        |start: &mut usize, (end, is_used)| Some((quote.get(std::mem::replace(start, end)..end)?.to_owned(), is_used));
    ends.scan(0, piece).collect()
}

/// The slot and the id of the kind that is chosen in the row of that order.
fn chosen_kind(fields: &Fields, order: &Filling) -> Option<(String, String)> {
    let parsed = |name: &str, place: usize| Some(Fields::parse(fields.get(&format!("{name}.{place}"))?.as_bytes()));
    let place = (0..).map_while(|place| parsed("order", place)).position(|it| it.filling().as_ref() == Some(order))?;
    parsed("kind", place)?.slots().into_iter().next()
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
            let filling = it.filling.clone();
            let it =
                chosen_kind(fields, &filling).and_then(|(slot, id)| point.order_with(&it, &slot, &id)).unwrap_or(it);
            let form = menu.form(&it.filling)?;
            let date = form.slots.iter().find(|slot| slot.kind == SlotKind::Date);
            let dates = date.into_iter().flat_map(|slot| slot.options.iter().map(|it| (&*slot.name, &*it.id)));
            let told_by_date = dates.filter_map(|date| Some((date.1.to_owned(), point.told_with(&it, Some(date))?)));
            Some(ChecklistItem {
                told: point.told_with(&it, None)?,
                told_by_date: told_by_date.collect(),
                form,
                quote: pieces(&it.quote, &it.used_in_quote),
                is_sure: it.is_sure,
                caution: it.caution,
                is_secret: it.is_secret,
                cannot_be_hidden: it.cannot_be_hidden,
                secret_slot: it.secret_slot,
                filling,
            })
        });
        Ok(Some(Checklist {
            orders: orders.collect(),
            unread: found.unread.clone(),
            is_confidential: found.is_confidential,
            warning: found.warning.clone(),
            plain: Some(without_markup(post)).filter(|plain| !plain.split_whitespace().eq(post.split_whitespace())),
            error: None,
        }))
    })
}
