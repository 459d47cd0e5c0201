//! A player's page.

use serde::Serialize;

use super::Visit;
use super::entries::{FeedItem, ShownNote, feed};
use super::keys::CountedKeys;
use super::map::{self, MapGrid, Shape};
use super::orders::OrderCard;
use super::panel::{Panel, panel};
use super::updates::{Updates, updates};
use crate::campaign::{BoardView, Conversation, Desk, Message, RuleSection, Viewpoint};
use crate::engine::Game;
use crate::error::Result;
use crate::lang::Lang;
use crate::web::place::Tab;

#[derive(Serialize)]
pub(super) struct PlayerPage {
    desk: Desk,
    orders: Vec<OrderCard>,
    recent: Vec<FeedItem>,
    updates: Updates,
    conversations: Vec<Conversation<ShownMessage>>,
    character: Option<(String, String)>,
    panel: Option<Panel>,
    #[serde(flatten)]
    board_view: BoardView,
    // Each of these is there only on its own tab.
    map: Option<MapGrid>,
    rules: Option<Vec<RuleSection>>,
}

#[derive(Serialize)]
struct ShownMessage {
    key: String,
    /// What the browser remembers it by once it is read. Unlike `key`, it outlasts a revise that shifts the note.
    read_as: String,
    note: ShownNote,
    is_own: bool,
}

fn shown(messages: Vec<Message>, lang: Lang) -> Vec<ShownMessage> {
    let mut keys = CountedKeys::default();
    let message = |it: Message| {
        let read_as = keys.next(format!("{} {:?} {}", it.chapter, it.note.by, it.note.text));
        ShownMessage { note: ShownNote::in_conversation(&it, lang), key: it.key, read_as, is_own: it.is_own }
    };
    messages.into_iter().map(message).collect()
}

pub(super) fn page<G: Game>(point: &Viewpoint<'_, G>, visit: &Visit) -> Result<PlayerPage> {
    let (tab, board_view) = (visit.place.tab(), point.board_view()?);
    let (lang, talk) = (point.lang(), point.talk()?);
    let conversation = |Conversation { id, title, is_in_reach, messages }: Conversation<Message>| Conversation {
        id,
        title,
        is_in_reach,
        messages: shown(messages, lang),
    };
    let orders = OrderCard::all(point.own_orders()?, lang);
    // In a game of short turns, the table itself is the news.
    let [recent, moves] = if board_view.panorama.is_some() {
        point.latest_entries_and_moves()?
    } else {
        [point.latest_entries()?, Vec::new()]
    };
    let updates = match board_view.panorama {
        Some(_) => updates(&moves, &orders, point.revisions(), lang),
        None => Updates::default(),
    };
    Ok(PlayerPage {
        desk: point.desk()?,
        updates,
        orders,
        recent: feed(&recent, point.lang()),
        conversations: talk.conversations.into_iter().map(conversation).collect(),
        character: talk.character,
        panel: panel(point, visit, &recent)?,
        map: board_view.panorama.as_ref().filter(|_| tab == Tab::Map).map(|panorama| map::grid(panorama, Shape::Tall)),
        board_view,
        rules: (tab == Tab::Rules).then(|| point.rule_sections()).transpose()?,
    })
}
