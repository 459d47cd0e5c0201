//! What the host's page shows of the past: entries, the points between them, and what an undo would take back.

use serde::Serialize;

use super::LogFilter;
use crate::campaign::{OrderState, OrderView, Past, Subject, Viewpoint};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::history::{self, Address, EntryReport, LogItem, Standing};
use crate::lang::{msg, say};
use crate::log::{EntryId, Undoable};
use crate::view::Filling;
use crate::words::common::NOTE;
use crate::words::normalize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum EntryKind {
    #[default]
    Any,
    Moves,
    Notes,
    /// The moves that were played against the rules.
    Forced,
}

/// What the host is looking for in the log.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Inquiry {
    pub text: Option<String>,
    /// The key of a thing, whose whole story is then told as `why` tells it.
    pub about: Option<String>,
    pub chapter: Option<u32>,
    pub kind: EntryKind,
}

/// So «коридора» finds «коридор». A short word stays whole, since its start would be found everywhere.
fn without_ending(text: &str) -> &str {
    let stem = text.trim().trim_end_matches(|letter| "аеиоуыэюяйь".contains(letter));
    if stem.chars().count() < 3 { text } else { stem }
}

/// What the page's undo or redo would do.
#[derive(Serialize)]
pub(crate) struct StepOffer {
    pub what: String,
    pub is_note: bool,
    /// The text of the post, if the step is one.
    pub post: Option<String>,
    /// The number of the revision that an undo would take back.
    pub revision: Option<usize>,
    pub basis: String,
}

/// The numbers of the entries around a point in the past.
#[derive(Serialize)]
pub(crate) struct Neighbours {
    /// The last entries of the chapter before and of the next chapter that ends after it.
    pub earlier_chapter: Option<u32>,
    pub later_chapter: Option<u32>,
}

impl<G: Game> Viewpoint<'_, G> {
    /// So many entries of the host's branch, which end with the one of that number.
    pub(crate) fn entries_up_to(&self, number: u32, count: usize) -> Result<Vec<EntryReport>> {
        self.at_entry(number)?.recent(count)
    }

    /// The entry of that number on the host's branch.
    pub(crate) fn entry_id(&self, number: u32) -> Result<EntryId> {
        let found = Some(self.at_entry(number)?.position().entry).filter(|id| id.number == number);
        found.ok_or_else(|| Error::refused(msg!("entry-gone", number = number.to_string())))
    }

    /// The entries that fit, oldest first. It reads the whole line.
    pub(crate) fn inquire(&self, inquiry: &Inquiry) -> Result<Vec<EntryReport>> {
        let (line, lang, state) = (self.line()?, self.lang(), self.state()?);
        let reports: Vec<EntryReport> = match inquiry.about.as_deref().map(|key| G::thing_of(&state, key)) {
            Some(Some(thing)) => history::why(&line, thing, None, lang).into_iter().map(|it| it.report).collect(),
            Some(None) => Vec::new(),
            None => history::reports(&line, 1..=u32::MAX, lang).collect(),
        };
        let filter = |word: Option<&str>| LogFilter {
            grep: word.map(|word| without_ending(&normalize(word)).to_owned()),
            chapter: inquiry.chapter,
            verbs: Vec::from_iter((inquiry.kind == EntryKind::Notes).then_some(&NOTE)),
            forced: inquiry.kind == EntryKind::Forced,
            ..LogFilter::ANY
        };
        let narrowed = |report: EntryReport, filter: &LogFilter| {
            let mut item = LogItem::Entry { standing: Standing::Stands, report: Box::new(report) };
            match (filter.keeps(&mut item), item) {
                (true, LogItem::Entry { report, .. }) => Some(*report),
                _ => None,
            }
        };
        // Each word must be there, in any order.
        let words = inquiry.text.iter().flat_map(|text| text.split_whitespace()).map(Some);
        let filters: Vec<LogFilter> = [None].into_iter().chain(words).map(filter).collect();
        let kept = |report: EntryReport| {
            let is_of_kind = inquiry.kind != EntryKind::Moves || report.note.is_none();
            filters.iter().try_fold(report, narrowed).filter(|_| is_of_kind)
        };
        Ok(reports.into_iter().filter_map(kept).collect())
    }

    /// The orders that `inbox reopen` would put back, the latest first.
    pub(crate) fn orders_to_reopen(&self) -> Result<Vec<OrderView>> {
        let can_wait = |it: &OrderView| matches!(it.state, OrderState::Declined(_) | OrderState::TakenBack);
        Ok(self.orders(true)?.into_iter().rev().filter(can_wait).collect())
    }

    pub(crate) fn title_of(&self, key: &str) -> Result<Option<String>> {
        let state = &self.state()?;
        Ok(G::thing_of(state, key).map(|thing| G::title(state, thing, self.lang())))
    }

    /// The values that the form of that entry's move would have had.
    pub(crate) fn filling_of(&self, entry: EntryId) -> Result<Option<Filling>> {
        let Some((mv, reason)) = self.move_of(entry)? else { return Ok(None) };
        let past = Past { entry, is_replaced: true };
        self.with_possibilities(Some(past), |all| {
            Ok(all.of_move(&mv, reason.as_deref()).ok().map(|it| it.filling(|_| true)))
        })
    }

    pub(crate) fn neighbours(&self, report: &EntryReport) -> Result<Neighbours> {
        let end_of = |chapter| Ok::<_, Error>(self.find(Address::ChapterEnd(chapter))?.map(|id| id.number));
        let own_end = end_of(report.chapter)?.filter(|end| Some(*end) > report.entry);
        Ok(Neighbours {
            earlier_chapter: report.chapter.checked_sub(1).map(end_of).transpose()?.flatten(),
            later_chapter: own_end.map_or_else(|| end_of(report.chapter.saturating_add(1)), |end| Ok(Some(end)))?,
        })
    }

    /// `subject` is [`Subject::Undo`] or [`Subject::Redo`].
    pub(crate) fn step_offer(&self, subject: &Subject) -> Result<Option<StepOffer>> {
        let Some(step) = self.step_of(subject)? else { return Ok(None) };
        let undoes_jump = matches!((subject, &step), (Subject::Undo, Undoable::Jump(..)));
        let first = undoes_jump.then(|| self.remarks_before_last_jump()).flatten();
        let revision = first.and_then(|first| self.revisions().into_iter().rfind(|it| it.number >= first));
        let post = self.post_at(subject)?;
        let writer =
            post.as_ref().and_then(|post| post.by).map(|player| self.player_name(player)).transpose()?.flatten();
        let (what, is_note) = match step {
            _ if let Some(name) = &writer => (say!(self.lang(), "post-by", name = name), false),
            Undoable::Jump(kind, _) => {
                let told = revision.as_ref().map(|it| it.told.clone());
                (told.unwrap_or_else(|| say!(self.lang(), "op-jump", kind = kind.id())), false)
            }
            Undoable::Entry(entry) => match self.at(entry)?.recent(1)?.pop() {
                Some(EntryReport { note: Some(note), .. }) => (note.text, true),
                report => (report.as_ref().and_then(EntryReport::headline).unwrap_or_default().to_owned(), false),
            },
        };
        Ok(Some(StepOffer {
            what,
            is_note,
            post: post.map(|post| post.text),
            revision: revision.map(|it| it.number),
            basis: self.version_of(subject)?.to_string(),
        }))
    }
}
