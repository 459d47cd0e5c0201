//! A campaign as one viewer may know it at one point in history.
//!
//! It is all that a query is given. Its fields are private, so a query cannot reach the log or the true state.

use std::cell::OnceCell;

use super::{Look, OrderView, Permission, Session, Subject, Version, View, Whereabouts};
use crate::chronicle::Bound;
use crate::engine::{Audience, Game, Note, PlayerId, Possibilities, Scene, Viewer};
use crate::error::{Error, Result};
use crate::history::{
    Address, Branches, Comparison, Consequence, EntryReport, Fate, Finding, FoldedState, Fork, Lines, LogItem,
    NoteReport, Position, Seen, Stakes, branches, hides_new_move, last_reports, respelled_state, seen_line, seen_state,
    seen_stretch, whole_record,
};
use crate::lang::{Lang, is_for_page, msg, say};
use crate::log::{BranchId, EntryId, Hash, Line, Order, Undoable};
use crate::suggest::WaitingOrder;
use crate::view::{Filling, NoteStyle};

type SeenLine<G> = Seen<Line<G>>;

pub(crate) struct Viewpoint<'a, G: Game> {
    session: &'a Session<'a, G>,
    viewer: Viewer,
    at: Position,
    /// The events that mend names later in the branch.
    respellings: OnceCell<Vec<G::Event>>,
}

/// The point just before an old entry, at which a revise puts a move in its place or ahead of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Past {
    pub entry: EntryId,
    pub is_replaced: bool,
}

pub(super) struct KeyedNote<G: Game> {
    /// It names the note to a player. Unlike the entry's number, it says nothing of the notes that they may not read.
    pub key: Hash,
    pub chapter: u32,
    pub is_amended: bool,
    pub note: Note<G::Thing>,
}

/// What `set` has set. Everybody may know it.
pub(super) struct Settings<'a> {
    pub title: &'a str,
    pub lang: Lang,
    pub notes: NoteStyle,
}

impl<G: Game> Session<'_, G> {
    pub(crate) fn viewpoint(&self, viewer: Viewer, at: Position) -> Result<Viewpoint<'_, G>> {
        Ok(Viewpoint { session: self, viewer, at: self.visible(viewer, at)?, respellings: OnceCell::new() })
    }

    pub(crate) fn view(&self, Look { viewer, at, query }: Look<G>) -> Result<View> {
        self.viewpoint(viewer, at)?.view(query)
    }

    /// The text of a chronicle, a letter or a script.
    pub(crate) fn document(&self, look: Look<G>) -> Result<String> {
        match self.view(look)? {
            View::Document(text) => Ok(text),
            _ => Err(Error::storage(msg!("store-bug", fault = "the query gives no document"))),
        }
    }

    /// The caller's own, on the present.
    pub(crate) fn own_viewpoint(&self) -> Result<Viewpoint<'_, G>> {
        self.viewpoint(self.actor().viewer(), self.tip()?)
    }
}

impl<'a, G: Game> Viewpoint<'a, G> {
    pub(crate) fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub(super) fn asked_for_consent(&self) -> Option<PlayerId> {
        self.session.asked_for_consent()
    }

    /// All may know them.
    pub(super) fn remarks(&self) -> Vec<crate::log::Remark> {
        self.session.log.refs().remarks(self.position().branch)
    }

    /// How many of those were made before the game reached that point.
    pub(super) fn remarks_before(&self, point: Bound) -> Result<usize> {
        for jump in self.session.log.refs().jumps(self.at.branch) {
            let is_later = match point {
                Bound::Chapter(chapter) => self.session.log.entry::<G>(jump.to)?.chapter >= chapter,
                Bound::Entry(number) => jump.to.number.saturating_add(1) >= number,
            };
            if is_later {
                return Ok(jump.earlier_remarks);
            }
        }
        Ok(usize::MAX)
    }

