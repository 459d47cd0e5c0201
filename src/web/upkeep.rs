//! The host's routes that concern the program and the campaign's files, and not the game.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::exchange::{HubState, Visiting, attachment, html, respond};
use super::guard::Visitor;
use super::hub::Hub;
use super::pages;
use super::replies::Reply;
use super::routes::PAGE_POLICY;
use crate::campaign::{self, Caller, OpenCampaign, Permission};
use crate::error::{Error, Result};
use crate::files::safe_stem;
use crate::lang::{msg, say};

/// How long the last page has to reach the host before the server stops.
const STOP_DELAY: Duration = Duration::from_millis(300);

pub(super) async fn backup(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let read = |campaign: &mut OpenCampaign, caller: Caller| {
        caller.require(Permission::SeeEverything)?;
        let failed = |fault| Error::storage(msg!("web-backup-failed", fault = &fault));
        let folder = tempfile::tempdir().map_err(failed)?;
        let file = folder.path().join("backup");
        campaign::backup(campaign.dir(), &file, &mut Vec::new())?;
        let name = format!("{} {}.jsonl", safe_stem(campaign.title()), campaign::today());
        Ok((attachment(&name), std::fs::read(file).map_err(failed)?).into_response())
    };
    respond(&visitor, hub.read_in_background(&visitor.link, read).await)
}

/// Leads to the start page. This campaign goes on being served until another is chosen there.
pub(super) async fn campaigns(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let viewer = visitor.link.viewer;
    let allowed = hub.with_link(&visitor.link, move |site| site.require(viewer, Permission::RunServer)).await;
    respond(&visitor, allowed.and_then(|()| hub.start.link()).map(|link| Redirect::to(&link).into_response()))
}

pub(super) async fn stop(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let viewer = visitor.link.viewer;
    let allowed = hub.with_link(&visitor.link, move |site| site.require(viewer, Permission::RunServer)).await;
    let page = allowed.and_then(|()| pages::draw_stopped(visitor.lang));
    if page.is_ok() {
        tokio::spawn(async move {
            tokio::time::sleep(STOP_DELAY).await;
            hub.stop.notify_one();
        });
    }
    respond(&visitor, page.map(|page| html(StatusCode::OK, &PAGE_POLICY, page.into())))
}

/// The server ends once this answer is on its way, and the pages find the next one at the same address.
pub(super) async fn rematch(hub: &Arc<Hub>, visitor: &Visitor) -> Result<Reply> {
    let (viewer, lang, start) = (visitor.link.viewer, visitor.lang, hub.start.clone());
    let rematch = hub.with_link(&visitor.link, move |site| site.rematch(viewer)).await?;
    if !hub.has_rematch.swap(true, Ordering::Relaxed) {
        tokio::spawn(async move {
            tokio::time::sleep(STOP_DELAY).await;
            start.choose_rematch(rematch, lang);
        });
    }
    Ok(Reply::saying(say!(lang, "web-duel.rematch-begins"), lang))
}
