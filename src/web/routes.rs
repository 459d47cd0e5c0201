//! What each address under a link gives. The guard has checked the link before any of these run.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use axum::body::{Body, Bytes};
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{Html, IntoResponse, Redirect, Response, Sse};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::json;

use super::guard::{self, Visitor};
use super::hub::Hub;
use super::limits::{BODY_BYTES, LINE_BYTES, PATIENCE, STALL};
use super::pages::{self, LongRead, Visit};
use super::place::Place;
use super::posted::{Posted, read_version};
use super::replies::{self, Reply};
use super::requests::{Submission, register_of};
use super::{policy, upkeep};
use crate::campaign::{
    CHRONICLE_SCRIPT, CHRONICLE_STYLE, Chapters, ChronicleRequest, Format, Look, OpenCampaign, Query, View,
};
use crate::dispatch;
use crate::engine::Viewer;
use crate::error::{ErrorKind, Result};
use crate::games::with_game;
use crate::render::Layout;
use crate::words::split_line;

pub(super) type HubState = State<Arc<Hub>>;
pub(super) type Visiting = Extension<Visitor>;

pub(super) static PAGE_POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(&pages::STYLE, pages::SCRIPT));
static CHRONICLE_POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(CHRONICLE_STYLE, CHRONICLE_SCRIPT));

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
        .route("/{link}/chronicle", get(chronicle))
        .route("/{link}/chronicle.html", get(chronicle_to_share))
        .route("/{link}/events", get(events))
        .route("/{link}/beat", get(beat))
        .route("/{link}/api/status", get(status))
        .route("/{link}/api/complete", get(complete))
        .route("/{link}/api/commands", post(command))
        .fallback(|Extension(visitor): Visiting| async move { visitor.refuse(StatusCode::NOT_FOUND, "web-no-page") })
        .layer(middleware::from_fn_with_state(hub.guard.clone(), guard::check))
        .with_state(hub)
}

pub(super) fn respond(visitor: &Visitor, response: Result<Response>) -> Response {
    response.unwrap_or_else(|error| {
        let text = replies::message(&error, visitor.link.viewer, visitor.lang);
        guard::refusal(replies::status(&error), &text, visitor.wants_json)
    })
}

pub(super) fn html(status: StatusCode, policy: &'static str, page: Bytes) -> Response {
    (status, [(header::CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response()
}

pub(super) fn parameter(uri: &Uri, name: &str) -> Option<String> {
    form_urlencoded::parse(uri.query()?.as_bytes()).find(|it| it.0 == name).map(|(_, value)| value.into_owned())
}

async fn read_body(visitor: &Visitor, body: Body) -> Result<Bytes, Response> {
    let too_large = || visitor.refuse(StatusCode::PAYLOAD_TOO_LARGE, "web-too-large");
    if axum::body::HttpBody::size_hint(&body).lower() > BODY_BYTES as u64 {
        // If the connection were closed on a sender who is still writing, they would see a reset and not the answer.
        tokio::spawn(tokio::time::timeout(PATIENCE, body.into_data_stream().for_each(|_| async {})));
        return Err(too_large());
    }
    let read = tokio::time::timeout(PATIENCE, axum::body::to_bytes(body, BODY_BYTES)).await;
    read.map_err(|_| visitor.refuse(StatusCode::REQUEST_TIMEOUT, "web-too-slow"))?.map_err(|_| too_large())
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
    if viewer == Viewer::Host && LongRead::is_needed(&visit.place) {
        let place = visit.place.clone();
        match hub.read_apart(&visitor.link, move |campaign, caller| LongRead::of(campaign, caller, &place)).await {
            Ok(read) => visit.read = Some(read),
            Err(error) => return respond(&visitor, Err(error)),
        }
    }
    let page = hub.with_link(&visitor.link, move |site| {
        let status = visit.answer.as_ref().map_or(StatusCode::OK, |failure| failure.status);
        visit.answer = visit.answer.or_else(|| site.answer(viewer, &parameter(&head.uri, "said")?));
        Ok(html(status, &PAGE_POLICY, site.page(viewer, &visit)?))
    });
    respond(&visitor, page.await)
}

async fn send(hub: &Arc<Hub>, visitor: &Visitor, posted: &Posted) -> Result<Reply> {
    if posted.task() == "rematch" {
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

/// The answer to a line that goes through the whole history. For any other it is `None`.
async fn read_if_long(
    hub: &Arc<Hub>,
    visitor: &Visitor,
    line: Option<&str>,
    form: Option<&Posted>,
) -> Option<Result<Reply>> {
    let (tokens, form) = (split_line(line?).ok()?, form.cloned());
    if !dispatch::reads_history(hub.game, &tokens) {
        return None;
    }
    let read = move |campaign: &mut OpenCampaign, caller| {
        Submission { tokens: Some(tokens), form: form.as_ref(), is_out_of_text: false }.run(campaign, caller)
    };
    Some(hub.read_apart(&visitor.link, read).await)
}

/// `?from=N` gives the page that starts at that chapter, and `?all` the whole game. `?revision=N` leads to the chapter
/// that a revision changed.
async fn chronicle(State(hub): HubState, Extension(visitor): Visiting, uri: Uri) -> Response {
    if let Some(number) = parameter(&uri, "revision").and_then(|number| number.parse().ok()) {
        let find = move |campaign: &mut OpenCampaign, caller| with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |it| it.own_viewpoint()?.chapter_of_revision(number)));
        let lead = |chapter: Option<u32>| {
            let place = chapter.map(|chapter| format!("?from={chapter}#remark-{chapter}")).unwrap_or_default();
            Redirect::to(&format!("{}/chronicle{place}", visitor.link.path)).into_response()
        };
        return respond(&visitor, hub.read_apart(&visitor.link, find).await.map(lead));
    }
    let from = parameter(&uri, "from").and_then(|from| from.parse().ok()).map_or(Chapters::Latest, Chapters::From);
    let (chapters, link) = (parameter(&uri, "all").map_or(from, |_| Chapters::All), visitor.link.path.clone());
    let read = move |campaign: &mut OpenCampaign, caller| {
        with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
            session.own_viewpoint()?.served_chronicle(&link, chapters)
        }))
    };
    let page = hub.read_apart(&visitor.link, read).await;
    respond(&visitor, page.map(|page| html(StatusCode::OK, &CHRONICLE_POLICY, page.into())))
}

