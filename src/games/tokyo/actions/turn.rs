//! The moves of the set-up, the dice, the decisions and the market.

use super::*;

pub(super) fn start(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let mut name = |name, expected| slots.one(Input::name(name, expected));
    let (first, alone) = (name("first-player", "slot-player")?, name("first-monster", "tokyo-slot-monster")?);
    let second = name("second-player", "slot-player")?;
    let monsters = [alone, name("second-monster", "tokyo-slot-monster")?, name("third-monster", "tokyo-slot-monster")?];
    let deck = if slots.switch(Input::switch("real", REAL))? { Deck::Real } else { Deck::Program };
    let label = |opening| say!(it.lang, format!("tokyo-opening.{}", Keyword::spell(OPENINGS, opening, Lang::En)));
    let opening = Input::keyword("opening", "tokyo-slot-opening", OPENINGS, it.lang).labelled(label).flag(OPENING);
    Ok(Move::start(
        [first, second],
        monsters,
        Setup { deck, opening: slots.one(opening.or_default(Some(Opening::default())))? },
    ))
}

pub(super) fn deal(it: Inputs, slots: &mut Slots) -> Result<Move> {
    slots.unusual_if(it.duel.gaps() == 0);
    let is_whole_market = |cards: &[Card]| !it.duel.has_real_deck() && cards.len() == ON_OFFER;
    let cards = it
        .card(|| it.duel.deck())
        .reading_list(|words| card_names::list(words, &|| unheld_cards(it.duel), is_whole_market));
    let most = if it.duel.gaps() > 0 { it.duel.gaps() } else { ON_OFFER };
    match <[Card; ON_OFFER]>::try_from(slots.many(cards.named("cards").left_open(), Count::List { least: 1, most })?) {
        Ok(cards) => Ok(Move::Deal { cards }),
        Err(cards) if cards.len() < ON_OFFER => Ok(Move::DealSome { cards }),
        Err(cards) => Err(Error::usage(msg!("tokyo-too-many-cards", count = cards.len())).about_words()),
    }
}

pub(super) fn redeal(it: Inputs, slots: &mut Slots) -> Result<Move> {
    slots.unusual_if(!it.duel.has_real_deck());
    let card = slots.about(it.card(|| it.duel.market.clone()).among(|| it.duel.market.clone()))?;
    Ok(Move::Redeal { card, instead: slots.one(it.card(|| it.duel.deck()).named("instead").flag(AS).left_open())? })
}

pub(super) fn roll(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let (typed, next) = (typed_dice(slots)?, it.duel.at_next_throw());
    slots.concerns(TokyoGame::key(Thing::Monster(next.active())));
    let cases = [("program", false, true), ("real", true, it.duel.has_real_deck() || slots.is_random())];
    let is_real = slots.variant(&cases, Some(typed.is_some()))?;
    Ok(Move::Roll { dice: if is_real { it.thrown(slots, next.dice_due(), Throw::Needed, typed)? } else { None } })
}

pub(super) fn reroll(it: Inputs, slots: &mut Slots) -> Result<Move> {
    slots.concerns(active(it));
    slots.explain(|| say!(it.lang, "tokyo-rerolls-left", left = it.duel.rerolls_left()));
    let from = it.picked_dice(slots)?;
    let typed = slots.read(|words| words.optional(dice))?.flatten();
    let throw = if it.has_real_dice() { Throw::Real } else { Throw::Optional };
    Ok(Move::Reroll { from, to: it.thrown(slots, from.len(), throw, typed)? })
}

pub(super) fn keep(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let (typed, next) = (typed_dice(slots)?, it.duel.at_next_throw());
    slots.concerns(TokyoGame::key(Thing::Monster(next.active())));
    let case = slots.read(|words| Ok(if words.is_empty() { (typed.is_some(), false) } else { (false, true) }))?;
    // A form takes the cards one at a time, so the whole turn in one move is mainly for a line.
    let (is_random, is_real) = (slots.is_random(), it.duel.has_real_deck() && it.duel.turn.stage == TurnStage::Ready);
    let cases = [
        ("table", (false, false), true),
        ("real", (true, false), is_real || is_random),
        ("using", (false, true), is_random),
    ];
    let (is_real, is_using) = slots.variant(&cases, case)?;
    let throw = if is_real { Throw::Needed } else { Throw::Optional };
    let dice = if is_real || is_using { it.thrown(slots, next.dice_due(), throw, typed)? } else { None };
    if !is_using {
        return Ok(Move::Keep { dice });
    }
    // The cards are read as if the dice had been rolled, since that may begin another monster's turn.
    let rolled = dice.and_then(|_| it.duel.after(&Move::Roll { dice }));
    let (it, mut powers) = (Inputs { duel: rolled.as_ref().unwrap_or(it.duel), ..it }, Vec::new());
    loop {
        slots.repeat();
        let card = used_card(it).left_out_if(|_| false).left_open();
        let is_over = slots.read(|words| Ok(words.try_keyword(USING).is_none()))? == Some(true);
        let card = if is_over { card.typed(None) } else { card };
        let Some(card) = slots.at_most_one(card, if powers.is_empty() { Count::One } else { Count::Optional })? else {
            break;
        };
        powers.push(power(it, card, slots)?);
    }
    Ok(Move::KeepUsing { dice, powers })
}

