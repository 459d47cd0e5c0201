//! The flags that say how a line is to be run and shown, as opposed to what it asks for.

use std::path::PathBuf;

use crate::error::Result;
use crate::lang::Msg;
use crate::words::common::OUTPUT;
use crate::words::{Flag, Takes, Words};

pub(super) use crate::words::common::DRY_RUN;
pub(super) const JSON: Flag = Flag::new("json", "json", Takes::Nothing);
pub(super) const FULL: Flag = Flag::new("full", "подробно", Takes::Nothing);
pub(super) const QUIET: Flag = Flag::new("quiet", "молча", Takes::Nothing).short('q');
pub(super) const STEP: Flag = Flag::new("step", "пошагово", Takes::Nothing);

#[derive(Clone, Debug, Default)]
pub(crate) struct Presentation {
    pub dry_run: bool,
    pub json: bool,
    pub full: bool,
    pub quiet: bool,
    /// Wait for Enter after each entry.
    pub step: bool,
    /// The file to write a document to.
    pub output: Option<PathBuf>,
    /// The front end will ask whether to record a revise, so the preview need not say how to do that.
    pub will_ask: bool,
    /// The line stands in a script that is itself a dry run.
    pub in_dry_script: bool,
    /// The line in its strict form, if it was read loosely. The answer starts with it.
    pub echo: Option<String>,
    /// What a front end that can ask should ask before it plays the move.
    pub caution: Option<Msg>,
    /// What the host should know about how the line was read. Even a quiet script says it.
    pub warnings: Vec<Msg>,
}

impl Presentation {
    /// Takes those of the flags that were given. A verb's row in the table says which it may have.
    pub(super) fn read(words: &mut Words) -> Result<Presentation> {
        let [dry_run, json, full, quiet, step] = [DRY_RUN, JSON, FULL, QUIET, STEP].map(|flag| words.switch(flag));
        let output = words.flag(OUTPUT, |words| words.word("slot-file"))?.filter(|path| path != "-").map(PathBuf::from);
        Ok(Presentation { dry_run, json, full, quiet, step, output, ..Presentation::default() })
    }
}
