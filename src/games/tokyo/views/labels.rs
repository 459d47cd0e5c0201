//! The names of fields and columns.

use crate::lang::{Lang, capitalized, say};
use crate::view::{Block, Grid};

pub(crate) fn label(name: &str, lang: Lang) -> String {
    say!(lang, format!("tokyo-label.{name}"))
}

pub(super) fn grid(columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>, lang: Lang) -> Block {
    let title = |name: &&str| capitalized(&label(name, lang));
    Block::Grid(Grid { header: columns.iter().map(title).collect(), rows: rows.into_iter().collect() })
}