    /// The moves that changed with the jump that made the remark of that number, and what that meant to
    /// everybody. A host may have taken a move out because it told what should have been a secret. So if the
    /// viewer has been kept from a move since, they get only the new moves and their own stakes.
    pub(super) fn changes_of_remark(&self, number: usize) -> Result<Option<(Vec<Consequence>, Vec<Stakes>)>> {
        let (log, viewer) = (&*self.session.log, self.viewer);
        let jump = log.refs().jumps(self.at.branch).into_iter().rfind(|jump| jump.earlier_remarks <= number);
        let Some(jump) = jump.filter(|_| number < self.remarks().len()) else { return Ok(None) };
        let mut changes = self.compare_entries(jump.from, jump.to, Some(BranchId::MAIN), Finding::of_jump)?;
        if hides_new_move::<G>(log, &*self.session.folded_at(self.at)?, jump.from, viewer)? {
            let own = self.own_name()?;
            changes.moves.retain(|it| it.fate == Fate::Added);
            changes.summary.stakes.retain(|it| own.is_some() && it.player == own);
        }
        Ok((!changes.is_withheld).then_some((changes.moves, changes.summary.stakes)))
    }

    /// How many remarks the branch had before its last jump.
    pub(super) fn remarks_before_last_jump(&self) -> Option<usize> {
        self.session.log.refs().jumps(self.at.branch).last().map(|jump| jump.earlier_remarks)
    }

    /// The viewer's name, if they are a player.
    pub(super) fn own_name(&self) -> Result<Option<String>> {
        if let Viewer::Player(player) = self.viewer { self.player_name(player) } else { Ok(None) }
    }

    pub(super) fn player_name(&self, player: PlayerId) -> Result<Option<String>> {
        Ok(G::players(&*self.state()?).into_iter().find(|it| it.id == player).map(|it| it.name))
    }

    pub(super) fn free_branch_name(&self) -> String {
        self.session.free_branch_name()
    }

    /// Only the host is told, since the post may have been private.
    pub(super) fn earlier_post(&self, text: &str) -> Result<Option<(PlayerId, u32)>> {
        if self.viewer == Viewer::Host { self.session.earlier_post(text) } else { Ok(None) }
    }

    /// The post that the page's undo or redo would take as a whole.
    pub(super) fn post_at(&self, subject: &super::Subject) -> Result<Option<Note<G::Thing>>> {
        Ok(self.session.post_at(subject)?.first().and_then(|first| first.as_note().cloned()))
    }

    pub(super) fn undo_offer(&self) -> Result<Option<super::UndoOffer>> {
        self.session.undo_offer()
    }

    pub(crate) fn lang(&self) -> Lang {
        self.session.lang()
    }

    pub(super) fn position(&self) -> Position {
        self.at
    }

    pub(super) fn require(&self, permission: Permission) -> Result<()> {
        self.session.require(permission)
    }

