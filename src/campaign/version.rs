//! What somebody was looking at, as a value that changes only when they could see a change.

use std::cell::Ref;
use std::fmt;

use serde::Serialize;

use super::lateness::overtaken;
use super::{Actor, Permission, Session};
use crate::engine::{Forecast, Game, PlayerId, Possibilities, Viewer};
use crate::error::Result;
use crate::history::{KeptNotes, LineDigest, last_step};
use crate::log::{BranchId, EntryId, Hash, OrderNumber, Recorded, Refs, Undoable};
use crate::view::Filling;

/// For a player or the table, it is a hash of what they may know and of nothing else. An entry's own hash would not do,
/// since it covers the private notes before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(Hash);

/// What a button is about. News of anything else does not make it stale.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// The action with these values, as its form and its forecast showed it.
    Action(Filling),
    /// What accepting that order would do.
    Order(OrderNumber),
    /// The step that an undo which keeps the players' notes would take back.
    Undo,
    Redo,
    /// The branch's moves, but for those that only end a player's turn.
    Moves,
    /// It means the same whatever has happened.
    Nothing,
}

impl Version {
    pub(crate) const OF_NOTHING: Version = Version(Hash([0; 16]));

    pub(super) fn of(value: &impl Serialize) -> Version {
        Version(Hash::of_value(value))
    }

    /// The host's version. An order's arrival does not change it, since it alters nothing that a button would do.
    pub(crate) fn of_tip(branch: BranchId, tip: EntryId) -> Version {
        Version::of(&(branch, tip))
    }

    /// An action that is about no thing is about the game as a whole.
    pub(super) fn of_action<G: Game>(branch: BranchId, all: &Possibilities<'_, G>, shown: &Filling) -> Version {
        let seen = all.action(shown).map(|action| {
            let is_move = action.content.as_move().is_some();
            let whole = (is_move && action.about().is_none()).then(|| G::overview(all.state, all.lang));
            let chosen: Vec<_> = action.slots().iter().map(|slot| slot.chosen.clone()).collect();
            (is_move.then(|| G::chapter(all.state)), chosen, all.forecast(&action), whole)
        });
        Version(Hash::of(&serde_json::to_vec(&(branch, seen)).unwrap_or_default()))
    }

    pub(super) fn of_order(told: &str, forecast: &Forecast) -> Version {
        Version(Hash::of(&serde_json::to_vec(&(told, forecast)).unwrap_or_default()))
    }

    pub(super) fn of_everything(refs: &Refs) -> Version {
        Version::of(refs)
    }

    pub(crate) fn parse(text: &str) -> Option<Version> {
        text.parse().ok().map(Version)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The table or a player, with the version that they see now.
pub(crate) struct ViewerVersion {
    pub viewer: Viewer,
    /// `None` for the table.
    pub name: Option<String>,
    pub joined_as: Option<PlayerId>,
    pub version: Version,
}

impl<G: Game> Session<'_, G> {
    /// What the caller sees now.
    pub(crate) fn version(&self) -> Result<Version> {
        match self.caller.actor {
            Actor::Host => self.tip().map(|tip| Version::of_tip(tip.branch, tip.entry)),
            actor => self.version_for(actor.viewer()),
        }
    }

    /// The table, and then each player.
    pub(crate) fn viewer_versions(&self) -> Result<Vec<ViewerVersion>> {
        self.require(Permission::SeeEverything)?;
        let players = G::players(&self.present()?.state);
        let players =
            players.into_iter().map(|player| (Viewer::Player(player.id), Some(player.name), Some(player.joined_as)));
        let with_version = |(viewer, name, joined_as)| {
            Ok(ViewerVersion { viewer, name, joined_as, version: self.version_for(viewer)? })
        };
        std::iter::once((Viewer::All, None, None)).chain(players).map(with_version).collect()
    }

    /// The digest of the caller's branch.
    pub(super) fn digest(&self) -> Result<Ref<'_, LineDigest>> {
        self.digest.borrow_mut().follow::<G>(self.log, &self.recent, self.tip()?.entry)?;
        Ok(self.digest.borrow())
    }

    fn version_for(&self, viewer: Viewer) -> Result<Version> {
        let refs = self.log.refs();
        drop(self.digest()?);
        let entries = self.digest.borrow_mut().hash_for(viewer);
        let remarks = refs.remarks(self.caller.base.branch).into_iter().map(|remark| (remark.kind, remark.reason));
        Ok(Version::of(&(
            (&refs.title, refs.lang, refs.note_style),
            entries,
            remarks.collect::<Vec<_>>(),
            self.orders_for(viewer)
                .map(|order| (order.number, order.fate.is_some(), order.is_agreed))
                .collect::<Vec<_>>(),
        )))
    }

    pub(crate) fn version_of(&self, subject: &Subject) -> Result<Version> {
        let (tip, lang) = (self.tip()?, self.lang());
        Ok(match subject {
            Subject::Action(shown) => {
                let (viewer, state) = (self.actor().viewer(), self.state_at(tip)?);
                Version::of_action(tip.branch, &Possibilities::<G>::new(&state, viewer, lang), shown)
            }
            Subject::Order(number) => self.order_view(self.waiting_order(*number)?)?.basis,
            Subject::Undo if self.actor() != Actor::Host => self.undo_offer()?.ok_or_else(overtaken)?.version,
            Subject::Undo | Subject::Redo => {
                let (Undoable::Entry(id) | Undoable::Jump(_, id)) = self.step_of(subject)?.ok_or_else(overtaken)?;
                Version::of_tip(tip.branch, id)
            }
            Subject::Nothing => Version::OF_NOTHING,
            Subject::Moves => {
                self.require(Permission::NameEntries)?;
                let players = G::players(&self.present()?.state);
                let counts = |mv: &G::Move| !G::ends_any_turn(mv, &players);
                let is_last = |it: &Recorded<G>| it.as_note().is_none() && it.as_move().is_none_or(counts);
                let last = self.log.last_where(tip.entry, is_last)?;
                Version::of_tip(tip.branch, last.map_or(tip.entry, |entry| entry.id))
            }
        })
    }

    pub(super) fn step_of(&self, subject: &Subject) -> Result<Option<Undoable>> {
        self.require(Permission::NameEntries)?;
        Ok(match subject {
            Subject::Redo => self.branch()?.next_redo(),
            _ => last_step::<G>(self.log, self.branch()?, KeptNotes::Players)?.map(|last| last.step),
        })
    }
}
