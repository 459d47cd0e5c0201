//! The order that one clause of a post gives, and how far it can be trusted.

use std::ops::Range;

use super::clauses::{Clause, Mood};
use super::numbers::Unit;
use super::ranking::{Guess, REFUSED};
use super::search::Search;
use super::text::Text;
use super::{Suggestion, names, secrets};
use crate::engine::{Action, Forecast, Game, PlayerId, Possibilities, Right, SlotKind, sentence_among_others};
use crate::lang::say;
use crate::view::{Filling, Key, Named};

/// What an order has to score, and to get from its hints, to be told from the story round it.
const LEAST_SCORE: f32 = 3.6;
const LEAST_HINTED: f32 = 2.0;

#[derive(Clone, Debug)]
pub(crate) struct FoundOrder {
    pub order: Suggestion,
    /// Every value of its form. An order is filled in anew when it is played, so that it gets ids of its own.
    pub filling: Filling,
    /// The sentence that it was taken from.
    pub quote: String,
    /// The bytes of that sentence which it was made of.
    pub used_in_quote: Vec<Range<usize>>,
    /// A checklist may offer it as taken. Of any other order it asks the host.
    pub is_sure: bool,
    /// Its words name no other player who might be the one to give it.
    pub is_writers: bool,
    /// Why it may be no order after all.
    pub caution: Option<String>,
    pub is_secret: bool,
    /// Its own sentence asks for secrecy, and it has no switch for that.
    pub cannot_be_hidden: bool,
    /// The name of the switch that makes it secret, if it has one.
    pub secret_slot: Option<String>,
    /// The host's reason for playing it against the rules.
    pub force: Option<String>,
}

impl FoundOrder {
    /// Nothing is known yet of how far it can be trusted.
    fn of<G: Game>(all: &Possibilities<'_, G>, action: &Action<G>, quote: &str) -> Option<FoundOrder> {
        Some(FoundOrder {
            order: in_checklist(all, action)?,
            filling: action.filling(|_| true),
            quote: quote.to_owned(),
            used_in_quote: Vec::new(),
            is_sure: false,
            is_writers: true,
            caution: None,
            is_secret: secrets::is_secret(action),
            cannot_be_hidden: false,
            secret_slot: secrets::secret_slot(action).map(|slot| slot.name.clone()),
            force: None,
        })
    }

    /// It is `None` if the order is a secret already, or cannot be one.
    pub(super) fn as_secret<G: Game>(&self, all: &Possibilities<'_, G>) -> Option<FoundOrder> {
        let (order, _) = with_value(all, self, self.secret_slot.as_ref().filter(|_| !self.is_secret)?, "on")?;
        Some(FoundOrder { is_secret: true, ..order })
    }

    /// It is `None` if the slot has that value already, or cannot have it.
    pub(crate) fn with<G: Game>(&self, all: &Possibilities<'_, G>, slot: &str, value: &str) -> Option<FoundOrder> {
        self.filling.values.iter().all(|it| it.0 != slot || it.1 != value).then_some(())?;
        with_value(all, self, slot, value).map(|(order, _)| order)
    }

    /// Its sentence with that value in a slot. It is for a checklist, in which a box says whether it is a secret.
    pub(crate) fn told_with<G: Game>(&self, all: &Possibilities<'_, G>, value: Option<(&str, &str)>) -> Option<String> {
        let open = self.secret_slot.as_deref().filter(|_| self.is_secret).map(|slot| (slot, ""));
        if open.or(value).is_none() {
            return Some(self.order.told.clone());
        }
        let filling =
            open.into_iter().chain(value).fold(self.filling.clone(), |it, (slot, value)| with(it, slot, value));
        Some(sentence_among_others::<G>(all.state, all.action(&filling)?.content.as_move()?, all.lang))
    }
}

/// An order as one clause gives it.
pub(super) struct Reading {
    /// Where the words that it was made of start in the post.
    pub used: Vec<usize>,
    pub sentence: usize,
    /// Where its clause starts.
    pub start: usize,
    pub score: f32,
    /// Of a sentence's readings with one subject, only the best is kept.
    pub subject: String,
    /// The thing that it is about, unless that is the writer's escave.
    pub about: Option<Key>,
    pub names_secret: bool,
    /// The writer has had second thoughts since, so another order for the same subject stands beside it.
    pub is_doubted: bool,
    pub order: FoundOrder,
}

