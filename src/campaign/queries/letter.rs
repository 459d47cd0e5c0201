//! `letter`: one message with all that a player needs for their turn. It is a stretch of their own chronicle, with
//! closing pages that are about them.

use super::revisions::chapter_of_remark;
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
    /// Without `from`, it also tells what came before the player's turn in the present chapter. In play by chat, the
    /// letter is the first that they hear of it.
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
    let turn = turn.filter(|turn| !request.has_whole_chapter || turn.chapter < chapter);
    let after_turn = turn.map(|turn| Bound::Entry(turn.number.saturating_add(1)));
    let from = request.from.or(after_turn).unwrap_or(Bound::Chapter(chapter));
    let pages = [
        ("letter-revisions", revisions(&point, &line, from)?),
        ("letter-earlier", earlier_notes(&line, player, from, lang)),
        ("sheet-dated-notes", super::show::dated_notes(&point, player)?),
        ("letter-sheet", G::player_sheet(&state, player, lang).blocks()),
        ("letter-asked", asked::<G>(&state, player, lang)),
    ];
    let pages: Vec<ClosingPage> = pages
        .into_iter()
        .filter(|(_, blocks)| !blocks.is_empty())
        .map(|(title, blocks)| ClosingPage { title: say!(lang, title), owner: None, blocks })
        .collect();
    let set = point.settings();
    let whole = Edition::new(set.title, lang, viewer);
    let edition = Edition { from: Some(from), notes: set.notes, closing: Some(&pages), ..whole };
    chronicle::export(&line, &edition, request.format)
}

/// What the host has changed of the past since the letter's start. Its remark may stand in a chapter that is not told.
fn revisions<G: Game>(point: &Viewpoint<'_, G>, line: &Line<G>, from: Bound) -> Result<Vec<Block>> {
    let (known, lang, mut blocks) = (point.remarks_before(from)?, point.lang(), Vec::new());
    let mut last_changes = Vec::new();
    for news in point.revisions().into_iter().filter(|it| it.number >= known) {
        let chapter = chapter_of_remark(line, news.number);
        let chapter = chapter.map(|number| say!(lang, format!("game-{}.chapter", G::ID), number = number));
        let placed = |chapter| say!(lang, "letter-revisions.one", told = &news.told, chapter = chapter);
        blocks.push(Block::Text(chapter.map_or(news.told.clone(), placed)));
        // One adopt brings all the revisions of its what-if at once.
        let changes = point.revision_in_full(news.number)?;
        blocks.extend(changes.iter().filter(|_| changes != last_changes).cloned().map(Block::Text));
        last_changes = changes;
    }
    Ok(blocks)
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
