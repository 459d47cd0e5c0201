//! The chronicle's routes.

use std::sync::LazyLock;

use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};

use super::exchange::{HubState, Visiting, attachment, html, parameter, respond};
use super::policy;
use crate::campaign::{
    CHRONICLE_SCRIPT, CHRONICLE_STYLE, Chapters, ChronicleRequest, Format, Look, OpenCampaign, Query,
};
use crate::engine::Viewer;
use crate::files::safe_stem;
use crate::games::with_game;

static CHRONICLE_POLICY: LazyLock<String> = LazyLock::new(|| policy::of_page(CHRONICLE_STYLE, CHRONICLE_SCRIPT));

/// `?from=N` gives the page that starts at that chapter, and `?all` the whole game. `?revision=N` leads to the chapter
/// that a revision changed.
pub(super) async fn chronicle(State(hub): HubState, Extension(visitor): Visiting, uri: Uri) -> Response {
    if let Some(number) = parameter(&uri, "revision").and_then(|number| number.parse().ok()) {
        let find = move |campaign: &mut OpenCampaign, caller| with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |it| it.own_viewpoint()?.chapter_of_revision(number)));
        let lead = |chapter: Option<u32>| {
            let place = chapter.map(|chapter| format!("?from={chapter}#remark-{chapter}")).unwrap_or_default();
            Redirect::to(&format!("{}/chronicle{place}", visitor.link.path)).into_response()
        };
        return respond(&visitor, hub.read_in_background(&visitor.link, find).await.map(lead));
    }
    let from = parameter(&uri, "from").and_then(|from| from.parse().ok()).map_or(Chapters::Latest, Chapters::From);
    let (chapters, link) = (parameter(&uri, "all").map_or(from, |_| Chapters::All), visitor.link.path.clone());
    let beat = visitor.link.beat();
    let read = move |campaign: &mut OpenCampaign, caller| {
        with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
            session.own_viewpoint()?.served_chronicle(&link, beat, chapters)
        }))
    };
    let page = hub.read_in_background(&visitor.link, read).await;
    respond(&visitor, page.map(|page| html(StatusCode::OK, &CHRONICLE_POLICY, page.into())))
}

/// The file that a host sends to the players, so it is the table's chronicle whoever asks.
pub(super) async fn chronicle_to_share(State(hub): HubState, Extension(visitor): Visiting) -> Response {
    let read = move |campaign: &mut OpenCampaign, _| {
        let (viewer, request) = (Viewer::All, ChronicleRequest::whole(Format::Html));
        let caller = campaign.caller_of_link(viewer, None);
        let page = with_game!(campaign.game(), G => campaign.look::<G, _>(caller, |session| {
            session.document(Look { viewer, at: session.tip()?, query: Query::Chronicle(request) })
        }))?;
        let name = format!("{}.html", safe_stem(campaign.title()));
        Ok((attachment(&name), html(StatusCode::OK, &CHRONICLE_POLICY, page.into())).into_response())
    };
    respond(&visitor, hub.read_in_background(&visitor.link, read).await)
}