fn with(mut filling: Filling, slot: &str, value: &str) -> Filling {
    filling.values.retain(|(name, _)| name != slot);
    filling.values.push((slot.to_owned(), value.to_owned()));
    filling
}

/// The same order with another value in one slot. Its words did not give that, so it is not sure.
pub(super) fn with_value<G: Game>(
    all: &Possibilities<'_, G>,
    order: &FoundOrder,
    slot: &str,
    value: &str,
) -> Option<(FoundOrder, Action<G>)> {
    let filling = with(order.filling.clone(), slot, value);
    let action = all.action(&filling)?;
    Some((
        FoundOrder { order: in_checklist(all, &action)?, filling, is_sure: false, force: None, ..order.clone() },
        action,
    ))
}

/// The player's order that the clause gives, if it clearly gives one.
pub(super) fn read<G: Game>(
    search: &Search<'_, G>,
    player: PlayerId,
    own @ Clause { text: clause, start, sentence, mood, .. }: &Clause<'_>,
) -> Option<Reading> {
    let (all, evidence) = (search.all, search.evidence(clause));
    let is_order = |mv: &G::Move| G::right(all.state, player, mv) != Right::None && !G::ends_turn_of(mv, player);
    // Any sentence would do as the story of a boon, and would use that boon up.
    let best = search.rank(&evidence).into_iter().find(|it| {
        it.hinted >= LEAST_HINTED
            && !it.keeps_text
            && it.action.is_whole()
            && it.action.content.as_move().is_some_and(is_order)
    });
    // The host has to hear of an order that the rules refuse too, if there is no doubt that it was given.
    let is_clear = |it: &Guess<G>| {
        let allowance =
            if search.hints.has_mark("post.refused", it.action.verb.name) { REFUSED } else { REFUSED / 2.0 };
        it.score >= LEAST_SCORE || it.score + allowance >= LEAST_SCORE && all.forecast(&it.action).refusal.is_some()
    };
    let Guess { score, mut doubts, action, used, .. } = best.filter(|it| is_clear(it) && !it.doubts.is_made_up)?;
    let is_past = |place: usize| clause.words[place].is_past() && !evidence.is_at("post.noun", place);
    let is_past = evidence.hits_of_verb(action.verb).any(|hit| hit.weight > 1.0 && is_past(hit.places[0]));
    // «Построишь Бюро» is said to somebody else.
    evidence.hits_of_verb(action.verb).all(|hit| !clause.words[hit.places[0]].plain.ends_with("шь")).then_some(())?;
    // «Отменяем её» may go back to the sentence before, and «вангера не надо» does not.
    let is_named = |it: &Named| names::find(&it.text, &clause.words, |at| !clause.words[at].is_earlier()).is_some();
    if search.hints.has_mark("post.named", action.verb.name) && !action.about().is_some_and(is_named) {
        own.telling_words().all(|start| used.iter().any(|it| clause.words[*it].bytes.start == start)).then_some(())?;
        doubts.assumes_thing = true;
    }
    // «Шнырь вернулся» neither is for now nor says where to.
    (!is_past || !doubts.assumes_thing).then_some(())?;
    // «В шестом отдам».
    let is_left = |place: usize| clause.words[place].is_own() && !used.contains(&place);
    let leaves_date = evidence.numbers.iter().any(|it| it.unit == Unit::Date && is_left(it.places[0]));
    // «Коридор переносим: не на Икспло, а на Глоркс».
    let is_ruled_out = |place: usize| !clause.words[place].is_earlier() && evidence.is_ruled_out(place);
    let replaces = evidence.hits("post.replaces").next().is_some()
        || evidence.mentions.iter().any(|(_, cover)| cover.start().is_some_and(is_ruled_out));
    let caution = match mood {
        _ if follows_other_player(search, clause, &used) => Some(say!(all.lang, "post-caution.other")),
        _ if search.hints.has_mark("post.named", action.verb.name)
            && evidence.hits_of_verb(action.verb).all(|hit| hit.weight <= 2.0) =>
        {
            Some(say!(all.lang, "post-caution.takes-back"))
        }
        _ if replaces => Some(say!(all.lang, "post-caution.replaces")),
        Mood::Plain if doubts.assumes_thing => Some(say!(all.lang, "post-caution.assumed")),
        Mood::Plain if !leaves_date => is_past.then(|| say!(all.lang, "post-caution.past")),
        _ => Some(say!(all.lang, "post-caution.plan")),
    };
    let found = FoundOrder::of(all, &action, clause.whole)?;
    // An aside may go on for several sentences.
    let (order, may_tell) = (&found.order, !evidence.places("secrecy").is_empty() && !found.is_secret);
    let other_name = evidence.name_missing_from(&order.told, &used);
    let caution = other_name.map(|name| say!(all.lang, "post-caution.name", name = name)).or(caution);
    let cannot_be_hidden = found.secret_slot.is_none() && secrets::asks_for_secrecy(&evidence);
    let caution = cannot_be_hidden.then(|| say!(all.lang, "post-caution.public")).or(caution);
    // A vanger gets one order, and the writer's escave any number.
    let about =
        action.about().and_then(|it| it.key.as_ref()).filter(|key| Some(*key) != search.writer.map(G::key).as_ref());
    let subject = about.map_or(order.told.clone(), |key| format!("{} {}", key.0, action.verb.name));
    let Forecast { outlook, refusal, .. } = &order.forecast;
    // «Строим планы» reads like any request, so one without a date is taken only when the host says so.
    let is_unpriced = lacks_date(&action) && outlook.due.flatten().is_none();
    let is_sure = !doubts.has_guess
        && caution.is_none()
        && !may_tell
        && !is_unpriced
        && outlook.losses.is_empty()
        && refusal.is_none();
    Some(Reading {
        about: about.cloned(),
        sentence: *sentence,
        start: *start,
        used: used.iter().map(|place| clause.words[*place].bytes.start).collect(),
        score,
        subject,
        names_secret: secrets::is_titled_as_secret(search, &action),
        is_doubted: false,
        order: FoundOrder { is_sure, is_writers: !doubts.is_others, caution, cannot_be_hidden, ..found },
    })
}

