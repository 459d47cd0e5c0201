//! One line from a browser: it is read as at the prompt, carried out for its sender, and answered.

use axum::http::StatusCode;

use super::replies::Reply;
use crate::campaign::{
    Caller, Command, Mode, OpenCampaign, OrderState, Outcome, Preview, Query, Session, StepOutcome, Verdict,
};
use crate::engine::{Form, Game, Part, Viewer};
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::grammar::{self, Globals, InputSource, Parsed, Presentation, Request, Task, VerbKind};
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

pub(super) fn run(
    campaign: &mut OpenCampaign,
    caller: Caller,
    mut tokens: Vec<Token>,
    readers: Readers,
) -> Result<Reply> {
    let globals = Globals::take(&mut tokens)?;
    let (game, lang) = (campaign.game(), globals.lang.unwrap_or(campaign.lang()));
    if globals.dir.is_some() {
        return Err(names_a_file());
    }
    if globals.version {
        return Err(terminal_only());
    }
    let tokens = globals.command(tokens);
    let kind = tokens.first().and_then(|first| grammar::verb_named(game, &first.text)).map(|known| known.kind);
    if kind == Some(VerbKind::Task) {
        return help(game, &tokens, lang).map(Reply::of);
    }
    let line = Line { caller: Caller { lang: globals.lang, ..caller }, tokens: &tokens, readers };
    with_game!(game, G => if kind == Some(VerbKind::Query) { line.look::<G>(campaign) } else { line.change::<G>(campaign) })
}

fn names_a_file() -> Error {
    Error::not_yours(msg!("web-no-files"))
}

fn terminal_only() -> Error {
    Error::not_yours(msg!("web-terminal-only"))
}

/// Every other task works on files or on the terminal.
fn help(game: GameKind, tokens: &[Token], lang: Lang) -> Result<Page> {
    let Some(Ok(Task::Help { word, .. })) = grammar::parse_task(tokens, lang) else { return Err(terminal_only()) };
    let Some(word) = word else { return Ok(render::overview(Some(game), lang)) };
    let known = grammar::verb_named(game, &word).ok_or_else(|| grammar::unknown(&word, game, lang))?;
    Ok(render::command_help(known, "", lang))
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
        if parsed.presentation.output.is_some() {
            return Err(names_a_file());
        }
        let suits_screen = match &parsed.request {
            Request::Command(Command::SetDate(_)) => return Err(terminal_only()),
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

    fn look<G: Game>(&self, campaign: &mut OpenCampaign) -> Result<Reply> {
        campaign.look::<G, _>(self.caller, |session| {
            let parsed = self.parse(session)?;
            let Request::Look(look) = parsed.request else { return Err(Error::usage(msg!("command-unknown.hint"))) };
            let suits_screen = !matches!(look.query, Query::Letter(..));
            let step = StepOutcome { outcome: Outcome::Viewed(session.view(look)?), lang: session.lang() };
            let answer = Reply::of(render::step(step, &parsed.presentation)?);
            Ok(Reply { next_steps: Vec::from_iter(self.to_screen(session.lang()).filter(|_| suits_screen)), ..answer })
        })
    }

    fn change<G: Game>(&self, campaign: &mut OpenCampaign) -> Result<Reply> {
        let (mut presentation, mut has_reason) = (Presentation::default(), true);
        let receipt = campaign.transact::<G>(self.caller, Mode::Commit, |transaction| {
            let parsed = self.parse(transaction.session())?;
            presentation = parsed.presentation;
            has_reason = !matches!(&parsed.request, Request::Command(Command::Revise(it)) if it.reason.is_none());
            let done = parsed.request.carry_out(transaction, presentation.dry_run);
            done.map_err(|failure| render::failure(failure, &presentation, transaction.session().lang()))
        })?;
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
