//! The headers that tell a browser to run nothing but our own script, and to pass a link on to nobody.

use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use base64::Engine;
use sha2::{Digest, Sha256};

const NOTHING: &str = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/// The policy of a page that has one `<style>` and one `<script>`, with exactly these texts.
pub(super) fn of_page(style: &str, script: &str) -> String {
    // A browser hashes the text as it has parsed it, and parsing turns every line end into `\n`.
    let hash =
        |text: &str| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text.replace("\r\n", "\n")));
    let (style, script) = (hash(style), hash(script));
    format!(
        "{NOTHING}; style-src 'sha256-{style}'; script-src 'sha256-{script}'; img-src data:; \
         connect-src 'self'; form-action 'self'"
    )
}

pub(super) fn protect(headers: &mut HeaderMap) {
    let fixed = [
        (header::CONTENT_SECURITY_POLICY, NOTHING),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        (HeaderName::from_static("x-robots-tag"), "noindex"),
    ];
    for (name, value) in fixed {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}
