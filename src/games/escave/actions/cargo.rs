//! Loading and unloading.

use super::*;

pub(super) fn load(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let vanger = slots.about(it.present_vanger())?;
    let at_hand = |id: ObjectId| {
        state[id].kind != Kind::Building
            && state[id].controller == state[vanger].escave
            && state[id].location.escave().is_some_and(|it| state[it].world == state[vanger].world)
    };
    Ok(Move::Load { vanger, object: slots.one(it.object(at_hand).or_say("escave-no-option.cargo"))? })
}

pub(super) fn unload(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let state = it.state;
    let vanger = slots.about(it.vanger(|id| !state[id].cargo.is_empty()))?;
    let object = slots.one(it.object(|id| state[id].location == Location::Aboard(vanger)))?;
    let near = it.escave(|id| state[id].world == state[vanger].world && !state[id].extinct);
    Ok(Move::Unload { vanger, object, escave: slots.maybe(near.named("elsewhere"))? })
}
