//! Each refusal in words, with a way out.

use super::topics;
use crate::games::tokyo::model::*;
use crate::games::tokyo::words::{STATS, spell, usage};
use crate::lang::{Arg, Lang, Msg, say};
use crate::view::Explanation;
use crate::words::Keyword;

pub(crate) fn explain(duel: &Duel, refusal: &Refusal, lang: Lang) -> Explanation {
    let monster = |seat: Seat| ("monster", Arg::from(duel.name_of(Thing::Monster(seat), lang)));
    let card = |card: Card| ("card", Arg::from(card.title(lang)));
    let stat = |stat: Stat| ("stat", Arg::from(Keyword::spell(STATS, stat, lang)));
    let has = |seat: Seat, stat: Stat| ("has", Arg::from(duel[seat].stat(stat)));
    let active = monster(duel.active());
    let (rule, args) = match *refusal {
        Refusal::NotStarted => ("not-started", vec![]),
        Refusal::AlreadyStarted => ("already-started", vec![]),
        Refusal::NameTaken { ref name } => ("name-taken", vec![("name", name.into())]),
        Refusal::GameOver => ("game-over", vec![]),
        Refusal::DecisionOpen { decision } => {
            let answers: Vec<String> = duel.answers(decision).iter().map(|mv| spell(duel, mv, lang).done()).collect();
            let (who, what) = (duel.decider(decision), say!(lang, format!("tokyo-decision.{}", decision.kind())));
            (
                "decision-open",
                vec![("who", who.into()), ("what", what.into()), ("commands", answers.join(" | ").into())],
            )
        }
        Refusal::NothingToDecide => ("nothing-to-decide", vec![]),
        Refusal::EndEndsGame => ("end-ends-game", vec![]),
        Refusal::EndOpensDecision => ("end-opens-decision", vec![]),
        Refusal::AlreadyRolled => ("already-rolled", vec![active, ("shown", duel.turn.dice.letters(lang).into())]),
        Refusal::NotRolled => ("not-rolled", vec![]),
        Refusal::ThrowingOver => ("throwing-over", vec![]),
        Refusal::WrongDiceCount { monster: seat, due, given } => {
            ("wrong-dice-count", vec![monster(seat), ("due", due.into()), ("given", given.into())])
        }
        Refusal::NoDice { monster: seat } => ("no-dice", vec![monster(seat)]),
        Refusal::NotShown { dice } => {
            ("not-shown", vec![("dice", dice.letters(lang).into()), ("shown", duel.turn.dice.letters(lang).into())])
        }
        Refusal::NoRerolls => ("no-rerolls", vec![]),
        Refusal::NotResolved => ("not-resolved", vec![active]),
        Refusal::BuyingOver => ("buying-over", vec![]),
        Refusal::NotOnOffer { card: it } if duel.market.is_empty() => ("not-on-empty-market", vec![card(it)]),
        Refusal::NotOnOffer { card: it } => {
            ("not-on-offer", vec![card(it), ("market", Card::titles(&duel.market, lang).into())])
        }
        Refusal::InDiscards { card: it } => ("in-discards", vec![card(it), ("word", it.word(lang).into())]),
        Refusal::NoRoomOnOffer { room } if duel.has_real_deck() => ("too-few-gaps", vec![("room", room.into())]),
        Refusal::NoRoomOnOffer { room } => ("nothing-to-replace", vec![("room", room.into())]),
        Refusal::NameTheCard => ("name-the-card", vec![]),
        Refusal::NoCopyLeft { card: it } => ("no-copy-left", vec![card(it), ("word", it.word(lang).into())]),
        Refusal::NoCardsLeft => ("no-cards-left", vec![]),
        Refusal::CannotAfford { monster: seat, cost } => {
            ("cannot-afford", vec![monster(seat), ("cost", cost.into()), has(seat, Stat::Energy)])
        }
        Refusal::NotHeld { card: it, monster: Some(seat) } => ("not-held", vec![card(it), monster(seat)]),
        Refusal::NotHeld { card: it, monster: None } => ("nobody-holds", vec![card(it)]),
        Refusal::NotHoldersTurn { card: it, monster: seat } => ("not-holders-turn", vec![card(it), monster(seat)]),
        Refusal::NeedsAnother { card: it } => ("needs-another", vec![card(it)]),
        Refusal::UsedAlready { card: Card::Mimic } => ("mimic-changed", vec![]),
        Refusal::UsedAlready { card: it } => ("used-already", vec![card(it)]),
        Refusal::TooLate { card: Card::Mimic } => ("too-late-to-copy", vec![]),
        Refusal::TooLate { card: it } => ("too-late", vec![card(it)]),
        Refusal::NotCopyable { card: it } => ("not-copyable", vec![card(it)]),
        Refusal::NotJustRevealed { card: it } => ("not-just-revealed", vec![card(it)]),
        Refusal::HeartsInTokyo => ("hearts-in-tokyo", vec![]),
        Refusal::TooFewHearts { hearts } => {
            ("too-few-hearts", vec![("hearts", hearts.into()), ("has", duel.hearts_left().into())])
        }
        Refusal::TooFewTokens { monster: seat, stat: it } => {
            ("too-few-tokens", vec![monster(seat), stat(it), has(seat, it)])
        }
        Refusal::TooFewWounds { monster: seat } => {
            ("too-few-wounds", vec![monster(seat), ("wounds", duel[seat].wounds().into())])
        }
        Refusal::HealSingly { monster: seat } => ("heal-singly", vec![monster(seat)]),
        Refusal::TooFewOnes => ("too-few-ones", vec![]),
        Refusal::UseSeparately { card: it } => ("use-separately", vec![card(it)]),
        Refusal::ChangedWithoutReroll => ("changed-without-reroll", vec![]),
        Refusal::Lapsed { monster: seat, card: it } => {
            let rule = match it {
                Card::PoisonSpit => "lapsed-poison",
                Card::ShrinkRay => "lapsed-shrink",
                Card::PsychicProbe | Card::HealingRay => "lapsed-on-dice",
                Card::Mimic => "lapsed-mimic",
                _ => "lapsed",
            };
            (rule, vec![monster(seat), card(it), ("usage", usage(it, lang).into())])
        }
        Refusal::OutOfRange { monster: seat, stat: it, most } => {
            ("out-of-range", vec![monster(seat), stat(it), has(seat, it), ("most", most.into())])
        }
    };
    let say =
        |part: &str| Msg::Keyed { key: format!("tokyo-refused-{rule}{part}").into(), args: args.clone() }.say(lang);
    Explanation { cause: say(""), way_out: say(".way"), topic: topics::page_for(refusal) }
}
