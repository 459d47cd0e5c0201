//! The routes by which a page learns that there is news.

use std::convert::Infallible;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};

use super::exchange::{HubState, Visiting, respond};
use crate::error::{ErrorKind, Result};

/// A regular comment is how the server finds out that a phone has vanished, and it keeps a proxy from hanging up.
const KEEP_ALIVE: std::time::Duration = std::time::Duration::from_secs(30);

/// A text that changes with the link's news. A page asks for it to learn that its stream has died in silence, and in
/// place of a stream when other tabs hold the browser's few connections.
pub(super) async fn beat(Extension(visitor): Visiting) -> String {
    visitor.link.beat()
}

/// An event says only that there is news, so a stream has nothing to give away but its timing.
pub(super) async fn events(State(hub): HubState, Extension(visitor): Visiting) -> Response {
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
    let stream =
        Sse::new(opening.chain(news).map(Ok::<_, Infallible>)).keep_alive(KeepAlive::new().interval(KEEP_ALIVE));
    ([("x-accel-buffering", "no")], stream).into_response()
}
