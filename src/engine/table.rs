//! Where one move is decided: the state, the rules waived, the draws made and the events so far.

use std::fmt::Display;
use std::mem::discriminant;
use std::ops::Deref;

use super::{Chance, Draw, DrawKey, Rules, Telling};
use crate::lang::Lang;
use crate::view::Told;

pub(crate) type Ruling<G, T = ()> = Result<T, Refused<G>>;

/// A move that the rules do not allow.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refused<G: Rules> {
    pub refusal: G::Refusal,
    /// Whether `--force` would waive it.
    pub waivable: bool,
    /// Set if the program had drawn something before it refused.
    pub before_draw: Option<Box<BeforeDraw<G>>>,
    /// Whether, in a move that is decided again, that was something which it had not drawn the first time.
    pub after_fresh_draw: bool,
}

impl<G: Rules> Refused<G> {
    pub(crate) fn is_after_draw(&self) -> bool {
        self.before_draw.is_some()
    }
}

/// What a move did before its first draw. It is all that may be shown of a move that is not recorded, and it is the
/// same whether the rest is then allowed or refused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BeforeDraw<G: Rules> {
    pub events: Vec<G::Event>,
    pub told: Vec<Told<G::Thing>>,
}

/// Which rules the host has set aside for this move.
#[derive(Clone, Debug)]
pub(crate) enum Waiver<G: Rules> {
    Nothing,
    /// Only the rules that were waived when the move was first played.
    These(Vec<G::Refusal>),
    Everything,
}

/// All that an accepted move did.
#[derive(Clone, Debug)]
pub(crate) struct Decided<G: Rules> {
    pub events: Vec<G::Event>,
    pub waived: Vec<G::Refusal>,
    pub warnings: Vec<G::Refusal>,
    pub draws: Vec<Draw>,
    /// The events in words, if a language was given.
    pub told: Vec<Told<G::Thing>>,
    /// Set if the program drew, even in a part of the move that was tried and taken back.
    pub before_draw: Option<Box<BeforeDraw<G>>>,
}

impl<G: Rules> Default for Decided<G> {
    fn default() -> Decided<G> {
        let (events, waived, warnings, draws, told) = Default::default();
        Decided { events, waived, warnings, draws, told, before_draw: None }
    }
}

pub(super) type Tell<G> = fn(&<G as Rules>::State, &<G as Rules>::Event, Lang) -> Option<Told<<G as Rules>::Thing>>;

/// The state as a rule sees it: read through `Deref`, and changed only by [`Table::emit`].
pub(crate) struct Table<'a, G: Rules> {
    state: &'a mut G::State,
    waiver: Waiver<G>,
    chance: Chance,
    /// How to put each event into words, if that is wanted.
    teller: Option<(Tell<G>, Lang)>,
    decided: Decided<G>,
    /// A part of the move that was taken back had made a fresh draw.
    had_fresh_draw: bool,
}

impl<G: Rules> Deref for Table<'_, G> {
    type Target = G::State;

    fn deref(&self) -> &G::State {
        self.state
    }
}

impl<'a, G: Rules> Table<'a, G> {
    /// Decides `mv` and applies its events to `state`. With a language, it also tells them.
    pub(crate) fn play(
        state: &'a mut G::State,
        mv: &G::Move,
        waiver: Waiver<G>,
        chance: Chance,
        lang: Option<Lang>,
    ) -> Ruling<G, Decided<G>>
    where
        G: Telling,
    {
        Self::play_with(state, mv, waiver, chance, lang.map(|lang| (G::tell as Tell<G>, lang)))
    }

