//! Finds the orders in a player's post, clause by clause.

use serde::Serialize;

use super::ranking::{Guess, REFUSED, Search};
use super::text::{Gap, Text, Word, words};
use super::{Suggestion, check_length, secrets, titles};
use crate::engine::{Action, Game, PlayerId, Possibilities, Right, Slot, SlotKind, sentence_among_others};
use crate::error::Result;
use crate::view::{Filling, Key};

/// What an order has to score, and to get from its hints, to be told from the story round it.
const LEAST_SCORE: f32 = 3.6;
const LEAST_HINTED: f32 = 2.0;
/// What a word counts in another clause of the sentence, and in each sentence before. A clause often leaves its vanger
/// to be understood from those.
const SAME_SENTENCE: f32 = 0.8;
const EARLIER: [f32; 2] = [0.62, 0.55];
/// How many words round a clause are looked at.
const CONTEXT: usize = 40;

/// Whether a checklist offers an order ticked, or else why not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Advice {
    Take,
    Doubtful,
    /// «Строим планы» reads like any request, so one without a date is taken only when the host prices or ticks it.
    Unpriced,
    Refused,
}

#[derive(Clone, Debug)]
pub(crate) struct FoundOrder {
    pub order: Suggestion,
    /// Every value of its form. An order is filled in anew when it is played, so that it gets ids of its own.
    pub filling: Filling,
    /// The sentence that it was taken from.
    pub quote: String,
    pub advice: Advice,
    pub is_secret: bool,
    /// The name of the switch that makes it secret, if it has one.
    pub secret_slot: Option<String>,
}

pub(crate) struct FoundOrders {
    pub orders: Vec<FoundOrder>,
    /// The questions, and the sentences or clauses that may hold an order which is not among those.
    pub passed_over: Vec<String>,
    /// Every other sentence or clause that gave no order. So no words of the post go unshown, however they were
    /// misread.
    pub story: Vec<String>,
    /// The post has a secret order or a private aside, so it must not become a public note.
    pub is_confidential: bool,
}

/// One clause of a post, among the words round it.
struct Clause<'t> {
    /// Its whole is the clause's sentence.
    text: Text<'t>,
    /// The clause alone.
    own: &'t str,
    /// The number of its sentence.
    sentence: usize,
    is_question: bool,
}

fn clauses<'t>(post: &Text<'t>) -> Vec<Clause<'t>> {
    let (words, post) = (&post.words, post.whole);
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
    let clause = |start: usize| {
        let weight = |place: usize| match sentences[start].checked_sub(sentences[place])? {
            0 if clauses[place] == clauses[start] => Some(1.0),
            0 => Some(SAME_SENTENCE - 0.002 * place.abs_diff(start) as f32),
            back => EARLIER.get(back - 1).map(|weight| weight - 0.002 * (start - place) as f32),
        };
        let near = start.saturating_sub(CONTEXT)..words.len().min(start + CONTEXT);
        let bytes_of = |numbers: &[usize]| {
            let own = || near.clone().filter(|it| numbers[*it] == numbers[start]).map(|it| &words[it].bytes);
            own().next().map_or(0, |it| it.start)..own().next_back().map_or(0, |it| it.end)
        };
        let sentence = bytes_of(&sentences);
        let counts = |it: &usize| sentences[*it] == sentences[start] || !words[*it].markup.is_disowned();
        let weighed = |it: usize| Some(Word { weight: weight(it)?, ..words[it].clone() });
        let words = near.clone().filter(counts).filter_map(weighed).collect();
        Clause {
            sentence: sentences[start],
            is_question: post[sentence.end..].starts_with('?'),
            text: Text { whole: &post[sentence], words },
            own: &post[bytes_of(&clauses)],
        }
    };
    (0..words.len()).filter(|it| *it == 0 || clauses[*it] != clauses[it - 1]).map(clause).collect()
}

/// An order as one clause gives it.
struct Reading {
    /// Where the words that it was made of start in the post.
    used: Vec<usize>,
    sentence: usize,
    score: f32,
    /// Of the readings with one subject, only the best is kept.
    subject: String,
    /// The thing that it is about, unless that is the writer's escave.
    about: Option<Key>,
    /// The words leave a value open or take the order back, or it cannot be as secret as they ask.
    is_unsure: bool,
    lacks_date: bool,
    order: FoundOrder,
}

