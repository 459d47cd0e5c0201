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
    /// The title is to say so if the story is that of a what-if.
    pub names_what_if: bool,
}

impl ChronicleRequest {
    pub(crate) fn whole(format: Format) -> ChronicleRequest {
        ChronicleRequest { format, from: None, to: None, names_what_if: false }
    }
}

pub(super) fn chronicle<G: Game>(
    point: &Viewpoint<'_, G>,
    ChronicleRequest { format, from, to, names_what_if }: ChronicleRequest,
) -> Result<String> {
    let set = point.settings();
    let what_if = names_what_if.then(|| point.masthead()).transpose()?.and_then(|masthead| masthead.what_if);
    let title = what_if.map(|name| say!(point.lang(), "chronicle-what-if", title = set.title, name = name));
    let edition = Edition {
        from,
        to,
        notes: set.notes,
        ..Edition::new(title.as_deref().unwrap_or(set.title), point.lang(), point.viewer())
    };
    chronicle::export(&point.line()?, &edition, format)
}

pub(super) fn script<G: Game>(point: &Viewpoint<'_, G>) -> Result<String> {
    let (set, lang) = (point.settings(), point.lang());
    let script = history::script(&point.of(Viewer::Host)?.exact_line()?, set.title, lang);
    Ok(match set.notes {
        NoteStyle::Plain => script,
        NoteStyle::Markdown => format!("{script}{}\n", say!(lang, "set-notes.script")),
    })
}
