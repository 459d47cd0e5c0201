//! The secrets in the links. Whoever has a link is its viewer, so they stay out of the journal and every export.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rand::TryRngCore;

use super::{Actor, Base, Caller, OpenCampaign, Version, links_file};
use crate::engine::{Player, PlayerId, Viewer};
use crate::error::{Error, Result};
use crate::files::write_atomically;
use crate::lang::msg;
use crate::log::BranchId;

const SECRET_DIGITS: usize = 32;

/// The secrets that a process knows: those of the file, and any that it has read there before.
///
/// A seat's key is `player-ID` for whoever joined there first, and `first-ID` says who that was. A revise can put
/// another player in their place, whose key is then `player-ID-NAME`. An undo brings the first link back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LinkSecrets {
    file: PathBuf,
    by_key: BTreeMap<String, String>,
}

fn key(viewer: Viewer) -> String {
    match viewer {
        Viewer::Host => "host".to_owned(),
        Viewer::All => "table".to_owned(),
        Viewer::Player(player) => format!("player-{}", player.0),
    }
}

/// The key and the value that say who joined a seat first.
fn first(seat: PlayerId, joined_as: PlayerId) -> (String, String) {
    (format!("first-{}", seat.0), format!("{:0SECRET_DIGITS$x}", joined_as.0))
}

impl LinkSecrets {
    pub(crate) fn none(dir: &Path) -> LinkSecrets {
        LinkSecrets { file: links_file(dir), by_key: BTreeMap::new() }
    }

    fn read(dir: &Path) -> Result<LinkSecrets> {
        let mut secrets = LinkSecrets::none(dir);
        secrets.refresh().map(|()| secrets)
    }

    /// Takes up what the file says. A secret that is missing or garbled there stays as it is known here, because a
    /// sync tool or an editor may be at the file for a moment. If none is known, [`LinkSecrets::of`] makes one.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        let mut stored: BTreeMap<String, String> = match fs::read(&self.file) {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or_default(),
            Err(fault) if fault.kind() == io::ErrorKind::NotFound || !self.by_key.is_empty() => BTreeMap::new(),
            Err(fault) => return Err(file_error(&self.file, &fault)),
        };
        stored.retain(|_, it| it.len() == SECRET_DIGITS && it.bytes().all(|digit| digit.is_ascii_hexdigit()));
        let is_partial = !stored.is_empty() && self.by_key.keys().any(|key| !stored.contains_key(key));
        self.by_key.extend(stored);
        // The file lacks secrets that this process knows, so they are written back.
        if is_partial {
            _ = self.store(Vec::new());
        }
        Ok(())
    }

    /// The secret of the viewer's link. If they had none, it is on the disk before it is returned.
    pub(crate) fn of(&mut self, viewer: Viewer, joined_as: Option<PlayerId>) -> Result<String> {
        let (mut key, mut new) = (key(viewer), Vec::new());
        if let (Viewer::Player(seat), Some(joined_as)) = (viewer, joined_as) {
            let (of_first, name) = first(seat, joined_as);
            match self.by_key.get(&of_first) {
                Some(first) if *first != name => key = format!("{key}-{}", joined_as.0),
                Some(_) => {}
                None => new.push((of_first, name)),
            }
        }
        if let Some(secret) = self.by_key.get(&key).cloned() {
            // A link that exists must work on a full disk too.
            if !new.is_empty() && self.store(new.clone()).is_err() {
                self.by_key.extend(new);
            }
            return Ok(secret);
        }
        let secret = new_secret().map_err(|fault| file_error(&self.file, &fault))?;
        new.push((key, secret.clone()));
        self.store(new).map(|()| secret)
    }

    /// Notes who has each seat that has a link, before a revise changes that. A links file may lack that.
    pub(super) fn remember_owners<T>(dir: &Path, players: &[Player<T>]) -> Result<()> {
        let mut secrets = LinkSecrets::read(dir)?;
        let has_link = |it: &&Player<T>| secrets.by_key.contains_key(&key(Viewer::Player(it.id)));
        let owners = players.iter().filter(has_link).map(|it| first(it.id, it.joined_as));
        let new: Vec<_> = owners.filter(|(key, _)| !secrets.by_key.contains_key(key)).collect();
        if new.is_empty() { Ok(()) } else { secrets.store(new) }
    }

    /// Adds to the secrets and writes them all, or else leaves them as they are.
    fn store(&mut self, new: Vec<(String, String)>) -> Result<()> {
        let mut by_key = self.by_key.clone();
        by_key.extend(new);
        let write = |()| write_atomically(&self.file, |out| Ok(serde_json::to_writer_pretty(out, &by_key)?));
        create_private(&self.file).and_then(write).map_err(|fault| file_error(&self.file, &fault))?;
        self.by_key = by_key;
        Ok(())
    }
}

pub(crate) fn new_secret() -> io::Result<String> {
    let mut bits = [0; 16];
    rand::rngs::OsRng.try_fill_bytes(&mut bits).map_err(io::Error::other)?;
    Ok(format!("{:0SECRET_DIGITS$x}", u128::from_le_bytes(bits)))
}

/// Makes an empty file that only this user can read, unless there is one. A file that replaces it keeps that mode.
fn create_private(file: &Path) -> io::Result<()> {
    fs::create_dir_all(crate::files::parent(file))?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

fn file_error(file: &Path, fault: &io::Error) -> Error {
    Error::storage(msg!("serve-links-failed", file = file.display().to_string(), fault = fault))
}

/// Gives the viewer a new link. A server that is running stops honouring the old one at once.
pub(crate) fn reset_link(dir: &Path, viewer: Viewer) -> Result<()> {
    let mut secrets = LinkSecrets::read(dir)?;
    let (own, of_seat) = (key(viewer), format!("{}-", key(viewer)));
    let keys = secrets.by_key.keys().filter(|key| key.starts_with(&of_seat)).cloned().chain([own]);
    let new = keys.map(|key| Ok((key, new_secret()?))).collect::<io::Result<_>>();
    secrets.store(new.map_err(|fault| file_error(&links_file(dir), &fault))?)
}

impl OpenCampaign {
    /// Who comes through that viewer's link. The host works on the branch where a terminal would start, and everybody
    /// else on `main`.
    pub(crate) fn caller_of_link(&self, viewer: Viewer, seen: Option<Version>) -> Caller {
        let base = if viewer == Viewer::Host { self.default_base() } else { Base::on(BranchId::MAIN) };
        Caller { actor: Actor::of(viewer), is_remote: true, ..Caller::host(Base { seen, ..base }) }
    }
}

/// Lets the links of one campaign open another, which has the same players.
pub(crate) fn copy_links(from: &Path, to: &Path) -> Result<()> {
    LinkSecrets { file: links_file(to), ..LinkSecrets::read(from)? }.store(Vec::new())
}
