//! A form as the browser sends it, and the request that its ids and texts make.

use super::fields::Fields;
use super::form_kind::FormKind;
use crate::campaign::{
    Amendment, BranchId, Command, Edit, Impossible, Look, MoveRequest, OrderCommand, OrderNumber, Past, Permission,
    Position, Post, Query, ReviseRequest, Session, Subject, UndoKind, Version,
};
use crate::engine::{Audience, Game, PlayerId, Viewer};
use crate::error::{Error, Result};
use crate::grammar::{self, Request};
use crate::lang::{Lang, msg, say};
use crate::suggest::without_markup;
use crate::view::NoteStyle;
use crate::words::{Expected, Keyword, Token, Words, clean_name, clean_text};

#[derive(Clone)]
pub(super) struct Posted {
    pub fields: Fields,
    /// It is the same if the same form is sent again from the same state of the page, or with the same key in
    /// its field `once`, which the script keeps until it has an answer.
    pub fingerprint: String,
}

fn broken() -> Error {
    Error::usage(msg!("form-gone"))
}

impl Posted {
    pub(super) fn read(body: &[u8]) -> Posted {
        let fields = Fields::parse(body);
        let sent = fields.only(|name| !fields.has("once") || !["seen", "basis", "shown"].contains(&name));
        Posted { fingerprint: blake3::hash(sent.encode().as_bytes()).to_hex()[..16].to_owned(), fields }
    }

    /// What the form asks for. It is `None` for the host's line.
    pub(super) fn kind(&self) -> Option<FormKind> {
        self.fields.get("do").and_then(FormKind::parse)
    }

    /// What the sender's page showed.
    pub(super) fn seen(&self) -> Result<Version> {
        read_version(self.fields.get("seen").unwrap_or_default())
    }

    /// Tells the campaign what the form is about, so that other news does not make it stale.
    pub(super) fn vouch<G: Game>(&self, session: &Session<'_, G>) {
        let shown = || Fields::parse(self.fields.get("shown")?.as_bytes()).filling();
        let subject = match self.kind() {
            Some(FormKind::Play) => shown().map(Subject::Action),
            Some(FormKind::Accept) => self.order().ok().map(Subject::Order),
            Some(FormKind::Undo | FormKind::AskUndo) => Some(Subject::Undo),
            Some(FormKind::Redo) => Some(Subject::Redo),
            Some(FormKind::Amend) if self.fields.has("note") => {
                return session.vouch(&Subject::Nothing, Version::OF_NOTHING);
            }
            Some(kind) if kind.is_never_stale() => return session.vouch(&Subject::Nothing, Version::OF_NOTHING),
            _ => Some(Subject::Moves),
        };
        if let Some((subject, basis)) = subject.zip(self.fields.get("basis").and_then(Version::parse)) {
            session.vouch(&subject, basis);
        }
    }

    /// What was typed into the fields that the form lists in `texts`.
    pub(super) fn typed(&self) -> Vec<String> {
        let names = self.fields.0.iter().filter(|(name, _)| name == "texts").map(|(_, name)| name);
        names
            .filter_map(|name| self.fields.get(name))
            .filter(|text| !text.trim().is_empty())
            .map(str::to_owned)
            .collect()
    }

    /// A text that may be left empty.
    fn text(&self, name: &str, expected: Expected) -> Result<Option<String>> {
        let typed = self.fields.get(name).filter(|text| !text.trim().is_empty());
        typed.map(|text| clean_text(text, expected)).transpose()
    }

    fn order(&self) -> Result<OrderNumber> {
        self.fields.number("order").map(OrderNumber).ok_or_else(broken)
    }

    fn entry<G: Game>(&self, session: &Session<'_, G>) -> Result<Position> {
        let entry = session.own_viewpoint()?.entry_id(self.fields.number("entry").ok_or_else(broken)?)?;
        Ok(Position { entry, ..session.tip()? })
    }

    fn branch<G: Game>(&self, session: &Session<'_, G>) -> Result<BranchId> {
        self.fields.get("branch").and_then(|name| session.branch_named(name)).ok_or_else(broken)
    }

    fn played<G: Game>(&self, session: &Session<'_, G>, past: Option<Past>) -> Result<MoveRequest<G>> {
        let filling = self.fields.filling().ok_or_else(broken)?;
        let request = session.own_viewpoint()?.with_menu(past, |menu| menu.fill(&filling))?;
        Ok(MoveRequest { force: self.text("force", "slot-reason")?, ..request })
    }

