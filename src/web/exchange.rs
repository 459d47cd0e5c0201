//! What the routes share in reading a request and in making a response.

use std::sync::Arc;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use futures_util::StreamExt;

use super::fields::Fields;
use super::guard::{self, Visitor};
use super::hub::Hub;
use super::limits::{BODY_BYTES, READ_TIMEOUT};
use super::replies;
use crate::error::Result;

pub(super) type HubState = State<Arc<Hub>>;
pub(super) type Visiting = Extension<Visitor>;

pub(super) fn respond(visitor: &Visitor, response: Result<Response>) -> Response {
    response.unwrap_or_else(|error| {
        let text = replies::message(&error, visitor.link.viewer, visitor.lang);
        guard::refusal(replies::status(&error), &text, visitor.wants_json)
    })
}

pub(super) fn html(status: StatusCode, policy: &'static str, page: Bytes) -> Response {
    (status, [(header::CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response()
}

/// The header that has a browser save the response under that name.
pub(super) fn attachment(name: &str) -> [(header::HeaderName, String); 1] {
    let name = form_urlencoded::byte_serialize(name.as_bytes()).collect::<String>().replace('+', "%20");
    [(header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}"))]
}

pub(super) fn parameter(uri: &Uri, name: &str) -> Option<String> {
    Fields::parse(uri.query()?.as_bytes()).get(name).map(str::to_owned)
}

pub(super) async fn read_body(visitor: &Visitor, body: Body) -> Result<Bytes, Response> {
    let too_large = || visitor.refuse(StatusCode::PAYLOAD_TOO_LARGE, "web-too-large");
    if axum::body::HttpBody::size_hint(&body).lower() > BODY_BYTES as u64 {
        // If the connection were closed on a sender who is still writing, they would see a reset and not the answer.
        tokio::spawn(tokio::time::timeout(READ_TIMEOUT, body.into_data_stream().for_each(|_| async {})));
        return Err(too_large());
    }
    let read = tokio::time::timeout(READ_TIMEOUT, axum::body::to_bytes(body, BODY_BYTES)).await;
    read.map_err(|_| visitor.refuse(StatusCode::REQUEST_TIMEOUT, "web-too-slow"))?.map_err(|_| too_large())
}
