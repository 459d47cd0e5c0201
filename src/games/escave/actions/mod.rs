//! What can be done: one declaration for each verb, under its English name. They leave the rules to `decide`.

mod cargo;
mod cycle;
mod deals;
mod details;
mod fields;
mod fights;
mod host;
mod ids;
mod lookup;
mod orders;
mod outlook;
mod questions;
mod random;
mod requests;
mod resolve;
mod setup;
mod things;
mod values;
mod vangers;

use self::things::Inputs;
use self::{
    cargo::*, cycle::*, deals::*, fields::adjust, fights::*, host::*, ids::serial, lookup::*, requests::*,
    resolve::resolve, setup::*, values::*, vangers::*,
};
use super::model::*;
use super::voice::{self, Spoken, Voice, say, shift_word, unique_name, when_word};
use super::words::*;
use super::{EscaveGame, rules, speech};
use crate::engine::{
    Actions, Count, Declaration, Detail, Input, Outlook, Reason, Right, Rules, SlotKind, Slots, Telling, Wording,
    Written, declarations,
};
use crate::error::{Error, Result};
use crate::lang::{Lang, Msg, msg};
use crate::words::speech::Phrasebook;
use crate::words::{Keyword, MAX_AMOUNT, Spelling, Token, Verb, Words, normalize};

type Scene<'a> = crate::engine::Scene<'a, EscaveGame>;

fn fill(declaration: fn(Inputs, &mut Slots) -> Result<Move>, scene: &Scene, slots: &mut Slots) -> Result<Move> {
    details::with_details(declaration(Inputs::new(scene, slots), slots)?, scene, slots)
}

/// A correction must say why it is made, and the host may say what a gift, a loan or a new date is for.
const fn reason(verb: &Verb) -> Reason {
    match verb.name.as_bytes() {
        b"adjust" => Reason::Needed,
        b"give" | b"lend" | b"grant" | b"shift" => Reason::Offered,
        _ => Reason::Unasked,
    }
}

impl Actions for EscaveGame {
    const MOVES: &'static [Declaration<EscaveGame>] = verbs::each_verb!(declarations);

    fn right(state: &State, player: PlayerId, mv: &Move) -> Right {
        orders::right(state, player, mv)
    }

    fn counterparty(state: &State, order: &Move) -> Option<PlayerId> {
        match *order {
            Move::HandOver(Deal { to, .. }) | Move::Lend { debtor: to, .. } => state[to].player,
            _ => None,
        }
    }

    fn outlook(state: &State, mv: &Move, events: &[Event], lang: Lang) -> Outlook {
        outlook::outlook(Voice { state, lang }, mv, events)
    }

    fn complete_order(state: &State, order: &mut Move, slots: &mut Slots) -> Result<()> {
        let scene = Scene::now(state);
        orders::complete(Inputs::new(&scene, slots), order, slots)
    }

    fn named(order: &Move) -> Vec<Thing> {
        order.named().into_iter().chain(order.needed_technology().map(Thing::from)).collect()
    }

    fn settling(decision: &Decision) -> &'static [Verb] {
        match decision.kind() {
            DecisionKind::Boon | DecisionKind::Setback => &[verbs::SETTLE_EFFECT, verbs::PASS],
            DecisionKind::Toll => &[verbs::TOLL, verbs::PASS],
            DecisionKind::Stall => &[verbs::STALL, verbs::PASS],
            DecisionKind::NewEscave => &[verbs::FOUND, verbs::PASS],
            DecisionKind::Secret => &[verbs::SECRET, verbs::PASS],
            DecisionKind::Larva => &[verbs::USE_LARVA, verbs::PASS],
            DecisionKind::Resolve => &[verbs::RESOLVE],
            DecisionKind::Ransom => &[verbs::RANSOM, verbs::FIGHT, verbs::PASS],
        }
    }

    fn pressing(state: &State) -> Vec<&'static Verb> {
        match state.phase {
            Phase::SetUp | Phase::TakingOver(_) if state.played().next().is_none() => vec![&verbs::JOIN],
            Phase::SetUp | Phase::TakingOver(_) => vec![&verbs::PATRON, &verbs::JOIN, &verbs::DRAW],
            Phase::UnderWay | Phase::Ended => vec![&verbs::PATRON, &verbs::APPROVE, &verbs::READY, &verbs::DRAW],
        }
    }
}

impl Wording for EscaveGame {
    const NAME: Keyword<()> = Keyword::new((), &[Self::ID], &["эскейв"]);
    const PHRASEBOOK: Phrasebook<State, Thing> = speech::PHRASEBOOK;
    const CHAPTER_LETTER: char = 'c';

    fn spell(state: &State, mv: &Move, detail: Detail, lang: Lang) -> Spelling {
        voice::spell(Voice { state, lang }, mv, detail)
    }

    fn caution(state: &State, mv: &Move, lang: Lang) -> Option<Msg> {
        let voice = Voice { state, lang };
        questions::before_passing(voice, mv).or_else(|| questions::before_telling(voice, mv))
    }

    fn thing(state: &State, words: &mut Words) -> Result<Thing> {
        lookup::thing_or_counselor(state, words)
    }

    fn name(state: &State, thing: Thing, lang: Lang) -> Option<String> {
        state.has(thing).then(|| unique_name(Voice { state, lang }, thing))
    }
}
