//! `new`: a campaign's first entry.

use chrono::NaiveDate;
use rand::TryRngCore;

use crate::campaign::Session;
use crate::engine::Content;
use crate::engine::{Chance, Game, Waiver};
use crate::error::{Error, Result};
use crate::history::{FoldedState, MoveRequest};
use crate::lang::{Lang, msg, say};
use crate::log::{BranchId, Op, now, today};

#[derive(Clone, Debug, Default)]
pub(crate) struct NewCampaign {
    pub title: Option<String>,
    pub lang: Lang,
    pub seed: Option<u64>,
    /// The cycle at which a game on paper is taken over.
    pub cycle: Option<u32>,
    pub date: Option<NaiveDate>,
}

/// It also works in a campaign that has nothing but its first entry, so that a script can fill an empty campaign.
pub(super) fn begin<G: Game>(session: &mut Session<'_, G>, new: NewCampaign) -> Result<()> {
    let (entries, refs) = (session.present()?.number(), session.log.refs());
    if entries > 1 || refs.next_branch() > BranchId(1) {
        return Err(Error::refused(msg!("new-not-empty")).hint(msg!("new-not-empty.hint")));
    }
    let mut folded = FoldedState::<G>::start();
    let events = G::begin(new.cycle)?;
    events.iter().for_each(|event| G::apply(&mut folded.state, event));
    let request = MoveRequest::plain(Content::New { cycle: new.cycle });
    let played = folded.decide(&request, new.date.unwrap_or_else(today), Waiver::Nothing, Chance::new(0, 0), None);
    let mut entry = played.map_err(|refused| folded.refusal(&refused, new.lang))?.entry;
    entry.events = events;
    let raw = folded.seal(&entry)?;

    let seed = new.seed.or((entries > 0).then_some(refs.seed)).unwrap_or_else(random_seed);
    let title = new.title.unwrap_or_else(|| say!(new.lang, format!("game-{}.title", G::ID)));
    session.record(Op::Begin { to: raw.id, seed, title, lang: new.lang })?;
    session.log.add(raw);
    session.present = folded.into();
    Ok(())
}

fn random_seed() -> u64 {
    rand::rngs::OsRng.try_next_u64().unwrap_or_else(|_| now().timestamp_micros().cast_unsigned())
}
