//! Fills the slots that take a number or a date.

use super::filling::{Filler, GUESS, is_needed};
use super::numbers::{Number, Unit};
use crate::engine::{Count, Game, Slot, SlotOption};
use crate::view::Filling;

/// What a number is worth that a slot takes.
const NUMBER: f32 = 1.5;

/// Which way a date's option moves it.
fn sign_of(option: &SlotOption) -> Option<i64> {
    option.id.parse::<i64>().ok().filter(|_| option.id.starts_with(['+', '-'])).map(i64::signum)
}

impl<G: Game> Filler<'_, '_, G> {
    fn number(&mut self, units: &[Unit]) -> Option<&Number> {
        let evidence = self.evidence;
        // A bare number in another clause is about something else.
        let is_free = |it: &&Number| {
            let word = &evidence.text.words[it.places[0]];
            // In "slips him a beeb", the word that is the sum has hinted at the move too.
            (!self.account.is_used[it.places[0]] || evidence.is_at("unit.one-amount", it.places[0]))
                && (word.is_own() || !word.is_earlier() && (it.unit != Unit::Unsaid || it.is_signed))
        };
        let number =
            units.iter().find_map(|unit| evidence.numbers.iter().filter(is_free).find(|it| it.unit == *unit))?;
        self.account
            .take_all(number.places.iter().copied(), if number.unit == Unit::Unsaid { 0.8 * NUMBER } else { NUMBER });
        Some(number)
    }

    pub(super) fn amount(&mut self, slot: &Slot, filling: &Filling) -> Option<String> {
        let (evidence, cue) = (self.evidence, |kind: &str| format!("{kind}.{}", slot.name));
        // In «проиграла Боре 2 биба», the loss is his gain.
        let has_receiver = self.account.subject.is_some()
            && filling.values.iter().any(|(name, _)| self.search.hints.has_mark("receives", name));
        let is_loss = evidence.hits("sign.less").next().is_some() && !has_receiver;
        let (more, direction) = (evidence.hits(&cue("more")).next(), is_loss.then_some(-1));
        let present = slot.values.first().filter(|_| slot.has_likely_number).and_then(|it| it.parse::<i64>().ok());
        if let Some((half, whole)) = evidence.hits("half").next().zip(present) {
            self.account.take_hit(half, 0.6);
            self.account.doubts.has_guess = true;
            return Some((whole / 2).max(1).to_string());
        }
        let Some(number) = self
            .number(&[
                if self.search.hints.has_mark("spans", slot.name.split('-').next().unwrap_or_default()) {
                    Unit::Span
                } else {
                    Unit::Amount
                },
                Unit::Unsaid,
            ])
            .cloned()
        else {
            let none = evidence.hits(&cue("zero")).next().map(|_| "0".to_owned());
            // «Скверны прибавилось» does not say by how much.
            let step = direction.or(evidence.hits("sign.more").next().map(|_| 1)).map(|step| format!("{step:+}"));
            let guess = none.or(step).or(present.map(|it| it.to_string())).filter(|_| is_needed(slot))?;
            self.account.doubts.has_guess = true;
            self.account.bonus -= GUESS;
            return Some(guess);
        };
        if evidence.hits(&cue("zero")).next().is_some() {
            // «Прощает 1 биб» says what is taken off, and its sentence will say only what is left.
            self.account.doubts.has_guess = true;
            return Some(present.unwrap_or(0).saturating_sub(number.value).max(0).to_string());
        }
        if let Some((more, present)) = more.zip(present) {
            self.account.take_hit(more, 0.3);
            return Some(present.saturating_add(number.value).to_string());
        }
        Some(match (number.is_signed, direction) {
            (true, _) => format!("{:+}", number.value),
            (false, None)
                if evidence.hits("sign.more").next().is_none() && self.search.hints.has_mark("changes", &slot.name) =>
            {
                format!("{:+}", number.value - self.present_figure(filling)?)
            }
            // «Скверна выросла на один».
            (false, None)
                if evidence.hits("sign.more").next().is_some()
                    && evidence.is_at("sign.by", number.places[0].wrapping_sub(1)) =>
            {
                format!("{:+}", number.value)
            }
            (false, Some(sign)) => format!("{:+}", number.value * sign),
            (false, None) => number.value.to_string(),
        })
    }

    /// «На самом деле 8 здоровья» is a change from what the sheet has in the field that the form has chosen.
    fn present_figure(&self, filling: &Filling) -> Option<i64> {
        let (all, mut values) = (self.search.all, filling.values.iter().map(|(_, id)| id));
        let thing = values.clone().find_map(|id| G::thing_of(all.state, id))?;
        let fields = G::sheet(all.state, thing, all.lang).fields;
        values.find_map(|id| fields.iter().find(|it| it.id == id)?.value.parse().ok())
    }

