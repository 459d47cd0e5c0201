//! Escave's narrator. It tells a move when it has heard all of it, so that a cause and its results share a sentence.

use super::heard::Heard;
use super::trade::Trade;
use super::*;

pub(super) struct EscaveNarrator {
    lang: Lang,
    wordings: VariantPicker,
    events: Vec<Event>,
    /// The last event of the entry before, if it had any.
    previous: Option<Event>,
    trade: Trade,
}

impl EscaveNarrator {
    pub(super) fn new(lang: Lang) -> EscaveNarrator {
        EscaveNarrator {
            lang,
            wordings: VariantPicker::default(),
            events: Vec::new(),
            previous: None,
            trade: Trade::default(),
        }
    }
}

impl Narrator<EscaveGame> for EscaveNarrator {
    fn hear(&mut self, _: &State, event: &Event) {
        if !event.changes_nothing() && !matches!(event, Event::Respelled { .. }) {
            self.events.push(event.clone());
        }
    }

    fn end_move(&mut self, state: &State, _: bool) -> Vec<Sentence> {
        let book = Book { state, lang: self.lang, wordings: &self.wordings };
        let previous = std::mem::replace(&mut self.previous, self.events.last().cloned());
        let mut heard = Heard::new(book, std::mem::take(&mut self.events));
        self.trade.tell_before_spending(&mut heard);
        while let Some(event) = heard.events.pop_front() {
            let told = (self.trade.tell(&mut heard, &event))
                .or_else(|| deals::tell(&mut heard, &event))
                .or_else(|| requests::tell(&mut heard, &event))
                .or_else(|| fights::tell(&mut heard, &event))
                .or_else(|| things::tell(&mut heard, &event, previous.as_ref()))
                .or_else(|| world::tell(&mut heard, &event));
            if told.is_none() {
                heard.sentences.extend(voice::tell(book.voice(), &event).and_then(Sentence::from_answer));
            }
        }
        heard.sentences
    }

    fn sum_up(&mut self, state: &State) -> Vec<Sentence> {
        let book = Book { state, lang: self.lang, wordings: &self.wordings };
        let mut heard = Heard::new(book, Vec::new());
        self.trade.tell_sums(&mut heard, |_| true);
        heard.sentences
    }

    fn recap(&self, state: &State) -> Vec<Sentence> {
        recap::recap(Book { state, lang: self.lang, wordings: &VariantPicker::default() })
    }
}
