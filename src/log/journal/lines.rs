//! Reading a journal line by line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use super::records::{Chain, CommitEnd, Record};
use crate::lang::{Msg, msg};
use crate::progress::Progress;

/// No record is nearly this long. The limit keeps a file that is no journal from filling the memory.
const MAX_LINE: u64 = 64 << 20;

/// A line without the byte order mark and the line end that git, a mailer or an editor may have given it.
pub(super) fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

/// The lines of a file that are not blank.
pub(crate) struct LineReader {
    file: BufReader<File>,
    buffer: Vec<u8>,
    /// How many lines have been read, blank ones included.
    pub number: u64,
    /// The byte at which the next line starts.
    pub offset: u64,
    progress: Option<Progress>,
}

impl LineReader {
    /// Starts at the beginning of the file, and reports its progress under `label`.
    pub(crate) fn open(path: &Path, label: Msg) -> io::Result<LineReader> {
        let lines = LineReader::from_offset(path, 0)?;
        Ok(LineReader { progress: Some(Progress::new(label, lines.file.get_ref().metadata()?.len())), ..lines })
    }

    pub(super) fn from_offset(path: &Path, offset: u64) -> io::Result<LineReader> {
        let mut file = File::open(path)?;
        if offset > 0 {
            file.seek(SeekFrom::Start(offset))?;
        }
        Ok(LineReader {
            file: BufReader::with_capacity(1 << 16, file),
            buffer: Vec::new(),
            number: 0,
            offset,
            progress: None,
        })
    }

    /// Goes to the next line. Returns false at the end of the file.
    pub(crate) fn advance(&mut self) -> io::Result<bool> {
        loop {
            self.buffer.clear();
            let length = self.file.by_ref().take(MAX_LINE).read_until(b'\n', &mut self.buffer)? as u64;
            self.number += 1;
            self.offset += length;
            self.progress.iter().for_each(|progress| progress.advance(length));
            if length == 0 || !self.text().is_empty() {
                return Ok(length > 0);
            }
        }
    }

    pub(crate) fn text(&self) -> &[u8] {
        trimmed(&self.buffer)
    }

    /// The current line exactly as the file has it.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer
    }

    /// Reads the next record on the way to `to`. Fails unless the record continues `chain`, and the last one ends it
    /// exactly at `to`.
    pub(super) fn next_record(&mut self, chain: &mut Chain, to: CommitEnd) -> io::Result<Record> {
        self.advance()?;
        let record = Record::parse(self.text()).map(|(record, _)| record).filter(|record| chain.follow(record));
        record.filter(|_| chain.records() < to.records || chain.end == to).ok_or(io::ErrorKind::InvalidData.into())
    }
}

pub(crate) fn each_line(path: &Path, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut lines = LineReader::open(path, msg!("store-reading"))?;
    while lines.advance()? {
        visit(lines.text());
    }
    Ok(())
}

/// The records between the ends of two commits. If the journal does not lead from one to the other, an item is an
/// error.
pub(crate) fn records_between(
    path: &Path,
    from: CommitEnd,
    to: CommitEnd,
) -> io::Result<impl Iterator<Item = io::Result<Record>> + use<>> {
    let (mut lines, mut chain) = (LineReader::open(path, msg!("store-reading"))?, Chain::at(from));
    for _header_and_earlier in 0..=from.records {
        lines.advance()?;
    }
    Ok((from.records..to.records).map(move |_| lines.next_record(&mut chain, to)))
}
