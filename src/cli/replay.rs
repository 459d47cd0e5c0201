//! `replay --step`: shows one entry at a time, and waits for Enter.

use super::terminal;
use crate::campaign::Replay;
use crate::error::Result;
use crate::lang::{Lang, say};
use crate::render;

pub(super) fn step_through(replay: &Replay, lang: Lang) -> Result<()> {
    terminal::print(&(say!(lang, "replay-keys") + "\n"))?;
    let layout = terminal::layout();
    let mut pages =
        render::replay_steps(replay, lang).map(|page| layout.text(page)).filter(|it| !it.is_empty()).peekable();
    while let Some(page) = pages.next() {
        if pages.peek().is_none() {
            return terminal::print(&page);
        }
        // The page is printed without its last line end, because the host's Enter supplies that.
        match terminal::ask(&format!("{} ", page.trim_end())).as_deref() {
            None | Some("q" | "й" | "в") => return terminal::print("\n"),
            Some("a" | "ф" | "д") => return terminal::print(&pages.collect::<String>()),
            Some(_) => {}
        }
    }
    Ok(())
}
