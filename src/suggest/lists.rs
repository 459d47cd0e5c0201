//! The clauses of a post that go on with the order beside them: another title, another subject, or a payment.

use super::clauses::{Clause, Mood};
use super::numbers::Unit;
use super::reading::{FoundOrder, Reading, with_value};
use super::search::Search;
use super::secrets;
use super::titles::{self, Title};
use crate::engine::{Game, Slot};

/// In «строим казарму, мельницу и склад», each later clause is only another title for the order of the first.
pub(super) fn with_other_title<G: Game>(
    search: &Search<'_, G>,
    Clause { own: clause, sentence, start: clause_start, .. }: &Clause<'_>,
    last: &FoundOrder,
) -> Option<Reading> {
    let form = search.all.action(&last.filling)?;
    let is_title = |slot: &&Slot| slot.kind.is_title() && !slot.values.is_empty();
    let slot = form
        .slots()
        .iter()
        .find(is_title)
        .filter(|_| form.about().and_then(|it| it.key.clone()) == search.writer.map(G::key))?;
    let evidence = search.evidence(clause);
    let is_lead = |place: &usize| evidence.is_at("title.never", *place) || evidence.is_at("note.and", *place);
    let start = (0..clause.words.len()).take_while(is_lead).count();
    let Title { places, title, .. } = titles::cut(&evidence, &|place| place < start, "", false)?;
    // After a bare comma come asides too: «строим казарму, хорошую такую», «строим казарму, пригодится».
    let is_item =
        evidence.is_at("note.and", 0) || start == 0 && clause.words.len() < 3 && titles::ends_with_noun(&clause.words);
    if !is_item
        || places != (start..clause.words.len())
        || !evidence.mentions.is_empty()
        || clause.words[start].is_infinitive()
        || places.len() == 1 && evidence.is_at("title.kind", start)
        // «Дед строил плотину, и плачет».
        || last.caution.is_some() && (!titles::ends_with_noun(&clause.words) || clause.words[start].is_past())
    {
        return None;
    }
    let (order, action) = with_value(search.all, last, &slot.name, &title)?;
    Some(Reading {
        used: clause.words.iter().map(|word| word.bytes.start).collect(),
        sentence: *sentence,
        start: *clause_start,
        about: None,
        score: 0.0,
        subject: order.order.told.clone(),
        names_secret: secrets::is_titled_as_secret(search, &action),
        is_doubted: false,
        order,
    })
}

/// In «Шнырь и Шуруп торгуют» and «Шнырь торгует. Шуруп тоже», one clause has only another subject for the order beside
/// it. It returns that order's place among those found too.
pub(super) fn with_other_subject<G: Game>(
    search: &Search<'_, G>,
    clauses: &[Clause<'_>],
    place: usize,
    found: &[Reading],
) -> Option<(usize, Reading)> {
    let (state, clause) = (search.all.state, &clauses[place]);
    let order_in = |clause: &Clause<'_>| {
        found.iter().position(|it| clause.own.words.iter().any(|word| it.used.contains(&word.bytes.start)))
    };
    let next = clauses.get(place + 1).filter(|it| it.sentence == clause.sentence && it.starts_with_and());
    let goes_on = clause.starts_with_and() || clause.has("post.also");
    let before = || order_in(clauses.get(place.checked_sub(1)?)?).filter(|_| goes_on);
    let (rank, is_after) = next.and_then(order_in).map(|it| (it, false)).or_else(|| Some((before()?, true)))?;
    let (model, words) = (&found[rank], &clause.own.words);
    let about = model.about.as_ref().filter(|_| order_in(clause).is_none() && !clause.has("negation"))?;

    let evidence = search.evidence(&clause.own);
    let (key, cover) =
        evidence.mentions.first().filter(|(key, _)| found.iter().all(|it| it.about.as_ref() != Some(key)))?;
    let is_name = |at: usize| cover.words.iter().any(|it| it.0 == at);
    let is_padding =
        |at: usize| words[at].is_small || ["note.and", "post.also"].iter().any(|it| evidence.is_at(it, at));
    let is_joined =
        if is_after { (0..words.len()).all(|at| is_name(at) || is_padding(at)) } else { is_name(words.len() - 1) };
    let is_own = G::thing_of(state, &key.0).and_then(|it| G::owner(state, it)) == search.writer;
    let (slot, _) = model.order.filling.values.iter().find(|(_, id)| *id == about.0).filter(|_| is_joined && is_own)?;
    let (order, action) = with_value(search.all, &model.order, slot, &key.0)?;
    let reading = Reading {
        used: cover.words.iter().map(|(at, _)| words[*at].bytes.start).collect(),
        sentence: clause.sentence,
        start: clause.start,
        about: Some(key.clone()),
        subject: order.order.told.clone(),
        order: FoundOrder { quote: clause.text.whole.to_owned(), ..order },
        ..*model
    };
    // Any other thing of the writer's would get the slot's default in its place.
    (action.about()?.key.as_ref() == Some(key)).then_some((rank + usize::from(is_after), reading))
}

/// In «Шнырь едет за ключом. Кину 2 биба, чтоб побыстрее», the sum is for the order just before it.
pub(super) fn add_payment<G: Game>(
    search: &Search<'_, G>,
    post: &str,
    clause: &Clause<'_>,
    last: &mut Reading,
) -> Option<()> {
    let is_next = clause.sentence == last.sentence + 1 && clause.mood == Mood::Plain && !clause.is_in_question;
    (is_next && clause.has("date.sooner") && !clause.has("negation")).then_some(())?;
    let form = search.all.action(&last.order.filling).filter(|_| last.order.order.forecast.refusal.is_none())?;
    let slot = form.slots().iter().find(|slot| search.hints.has_mark("pays", &slot.name) && slot.values.is_empty())?;
    let evidence = search.evidence(&clause.own);
    let sum = evidence.numbers.iter().find(|it| it.unit == Unit::Amount).filter(|_| evidence.mentions.is_empty())?;
    let (order, _) = with_value(search.all, &last.order, &slot.name, &sum.value.to_string())?;
    let both = post[..clause.sentence_start].rfind(&order.quote)?..clause.sentence_start + clause.text.whole.len();
    last.order = FoundOrder { quote: post[both].to_owned(), ..order };
    last.used.extend(clause.own.words.iter().map(|word| word.bytes.start));
    Some(())
}
