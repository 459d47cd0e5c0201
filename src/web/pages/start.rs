//! The start page, which lists the campaigns of a folder.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Serialize;

use super::templates::{STYLE, render};
use crate::campaign;
use crate::engine::Views;
use crate::error::Result;
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, msg, say};

/// A campaign that was played before. One that cannot be read goes by its folder's name.
#[derive(Serialize)]
pub(in crate::web) struct KnownCampaign {
    title: String,
    folder: String,
    /// When it was last played, how far it has got and who plays it.
    facts: Vec<String>,
}

/// What the page shows.
#[derive(Serialize)]
pub(in crate::web) struct StartMenu {
    pub path: String,
    /// Where the campaigns are kept.
    pub home: String,
    pub played: Vec<KnownCampaign>,
    /// What the host typed and ticked before the `error`.
    pub title: String,
    pub lan: bool,
    pub error: Option<String>,
    /// The host's link, once a campaign is open.
    pub opened: Option<String>,
}

/// The campaigns in the folder, the one last played first.
fn played_in(home: &Path) -> Vec<(Option<DateTime<Local>>, PathBuf)> {
    let dirs = fs::read_dir(home).into_iter().flatten().flatten().map(|entry| entry.path());
    let changed = |dir: &Path| fs::metadata(campaign::journal_file(dir)).and_then(|it| it.modified()).ok();
    let mut found: Vec<_> =
        dirs.filter(|dir| campaign::is_campaign(dir)).map(|dir| (changed(&dir).map(DateTime::from), dir)).collect();
    found.sort_by_key(|(changed, _)| Reverse(*changed));
    found
}

fn folder_of(dir: &Path) -> String {
    dir.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl KnownCampaign {
    fn of(dir: &Path, changed: Option<DateTime<Local>>, lang: Lang) -> KnownCampaign {
        let (folder, brief) = (folder_of(dir), campaign::brief(dir, lang).ok());
        let time = changed.map(|time| time.format(lang.choose("%F %R", "%d.%m.%Y %R")).to_string());
        let game = brief.iter().flat_map(|it| [it.chapter.clone(), it.players.join(", ")]);
        let facts = game.chain(time).filter(|fact| !fact.is_empty()).collect();
        KnownCampaign { title: brief.map_or(folder.clone(), |it| it.title), folder, facts }
    }
}

pub(in crate::web) fn known_campaigns(home: &Path, lang: Lang) -> Vec<KnownCampaign> {
    let mut played: Vec<_> =
        played_in(home).iter().map(|(changed, dir)| KnownCampaign::of(dir, *changed, lang)).collect();
    // A campaign and its restored backup may differ in nothing else.
    let titles = played.iter().map(|it| it.title.clone()).collect::<Vec<_>>();
    for it in played.iter_mut().filter(|it| titles.iter().filter(|title| **title == it.title).count() > 1) {
        it.facts.push(msg!("web-start.folder", folder = &it.folder).say(lang));
    }
    played
}

/// The listed campaign whose folder has that name, so that a form can name no other path.
pub(in crate::web) fn campaign_in(home: &Path, folder: &str) -> Option<PathBuf> {
    played_in(home).into_iter().map(|(_, dir)| dir).find(|dir| folder_of(dir) == folder)
}

impl StartMenu {
    pub(in crate::web) fn draw(&self, lang: Lang) -> Result<String> {
        let game = |game: &GameKind| context!(id => game.id(), name => say!(lang, format!("game-{}.name", game.id())), options => Serde(with_game!(*game, G => G::start_options(lang))));
        let (games, style) =
            (GameKind::ALL.iter().map(game).collect::<Value>(), Value::from_safe_string(STYLE.clone()));
        render("start.html", context!(lang => lang.code(), style, menu => Serde(self), games))
    }
}
