//! The server's hold on the campaign. Nothing else in `web` writes to it.

mod links;

use std::path::Path;

use axum::body::Bytes;

pub(crate) use self::links::Invitation;
use self::links::LinkState;
use super::address::Origins;
use super::form_kind::FormKind;
use super::limits::TEXT_PER_CHAPTER;
use super::line::{self, LineOffers};
use super::pages::{self, Frame, Visit};
use super::place::{Place, Tab};
use super::posted::Posted;
use super::replies::Reply;
use super::requests::Submission;
use super::start::Rematch;
use crate::campaign::{self, BranchId, Caller, LinkSecrets, Look, OpenCampaign, Permission, Query, Version};
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Msg, msg, say};
use crate::render::{self, Page, Tone};
use crate::words::{Token, split_line};

pub(super) struct Site {
    campaign: OpenCampaign,
    origins: Origins,
    /// The host, the table, and then the players.
    links: Vec<LinkState>,
    /// The campaign and the secrets as they were when the links were last brought up to date.
    followed: Option<(Version, LinkSecrets)>,
    secrets: LinkSecrets,
    /// The cycle or turn on `main`.
    chapter: u32,
    /// The version of the campaign at which a link could not be stored.
    lacks_a_link_at: Option<Version>,
    /// What the host has put on the table's screen.
    screen: Option<Page>,
}

impl Site {
    pub(super) fn new(campaign: OpenCampaign, origins: Origins) -> Site {
        let secrets = LinkSecrets::none(campaign.dir());
        Site {
            campaign,
            origins,
            links: Vec::new(),
            followed: None,
            secrets,
            chapter: 0,
            lacks_a_link_at: None,
            screen: None,
        }
    }

    pub(super) fn lang(&self) -> Lang {
        self.campaign.lang()
    }

    pub(super) fn game(&self) -> GameKind {
        self.campaign.game()
    }

    pub(super) fn dir(&self) -> &Path {
        self.campaign.dir()
    }

    pub(super) fn take_notices(&mut self) -> Vec<Msg> {
        self.campaign.take_notices()
    }

    pub(super) fn close(self) -> Vec<Msg> {
        self.campaign.close()
    }

    /// A line with the `key` of an earlier one gets that one's answer. `read` is its own, if it was read apart.
    pub(super) fn run(
        &mut self,
        viewer: Viewer,
        tokens: Vec<Token>,
        seen: Option<Version>,
        key: Option<blake3::Hash>,
        read: Option<Result<Reply>>,
    ) -> Result<Reply> {
        let state = self.state_of(viewer)?;
        if let Some(first) = key.and_then(|key| state.keyed.get(key)) {
            return first;
        }
        let answer =
            read.unwrap_or_else(|| self.submit(self.campaign.caller_of_link(viewer, seen), Some(tokens), None));
        let state = self.state_of(viewer)?;
        key.into_iter().for_each(|key| state.keyed.keep(key, &answer));
        answer
    }

    fn submit(&mut self, caller: Caller, tokens: Option<Vec<Token>>, form: Option<&Posted>) -> Result<Reply> {
        let viewer = caller.actor.viewer();
        let is_out_of_text = viewer != Viewer::Host && self.state_of(viewer)?.text >= TEXT_PER_CHAPTER;
        let reply = Submission { tokens, form, is_out_of_text }.run(&mut self.campaign, caller)?;
        self.state_of(viewer)?.text += reply.added;
        Ok(reply)
    }

    /// Carries a form out, unless it has just been, and keeps the answer for the page that follows.
    pub(super) fn post(&mut self, viewer: Viewer, posted: &Posted, read: Option<Result<Reply>>) -> Result<Reply> {
        let (seen, tokens) = (posted.seen()?, posted.fields.get("line").map(split_line).transpose()?);
        let caller = self.campaign.caller_of_link(viewer, Some(seen));
        // After an undo the same button can rightly be pressed again, and then the page is as it was.
        if let Some(first) = self.answer(viewer, &posted.fingerprint).filter(|answer| answer.is_recorded)
            && (posted.fields.has("once")
                || with_game!(self.campaign.game(), G => self.campaign.look::<G, _>(caller, |it| it.version()))?
                    != seen)
        {
            return Ok(first);
        }
        let answer = match posted.kind() {
            Some(FormKind::ClearScreen) => self.clear_screen(caller)?,
            Some(FormKind::Share) => self.share(caller, posted.fields.get("origin").unwrap_or_default())?,
            Some(FormKind::ResetLink) => self.reset_link(caller, posted.fields.get("link").unwrap_or_default())?,
            _ if posted.fields.has("screen") => self.put_on_screen(caller, tokens, posted)?,
            _ => read.unwrap_or_else(|| self.submit(caller, tokens, Some(posted)))?,
        };
        // The preview on the screen has come true.
        if answer.is_recorded && posted.fields.has("record") && self.screen.is_some() {
            self.clear_screen(caller)?;
        }
        self.state_of(viewer)?.answers.keep(posted.fingerprint.clone(), answer.clone());
        Ok(answer)
    }