/// As in «ворчит, что Боря строит склад».
fn follows_other_player<G: Game>(search: &Search<'_, G>, clause: &Text<'_>, used: &[usize]) -> bool {
    let first = used.iter().copied().find(|place| clause.words[*place].is_own()).unwrap_or_default();
    let is_before = |place: usize| place < first && clause.words[place].is_own();
    let mut others = search.stand_ins.iter().filter(|it| Some(&it.0) != search.writer.map(G::key).as_ref());
    others.any(|(_, name, _)| names::find(name, &clause.words, is_before).is_some_and(|it| it.is_exact))
}

fn lacks_date<G: Game>(action: &Action<G>) -> bool {
    action.slots().iter().find(|slot| slot.kind == SlotKind::Date).is_some_and(|slot| slot.values.is_empty())
}

fn in_checklist<G: Game>(all: &Possibilities<'_, G>, action: &Action<G>) -> Option<Suggestion> {
    let told = sentence_among_others::<G>(all.state, action.content.as_move()?, all.lang);
    Some(Suggestion { told, ..Suggestion::of(all, action) })
}

/// The move that accounts for all the words, as a line about that player. The host has said that they give one, so
/// they need not stand out from a story.
pub(super) fn order_meant<G: Game>(all: &Possibilities<'_, G>, player: PlayerId, words: &str) -> Option<FoundOrder> {
    let name = G::players(all.state).into_iter().find(|it| it.id == player)?.name;
    let (search, line) = (Search::new(all), format!("{name}: {words}"));
    let text = Text::of(&line);
    let evidence = search.evidence(&text);
    let has_all_words = |it: &Guess<G>| !it.keeps_text && evidence.phrases_without(&it.used).is_empty();
    let is_move =
        |it: &Guess<G>| it.action.is_whole() && !it.doubts.is_made_up && it.action.content.as_move().is_some();
    let Guess { action, .. } = search.rank_line(&evidence).into_iter().find(|it| has_all_words(it) && is_move(it))?;
    FoundOrder::of(all, &action, words)
}
