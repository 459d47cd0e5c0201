//! The names of fields and columns.

use crate::lang::{Lang, say};
use crate::view::{Block, Grid};

pub(crate) fn label(name: &str, lang: Lang) -> String {
    say!(lang, format!("tokyo-label.{name}"))
}

pub(super) fn grid(columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>, lang: Lang) -> Block {
    let title = |name: &&str| {
        let label = label(name, lang);
        let mut letters = label.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    Block::Grid(Grid { header: columns.iter().map(title).collect(), rows: rows.into_iter().collect() })
}
