//! Finds the orders in a player's post, clause by clause.

use super::ranking::{Guess, REFUSED, Search};
use super::text::{Gap, Text, Word, words};
use super::{Suggestion, check_length, secrets, titles};
use crate::engine::{Game, PlayerId, Possibilities, Right, SlotKind};
use crate::error::Result;
use crate::view::Filling;

/// What an order has to score, and to get from its hints, to be told from the story round it.
const LEAST_SCORE: f32 = 3.6;
const LEAST_HINTED: f32 = 2.0;
/// What a word counts in another clause of the sentence, and in each sentence before. A clause often leaves its vanger
/// to be understood from those.
const SAME_SENTENCE: f32 = 0.8;
const EARLIER: [f32; 2] = [0.62, 0.55];
/// How many words round a clause are looked at.
const CONTEXT: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct FoundOrder {
    pub order: Suggestion,
    /// Every value of its form. An order is filled in anew when it is played, so that it gets ids of its own.
    pub filling: Filling,
    /// The sentence that it was taken from.
    pub quote: String,
    /// It has an "if" or a "not", cannot be as secret as it asks, costs somebody a loss, or has a value that the post
    /// does not give.
    /// So the host has to look at it before it is taken.
    pub is_doubtful: bool,
    pub is_secret: bool,
}

pub(crate) struct FoundOrders {
    pub orders: Vec<FoundOrder>,
    /// The questions, and the sentences or clauses that may hold an order which is not among those.
    pub passed_over: Vec<String>,
    /// The post has a secret order or a private aside, so it must not become a public note.
    pub is_confidential: bool,
}

