//! `use`, and the choices that each card takes.

use super::*;

pub(super) fn use_card(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let duel = it.duel;
    slots.concerns(active(it));
    let card = slots.about(used_card(it))?;
    let power = power(it, card, slots)?;
    slots.explain(|| explanation(it, &power));
    let is_shared = duel.seats().filter(|seat| duel[*seat].has(card)).count() > 1;
    let by =
        it.monster(|seat| duel[seat].has(card)).named("by").flag(BY).shown_if(is_shared && !card.is_used_by_victim());
    Ok(Move::Use { power, by: slots.at_most_one(by, Count::Expected)? })
}

/// What the player needs to know before they use it: the text of the card that they get, or that the throwing ends.
fn explanation(it: Inputs, power: &Power) -> String {
    let (used, lang) = (power.card(), it.lang);
    match *power {
        Power::Mimic { card } | Power::Opportunist { card } | Power::ParasiticTentacles { card, .. } => {
            format!("{}: {}", card.title(lang), card.text(lang))
        }
        Power::PoisonSpit { .. } | Power::ShrinkRay { .. } => say!(lang, "tokyo-hint.shed"),
        Power::HealingRay { .. } => format!("{}. {}", used.text(lang), say!(lang, "tokyo-hint.hearts")),
        _ => used.text(lang),
    }
}

pub(super) fn forgo(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let open = it.card(|| it.duel.chances().into_iter().map(|(_, card)| card).collect());
    let card = slots.about(open.among(|| [Card::PsychicProbe, Card::Opportunist]))?;
    Ok(Move::Forgo { card, turn: slots.switch(Input::switch("turn", TURN))? })
}

