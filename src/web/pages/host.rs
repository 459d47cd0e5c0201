//! The host's page.

use serde::Serialize;

use super::Frame;
use super::entries::{FeedItem, feed};
use super::history::{self, HistoryTab, PastPoint};
use super::map::{self, MapGrid, Shape};
use super::orders::OrderCard;
use super::panel::{Panel, panel};
use super::post::{Checklist, checklist};
use super::qr::InvitationCode;
use crate::campaign::{BoardView, Desk, RuleSection, StepOffer, Subject, Viewpoint};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::view::Named;
use crate::web::letters::LettersTab;
use crate::web::place::Tab;

#[derive(Serialize)]
pub(super) struct HostPage {
    desk: Desk,
    orders: Vec<OrderCard>,
    reminders: Vec<Named>,
    undo: Option<StepOffer>,
    redo: Option<StepOffer>,
    is_screen_taken: bool,
    recent: Vec<FeedItem>,
    panel: Option<Panel>,
    /// The board is that of this point, if there is one.
    past: Option<PastPoint>,
    #[serde(flatten)]
    board_view: BoardView,
    // Each of these is there only on its own tab.
    map: Option<MapGrid>,
    history: Option<HistoryTab>,
    letters: Option<LettersTab>,
    checklist: Option<Checklist>,
    rules: Option<Vec<RuleSection>>,
    upkeep: Option<UpkeepTab>,
}

#[derive(Serialize)]
struct UpkeepTab {
    invitations: Vec<InvitationCode>,
    is_local_only: bool,
    /// The other addresses that the players' links could have.
    alternatives: Vec<String>,
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, frame: &Frame<'_>) -> Result<HostPage> {
    let (visit, recent) = (frame.visit, point.latest_entries()?);
    let (tab, at) = (visit.place.tab(), visit.place.past_entry());
    let board_view = at.map_or_else(|| point.board_view(), |number| point.at_entry(number)?.board_view())?;
    let upkeep = || UpkeepTab {
        invitations: frame.invitations.iter().filter(|it| it.viewer != Viewer::Host).map(InvitationCode::of).collect(),
        is_local_only: frame.origins.is_local_only(),
        alternatives: frame.origins.alternatives(),
    };
    Ok(HostPage {
        desk: point.desk()?,
        orders: OrderCard::all(point.own_orders()?, point.lang()),
        reminders: point.reminders()?,
        undo: point.step_offer(&Subject::Undo)?,
        redo: point.step_offer(&Subject::Redo)?,
        is_screen_taken: frame.screen.is_some(),
        recent: feed(&recent, point.lang()),
        panel: panel(point, visit, &recent)?,
        past: at.map(|number| history::past_point(point, number)).transpose()?.flatten(),
        map: board_view.panorama.as_ref().filter(|_| tab == Tab::Map).map(|panorama| map::grid(panorama, Shape::Ring)),
        board_view,
        history: (tab == Tab::History).then(|| history::tab(point, visit)).transpose()?,
        letters: visit.read.letters.clone(),
        checklist: visit.unsent.as_ref().map(|it| checklist(point, &it.fields)).transpose()?.flatten(),
        rules: (tab == Tab::Rules).then(|| point.rule_sections()).transpose()?,
        upkeep: (tab == Tab::Upkeep).then(upkeep),
    })
}
