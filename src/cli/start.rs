//! `start-page`: lets the host choose a campaign in the browser, and then serves it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};

use super::shell::{Shell, working_dir};
use super::{new, serve, terminal};
use crate::campaign::{self, NewCampaign, OpenCampaign};
use crate::error::{Error, Result};
use crate::files::safe_stem;
use crate::games::GameKind;
use crate::grammar::Serving;
use crate::lang::{msg, say};
use crate::web::{KnownCampaign, Reach, Server, StartChoice, StartMenu, StartPage, Wanted};
use crate::words::clean_name;

pub(super) fn start_page(shell: &mut Shell, home: Option<PathBuf>, json: bool) -> Result<()> {
    let documents = || dirs::document_dir().or_else(dirs::home_dir).unwrap_or_else(working_dir);
    let home = home.unwrap_or_else(|| documents().join("Escave"));
    let page = StartPage::serve(StartMenu { home: home.display().to_string(), played: played_in(&home) }, shell.lang)?;
    if json {
        terminal::print(&format!("{}\n", serde_json::json!({ "start": page.link })))?;
    } else {
        terminal::print(&format!("{}\n", say!(shell.lang, "start-ready", link = &page.link)))?;
        serve::open_in_browser(&page.link, shell.lang);
    }
    let opened = page.wait(|choice| {
        let serving = Serving { lan: choice.lan, json, ..Serving::default() };
        let server = open(shell, &home, choice)?;
        Ok((server.invitations.first().map(|host| host.link.clone()).unwrap_or_default(), (server, serving)))
    });
    opened.map_or(Ok(()), |(server, serving)| serve::announce_and_run(shell, server, &serving))
}

/// The campaigns in the folder, the one last played first. One that cannot be read goes by its folder's name.
fn played_in(home: &Path) -> Vec<KnownCampaign> {
    let dirs = fs::read_dir(home).into_iter().flatten().flatten().map(|entry| entry.path());
    let dated = |dir: PathBuf| (fs::metadata(campaign::journal_file(&dir)).and_then(|it| it.modified()).ok(), dir);
    let mut found: Vec<_> = dirs.filter(|dir| campaign::is_campaign(dir)).map(dated).collect();
    found.sort_by_key(|(changed, _)| Reverse(*changed));
    let played = found.into_iter().filter_map(|(changed, dir)| {
        let folder = dir.file_name()?.to_str()?.to_owned();
        let title = OpenCampaign::open(&dir).map_or(folder.clone(), |campaign| campaign.title().to_owned());
        let date = changed.map(|time| DateTime::<Local>::from(time).date_naive().to_string());
        Some(KnownCampaign { title, folder, date: date.unwrap_or_default() })
    });
    played.collect()
}

fn open(shell: &mut Shell, home: &Path, StartChoice { wanted, lang, lan }: StartChoice) -> Result<Server> {
    // This comes first, so that no campaign is made for a choice that is then refused.
    let reach = Reach::new(lan, None, None)?;
    let free_folder = |title: &str| {
        let not_made =
            |fault| Error::storage(msg!("start-no-home", folder = home.display().to_string(), fault = &fault));
        fs::create_dir_all(home).map(|()| new::free_folder(home, &safe_stem(title))).map_err(not_made)
    };
    let dir = match wanted {
        Wanted::Played(folder) => home.join(folder),
        Wanted::Example => {
            let dir = free_folder(&say!(lang, "web-start.example"))?;
            new::play_example(&dir, GameKind::default(), lang)?.0.close();
            dir
        }
        Wanted::New { game, title } => {
            let title = (!title.is_empty()).then(|| clean_name(&title, "slot-name")).transpose()?;
            let dir = free_folder(&title.clone().unwrap_or_else(|| say!(lang, format!("game-{}.title", game.id()))))?;
            new::begin(shell, &dir, game, NewCampaign { title, lang, seed: None, cycle: None, date: None })?;
            dir
        }
    };
    shell.dir = Some(dir);
    // A host without a terminal cannot choose a port, so if the usual one is taken any other will do.
    serve::bind(shell, None, &reach).or_else(|_| serve::bind(shell, Some(0), &reach))
}