    /// What is added to the sum that the form has so far. «Один сверху» names it, and «вернёт три» the total.
    pub(super) fn surplus(&mut self, slot: &Slot, filling: &Filling) -> Option<Vec<String>> {
        let (evidence, sum) = (self.evidence, filling.values.last()?.1.parse::<i64>().ok()?);
        let beside = |mark: &str| {
            let cues = evidence.places(&format!("{mark}.{}", slot.name));
            let is_beside = |place: &usize| cues.iter().any(|cue| cue.abs_diff(*place) == 1);
            evidence.numbers.iter().find(|it| {
                matches!(it.unit, Unit::Amount | Unit::Unsaid)
                    && !self.account.is_used[it.places[0]]
                    && it.places.iter().any(is_beside)
            })
        };
        let total = || beside("total").filter(|it| it.value >= sum).map(|it| (it, it.value - sum));
        let (number, surplus) = beside("surplus").map(|it| (it, it.value)).or_else(total)?;
        self.account.take_all(number.places.iter().copied(), NUMBER);
        (surplus > 0).then(|| vec![surplus.to_string()])
    }

    /// A slot either gives a date, or moves one. The usual options of the latter say which way it is expected to move.
    pub(super) fn date(&mut self, slot: &Slot) -> Option<Vec<String>> {
        let (evidence, moves) = (self.evidence, slot.options.iter().any(|it| it.id.starts_with('-')));
        let unknown = slot.options.last().map(|it| it.id.as_str()).filter(|id| !id.ends_with(char::is_numeric));
        let said = [("date.sooner", -1), ("date.later", 1)]
            .into_iter()
            .find(|(key, _)| moves && evidence.hits(key).next().is_some());
        let usual: Vec<i64> = slot.options.iter().filter(|it| it.is_usual).filter_map(sign_of).collect();
        let expected = usual.first().copied().filter(|first| usual.iter().all(|it| it == first));
        let sign = said.map(|it| it.1).or(expected).unwrap_or(1);
        // «Переносим на 11» names a cycle, since nobody moves a date that far without saying which way.
        // So does «срок 19» where only cycles are offered.
        let today = i64::from(G::chapter(self.search.all.state));
        let has_only_dates = slot.options.iter().all(|it| sign_of(it).is_none());
        let least =
            if has_only_dates { Some(today) } else { (moves && said.is_none() && expected.is_none()).then_some(6) };
        let is_far = |number: &Number| !number.is_signed && least.is_some_and(|least| number.value > least);
        // A post gives its dates a unit: in «закажу двух рафф», the number is none.
        let units = [Unit::Date, Unit::Span, Unit::Unsaid];
        let is_bare = self.search.writer.is_none() || evidence.numbers.iter().any(|it| it.is_signed);
        let number = self.number(&units[..if is_bare { 3 } else { 2 }]).cloned();
        // «Срок 10» may be so many chapters, or the chapter of that number.
        let bare = number.as_ref().filter(|it| it.unit == Unit::Unsaid && !it.is_signed && it.value > today);
        self.account
            .other_readings
            .splice(..0, bare.filter(|it| !is_far(it)).map(|it| (slot.name.clone(), it.value.to_string())));
        let value = match &number {
            Some(number) if number.unit == Unit::Date || number.unit == Unit::Unsaid && is_far(number) => {
                Some(number.value.to_string())
            }
            // «Будет готов через 2» counts from today, and not from its old date. So does any span if it had none.
            Some(number) if has_only_dates || moves && evidence.is_at("date.in", number.places[0].wrapping_sub(1)) => {
                Some(today.saturating_add(number.value).to_string())
            }
            Some(number) => Some(format!("{:+}", if number.is_signed { number.value } else { number.value * sign })),
            None => {
                let keys = [("date.none", unknown.unwrap_or_default()), ("date.next", if moves { "" } else { "+1" })];
                let named = keys
                    .into_iter()
                    .find_map(|(key, id)| Some((evidence.hits(key).next()?, id)).filter(|_| !id.is_empty()));
                named.inspect(|(hit, _)| self.account.take_hit(hit, 0.7));
                // A player's «в следующем цикле построим» is a plan, and sets no price.
                self.account.doubts.has_guess |= named.is_some() && self.search.writer.is_some();
                let that_way =
                    || slot.options.iter().find(|it| said.is_some() && it.is_usual && sign_of(it) == Some(sign));
                named.map(|(_, id)| id.to_owned()).or_else(|| that_way().map(|it| it.id.clone()))
            }
        };
        let taken =
            value.as_ref().and_then(|value| value.parse::<i64>().ok().filter(|_| value.starts_with(['+', '-'])));
        if moves && expected.is_some_and(|expected| expected != taken.map_or(sign, i64::signum)) {
            self.account.bonus -= 2.5;
        }
        said.into_iter()
            .flat_map(|(key, _)| evidence.hits(key).take(1))
            .for_each(|hit| self.account.take_hit(hit, 0.6));
        // A date that nobody has given is left open, and not made up.
        let is_lacking = value.is_none() && is_needed(slot) && !moves;
        let open = unknown.filter(|_| is_lacking).map(str::to_owned);
        if is_lacking {
            self.account.doubts.has_guess |= self.search.writer.is_none();
            self.account.bonus -= GUESS;
        }
        value.or(open).map(|value| vec![value]).or((slot.count == Count::Expected).then(Vec::new))
    }
}
