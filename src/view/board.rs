//! The board, as `status` prints it.

use serde::Serialize;

use super::*;

/// The game at a glance, or one player's part of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Board(pub Vec<BoardPart>);

/// A part of a board, such as one escave. Its lines stand above its tables.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct BoardPart {
    /// Without one, it goes on from the part before it.
    pub title: Option<Named>,
    pub lines: Vec<Named>,
    pub tables: Vec<BoardTable>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct BoardTable {
    pub header: Vec<String>,
    pub rows: Vec<Vec<Named>>,
}

impl BoardPart {
    pub(crate) fn new(title: Option<Named>, lines: impl IntoIterator<Item = impl Into<Named>>) -> BoardPart {
        BoardPart { title, lines: lines.into_iter().map(Into::into).collect(), tables: Vec::new() }
    }

    /// Adds the table, unless it has no rows.
    pub(crate) fn with_table(mut self, header: Vec<String>, rows: impl IntoIterator<Item = Vec<Named>>) -> BoardPart {
        self.tables
            .extend(Some(BoardTable { header, rows: rows.into_iter().collect() }).filter(|it| !it.rows.is_empty()));
        self
    }
}

impl Board {
    /// The board as plain text.
    pub(crate) fn blocks(self) -> Vec<Block> {
        let texts = |row: Vec<Named>| row.into_iter().map(|cell| cell.text).collect();
        let grid = |table: BoardTable| {
            Block::Grid(Grid { header: table.header, rows: table.rows.into_iter().map(texts).collect() })
        };
        let blocks = |part: BoardPart| {
            let lines = part.lines.into_iter().map(|line| Block::Text(line.text));
            part.title
                .map(|title| Block::Heading(title.text))
                .into_iter()
                .chain(lines)
                .chain(part.tables.into_iter().map(grid))
        };
        self.0.into_iter().flat_map(blocks).collect()
    }
}