/// In `healing ray 2`, "ray" is a monster if one has that name, and otherwise a part of the card's name.
pub(super) fn used_card(it: Inputs<'_>) -> Input<'_, Card> {
    let usable = move || it.duel.usable_cards();
    let read = move |words: &mut Words| {
        let one_word = |words: &mut Words| {
            let card = card_names::one_word(words, Card::is_usable, &usable).ok()?;
            let mut has_choices = false;
            words.attempt(|words| {
                has_choices = power(it, card, &mut Slots::typed(words)).is_ok() && is_at_end(words);
                None::<()>
            });
            has_choices.then_some(card)
        };
        let found = card_names::starts_phrase(words).then(|| words.attempt(one_word)).flatten();
        found.map_or_else(|| card_names::card_among(words, Card::is_usable, &usable), Ok)
    };
    it.card(usable).among(|| Card::ALL.into_iter().filter(|card| card.is_usable())).reading(read)
}

pub(super) fn power(it: Inputs, used: Card, slots: &mut Slots) -> Result<Power> {
    let duel = it.duel;
    let held_by = |seat: Seat| duel[seat].cards.iter().map(|held| held.card).collect::<Vec<_>>();
    let is_other = |seat: Seat| seat != duel.active();
    let other_face = |from: Face| it.face("to").usually(move |face| *face != from);
    Ok(match used {
        Card::BackgroundDweller => {
            Power::BackgroundDweller { to: slots.maybe(it.thrown_face("thrown", it.has_real_dice()))? }
        }
        Card::Camouflage => {
            let (typed, threat) = (
                typed_dice(slots)?,
                duel.seats().filter(|seat| duel[*seat].has(used)).map(|seat| duel.threat(seat)).max(),
            );
            let throw = if duel.has_real_deck() { Throw::Real } else { Throw::Optional };
            Power::Camouflage { dice: it.thrown(slots, threat.unwrap_or_default(), throw, typed)? }
        }
        Card::FreezeTime => Power::FreezeTime,
        Card::HealingRay => {
            Power::HealingRay { monster: slots.one(it.monster(is_other))?, hearts: count(slots, "hearts", 1)? }
        }
        Card::HerdCuller => Power::HerdCuller {
            from: slots.one(it.shown_face().usually(|face| *face != Face::One && duel.turn.dice.shows(*face)))?,
        },
        Card::MadeInALab => {
            let count = if duel.has_real_deck() && duel.top.is_none() { Count::Expected } else { Count::Optional };
            Power::MadeInALab {
                card: slots
                    .at_most_one(it.unheld_card().named("top").left_open().hosts_if(!duel.has_real_deck()), count)?,
            }
        }
        Card::Metamorph => {
            let own = || held_by(duel.active());
            let are_own = |cards: &[Card]| !duel.has_real_deck() && cards.iter().all(|card| own().contains(card));
            let cards = it.card(own).named("discarded").reading_list(|words| card_names::list(words, &own, are_own));
            Power::Metamorph { cards: slots.many(cards, Count::Set { least: 1 })? }
        }
        Card::Mimic => {
            let in_play = || duel.seats().flat_map(held_by).filter(|card| *card != Card::Mimic).collect();
            Power::Mimic { card: slots.one(it.card(in_play).named("copied"))? }
        }
        Card::MonsterBatteries => Power::MonsterBatteries {
            energy: slots.one(Input::number("energy", 0, |words| words.number("slot-number")))?,
        },
        Card::Opportunist => {
            let takeable = || {
                duel.uses(used)
                    .filter_map(|power| if let Power::Opportunist { card } = power { Some(card) } else { None })
                    .collect()
            };
            let card =
                it.card(takeable).named("bought").reading(|words| card_names::card(words, &|| duel.revealed.clone()));
            Power::Opportunist { card: slots.one(card)? }
        }
        Card::ParasiticTentacles => {
            let monster = slots.one(it.monster(|seat| is_other(seat) && !duel[seat].cards.is_empty()))?;
            Power::ParasiticTentacles { monster, card: slots.one(it.card(|| held_by(monster)).named("bought"))? }
        }
        Card::PlotTwist | Card::Stretchy => {
            let from = slots.one(it.shown_face())?;
            let to = slots.one(other_face(from))?;
            if used == Card::PlotTwist { Power::PlotTwist { from, to } } else { Power::Stretchy { from, to } }
        }
        Card::PoisonSpit => Power::PoisonSpit { hearts: count(slots, "hearts", 1)? },
        Card::PsychicProbe => Power::PsychicProbe {
            from: slots.one(it.shown_face())?,
            to: slots.maybe(it.thrown_face("thrown", it.has_real_dice()))?,
        },
        Card::RapidHealing => {
            // A dying monster needs enough to live, but with Regeneration a point at a time heals the most.
            let is_dying =
                |seat: &Seat| duel[*seat].health <= 0 && duel[*seat].has(used) && !duel[*seat].has(Card::Regeneration);
            let needed = duel.seats().find(is_dying).map_or(1, |seat| duel[seat].health.unsigned_abs() + 1);
            Power::RapidHealing { health: count(slots, "health", needed)? }
        }
        Card::ShrinkRay => Power::ShrinkRay { hearts: count(slots, "hearts", 1)? },
        Card::SmokeCloud => Power::SmokeCloud,
        Card::Telepath => Power::Telepath,
        Card::Wings => Power::Wings,
        _ => {
            let cause = msg!("tokyo-acts-by-itself", card = msg!(format!("tokyo-card-{used}")));
            return Err(Error::refused(cause).hint(msg!("tokyo-acts-by-itself.hint")));
        }
    })
}

/// The N of a `use`. A form starts with `usual`, and a line that leaves it out means 1.
fn count(slots: &mut Slots, name: &'static str, usual: u32) -> Result<u32> {
    let read = |words: &mut Words| match words.number("slot-number")? {
        0 => Err(Error::usage(msg!("tokyo-zero")).hint(msg!("tokyo-zero.hint"))),
        count => Ok(count),
    };
    let input = Input::number(name, 1, read).or_default(Some(usual)).left_out_if(is_at_end);
    Ok(slots.at_most_one(input, Count::Expected)?.unwrap_or(1))
}
