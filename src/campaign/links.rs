//! The secrets in the links. Whoever has a link is its viewer, so they stay out of the journal and every export.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rand::TryRngCore;

use super::{Actor, Base, Caller, OpenCampaign, Version, links_file};
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::files::write_atomically;
use crate::lang::msg;
use crate::log::BranchId;

const SECRET_DIGITS: usize = 32;

/// The file of secrets, as it was when it was read.
#[derive(Debug, PartialEq)]
pub(crate) struct LinkSecrets {
    file: PathBuf,
    by_viewer: BTreeMap<String, String>,
}

fn key(viewer: Viewer) -> String {
    match viewer {
        Viewer::Host => "host".to_owned(),
        Viewer::All => "table".to_owned(),
        Viewer::Player(player) => format!("player-{}", player.0),
    }
}

impl LinkSecrets {
    /// A secret that is missing or garbled is as good as reset, and [`LinkSecrets::of`] makes a new one.
    pub(crate) fn read(dir: &Path) -> Result<LinkSecrets> {
        let file = links_file(dir);
        let mut by_viewer: BTreeMap<String, String> = match fs::read(&file) {
            Ok(bytes) => serde_json::from_slice(&bytes).unwrap_or_default(),
            Err(fault) if fault.kind() == io::ErrorKind::NotFound => BTreeMap::new(),
            Err(fault) => return Err(file_error(&file, &fault)),
        };
        by_viewer.retain(|_, it| it.len() == SECRET_DIGITS && it.bytes().all(|digit| digit.is_ascii_hexdigit()));
        Ok(LinkSecrets { file, by_viewer })
    }

    /// The viewer's secret. If they had none, it is on the disk before it is returned.
    pub(crate) fn of(&mut self, viewer: Viewer) -> Result<String> {
        match self.by_viewer.get(&key(viewer)) {
            Some(secret) => Ok(secret.clone()),
            None => self.renew(viewer).map_err(|fault| file_error(&self.file, &fault)),
        }
    }

    fn renew(&mut self, viewer: Viewer) -> io::Result<String> {
        let secret = new_secret()?;
        self.by_viewer.insert(key(viewer), secret.clone());
        create_private(&self.file)?;
        write_atomically(&self.file, |out| Ok(serde_json::to_writer_pretty(out, &self.by_viewer)?))?;
        Ok(secret)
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
    secrets.renew(viewer).map(drop).map_err(|fault| file_error(&secrets.file, &fault))
}

impl OpenCampaign {
    /// Who comes through that viewer's link. The host works on the branch where a terminal would start, and everybody
    /// else on `main`.
    pub(crate) fn caller_of_link(&self, viewer: Viewer, seen: Option<Version>) -> Caller {
        let base = if viewer == Viewer::Host { self.default_base() } else { Base::on(BranchId::MAIN) };
        Caller { actor: Actor::of(viewer), is_remote: true, ..Caller::host(Base { seen, ..base }) }
    }
}
