//! Beebs. What trade brings in is told once for a whole stretch, and not cycle by cycle.

use std::collections::BTreeMap;

use super::heard::{Heard, pick};
use super::*;

/// The takings of each trader that have not been told yet.
#[derive(Default)]
pub(super) struct Trade(BTreeMap<VangerId, Takings>);

#[derive(Clone, Copy)]
struct Takings {
    beebs: u32,
    first_cycle: u32,
    last_cycle: u32,
    is_in_hold: bool,
}

impl Trade {
    /// Tells the takings that this move spends or loses, so that no beeb is spent before the reader has heard of it.
    pub(super) fn tell_before_spending(&mut self, heard: &mut Heard) {
        let state = heard.book.state;
        let spenders: Vec<Purse> =
            heard.events.iter().filter_map(pick!(Event::BeebsMoved { from, .. } => from)).collect();
        let dead: Vec<VangerId> = heard.events.iter().filter_map(pick!(Event::Died { vanger, .. } => vanger)).collect();
        let pays_into = |vanger: VangerId, purse: &Purse| match *purse {
            Purse::Host => false,
            Purse::Treasury(escave) => state[vanger].escave == Some(escave),
            Purse::Hold(owner) => owner == vanger,
        };
        self.tell_sums(heard, |vanger| dead.contains(&vanger) || spenders.iter().any(|it| pays_into(vanger, it)));
    }

    pub(super) fn tell_sums(&mut self, heard: &mut Heard, is_due: impl Fn(VangerId) -> bool) {
        for vanger in self.0.keys().copied().filter(|vanger| is_due(*vanger)).collect::<Vec<_>>() {
            self.tell_sum(heard, vanger, false);
        }
    }

    fn tell_sum(&mut self, heard: &mut Heard, vanger: VangerId, stops: bool) {
        let prose = match self.0.remove(&vanger) {
            Some(Takings { beebs, first_cycle, last_cycle, is_in_hold }) => {
                let cycles = last_cycle - first_cycle + 1;
                // One taking is told in a later cycle than its own, so it is dated.
                let until = if cycles == 1 && last_cycle < heard.book.state.cycle { last_cycle } else { 0 };
                prose!(&heard.book, "story-trade.sum", vanger, beebs, cycles, until, hold = is_in_hold, stops)
            }
            None => prose!(&heard.book, "story-trade.stop", vanger),
        };
        heard.say(Routine, vanger, prose);
    }

    /// Returns `None` for an event that is not about beebs.
    pub(super) fn tell(&mut self, heard: &mut Heard, event: &Event) -> Option<()> {
        let (book, state) = (&heard.book.clone(), heard.book.state);
        match *event {
            Event::StanceChanged { vanger, from, to } if [from, to].contains(&Some(Stance::Trade)) => {
                if from == Some(Stance::Trade) {
                    self.tell_sum(heard, vanger, true);
                }
                let world = state[vanger].world;
                match to {
                    Some(Stance::Trade) => heard.say(Routine, vanger, prose!(book, "story-trade", vanger, world)),
                    Some(Stance::Ambush) => return None,
                    None => {}
                }
            }
            Event::BeebsMoved { to, beebs, cause: Cause::Trade { vanger }, .. } => {
                let new = Takings {
                    beebs: 0,
                    first_cycle: state.cycle,
                    last_cycle: 0,
                    is_in_hold: to == Purse::Hold(vanger),
                };
                let takings = self.0.entry(vanger).or_insert(new);
                (takings.beebs, takings.last_cycle) = (takings.beebs.saturating_add(beebs), state.cycle);
            }
            Event::Ransomed { payer, payee } => {
                let beebs = heard.take(pick!(Event::BeebsMoved { beebs, cause: Cause::Ransom { .. }, .. } => beebs));
                heard.say(Notable, payer, prose!(book, "story-ransom", payer, payee, beebs = beebs.unwrap_or(0)));
            }
            // Beebs paid to shorten a request are told with its new date.
            Event::BeebsMoved { cause: Cause::Price { .. }, .. } if is_payment_next(heard) => {}
            Event::BeebsMoved { from, to, beebs, ref cause } => {
                let (subject, result): (Thing, Prose) = match (from, to) {
                    (Purse::Treasury(from), Purse::Treasury(to)) => {
                        let key = match cause {
                            Cause::Loan => "story-beebs.lent",
                            Cause::Repayment => "story-beebs.repaid",
                            _ => "story-beebs.gift",
                        };
                        (from.into(), prose!(book, key, from, to, beebs))
                    }
                    (Purse::Host, Purse::Treasury(escave)) => {
                        (escave.into(), prose!(book, "story-beebs.gained", escave, beebs))
                    }
                    (Purse::Treasury(escave), Purse::Host) => {
                        (escave.into(), prose!(book, "story-beebs.spent", escave, beebs))
                    }
                    (Purse::Hold(vanger), Purse::Treasury(_)) => {
                        (vanger.into(), prose!(book, "story-beebs.brought", vanger, beebs))
                    }
                    (Purse::Hold(vanger), Purse::Host) => {
                        (vanger.into(), prose!(book, "story-beebs.lost", vanger, beebs))
                    }
                    (Purse::Host, Purse::Hold(vanger)) => {
                        (vanger.into(), prose!(book, "story-beebs.stowed", vanger, beebs))
                    }
                    _ => return None,
                };
                heard.say_because(Routine, subject, cause, result);
            }
            _ => return None,
        }
        Some(())
    }
}

fn is_payment_next(heard: &Heard) -> bool {
    matches!(heard.events.front(), Some(Event::Redated { cause: Cause::Payment { .. }, .. }))
}
