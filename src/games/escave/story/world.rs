//! The Chain itself and the table: worlds, escaves, players, cards, house rules and the host's corrections.

use super::heard::{Heard, pick};
use super::*;
use crate::games::escave::voice::field_words;

/// Returns `None` for an event that is not about these.
pub(super) fn tell(heard: &mut Heard, event: &Event) -> Option<()> {
    let (book, state, voice) = (&heard.book.clone(), heard.book.state, heard.book.voice());
    match *event {
        Event::TakenOver { cycle } => heard.announce(Routine, prose!(book, "story-taken-over", cycle)),
        Event::WorldInvented { world, .. } => heard.announce(Notable, prose!(book, "story-world", world)),
        Event::Founded(NewEscave { id: escave, world, frame, .. }) => {
            let founded = prose!(book, "story-founded", escave, world, frame);
            let prose = match heard.take(pick!(Event::Joined { player, .. } => player)) {
                Some(player) => prose!(book, "story-founded.by", founded, player),
                None => book.because(None, founded),
            };
            heard.say(Notable, escave, prose);
        }
        Event::Joined { player, escave, .. } => {
            heard.say(Notable, escave, prose!(book, "story-joined", player, escave, world = state[escave].world));
        }
        Event::Left { player, escave } => heard.say(Notable, escave, prose!(book, "story-left", player, escave)),
        Event::PatronFound { escave, card, ref after } => {
            let count = after.iter().filter(|card| card.is_special()).count();
            heard.say(Routine, escave, prose!(book, "story-patron", escave, card, count));
        }
        Event::CardAdded(OwnCard { id: card, .. }) => heard.announce(Notable, prose!(book, "story-card", card)),
        Event::CycleOpened { card, .. } if state[card].dead => {
            heard.announce(Routine, prose!(book, "story-card.dead"));
        }
        // A decision is told by what comes of it.
        Event::Opened(_) => {}
        Event::Narrated { decision, ref text } => match decision.escave(state) {
            Some(escave) => heard.say(Quotation, escave, Prose::plain(text)),
            None => heard.announce(Quotation, Prose::plain(text)),
        },
        Event::Described { thing, ref text } => {
            heard.say(SentenceKind::Description, book::story_form(state, thing), Prose::plain(text))
        }
        Event::Seated { .. } => {}
        Event::Adjusted { thing, to: Field::Points(Some(Amount::To(points))), .. } => {
            heard.say(Routine, thing, prose!(book, "story-placed.points", thing, points))
        }
        Event::RuleSet { to, .. } => heard.announce(Routine, house_rule(book, to)),
        Event::PriceSet { ref item, to: cycles, .. } => {
            let item = match item {
                Priced::Standard(item) => item.text(voice),
                Priced::Title(title) => title.clone(),
            };
            heard.announce(Routine, prose!(book, "story-price", item, cycles));
        }
        Event::CorridorOpened { from, to, .. } => heard.announce(Notable, prose!(book, "story-corridor", from, to)),
        Event::CorridorClosed { from, to, .. } => {
            heard.announce(Notable, prose!(book, "story-corridor.closed", from, to));
        }
        Event::ScourgeChanged { world, from, to, cause: Cause::Card { card } } => {
            let more = heard
                .take_all(pick!(Event::ScourgeChanged { world, to, cause: Cause::Card { .. }, .. } => (world, to)));
            let level = |(world, level): (WorldId, u32)| prose!(book, "story-scourge.level", world, level);
            let levels = book.list([(world, to)].into_iter().chain(more).map(level));
            heard.announce(Routine, prose!(book, "story-scourge", card, levels, rises = to > from));
        }
        Event::ScourgeChanged { world, to: level, .. } => {
            heard.announce(Routine, prose!(book, "story-scourge.set", world, level))
        }
        Event::Renamed { thing, ref from, .. } => {
            let listed = thing.listing().map(|it| book.lang.choose(it.en, it.ru));
            let from = from.as_deref().or(listed)?.to_owned();
            // A landmark's stored name is its id, which only the host's sentence puts into words.
            if matches!(thing, Thing::Object(id) if book.kind(id) == Kind::Building && state[id].landmark.is_some()) {
                return None;
            }
            heard.say(Notable, thing, prose!(book, "story-renamed", thing, from, kind = thing.key().0));
        }
        Event::Adjusted { thing: Thing::Escave(escave), to: Field::Counselor(Some(ref name)), .. } => {
            heard.say(Routine, escave, prose!(book, "story-counselor", escave, name = name.clone()));
        }
        Event::Adjusted { thing, ref from, ref to } => {
            let ((field, old), (_, new)) = (field_words(voice, from), field_words(voice, to));
            let (field, old, new) = (field.to_string(), old.join(", "), new.join(", "));
            heard.say(Routine, thing, prose!(book, "story-adjusted", thing, field, old, new));
        }
        _ => return None,
    }
    Some(())
}

fn house_rule(book: &Book, rule: HouseRule) -> Prose {
    let rule = match rule {
        HouseRule::MaxRequests(count) => prose!(book, "story-rule.max-requests", count),
        HouseRule::DeckDepletes(on) => prose!(book, "story-rule.deck", on),
        HouseRule::HomeKeyNeeded(on) => prose!(book, "story-rule.home-key", on),
        HouseRule::AssaultTakesAll(on) => prose!(book, "story-rule.assault", on),
        HouseRule::CurrentCardDies(on) => prose!(book, "story-rule.dead-card", on),
        HouseRule::CardsReachHost(on) => prose!(book, "story-rule.host-escaves", on),
        HouseRule::LarvaHastens(on) => prose!(book, "story-rule.larva", on),
    };
    prose!(book, "story-rule", rule)
}
