//! `serve`: prints the links, and then hands the campaign to the server.

use serde_json::json;

use super::shell::Shell;
use super::{start, terminal};
use crate::campaign::{self, Base, BranchId, Caller};
use crate::engine::Viewer;
use crate::error::Result;
use crate::games::with_game;
use crate::grammar::{self, Serving};
use crate::lang::{Lang, say};
use crate::render::{Page, Tone};
use crate::web::{Invitation, Reach, Server, StartPage};

/// With nothing but `reset` it only replaces that link, so that it can be run beside a server that is already up.
pub(super) fn serve(shell: &mut Shell, serving: &Serving, reset: Option<&str>) -> Result<()> {
    shell.campaign()?;
    let reach = Reach::new(serving.lan, serving.address, serving.public.as_deref())?;
    if let Some(word) = reset {
        reset_link(shell, word)?;
        if *serving == Serving::default() {
            let mut page = Page::new(shell.lang);
            page.line(say!(shell.lang, "serve-reset"));
            return shell.print([page]);
        }
    }
    // If the host goes on to another campaign, it is one of those beside this.
    let dir = shell.campaign_dir()?;
    let mut page = StartPage::new(crate::files::parent(&dir.canonicalize().unwrap_or(dir)).to_owned(), shell.lang);
    let server = bind(shell, serving.port, &reach, &page)?;
    let served = start::Served::by(&server, serving);
    announce_and_run(shell, server, serving, &mut page)?;
    if page.has_choice() { start::serve_the_chosen(shell, page, serving, Some(served)) } else { Ok(()) }
}

/// Hands the terminal's campaign over to a new server.
pub(super) fn bind(shell: &mut Shell, port: Option<u16>, reach: &Reach, page: &StartPage) -> Result<Server> {
    Server::bind(shell.take_campaign()?.0, port, reach, page, terminal::complain)
}

pub(super) fn set_opened(page: &StartPage, server: &Server, serving: &Serving) {
    page.set_opened(server.invitations.first().map(|host| (host.link.clone(), serving.lan)));
}

pub(super) fn announce_and_run(
    shell: &mut Shell,
    server: Server,
    serving: &Serving,
    page: &mut StartPage,
) -> Result<()> {
    set_opened(page, &server, serving);
    if serving.json {
        terminal::print(&as_json(&server.invitations))?;
        if serving.lan {
            terminal::complain(&say!(shell.lang, "serve-ready.lan"));
        }
    } else {
        shell.print([as_text(&server.invitations, serving, Page::new(shell.lang))])?;
    }
    if let Some(host) = server.invitations.first().filter(|_| serving.open) {
        open_in_browser(&host.link, shell.lang);
    }
    server.run(page)
}

pub(super) fn open_in_browser(link: &str, lang: Lang) {
    if open::that_detached(link).is_err() {
        terminal::complain(&say!(lang, "serve-no-browser"));
    }
}

fn reset_link(shell: &mut Shell, word: &str) -> Result<()> {
    let (campaign, caller) = shell.campaign()?;
    let caller = Caller { base: Base::on(BranchId::MAIN), ..caller };
    let viewer = with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |it| grammar::parse_viewer(it, word)))?;
    campaign::reset_link(campaign.dir(), viewer)
}

fn as_json(invitations: &[Invitation]) -> String {
    let mut links = json!({ "host": null, "table": null, "players": {} });
    for Invitation { viewer, name, link, .. } in invitations {
        *match viewer {
            Viewer::Host => &mut links["host"],
            Viewer::All => &mut links["table"],
            Viewer::Player(_) => &mut links["players"][name],
        } = json!(link);
    }
    format!("{links}\n")
}

fn as_text(invitations: &[Invitation], serving: &Serving, mut page: Page) -> Page {
    let lang = page.lang;
    let width = invitations.iter().map(|it| textwrap::core::display_width(&it.name)).max().unwrap_or_default();
    page.line(say!(lang, "serve-ready"));
    invitations.iter().for_each(|it| page.hang(0, format!("  {:width$}  ", it.name), Tone::Command, &it.link));
    page.gap();
    if serving.lan {
        page.put(0, Tone::Warning, say!(lang, "serve-ready.lan"));
    } else if serving.public.is_none() {
        page.line(say!(lang, "serve-ready.local"));
    }
    page.line(say!(lang, "serve-ready.stop"));
    page
}
