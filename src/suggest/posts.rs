//! Finds the orders in a player's post, clause by clause.

use std::ops::Range;

use super::clauses::{Clause, EARLIER, Mood, clauses};
use super::hints::{Hints, is_at};
use super::lists::{add_payment, with_other_subject, with_other_title};
use super::markup::has_message_from;
use super::reading::{FoundOrder, Reading, read};
use super::search::Search;
use super::text::{Text, words};
use super::{check_length, names, secrets};
use crate::engine::{Game, PlayerId, Possibilities, Table, Waiver, sentence_among_others};
use crate::error::Result;
use crate::lang::{Lang, say};
use crate::listing::{Listing, Tone};

pub(crate) struct FoundOrders {
    pub orders: Vec<FoundOrder>,
    /// Every sentence or clause that gave no order, with whether it looks like one. So no words of the post go unshown,
    /// however they were misread.
    pub unread: Vec<(String, bool)>,
    /// The post has a secret order or a private aside, so it must not become a public note.
    pub is_confidential: bool,
    /// The post up to its first sentence that asks for secrecy or gives a secret order.
    pub open_part: String,
    /// The secret that it seems to name, if that is all that makes it confidential.
    pub named_secret: Option<String>,
    /// Why the text may be the wrong one. None of its orders is then sure.
    pub warning: Option<String>,
}

impl FoundOrders {
    /// Each order by its number, with the words that it came from, and then the words that gave none.
    pub(crate) fn listing(&self, lang: Lang) -> Listing {
        let (mut listing, quoted) = (Listing::default(), |words: &str| say!(lang, "suggest-quote", quote = words));
        self.warning.iter().for_each(|warning| listing.remark(Tone::Warning, warning.clone()));
        if self.orders.is_empty() {
            listing.remark(Tone::Plain, say!(lang, "suggest-none.post"));
        }
        for it in &self.orders {
            it.order.list(&mut listing);
            listing.details(Tone::Faint, [quoted(&it.quote)]);
            listing.details(Tone::Warning, &it.caution);
        }
        let unread: Vec<_> =
            self.unread.iter().filter(|(_, is_suspect)| *is_suspect || !self.orders.is_empty()).collect();
        if !unread.is_empty() {
            listing.remark(Tone::Plain, say!(lang, "post-unread"));
            for (words, is_suspect) in unread {
                let told =
                    if *is_suspect { say!(lang, "post-unread.suspect", quote = quoted(words)) } else { quoted(words) };
                listing.details(if *is_suspect { Tone::Warning } else { Tone::Faint }, [told]);
            }
        }
        listing
    }
}

/// `all` are the host's, since a date in a post is one that the host can give.
pub(crate) fn orders_in<G: Game>(all: &Possibilities<'_, G>, player: PlayerId, post: &str) -> Result<FoundOrders> {
    check_length(post)?;
    let mut search = Search::new(all);
    search.writer = G::players(all.state).into_iter().find(|it| it.id == player).and_then(|it| it.seat);
    let (words, kept_out) = secrets::without_those_kept_out(&search, words(post));
    let whole = Text { whole: post, words: search.with_pairs_parted(words) };
    let evidence = search.evidence(&whole);
    let numbers: Vec<usize> = evidence.numbers.iter().map(|it| whole.words[it.places[0]].bytes.start).collect();
    let (clauses, mut found, mut suspects) = (clauses(&whole, search.hints), Vec::<Reading>::new(), Vec::new());
    // Where the clauses start that give one order twice.
    let mut repeats = Vec::new();
    for (place, clause) in clauses.iter().enumerate() {
        if clause.retracts() || clause.has("post.doubt") {
            cast_doubt(all, clause, &whole, &mut found);
        }
        if found.last_mut().and_then(|last| add_payment(&search, post, clause, last)).is_some() {
            continue;
        }
        // Most clauses hint at no move, and are not worth ranking.
        let is_hinted = Search::<G>::hints_at_move(&clause.hits);
        let last = found.last().filter(|last| last.sentence == clause.sentence).map(|it| &it.order);
        let goes_on = last.is_some() && clause.starts_with_and();
        let says_enough = clause.telling_words().nth(1).is_some();
        let may_order = clause.hits.iter().any(|(key, hits)| {
            Search::<G>::is_move(key)
                && !search.hints.has_mark("post.never", key)
                && hits.iter().any(|it| it.weight > 1.0 && !it.has_slip)
        });
        suspects.extend((may_order && says_enough || goes_on || clause.is_for_host()).then_some(place));
        let reading = (is_hinted && !clause.asks && !clause.rules_out_order() && clause.mood != Mood::Unreal)
            .then(|| read(&search, player, clause))
            .flatten();
        // In «растим вангера, Клопа», the second clause is the first one's title.
        let is_new = found.last().is_none_or(|it| clause.telling_words().any(|word| !it.used.contains(&word)));
        let Some(reading) = reading.or_else(|| with_other_title(&search, clause, last.filter(|_| is_new)?)) else {
            continue;
        };
        let is_same = |known: &&mut Reading| {
            let is_rival = known.sentence == reading.sentence && !known.is_doubted;
            known.subject == reading.subject && (is_rival || known.order.order.line == reading.order.order.line)
        };
        match found.iter_mut().find(is_same) {
            Some(known) if known.order.order.line == reading.order.order.line => {
                repeats.extend([known.start, reading.start]);
                if known.score < reading.score {
                    *known = reading;
                }
            }
            Some(known) if known.score < reading.score => *known = reading,
            Some(_) => {}
            None => found.push(reading),
        }
    }
    for place in 0..clauses.len() {
        if let Some((rank, reading)) = with_other_subject(&search, &clauses, place, &found) {
            found.insert(rank, reading);
        }
    }
    heed_pleas(all, &clauses, &mut found);
    let unread = unused(&clauses, &found, &suspects, &repeats, &numbers);
    let order = |it: &Reading| FoundOrder {
        is_sure: it.order.is_sure && is_plain(it, &found, &clauses),
        used_in_quote: used_in_quote(it, &clauses),
        ..it.order.clone()
    };
    let mut orders: Vec<FoundOrder> = found.iter().map(order).collect();
    tell_after_payments(all, &mut orders);
    let named_secret = secrets::named_secret(&search, &evidence);
    let is_confidential = secrets::asks_for_secrecy(&evidence)
        || named_secret.is_some()
        || !kept_out.is_empty()
        || orders.iter().any(|it| it.is_secret);
    let other = G::players(all.state).into_iter().find(|it| it.id != player && has_message_from(post, &it.name));
    let warning = other.map(|it| say!(all.lang, "post-other-writer", name = it.name));
    let is_secret = |it: &&Clause<'_>| {
        it.has("secrecy")
            || it.own.words.iter().any(|word| word.markup.is_spoiler)
            || found.iter().any(|reading| reading.order.is_secret && reading.sentence == it.sentence)
    };
    let plea = clauses.iter().find(is_secret).map(|it| it.sentence_start);
    let named_secret = named_secret.filter(|_| plea.is_none());
    // A secret that is only named has no sentence to cut at.
    let end = plea.unwrap_or(if is_confidential { 0 } else { post.len() });
    let open_part = before_aside(&post[..end], search.hints);
    Ok(FoundOrders { orders, unread, is_confidential, open_part, named_secret, warning })
}

