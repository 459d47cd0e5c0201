//! `suggest`: what some loose words may mean, and which orders a post holds.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::{Action, Forecast, Game, PlayerId};
use crate::error::Result;
use crate::lang::say;
use crate::suggest::{self, FoundOrder, FoundOrders, Suggestion};
use crate::view::Filling;

/// What a text may mean, the likeliest first.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Suggestions {
    pub suggestions: Vec<SuggestedLine>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Suggestion"))]
pub(crate) struct SuggestedLine {
    /// A strict line that needs nothing more.
    pub line: String,
    /// What it would do.
    pub told: String,
    #[serde(skip)]
    pub forecast: Forecast,
    #[serde(skip)]
    pub answer: Vec<String>,
    #[serde(skip)]
    pub left_out: Option<String>,
}

/// The orders that a post seems to hold, as they come in it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct PostOrders {
    pub orders: Vec<PostOrder>,
    #[serde(skip)]
    pub warning: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct PostOrder {
    #[serde(flatten)]
    pub order: SuggestedLine,
    /// The words that it was taken from.
    pub quote: String,
    #[serde(skip)]
    pub caution: Option<String>,
}

impl SuggestedLine {
    fn of(Suggestion { line, told, forecast, answer, left_out, .. }: Suggestion) -> Option<SuggestedLine> {
        Some(SuggestedLine { line: line?, told, forecast, answer, left_out })
    }
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn suggest(&self, text: &str) -> Result<Vec<Suggestion>> {
        self.with_possibilities(None, |all| {
            suggest::suggestions(all, text, &self.free_branch_name(), &self.orders_to_answer())
        })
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
    Ok(Suggestions { suggestions: point.suggest(text)?.into_iter().filter_map(SuggestedLine::of).collect() })
}

pub(super) fn orders<G: Game>(point: &Viewpoint<'_, G>, player: PlayerId, post: &str) -> Result<PostOrders> {
    let order =
        |FoundOrder { order, quote, caution, .. }| Some(PostOrder { order: SuggestedLine::of(order)?, quote, caution });
    let FoundOrders { orders, warning, .. } = point.orders_in(player, post)?;
    Ok(PostOrders { orders: orders.into_iter().filter_map(order).collect(), warning })
}
