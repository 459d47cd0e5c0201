//! All that one person's page shows, in one look.

use serde::Serialize;

use crate::campaign::{OrderView, Version, Viewpoint};
use crate::engine::{Game, Panel, Piece, Viewer};
use crate::error::{Error, Result};
use crate::history::{EntryReport, NoteReport, note_report};
use crate::lang::msg;
use crate::log::BranchId;
use crate::view::{Block, Heading};

/// How many entries a page tells. The chronicle has the rest.
const RECENT: usize = 30;

/// What lies before the caller at the table.
#[derive(Serialize)]
pub(crate) struct Desk {
    #[serde(skip)]
    pub viewer: Viewer,
    #[serde(skip)]
    pub version: Version,
    pub title: String,
    pub heading: Heading,
    /// The name of the caller's branch, unless that is `main`.
    pub what_if: Option<String>,
    /// The number of the last entry, for the host alone.
    pub last_entry: Option<u32>,
    /// The caller's name, if they are a player.
    pub player: Option<String>,
    /// The names of all the players.
    pub players: Vec<String>,
    /// The names of the players whom the game is waiting for.
    pub to_move: Vec<String>,
    pub is_your_move: bool,
    /// How the game stands, if it is waiting for no player.
    pub next_up: Option<String>,
    /// A player's own sheet, or else the board. It is empty if there are pieces.
    pub board: Vec<Block>,
    pub pieces: Vec<Piece>,
    pub panels: Vec<Panel>,
    #[serde(skip)]
    pub recent: Vec<EntryReport>,
    /// A player's private notes, however old.
    #[serde(skip)]
    pub private_notes: Vec<PrivateNote>,
    /// For the host, the orders that wait. For a player, also what became of their latest ones.
    #[serde(skip)]
    pub orders: Vec<OrderView>,
}

pub(crate) struct PrivateNote {
    /// The cycle or turn in which it was written, as the host names it.
    pub chapter: String,
    pub note: NoteReport,
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn desk(&self) -> Result<Desk> {
        let (viewer, lang, tip) = (self.viewer(), self.lang(), self.position());
        let state = &self.state()?;
        let (players, to_move) = (G::players(state, lang), G::to_move(state));
        let player = players.iter().find(|player| viewer == Viewer::Player(player.id));
        let pieces = G::pieces(state, viewer, lang);
        let private = if viewer == Viewer::Host { Vec::new() } else { self.private_notes()? };
        let private_note = |(chapter, note)| PrivateNote {
            chapter: G::chapter_name(chapter),
            note: note_report::<G>(state, &note, lang),
        };
        Ok(Desk {
            viewer,
            version: self.version()?,
            title: self.settings().title.to_owned(),
            heading: G::heading(state, lang),
            what_if: Some(self.whereabouts(state)?.branch).filter(|_| tip.branch != BranchId::MAIN),
            last_entry: (viewer == Viewer::Host).then_some(tip.entry.number),
            player: player.map(|player| player.name.clone()),
            players: players.iter().map(|it| it.name.clone()).collect(),
            to_move: players.iter().filter(|it| to_move.contains(&it.id)).map(|it| it.name.clone()).collect(),
            is_your_move: player.is_some_and(|player| to_move.contains(&player.id)),
            next_up: G::next_up(state, lang).filter(|_| viewer == Viewer::Host || !pieces.is_empty()),
            board: match player {
                _ if !pieces.is_empty() => Vec::new(),
                Some(player) => G::player_sheet(state, player.id, lang),
                None => G::board(state, lang),
            },
            pieces,
            panels: G::panels(state, viewer, lang),
            recent: self.recent(RECENT)?,
            private_notes: private.into_iter().map(private_note).collect(),
            orders: self.orders(viewer != Viewer::Host)?,
        })
    }

    /// So many entries of the host's branch, which end with the one of that number.
    pub(crate) fn entries_up_to(&self, number: u32, count: usize) -> Result<Vec<EntryReport>> {
        self.at_entry(number)?.recent(count)
    }

    /// One entry of the host's branch, and the names of the things that `why` can be asked about.
    pub(crate) fn entry_with_names(&self, number: u32) -> Result<(EntryReport, Vec<String>)> {
        let report = self.entries_up_to(number, 1)?.pop().filter(|report| report.entry == Some(number));
        let report = report.ok_or_else(|| Error::refused(msg!("entry-gone", number = number.to_string())))?;
        let state = &self.state()?;
        let about = || report.told.iter().flat_map(|it| &it.about).chain(report.note.iter().flat_map(|it| &it.about));
        let things = G::things(state).into_iter().filter(|thing| about().any(|key| *key == G::key(*thing)));
        let mut names: Vec<String> = things.filter_map(|thing| G::name(state, thing, self.lang())).collect();
        names.dedup();
        Ok((report, names))
    }
}
