//! A form or a line from a browser: it is carried out for its sender, and answered.

use axum::http::StatusCode;

use super::posted::Posted;
use super::replies::{NextStep, Reply};
use crate::campaign::{Caller, Command, OpenCampaign, OrderState, Outcome, Preview, Query, Session, Verdict};
use crate::dispatch::{self, Access, Dispatched, RemoteLine};
use crate::engine::{Content, Game, Viewer};
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::grammar::{self, InputSource, Parsed, Request};
use crate::lang::{Lang, msg, say};
use crate::render::{self, Page};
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
    let Request::Command(Command::Play(played)) = request else { return 0 };
    match &played.content {
        Content::Note(note) => note.text.len(),
        other => serde_json::to_string(other)
            .map(|json| json.len())
            .ok()
            .filter(|size| *size > PLAIN_MOVE)
            .unwrap_or_default(),
    }
}

impl Submission<'_> {
    pub(super) fn run(mut self, campaign: &mut OpenCampaign, mut caller: Caller) -> Result<Reply> {
        if let Some(tokens) = self.tokens.take() {
            match dispatch::remote_line(campaign, caller, tokens)? {
                RemoteLine::Help(page) => return Ok(Reply::of(page)),
                RemoteLine::Request(tokens, with_lang) => (self.tokens, caller) = (Some(tokens), with_lang),
            }
        }
        with_game!(campaign.game(), G => self.carry_out::<G>(campaign, caller))
    }

    /// The answer goes on the table's screen, so it holds only what all may know, and nothing is recorded.
    fn is_for_screen(&self) -> bool {
        self.form.is_some_and(|form| form.field("screen").is_some())
    }

    fn read<G: Game>(&self, session: &Session<'_, G>) -> Result<Parsed<G>> {
        let mut parsed = match (&self.tokens, self.form) {
            (None, Some(form)) => Parsed::from(form.request(session)?),
            (tokens, _) => {
                let mut tokens = tokens.clone().unwrap_or_default();
                let after_verb = tokens.len().min(1);
                tokens.splice(
                    after_verb..after_verb,
                    ["--for", ":all"].map(Token::bare).into_iter().filter(|_| self.is_for_screen()),
                );
                grammar::parse(session, &tokens, InputSource::Prompt)?
            }
        };
        if let (Request::Command(Command::Revise(revise)), Some(form)) = (&mut parsed.request, self.form) {
            form.go_on_with(revise)?;
            // A page offers buttons for what follows a preview, so the preview need not say what to type.
            parsed.presentation.will_ask = !revise.record;
        }
        if self.is_out_of_text && text_of(&parsed.request) > 0 {
            return Err(Error::too_many(msg!("web-too-much-text")));
        }
        let suits_screen = match &parsed.request {
            Request::Look(look) => look.viewer == Viewer::All,
            Request::Command(Command::Revise(it)) => it.viewer == Viewer::All && !it.record,
            Request::Command(_) => false,
        };
        if self.is_for_screen() && !suits_screen {
            return Err(Error::usage(msg!("web-not-for-screen")));
        }
        Ok(parsed)
    }

    fn carry_out<G: Game>(&self, campaign: &mut OpenCampaign, caller: Caller) -> Result<Reply> {
        let access = self.tokens.as_ref().map_or(Access::Write, |tokens| Access::of_line(campaign.game(), tokens));
        let Dispatched { parsed: Parsed { request, presentation }, receipt } =
            dispatch::run::<G>(campaign, caller, access, &mut |session| self.read(session))?;
        let has_reason = !matches!(&request, Request::Command(Command::Revise(it)) if it.reason.is_none());
        let is_recorded = receipt.recorded.is_some();
        let Some(step) = receipt.steps.into_iter().next() else { return Ok(Reply::of(Page::new(campaign.lang()))) };
        let order = match &step.outcome {
            Outcome::Order(it) if is_recorded && it.order.state == OrderState::Waiting => Some(it.order.number.0),
            _ => None,
        };
        let (mut page, mut next_steps) = (Page::new(step.lang), Vec::new());
        let mut suits_screen = matches!(&request, Request::Look(look) if !matches!(look.query, Query::Letter(..)));
        if let (Outcome::Revised(preview), true) = (&step.outcome, presentation.will_ask) {
            // At a terminal the typed line stands above its preview. A page has to say what the change is.
            render::edited_moves(preview, &mut page);
            next_steps = self.after_preview(preview, has_reason, step.lang);
            suits_screen = !next_steps.is_empty();
        }
        if suits_screen && !self.is_for_screen() && caller.actor.viewer() == Viewer::Host {
            next_steps.push(self.again(say!(step.lang, "web-to-screen"), ("screen", "on")));
        }
        page.items.extend(render::step(step, &presentation)?.items);
        let status = if order.is_some() { StatusCode::ACCEPTED } else { StatusCode::OK };
        let added = if is_recorded { text_of(&request) } else { 0 };
        Ok(Reply { status, page, order, is_recorded, added, next_steps })
    }

    /// The same form with one more field.
    fn again(&self, label: String, (name, value): (&str, &str)) -> NextStep {
        let sent = self.form.into_iter().flat_map(|form| form.fields.iter().cloned());
        let kept = sent.filter(|(field, _)| !["seen", "once", "form", "screen", name].contains(&field.as_str()));
        NextStep { label, fields: kept.chain([(name.to_owned(), value.to_owned())]).collect(), asks_reason: false }
    }

    fn after_preview(&self, preview: &Preview, has_reason: bool, lang: Lang) -> Vec<NextStep> {
        let label = |key: &str| say!(lang, format!("web-revise.{key}"));
        match preview.verdict {
            Verdict::Previewed => {
                vec![NextStep { asks_reason: !has_reason, ..self.again(label("record"), ("record", "on")) }]
            }
            Verdict::Blocked { .. } => {
                let ways = ["postpone", "drop"].into_iter().chain(preview.may_force().then_some("force"));
                ways.map(|way| self.again(label(way), ("impossible", way))).collect()
            }
            _ => Vec::new(),
        }
    }
}