/// `all` are the host's, since a date in a post is one that the host can give.
pub(crate) fn orders_in<G: Game>(all: &Possibilities<'_, G>, player: PlayerId, post: &str) -> Result<FoundOrders> {
    check_length(post)?;
    let mut search = Search::new(all);
    search.writer = G::players(all.state).into_iter().find(|it| it.id == player).and_then(|it| it.seat);
    let whole = Text { whole: post, words: secrets::without_those_kept_out(&search, words(post)).0 };
    let (words, has_aside) = (&whole.words, secrets::is_confidential(all, &search.evidence(&whole)));
    let numbered = |starts: &dyn Fn(&Word<'_>) -> bool| {
        let next = |count: &mut usize, word: &Word<'_>| {
            *count += usize::from(starts(word));
            Some(*count)
        };
        words.iter().scan(0, next).collect::<Vec<usize>>()
    };
    let sentences = numbered(&|word| word.gap == Gap::Sentence);
    let is = |word: &Word<'_>, any: &[&str]| any.contains(&word.plain.as_str());
    // What an order is for belongs to that order.
    let parts = |word: &Word<'_>| {
        word.gap == Gap::Comma && !is(word, &["чтобы", "чтоб"]) || is(word, &["и", "а", "and", "then"])
    };
    let clauses = numbered(&|word| word.gap == Gap::Sentence || parts(word));
    let mut found: Vec<(f32, String, FoundOrder)> = Vec::new();
    let mut passed_over: Vec<&str> = Vec::new();
    for start in (0..words.len()).filter(|it| *it == 0 || clauses[*it] != clauses[it - 1]) {
        let weight = |place: usize| match sentences[start].checked_sub(sentences[place])? {
            0 if clauses[place] == clauses[start] => Some(1.0),
            0 => Some(SAME_SENTENCE - 0.002 * place.abs_diff(start) as f32),
            back => EARLIER.get(back - 1).map(|weight| weight - 0.002 * (start - place) as f32),
        };
        let near = start.saturating_sub(CONTEXT)..words.len().min(start + CONTEXT);
        let own = || near.clone().filter(|it| sentences[*it] == sentences[start]).map(|it| &words[it].bytes);
        let quote = &post[own().next().map_or(0, |it| it.start)..own().next_back().map_or(0, |it| it.end)];
        let text = Text {
            whole: quote,
            words: near.clone().filter_map(|it| Some(Word { weight: weight(it)?, ..words[it].clone() })).collect(),
        };
        let is_question = post[own().next_back().map_or(0, |it| it.end)..].starts_with('?');
        if !search.is_worth_ranking(&text) {
            let last = found.last().map(|it| &it.2).filter(|last| last.quote == quote);
            let another = last.and_then(|last| with_other_title(&search, &text, last));
            let cues = search.hints.hits(&text.words, "post.order");
            let has_cue = cues.values().flatten().any(|hit| text.words[hit.places[0]].is_own());
            let mut clause = text.words.iter().filter(|word| word.is_own()).map(|word| &word.bytes);
            let start = clause.next().map_or(0..0, Clone::clone);
            let clause = &post[start.start..clause.next_back().map_or(start.end, |last| last.end)];
            passed_over.extend(if is_question {
                Some(quote)
            } else {
                (has_cue && another.is_none()).then_some(clause)
            });
            found.extend(another.map(|order| (0.0, order.order.told.clone(), order)));
            continue;
        }
        let evidence = search.evidence(&text);
        let is_order = |mv: &G::Move| G::right(all.state, player, mv) != Right::None && !G::ends_turn_of(mv, player);
        let best = search.rank(&evidence).into_iter().find(|it| {
            it.hinted >= LEAST_HINTED && it.action.is_whole() && it.action.content.as_move().is_some_and(is_order)
        });
        // The host has to hear of an order that the rules refuse too, if there is no doubt that it was given.
        let is_clear = |it: &Guess<G>| {
            it.score >= LEAST_SCORE
                || it.score + REFUSED / 2.0 >= LEAST_SCORE && all.forecast(&it.action).refusal.is_some()
        };
        let Some(best) = best.filter(|it| is_clear(it) && !is_question) else {
            passed_over.push(quote);
            continue;
        };
        let is_secret = secrets::is_secret(&search, &best.action);
        // An aside may go on for several sentences.
        let may_tell = !evidence.places("secrecy").is_empty() && !is_secret;
        let order = Suggestion::of(all, &best.action);
        let is_doubtful = best.has_guess || may_tell || !order.forecast.outlook.losses.is_empty();
        let order = FoundOrder {
            order,
            filling: best.action.filling(|_| true),
            quote: quote.to_owned(),
            is_doubtful,
            is_secret,
        };
        // A vanger gets one order, and the writer's escave any number.
        let about = best
            .action
            .about()
            .and_then(|it| it.key.clone())
            .filter(|key| Some(key) != search.writer.map(G::key).as_ref());
        let subject = about.map_or(order.order.told.clone(), |key| format!("{} {}", key.0, best.action.verb.name));
        match found.iter_mut().find(|known| known.1 == subject) {
            Some(known) if known.0 < best.score => *known = (best.score, subject, order),
            Some(_) => {}
            None => found.push((best.score, subject, order)),
        }
    }
    let orders: Vec<FoundOrder> = found.into_iter().map(|(.., order)| order).collect();
    passed_over.dedup();
    passed_over.retain(|quote| orders.iter().all(|it| it.quote != *quote));
    Ok(FoundOrders {
        is_confidential: has_aside || orders.iter().any(|it| it.is_secret),
        orders,
        passed_over: passed_over.into_iter().map(str::to_owned).collect(),
    })
}

/// In «строим казарму и склад», the second clause is only "and" and another title for the order of the first.
fn with_other_title<G: Game>(search: &Search<'_, G>, clause: &Text<'_>, last: &FoundOrder) -> Option<FoundOrder> {
    let form = search.all.action(&last.filling)?;
    let slot = form.slots().iter().find(|slot| slot.kind == SlotKind::Title && !slot.values.is_empty())?;
    let own = Text { whole: clause.whole, words: clause.words.iter().filter(|it| it.is_own()).cloned().collect() };
    let evidence = search.evidence(&own);
    let (places, title, _) = titles::cut(&evidence, &|place| place == 0, "", false)?;
    if !evidence.is_at("note.and", 0) || places != (1..own.words.len()) || !evidence.mentions.is_empty() {
        return None;
    }
    let mut filling = last.filling.clone();
    filling.values.iter_mut().filter(|(name, _)| *name == slot.name).for_each(|(_, value)| value.clone_from(&title));
    let order = Suggestion::of(search.all, &search.all.action(&filling)?);
    Some(FoundOrder { order, filling, is_doubtful: true, ..last.clone() })
}
