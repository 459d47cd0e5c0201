//! What the pages show.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::actions::actions_about;
use super::forms::{DecisionForms, Form, decisions, forms};
use crate::campaign::{OrderView, Viewpoint};
use crate::engine::{Action, Game, Viewer};
use crate::error::{Error, Result};
use crate::history::{EntryReport, NoteReport, note_report};
use crate::lang::{msg, say};
use crate::log::{BranchId, EntryId};
use crate::view::{Board, Heading, Key, Named, Sheet, Tabletop};
use crate::words::common::NOTE;

/// How many entries a page tells. The chronicle has the rest.
const RECENT: usize = 30;

/// What stands at the top of every page.
#[derive(Serialize)]
pub(crate) struct Masthead {
    /// The version of the campaign that the page shows.
    pub seen: String,
    pub title: String,
    pub heading: Heading,
    /// The name of the caller's branch, unless that is `main`.
    pub what_if: Option<String>,
    /// The number of the last entry, for the host alone.
    pub last_entry: Option<u32>,
    /// The caller's name, if they are a player.
    pub player: Option<String>,
    /// The names of the players whom the game is waiting for.
    pub to_move: Vec<String>,
    pub is_your_move: bool,
}

/// What lies before the caller at the table.
#[derive(Serialize)]
pub(crate) struct Desk {
    /// How the game stands, if it is waiting for no player.
    pub next_up: Option<String>,
    /// A player's own sheet, or else the board. It is empty if there is a tabletop.
    pub board: Board,
    pub tabletop: Option<Tabletop>,
    pub decisions: Vec<DecisionForms>,
    /// What carries the game on.
    pub pressing: Vec<Form>,
    pub note: Option<Form>,
}

/// A thing's sheet, and what the caller can do with it.
#[derive(Serialize)]
pub(crate) struct ThingView {
    pub key: Key,
    pub sheet: Sheet,
    pub forms: Vec<Form>,
}

/// All that the caller can do: the things that something can be done with, and the forms that are about no thing.
#[derive(Serialize)]
pub(crate) struct ActionIndex {
    /// Each kind of thing, with those of that kind.
    pub things: Vec<(String, Vec<Named>)>,
    pub forms: Vec<Form>,
}

pub(crate) struct PrivateNote {
    /// The cycle or turn in which it was written, as the host names it.
    pub chapter: String,
    pub note: NoteReport,
}

