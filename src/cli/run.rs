//! `run`: a script from a file or from standard input.

use std::path::Path;

use super::script::{Run, Script};
use super::shell::{Shell, working_dir};
use super::{decode, line, reruns};
use crate::campaign::{self, Base, BranchId, Caller, Mode, OpenCampaign};
use crate::error::Result;
use crate::grammar::InputSource;
use crate::lang::{Lang, say};
use crate::render::{Page, Tone};

pub(super) fn run(shell: &mut Shell, file: String, quiet: bool, dry_run: bool) -> Result<()> {
    let path = (file != "-" || shell.source != InputSource::Shell).then(|| Path::new(&file));
    // The script is read before the campaign is opened, because it may be coming down a pipe from another escave.
    let text = decode::read_script(path, &mut shell.notices).inspect_err(|_| _ = shell.try_open())?;
    let script = Script { text, name: if path.is_some() { file } else { "stdin".to_owned() } };

    let exists = shell.campaign_dir().is_ok_and(|dir| campaign::is_campaign(&dir));
    let (dir, locale) = (
        shell.dir.clone().unwrap_or_else(working_dir),
        script.first_word().and_then(Lang::of_first_word).unwrap_or(shell.lang),
    );
    let (campaign, caller) = match script.starts_campaign().filter(|_| !exists) {
        Some(game) => shell.hold(OpenCampaign::uncreated(&dir, game), Base::on(BranchId::MAIN)),
        None => shell.campaign()?,
    };
    let mut run = Run::new(caller.lang.unwrap_or(if exists { campaign.lang() } else { locale }));
    let start = if exists { reruns::Start::of(&script, campaign, caller) } else { None };
    let played =
        script.play(campaign, Caller { quiet, ..caller }, if dry_run { Mode::DryRun } else { Mode::Commit }, &mut run);
    shell.lang = run.lang;
    let mut receipt = played?;
    if let (Some(start), Some(now)) = (start, &receipt.recorded) {
        shell.notices.extend(start.finish(now.whereabouts.position, run.only_plays));
    }
    // A script's `date` lasts only as long as the script.
    receipt.caller.date = caller.date;

    let mut ending = Page::new(run.lang);
    if let Some(line) = run.drew_at.filter(|_| dry_run) {
        ending.put(0, Tone::Warning, say!(run.lang, "script-dry-draw", line = line));
    }
    ending.gap();
    ending.line(say!(run.lang, if dry_run { "script-done.dry" } else { "script-done" }, count = receipt.steps.len()));
    line::answer(shell, receipt, &run.presentations, Some(ending))
}
