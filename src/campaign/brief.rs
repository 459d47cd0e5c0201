//! A campaign in a few words, for a list of them.

use std::path::Path;

use crate::campaign::{Base, Caller, OpenCampaign};
use crate::engine::Telling;
use crate::error::Result;
use crate::games::with_game;
use crate::lang::Lang;
use crate::log::BranchId;

/// What tells a campaign from another of the same title.
pub(crate) struct CampaignBrief {
    pub title: String,
    /// The cycle or turn, in words.
    pub chapter: String,
    pub players: Vec<String>,
}

pub(crate) fn brief(dir: &Path, lang: Lang) -> Result<CampaignBrief> {
    let (mut campaign, caller) = (OpenCampaign::open(dir)?, Caller::host(Base::on(BranchId::MAIN)));
    let title = campaign.title().to_owned();
    with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
        let state = &session.present()?.state;
        let players = G::players(state).into_iter().map(|player| player.name).collect();
        Ok(CampaignBrief { title, chapter: G::heading(state, lang).label, players })
    }))
}
