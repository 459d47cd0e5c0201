//! One line from a browser: it is read as at the prompt, carried out for its sender, and answered.

use axum::http::StatusCode;

use super::replies::Reply;
use crate::campaign::{Caller, Command, OpenCampaign, OrderState, Outcome, Preview, Query, Session, Verdict};
use crate::dispatch::{self, Access, Dispatched, RemoteLine};
use crate::engine::{Form, Game, Part, Viewer};
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::grammar::{self, InputSource, Parsed, Request};
use crate::lang::{Lang, msg, say};
use crate::render::{self, Page};
use crate::words::{Token, quote};

/// Who is to read the answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readers {
    Sender,
    /// The answer goes on the table's screen, so it holds only what all may know, and nothing is recorded.
    Table,
}

pub(super) fn run(campaign: &mut OpenCampaign, caller: Caller, tokens: Vec<Token>, readers: Readers) -> Result<Reply> {
    match dispatch::remote_line(campaign, caller, tokens)? {
        RemoteLine::Help(page) => Ok(Reply::of(page)),
        RemoteLine::Request(tokens, caller) => {
            with_game!(campaign.game(), G => Line { caller, tokens: &tokens, readers }.run::<G>(campaign))
        }
    }
}

struct Line<'a> {
    caller: Caller,
    tokens: &'a [Token],
    readers: Readers,
}

impl Line<'_> {
    fn parse<G: Game>(&self, session: &Session<'_, G>) -> Result<Parsed<G>> {
        let (verb, rest) = self.tokens.split_at(1);
        let for_all = ["--for", ":all"].map(Token::bare).into_iter().filter(|_| self.readers == Readers::Table);
        let tokens: Vec<Token> = verb.iter().cloned().chain(for_all).chain(rest.iter().cloned()).collect();
        let mut parsed = grammar::parse(session, &tokens, InputSource::Prompt)?;
        let suits_screen = match &parsed.request {
            Request::Look(look) => look.viewer == Viewer::All,
            Request::Command(Command::Revise(it)) => it.viewer == Viewer::All && !it.record,
            Request::Command(_) => false,
        };
        if self.readers == Readers::Table && !suits_screen {
            return Err(Error::usage(msg!("web-not-for-screen")));
        }
        // A page offers buttons for what follows a preview, so the preview need not say what to type.
        parsed.presentation.will_ask = self.caller.base.seen.is_some()
            && matches!(&parsed.request, Request::Command(Command::Revise(it)) if !it.record);
        Ok(parsed)
    }

    fn run<G: Game>(&self, campaign: &mut OpenCampaign) -> Result<Reply> {
        let access = Access::of_line(campaign.game(), self.tokens);
        let Dispatched { parsed: Parsed { request, presentation }, receipt } =
            dispatch::run::<G>(campaign, self.caller, access, &mut |session| self.parse(session))?;
        let has_reason = !matches!(&request, Request::Command(Command::Revise(it)) if it.reason.is_none());
        let is_recorded = receipt.recorded.is_some();
        let Some(step) = receipt.steps.into_iter().next() else { return Ok(Reply::of(Page::new(campaign.lang()))) };
        let order = match &step.outcome {
            Outcome::Order(it) if is_recorded && it.order.state == OrderState::Waiting => Some(it.order.number.0),
            _ => None,
        };
        let (mut page, mut next_steps) = (Page::new(step.lang), Vec::new());
        if let (Outcome::Revised(preview), true) = (&step.outcome, presentation.will_ask) {
            // At a terminal the typed line stands above its preview. A page has to say what the change is.
            render::edited_moves(preview, &mut page);
            next_steps = self.after_preview(preview, has_reason, step.lang);
        }
        if matches!(&request, Request::Look(look) if !matches!(look.query, Query::Letter(..))) {
            next_steps.extend(self.to_screen(step.lang));
        }
        page.items.extend(render::step(step, &presentation)?.items);
        let status = if order.is_some() { StatusCode::ACCEPTED } else { StatusCode::OK };
        Ok(Reply { status, page, order, is_recorded, next_steps })
    }

    fn spelled(tokens: &[Token]) -> String {
        let word = |it: &Token| if it.quoted { quote(&it.text).into_owned() } else { it.typed.clone() };
        tokens.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn to_screen(&self, lang: Lang) -> Option<Form> {
        let form = Form::new(say!(lang, "web-to-screen")).words(Line::spelled(self.tokens));
        (self.caller.actor.viewer() == Viewer::Host).then(|| form.part(Part::ForScreen))
    }

    /// The same line with the flags that a preview still lacks.
    fn after_preview(&self, preview: &Preview, has_reason: bool, lang: Lang) -> Vec<Form> {
        let (verb, rest) = self.tokens.split_at(1);
        let with = |key: &str, flags: &str| {
            Form::new(say!(lang, format!("web-revise.{key}"))).words(format!("{} {flags}", Line::spelled(verb)))
        };
        let forms = match preview.verdict {
            Verdict::Previewed if has_reason => vec![with("record", "--yes").main()],
            Verdict::Previewed => {
                vec![with("record", "--yes --reason").name(say!(lang, "web-revise.reason")).main()]
            }
            Verdict::Blocked { .. } => {
                let ways = ["postpone", "drop"].into_iter().chain(preview.may_force().then_some("force"));
                ways.map(|way| with(way, &format!("--impossible {way}"))).collect()
            }
            _ => return Vec::new(),
        };
        forms.into_iter().map(|form| form.words(Line::spelled(rest))).chain(self.to_screen(lang)).collect()
    }
}
