//! `suggest`: what some loose words may mean, and which orders a post holds.

use serde::Serialize;

use super::desk::for_calendar;
use crate::campaign::{Subject, Viewpoint};
use crate::engine::{Action, Game, PlayerId, Possibilities, Viewer};
use crate::error::Result;
use crate::lang::say;
use crate::listing::{Listing, Tone};
use crate::suggest::{self, FoundOrder, FoundOrders, PossiblePost, Suggestion, Surroundings};
use crate::view::Filling;

/// What a text may mean, the likeliest first.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Suggestions {
    pub suggestions: Vec<SuggestedLine>,
    #[serde(skip)]
    pub listing: Listing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Suggestion"))]
pub(crate) struct SuggestedLine {
    /// A strict line that needs nothing more.
    pub line: String,
    /// What it would do.
    pub told: String,
}

/// The orders that a post seems to hold, as they come in it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct PostOrders {
    pub orders: Vec<PostOrder>,
    #[serde(skip)]
    pub listing: Listing,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct PostOrder {
    #[serde(flatten)]
    pub order: SuggestedLine,
    /// The words that it was taken from.
    pub quote: String,
}

impl SuggestedLine {
    fn of(Suggestion { line, told, .. }: Suggestion) -> Option<SuggestedLine> {
        Some(SuggestedLine { line: line?, told })
    }
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn suggest(&self, text: &str) -> Result<Vec<Suggestion>> {
        let step = |subject| {
            self.step_offer(subject).ok().flatten().filter(|_| self.viewer() == Viewer::Host).map(|it| it.what)
        };
        let surroundings = Surroundings {
            what_if: &self.free_branch_name(),
            waiting: &|| self.orders_to_answer(),
            next_undo: &|| step(&Subject::Undo).filter(|_| self.is_undo_like_pages()),
            next_redo: &|| step(&Subject::Redo),
            dated_notes: &|| for_calendar(&self.dated_notes(u32::MAX).unwrap_or_default(), self.lang()),
        };
        self.with_possibilities(None, |all| suggest::suggestions(all, text, &surroundings))
    }

    pub(crate) fn possible_post<'t>(&self, text: &'t str) -> Result<Option<PossiblePost<'t>>> {
        self.with_possibilities(None, |all| Ok(suggest::possible_post(all, text)))
    }

    /// The move that ends the player's turn, if the game has one and is waiting for it.
    pub(in crate::campaign) fn end_of_turn(&self, player: PlayerId) -> Result<Option<Filling>> {
        self.with_possibilities(None, |all| {
            let ends = |it: &Action<G>| {
                it.about().is_some() && it.content.as_move().is_some_and(|mv| G::ends_turn_of(mv, player))
            };
            let offered =
                G::flow(all.state, all.lang).into_iter().flat_map(|flow| flow.turns).filter(|(_, is_over, _)| !is_over);
            Ok(offered.filter_map(|(.., end)| all.action(&end?.filling)).find(ends).map(|it| it.filling(|_| true)))
        })
    }

    pub(crate) fn told_with(&self, order: &FoundOrder, value: Option<(&str, &str)>) -> Option<String> {
        self.with_possibilities(None, |all| Ok(order.told_with(all, value))).ok()?
    }

    pub(crate) fn order_with(&self, order: &FoundOrder, slot: &str, value: &str) -> Option<FoundOrder> {
        self.with_possibilities(None, |all| Ok(order.with(all, slot, value))).ok()?
    }

    pub(crate) fn added_orders(&self, player: PlayerId, words: &str, hidden: &str) -> Result<Vec<FoundOrder>> {
        self.with_possibilities(None, |all| suggest::added(all, player, words, hidden))
    }

    /// The place of the order that the words name by its number or its title, and that order as they correct it.
    pub(crate) fn mended_order(&self, orders: &[FoundOrder], said: &str) -> Option<(usize, FoundOrder)> {
        let (first, words) = said.split_once(' ').unwrap_or((said, ""));
        let mended = |all: &Possibilities<'_, G>| match first.parse::<usize>() {
            Ok(number) => Some((number.checked_sub(1)?, suggest::mended(all, orders.get(number - 1)?, words)?)),
            Err(_) => suggest::mended_by_title(all, orders, said),
        };
        self.with_possibilities(None, |all| Ok(mended(all))).ok()?
    }

    pub(crate) fn orders_in(&self, player: PlayerId, post: &str) -> Result<FoundOrders> {
        let mut found = self.with_possibilities(None, |all| suggest::orders_in(all, player, post))?;
        if let Some((writer, chapter)) = self.earlier_post(post)? {
            let name = self.player_name(writer)?.unwrap_or_default();
            found.warning = Some(say!(self.lang(), "post-again", name = name, chapter = chapter));
        }
        found.orders.iter_mut().for_each(|order| order.is_sure &= found.warning.is_none());
        Ok(found)
    }
}

pub(super) fn suggestions<G: Game>(point: &Viewpoint<'_, G>, text: &str) -> Result<Suggestions> {
    let (found, mut listing) = (point.suggest(text)?, Listing::default());
    found.iter().filter(|it| it.line.is_some()).for_each(|it| it.list(&mut listing));
    if listing.rows.is_empty() {
        listing.remark(Tone::Plain, say!(point.lang(), "suggest-none"));
    }
    Ok(Suggestions { suggestions: found.into_iter().filter_map(SuggestedLine::of).collect(), listing })
}

pub(super) fn orders<G: Game>(point: &Viewpoint<'_, G>, player: PlayerId, post: &str) -> Result<PostOrders> {
    let order = |FoundOrder { order, quote, .. }| Some(PostOrder { order: SuggestedLine::of(order)?, quote });
    let found = point.orders_in(player, post)?;
    Ok(PostOrders {
        listing: found.listing(point.lang()),
        orders: found.orders.into_iter().filter_map(order).collect(),
    })
}
