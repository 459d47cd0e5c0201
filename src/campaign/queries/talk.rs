//! A player's notes as conversations: one with all, one with the host, and one for each set of other readers.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::campaign::rights::{may_amend, may_sign};
use crate::engine::{Audience, Game, PlayerId, Viewer, character_of};
use crate::error::Result;
use crate::history::{NoteReport, note_report};
use crate::lang::say;

/// How many private notes are shown, and how many public ones. The chronicle has the rest.
const LATEST: [usize; 2] = [100, 30];
const WITH_ALL: &str = "all";
const WITH_HOST: &str = "host";

#[derive(Default)]
pub(crate) struct Talk {
    pub conversations: Vec<Conversation<Message>>,
    /// The id and the name of the character in whose name the player may write.
    pub character: Option<(String, String)>,
}

#[derive(Serialize)]
pub(crate) struct Conversation<M> {
    /// It is `all`, `host`, or the ids of the other readers with commas between them.
    pub id: String,
    pub title: String,
    pub is_in_reach: bool,
    /// Oldest first.
    pub messages: Vec<M>,
}

pub(crate) struct Message {
    pub key: String,
    /// The cycle or turn in which it was written, in words.
    pub chapter: String,
    pub note: NoteReport,
    pub is_own: bool,
    /// A player's note has been mended since it was written.
    pub is_amended: bool,
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn talk(&self) -> Result<Talk> {
        let Viewer::Player(own) = self.viewer() else { return Ok(Talk::default()) };
        let (state, lang) = (&self.state()?, self.lang());
        let players = G::players(state);
        let others: Vec<_> = players.iter().filter(|it| it.id != own).collect();
        let with = |readers: &[PlayerId]| {
            let readers: Vec<_> = others.iter().filter(|it| readers.contains(&it.id)).collect();
            let ids: Vec<String> = readers.iter().map(|it| it.id.0.to_string()).collect();
            let names: Vec<&str> = readers.iter().map(|it| it.name.as_str()).collect();
            let (id, title) = match readers.is_empty() {
                true => (WITH_HOST.to_owned(), say!(lang, "web-viewer.host")),
                false => (ids.join(","), lang.list(&names)),
            };
            Conversation {
                id,
                title,
                is_in_reach: readers.iter().all(|it| G::can_talk(state, [own, it.id])),
                messages: Vec::new(),
            }
        };
        let with_all = || Conversation { id: WITH_ALL.to_owned(), title: say!(lang, "web-talk.all"), ..with(&[]) };
        let mut conversations: Vec<_> =
            [with_all(), with(&[])].into_iter().chain(others.iter().map(|it| with(&[it.id]))).collect();
        for it in self.latest_notes(LATEST)? {
            // What the host writes to several players is the host's letter, and none of theirs.
            let author = it.note.by.and_then(|by| players.iter().find(|it| may_sign::<G>(state, it.id, by)));
            let readers = author.map(|author| [it.note.audience.players(), &[author.id]].concat()).unwrap_or_default();
            let empty = if it.note.audience == Audience::All { with_all() } else { with(&readers) };
            let place = conversations.iter().position(|known| known.id == empty.id).unwrap_or(conversations.len());
            if place == conversations.len() {
                conversations.push(empty);
            }
            conversations[place].messages.push(Message {
                key: it.key.to_string(),
                chapter: say!(lang, format!("game-{}.in-chapter", G::ID), number = it.chapter),
                note: note_report::<G>(state, &it.note, lang),
                is_amended: it.is_amended && author.is_some(),
                is_own: may_amend::<G>(state, own, &it.note),
            });
        }
        Ok(Talk {
            conversations,
            character: character_of::<G>(state, own, lang).map(|it| (it.id.0.to_string(), it.name)),
        })
    }
}
