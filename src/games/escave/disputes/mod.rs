//! How a dispute is put to the table in Escave.

mod deeds;
mod omissions;
mod stakes;

use super::model::*;
use super::voice::unique_name;
use super::voice::{Spoken, Term, Voice, fields, say};
use super::{EscaveGame, rules};
use crate::engine::{Deed, Disputes, Omission, PlayerId, Sides, Stake, Views};
use crate::lang::Lang;
use crate::words::{quote, split_line};

impl Disputes for EscaveGame {
    fn stakes(sides: &Sides<'_, EscaveGame>, lang: Lang) -> Vec<Stake> {
        stakes::stakes(sides, lang)
    }

    fn undecided(state: &State, lang: Lang) -> Vec<(PlayerId, String)> {
        let own = |it: &Decision| Some((state[it.escave(state)?].player?, Self::prompt(state, it, lang).what));
        state.open.iter().filter_map(own).collect()
    }

    fn deed(state: &State, mv: &Move, lang: Lang) -> Option<Deed> {
        deeds::deed(Voice { state, lang }, mv)
    }

    fn awaited(old: &State, new: &State, refusal: &Refusal) -> Option<Thing> {
        deeds::awaited(old, new, refusal).map(Thing::from)
    }

    fn milestone(state: &State, thing: Thing, lang: Lang) -> Option<(Deed, u32)> {
        if let Thing::Request(id) = thing { deeds::milestone(Voice { state, lang }, id) } else { None }
    }

    fn omissions(state: &State, events: &[Event], lang: Lang) -> Vec<Omission<Thing>> {
        omissions::omissions(Voice { state, lang }, events)
    }

    fn introduces(mv: &Move, thing: Thing) -> bool {
        mv.minted().contains(&thing)
    }

    /// The answers quote a request's id either in brackets after its title, or just before its title.
    fn without_ids(text: &str) -> String {
        let (mut kept, mut opens) = (String::new(), "");
        for word in text.split(' ') {
            // "(r4, in secret)" keeps its bracket.
            if word.strip_prefix('(').and_then(|rest| rest.strip_suffix(',')).and_then(id_in).is_some() {
                opens = "(";
                continue;
            }
            let in_brackets =
                word.strip_prefix('(').and_then(|rest| rest.split_once(')')).filter(|(id, _)| id_in(id).is_some());
            match in_brackets {
                Some((_, punctuation)) => kept += punctuation,
                None if id_in(word).is_some() => {}
                None => kept += &format!(" {}{word}", std::mem::take(&mut opens)),
            }
        }
        kept.trim_start().to_owned()
    }

    fn with_titles(state: &State, command: &str, lang: Lang) -> String {
        let Ok(tokens) = split_line(command) else { return command.to_owned() };
        let titled = |typed: String| id_in(&typed).and_then(|id| title(Voice { state, lang }, id)).unwrap_or(typed);
        tokens.into_iter().map(|token| titled(token.typed)).collect::<Vec<_>>().join(" ")
    }
}

fn id_in(word: &str) -> Option<RequestId> {
    word.strip_prefix('r').filter(|digits| !digits.starts_with('+'))?.parse().ok().map(RequestId)
}

/// A name for the request that is not its id: its title, the vanger whose task it is, or its corridor.
fn title(voice: Voice, id: RequestId) -> Option<String> {
    let own = Some(id.into()).filter(|thing| voice.state.has(*thing)).map(|thing| unique_name(voice, thing))?;
    let vanger = voice.state[id].vanger.filter(|vanger| voice.state[*vanger].occupation() == Some(id));
    let name = match vanger {
        _ if id_in(&own).is_none() => own,
        Some(vanger) => unique_name(voice, vanger.into()),
        None if is_only_corridor_there(voice.state, id) => voice.name(id.into()),
        None => return None,
    };
    Some(quote(&name).into_owned())
}

fn is_only_corridor_there(state: &State, id: RequestId) -> bool {
    let is_rival = |other: RequestId| other != id && state[other].goal == state[id].goal;
    matches!(state[id].goal, Goal::Corridor { .. })
        && state[id].is_live()
        && !state.running_in(GoalGroup::Corridor).any(is_rival)
}
