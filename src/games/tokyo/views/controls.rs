//! What a page asks of each player, and what it lets them press.

use super::stakes;
use crate::engine::Telling;
use crate::games::tokyo::words::vocabulary::OPENINGS;
use crate::games::tokyo::{TokyoGame, model::*};
use crate::lang::{Lang, say};
use crate::view::{Controls, Filling, NextMove, Shortcut};
use crate::words::Keyword;

/// The cards that look at the dice or change them, so that real dice must be on the table before they resolve.
const DICE_CARDS: [Card; 7] = [
    Card::BackgroundDweller,
    Card::HealingRay,
    Card::HerdCuller,
    Card::PlotTwist,
    Card::SmokeCloud,
    Card::Stretchy,
    Card::Telepath,
];

fn key(thing: Thing) -> String {
    TokyoGame::key(thing).0
}

fn filling(verb: &str, values: &[(&str, String)]) -> Filling {
    Filling {
        verb: verb.to_owned(),
        values: values.iter().map(|(name, id)| ((*name).to_owned(), id.clone())).collect(),
    }
}

/// The same monsters and rules, with the players' sides changed.
pub(super) fn rematch(duel: &Duel) -> Option<Filling> {
    let values = [
        ("first-player", duel.player(Side::Second).to_owned()),
        ("second-player", duel.player(Side::First).to_owned()),
        ("first-monster", duel[Seat::First].name.clone()),
        ("second-monster", duel[Seat::Second].name.clone()),
        ("third-monster", duel[Seat::Third].name.clone()),
        ("real", if duel.has_real_deck() { "on" } else { "" }.to_owned()),
        ("opening", Keyword::spell(OPENINGS, duel.setup.opening, Lang::En).to_owned()),
    ];
    duel.is_over().then(|| filling("start", &values))
}

