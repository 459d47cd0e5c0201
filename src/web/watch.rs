//! Wakes the server when a terminal records something, or resets a link.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::sync::Notify;

use super::hub::Hub;
use crate::campaign;
use crate::files::parent;

/// How often the campaign is looked at on a system that cannot say when a file changes.
const POLL: Duration = Duration::from_millis(250);
/// The same where it can. The watcher is only a shortcut: it misses a folder that was replaced, or one on a share.
const RECHECK: Duration = Duration::from_secs(1);

/// Starts watching at once, and returns the task that follows the campaign from then on.
pub(super) fn follow(hub: Arc<Hub>, dir: &Path) -> impl Future<Output = ()> + use<> {
    let changed = Arc::new(Notify::new());
    let watcher = watch([campaign::journal_file(dir), campaign::links_file(dir)], changed.clone());
    async move {
        loop {
            // The hub follows the campaign before any work, and reports a fault itself.
            _ = hub.with(|_| Ok(())).await;
            _ = tokio::time::timeout(if watcher.is_ok() { RECHECK } else { POLL }, changed.notified()).await;
        }
    }
}

/// The folders are watched and not the files, because a repair or a reset puts a new file in the old one's place.
fn watch(files: [PathBuf; 2], changed: Arc<Notify>) -> notify::Result<RecommendedWatcher> {
    let watched = files.clone();
    let is_watched = move |path: &PathBuf| watched.iter().any(|file| file.file_name() == path.file_name());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // The server's own reading is an event too, and would wake it for ever.
        let is_news = |it: Event| it.need_rescan() || (!it.kind.is_access() && it.paths.iter().any(&is_watched));
        if event.map_or(true, is_news) {
            changed.notify_one();
        }
    })?;
    files.iter().try_for_each(|file| watcher.watch(parent(file), RecursiveMode::NonRecursive))?;
    Ok(watcher)
}
