//! `export`: the chronicle for one viewer, or a branch as a script for the host.

use crate::campaign::Viewpoint;
use crate::chronicle::{self, Bound, Edition, Format, ServedPart};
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
    /// It ends with what has been revised since `from`, as a letter does.
    pub tells_revisions: bool,
}

impl ChronicleRequest {
    pub(crate) fn whole(format: Format) -> ChronicleRequest {
        ChronicleRequest { format, from: None, to: None, tells_revisions: false }
    }
}

/// How many chapters a served page has.
const PAGE: u32 = 20;

/// Which chapters of the served chronicle are wanted.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Chapters {
    Latest,
    From(u32),
    All,
}

pub(super) fn chronicle<G: Game>(
    point: &Viewpoint<'_, G>,
    ChronicleRequest { format, from, to, tells_revisions }: ChronicleRequest,
) -> Result<String> {
    let (set, line) = (point.settings(), point.line()?);
    let revisions =
        from.filter(|_| tells_revisions).map(|from| point.revisions_page(&line, from)).transpose()?.flatten();
    let closing = revisions.as_ref().map(std::slice::from_ref);
    let edition =
        Edition { from, to, closing, notes: set.notes, ..Edition::new(set.title, point.lang(), point.viewer()) };
    chronicle::export(&line, &edition, format)
}

impl<G: Game> Viewpoint<'_, G> {
    /// A page of the chronicle for the reader whose own page is at `link`. Its title says if it is of a what-if.
    pub(crate) fn served_chronicle(&self, link: &str, beat: String, chapters: Chapters) -> Result<String> {
        let (set, header) = (self.settings(), self.header()?);
        let title = header.what_if.map(|name| say!(self.lang(), "chronicle-what-if", title = set.title, name = name));
        let latest = header.chapter.saturating_sub(PAGE - 1);
        let from = match chapters {
            Chapters::Latest => latest,
            Chapters::From(from) => from.min(latest),
            Chapters::All => 0,
        };
        let is_whole = matches!(chapters, Chapters::All);
        // The last page may be half as long again, so that one which follows the game can grow for a whole evening.
        let later = Some(from.max(1) + PAGE).filter(|later| !is_whole && later + PAGE / 2 <= header.chapter);
        // The set-up goes with the first chapter.
        let from = if from > 1 { from } else { 0 };
        let (before, line) = self.stretch(from)?;
        let earlier = (from > 0 && G::chapter(&before) > 0).then(|| from.saturating_sub(PAGE));
        let serving =
            ServedPart { link: link.to_owned(), beat, from, earlier, later, follows: later.is_none() && !is_whole };
        let edition = Edition {
            from: earlier.map(|_| Bound::Chapter(from)),
            to: later.map(|later| Bound::Chapter(later - 1)),
            notes: set.notes,
            serving: Some(&serving),
            ..Edition::new(title.as_deref().unwrap_or(set.title), self.lang(), self.viewer())
        };
        chronicle::page(&before, &line, &edition)
    }
}

pub(super) fn script<G: Game>(point: &Viewpoint<'_, G>) -> Result<String> {
    let (set, lang) = (point.settings(), point.lang());
    let script = history::script(&point.of(Viewer::Host)?.exact_line()?, set.title, lang);
    Ok(match set.notes {
        NoteStyle::Plain => script,
        NoteStyle::Markdown => format!("{script}{}\n", say!(lang, "set-notes.script")),
    })
}
