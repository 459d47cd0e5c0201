//! The file `journal.jsonl`: the form of its lines, and the ways to read them. Nothing here changes a file.

mod contents;
mod index;
mod lines;
mod records;
mod scan;

pub(super) use contents::{Contents, JournalHead};
pub(super) use index::{EntryIndex, Location};
pub(super) use lines::{LineReader, each_line, records_between};
#[cfg(test)]
pub(crate) use records::JournalLine;
pub(super) use records::{Commit, CommitEnd, EntryLink, FORMAT, Header, Record};
pub(super) use scan::{JournalScan, ScanEnd, ScannedFile, is_journal, last_lang, write_journal};