    /// The answer to the form with that fingerprint.
    pub(super) fn answer(&mut self, viewer: Viewer, fingerprint: &str) -> Option<Reply> {
        self.state_of(viewer).ok()?.answers.get(fingerprint).cloned()
    }

    /// Gives the players' links another of the server's addresses.
    fn share(&mut self, caller: Caller, origin: &str) -> Result<Reply> {
        caller.require(Permission::HandOutLinks)?;
        self.origins.share(origin);
        self.state_of(Viewer::Host)?.announce();
        Ok(Reply::saying(say!(self.lang(), "web-links.switched", what = self.origins.shared()), self.lang()))
    }

    /// The form names the link by its path, so a second press cannot reset the new one.
    fn reset_link(&mut self, caller: Caller, link: &str) -> Result<Reply> {
        caller.require(Permission::HandOutLinks)?;
        let state =
            self.links.iter().find(|state| state.link.viewer != Viewer::Host && link.ends_with(&state.link.path));
        state.into_iter().try_for_each(|state| campaign::reset_link(self.campaign.dir(), state.link.viewer))?;
        Ok(Reply::saying(say!(self.lang(), "web-links.was-reset"), self.lang()))
    }

    /// The host's own answer stays as it was, since their next step is still to record what it shows.
    fn put_on_screen(&mut self, caller: Caller, tokens: Option<Vec<Token>>, posted: &Posted) -> Result<Reply> {
        caller.require(Permission::UseScreen)?;
        if caller.base.branch != BranchId::MAIN {
            return Err(Error::refused(msg!("web-screen-what-if")));
        }
        let shown = self.submit(caller, tokens.clone(), Some(posted))?;
        let own = Posted { fields: posted.fields.only(|name| name != "screen"), ..posted.clone() };
        let mut answer = self.submit(caller, tokens, Some(&own))?;
        answer.page.gap();
        answer.page.put(0, Tone::New, say!(self.lang(), "web-screen.shown"));
        self.screen = Some(shown.page);
        self.announce_to(&[Viewer::Host, Viewer::All]);
        Ok(answer)
    }

    fn clear_screen(&mut self, caller: Caller) -> Result<Reply> {
        caller.require(Permission::UseScreen)?;
        self.screen = None;
        self.announce_to(&[Viewer::Host, Viewer::All]);
        Ok(Reply::saying(say!(self.lang(), "web-screen.cleared"), self.lang()))
    }

    pub(super) fn page(&mut self, viewer: Viewer, visit: &Visit) -> Result<Bytes> {
        let is_plain = visit.place == Place::default() && visit.answer.is_none() && visit.unsent.is_none();
        if let Some(ready) = self.state_of(viewer)?.ready.clone().filter(|_| is_plain) {
            return Ok(ready);
        }
        let (caller, link) = (self.campaign.caller_of_link(viewer, None), self.state_of(viewer)?.link.clone());
        if visit.place.tab() == Tab::History {
            caller.require(Permission::SeeEverything)?;
        }
        let frame = Frame {
            path: &link.path,
            visit,
            screen: self.screen.as_ref().filter(|_| !matches!(viewer, Viewer::Player(_))).cloned(),
            invitations: if viewer == Viewer::Host { self.invitations() } else { Vec::new() },
            origins: &self.origins,
        };
        let page = with_game!(self.campaign.game(), G => self.campaign.look::<G, _>(caller, |it| pages::draw(&it.own_viewpoint()?, &frame)))?;
        let page = Bytes::from(page);
        if is_plain {
            self.state_of(viewer)?.ready = Some(page.clone());
        }
        Ok(page)
    }

    pub(super) fn require(&self, viewer: Viewer, permission: Permission) -> Result<()> {
        self.campaign.caller_of_link(viewer, None).require(permission)
    }

    pub(super) fn rematch(&mut self, viewer: Viewer) -> Result<Rematch> {
        let (caller, game) = (self.campaign.caller_of_link(viewer, None), self.game());
        caller.require(Permission::RunServer)?;
        let start = with_game!(game, G => self.campaign.look::<G, _>(caller, |it| it.own_viewpoint()?.rematch()))?;
        let start = start.ok_or_else(|| Error::refused(msg!("web-duel.not-over")))?;
        let (former, title) = (self.dir().to_owned(), self.campaign.title().to_owned());
        Ok(Rematch { former, port: self.origins.port(), game, title, start })
    }

    pub(super) fn status(&mut self, viewer: Viewer) -> Result<String> {
        let caller = self.campaign.caller_of_link(viewer, None);
        let view = with_game!(self.campaign.game(), G => self.campaign.look::<G, _>(caller, |session| {
            session.view(Look { viewer, at: session.tip()?, query: Query::Status })
        }))?;
        Ok(render::to_json(&view)? + "\n")
    }

    pub(super) fn complete(&mut self, viewer: Viewer, line: &str) -> Result<LineOffers> {
        let caller = self.campaign.caller_of_link(viewer, None);
        caller.require(Permission::TypeCommands)?;
        with_game!(self.campaign.game(), G => {
            self.campaign.look::<G, _>(caller, |session| line::offers(session, line))
        })
    }
}