    /// The same, with the function that words each event.
    pub(super) fn play_with(
        state: &mut G::State,
        mv: &G::Move,
        waiver: Waiver<G>,
        chance: Chance,
        teller: Option<(Tell<G>, Lang)>,
    ) -> Ruling<G, Decided<G>> {
        let mut table = Table { state, waiver, chance, teller, decided: Decided::default(), had_fresh_draw: false };
        let ruling = G::decide(&mut table, mv);
        debug_assert!(ruling.is_ok() || table.decided.events.is_empty(), "{mv:?} emitted, then refused: {ruling:?}");
        ruling.map(|()| Decided { draws: table.chance.into_draws(), ..table.decided })
    }

    /// The state as it would be after the move. Its cards and dice come from a dummy seed, and so reveal nothing.
    pub(crate) fn try_out(state: &G::State, mv: &G::Move, waiver: Waiver<G>) -> Ruling<G, G::State>
    where
        G: Telling,
    {
        let mut copy = state.clone();
        Table::play(&mut copy, mv, waiver, Chance::new(0, 0), None).map(|_| copy)
    }

    /// Refuses the move unless the rule is `kept` or the host has waived it with `--force`.
    pub(crate) fn require_unless_forced(&mut self, kept: bool, refusal: G::Refusal) -> Ruling<G> {
        if kept {
            return Ok(());
        }
        let waived = match &self.waiver {
            Waiver::Nothing => false,
            Waiver::These(rules) => rules.iter().any(|rule| discriminant(rule) == discriminant(&refusal)),
            Waiver::Everything => true,
        };
        if !waived {
            return Err(Refused { waivable: true, ..self.refuse(refusal) });
        }
        if !self.decided.waived.contains(&refusal) {
            self.decided.waived.push(refusal);
        }
        Ok(())
    }

    /// Refuses the move unless the rule is `kept`, even if it is forced. It is for the rules without which the state
    /// would make no sense.
    pub(crate) fn require_always(&self, kept: bool, refusal: G::Refusal) -> Ruling<G> {
        if kept { Ok(()) } else { Err(self.refuse(refusal)) }
    }

    /// A refusal that `--force` does not waive, for a rule to return.
    pub(crate) fn refuse(&self, refusal: G::Refusal) -> Refused<G> {
        let after_fresh_draw = self.had_fresh_draw || self.chance.has_fresh_draw();
        Refused { refusal, waivable: false, before_draw: self.decided.before_draw.clone(), after_fresh_draw }
    }

    /// Warns the host unless the advice is `kept`. The move goes on either way.
    pub(crate) fn warn_unless(&mut self, kept: bool, warning: G::Refusal) {
        if !kept {
            self.decided.warnings.push(warning);
        }
    }

    /// Records an event and applies it at once.
    pub(crate) fn emit(&mut self, event: G::Event) {
        G::apply(self.state, &event);
        self.decided.told.extend(self.teller.and_then(|(tell, lang)| tell(self.state, &event, lang)));
        self.decided.events.push(event);
    }

    /// One of `options`, or `None` if there are none. An option displays as its id, which has no comma or space.
    pub(crate) fn draw<T: Copy + Display>(&mut self, key: DrawKey, options: &[T]) -> Option<T> {
        let Decided { before_draw, events, told, .. } = &mut self.decided;
        before_draw.get_or_insert_with(|| Box::new(BeforeDraw { events: events.clone(), told: told.clone() }));
        self.chance.pick(key, options)
    }

    /// Runs `steps`, and takes its events back if it refuses. It copies the state, so it is only for the rare move
    /// whose second part cannot be checked until its first has been played.
    pub(crate) fn tentatively<T>(&mut self, steps: impl FnOnce(&mut Self) -> Ruling<G, T>) -> Ruling<G, T> {
        let before = (self.state.clone(), self.decided.clone(), self.chance.clone());
        let ruling = steps(self);
        if ruling.is_err() {
            // Whatever is tried next is tried because of what was drawn, so the draw is not forgotten.
            let before_draw = self.decided.before_draw.take();
            self.had_fresh_draw |= self.chance.has_fresh_draw();
            (*self.state, self.decided, self.chance) = before;
            self.decided.before_draw = before_draw;
        }
        ruling
    }
}