impl<G: Game> Viewpoint<'_, G> {
    pub(crate) fn masthead(&self) -> Result<Masthead> {
        let (state, viewer, lang, tip) = (&self.state()?, self.viewer(), self.lang(), self.position());
        let (players, to_move) = (G::players(state, lang), G::to_move(state));
        let player = players.iter().find(|player| viewer == Viewer::Player(player.id));
        Ok(Masthead {
            seen: self.version()?.to_string(),
            title: self.settings().title.to_owned(),
            heading: G::heading(state, lang),
            what_if: Some(self.whereabouts(state)?.branch).filter(|_| tip.branch != BranchId::MAIN),
            last_entry: (viewer == Viewer::Host).then_some(tip.entry.number),
            player: player.map(|player| player.name.clone()),
            to_move: players.iter().filter(|it| to_move.contains(&it.id)).map(|it| it.name.clone()).collect(),
            is_your_move: player.is_some_and(|player| to_move.contains(&player.id)),
        })
    }

    pub(crate) fn desk(&self) -> Result<Desk> {
        let (state, viewer, lang) = (&self.state()?, self.viewer(), self.lang());
        let (all, tabletop) = (&self.possibilities(state), G::tabletop(state, lang));
        let mut decisions = decisions(all);
        decisions.retain(|it| !matches!(viewer, Viewer::Player(_)) || !it.forms.is_empty() || tabletop.is_some());
        Ok(Desk {
            next_up: G::next_up(state, lang).filter(|_| viewer == Viewer::Host || tabletop.is_some()),
            board: match viewer {
                _ if tabletop.is_some() => Board::default(),
                Viewer::Player(player) => G::player_sheet(state, player, lang),
                _ => G::board(state, lang),
            },
            tabletop,
            decisions,
            pressing: forms(all, all.actions(G::pressing(state), None).into_iter().filter(Action::is_usual)),
            note: forms(all, all.actions([&NOTE], None)).pop(),
        })
    }

    pub(crate) fn reminders(&self) -> Result<Vec<String>> {
        Ok(G::reminders(&*self.state()?, self.lang()).into_iter().map(|it| it.text).collect())
    }

    pub(crate) fn latest_entries(&self) -> Result<Vec<EntryReport>> {
        self.recent(RECENT)
    }

    /// For the host, the orders that wait. For a player, also what became of their latest ones.
    pub(crate) fn own_orders(&self) -> Result<Vec<OrderView>> {
        self.orders(self.viewer() != Viewer::Host)
    }

    /// A player's private notes, however old.
    pub(crate) fn own_notes(&self) -> Result<Vec<PrivateNote>> {
        let state = &self.state()?;
        let report = |(chapter, note)| PrivateNote {
            chapter: G::chapter_name(chapter),
            note: note_report::<G>(state, &note, self.lang()),
        };
        Ok(self.private_notes()?.into_iter().map(report).collect())
    }

    /// The thing of that key, if the viewer knows of one.
    pub(crate) fn thing(&self, key: &str) -> Result<Option<G::Thing>> {
        Ok(G::thing_of(&*self.state()?, key))
    }

    pub(crate) fn thing_view(&self, thing: G::Thing) -> Result<ThingView> {
        let state = &self.state()?;
        let all = &self.possibilities(state);
        Ok(ThingView {
            key: G::key(thing),
            sheet: G::sheet(state, thing, self.lang()),
            forms: forms(all, actions_about(all, thing)),
        })
    }

    pub(crate) fn action_index(&self) -> Result<ActionIndex> {
        let (state, lang) = (&self.state()?, self.lang());
        let all = &self.possibilities(state);
        let verbs = G::MOVES.iter().map(|declared| &declared.verb);
        let (general, particular): (Vec<_>, Vec<_>) =
            all.actions(verbs, None).into_iter().partition(|it| it.about().is_none());
        let named = particular.iter().filter(|it| it.is_usual()).filter_map(Action::about);
        let named: BTreeMap<_, _> =
            named.filter_map(|it| Some((G::thing_of(state, &it.key.as_ref()?.0)?, it))).collect();
        let mut things: Vec<(String, Vec<Named>)> = Vec::new();
        for name in named.into_values() {
            // A key starts with its thing's kind.
            let kind = name.key.as_ref().and_then(|key| key.0.split('-').next()).unwrap_or_default();
            let kind = say!(lang, format!("kinds-{}.{kind}", G::ID));
            match things.last_mut().filter(|last| last.0 == kind) {
                Some((_, names)) => names.push(name.clone()),
                None => things.push((kind, vec![name.clone()])),
            }
        }
        Ok(ActionIndex { things, forms: forms(all, general) })
    }

    /// So many entries of the host's branch, which end with the one of that number.
    pub(crate) fn entries_up_to(&self, number: u32, count: usize) -> Result<Vec<EntryReport>> {
        self.at_entry(number)?.recent(count)
    }

    /// The entry of that number on the host's branch.
    pub(crate) fn entry_id(&self, number: u32) -> Result<EntryId> {
        let found = Some(self.at_entry(number)?.position().entry).filter(|id| id.number == number);
        found.ok_or_else(|| Error::refused(msg!("entry-gone", number = number.to_string())))
    }

    /// That entry in words, and the things that it concerns.
    pub(crate) fn entry_with_things(&self, number: u32) -> Result<(Vec<EntryReport>, Vec<Named>)> {
        let (reports, state) = (self.entry_id(number).and_then(|_| self.entries_up_to(number, 1))?, &self.state()?);
        let about = reports
            .iter()
            .flat_map(|it| it.told.iter().flat_map(|it| &it.about).chain(it.note.iter().flat_map(|it| &it.about)));
        let things: BTreeSet<G::Thing> = about.filter_map(|key| G::thing_of(state, &key.0)).collect();
        let mut named: Vec<Named> =
            things.into_iter().map(|thing| Named::new(G::key(thing), G::title(state, thing, self.lang()))).collect();
        named.dedup_by(|one, other| one.text == other.text);
        Ok((reports, named))
    }
}
