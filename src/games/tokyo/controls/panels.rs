//! The dice, the market and the decisions. Everybody sees them, and whoever's move it is can press them.

use super::rights::{may_play, player_id};
use crate::engine::{Die, Form, Panel, PanelStyle, Part, Rehearsal, Viewer, Views};
use crate::games::tokyo::words::spell;
use crate::games::tokyo::{TokyoGame, model::*, views};
use crate::lang::{Lang, say};

pub(super) fn panels(duel: &Duel, viewer: Viewer, lang: Lang) -> Vec<Panel> {
    let offers = Offers { duel, viewer, lang };
    if !duel.is_started() {
        return Vec::from_iter((viewer == Viewer::Host).then(|| offers.start()));
    }
    if duel.is_over() {
        return Vec::new();
    }
    let decisions = duel.decisions().into_iter().map(|open| offers.decision(open));
    let mut panels: Vec<Panel> =
        decisions.chain([offers.dice(), offers.uses(), offers.market(), offers.turn()]).collect();
    panels.retain(|panel| !panel.forms.is_empty() || !panel.dice.is_empty() || !panel.text.is_empty());
    panels
}

struct Offers<'a> {
    duel: &'a Duel,
    viewer: Viewer,
    lang: Lang,
}

impl Offers<'_> {
    fn label(&self, key: &str) -> String {
        say!(self.lang, format!("tokyo-form.{key}"))
    }

    fn is_open(&self, mv: &Move) -> bool {
        may_play(self.duel, self.viewer, mv) && self.duel.allows(mv)
    }

    fn line(&self, mv: &Move) -> String {
        spell(self.duel, mv, self.lang).done()
    }

    /// A button, if the move is the viewer's and is legal.
    fn button(&self, key: &str, mv: &Move) -> Option<Form> {
        self.is_open(mv).then(|| Form::new(self.label(key)).words(self.line(mv)))
    }

    fn start(&self) -> Panel {
        let names = ["first-player", "first-monster", "second-player", "second-monster", "third-monster"];
        let form = Form::new(self.label("start")).words("start");
        let form = names.into_iter().fold(form, |form, key| form.name(self.label(key)));
        let form = form.switch("--real", self.label("real")).switch("--opening occupied", self.label("occupied"));
        Panel::new(PanelStyle::Open, self.label("set-up"), [form.main()])
    }

    fn decision(&self, decision: Decision) -> Panel {
        let decider = Viewer::Player(player_id(self.duel, self.duel.deciding_side(decision)));
        let mut panel = Panel::of_decision(TokyoGame::prompt(self.duel, &decision, self.lang));
        panel.forms.retain(|_| self.viewer == Viewer::Host || self.viewer == decider);
        panel
    }

    fn dice(&self) -> Panel {
        let (duel, lang, stage) = (self.duel, self.lang, self.duel.turn.stage);
        let die = |face: Face| Die { letter: face.letter(Lang::En), name: face.in_words(lang) };
        let dice: Vec<Die> = duel.turn.dice.faces().filter(|_| stage != TurnStage::Ready).map(die).collect();
        let mut panel = Panel::new(PanelStyle::Open, self.label("dice"), []);
        if stage == TurnStage::Ready {
            panel.forms.extend(self.button("roll", &Move::Roll { dice: None }).map(Form::main));
            if duel.has_real_deck() && !panel.forms.is_empty() {
                panel.forms.push(Form::new(self.label("real-dice")).words("keep").typed(self.label("faces")));
            }
            return panel;
        }
        let is_throwing = matches!(stage, TurnStage::Throwing | TurnStage::Spending);
        let one_die = duel.turn.dice.faces().next().map(|face| Move::Reroll { from: face.times(1), to: None });
        if is_throwing && one_die.is_some_and(|reroll| self.is_open(&reroll)) {
            let label = say!(lang, "tokyo-form.reroll", left = duel.rerolls_left());
            panel
                .forms
                .push(Form { text: self.label("tap"), ..Form::new(label) }.words("reroll").part(Part::Dice { dice }));
        } else {
            panel.dice = dice;
        }
        panel.forms.extend(self.button("keep", &Move::Keep { dice: None }).filter(|_| is_throwing).map(Form::main));
        panel
    }

    /// The cards that can be used now. Those that answer an open decision are offered with that decision.
    fn uses(&self) -> Panel {
        let duel = self.duel;
        let cards = if duel.decisions().is_empty() { duel.usable_cards() } else { Vec::new() };
        let form = |card: Card| {
            let holders: Vec<Seat> = duel.seats().filter(|seat| duel[*seat].has(card)).collect();
            let users = if holders.len() > 1 { holders.into_iter().map(Some).collect() } else { vec![None] };
            let moves = duel.uses(card).flat_map(|power| users.iter().map(move |by| (power.clone(), *by)));
            let option = |(power, by): (Power, Option<Seat>)| {
                let label = self.choice(&power, by);
                Some(Move::Use { power, by }).filter(|mv| self.is_open(mv)).map(|mv| (label, self.line(&mv)))
            };
            let form = Form { text: card.text(self.lang), ..Form::new(card.name(self.lang)) };
            match moves.filter_map(option).collect::<Vec<_>>().as_slice() {
                [] => None,
                _ if card == Card::MadeInALab && duel.has_real_deck() && duel.top.is_none() => {
                    Some(form.words(format!("use {card}")).name(self.label("card")))
                }
                _ if card == Card::MonsterBatteries => {
                    let most = duel[duel.active()].energy.unsigned_abs();
                    Some(form.words(format!("use {card}")).part(Part::Number { label: self.label("energy"), most }))
                }
                [(label, words)] if label.is_empty() => Some(form.words(words)),
                options => Some(form.select(card.name(self.lang), options.to_vec())),
            }
        };
        Panel::new(PanelStyle::Open, self.label("use"), cards.into_iter().filter_map(form))
    }

    /// What tells this use of a card from its other uses.
    fn choice(&self, power: &Power, by: Option<Seat>) -> String {
        let (lang, name) = (self.lang, |seat: Seat| self.duel[seat].name.clone());
        let what = match *power {
            Power::HerdCuller { from } | Power::PsychicProbe { from, .. } => Some(from.in_words(lang)),
            Power::PlotTwist { from, to } | Power::Stretchy { from, to } => {
                Some(format!("{} → {}", from.in_words(lang), to.in_words(lang)))
            }
            Power::HealingRay { monster, .. } => Some(name(monster)),
            Power::Mimic { card } | Power::Opportunist { card } => Some(card.name(lang)),
            Power::ParasiticTentacles { monster, card } => Some(format!("{} ({})", card.name(lang), name(monster))),
            Power::Metamorph { ref cards } => Some(Card::titles(cards, lang)),
            _ => None,
        };
        by.map(name).into_iter().chain(what).collect::<Vec<_>>().join(": ")
    }

    fn market(&self) -> Panel {
        let (duel, lang, buyer) = (self.duel, self.lang, &self.duel[self.duel.active()]);
        let is_buying = duel.turn.stage == TurnStage::Buying && duel.decisions().is_empty();
        let rehearsal = Rehearsal::<TokyoGame>::new(duel, self.viewer, lang);
        let offer = |&card: &Card| {
            let (badge, purchase) = (buyer.price(card).to_string(), Move::Buy { card });
            let form = Form { text: views::effect(card, lang), badge, ..Form::new(card.name(lang)) };
            if is_buying && may_play(duel, self.viewer, &purchase) {
                form.words(self.line(&purchase)).unless(rehearsal.cause(&purchase))
            } else {
                form
            }
        };
        let top = duel.top.iter().filter(|_| buyer.has(Card::MadeInALab));
        let gaps = (duel.gaps() > 0).then(|| say!(lang, "tokyo-board.gaps", count = duel.gaps()));
        Panel::new(PanelStyle::Cards, say!(lang, "tokyo-board.market"), duel.market.iter().chain(top).map(offer))
            .with_text(gaps.unwrap_or_default())
    }

    fn turn(&self) -> Panel {
        let duel = self.duel;
        let named = |key: &str, verb: &str| Form::new(self.label(key)).words(verb).typed(self.label("card"));
        let may_buy = duel.may_buy_from_gap() && may_play(duel, self.viewer, &Move::Sweep);
        let forms = [
            self.button("end", &Move::End).map(Form::main),
            self.button("sweep", &Move::Sweep),
            may_buy.then(|| named("buy-named", "buy")),
            (duel.gaps() > 0 && self.viewer != Viewer::All).then(|| named("deal", "deal")),
        ];
        Panel::new(PanelStyle::Open, String::new(), forms.into_iter().flatten())
    }
}
