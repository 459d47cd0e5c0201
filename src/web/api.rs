//! The JSON routes.

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use super::exchange::{HubState, Visiting, parameter, read_body, respond};
use super::guard;
use super::limits::LINE_BYTES;
use super::long_read::read_if_long;
use super::posted::read_version;
use super::replies::Reply;
use crate::render::Layout;
use crate::words::split_line;

pub(super) async fn status(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let viewer = visitor.link.viewer;
    let status = hub.with_link(&visitor.link, move |site| site.status(viewer)).await;
    respond(&visitor, status.map(|status| guard::json(StatusCode::OK, status)))
}

pub(super) async fn complete(State(hub): HubState, Extension(visitor): Visiting, uri: Uri) -> Response {
    let (viewer, line) = (visitor.link.viewer, parameter(&uri, "line").unwrap_or_default());
    let reply = hub.with_link(&visitor.link, move |site| Ok(json!(site.complete(viewer, &line)?).to_string()));
    respond(&visitor, reply.await.map(|reply| guard::json(StatusCode::OK, reply)))
}

#[derive(Deserialize)]
struct Sent {
    line: String,
    seen: Option<String>,
}

pub(super) async fn command(
    State(hub): HubState,
    Extension(visitor): Visiting,
    headers: HeaderMap,
    body: Body,
) -> Response {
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