    /// The same point through another's eyes, if the caller may look through those.
    pub(super) fn of(&self, viewer: Viewer) -> Result<Viewpoint<'a, G>> {
        self.session.viewpoint(viewer, self.at)
    }

    /// The same viewer at the entry of that number, or here if the line is not so long.
    pub(crate) fn at_entry(&self, number: u32) -> Result<Viewpoint<'a, G>> {
        self.require(Permission::NameEntries)?;
        let steps = self.at.entry.number.saturating_sub(number.max(1)) as usize;
        let entry = self.session.log.back_from::<G>(self.at.entry).nth(steps).transpose()?;
        self.session.viewpoint(self.viewer, entry.map_or(self.at, |entry| Position { entry: entry.id, ..self.at }))
    }

    /// The same viewer at that entry, which need not be on the branch.
    pub(super) fn at(&self, entry: EntryId) -> Result<Viewpoint<'a, G>> {
        self.require(Permission::NameEntries)?;
        self.session.viewpoint(self.viewer, Position { entry, ..self.at })
    }

    pub(super) fn find(&self, address: Address) -> Result<Option<EntryId>> {
        self.require(Permission::NameEntries)?;
        self.session.find(address, self.at)
    }

    /// That entry's move and its reason.
    pub(super) fn move_of(&self, entry: EntryId) -> Result<Option<(G::Move, Option<String>)>> {
        self.require(Permission::SeeEverything)?;
        let entry = self.session.log.entry::<G>(entry)?;
        Ok(entry.as_move().map(|mv| (mv.clone(), entry.reason.clone())))
    }

    pub(super) fn is_undo_like_pages(&self) -> bool {
        self.session.is_undo_like_pages().unwrap_or_default()
    }

    pub(super) fn step_of(&self, subject: &Subject) -> Result<Option<Undoable>> {
        self.session.step_of(subject)
    }

    pub(super) fn with_possibilities<T>(
        &self,
        past: Option<Past>,
        read: impl Fn(&Possibilities<'_, G>) -> Result<T>,
    ) -> Result<T> {
        let Some(Past { entry, is_replaced }) = past else {
            return read(&Possibilities::new(&*self.state()?, self.viewer, self.lang()));
        };
        let read = |scene: &Scene<'_, G>| read(&Possibilities::in_scene(scene, self.lang()));
        self.session.with_scene_at(entry, is_replaced, self.viewer, read)
    }

    pub(crate) fn version_of(&self, subject: &Subject) -> Result<Version> {
        self.session.version_of(subject)
    }

    pub(super) fn version_of_action(&self, all: &Possibilities<'_, G>, shown: &Filling) -> Version {
        Version::of_action(self.at.branch, all, shown)
    }

    pub(crate) fn state(&self) -> Result<Seen<G::State>> {
        Ok(respelled_state::<G>(&self.session.folded_at(self.at)?.state, self.viewer, self.later_respellings()?))
    }

    /// The line of history that ends here.
    pub(super) fn line(&self) -> Result<Seen<Line<G>>> {
        Ok(self.exact_line()?.respelled(self.later_respellings()?.clone()))
    }

    /// The end of that line, from the start of a chapter on, with the state before it. It reads no earlier entry, if
    /// a snapshot is near.
    pub(super) fn stretch(&self, from: u32) -> Result<(Seen<G::State>, SeenLine<G>)> {
        let log = &*self.session.log;
        let entries = log.tail_while::<G>(self.at.entry, |entry| entry.chapter >= from)?;
        let before = FoldedState::<G>::at(log, entries.first().and_then(|first| first.parent_id()))?.state;
        let line = Line { entries, remarks: log.refs().remarks(self.at.branch) };
        Ok((
            seen_state::<G>(&before, self.viewer),
            seen_stretch(before, line, self.viewer).respelled(self.later_respellings()?.clone()),
        ))
    }

    fn later_respellings(&self) -> Result<&Vec<G::Event>> {
        if let Some(respellings) = self.respellings.get() {
            return Ok(respellings);
        }
        let respellings = self.session.later_respellings(self.viewer, self.at)?;
        Ok(self.respellings.get_or_init(|| respellings))
    }

    /// The same line with each name as it was spelled at the time.
    pub(super) fn exact_line(&self) -> Result<Seen<Line<G>>> {
        Ok(seen_line(self.session.log.line(self.at.branch, self.at.entry)?, self.viewer))
    }

    /// The dated notes that are due by that chapter, the soonest first.
    pub(super) fn dated_notes(&self, until: u32) -> Result<Vec<NoteReport>> {
        self.session.dated_notes(self.viewer, self.at, until)
    }

    /// The last entries in words, oldest first.
    pub(super) fn recent(&self, count: usize) -> Result<Vec<EntryReport>> {
        self.recent_with_moves([count, 0])
    }

    /// The same, after as many earlier moves as it takes to have that many. No amount of talk pushes one out.
    pub(super) fn recent_with_moves(&self, counts: [usize; 2]) -> Result<Vec<EntryReport>> {
        last_reports::<G>(
            self.session.log,
            self.at,
            counts,
            (self.viewer, self.lang()),
            self.later_respellings()?.clone(),
        )
    }

    /// The latest private and the latest public notes of the caller's branch that the viewer may read, oldest first.
    pub(super) fn latest_notes(&self, [private, public]: [usize; 2]) -> Result<Vec<KeyedNote<G>>> {
        let digest = self.session.digest()?;
        let notes = |is_public| {
            digest
                .seen_by(self.viewer)
                .rev()
                .filter(move |it| it.is_note && (it.audience == Audience::All) == is_public)
        };
        let mut items: Vec<_> = notes(false).take(private).chain(notes(true).take(public)).collect();
        items.sort_by_key(|item| item.id.number);
        let mut notes = Vec::new();
        for item in items {
            let entry = self.session.log.entry::<G>(item.id)?;
            notes.extend(entry.as_note().map(|note| KeyedNote {
                is_amended: self.session.log.refs().amended.contains_key(&item.origin),
                key: item.content,
                chapter: entry.chapter,
                note: note.clone(),
            }));
        }
        Ok(notes)
    }

    /// The entry of the note with that key, if the viewer may read it.
    pub(crate) fn note_with_key(&self, key: &str) -> Result<Option<EntryId>> {
        let (digest, key) = (self.session.digest()?, key.parse::<Hash>().ok());
        Ok(digest.seen_by(self.viewer).rfind(|item| item.is_note && Some(item.content) == key).map(|item| item.id))
    }

    /// The orders that wait and, if `with_closed` is set, the latest answered ones.
    pub(super) fn orders(&self, with_closed: bool) -> Result<Vec<OrderView>> {
        let orders = self.session.orders_for(self.viewer).filter(|order| with_closed || order.fate.is_none());
        orders.map(|order| self.session.order_view(order)).collect()
    }

    /// The waiting orders that can still be read as moves, if the viewer is the host and is in the real game.
    pub(super) fn orders_to_answer(&self) -> Vec<WaitingOrder<G>> {
        let can_answer = self.viewer == Viewer::Host && self.at.branch == BranchId::MAIN;
        let waiting = self.session.orders_for(self.viewer).filter(|order| can_answer && order.fate.is_none());
        let read = |order: &Order| {
            let (mv, _) = self.session.order_move(order.number, None).ok()?;
            Some(WaitingOrder { number: order.number.to_string(), player: order.player, mv })
        };
        waiting.filter_map(read).collect()
    }

    pub(super) fn settings(&self) -> Settings<'a> {
        let refs = self.session.log.refs();
        Settings { title: &refs.title, lang: refs.lang, notes: refs.note_style }
    }

    pub(super) fn whereabouts(&self, state: &Seen<G::State>) -> Result<Whereabouts> {
        self.session.whereabouts_at(self.at, state)
    }

    /// Whether this is the end of the caller's branch.
    pub(super) fn is_present(&self) -> Result<bool> {
        Ok(self.at == self.session.tip()?)
    }

    /// What the caller sees now.
    pub(super) fn version(&self) -> Result<Version> {
        self.session.version()
    }

    /// Every line of history and every operation. It is `None` for anybody but the host.
    pub(super) fn whole_record(&self) -> Result<Option<Vec<LogItem>>> {
        self.require(Permission::SeeEverything)?;
        (self.viewer == Viewer::Host).then(|| whole_record::<G>(self.session.log, self.at, self.lang())).transpose()
    }

    pub(crate) fn branches(&self) -> Result<Branches> {
        self.require(Permission::SeeEverything)?;
        branches::<G>(self.session.log, self.viewer, self.at.branch)
    }

    /// How the other point differs from this one. The secrets of the branch `real` are kept.
    pub(super) fn compare(&self, to: Position, real: Option<BranchId>) -> Result<Comparison> {
        self.require(Permission::See(self.viewer, to.branch))?;
        self.compare_entries(self.at.entry, to.entry, real, Finding::all_of)
    }

    fn compare_entries(
        &self,
        from: EntryId,
        to: EntryId,
        real: Option<BranchId>,
        findings: fn(&Fork<G>, &FoldedState<G>) -> Vec<Finding<G>>,
    ) -> Result<Comparison> {
        let session = self.session;
        let fork = Fork::<G>::between(session.log, from, to)?;
        let start = FoldedState::at(session.log, fork.common)?;
        let real = real.map(|branch| session.folded_at(session.tip_of(branch)?)).transpose()?;
        let lines = Lines { start: &start, fork: &fork, today: &Vec::from_iter(real.as_ref().map(|it| &it.state)) };
        Ok(Comparison::of(lines, &findings(&fork, &start), false, self.viewer, self.lang()))
    }

    /// A point in history, as `main (c6.3)`.
    pub(super) fn name_of(&self, position: Position) -> Result<String> {
        let last = self.session.log.entry::<G>(position.entry)?;
        if is_for_page() {
            let (is_real, name) = (position.branch == BranchId::MAIN, self.session.branch_name(position.branch)?);
            return Ok(say!(self.lang(), "web-branch", real = is_real, name = name));
        }
        let number = if self.viewer == Viewer::Host { format!("@{}", last.number) } else { String::new() };
        Ok(format!("{}{number} ({})", self.session.branch_name(position.branch)?, G::place(last.chapter, last.step)))
    }
}
