//! The server's hold on the campaign. Nothing else in `web` opens, keeps or replaces it.

use std::path::Path;
use std::sync::Arc;

use axum::body::Bytes;

use super::address::Origins;
use super::guard::Link;
use super::limits::TEXT_PER_CHAPTER;
use super::line::{self, LineOffers};
use super::pages::{self, Frame, Visit};
use super::place::Place;
use super::posted::Posted;
use super::replies::{KeyedReplies, Replies, Reply};
use super::requests::Submission;
use super::start::Rematch;
use crate::campaign::{self, Base, BranchId, Caller, LinkSecrets, Look, OpenCampaign, Permission, Query, Version};
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Msg, msg, say};
use crate::render::{self, Page, Tone};
use crate::words::{Token, split_line};

/// One viewer's link.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invitation {
    pub viewer: Viewer,
    /// The player's name, or the word for the host or the table.
    pub name: String,
    pub link: String,
    /// Somebody has opened it since the server started.
    pub has_connected: bool,
}

pub(super) struct Site {
    campaign: OpenCampaign,
    origins: Origins,
    /// The host, the table, and then the players.
    seats: Vec<LinkState>,
    /// The campaign and the secrets as they were when the seats were last brought up to date.
    followed: Option<(Version, LinkSecrets)>,
    secrets: LinkSecrets,
    /// The cycle or turn on `main`.
    chapter: u32,
    /// The version of the campaign at which a link could not be stored.
    lacks_a_link_at: Option<Version>,
    /// What the host has put on the table's screen.
    screen: Option<Page>,
}

/// What the server keeps for one link.
struct LinkState {
    link: Arc<Link>,
    name: String,
    version: Option<Version>,
    /// The home page, which is good until this viewer's next news.
    ready: Option<Bytes>,
    answers: Replies,
    keyed: KeyedReplies,
    /// How many bytes of text have come through it in the present chapter.
    text: usize,
    has_connected: bool,
}

impl LinkState {
    fn announce(&mut self) {
        self.ready = None;
        self.link.announce();
    }
}

