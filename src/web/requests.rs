//! A form or a line from a browser: it is carried out for its sender, and answered.

use axum::http::StatusCode;

use super::fields::Fields;
use super::form_kind::FormKind;
use super::next_form::{NextButton, NextForm};
use super::posted::Posted;
use super::replies::Reply;
use crate::campaign::{
    Base, BranchId, Caller, Command, Look, OpenCampaign, OrderState, Outcome, Query, Session, Subject,
};
use crate::dispatch::{self, Access, Dispatched, RemoteLine};
use crate::engine::{Content, Game, Viewer};
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::grammar::{self, InputSource, Parsed, Request};
use crate::lang::{Register, msg, say};
use crate::listing::Listing;
use crate::offer::Offer;
use crate::render::{self, Page, Tone};
use crate::words::Token;

/// A typed line, a form, or the form that holds the host's line.
pub(super) struct Submission<'a> {
    pub tokens: Option<Vec<Token>>,
    pub form: Option<&'a Posted>,
    /// The sender has used up their share of text.
    pub is_out_of_text: bool,
}

/// A move that is no longer than this when it is written out counts as no text.
const PLAIN_MOVE: usize = 1024;

/// How many bytes of text the request would add to the campaign.
fn text_of<G: Game>(request: &Request<G>) -> usize {
    let played = match request {
        Request::Command(Command::Play(played)) => played,
        Request::Command(Command::Amend(amendment)) => return amendment.text.as_ref().map_or(0, String::len),
        _ => return 0,
    };
    match &played.content {
        Content::Note(note) => note.text.len(),
        other => serde_json::to_string(other)
            .map(|json| json.len())
            .ok()
            .filter(|size| *size > PLAIN_MOVE)
            .unwrap_or_default(),
    }
}

/// The answer to a line may quote what can be typed, and the answer to a form or to a picked suggestion may not.
pub(super) fn register_of(form: Option<&Posted>) -> Register {
    if form.is_none_or(|form| form.fields.has("line") && !form.fields.has("picked")) {
        Register::Terminal
    } else {
        Register::Page
    }
}

/// Whether its answer holds only what all may know, and it records nothing.
fn is_for_table<G: Game>(request: &Request<G>) -> bool {
    match request {
        Request::Look(look) => look.viewer == Viewer::All,
        Request::Command(Command::Revise(it)) => it.viewer == Viewer::All && !it.record,
        Request::Command(_) | Request::Post(_) => false,
    }
}

/// The line with `--for :all`, unless it says so already.
fn parse_for_table<G: Game>(session: &Session<'_, G>, tokens: &[Token]) -> Result<Parsed<G>> {
    let parse = |tokens: &[Token]| grammar::parse(session, tokens, InputSource::Prompt);
    let (verb, rest) = tokens.split_at(tokens.len().min(1));
    let told = parse(&[verb, &["--for", ":all"].map(Token::bare), rest].concat());
    told.or_else(|error| parse(tokens).ok().filter(|it| is_for_table(&it.request)).ok_or(error))
}

