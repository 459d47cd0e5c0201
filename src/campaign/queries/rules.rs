//! `rules`: the rules as they stand in this campaign.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::Game;
use crate::error::Result;
use crate::view::{Block, Topic};

/// `rules --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Rules"))]
pub(crate) struct RulePages {
    pub blocks: Vec<Block>,
    /// The word for each page. It is empty if only one page was asked for.
    #[serde(skip)]
    pub topics: Vec<&'static str>,
}

pub(super) fn rules<G: Game>(point: &Viewpoint<'_, G>, asked: Option<Topic>) -> Result<RulePages> {
    let (state, lang) = (point.state()?, point.lang());
    let pages = G::RULE_TOPICS.iter().filter(|topic| asked.is_none_or(|asked| asked == topic.value));
    let blocks = pages.clone().flat_map(|topic| G::rules(&state, topic.value, lang)).collect();
    Ok(RulePages { blocks, topics: pages.filter(|_| asked.is_none()).map(|topic| topic.word(lang)).collect() })
}
