//! The few words by which a host adds an order to a post, or corrects one: "secret", "+3", "artifact", or another title.

use super::evidence::Evidence;
use super::names::{self, Cover};
use super::numbers::Unit;
use super::posts::orders_in;
use super::reading::{FoundOrder, order_meant, with_value};
use super::search::Search;
use super::text::{Text, Word};
use crate::engine::{Game, PlayerId, Possibilities, Slot, SlotKind};
use crate::error::Result;
use crate::lang::{Lang, capitalized, say};
use crate::words::common::FORCE;

/// The orders that the host's words add to a post. `hidden` is its part that asks for secrecy: an order that shares a
/// word of its title with that is a secret, whether or not the host says so.
pub(crate) fn added<G: Game>(
    all: &Possibilities<'_, G>,
    player: PlayerId,
    words: &str,
    hidden: &str,
) -> Result<Vec<FoundOrder>> {
    let mut orders = orders_in(all, player, words)?.orders;
    if orders.is_empty() {
        orders.extend(order_meant(all, player, words));
    }
    let hidden = super::text::words(hidden);
    let as_secret = |order: &FoundOrder| {
        title_among(all, order, &hidden)?;
        Some(FoundOrder { caution: Some(say!(all.lang, "post-caution.hidden")), ..order.as_secret(all)? })
    };
    Ok(orders.into_iter().map(|order| as_secret(&order).unwrap_or(order)).collect())
}

/// Commas part several corrections. It is `None` if the order has no place for one of them.
pub(crate) fn mended<G: Game>(all: &Possibilities<'_, G>, order: &FoundOrder, words: &str) -> Option<FoundOrder> {
    let (first, reason) = words.split_once(' ').unwrap_or((words, ""));
    if Lang::ALL.iter().any(|lang| FORCE.spelled(*lang) == first) {
        return overruled(all, order, reason.trim().trim_matches('"'));
    }
    // «Храм Цифры +4» is two corrections too.
    let signed = words.rsplit_once(' ').filter(|(_, last)| last.starts_with('+') && last.parse::<u32>().is_ok());
    let (words, date) = signed.map_or((words, None), |(words, date)| (words.trim_end_matches(','), Some(date)));
    words.split(", ").chain(date).try_fold(order.clone(), |order, part| {
        let (search, text) = (Search::new(all), Text::of(part));
        let with_options = |slot: &Slot| all.options(&order.filling, &slot.name).unwrap_or_else(|| slot.clone());
        let slots: Vec<_> = all.action(&order.filling)?.slots().iter().map(with_options).collect();
        let (slot, value) = change(&search.evidence(&text), &order, &slots)?;
        let is_secret = if Some(&slot) == order.secret_slot.as_ref() { !value.is_empty() } else { order.is_secret };
        with_value(all, &order, &slot, &value)
            .filter(|(_, action)| action.is_whole())
            .map(|(order, _)| FoundOrder { is_secret, ..order })
    })
}

/// The place of the order whose title the words name, and that order with the date or the secrecy that they give it, as
/// in "tower takes 2 cycles".
pub(crate) fn mended_by_title<G: Game>(
    all: &Possibilities<'_, G>,
    orders: &[FoundOrder],
    said: &str,
) -> Option<(usize, FoundOrder)> {
    let words = super::text::words(said);
    let named = |(place, order)| Some((place, order, title_among(all, order, &words)?));
    let (place, order, cover) =
        orders.iter().enumerate().filter_map(named).max_by(|one, other| one.2.worth().total_cmp(&other.2.worth()))?;
    let rest = words.iter().enumerate().filter(|(at, _)| cover.words.iter().all(|it| it.0 != *at));
    let new = mended(all, order, &rest.map(|(_, word)| word.typed).collect::<Vec<_>>().join(" "))?;
    // Any other words would be taken for a new title.
    title_among(all, &new, &words).filter(|it| it.start() == cover.start()).map(|_| (place, new))
}

fn title_among<G: Game>(all: &Possibilities<'_, G>, order: &FoundOrder, words: &[Word<'_>]) -> Option<Cover> {
    let action = all.action(&order.filling)?;
    let mut titles = action.slots().iter().filter(|slot| slot.kind.is_title()).flat_map(|slot| &slot.values);
    titles.find_map(|title| names::find(title, words, |_| true))
}

/// It is `None` unless the rules refuse the order, and the host can overrule that.
fn overruled<G: Game>(all: &Possibilities<'_, G>, order: &FoundOrder, reason: &str) -> Option<FoundOrder> {
    let mut order = Some(order.clone()).filter(|it| it.order.forecast.is_waivable && !reason.is_empty())?;
    let refusal = order.order.forecast.refusal.take()?;
    order.order.remark = Some(say!(all.lang, "post-overruled", refusal = refusal, reason = reason));
    Some(FoundOrder { force: Some(reason.to_owned()), ..order })
}

/// The slot that the words are about, and its new value.
fn change(evidence: &Evidence<'_>, order: &FoundOrder, slots: &[Slot]) -> Option<(String, String)> {
    let words = &evidence.text.words;
    let is_padding = |place: usize| !evidence.says_something(place) || evidence.is_at("mend.padding", place);
    let is_all = |is_it: &dyn Fn(usize) -> bool| {
        (0..words.len()).any(is_it) && (0..words.len()).all(|place| is_it(place) || is_padding(place))
    };
    let is_at = |keys: &[&str], place: usize| keys.iter().any(|key| evidence.is_at(key, place));
    if is_all(&|place| is_at(&["mend.secret", "mend.open", "secrecy"], place)) {
        let is_open = evidence.hits("mend.open").next().is_some() != evidence.hits("negation").next().is_some();
        return Some((order.secret_slot.clone()?, if is_open { "" } else { "on" }.to_owned()));
    }
    if let [number] = &evidence.numbers[..] {
        // «Два биба» and "and 3" are no dates, and no titles either.
        let is_date =
            number.unit != Unit::Amount && is_all(&|it| number.places.contains(&it) || is_at(&["unit.chapter"], it));
        let slot = slots.iter().find(|slot| slot.kind == SlotKind::Date).filter(|_| is_date);
        if is_date || words[number.places[0]].plain.contains(char::is_numeric) {
            return Some((slot?.name.clone(), number.as_date()));
        }
    }
    let choices = slots.iter().filter(|slot| slot.kind == SlotKind::Choice && !slot.is_fixed);
    let named = choices.flat_map(|slot| slot.options.iter().map(move |option| (slot, option))).find(|(_, option)| {
        let cover = names::find(&option.label, words, |_| true).filter(|cover| cover.worth() > 2.7);
        cover.is_some_and(|cover| is_all(&|place| cover.words.iter().any(|word| word.0 == place)))
    });
    if let Some((slot, option)) = named {
        return Some((slot.name.clone(), option.id.clone()));
    }
    // It names a kind that this order cannot have.
    (!is_all(&|place| evidence.is_at("title.kind", place))).then_some(())?;
    // "Big" says nothing in "a big shed", and is part of the title in "Big Shed".
    let is_capitalized = |place: usize| words[place].typed.starts_with(char::is_uppercase);
    let starts_title = |place: &usize| {
        (evidence.says_something(*place) || is_capitalized(*place)) && !is_at(&["mend.padding", "title.cue"], *place)
    };
    let start = (0..words.len()).find(starts_title)?;
    let title = evidence.text.whole[words[start].bytes.start..words.last()?.bytes.end].to_owned();
    let slot = slots.iter().find(|slot| slot.kind.is_title()).filter(|_| evidence.numbers.len() < 2)?;
    Some((slot.name.clone(), capitalized(&title)))
}
