//! The duel as the table and the chronicle see it.

pub(super) mod board;
pub(super) mod json;
pub(super) mod pages;
pub(super) mod prompts;
pub(super) mod sheets;
pub(super) mod story;

use crate::lang::{Lang, say};
use crate::view::{Block, Grid};

/// A field's or a column's name.
fn label(name: &str, lang: Lang) -> String {
    say!(lang, format!("tokyo-label.{name}"))
}

fn grid(columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>, lang: Lang) -> Block {
    let title = |name: &&str| {
        let label = label(name, lang);
        let mut letters = label.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    Block::Grid(Grid { header: columns.iter().map(title).collect(), rows: rows.into_iter().collect() })
}
