//! What takes the whole history, and so is read while others go on playing.

use std::sync::Arc;

use super::guard::Visitor;
use super::hub::Hub;
use super::letters;
use super::place::{Opened, Place, Tab};
use super::posted::Posted;
use super::replies::Reply;
use super::requests::Submission;
use crate::campaign::{Base, BranchId, Caller, EntryReport, Inquiry, OpenCampaign};
use crate::dispatch;
use crate::engine::Viewer;
use crate::error::Result;
use crate::games::with_game;
use crate::lang::Register;
use crate::words::split_line;

/// Such parts of a page.
#[derive(Default)]
pub(super) struct LongReads {
    /// What a search of the history has found.
    pub entries: Option<Vec<EntryReport>>,
    pub letters: Option<letters::LettersTab>,
    /// What the revision in the panel has changed.
    pub revision: Vec<String>,
}

impl LongReads {
    pub(super) async fn for_page(hub: &Arc<Hub>, visitor: &Visitor, place: &Place) -> Result<LongReads> {
        let tab = Some(place.tab()).filter(|_| visitor.link.viewer == Viewer::Host);
        let has_letters = tab == Some(Tab::Letters);
        let inquiry = Some(place.inquiry()).filter(|it| tab == Some(Tab::History) && *it != Inquiry::default());
        let revision = if let Some(Opened::Revision(number)) = place.opened() { Some(number) } else { None };
        if !has_letters && inquiry.is_none() && revision.is_none() {
            return Ok(LongReads::default());
        }
        let place = place.clone();
        let read = move |campaign: &mut OpenCampaign, caller: Caller| {
            // What goes to the players is always of the real game.
            let caller = if has_letters { Caller { base: Base::on(BranchId::MAIN), ..caller } } else { caller };
            with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
                let point = session.own_viewpoint()?;
                Ok(LongReads {
                    entries: inquiry.as_ref().map(|it| point.inquire(it)).transpose()?,
                    letters: has_letters.then(|| letters::tab(session, &place)).transpose()?,
                    revision: revision.map(|it| point.revision_in_full(it)).transpose()?.unwrap_or_default(),
                })
            }))
        };
        hub.read_in_background(&visitor.link, move |campaign, caller| Register::Page.speak(|| read(campaign, caller)))
            .await
    }
}

/// The answer to a line that goes through the whole history. For any other it is `None`.
pub(super) async fn read_if_long(
    hub: &Arc<Hub>,
    visitor: &Visitor,
    line: Option<&str>,
    form: Option<&Posted>,
) -> Option<Result<Reply>> {
    let (tokens, form) = (split_line(line?).ok()?, form.cloned());
    if !dispatch::reads_history(hub.game, &tokens) {
        return None;
    }
    let read = move |campaign: &mut OpenCampaign, caller| {
        Submission { tokens: Some(tokens), form: form.as_ref(), is_out_of_text: false }.run(campaign, caller)
    };
    Some(hub.read_in_background(&visitor.link, read).await)
}