impl Submission<'_> {
    pub(super) fn run(mut self, campaign: &mut OpenCampaign, mut caller: Caller) -> Result<Reply> {
        if let Some(tokens) = self.tokens.take() {
            match dispatch::remote_line(campaign, caller, tokens)? {
                RemoteLine::Help(page) => return Ok(Reply { is_to_read: true, ..Reply::of(page) }),
                RemoteLine::Request(tokens, with_lang) => (self.tokens, caller) = (Some(tokens), with_lang),
            }
        }
        register_of(self.form).speak(|| with_game!(campaign.game(), G => self.carry_out::<G>(campaign, caller)))
    }

    fn has(&self, field: &str) -> bool {
        self.form.is_some_and(|form| form.fields.has(field))
    }

    fn is_adoption(&self) -> bool {
        self.form.is_some_and(|form| form.kind() == Some(FormKind::Adopt))
    }

    /// The answer goes on the table's screen, so it holds only what all may know, and nothing is recorded.
    fn is_for_screen(&self) -> bool {
        self.has("screen")
    }

    /// Whether the request is a view that could be shown on the table's screen too.
    fn is_view_for_screen<G: Game>(&self, session: &Session<'_, G>, request: &Request<G>) -> bool {
        let Request::Look(Look { query, .. }) = request else { return false };
        match query {
            Query::Letter(..) | Query::Script => false,
            Query::Log(filter) if filter.whole_record => false,
            _ => self
                .tokens
                .as_ref()
                .is_none_or(|line| parse_for_table(session, line).is_ok_and(|it| is_for_table(&it.request))),
        }
    }

    fn read<G: Game>(&self, session: &Session<'_, G>) -> Result<Parsed<G>> {
        self.form.inspect(|form| form.vouch(session));
        let mut parsed = match (&self.tokens, self.form) {
            (None, Some(form)) => {
                let viewer = if self.is_for_screen() { Viewer::All } else { session.actor().viewer() };
                let mut parsed = Parsed::from(form.request(session, viewer)?);
                // A page can be scrolled, and the table's screen cannot.
                parsed.presentation.full = !self.is_for_screen() && form.kind() == Some(FormKind::Revise);
                parsed.presentation.dry_run = self.is_adoption() && !self.has("record");
                parsed
            }
            (tokens, _) => {
                let tokens = tokens.as_deref().unwrap_or_default();
                let parsed = match self.is_for_screen() {
                    true => parse_for_table(session, tokens)?,
                    false => grammar::parse(session, tokens, InputSource::Prompt)?,
                };
                // On a page, what a line was only guessed to mean is shown before it is played.
                let is_guess = self.form.is_some() && matches!(parsed.request, Request::Command(_));
                match parsed.presentation.echo.clone().filter(|_| is_guess) {
                    Some(line) => {
                        return Err(
                            Error::usage(msg!("suggest-confirm")).offering(Offer::Nearest(line), Listing::default())
                        );
                    }
                    None => parsed,
                }
            }
        };
        if let (Request::Command(Command::Revise(revise)), Some(form)) = (&mut parsed.request, self.form) {
            form.go_on_with(session, revise)?;
            // A page offers buttons for what follows a preview, so the preview need not say what to type.
            parsed.presentation.will_ask = !revise.record;
        }
        if self.is_out_of_text && text_of(&parsed.request) > 0 {
            return Err(Error::too_many(msg!("web-too-much-text")));
        }
        if self.is_for_screen() && !is_for_table(&parsed.request) {
            return Err(Error::usage(msg!("web-not-for-screen")));
        }
        Ok(parsed)
    }

    fn carry_out<G: Game>(&self, campaign: &mut OpenCampaign, mut caller: Caller) -> Result<Reply> {
        let access = self.tokens.as_ref().map_or(Access::Write, |tokens| Access::of_line(campaign.game(), tokens));
        // It is the real game that adopts a what-if, whichever branch the host is on. Its preview names what it saw
        // there.
        if self.is_adoption() {
            caller.base = Base { branch: BranchId::MAIN, seen: caller.base.seen.filter(|_| self.has("record")) };
        }
        let (mut versions, mut is_screen_view, mut has_secrets) = (Fields::default(), false, false);
        let Dispatched { parsed: Parsed { request, presentation }, receipt } =
            dispatch::run::<G>(campaign, caller, access, &mut |session| {
                if caller.actor.viewer() == Viewer::Host {
                    let moves = session.own_viewpoint()?.version_of(&Subject::Moves)?;
                    versions = Fields::default().with("seen", session.version()?).with("basis", moves);
                }
                let parsed = self.read(session)?;
                is_screen_view =
                    caller.actor.viewer() == Viewer::Host && self.is_view_for_screen(session, &parsed.request);
                if matches!(parsed.request, Request::Command(Command::Revise(_) | Command::Adopt { .. })) {
                    let state = session.state_at(session.tip()?)?;
                    has_secrets = G::has_secrets(&state, Viewer::All);
                }
                Ok(parsed)
            })?;
        let is_recorded = receipt.recorded.is_some();
        if is_recorded && self.is_adoption() {
            let home = Request::Command(Command::Switch(BranchId::MAIN));
            dispatch::run::<G>(campaign, Caller { base: Base::on(BranchId::MAIN), ..caller }, access, &mut |_| {
                Ok(home.clone().into())
            })?;
        }
        let Some(step) = receipt.steps.into_iter().next() else { return Ok(Reply::of(Page::new(campaign.lang()))) };
        let order = match &step.outcome {
            Outcome::Order(it) if is_recorded && it.order.state == OrderState::Waiting => Some(it.order.number.0),
            _ => None,
        };
        let (mut page, mut next) =
            (Page::new(step.lang), NextForm { has_secrets, ..NextForm::again(self.form, versions) });
        let mut suits_screen = is_screen_view;
        match &step.outcome {
            Outcome::Revised(preview) if presentation.will_ask => {
                // At a terminal the typed line stands above its preview. A page has to say what the change is.
                if self.is_for_screen() {
                    page.put(0, Tone::Heading, say!(step.lang, "web-revise.on-screen"));
                }
                render::edited_moves(preview, &mut page);
                let has_reason = matches!(&request, Request::Command(Command::Revise(it)) if it.reason.is_some());
                next.go_on_from(preview, self.form, has_reason && !self.has("reason"), step.lang);
                suits_screen = true;
            }
            Outcome::Adopted { jumped, .. } if self.is_adoption() && !is_recorded => {
                // A reason stands where moves gave way. If none does, the game has only gone on.
                next.reason = jumped.left_behind.iter().any(|it| it.at.is_some()).then(String::new);
                next.buttons.push(NextButton::new("web-what-if.confirm", ("record", "on"), true, step.lang));
            }
            _ => {}
        }
        if suits_screen && caller.actor.viewer() == Viewer::Host && caller.base.branch == BranchId::MAIN {
            next.buttons.push(NextButton::new("web-screen.show", ("screen", "on"), false, step.lang));
        }
        let is_to_read = !is_recorded && (self.tokens.is_some() || !next.buttons.is_empty() || suits_screen);
        page.items.extend(render::step(step, &presentation)?.items);
        let status = if order.is_some() { StatusCode::ACCEPTED } else { StatusCode::OK };
        let added = if is_recorded { text_of(&request) } else { 0 };
        let next = Some(next).filter(|next| next.buttons.len() + next.choices.len() > 0);
        Ok(Reply { status, page, order, is_recorded, added, is_to_read, next })
    }
}
