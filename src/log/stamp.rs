//! How to tell, without reading a file, that nobody has written to it.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

/// A file's length and times. sled stores this, so the layout must never change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub length: u64,
    modified: Option<Duration>,
    /// On Unix, the time of the last change, which no program can set back.
    changed: Option<(i64, i64)>,
}

impl Stamp {
    pub(crate) fn of(path: &Path) -> Option<Stamp> {
        let file = fs::metadata(path).ok()?;
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            Some((file.ctime(), file.ctime_nsec()))
        };
        #[cfg(not(unix))]
        let changed = None;
        let modified = file.modified().ok().and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        Some(Stamp { length: file.len(), modified, changed })
    }
}