/// The file that a host sends to the players, so it is the table's chronicle whoever asks.
async fn chronicle_to_share(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let read = move |campaign: &mut OpenCampaign, _| {
        let (viewer, request) = (Viewer::All, ChronicleRequest::whole(Format::Html));
        let caller = campaign.caller_of_link(viewer, None);
        let view = with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
            session.view(Look { viewer, at: session.tip()?, query: Query::Chronicle(request) })
        }))?;
        Ok(if let View::Document(page) = view { page.into() } else { Bytes::new() })
    };
    let as_file = |page| ([(header::CONTENT_DISPOSITION, "attachment")], html(StatusCode::OK, &CHRONICLE_POLICY, page));
    respond(&visitor, hub.read_apart(&visitor.link, read).await.map(|page| as_file(page).into_response()))
}

async fn status(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let viewer = visitor.link.viewer;
    let status = hub.with_link(&visitor.link, move |site| site.status(viewer)).await;
    respond(&visitor, status.map(|status| guard::json(StatusCode::OK, status)))
}

async fn complete(State(hub): HubState, Extension(visitor): Visiting, uri: Uri) -> Response {
    let (viewer, line) = (visitor.link.viewer, parameter(&uri, "line").unwrap_or_default());
    let reply = hub.with_link(&visitor.link, move |site| Ok(json!(site.complete(viewer, &line)?).to_string()));
    respond(&visitor, reply.await.map(|reply| guard::json(StatusCode::OK, reply)))
}

#[derive(Deserialize)]
struct Sent {
    line: String,
    seen: Option<String>,
}

async fn command(State(hub): HubState, Extension(visitor): Visiting, headers: HeaderMap, body: Body) -> Response {
    let sent = match read_body(&visitor, body).await.map(|body| serde_json::from_slice::<Sent>(&body)) {
        Ok(Ok(sent)) if sent.line.len() > LINE_BYTES => {
            return visitor.refuse(StatusCode::PAYLOAD_TOO_LARGE, "web-too-large");
        }
        Ok(Ok(sent)) => sent,
        Ok(Err(_)) => return visitor.refuse(StatusCode::BAD_REQUEST, "web-bad-json"),
        Err(refusal) => return refusal,
    };
    let (viewer, key) = (visitor.link.viewer, headers.get("idempotency-key").map(|key| blake3::hash(key.as_bytes())));
    let read = read_if_long(&hub, &visitor, Some(&sent.line), None).await;
    let answer = hub.with_link(&visitor.link, move |site| {
        site.run(viewer, split_line(&sent.line)?, sent.seen.as_deref().map(read_version).transpose()?, key, read)
    });
    let reply = |answer: Reply| {
        let (is_data, text) = (answer.page.is_data(), Layout::PLAIN.text(answer.page));
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut reply = json!({ "told": if is_data { vec![text.as_str()] } else { lines.collect() } });
        if let Some(order) = answer.order {
            reply["order"] = order.into();
        }
        guard::json(answer.status, reply.to_string())
    };
    respond(&visitor, answer.await.map(reply))
}

/// A text that changes with the link's news. A page asks for it to learn that its stream has died in silence, and in
/// place of a stream when other tabs hold the browser's few connections.
async fn beat(Extension(visitor): Visiting) -> String {
    visitor.link.listen().borrow().to_string()
}

/// An event says only that there is news, so a stream has nothing to give away but its timing.
async fn events(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let places = [&visitor.link.streams, &hub.streams].map(|room| room.clone().try_acquire_owned());
    if places.iter().any(Result::is_err) {
        return visitor.refuse(StatusCode::TOO_MANY_REQUESTS, "web-too-many-streams");
    }
    // What was recorded before the stream opened is no news for it.
    let admitted = hub.with_link(&visitor.link, |_| Ok(())).await;
    if let Some(error) = admitted.err().filter(|error| error.kind() != ErrorKind::Storage) {
        return respond(&visitor, Err(error));
    }
    let news = stream::unfold((visitor.link.listen(), places), |(mut news, places)| async move {
        news.changed().await.ok()?;
        Some((Event::default().data("news"), (news, places)))
    });
    let opening = stream::once(async { Event::default().retry(std::time::Duration::from_secs(1)) });
    // The regular comment is how the server finds out that a phone has vanished, and it keeps a proxy from hanging up.
    let stream = Sse::new(opening.chain(news).map(Ok::<_, Infallible>)).keep_alive(KeepAlive::new().interval(STALL));
    ([("x-accel-buffering", "no")], stream).into_response()
}
