//! The links that are served, kept in step with the campaign's players and its news.

use std::sync::Arc;

use axum::body::Bytes;

use super::Site;
use crate::campaign::{Base, BranchId, Caller, Version};
use crate::engine::Viewer;
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::lang::say;
use crate::web::guard::Link;
use crate::web::replies::{KeyedReplies, Replies};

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

/// What the server keeps for one link.
pub(super) struct LinkState {
    pub link: Arc<Link>,
    name: String,
    version: Option<Version>,
    /// The home page, which is good until this viewer's next news.
    pub ready: Option<Bytes>,
    pub answers: Replies,
    pub keyed: KeyedReplies,
    /// How many bytes of text have come through it in the present chapter.
    pub text: usize,
    has_connected: bool,
}

impl LinkState {
    fn new(link: Link) -> LinkState {
        LinkState {
            link: Arc::new(link),
            name: String::new(),
            version: None,
            ready: None,
            answers: Replies::default(),
            keyed: KeyedReplies::default(),
            text: 0,
            has_connected: false,
        }
    }

    pub(super) fn announce(&mut self) {
        self.ready = None;
        self.link.announce();
    }
}

impl Site {
    pub(in crate::web) fn links(&self) -> Vec<Arc<Link>> {
        self.links.iter().map(|state| state.link.clone()).collect()
    }

    /// The host's link stays on this computer, so that its secret does not cross the network.
    pub(in crate::web) fn invitations(&self) -> Vec<Invitation> {
        let invitation = |LinkState { link, name, has_connected, .. }: &LinkState| {
            let origin = if link.viewer == Viewer::Host { self.origins.local() } else { self.origins.shared() };
            Invitation {
                viewer: link.viewer,
                name: name.clone(),
                link: format!("{origin}{}", link.path),
                has_connected: *has_connected,
            }
        };
        self.links.iter().map(invitation).collect()
    }

    pub(super) fn announce_to(&mut self, viewers: &[Viewer]) {
        self.links.iter_mut().filter(|state| viewers.contains(&state.link.viewer)).for_each(LinkState::announce);
    }

    pub(super) fn state_of(&mut self, viewer: Viewer) -> Result<&mut LinkState> {
        let state = self.links.iter_mut().find(|state| state.link.viewer == viewer);
        state.ok_or_else(Error::no_link)
    }

    /// A link may have been reset since the guard let it pass.
    pub(in crate::web) fn admit(&mut self, link: &Arc<Link>) -> Result<()> {
        let state = self.links.iter_mut().find(|state| Arc::ptr_eq(&state.link, link)).ok_or_else(Error::no_link)?;
        let is_first = !std::mem::replace(&mut state.has_connected, true);
        if is_first && link.viewer != Viewer::Host && !self.origins.is_local_only() {
            self.state_of(Viewer::Host)?.announce();
        }
        Ok(())
    }

    /// Takes up whatever has been recorded, here or at a terminal, and tells each viewer for whom that is news.
    pub(in crate::web) fn follow(&mut self) -> Result<()> {
        let followed = self.try_to_follow();
        // The host's page must show a fault of the store, and must hear when it is over.
        if followed.is_err() && self.followed.take().is_some() {
            self.announce_to(&[Viewer::Host]);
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
            self.campaign.look::<G, _>(caller, |it| Ok((it.viewer_versions()?, it.chapter_at(it.tip()?)?)))
        })?;
        if std::mem::replace(&mut self.chapter, chapter) != chapter {
            self.links.iter_mut().for_each(|state| state.text = 0);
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

        let mut former = std::mem::take(&mut self.links);
        for (secret, (viewer, name, version)) in wanted {
            let kept = former.iter().position(|state| state.link.viewer == viewer && state.link.opens_with(&secret));
            let mut state =
                kept.map_or_else(|| LinkState::new(Link::new(viewer, &secret)), |place| former.swap_remove(place));
            state.name = name;
            if state.version.replace(version) != Some(version) || viewer == Viewer::Host && (is_whole || !is_retry) {
                state.announce();
            }
            self.links.push(state);
        }
        self.followed = is_whole.then(|| (whole, self.secrets.clone()));
        Ok(())
    }
}
