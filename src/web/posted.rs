//! A form as the browser sends it, and the request that its ids and texts make.

use crate::campaign::{
    Amendment, Command, Edit, Impossible, Look, MoveRequest, OrderCommand, OrderNumber, Permission, Query,
    ReviseRequest, Session, Version,
};
use crate::engine::{Game, Viewer};
use crate::error::{Error, Result};
use crate::grammar::{self, Request};
use crate::lang::msg;
use crate::view::Filling;
use crate::words::{Expected, Keyword, clean_text, split_line};

/// The field of an action's slot has this before the slot's name.
const SLOT: &str = "slot.";

#[derive(Clone)]
pub(super) struct Posted {
    pub fields: Vec<(String, String)>,
    /// It is the same if the same form is sent again from the same state of the page, or with the same key in
    /// its field `once`, which the script keeps until it has an answer.
    pub fingerprint: String,
}

fn broken() -> Error {
    Error::usage(msg!("form-gone"))
}

impl Posted {
    pub(super) fn read(body: &[u8]) -> Posted {
        let field = |(name, value): (_, std::borrow::Cow<'_, str>)| (String::from(name), value.replace("\r\n", "\n"));
        let fields: Vec<(String, String)> = form_urlencoded::parse(body).map(field).collect();
        let has_key = fields.iter().any(|(name, _)| name == "once");
        let sent: Vec<_> = fields.iter().filter(|(name, _)| !has_key || name != "seen").collect();
        let fingerprint = blake3::hash(format!("{sent:?}").as_bytes()).to_hex()[..16].to_owned();
        Posted { fields, fingerprint }
    }

    pub(super) fn field(&self, name: &str) -> Option<&str> {
        self.fields.iter().rfind(|field| field.0 == name).map(|(_, value)| value.as_str())
    }

    /// What the sender's page showed.
    pub(super) fn seen(&self) -> Result<Version> {
        read_version(self.field("seen").unwrap_or_default())
    }

    /// The action and its values, if it is an action's form.
    pub(super) fn filling(&self) -> Option<Filling> {
        let values =
            self.fields.iter().filter_map(|(name, value)| Some((name.strip_prefix(SLOT)?.to_owned(), value.clone())));
        Some(Filling { verb: self.field("verb")?.to_owned(), values: values.collect() })
    }

    /// A text that may be left empty.
    fn text(&self, name: &str, expected: Expected) -> Result<Option<String>> {
        self.field(name).filter(|text| !text.trim().is_empty()).map(|text| clean_text(text, expected)).transpose()
    }

    fn number(&self, name: &str) -> Result<u32> {
        self.field(name).and_then(|number| number.parse().ok()).ok_or_else(broken)
    }

    /// What any form but the host's line asks for.
    pub(super) fn request<G: Game>(&self, session: &Session<'_, G>) -> Result<Request<G>> {
        let (point, force) = (session.own_viewpoint()?, self.text("force", "slot-reason")?);
        let (order, entry) = (|| self.number("order").map(OrderNumber), || point.entry_id(self.number("entry")?));
        Ok(Request::Command(match self.field("do").unwrap_or_default() {
            "play" => Command::Play(MoveRequest { force, ..point.fill(&self.filling().ok_or_else(broken)?)? }),
            "undo" => Command::Undo { steps: 1 },
            "redo" => Command::Redo { steps: 1 },
            "accept" => {
                session.require(Permission::TypeCommands)?;
                let (mv, _) = session.order_move(order()?, self.field("price"))?;
                Command::Order(OrderCommand::Accept { number: order()?, mv, force, is_price_unused: false })
            }
            "decline" => {
                Command::Order(OrderCommand::Decline { number: order()?, reason: self.text("reason", "slot-reason")? })
            }
            "withdraw" => Command::Order(OrderCommand::Withdraw(order()?)),
            "amend" => {
                let text = clean_text(self.field("text").unwrap_or_default(), "slot-text")?;
                Command::Amend(Amendment { entry: entry()?, text: Some(text), audience: None })
            }
            "strike" => Command::Revise(ReviseRequest::preview(entry()?, Edit::Drop)),
            // A move of the past has no form yet, so the host types it.
            edit @ ("replace" | "insert") => {
                let tokens = split_line(self.field("move").unwrap_or_default())?;
                Command::Revise(ReviseRequest::preview(
                    entry()?,
                    grammar::read_edit(session, entry()?, edit == "insert", &tokens)?,
                ))
            }
            "why" => {
                let thing = point.thing(self.field("thing").unwrap_or_default())?.ok_or_else(broken)?;
                let viewer = session.usual_viewer(Viewer::All);
                return Ok(Request::Look(Look {
                    viewer,
                    at: session.tip()?,
                    query: Query::Why { thing, topic: None },
                }));
            }
            _ => return Err(broken()),
        }))
    }

    /// Adds what the buttons under a preview say.
    pub(super) fn go_on_with<G: Game>(&self, revise: &mut ReviseRequest<G>) -> Result<()> {
        revise.record |= self.field("record").is_some();
        revise.reason = self.text("reason", "slot-reason")?.or(revise.reason.take());
        revise.impossible =
            self.field("impossible").and_then(|way| Keyword::find(Impossible::WORDS, way)).or(revise.impossible);
        Ok(())
    }
}

pub(super) fn read_version(text: &str) -> Result<Version> {
    Version::parse(text).ok_or_else(|| Error::usage(msg!("web-bad-version")))
}
