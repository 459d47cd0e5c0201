//! `--description` and `--secret`, which any move that makes something may carry.

use super::*;

/// How many letters of a secret title a `revise` may change, if it is to count as the same title with a typo mended.
const TYPO: usize = 2;

pub(super) fn with_details(mv: Move, scene: &Scene, slots: &mut Slots) -> Result<Move> {
    let description = Input::text("description").flag(DESCRIPTION);
    let description =
        if mv.subject().is_some() && !matches!(mv, Move::Card(_)) { slots.maybe(description)? } else { None };
    let asks_secrecy = slots.switch(Input::switch("secret", IN_SECRET).shown_if(mv.sealable_title().is_some()))?;
    if asks_secrecy && mv.sealable_title().is_none() {
        return Err(Error::usage(msg!("escave-not-sealable")).hint(msg!("escave-not-sealable.hint")));
    }
    let secret = asks_secrecy || restates_a_secret(&mv, scene);
    Ok(if secret || description.is_some() { Move::Detailed { base: Box::new(mv), description, secret } } else { mv })
}

/// A host who revises the date of a secret request and forgets `--secret` must not publish its title.
fn restates_a_secret(mv: &Move, scene: &Scene) -> bool {
    let Some(old @ Move::Detailed { secret: true, .. }) = scene.replaced else { return false };
    let titles = old.sealable_title().zip(mv.sealable_title());
    titles.is_some_and(|(old, new)| strsim::osa_distance(&normalize(old), &normalize(new)) <= TYPO)
}