impl Site {
    pub(super) fn new(campaign: OpenCampaign, origins: Origins) -> Site {
        let secrets = LinkSecrets::none(campaign.dir());
        Site {
            campaign,
            origins,
            seats: Vec::new(),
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

    pub(super) fn links(&self) -> Vec<Arc<Link>> {
        self.seats.iter().map(|seat| seat.link.clone()).collect()
    }

    /// The host's link stays on this computer, so that its secret does not cross the network.
    pub(super) fn invitations(&self) -> Vec<Invitation> {
        let invitation = |LinkState { link, name, has_connected, .. }: &LinkState| {
            let origin = if link.viewer == Viewer::Host { self.origins.local() } else { self.origins.shared() };
            Invitation {
                viewer: link.viewer,
                name: name.clone(),
                link: format!("{origin}{}", link.path),
                has_connected: *has_connected,
            }
        };
        self.seats.iter().map(invitation).collect()
    }

    fn seat(&mut self, viewer: Viewer) -> Result<&mut LinkState> {
        let seat = self.seats.iter_mut().find(|seat| seat.link.viewer == viewer);
        seat.ok_or_else(Error::no_link)
    }

    /// The guard goes by the links as they were, and this by the links as they are.
    pub(super) fn admit(&mut self, link: &Arc<Link>) -> Result<()> {
        let seat = self.seats.iter_mut().find(|seat| Arc::ptr_eq(&seat.link, link)).ok_or_else(Error::no_link)?;
        let is_first = !std::mem::replace(&mut seat.has_connected, true);
        if is_first && link.viewer != Viewer::Host && !self.origins.is_local_only() {
            self.seat(Viewer::Host)?.announce();
        }
        Ok(())
    }

    /// Takes up whatever has been recorded, here or at a terminal, and tells each viewer for whom that is news.
    pub(super) fn follow(&mut self) -> Result<()> {
        let followed = self.try_to_follow();
        // The host's page must show a fault of the store, and must hear when it is over.
        if followed.is_err() && self.followed.take().is_some() {
            self.seats.iter_mut().take(1).for_each(LinkState::announce);
        }
        followed
    }

    fn try_to_follow(&mut self) -> Result<()> {
        self.campaign.refresh()?;
        self.secrets.refresh()?;
        let whole = self.campaign.version_of_everything();
        if self.followed.as_ref().is_some_and(|followed| (followed.0, &followed.1) == (whole, &self.secrets)) {
            return Ok(());
        }
        let (caller, lang) = (Caller::host(Base::on(BranchId::MAIN)), self.lang());
        let (audience, chapter) = with_game!(self.campaign.game(), G => {
            self.campaign.look::<G, _>(caller, |it| Ok((it.audience()?, it.chapter_at(it.tip()?)?)))
        })?;
        if std::mem::replace(&mut self.chapter, chapter) != chapter {
            self.seats.iter_mut().for_each(|seat| seat.text = 0);
        }
        let mut wanted =
            vec![(self.secrets.of(Viewer::Host, None)?, (Viewer::Host, say!(lang, "web-viewer.host"), whole))];
        let mut is_whole = true;
        for it in audience {
            let name = it.name.unwrap_or_else(|| say!(lang, "web-viewer.table"));
            // On a full disk a new player has to wait for their link, and nobody else has.
            match self.secrets.of(it.viewer, it.joined_as) {
                Ok(secret) => wanted.push((secret, (it.viewer, name, it.version))),
                Err(_) => is_whole = false,
            }
        }
        let is_retry = self.lacks_a_link_at == Some(whole);
        self.lacks_a_link_at = (!is_whole).then_some(whole);

        let mut former = std::mem::take(&mut self.seats);
        for (secret, (viewer, name, version)) in wanted {
            let kept = former.iter().position(|seat| seat.link.viewer == viewer && seat.link.opens_with(&secret));
            let mut seat = kept.map(|place| former.swap_remove(place)).unwrap_or_else(|| {
                let (name, version, ready, answers, keyed, text, has_connected) = Default::default();
                LinkState {
                    link: Arc::new(Link::new(viewer, &secret)),
                    name,
                    version,
                    ready,
                    answers,
                    keyed,
                    text,
                    has_connected,
                }
            });
            seat.name = name;
            if seat.version.replace(version) != Some(version) || viewer == Viewer::Host && (is_whole || !is_retry) {
                seat.announce();
            }
            self.seats.push(seat);
        }
        self.followed = is_whole.then(|| (whole, self.secrets.clone()));
        Ok(())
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
        let seat = self.seat(viewer)?;
        if let Some(first) = key.and_then(|key| seat.keyed.get(key)) {
            return first;
        }
        let answer =
            read.unwrap_or_else(|| self.submit(self.campaign.caller_of_link(viewer, seen), Some(tokens), None));
        let seat = self.seat(viewer)?;
        key.into_iter().for_each(|key| seat.keyed.keep(key, &answer));
        answer
    }

    fn submit(&mut self, caller: Caller, tokens: Option<Vec<Token>>, form: Option<&Posted>) -> Result<Reply> {
        let viewer = caller.actor.viewer();
        let is_out_of_text = viewer != Viewer::Host && self.seat(viewer)?.text >= TEXT_PER_CHAPTER;
        let reply = Submission { tokens, form, is_out_of_text }.run(&mut self.campaign, caller)?;
        self.seat(viewer)?.text += reply.added;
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
        let answer = match posted.task() {
            "clear-screen" => self.clear_screen(caller)?,
            "share" => self.share(caller, posted.fields.get("origin").unwrap_or_default())?,
            "reset-link" => self.reset_link(caller, posted.fields.get("link").unwrap_or_default())?,
            _ if posted.fields.has("screen") => self.put_on_screen(caller, tokens, posted)?,
            _ => read.unwrap_or_else(|| self.submit(caller, tokens, Some(posted)))?,
        };
        // The preview on the screen has come true.
        if answer.is_recorded && posted.fields.has("record") && self.screen.is_some() {
            self.clear_screen(caller)?;
        }
        self.seat(viewer)?.answers.keep(posted.fingerprint.clone(), answer.clone());
        Ok(answer)
    }

    /// The answer to the form with that fingerprint.
    pub(super) fn answer(&mut self, viewer: Viewer, fingerprint: &str) -> Option<Reply> {
        self.seat(viewer).ok()?.answers.get(fingerprint).cloned()
    }

    /// Gives the players' links another of the server's addresses.
    fn share(&mut self, caller: Caller, origin: &str) -> Result<Reply> {
        caller.require(Permission::HandOutLinks)?;
        self.origins.share(origin);
        self.seat(Viewer::Host)?.announce();
        Ok(Reply::saying(say!(self.lang(), "web-links.switched", what = self.origins.shared()), self.lang()))
    }

    /// The form names the link by its path, so a second press cannot reset the new one.
    fn reset_link(&mut self, caller: Caller, link: &str) -> Result<Reply> {
        caller.require(Permission::HandOutLinks)?;
        let seat = self.seats.iter().skip(1).find(|seat| link.ends_with(&seat.link.path));
        seat.into_iter().try_for_each(|seat| campaign::reset_link(self.campaign.dir(), seat.link.viewer))?;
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
        self.seats.iter_mut().take(2).for_each(LinkState::announce);
        Ok(answer)
    }

    fn clear_screen(&mut self, caller: Caller) -> Result<Reply> {
        caller.require(Permission::UseScreen)?;
        self.screen = None;
        self.seats.iter_mut().take(2).for_each(LinkState::announce);
        Ok(Reply::saying(say!(self.lang(), "web-screen.cleared"), self.lang()))
    }

    pub(super) fn page(&mut self, viewer: Viewer, visit: &Visit) -> Result<Bytes> {
        let is_plain = visit.place == Place::default() && visit.answer.is_none() && visit.unsent.is_none();
        if let Some(ready) = self.seat(viewer)?.ready.clone().filter(|_| is_plain) {
            return Ok(ready);
        }
        let (caller, link) = (self.campaign.caller_of_link(viewer, None), self.seat(viewer)?.link.clone());
        let frame = Frame {
            path: &link.path,
            visit,
            screen: self.screen.as_ref().filter(|_| !matches!(viewer, Viewer::Player(_))).cloned(),
            invitations: if viewer == Viewer::Host { self.invitations() } else { Vec::new() },
            origins: &self.origins,
        };
        let page =
            with_game!(self.campaign.game(), G => self.campaign.look::<G, _>(caller, |it| pages::draw(it, &frame)))?;
        let page = Bytes::from(page);
        if is_plain {
            self.seat(viewer)?.ready = Some(page.clone());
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