pub(super) fn active(it: Inputs) -> Key {
    TokyoGame::key(Thing::Monster(it.duel.active()))
}

pub(super) fn end(it: Inputs, slots: &mut Slots) -> Result<Move> {
    slots.concerns(active(it));
    Ok(Move::End)
}

pub(super) fn claw(it: Inputs, slots: &mut Slots) -> Result<Move> {
    slots.concerns(active(it));
    let likeliest_first = || [Face::Three, Face::Two, Face::Energy, Face::One, Face::Heart, Face::Claw];
    Ok(Move::Claw { face: slots.one(it.shown_face().among(likeliest_first))? })
}

pub(super) fn yield_tokyo(it: Inputs, slots: &mut Slots) -> Result<Move> {
    stay(it, slots).map(|_| Move::Yield)
}

pub(super) fn stay(it: Inputs, slots: &mut Slots) -> Result<Move> {
    it.duel.tokyo.into_iter().for_each(|seat| slots.concerns(TokyoGame::key(Thing::Monster(seat))));
    Ok(Move::Stay)
}

pub(super) fn pass(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let open = it.duel.decisions();
    let monster = it.monster(|seat| it.duel.allows(&Move::Pass { monster: Some(seat) }));
    Ok(Move::Pass { monster: slots.at_most_one(monster.shown_if(open.len() > 1), Count::Expected)? })
}

pub(super) fn buy(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let duel = it.duel;
    // With nothing affordable, a prefix should still find the card on offer, so that the refusal can name its price.
    let likely = || {
        let affordable = [duel.purchases(), duel.affordable_in_gap(duel.active())].concat();
        if affordable.is_empty() { duel.market.clone() } else { affordable }
    };
    let in_sight = || {
        duel.market
            .iter()
            .chain(duel.top.iter().filter(|_| duel[duel.active()].has(Card::MadeInALab)))
            .copied()
            .collect::<Vec<_>>()
    };
    let typed = slots.read(|words| {
        // A card that has been named is certainly on offer, so its prefix beats that of a card that may lie in a gap.
        let is_one_word = words.len() == 1 && words.ahead().count() == 1;
        let on_offer = |words: &mut Words| {
            it.card(|| duel.market.clone()).parse(words).ok().filter(|card| duel.market.contains(card))
        };
        let found = if duel.gaps() > 0 && is_one_word { words.attempt(on_offer) } else { None };
        found.map_or_else(|| it.card(likely).parse(words), Ok)
    })?;
    slots.concerns(active(it));
    let cases = [("offered", false, true), ("unnamed", true, duel.gaps() > 0)];
    let card = if slots.variant(&cases, typed.map(|card| !in_sight().contains(&card)))? {
        slots.one(it.card(|| duel.affordable_in_gap(duel.active())).left_open().typed(typed))?
    } else {
        let card = slots.about(
            it.card(in_sight)
                .among(in_sight)
                .taking(|id| in_sight().into_iter().find(|card| TokyoGame::key(Thing::Card(*card)).0 == id))
                .typed(typed),
        )?;
        slots.explain(|| card.text(it.lang));
        card
    };
    Ok(Move::Buy { card })
}

pub(super) fn sweep(it: Inputs, slots: &mut Slots) -> Result<Move> {
    slots.concerns(active(it));
    Ok(Move::Sweep)
}

pub(super) fn adjust(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let monster = slots.about(it.monster(|_| true))?;
    let stat = slots.one(Input::keyword("stat", "tokyo-slot-stat", STATS, it.lang))?;
    let read = |words: &mut Words| Ok(Words::signed(&words.word("tokyo-slot-change")?)?.unwrap_or(0));
    let change = Input::number("change", -i64::from(MAX_AMOUNT), read).left_open();
    // A form starts with a change that is possible at full health too.
    match slots.one(change.or_default((stat == Stat::Health && it.duel[monster].health > 1).then_some(-1)))? {
        0 => Err(Error::usage(msg!("tokyo-not-a-change")).hint(msg!("tokyo-not-a-change.hint"))),
        by => Ok(Move::Adjust { monster, stat, by }),
    }
}
