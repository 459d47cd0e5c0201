//! The host's answers to the orders that players have sent from their own pages.

use super::account::Account;
use super::evidence::Evidence;
use super::numbers::{Number, Unit};
use super::search::Search;
use super::text::Gap;
use super::{AS_NOTE, Suggestion, Target, names};
use crate::engine::{Action, Content, Forecast, Game, PlayerId, SlotKind, sentence};
use crate::lang::say;
use crate::words::Spelling;
use crate::words::common::{INBOX, REPLIES, Reply};

/// What each word costs that says something else. An answer has few words, and most lines that name its vanger are
/// other moves.
const LEFT_OVER: f32 = 1.2;

pub(crate) struct WaitingOrder<G: Game> {
    pub number: String,
    pub player: PlayerId,
    pub mv: G::Move,
}

/// The answer that the words give to the order, with its score.
pub(super) fn answer<G: Game>(
    search: &Search<'_, G>,
    evidence: &Evidence<'_>,
    order: &WaitingOrder<G>,
) -> Option<(f32, Suggestion)> {
    let (all, words) = (search.all, &evidence.text.words);
    let player = G::players(all.state).into_iter().find(|it| it.id == order.player)?;
    let action = all.of_move(&order.mv, None).ok()?;
    let mut account = Account::new(words.len());
    let is_named = take_names(&mut account, evidence, &action);
    let author = names::find(&player.name, words, |place| !account.is_used[place]);
    author.into_iter().for_each(|cover| account.take(&cover.times(0.5), false));
    evidence.hits_of_verb(action.verb).for_each(|hit| account.take_hit(hit, 0.5));
    evidence.hits("order.any").for_each(|hit| account.take_hit(hit, 0.3));
    let mut is_said =
        |key: &str| evidence.hints_at(&[key.to_owned()]).map(|hit| account.take_hit(hit, 1.0)).count() > 0;
    let (declines, accepts) = (is_said("order.decline"), is_said("order.accept"));

    let line = |reply| Spelling::new(&INBOX, all.lang).keyword(REPLIES, reply).word(&order.number);
    let suggestion = if declines {
        let reason = take_reason(&mut account, evidence);
        let what = sentence::<G>(all.state, &order.mv, all.lang);
        let told = say!(all.lang, "suggest-order.decline", player = &player.name, what = what);
        let told =
            reason.map_or(told.clone(), |reason| say!(all.lang, "account-because", what = &told, reason = reason));
        Suggestion::of_line(line(Reply::Decline).words(reason), told, Target::Orders)
    } else {
        let (_, slot) = all.completed(order.mv.clone(), None).ok()?;
        let number = evidence.numbers.iter().find(|it| it.unit != Unit::Amount);
        let number = number.filter(|_| slot.is_some_and(|it| it.kind == SlotKind::Date));
        (accepts || is_named && number.is_some()).then_some(())?;
        number.inspect(|it| account.take_all(it.places.iter().copied(), 1.5));
        let price = number.map(Number::as_date);
        let (mv, _) = all.completed(order.mv.clone(), price.as_deref()).ok()?;
        let told = say!(
            all.lang,
            "suggest-order.accept",
            player = &player.name,
            what = sentence::<G>(all.state, &mv, all.lang)
        );
        let forecast = Forecast::of::<G>(all.state, &Content::Move(mv), all.lang);
        Suggestion { forecast, ..Suggestion::of_line(line(Reply::Accept).words(price), told, Target::Orders) }
    };
    let left = evidence.words_left(&account);
    let needs_look = left > 1 || evidence.says_more_than(&account) || !suggestion.forecast.outlook.losses.is_empty();
    Some((AS_NOTE + account.total() - LEFT_OVER * left as f32, Suggestion { needs_look, ..suggestion }))
}

/// Counts the order's title and things where the words name them, and returns whether they name any.
fn take_names<G: Game>(account: &mut Account, evidence: &Evidence<'_>, action: &Action<G>) -> bool {
    let written = action.slots().iter().filter(|slot| slot.kind.is_title()).flat_map(|slot| &slot.values);
    let chosen = action.slots().iter().filter(|slot| slot.kind == SlotKind::Choice).flat_map(|slot| &slot.chosen);
    let all = written.chain(chosen).chain(action.about().map(|it| &it.text));
    let covers: Vec<_> = all.filter_map(|name| names::find(name, &evidence.text.words, |_| true)).collect();
    covers.iter().for_each(|cover| account.take(cover, false));
    !covers.is_empty()
}

/// All from the first punctuation after the last word that names the order: «сушилку отклоняю, нет леса».
fn take_reason<'t>(account: &mut Account, evidence: &Evidence<'t>) -> Option<&'t str> {
    let (text, last) = (evidence.text, account.worth.iter().rposition(|worth| *worth > 0.0)?);
    let start = (last + 1..text.words.len()).find(|place| text.words[*place].gap != Gap::Space)?;
    account.take_all(start..text.words.len(), 0.1);
    Some(&text.whole[text.words[start].bytes.start..])
}
