//! Play by chat: a chapter's news and each player's letter, in pieces that fit a message.

use serde::Serialize;

use crate::campaign::{Bound, ChronicleRequest, LetterRequest, Look, Query, Session, pieces};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::web::place::Place;

#[derive(Clone, Serialize)]
pub(super) struct LettersTab {
    /// The chapter of the news, and the last that there is.
    chapter: u32,
    last_chapter: u32,
    news: Vec<String>,
    letters: Vec<(String, Vec<String>)>,
}

pub(super) fn tab<G: Game>(session: &Session<'_, G>, place: &Place) -> Result<LettersTab> {
    let (at, format) = (session.tip()?, place.format());
    let last_chapter = session.chapter_at(at)?;
    let chapter = place.fields().number("news").map_or(last_chapter, |asked| asked.min(last_chapter));
    let cut = |text: &str| pieces(text).into_iter().map(str::to_owned).collect();
    let bound = Some(Bound::Chapter(chapter));
    let query = Query::Chronicle(ChronicleRequest { from: bound, to: bound, tells_revisions: true, format });
    let news = cut(&session.document(Look { viewer: Viewer::All, at, query })?);
    // An earlier chapter is for a host who is behind with the letters, which then start from it.
    let from = bound.filter(|_| chapter < last_chapter);
    let mut letters = Vec::new();
    for player in G::players(&*session.state_at(at)?) {
        let query = Query::Letter(player.id, LetterRequest { format, from, has_whole_chapter: true });
        letters.push((player.name, cut(&session.document(Look { viewer: Viewer::Player(player.id), at, query })?)));
    }
    Ok(LettersTab { chapter, last_chapter, news, letters })
}