/// `all` are the host's, since a date in a post is one that the host can give.
pub(crate) fn orders_in<G: Game>(all: &Possibilities<'_, G>, player: PlayerId, post: &str) -> Result<FoundOrders> {
    check_length(post)?;
    let mut search = Search::new(all);
    search.writer = G::players(all.state).into_iter().find(|it| it.id == player).and_then(|it| it.seat);
    let whole =
        Text { whole: post, words: search.with_pairs_parted(secrets::without_those_kept_out(&search, words(post)).0) };
    let has_aside = secrets::is_confidential(all, &search.evidence(&whole));
    let (clauses, mut found, mut suspects) = (clauses(&whole), Vec::<Reading>::new(), Vec::new());
    let is_asking = |word: &Word<'_>| !search.hints.hits(std::slice::from_ref(word), "question").is_empty();
    let (mut telling, mut pleas, mut hedged) = (Vec::new(), Vec::new(), Vec::new());
    for (place, Clause { text, is_question, sentence, .. }) in clauses.iter().enumerate() {
        let own = Text { whole: text.whole, words: text.words.iter().filter(|it| it.is_own()).cloned().collect() };
        if own.words.iter().all(|word| word.markup.is_disowned()) {
            continue;
        }
        let hits = search.hints.hits(&own.words, "");
        let padding = || ["title.never", "post.padding"].into_iter().filter_map(|key| hits.get(key)).flatten();
        let is_padding = |place: usize| padding().any(|hit| hit.places.contains(&place));
        let words = own.words.iter().enumerate().filter(|(place, word)| !word.is_small && !is_padding(*place));
        telling.extend(words.map(|(_, word)| (*sentence, word.bytes.start)));
        pleas.extend(hits.contains_key("secrecy").then_some(*sentence));
        hedged.extend(hits.contains_key("post.hedge").then_some(*sentence));
        if hits.contains_key("post.retraction") {
            found.last_mut().into_iter().for_each(|last| last.is_unsure = true);
        }
        // Most clauses hint at no move, and are not worth ranking.
        let is_hinted = Search::<G>::hints_at_move(&hits);
        let last = found.last().map(|it| &it.order).filter(|last| last.quote == text.whole);
        let goes_on = last.is_some() && hits.get("note.and").is_some_and(|it| it[0].places[0] == 0);
        let is_for_host = *is_question || hits.contains_key("post.order") || own.words[0].markup.is_spoiler;
        suspects.extend((is_hinted || goes_on || is_for_host).then_some(place));
        // In «строим вышку, ок?», only the last clause asks.
        let is_last = clauses.get(place + 1).is_none_or(|next| next.sentence != *sentence);
        let has_asked = || {
            text.words.iter().any(|it| !it.is_earlier() && it.bytes.start <= own.words[0].bytes.end && is_asking(it))
        };
        let reading =
            (is_hinted && !(*is_question && (is_last || has_asked()))).then(|| read(&search, player, text)).flatten();
        let Some(reading) = reading.or_else(|| with_other_title(&search, &own, last?)) else { continue };
        let reading = Reading { sentence: *sentence, is_unsure: reading.is_unsure || *is_question, ..reading };
        match found.iter_mut().find(|known| known.subject == reading.subject) {
            Some(known) if known.score < reading.score => *known = reading,
            Some(_) => {}
            None => found.push(reading),
        }
    }
    heed_pleas(all, &pleas, &mut found);
    let (passed_over, story) = unused(&clauses, &found, &suspects);
    let order = |it: &Reading| FoundOrder {
        advice: advice(it, !hedged.contains(&it.sentence) && is_plain(it, &found, &telling)),
        ..it.order.clone()
    };
    let orders: Vec<FoundOrder> = found.iter().map(order).collect();
    Ok(FoundOrders { is_confidential: has_aside || orders.iter().any(|it| it.is_secret), orders, passed_over, story })
}