pub(super) fn controls(duel: &Duel, lang: Lang) -> Controls<Shortcut> {
    let (it, decisions, chances) = (Writer { duel, lang }, duel.decisions(), duel.chances());
    let only = |next| Controls { next, cards: Vec::new(), market: Vec::new() };
    if !duel.is_started() || duel.is_over() {
        return only((!duel.is_over()).then(|| it.start()).into_iter().collect());
    }
    if !decisions.is_empty() {
        return Controls { market: it.naming(), ..only(decisions.into_iter().map(|open| it.decision(open)).collect()) };
    }
    let is_asked = |card: Card| chances.iter().any(|(_, open)| *open == card);
    let turn = match duel.turn.stage {
        TurnStage::Ready => Some(it.first_throw()),
        TurnStage::Throwing | TurnStage::Spending => it.throwing(is_asked(Card::PsychicProbe)),
        _ => Some(it.buying()),
    };
    // Whatever would take the rival's chance away waits for their answer.
    let may_go_on = !is_asked(Card::Opportunist);
    let is_next = |seat: Seat, card: Card| {
        seat == duel.active() && duel.turn.stage == TurnStage::Buying && duel.follow_ups().contains(&(seat, card))
    };
    let is_offered = |seat: Seat, card: Card| match card {
        // Wings get a question of their own when they are needed.
        Card::Wings => false,
        // Shedding a token stands beside the dice.
        Card::PoisonSpit | Card::ShrinkRay => false,
        Card::HealingRay => chances.is_empty(),
        _ => may_go_on && !chances.contains(&(seat, card)) && !is_next(seat, card),
    };
    let held = duel.seats().flat_map(|seat| Card::ALL.map(|card| (seat, card))).filter(|(_, card)| card.is_usable());
    let cards = held.filter_map(|(seat, card)| it.card(seat, card).filter(|_| is_offered(seat, card)));
    let buy = |card: Card| it.open("buy", "buy", &[("case", "offered".into()), ("card", key(Thing::Card(card)))]);
    let question = chances.first().map(|(seat, card)| it.chance(*seat, *card));
    Controls {
        next: question.into_iter().chain(turn.filter(|_| may_go_on)).collect(),
        cards: cards.collect(),
        market: duel.purchases().into_iter().filter(|_| may_go_on).map(buy).chain(it.naming()).collect(),
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    duel: &'a Duel,
    lang: Lang,
}

impl Writer<'_> {
    /// A button that opens the action's form.
    fn open(self, label: &str, verb: &str, values: &[(&str, String)]) -> Shortcut {
        let label = say!(self.lang, format!("tokyo-button.{label}"));
        Shortcut { label, filling: filling(verb, values), is_direct: false }
    }

    /// A button that plays the action at once.
    fn press(self, label: &str, verb: &str, values: &[(&str, String)]) -> Shortcut {
        Shortcut { is_direct: true, ..self.open(label, verb, values) }
    }

    fn hint(self, key: &str) -> String {
        say!(self.lang, format!("tokyo-hint.{key}"))
    }

    /// `step` is the attribute of `tokyo-ask` and of `tokyo-await`.
    fn next(self, step: &str, seat: Seat, side: Side) -> NextMove<Shortcut> {
        let Writer { duel, lang } = self;
        let words = |message: &str| {
            say!(
                lang,
                format!("{message}.{step}"),
                monster = &duel[seat].name,
                player = duel.player(side),
                health = duel[seat].health,
                damage = duel.threat(seat),
                dice = duel.dice_due(),
                rerolls = duel.rerolls_left()
            )
        };
        NextMove {
            player: duel.player(side).to_owned(),
            seat: side as usize,
            title: words("tokyo-ask"),
            waiting: words("tokyo-await"),
            hints: Vec::new(),
            is_question: false,
            with_dice: None,
            main: None,
            others: Vec::new(),
        }
    }

    fn of_turn(self, step: &str) -> NextMove<Shortcut> {
        self.next(step, self.duel.active(), self.duel[self.duel.active()].player)
    }

    fn start(self) -> NextMove<Shortcut> {
        NextMove { main: Some(self.open("start", "start", &[])), ..self.of_turn("start") }
    }

    fn first_throw(self) -> NextMove<Shortcut> {
        let (duel, next, real) = (self.duel, self.of_turn("roll"), [("case", "real".to_owned())]);
        if duel.dice_due() == 0 {
            return NextMove { main: Some(self.press("no-dice", "keep", &[("case", "table".into())])), ..next };
        }
        if !duel.has_real_deck() {
            return NextMove { main: Some(self.press("roll", "roll", &[("case", "program".into())])), ..next };
        }
        let monster = &duel[duel.active()];
        let may_change = DICE_CARDS.into_iter().any(|card| monster.has(card))
            || monster.poison + monster.shrink > 0
            || duel.active().others().any(|other| duel[other].has(Card::PsychicProbe));
        let (label, verb) = if may_change { ("real-first", "roll") } else { ("real-final", "keep") };
        NextMove { hints: vec![self.hint(label)], with_dice: Some(self.open(label, verb, &real)), ..next }
    }

    fn throwing(self, is_probed: bool) -> Option<NextMove<Shortcut>> {
        let may_reroll = self.duel.turn.stage == TurnStage::Throwing && self.duel.rerolls_left() > 0;
        let shed =
            [Card::PoisonSpit, Card::ShrinkRay].into_iter().filter_map(|card| self.card(self.duel.active(), card));
        (may_reroll || !is_probed).then(|| NextMove {
            hints: may_reroll.then(|| self.hint(if is_probed { "probed" } else { "reroll" })).into_iter().collect(),
            with_dice: may_reroll.then(|| self.open("reroll", "reroll", &[])),
            others: shed.filter(|_| !is_probed).collect(),
            main: (!is_probed).then(|| self.press("keep", "keep", &[("case", "table".into())])),
            ..self.of_turn(if may_reroll { "reroll" } else { "keep" })
        })
    }

    fn buying(self) -> NextMove<Shortcut> {
        let (duel, end) = (self.duel, self.press("end", "end", &[]));
        let own = duel.follow_ups().into_iter().filter(|(seat, _)| *seat == duel.active());
        let mut at_once = own.filter_map(|(seat, card)| self.card(seat, card));
        if let Some(card) = at_once.next() {
            let others = at_once.chain([end]).collect();
            return NextMove { main: Some(card), others, ..self.of_turn("follow-up") };
        }
        let may_buy = !duel.purchases().is_empty() || duel.may_buy_from_gap();
        let sweep = duel.allows(&Move::Sweep).then(|| self.open("sweep", "sweep", &[]));
        NextMove { main: Some(end), others: Vec::from_iter(sweep), ..self.of_turn(if may_buy { "buy" } else { "end" }) }
    }

    fn decision(self, decision: Decision) -> NextMove<Shortcut> {
        let Writer { duel, lang } = self;
        let (seat, side) = (decision.monster().unwrap_or(duel.active()), duel.deciding_side(decision));
        let is_early = matches!(decision, Decision::Yield(_)) && duel.pending_damage.is_some();
        let mut next = self.next(if is_early { "jets" } else { decision.kind() }, seat, side);
        next.hints = stakes::stakes(duel).iter().map(|stake| stake.in_brief(side, lang)).collect();
        if duel.threat(seat) > 0 && duel.threat(seat) >= duel[seat].health {
            let may_heal = duel[seat].has(Card::RapidHealing) && duel.health_in_reach(seat) > duel.threat(seat);
            next.hints.push(self.hint(if may_heal { "lethal-unless" } else { "lethal" }));
        }
        for answer in duel.answers(decision) {
            let button = match answer {
                Move::Claw { .. } => {
                    next.with_dice = Some(self.open("claw", "claw", &[]));
                    continue;
                }
                Move::Yield => self.press("yield", "yield", &[]),
                Move::Stay => self.press("stay", "stay", &[]),
                Move::Use { power: power @ Power::Camouflage { .. }, .. } if duel.has_real_deck() => {
                    next.hints.push(self.hint("camouflage"));
                    next.with_dice = Some(Shortcut { is_direct: false, ..self.reaction(seat, &power) });
                    continue;
                }
                Move::Use { power, .. } => self.reaction(seat, &power),
                _ => self.press(decision.kind(), "pass", &[("monster", key(Thing::Monster(seat)))]),
            };
            next.others.push(button);
        }
        NextMove { is_question: true, ..next }
    }

    fn reaction(self, seat: Seat, power: &Power) -> Shortcut {
        let health = if let Power::RapidHealing { health } = *power { health.cast_signed() } else { 0 };
        let cost = if health > 0 { health * RAPID_HEALING_COST } else { WINGS_COST };
        let label = say!(self.lang, format!("tokyo-reaction.{}", power.card()), health = health, cost = cost);
        Shortcut { label, filling: used(seat, power), is_direct: true }
    }

    fn chance(self, seat: Seat, card: Card) -> NextMove<Shortcut> {
        let id = card.to_string();
        let forgo = |label: &str, turn: &str| {
            self.press(label, "forgo", &[("card", key(Thing::Card(card))), ("turn", turn.to_owned())])
        };
        let (duel, used) = (self.duel, self.card(seat, card));
        let mut next = NextMove {
            is_question: true,
            main: used.map(|it| Shortcut { filling: it.filling, ..self.open(&id, "use", &[]) }),
            others: vec![forgo("not-now", ""), forgo("not-this-turn", "on")],
            ..self.next(&id, seat, duel[seat].player)
        };
        if card == Card::Opportunist && duel.revealed.is_empty() {
            (next.hints, next.main) = (vec![self.hint("name-first")], Some(self.open("deal", "deal", &[])));
        } else if card == Card::Opportunist {
            let priced = |new: &Card| {
                say!(self.lang, "tokyo-priced", card = new.title(self.lang), cost = duel[seat].price(*new))
            };
            next.hints = vec![self.lang.list(&duel.revealed.iter().map(priced).collect::<Vec<_>>())];
        }
        next
    }

    /// The form of a card that the monster can use now.
    fn card(self, seat: Seat, card: Card) -> Option<Shortcut> {
        let filling = used(seat, &self.duel.use_by(seat, card)?);
        let label = match card {
            Card::PoisonSpit | Card::ShrinkRay => say!(self.lang, format!("tokyo-button.{card}")),
            _ if seat == self.duel.active() => card.name(self.lang),
            _ => format!("{}: {}", self.duel[seat].name, card.name(self.lang)),
        };
        Some(Shortcut { label, filling, is_direct: false })
    }

    fn naming(self) -> Vec<Shortcut> {
        let duel = self.duel;
        let named = duel.market.iter().filter(|_| duel.has_real_deck());
        let again = named.map(|card| self.open("redeal", "redeal", &[("card", key(Thing::Card(*card)))]));
        again.chain((duel.gaps() > 0).then(|| self.open("deal", "deal", &[]))).collect()
    }
}

/// The form of a card, starting with choices that the rules allow.
fn used(seat: Seat, power: &Power) -> Filling {
    let (monster, card) = (|seat| key(Thing::Monster(seat)), |card| key(Thing::Card(card)));
    let choices = match *power {
        Power::HealingRay { monster: patient, .. } => vec![("monster", monster(patient))],
        Power::ParasiticTentacles { monster: seller, card: sold } => {
            vec![("monster", monster(seller)), ("bought", card(sold))]
        }
        Power::Opportunist { card: new } => vec![("bought", card(new))],
        Power::RapidHealing { health } => vec![("health", health.to_string())],
        _ => Vec::new(),
    };
    filling("use", &[vec![("card", card(power.card())), ("by", monster(seat))], choices].concat())
}
