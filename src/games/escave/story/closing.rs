//! The chronicle's closing pages, which say where everybody stands.

use super::*;
use crate::engine::Views;
use crate::games::escave::views::{by_date, commas, described, label, larva, marked, mechos, table};
use crate::view::{self, Block};

/// Each player's escave, then the vangers, then the Larvae that have been found.
pub(super) fn standings(book: Book) -> Vec<Section<Thing>> {
    let (state, voice) = (book.state, book.voice());
    let mut sections: Vec<_> = cast::cast(state).iter().filter_map(|player| player_page(book, player.id)).collect();

    let mut vangers: Vec<VangerId> = state.vangers.keys().copied().collect();
    vangers.sort_by_key(|id| (state[*id].escave.is_none(), state[*id].escave, !state[*id].is_alive()));
    let fate =
        |id: VangerId| vec![id.text(voice), state[id].escave.text(voice), mechos(voice, id), book.whereabouts(id).text];
    let roll = table(voice, &["vanger", "escave", "mechos", "fate"], vangers.into_iter().map(fate));
    let found = state.larvae().filter(|(_, it)| *it != Larva::Roaming);
    let larvae = table(
        voice,
        &["larva", "fate"],
        found.map(|(id, _)| vec![id.text(voice), larva(voice, id).unwrap_or_default()]),
    );
    for (title, block) in [(say!(voice, "escave-roll"), roll), (say!(voice, "escave-larvae"), larvae)] {
        sections.extend(block.map(|block| Section { title, owner: None, blocks: vec![block] }));
    }
    sections
}

/// The host's sheet of a thing, without the fields that hold ids.
pub(super) fn profile(book: Book, thing: Thing) -> Option<Sheet> {
    let (state, voice) = (book.state, book.voice());
    let present = book::present_form(state, thing);
    let is_named = match thing {
        Thing::Request(id) => state[id].title.is_some() && state[id].goal.product(id).is_none(),
        _ => !matches!(thing, Thing::Player(_)),
    };
    if !is_named || !state.has(present) {
        return None;
    }
    let mut sheet = EscaveGame::sheet(state, present, book.lang);
    sheet.fields.retain(|field| !["open", "requests", "task", "homing", "due", "where"].contains(&field.id));
    let mut add = |id: &'static str, value: String| {
        sheet.fields.push(view::Field { id, label: label(voice, id), value, ..view::Field::default() });
    };
    match present {
        Thing::Vanger(id) => {
            add("where", book.whereabouts(id).text);
            add("task", state[id].occupation().map(|task| book.goal(task, "").text).unwrap_or_default());
        }
        Thing::Escave(id) => {
            add("requests", commas(voice, by_date(state, id).into_iter().map(|it| described(voice, it))))
        }
        Thing::Object(id) => sheet.name = marked(voice, id),
        Thing::Request(id) => {
            add("due", state[id].date().map(|cycle| say!(voice, "escave-due", cycle)).unwrap_or_default());
        }
        _ => {}
    }
    let kind = match thing {
        Thing::Object(id) => book.kind(id).id(),
        _ => thing.key().0,
    };
    Some(Sheet { kind: voice.say(&format!("story-index.{kind}"), &[]), ..sheet })
}

/// The sheet that the player is sent in a letter, without its line on the cycle and without the ids of requests.
fn player_page(book: Book, player: PlayerId) -> Option<Section<Thing>> {
    let state = book.state;
    let escave = state.escave_of(player)?;
    let live = state.escaves_of(player).flat_map(|it| state[it].running.iter().copied().chain(state.proposals_of(it)));
    let ids: Vec<String> = live.map(|request| format!("{request} ")).collect();
    let without_id = |fact: &str| ids.iter().find_map(|id| fact.strip_prefix(id)).unwrap_or(fact).to_owned();
    let sheet = EscaveGame::player_sheet(state, player, book.lang).blocks().into_iter();
    let mut blocks = sheet.skip_while(|block| !matches!(block, Block::Heading(_))).map(|block| match block {
        Block::Text(line) => Block::Text(line.split(" · ").map(without_id).collect::<Vec<_>>().join(" · ")),
        other => other,
    });
    let Block::Heading(title) = blocks.next()? else { return None };
    let played_by = Block::Text(prose!(&book, "story-played-by", player).text);
    Some(Section { title, owner: Some(escave.into()), blocks: [played_by].into_iter().chain(blocks).collect() })
}
