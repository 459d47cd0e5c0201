//! `export`: the chronicle for one viewer, or a branch as a script for the host.

use crate::campaign::Viewpoint;
use crate::chronicle::{self, Bound, Edition, Format};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::history;
use crate::lang::say;
use crate::view::NoteStyle;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ChronicleRequest {
    pub format: Format,
    pub from: Option<Bound>,
    pub to: Option<Bound>,
}

impl ChronicleRequest {
    pub(crate) fn whole(format: Format) -> ChronicleRequest {
        ChronicleRequest { format, from: None, to: None }
    }
}

pub(super) fn chronicle<G: Game>(
    point: &Viewpoint<'_, G>,
    ChronicleRequest { format, from, to }: ChronicleRequest,
) -> Result<String> {
    let set = point.settings();
    let edition = Edition { from, to, notes: set.notes, ..Edition::new(set.title, point.lang(), point.viewer()) };
    chronicle::export(&point.line()?, &edition, format)
}

pub(super) fn script<G: Game>(point: &Viewpoint<'_, G>) -> Result<String> {
    let (set, lang) = (point.settings(), point.lang());
    let script = history::script(&point.of(Viewer::Host)?.line()?, set.title, lang);
    Ok(match set.notes {
        NoteStyle::Plain => script,
        NoteStyle::Markdown => format!("{script}{}\n", say!(lang, "set-notes.script")),
    })
}