    /// What any form but the host's line asks for. `viewer` is whom a comparison is for.
    pub(super) fn request<G: Game>(&self, session: &Session<'_, G>, viewer: Viewer) -> Result<Request<G>> {
        if !self.kind().is_some_and(FormKind::is_for_players) {
            session.require(Permission::TypeCommands)?;
        }
        let reason = self.text("reason", "slot-reason")?;
        Ok(Request::Command(match self.kind().ok_or_else(broken)? {
            FormKind::Play => Command::Play(self.played(session, None)?),
            FormKind::Undo => {
                Command::Undo { steps: session.steps_of(&Subject::Undo)?, kind: UndoKind::KeepingPlayersInput }
            }
            FormKind::AskUndo => Command::Order(OrderCommand::AskToUndo),
            FormKind::Redo => Command::Redo { steps: session.steps_of(&Subject::Redo)? },
            FormKind::Accept => {
                let (number, price) = (self.order()?, self.fields.slots().into_iter().rfind(|it| !it.1.is_empty()));
                let (mv, _) = session.order_move(number, price.as_ref().map(|(_, price)| price.as_str()))?;
                let force = self.text("force", "slot-reason")?;
                Command::Order(OrderCommand::Accept { number, mv, force, is_price_unused: false })
            }
            FormKind::Decline => Command::Order(OrderCommand::Decline { number: self.order()?, reason }),
            FormKind::Withdraw => Command::Order(OrderCommand::Withdraw(self.order()?)),
            kind @ (FormKind::Agree | FormKind::Refuse) => {
                Command::Order(OrderCommand::Answer { number: self.order()?, agrees: kind == FormKind::Agree })
            }
            FormKind::Reopen => Command::Order(OrderCommand::Reopen(self.order()?)),
            FormKind::Amend => Command::Amend(self.amendment(session)?),
            FormKind::Revise => Command::Revise(ReviseRequest { viewer, ..self.revision(session)? }),
            FormKind::Erase => {
                let preview = ReviseRequest::preview(self.entry(session)?.entry, Edit::Drop);
                let reason = Some(say!(session.lang(), "web-erased"));
                Command::Revise(ReviseRequest { viewer, reason, record: true, ..preview })
            }
            FormKind::Rewind => Command::Rewind { to: self.entry(session)?.entry, reason },
            FormKind::Branch => {
                let at = if self.fields.has("entry") { self.entry(session)? } else { session.tip()? };
                let typed = self.fields.get("name").map(str::trim).filter(|name| !name.is_empty());
                let read = |name| grammar::read_new_branch(&mut Words::of([Token::text(name)], session.lang()));
                Command::Branch { name: typed.map_or_else(|| Ok(session.free_branch_name()), read)?, at }
            }
            FormKind::Switch => Command::Switch(self.branch(session)?),
            FormKind::Discard => Command::DropBranch(self.branch(session)?),
            FormKind::Adopt => Command::Adopt { source: self.branch(session)?, reason, keeps_notes: true },
            FormKind::Compare => {
                let query = Query::Diff { to: session.tip_of(self.branch(session)?)? };
                return Ok(Request::Look(Look { viewer, at: session.tip_of(BranchId::MAIN)?, query }));
            }
            FormKind::Post => return self.post(session.version_of(&Subject::Moves)?).map(Request::Post),
            FormKind::Settings => self.setting()?,
            // These concern the server, which carries them out itself.
            FormKind::ClearScreen | FormKind::Share | FormKind::ResetLink | FormKind::Rematch => return Err(broken()),
        }))
    }