/// The text without the "P.S." or the opening mark that it may end in.
fn before_aside(text: &str, hints: &Hints) -> String {
    let words = words(text);
    let labels = hints.hits(&words, "post.aside");
    let is_label = |place: &usize| labels.values().flatten().any(|hit| hit.places.contains(place));
    let Some(last) = (0..words.len()).rfind(|place| !is_label(place)) else { return String::new() };
    let rest = &text[words[last].bytes.end..];
    text[..text.len() - rest.trim_start_matches(['.', '!', '?', '…', ')', '»', '”', '"']).len()].to_owned()
}

fn used_in_quote(reading: &Reading, clauses: &[Clause<'_>]) -> Vec<Range<usize>> {
    let Some(Clause { text, sentence_start, .. }) = clauses.iter().find(|it| it.start == reading.start) else {
        return Vec::new();
    };
    let used = text.words.iter().filter(|word| reading.used.contains(&word.bytes.start));
    used.filter_map(|word| Some(word.bytes.start.checked_sub(*sentence_start)?..word.bytes.end - sentence_start))
        .collect()
}

/// No order before second thoughts is sure. A retraction is quoted beside those that its sentence names, or else beside
/// those of the last sentence that had any.
fn cast_doubt<G: Game>(all: &Possibilities<'_, G>, clause: &Clause<'_>, post: &Text<'_>, found: &mut [Reading]) {
    found.iter_mut().for_each(|reading| (reading.order.is_sure, reading.is_doubted) = (false, true));
    if !clause.retracts() {
        return;
    }
    let sentence = Text::of(clause.text.whole);
    let word_at = |start: &usize| post.words.get(post.words.binary_search_by_key(start, |it| it.bytes.start).ok()?);
    let is_named = |reading: &Reading| {
        reading.used.iter().filter_map(word_at).any(|word| names::find(word.typed, &sentence.words, |_| true).is_some())
    };
    let (last, names_any) = (found.last().map(|it| it.sentence), found.iter().any(is_named));
    for reading in found.iter_mut().filter(|it| if names_any { is_named(it) } else { Some(it.sentence) == last }) {
        // «Вышку снимаю, ну её» takes back the tower, and not the order.
        if Hints::of(G::ID).has_mark("post.named", &reading.order.filling.verb)
            && reading.sentence == clause.sentence
            && !clause.has("post.doubt")
        {
            continue;
        }
        reading.order.caution = Some(say!(all.lang, "post-caution.retracted", quote = sentence.whole));
    }
}

/// «Это между нами» is about the orders just before it and after it, unless its own sentence has one. An order
/// whose title names a secret is kept one too.
fn heed_pleas<G: Game>(all: &Possibilities<'_, G>, clauses: &[Clause<'_>], found: &mut [Reading]) {
    let reach_of = |plea: &Clause<'_>| {
        let own = plea.sentence;
        let orders: Vec<_> = found.iter().filter(|it| it.sentence == own).map(|it| &it.order).collect();
        let opens_aside = clauses.iter().any(|it| it.sentence == own && it.has("secrecy") && it.opens_aside());
        match orders[..] {
            [] => Some(if opens_aside { own } else { own.saturating_sub(1) }..=own + EARLIER.len()),
            _ => orders.iter().all(|it| !it.is_secret).then_some(own..=own),
        }
    };
    let reach: Vec<_> = clauses.iter().filter(|it| it.has("secrecy")).filter_map(reach_of).collect();
    let is_covered = |it: &&mut Reading| {
        !it.order.is_secret && (it.names_secret || reach.iter().any(|range| range.contains(&it.sentence)))
    };
    // A secret can be told later, and what has been told cannot be taken back. So in doubt an order is offered as one.
    for Reading { order, .. } in found.iter_mut().filter(is_covered) {
        *order = order.as_secret(all).unwrap_or(FoundOrder { is_sure: false, ..order.clone() });
    }
}