/// «Это между нами» is about the orders just before it and after it, unless its own sentence has one. `pleas` are the
/// numbers of the sentences that ask for secrecy.
fn heed_pleas<G: Game>(all: &Possibilities<'_, G>, pleas: &[usize], found: &mut [Reading]) {
    let has_order = |plea: usize| found.iter().any(|it| it.order.is_secret && it.sentence == plea);
    let open = pleas.iter().filter(|plea| !has_order(**plea));
    let reach: Vec<_> = open.map(|plea| plea.saturating_sub(1)..=plea + EARLIER.len()).collect();
    let is_covered = |it: &&mut Reading| !it.order.is_secret && reach.iter().any(|range| range.contains(&it.sentence));
    found.iter_mut().filter(is_covered).for_each(|reading| keep_secret(all, reading));
}

/// A secret can be told later, and what has been told cannot be taken back. So in doubt an order is offered as a
/// secret.
fn keep_secret<G: Game>(all: &Possibilities<'_, G>, reading: &mut Reading) {
    reading.is_unsure = true;
    let Some(slot) = &reading.order.secret_slot else { return };
    let mut filling = reading.order.filling.clone();
    filling.values.retain(|(name, _)| name != slot);
    filling.values.push((slot.clone(), "on".to_owned()));
    if let Some(order) = all.action(&filling).and_then(|action| in_checklist(all, &action)) {
        reading.order = FoundOrder { order, filling, is_secret: true, ..reading.order.clone() };
    }
}

fn advice(reading: &Reading, is_plain: bool) -> Advice {
    let forecast = &reading.order.order.forecast;
    if reading.is_unsure || !is_plain || !forecast.outlook.losses.is_empty() {
        Advice::Doubtful
    } else if reading.lacks_date && forecast.outlook.due.flatten().is_none() {
        Advice::Unpriced
    } else if forecast.refusal.is_some() {
        Advice::Refused
    } else {
        Advice::Take
    }
}

/// Whether its sentence says nothing but orders, and its vanger gets no other. Any other word may turn an order round,
/// as in «он предлагал отдать склад — обойдётся». `telling` has each word of the post that says something, as its
/// sentence and its start.
fn is_plain(reading: &Reading, all: &[Reading], telling: &[(usize, usize)]) -> bool {
    let is_left = |(sentence, start): &(usize, usize)| {
        *sentence == reading.sentence && all.iter().all(|it| !it.used.contains(start))
    };
    let is_rival = |it: &&Reading| reading.about.is_some() && it.about == reading.about;
    !telling.iter().any(is_left) && all.iter().filter(is_rival).count() < 2
}

