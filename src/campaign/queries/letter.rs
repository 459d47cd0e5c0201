//! `letter`: one message with all that a player needs for their turn. It is a stretch of their own chronicle, with
//! closing pages that are about them.

use crate::campaign::Viewpoint;
use crate::chronicle::{self, Bound, ClosingPage, Edition, Format};
use crate::engine::{Game, PlayerId, Viewer};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg, say};
use crate::log::{Line, Recorded};
use crate::view::Block;

/// How many private notes from before its start a letter repeats. More would bury the news.
const EARLIER_NOTES: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LetterRequest {
    pub format: Format,
    /// Where the news starts, if not after the player's last turn.
    pub from: Option<Bound>,
    /// Without `from`, it tells all the chapter of the player's last turn, and not only what came after. In play by
    /// chat, the letter is the first that they hear of the others' posts and of the rulings on their own. A turn that
    /// was recorded as a post always gets this.
    pub has_whole_chapter: bool,
}

#[derive(serde::Serialize)]
pub(crate) struct Letters {
    #[serde(skip)]
    pub format: Format,
    pub letters: Vec<Letter>,
}

#[derive(serde::Serialize)]
pub(crate) struct Letter {
    pub player: String,
    pub text: String,
}

/// A letter for everybody who has joined.
pub(super) fn letters<G: Game>(point: &Viewpoint<'_, G>, request: LetterRequest) -> Result<Letters> {
    let players = G::players(&*point.of(Viewer::Host)?.state()?);
    if players.is_empty() {
        return Err(Error::usage(msg!("letter-no-players")));
    }
    let mut letters = Vec::new();
    for player in players {
        letters.push(Letter { text: letter(point, player.id, request)?, player: player.name });
    }
    Ok(Letters { format: request.format, letters })
}

pub(super) fn letter<G: Game>(point: &Viewpoint<'_, G>, player: PlayerId, request: LetterRequest) -> Result<String> {
    let (viewer, lang) = (Viewer::Player(player), point.lang());
    let point = point.of(viewer)?;
    let (line, state) = (point.line()?, point.state()?);
    let chapter = G::chapter(&state);
    let turn = line.entries.iter().rfind(|entry| entry.as_move().is_some_and(|mv| G::ends_turn_of(mv, player)));
    // The letter before told the opening of that chapter.
    let opening =
        |turn: &Recorded<G>| line.entries.iter().find(|it| it.chapter == turn.chapter && turn.chapter < chapter);
    let is_by_chat = request.has_whole_chapter || turn.is_some_and(|entry| entry.place_in_post.is_some());
    let last_known = if is_by_chat { turn.and_then(opening) } else { turn };
    let after_known = last_known.map(|entry| Bound::Entry(entry.number.saturating_add(1)));
    let from = request.from.or(after_known).unwrap_or(Bound::Chapter(chapter));
    let pages = [
        ("letter-earlier", earlier_notes(&line, player, from, lang)),
        ("sheet-dated-notes", super::show::dated_notes(&point, player)?),
        ("letter-sheet", G::player_sheet(&state, player, lang).blocks()),
        ("letter-asked", asked::<G>(&state, player, lang)),
    ];
    let pages = pages.into_iter().filter(|(_, blocks)| !blocks.is_empty()).map(|(title, blocks)| ClosingPage {
        title: say!(lang, title),
        owner: None,
        blocks,
    });
    let pages: Vec<ClosingPage> = point.revisions_page(&line, from)?.into_iter().chain(pages).collect();
    let set = point.settings();
    let whole = Edition::new(set.title, lang, viewer);
    let edition = Edition { from: Some(from), notes: set.notes, closing: Some(&pages), ..whole };
    chronicle::export(&line, &edition, request.format)
}

fn earlier_notes<G: Game>(line: &Line<G>, player: PlayerId, from: Bound, lang: Lang) -> Vec<Block> {
    let is_earlier = |entry: &&Recorded<G>| match from {
        Bound::Chapter(chapter) => entry.chapter < chapter,
        Bound::Entry(number) => entry.number < number,
    };
    let notes = line.entries.iter().take_while(is_earlier).filter_map(|entry| entry.as_note());
    let notes: Vec<_> = notes
        .filter(|note| note.due.is_none() && note.by != Some(player) && note.audience.players().contains(&player))
        .collect();
    let count = notes.len().saturating_sub(EARLIER_NOTES);
    let more = (count > 0).then(|| say!(lang, "letter-earlier.more", count = count));
    notes.into_iter().skip(count).map(|note| note.text.clone()).chain(more).map(Block::Text).collect()
}

fn asked<G: Game>(state: &G::State, player: PlayerId, lang: Lang) -> Vec<Block> {
    let mut sentences = G::asked_of(state, player, lang);
    sentences.extend(G::waiting(state).contains(&player).then(|| say!(lang, "letter-asked.turn")));
    if sentences.is_empty() {
        sentences.push(G::next_up(state, lang).unwrap_or_else(|| say!(lang, "letter-asked.nothing")));
    }
    sentences.into_iter().map(Block::Text).collect()
}
