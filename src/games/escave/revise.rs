//! What `revise` must know in order to play Escave's old moves on a changed past.

use super::EscaveGame;
use super::model::*;
use super::rules::{CYCLE_DRAW, answers_demand, can_pass, covers, larva_acting_on, passing, toll_on};
use crate::engine::{Revisable, Role};

impl Revisable for EscaveGame {
    const DECISIONS_BLOCK: bool = false;
    const CHAPTER_DRAW: Option<&str> = Some(CYCLE_DRAW);

    fn role(mv: &Move) -> Role {
        match mv {
            Move::Draw { .. } | Move::End => Role::EndsChapter,
            Move::PassAll | Move::Pass { .. } => Role::Passes,
            _ => Role::Plain,
        }
    }

    fn settles(state: &State, mv: &Move, &decision: &Decision) -> bool {
        let whose = decision.escave(state);
        // The move may name a request that has not been filed yet.
        let its = |thing: Thing| !state.has(thing) || state.owner(thing) == whose;
        match (decision, mv.base()) {
            (_, Move::PassAll | Move::Pass { .. }) => covers(state, mv, decision) && can_pass(state, decision),
            (
                Decision::Boon { .. } | Decision::Setback { .. },
                Move::Story { escave, .. } | Move::StoryWithOutcome { escave, .. },
            ) => Some(*escave) == whose,
            (
                Decision::Boon { .. } | Decision::Setback { .. },
                Move::Effect { request, shift } | Move::EffectWithStory { request, shift, .. },
            ) => {
                its((*request).into()) && matches!(shift, Shift::By(1..)) == (decision.kind() == DecisionKind::Setback)
            }
            (Decision::Toll { .. }, Move::TollRequest { request })
            | (Decision::Stall { .. }, Move::Stall { request }) => its((*request).into()),
            (Decision::Toll { .. }, Move::TollObject { object }) => {
                its((*object).into()) || toll_on(state, *object) == Some(decision)
            }
            (Decision::NewEscave, Move::Found(_)) => true,
            (Decision::Larva { .. }, &Move::Larva { request }) => {
                !state.has(request.into()) || larva_acting_on(state, request) == Some(decision)
            }
            (_, Move::Plant { by, .. } | Move::Reveal { by, .. }) => {
                decision.kind() == DecisionKind::Secret && Some(*by) == whose
            }
            (Decision::Ransom { .. }, mv) => answers_demand(mv, decision),
            (Decision::Finish { request }, Move::Resolve { request: answered, .. }) => request == *answered,
            (Decision::Cirt { vanger }, Move::SpendCirt { vanger: answered, .. })
            | (Decision::LarvaFound { vanger }, Move::NameLarva { vanger: answered, .. })
            | (Decision::LarvaHome { vanger, .. }, Move::DeliverLarva { vanger: answered, .. }) => vanger == *answered,
            _ => false,
        }
    }

    fn pass(state: &State, decision: &Decision) -> Option<Move> {
        can_pass(state, *decision).then(|| passing(state, *decision))
    }

    /// A request stands for its vanger too, and what a request makes stands for that request.
    fn subjects(state: &State, mv: &Move) -> Vec<Thing> {
        let with_kin = |thing: Thing| {
            let vanger = if let Thing::Request(id) = thing { state[id].vanger.map(Thing::from) } else { None };
            let made_by = if let Thing::Object(id) = thing { id.0.request().map(Thing::from) } else { None };
            [Some(thing), vanger, made_by].into_iter().flatten()
        };
        let things = mv.minted().into_iter().chain(mv.named()).flat_map(with_kin);
        things.filter(|thing| matches!(thing, Thing::Request(_) | Thing::Vanger(_))).collect()
    }

    fn minted(mv: &Move) -> Vec<Thing> {
        mv.minted()
    }
}