/// An earlier payment may settle a debt or add to one. An order that then comes out otherwise is told both ways, since
/// the host may take either without the other.
fn tell_after_payments<G: Game>(all: &Possibilities<'_, G>, orders: &mut [FoundOrder]) {
    let paying: Vec<_> = orders.iter_mut().filter(|it| it.order.forecast.outlook.cost > 0).collect();
    if paying.len() < 2 {
        return;
    }
    let mut state = all.state.clone();
    for FoundOrder { order, filling, .. } in paying {
        let Some(action) = Possibilities::<G>::new(&state, all.viewer, all.lang).action(filling) else { continue };
        let Some(mv) = action.content.as_move() else { continue };
        let together = sentence_among_others::<G>(&state, mv, all.lang);
        if together != order.told {
            order.told = say!(all.lang, "suggest-after-payments", together = together, alone = &order.told);
        }
        if let Ok(after) = Table::<G>::try_out(&state, mv, Waiver::Everything) {
            state = after;
        }
    }
}

/// Whether the post says nothing but orders from its sentence on, sets no condition before it, and gives its vanger no
/// other. Any other word may turn an order round, as in «отдаю склад. Обойдётся».
fn is_plain(reading: &Reading, all: &[Reading], clauses: &[Clause<'_>]) -> bool {
    let is_used = |start: usize| all.iter().any(|it| it.used.contains(&start));
    let is_all_used = |it: &Clause<'_>| !it.is_in_question && !it.has("post.hedge") && it.telling_words().all(is_used);
    let is_rival = |it: &&Reading| reading.about.is_some() && it.about == reading.about;
    let is_harmless =
        |it: &Clause<'_>| if it.sentence < reading.sentence { !it.has("condition") } else { is_all_used(it) };
    clauses.iter().all(is_harmless) && all.iter().filter(is_rival).count() < 2
}

/// All that no order was made of, with whether it has one of the suspected clauses. Of a sentence that
/// gave an order, each other clause stands by itself, and so does one with a number left over.
fn unused(
    clauses: &[Clause<'_>],
    found: &[Reading],
    suspects: &[usize],
    repeats: &[usize],
    numbers: &[usize],
) -> Vec<(String, bool)> {
    let mut quotes: Vec<(&str, bool)> = Vec::new();
    for (place, clause @ Clause { text, own, .. }) in clauses.iter().enumerate() {
        if repeats.contains(&clause.start) && found.iter().all(|it| it.start != clause.start) {
            continue;
        }
        let orders: Vec<&Reading> = found.iter().filter(|it| it.order.quote.contains(text.whole)).collect();
        let is_used = |start: usize| orders.iter().any(|it| it.used.contains(&start));
        let is_read = own.words.iter().any(|word| is_used(word.bytes.start));
        // An order may take one word from another clause, as it does «тайную» from «и тайную винокурню».
        let is_orders = orders.iter().any(|it| it.start == clause.start);
        let is_covered = !orders.is_empty()
            && (is_orders || clause.telling_words().all(is_used))
            && (is_read || !clause.has("negation"));
        // Of «отдашь три к восьмому циклу», a loan takes only the date.
        let has_number = !own.words.iter().map(|word| word.bytes.start).filter(|it| numbers.contains(it)).all(is_used);
        // «Заводим второго вангера» only leads up to «мамочку, имя Толстуха».
        let leads_up = orders.iter().any(|it| it.start > clause.start)
            && is_at(&clause.hits, "title.kind", own.words.len().wrapping_sub(1))
            && clause.telling_words().count() < 4;
        if (is_covered || leads_up) && !has_number {
            continue;
        }
        let is_heeded = clause.has("secrecy") && orders.iter().any(|it| it.order.is_secret);
        let quote = if orders.is_empty() { text.whole } else { own.whole };
        let is_suspect = !is_heeded && (is_read || suspects.contains(&place));
        match quotes.iter_mut().find(|known| known.0 == quote) {
            Some(known) => known.1 |= is_suspect,
            None => quotes.push((quote, is_suspect)),
        }
    }
    quotes.into_iter().map(|(quote, is_suspect)| (quote.to_owned(), is_suspect)).collect()
}
