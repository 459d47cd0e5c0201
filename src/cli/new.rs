//! `new` and `demo`, which make a campaign.

use std::path::{Path, PathBuf};

use super::script::{Run, Script};
use super::shell::{Shell, working_dir};
use super::shell_word::shell_word;
use super::{line, terminal};
use crate::campaign::{
    self, Base, BranchId, Caller, ChronicleRequest, Command, Format, Look, Mode, NewCampaign, OpenCampaign, Query,
    Receipt,
};
use crate::dispatch::{self, Access};
use crate::engine::{Telling, Viewer};
use crate::error::Result;
use crate::games::{GameKind, with_game};
use crate::grammar::Request;
use crate::lang::{Lang, say};
use crate::render::{Page, Tone};
use crate::view::Filling;

pub(super) fn new(shell: &mut Shell, dir: Option<PathBuf>, game: GameKind, new: NewCampaign) -> Result<()> {
    let (here, lang) = (working_dir(), shell.lang);
    let dir = dir.or(shell.dir.clone()).unwrap_or_else(|| here.clone());
    let is_here = dir == here || dir == Path::new(".");
    let is_found = is_here || shell.dir.as_ref() == Some(&dir);
    let receipt = begin(shell, &dir, game, new)?;
    let (mut page, folder) = (Page::new(lang), dir.display().to_string());
    let title = receipt.recorded.as_ref().map_or("", |now| &now.whereabouts.title);
    page.line(say!(lang, if is_here { "new-done.here" } else { "new-done" }, title = title, folder = &folder));
    if !is_found {
        page.line(say!(lang, "new-done.enter", folder = shell_word(&dir)));
    }
    line::answer(shell, receipt, &[], Some(page))
}

/// Makes an empty campaign, which becomes the terminal's.
pub(super) fn begin(shell: &mut Shell, dir: &Path, game: GameKind, new: NewCampaign) -> Result<Receipt> {
    let (campaign, caller) = shell.hold(OpenCampaign::uncreated(dir, game), Base::on(BranchId::MAIN));
    with_game!(game, G => {
        let begin = Request::Command(Command::<G>::Begin(new));
        dispatch::run(campaign, caller, Access::Write, &mut |_| Ok(begin.clone().into())).map(|done| done.receipt)
    })
}

/// Plays the move that has these values in the campaign that has just been made.
pub(super) fn play(shell: &mut Shell, dir: &Path, filling: &Filling) -> Result<()> {
    shell.dir = Some(dir.to_owned());
    let (campaign, caller) = shell.campaign()?;
    with_game!(campaign.game(), G => dispatch::run::<G>(campaign, caller, Access::Write, &mut |session| {
        let request = session.own_viewpoint()?.with_menu(None, |menu| menu.fill(filling))?;
        Ok(Request::Command(Command::Play(request)).into())
    }).map(drop))
}

/// `NAME` in `parent`, or the first of `NAME-2`, `NAME-3`… that is free.
pub(super) fn free_folder(parent: &Path, name: &str) -> PathBuf {
    let numbered = (2_u32..).map(|number| format!("{name}-{number}"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered).map(|name| parent.join(name));
    names.find(|dir| !dir.exists() && !campaign::is_campaign(dir)).unwrap_or_default()
}

pub(super) fn play_example(dir: &Path, game: GameKind, lang: Lang) -> Result<(OpenCampaign, Receipt)> {
    let [en, ru] = with_game!(game, G => G::EXAMPLE);
    // A checkout on Windows may have given the example CRLF line ends.
    let script = Script { name: "demo".to_owned(), text: lang.choose(en, ru).replace("\r\n", "\n") };
    let mut campaign = OpenCampaign::uncreated(dir, game);
    let caller = Caller { lang: Some(lang), quiet: true, ..Caller::host(campaign.default_base()) };
    let receipt = script.play(&mut campaign, caller, Mode::Commit, &mut Run::new(lang))?;
    Ok((campaign, receipt))
}

pub(super) fn demo(shell: &mut Shell, dir: Option<PathBuf>, game: GameKind) -> Result<()> {
    let dir = dir.or(shell.dir.clone()).unwrap_or_else(|| free_folder(Path::new(""), "escave-demo"));
    let lang = shell.lang;
    let (mut campaign, Receipt { recorded, caller, .. }) = play_example(&dir, game, lang)?;
    let Some(now) = recorded.map(|now| now.whereabouts) else { return Ok(()) };
    shell.recorded = true;

    let (mut page, folder) = (Page::new(lang), dir.display().to_string());
    let (count, heading) = (now.position.entry.number, now.heading.label);
    page.line(say!(lang, "demo-done", title = now.title, folder = &folder, count = count, heading = heading));
    for (name, format) in [("chronicle.md", Format::Markdown), ("chronicle.html", Format::Html)] {
        let chronicle = with_game!(game, G => campaign.look::<G, _>(caller, |session| {
            let query = Query::Chronicle(ChronicleRequest::whole(format));
            session.document(Look { viewer: Viewer::All, at: now.position, query })
        }))?;
        terminal::write_file(&dir.join(name), &chronicle)?;
        page.put(2, Tone::Plain, dir.join(name).display().to_string());
    }
    page.line(say!(lang, "demo-done.next"));
    for command in say!(lang, format!("game-{}.demo", game.id())).lines() {
        page.put(2, Tone::Command, format!("escave -C {} {command}", shell_word(&dir)));
    }
    page.line(say!(lang, "demo-serve", folder = shell_word(&dir)));
    shell.notices.extend(campaign.take_notices());
    shell.print([page])
}