    /// Each order of the checklist is `order.N`, with the host's answer in `take.N`, and perhaps a `force.N`, and a `kind.N`, a `price.N`, a
    /// `secret.N` or a `title.N.SLOT` for one of its slots. `open.N` stands in for a `secret.N` that is not ticked. An
    /// order without an answer is neither played nor dropped unseen.
    fn post(&self, moves: Version) -> Result<Post> {
        // After any other move, an order may do something else than the host has read.
        if self.fields.get("moves").is_some_and(|shown| Version::parse(shown) != Some(moves)) {
            return Err(Error::refused(msg!("web-post-outdated")));
        }
        let player = self.fields.number("player").map(PlayerId).ok_or_else(broken)?;
        if self.fields.has("writer") && self.fields.get("writer") != self.fields.get("player") {
            return Err(Error::refused(msg!("web-post-outdated.writer")));
        }
        let order = |place: usize| {
            let slots = |name: &str| Some(Fields::parse(self.fields.get(&format!("{name}.{place}"))?.as_bytes()));
            let mut order = slots("order")?;
            for (slot, value) in
                ["kind", "price", "open", "secret"].into_iter().filter_map(slots).flat_map(|changed| changed.0)
            {
                order = order.with(&slot, value);
            }
            for (name, title) in &self.fields.0 {
                if let Some(slot) = name.strip_prefix(&format!("title.{place}.")) {
                    order = order.with(&format!("slot.{slot}"), title);
                }
            }
            Some(match self.fields.get(&format!("take.{place}")) {
                Some("yes") => self
                    .text(&format!("force.{place}"), "slot-reason")
                    .and_then(|force| Ok(Some((order.filling().ok_or_else(broken)?, force)))),
                Some("no") => Ok(None),
                _ => Err(Error::refused(msg!("web-post.open"))),
            })
        };
        let kept = |text: &str| if self.fields.has("plain") { without_markup(text) } else { text.to_owned() };
        let text = clean_text(&kept(self.fields.get("post").unwrap_or_default()), "slot-text")?;
        Ok(Post {
            player,
            text,
            // The post would give away the order that the host has just made secret.
            is_private: self.fields.0.iter().any(|(name, _)| name == "private" || name.starts_with("secret.")),
            excerpt: self.text("excerpt", "slot-text")?.as_deref().map(kept).filter(|it| !it.is_empty()),
            orders: (0..).map_while(order).filter_map(Result::transpose).collect::<Result<_>>()?,
        })
    }

    fn amendment<G: Game>(&self, session: &Session<'_, G>) -> Result<Amendment> {
        let audience = match self.fields.get("readers") {
            Some("all") => Some(Audience::All),
            Some("host") => Some(Audience::Host),
            _ => None,
        };
        let text = clean_text(self.fields.get("text").unwrap_or_default(), "slot-text")?;
        let entry = match self.fields.get("note") {
            Some(key) => {
                session.own_viewpoint()?.note_with_key(key)?.ok_or_else(|| Error::refused(msg!("web-talk.gone")))?
            }
            None => self.entry(session)?.entry,
        };
        Ok(Amendment { entry, text: Some(text), audience })
    }

    fn revision<G: Game>(&self, session: &Session<'_, G>) -> Result<ReviseRequest<G>> {
        let entry = self.entry(session)?.entry;
        let played = |is_replaced| self.played(session, Some(Past { entry, is_replaced }));
        let edit = match self.fields.get("edit") {
            Some("replace") => Edit::Replace(played(true)?),
            Some("insert") => Edit::Insert(played(false)?),
            Some("drop") => Edit::Drop,
            _ => return Err(broken()),
        };
        Ok(ReviseRequest::preview(entry, edit))
    }

    fn setting<G: Game>(&self) -> Result<Command<G>> {
        let lang = Lang::ALL.into_iter().find(|lang| Some(lang.code()) == self.fields.get("lang"));
        Ok(match (self.fields.get("title"), lang, self.fields.get("notes")) {
            (Some(title), ..) => Command::SetTitle(clean_name(title, "slot-name")?),
            (_, Some(lang), _) => Command::SetLang(lang),
            (.., Some("markdown")) => Command::SetNotes(NoteStyle::Markdown),
            (.., Some("plain")) => Command::SetNotes(NoteStyle::Plain),
            _ => return Err(broken()),
        })
    }

    /// Adds what the buttons under a preview say.
    pub(super) fn go_on_with<G: Game>(&self, session: &Session<'_, G>, revise: &mut ReviseRequest<G>) -> Result<()> {
        revise.record |= self.fields.has("record");
        if self.fields.get("record") == Some("what-if") {
            revise.what_if = Some(session.free_branch_name());
        }
        revise.reason = self.text("reason", "slot-reason")?.or(revise.reason.take());
        let chosen = self.fields.get("impossible").and_then(|way| Keyword::find(Impossible::WORDS, way));
        revise.impossible = chosen.or(revise.impossible);
        Ok(())
    }
}

pub(super) fn read_version(text: &str) -> Result<Version> {
    Version::parse(text).ok_or_else(|| Error::usage(msg!("web-bad-version")))
}
