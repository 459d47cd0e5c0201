//! What each address under a link gives, and the way of a form to its answer. The guard has checked the link before any
//! of these run.

use std::sync::{Arc, LazyLock};

use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};

use super::exchange::{HubState, Visiting, html, parameter, read_body, respond};
use super::form_kind::FormKind;
use super::guard::{self, Visitor};
use super::hub::Hub;
use super::long_read::{LongReads, read_if_long};
use super::pages::{self, Visit};
use super::place::Place;
use super::posted::Posted;
use super::replies::Reply;
use super::requests::register_of;
use super::{api, chronicle, news, policy, upkeep};
use crate::error::Result;

pub(super) static PAGE_POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(&pages::STYLE, pages::SCRIPT));
pub(super) fn router(hub: Arc<Hub>) -> Router {
    let home = |hub, visitor, request: Request| page(hub, visitor, Some(place_of(request.uri())), request);
    let log = |hub, visitor, Path((_, last)): Path<(String, String)>, request| {
        let place = |last: u32| Place::default().with("tab", "history").with("last", last);
        page(hub, visitor, last.parse().ok().map(place), request)
    };
    let entry = |hub, visitor, Path((_, number)): Path<(String, String)>, request| {
        page(hub, visitor, number.parse().ok().map(|number: u32| Place::default().with("entry", number)), request)
    };
    Router::new()
        .route("/{link}", get(home).post(home))
        .route("/{link}/", get(|Extension(visitor): Visiting| async move { Redirect::to(&visitor.link.path) }))
        .route("/{link}/log/{last}", get(log).post(log))
        .route("/{link}/entry/{number}", get(entry).post(entry))
        .route("/{link}/backup", get(upkeep::backup))
        .route("/{link}/campaigns", get(upkeep::campaigns))
        .route("/{link}/stop", post(upkeep::stop))
        .route("/{link}/chronicle", get(chronicle::chronicle))
        .route("/{link}/chronicle.html", get(chronicle::chronicle_to_share))
        .route("/{link}/events", get(news::events))
        .route("/{link}/beat", get(news::beat))
        .route("/{link}/api/status", get(api::status))
        .route("/{link}/api/complete", get(api::complete))
        .route("/{link}/api/commands", post(api::command))
        .fallback(|Extension(visitor): Visiting| async move { visitor.refuse(StatusCode::NOT_FOUND, "web-no-page") })
        .layer(middleware::from_fn_with_state(hub.guard.clone(), guard::check))
        .with_state(hub)
}

fn place_of(uri: &Uri) -> Place {
    Place::parse(uri.query().unwrap_or_default())
}

/// A page, or one of its forms. A form that is carried out leads back to the page, so a reload does not send it again.
/// With the field `look`, it is only shown again, with the slots and the forecast that go with its values.
async fn page(State(hub): HubState, Extension(visitor): Visiting, place: Option<Place>, request: Request) -> Response {
    let Some(place) = place else { return visitor.refuse(StatusCode::NOT_FOUND, "web-no-page") };
    let (viewer, (head, body)) = (visitor.link.viewer, request.into_parts());
    let mut visit = Visit { place, ..Visit::default() };
    if head.method == axum::http::Method::POST {
        let posted = match read_body(&visitor, body).await {
            Ok(body) => Posted::read(&body),
            Err(refusal) => return refusal,
        };
        if !posted.fields.has("look") {
            match send(&hub, &visitor, &posted).await {
                Ok(answer) => return Redirect::to(&after(&visitor, visit.place, &posted, &answer)).into_response(),
                Err(error) => {
                    let failed = || Reply::failed(&error, viewer, visitor.lang);
                    visit.answer = Some(register_of(Some(&posted)).speak(failed));
                }
            }
        }
        visit.unsent = Some(posted);
    }
    match LongReads::for_page(&hub, &visitor, &visit.place).await {
        Ok(read) => visit.read = read,
        Err(error) => return respond(&visitor, Err(error)),
    }
    let page = hub.with_link(&visitor.link, move |site| {
        let status = visit.answer.as_ref().map_or(StatusCode::OK, |failure| failure.status);
        visit.answer = visit.answer.or_else(|| site.answer(viewer, &parameter(&head.uri, "said")?));
        Ok(html(status, &PAGE_POLICY, site.page(viewer, &visit)?))
    });
    respond(&visitor, page.await)
}

async fn send(hub: &Arc<Hub>, visitor: &Visitor, posted: &Posted) -> Result<Reply> {
    if posted.kind() == Some(FormKind::Rematch) {
        return upkeep::rematch(hub, visitor).await;
    }
    let line = posted.fields.get("line").filter(|_| !posted.fields.has("screen"));
    let read = read_if_long(hub, visitor, line, Some(posted)).await;
    let (viewer, posted) = (visitor.link.viewer, posted.clone());
    hub.with_link(&visitor.link, move |site| site.post(viewer, &posted, read)).await
}

/// The address that shows a form's answer. A form that has recorded something may name another place in `then`.
fn after(visitor: &Visitor, place: Place, posted: &Posted, answer: &Reply) -> String {
    let place = posted.fields.get("then").filter(|_| answer.is_recorded).map_or(place, Place::parse);
    format!("{}?{}", visitor.link.path, place.fields().clone().with("said", &posted.fingerprint).encode())
}