/// All that no order was made of: first what has one of the suspected clauses, and then the rest. Of a sentence that
/// gave an order, each other clause stands by itself.
fn unused(clauses: &[Clause<'_>], found: &[Reading], suspects: &[usize]) -> (Vec<String>, Vec<String>) {
    let mut quotes: Vec<(&str, bool)> = Vec::new();
    for (place, Clause { text, own, .. }) in clauses.iter().enumerate() {
        let orders: Vec<&Reading> = found.iter().filter(|it| it.order.quote == text.whole).collect();
        let is_used = |word: &Word<'_>| word.is_own() && orders.iter().any(|it| it.used.contains(&word.bytes.start));
        if text.words.iter().any(is_used) {
            continue;
        }
        let (quote, is_suspect) = (if orders.is_empty() { text.whole } else { own }, suspects.contains(&place));
        match quotes.iter_mut().find(|known| known.0 == quote) {
            Some(known) => known.1 |= is_suspect,
            None => quotes.push((quote, is_suspect)),
        }
    }
    let list = |is_suspect| quotes.iter().filter(|it| it.1 == is_suspect).map(|it| it.0.to_owned()).collect();
    (list(true), list(false))
}

/// The player's order that the clause gives, if it clearly gives one.
fn read<G: Game>(search: &Search<'_, G>, player: PlayerId, clause: &Text<'_>) -> Option<Reading> {
    let (all, evidence) = (search.all, search.evidence(clause));
    let is_order = |mv: &G::Move| G::right(all.state, player, mv) != Right::None && !G::ends_turn_of(mv, player);
    let best = search.rank(&evidence).into_iter().find(|it| {
        it.hinted >= LEAST_HINTED && it.action.is_whole() && it.action.content.as_move().is_some_and(is_order)
    });
    // The host has to hear of an order that the rules refuse too, if there is no doubt that it was given.
    let is_clear = |it: &Guess<G>| {
        it.score >= LEAST_SCORE || it.score + REFUSED / 2.0 >= LEAST_SCORE && all.forecast(&it.action).refusal.is_some()
    };
    let Guess { score, has_guess, action, used, .. } = best.filter(is_clear)?;
    let is_secret = secrets::is_secret(search, &action);
    let secret_slot = secrets::secret_slot(search, &action).map(|slot| slot.name.clone());
    // An aside may go on for several sentences.
    let may_tell = !evidence.places("secrecy").is_empty() && !is_secret;
    let order = in_checklist(all, &action)?;
    // A vanger gets one order, and the writer's escave any number.
    let about =
        action.about().and_then(|it| it.key.as_ref()).filter(|key| Some(*key) != search.writer.map(G::key).as_ref());
    let subject = about.map_or(order.told.clone(), |key| format!("{} {}", key.0, action.verb.name));
    let (filling, quote) = (action.filling(|_| true), clause.whole.to_owned());
    Some(Reading {
        about: about.cloned(),
        sentence: 0,
        used: used.into_iter().map(|place| clause.words[place].bytes.start).collect(),
        score,
        subject,
        is_unsure: has_guess || may_tell,
        lacks_date: lacks_date(&action),
        order: FoundOrder { order, filling, quote, advice: Advice::Doubtful, is_secret, secret_slot },
    })
}

/// In «строим казарму, мельницу и склад», each later clause is only another title for the order of the first.
fn with_other_title<G: Game>(search: &Search<'_, G>, clause: &Text<'_>, last: &FoundOrder) -> Option<Reading> {
    let form = search.all.action(&last.filling)?;
    let is_title = |slot: &&Slot| matches!(slot.kind, SlotKind::Title | SlotKind::Name) && !slot.values.is_empty();
    let slot = form
        .slots()
        .iter()
        .find(is_title)
        .filter(|_| form.about().and_then(|it| it.key.clone()) == search.writer.map(G::key))?;
    let evidence = search.evidence(clause);
    let is_lead = |place: &usize| evidence.is_at("title.never", *place) || evidence.is_at("note.and", *place);
    let start = (0..clause.words.len()).take_while(is_lead).count();
    let (places, title, _) = titles::cut(&evidence, &|place| place < start, "", false)?;
    // After a bare comma come asides too: «строим казарму, хорошую такую», «строим казарму, пригодится».
    let is_item = evidence.is_at("note.and", 0) || start == 0 && titles::ends_with_noun(&clause.words);
    if !is_item || places != (start..clause.words.len()) || !evidence.mentions.is_empty() {
        return None;
    }
    let mut filling = last.filling.clone();
    filling.values.iter_mut().filter(|(name, _)| *name == slot.name).for_each(|(_, value)| value.clone_from(&title));
    let order = in_checklist(search.all, &search.all.action(&filling)?)?;
    let (subject, used) = (order.told.clone(), clause.words.iter().map(|word| word.bytes.start).collect());
    Some(Reading {
        used,
        sentence: 0,
        about: None,
        score: 0.0,
        subject,
        is_unsure: true,
        lacks_date: lacks_date(&form),
        order: FoundOrder { order, filling, ..last.clone() },
    })
}

fn lacks_date<G: Game>(action: &Action<G>) -> bool {
    action.slots().iter().find(|slot| slot.kind == SlotKind::Date).is_some_and(|slot| slot.values.is_empty())
}

fn in_checklist<G: Game>(all: &Possibilities<'_, G>, action: &Action<G>) -> Option<Suggestion> {
    let told = sentence_among_others::<G>(all.state, action.content.as_move()?, all.lang);
    Some(Suggestion { told, ..Suggestion::of(all, action) })
}
