//! `start-page`: lets the host choose a campaign in the browser, and then serves it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use super::shell::{Shell, working_dir};
use super::{new, serve, terminal};
use crate::campaign::{self, NewCampaign};
use crate::error::{Error, ErrorKind, Result};
use crate::files::safe_stem;
use crate::games::GameKind;
use crate::grammar::Serving;
use crate::lang::{msg, say};
use crate::web::{Reach, Rematch, Server, StartChoice, StartPage, Wanted};
use crate::words::clean_name;

pub(super) fn start_page(shell: &mut Shell, home: Option<PathBuf>, json: bool) -> Result<()> {
    let documents = || dirs::document_dir().or_else(dirs::home_dir).unwrap_or_else(working_dir);
    let page = StartPage::new(home.unwrap_or_else(|| documents().join("Escave")), shell.lang);
    let link = page.link.link()?;
    if json {
        terminal::print(&format!("{}\n", serde_json::json!({ "start": link })))?;
    } else {
        terminal::print(&format!("{}\n", say!(shell.lang, "start-ready", link = &link)))?;
        serve::open_in_browser(&link, shell.lang);
    }
    serve_the_chosen(shell, page, &Serving { json, ..Serving::default() }, None)
}

/// A campaign that has been served, and how.
pub(super) struct Served {
    dir: PathBuf,
    serving: Serving,
}

impl Served {
    pub(super) fn by(server: &Server, serving: &Serving) -> Served {
        Served { dir: server.dir.clone(), serving: Serving { port: Some(server.port), open: false, ..serving.clone() } }
    }

    fn resume(self, shell: &mut Shell, page: &StartPage) -> Result<(Server, Serving)> {
        let Served { dir, serving } = self;
        let reach = Reach::new(serving.lan, serving.address, serving.public.as_deref())?;
        shell.dir = Some(dir);
        Ok((serve::bind(shell, serving.port, &reach, page)?, serving))
    }
}

/// Serves each campaign that the host chooses on the page, until they stop the program. A choice ends the `former`
/// server, so if it then fails, that campaign is served again at the same links.
pub(super) fn serve_the_chosen(
    shell: &mut Shell,
    mut page: StartPage,
    first: &Serving,
    mut former: Option<Served>,
) -> Result<()> {
    while let Some((choice, reply)) = page.next_choice() {
        let address = first.address.filter(|_| choice.lan);
        let serving = Serving { lan: choice.lan, address, open: false, ..first.clone() };
        let (server, serving) = match open(shell, &page, choice, &serving) {
            Ok(server) => {
                // A browser that has left cannot be answered, and the link is in the terminal too.
                _ = reply.send(Ok(server.invitations.first().map(|host| host.link.clone()).unwrap_or_default()));
                (server, serving)
            }
            Err(error) => {
                let resumed = former.take().map(|former| former.resume(shell, &page)).transpose();
                resumed.iter().flatten().for_each(|(server, serving)| serve::set_opened(&page, server, serving));
                if let Err(Err(error)) = reply.send(Err(error)) {
                    terminal::complain(&error.message(shell.lang));
                }
                let Some(resumed) = resumed? else { continue };
                resumed
            }
        };
        former = Some(Served::by(&server, &serving));
        serve::announce_and_run(shell, server, &serving, &mut page)?;
        if !page.has_choice() {
            break;
        }
    }
    Ok(())
}

fn open(
    shell: &mut Shell,
    page: &StartPage,
    StartChoice { wanted, lang, .. }: StartChoice,
    serving: &Serving,
) -> Result<Server> {
    // This comes first, so that no campaign is made for a choice that is then refused.
    let (reach, home) = (Reach::new(serving.lan, serving.address, serving.public.as_deref())?, page.home());
    let not_made = |fault| Error::storage(msg!("start-no-home", folder = home.display().to_string(), fault = &fault));
    let free_folder =
        |title: &str| fs::create_dir_all(home).map(|()| new::free_folder(home, &safe_stem(title))).map_err(not_made);
    let mut port = serving.port;
    let dir = match wanted {
        Wanted::Rematch(Rematch { former, port: former_port, game, title, start }) => {
            let dir = free_folder(&title)?;
            new::begin(shell, &dir, game, NewCampaign { title: Some(title), lang, ..NewCampaign::default() })?;
            new::play(shell, &dir, &start)?;
            campaign::copy_links(&former, &dir)?;
            port = Some(former_port);
            dir
        }
        Wanted::Played(dir) => dir,
        Wanted::Backup(bytes) => {
            let dir = free_folder(&say!(lang, "web-start.restored", date = campaign::today().to_string()))?;
            let mut file = tempfile::NamedTempFile::new_in(home).map_err(not_made)?;
            file.write_all(&bytes).map_err(not_made)?;
            // The error would name the copy here, and not the file that the host chose.
            let is_no_backup = |error: Error| match error.kind() {
                ErrorKind::Storage => error,
                _ => Error::usage(msg!("web-start.no-backup")),
            };
            campaign::restore(&dir, file.path(), &mut shell.notices).map_err(is_no_backup)?;
            dir
        }
        Wanted::Example => {
            let dir = free_folder(&say!(lang, "web-start.example"))?;
            new::play_example(&dir, GameKind::default(), lang)?.0.close();
            dir
        }
        Wanted::New { game, title, options } => {
            let title = (!title.is_empty()).then(|| clean_name(&title, "slot-name")).transpose()?;
            let dir = free_folder(&title.clone().unwrap_or_else(|| say!(lang, format!("game-{}.title", game.id()))))?;
            new::begin(shell, &dir, game, NewCampaign { title, lang, seed: None, cycle: None, date: None })?;
            options.iter().try_for_each(|option| new::play(shell, &dir, option))?;
            dir
        }
    };
    shell.dir = Some(dir);
    // A host without a terminal cannot choose a port, so if the usual one is taken any other will do.
    match serve::bind(shell, port, &reach, page) {
        Err(_) if port.is_none() => serve::bind(shell, Some(0), &reach, page),
        bound => bound,
    }
}
