//! What the pages show of the present.

use serde::Serialize;

use super::forms::{DecisionForms, Form};
use crate::campaign::{OrderView, Subject, UndoOffer, Viewpoint};
use crate::engine::{Audience, Game, Viewer};
use crate::error::Result;
use crate::history::{EntryReport, NoteReport};
use crate::lang::{Lang, say};
use crate::log::BranchId;
use crate::view::{Block, Controls, Filling, Flow, Heading, Named, NoteStyle, Panorama, Shortcut, Tabletop};
use crate::words::common::NOTE;

/// How many entries a page tells. The chronicle has the rest.
const RECENT: usize = 30;
/// How many moves back a player's news goes: a few cycles of a busy game.
const NEWS: usize = 80;

/// How many letters of a dated note stand in the calendar.
const IN_CALENDAR: usize = 100;

/// What stands at the top of every page.
#[derive(Serialize)]
pub(crate) struct PageHeader {
    /// The version of the campaign that the page shows, and that of its moves alone.
    pub seen: String,
    pub moves: Option<String>,
    pub title: String,
    pub heading: Heading,
    pub chapter: u32,
    /// The name of the caller's branch, unless that is `main`.
    pub what_if: Option<String>,
    /// The number of the last entry, for the host alone.
    pub last_entry: Option<u32>,
    /// The caller's name, if they are a player.
    pub player: Option<String>,
    /// The names of the players whom the game is waiting for.
    pub to_move: Vec<String>,
    /// The caller is the first of those.
    pub is_your_move: bool,
    pub has_markdown: bool,
}

/// The game as it lies on the table. A game has one of the two.
#[derive(Serialize)]
pub(crate) struct BoardView {
    pub panorama: Option<Panorama>,
    pub tabletop: Option<Tabletop>,
    /// The date and the text of each note whose date has not passed.
    pub dated_notes: Vec<(String, String)>,
    /// The texts of those that a player can read. One of them may be a truce.
    pub agreements: Vec<String>,
}

/// What is asked of the caller.
#[derive(Serialize)]
pub(crate) struct Desk {
    pub decisions: Vec<DecisionForms>,
    pub flow: Option<Flow<Form>>,
    /// A game has these if it has no flow.
    pub controls: Option<Controls<Form>>,
    /// A player's last move, if they can take it back or ask to.
    pub own_move: Option<UndoOffer>,
    pub note: Option<Form>,
}

/// A page of the rules, with the ways to change what it says.
#[derive(Serialize)]
pub(crate) struct RuleSection {
    pub blocks: Vec<Block>,
    pub changes: Vec<Shortcut>,
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn header(&self) -> Result<PageHeader> {
        let (state, viewer, lang, tip) = (&self.state()?, self.viewer(), self.lang(), self.position());
        let (players, to_move) =
            (G::players(state), self.asked_for_consent().map_or_else(|| G::to_move(state), |it| vec![it]));
        let player = players.iter().find(|player| viewer == Viewer::Player(player.id));
        let moves = (viewer == Viewer::Host).then(|| self.version_of(&Subject::Moves)).transpose()?;
        Ok(PageHeader {
            seen: self.version()?.to_string(),
            moves: moves.map(|version| version.to_string()),
            title: self.settings().title.to_owned(),
            heading: G::heading(state, lang),
            chapter: G::chapter(state),
            what_if: Some(self.whereabouts(state)?.branch).filter(|_| tip.branch != BranchId::MAIN),
            last_entry: (viewer == Viewer::Host).then_some(tip.entry.number),
            player: player.map(|player| player.name.clone()),
            to_move: players.iter().filter(|it| to_move.contains(&it.id)).map(|it| it.name.clone()).collect(),
            is_your_move: player.is_some_and(|player| to_move.first() == Some(&player.id)),
            has_markdown: self.settings().notes == NoteStyle::Markdown,
        })
    }

    pub(crate) fn board_view(&self) -> Result<BoardView> {
        let (state, lang) = (&self.state()?, self.lang());
        let dated_notes = self.dated_notes(u32::MAX)?;
        let panorama = G::panorama(state, &for_calendar(&dated_notes, lang), lang);
        let agreements =
            dated_notes.iter().filter(|it| it.audience != Audience::Host).map(|it| it.text.clone()).collect();
        let dated_notes = dated_notes.into_iter().map(|note| (note.date.unwrap_or_default(), note.text)).collect();
        Ok(BoardView { panorama, tabletop: G::tabletop(state, lang), dated_notes, agreements })
    }

    pub(crate) fn desk(&self) -> Result<Desk> {
        self.with_menu(None, |menu| {
            let (all, state, lang) = (menu.all, menu.all.state, self.lang());
            let flow = G::flow(state, lang).map(|flow| flow.filter_map(|shortcut| menu.shortcut(shortcut)));
            let whole = |it: Shortcut| menu.form(&it.filling).map(|form| Form { label: it.label, ..form });
            Ok(Desk {
                decisions: menu.decisions(),
                controls: G::controls(state, lang).map(|it| it.filter_map(|it| menu.shortcut(it), whole)),
                own_move: self.undo_offer()?,
                note: menu.forms(all.actions([&NOTE], None)).pop(),
                flow,
            })
        })
    }

    /// The first move of the next game between the same players.
    pub(crate) fn rematch(&self) -> Result<Option<Filling>> {
        Ok(G::rematch(&*self.state()?))
    }

    /// Those that the rest of a page does not show already.
    pub(crate) fn reminders(&self) -> Result<Vec<Named>> {
        let reminders = G::reminders(&*self.state()?, self.lang()).into_iter();
        let notes =
            self.dated_notes(G::chapter(&*self.state()?))?.into_iter().map(|note| note.come_due(self.lang()).into());
        Ok(notes.chain(reminders.filter_map(|it| Some(Named::new(it.about?, it.text)))).collect())
    }

    pub(crate) fn rule_sections(&self) -> Result<Vec<RuleSection>> {
        let (state, lang) = (&self.state()?, self.lang());
        let section =
            |topic| RuleSection { blocks: G::rules(state, topic, lang), changes: G::rule_changes(topic, lang) };
        Ok(G::RULE_TOPICS.iter().map(|topic| section(topic.value)).collect())
    }

    pub(crate) fn latest_entries(&self) -> Result<Vec<EntryReport>> {
        self.recent(RECENT)
    }

    /// The latest entries, and the moves of a longer stretch.
    pub(crate) fn latest_entries_and_moves(&self) -> Result<[Vec<EntryReport>; 2]> {
        let mut all = self.recent_with_moves([RECENT, NEWS])?;
        let entries = all[all.len().saturating_sub(RECENT)..].to_vec();
        all.retain(|report| report.at.is_some());
        Ok([entries, all])
    }

    /// For the host, the orders that wait. For a player, also what became of their latest ones.
    pub(crate) fn own_orders(&self) -> Result<Vec<OrderView>> {
        self.orders(self.viewer() != Viewer::Host)
    }
}

/// The start of each dated note, with its chapter.
pub(super) fn for_calendar(notes: &[NoteReport], lang: Lang) -> Vec<(u32, Named)> {
    let brief = |note: &NoteReport| {
        let start: String = note.text.chars().take(IN_CALENDAR).collect();
        let (lock, more) = (
            if note.private { say!(lang, "note-due.private") + " " } else { String::new() },
            if start.len() < note.text.len() { "…" } else { "" },
        );
        Some((note.due?, format!("{lock}{start}{more}").into()))
    };
    notes.iter().filter_map(brief).collect()
}
