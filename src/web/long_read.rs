//! What takes the whole history, and so is read while others go on playing.

use std::sync::Arc;

use super::guard::Visitor;
use super::hub::Hub;
use super::letters;
use super::place::{Place, Tab};
use super::posted::Posted;
use super::replies::Reply;
use super::requests::Submission;
use crate::campaign::{Base, BranchId, Caller, EntryReport, Inquiry, OpenCampaign};
use crate::dispatch;
use crate::error::Result;
use crate::games::with_game;
use crate::lang::Register;
use crate::words::split_line;

/// Such a part of the host's page.
pub(super) enum LongRead {
    Entries(Vec<EntryReport>),
    Letters(letters::LettersTab),
}

impl LongRead {
    pub(super) fn is_needed(place: &Place) -> bool {
        place.tab() == Tab::Letters || place.tab() == Tab::History && place.inquiry() != Inquiry::default()
    }

    pub(super) fn of(campaign: &mut OpenCampaign, caller: Caller, place: &Place) -> Result<LongRead> {
        let is_letters = place.tab() == Tab::Letters;
        // What goes to the players is always of the real game.
        let caller = if is_letters { Caller { base: Base::on(BranchId::MAIN), ..caller } } else { caller };
        Register::Page.speak(|| {
            with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| match is_letters {
                true => letters::tab(session, place).map(LongRead::Letters),
                false => session.own_viewpoint()?.inquire(&place.inquiry()).map(LongRead::Entries),
            }))
        })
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
