//! One move, command or query on an open campaign: parse it, carry it out, and only then answer.

use super::shell::{Next, Shell};
use super::{replay, revise, terminal};
use crate::campaign::{self, Command, EntryId, Mode, Outcome, Receipt, Situation, StepOutcome, Transaction, View};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::games::with_game;
use crate::grammar::{self, InputSource, Parsed, Presentation, Request, VerbKind};
use crate::lang::{msg, say};
use crate::render::{self, Page};
use crate::words::Token;

pub(super) fn execute(shell: &mut Shell, tokens: &[Token]) -> Result<Next> {
    let game = shell.campaign()?.0.game();
    let verb = tokens.first().and_then(|first| grammar::verb_named(game, &first.text));
    with_game!(game, G => match verb.map(|verb| verb.kind) {
        Some(VerbKind::Query) => look::<G>(shell, tokens),
        _ => change::<G>(shell, tokens).map(|()| Next::Nothing),
    })
}

fn look<G: Game>(shell: &mut Shell, tokens: &[Token]) -> Result<Next> {
    let source = shell.source;
    let (campaign, caller) = shell.campaign()?;
    let (mut view, presentation, lang) = campaign.look::<G, _>(caller, |session| {
        let Parsed { request: Request::Look(look), presentation } = grammar::parse(session, tokens, source)? else {
            return Err(Error::usage(msg!("command-unknown.hint")));
        };
        check_output(&presentation)?;
        Ok((session.view(look)?, presentation, session.lang()))
    })?;
    let mut next = Next::Nothing;
    match &mut view {
        View::Status(status) if source == InputSource::Prompt && status.is_present => {
            (status.situation, next) = (Situation::default(), Next::ListDecisions);
        }
        // With nobody to press Enter, the steps simply follow one another.
        View::Replay(entries) if presentation.step && !presentation.json && terminal::is_attended() => {
            return replay::step_through(entries, lang).map(|()| next);
        }
        _ => {}
    }
    let page = show(StepOutcome { outcome: Outcome::Viewed(view), lang }, &presentation)?;
    shell.print([page]).map(|()| next)
}

fn change<G: Game>(shell: &mut Shell, tokens: &[Token]) -> Result<()> {
    let source = shell.source;
    let (campaign, caller) = shell.campaign()?;
    let (mut line, mut doubted) = (None, None);
    let receipt = campaign.transact::<G>(caller, Mode::Commit, |transaction| {
        let parsed = grammar::parse(transaction.session(), tokens, source)?;
        let Presentation { caution, dry_run, .. } = &parsed.presentation;
        if let Some(question) =
            caution.clone().filter(|_| !dry_run && source == InputSource::Prompt && terminal::is_attended())
        {
            doubted = Some((question, parsed, transaction.session().tip()?.entry));
            return Ok(());
        }
        carry_out(transaction, line.insert(parsed).clone())
    })?;
    if let Some((question, parsed, tip)) = doubted {
        return if terminal::agrees(&question.say(shell.lang)) {
            play_agreed(shell, parsed, tip)
        } else {
            decline(shell)
        };
    }
    let Some(Parsed { request, presentation }) = line else { return Ok(()) };
    let may_ask = terminal::is_attended() && !(presentation.json || presentation.quiet || presentation.dry_run);
    let (Request::Command(Command::Revise(revise)), true) = (request, may_ask && receipt.recorded.is_none()) else {
        return answer(shell, receipt, &[presentation], None);
    };
    let Some(Outcome::Revised(preview)) = receipt.steps.into_iter().next().map(|step| step.outcome) else {
        return Ok(());
    };
    match revise::walk_through(shell, caller, revise, preview, &presentation)? {
        Some(receipt) => answer(shell, receipt, &[Presentation { quiet: true, ..Presentation::default() }], None),
        None => decline(shell),
    }
}

/// Plays what the host has agreed to, unless the branch has moved on from `tip` while they were being asked.
fn play_agreed<G: Game>(shell: &mut Shell, parsed: Parsed<G>, tip: EntryId) -> Result<()> {
    let (presentation, (campaign, caller)) = (parsed.presentation.clone(), shell.campaign()?);
    let receipt = campaign.transact::<G>(caller.having_seen(tip), Mode::Commit, |it| carry_out(it, parsed))?;
    answer(shell, receipt, &[presentation], None)
}

fn decline(shell: &Shell) -> Result<()> {
    terminal::print(&(say!(shell.lang, "revise-declined") + "\n"))
}

pub(super) fn carry_out<G: Game>(transaction: &mut Transaction<'_, G>, parsed: Parsed<G>) -> Result<()> {
    let Parsed { request, presentation } = parsed;
    check_output(&presentation)?;
    let done = request.carry_out(transaction, presentation.dry_run);
    done.map_err(|failure| render::failure(failure, &presentation, transaction.session().lang()))
}

fn check_output(presentation: &Presentation) -> Result<()> {
    if presentation.output.as_deref().is_some_and(campaign::is_campaign_file) {
        return Err(Error::usage(msg!("export-own-file")).hint(msg!("export-own-file.hint")));
    }
    Ok(())
}

/// Prints each step with its presentation, then `ending`, and then the decisions that are open.
pub(super) fn answer(
    shell: &mut Shell,
    receipt: Receipt,
    presentations: &[Presentation],
    ending: Option<Page>,
) -> Result<()> {
    shell.follow(&receipt);
    let spoken =
        receipt.steps.into_iter().zip(presentations).filter(|(step, presentation)| {
            !matches!(step.outcome, Outcome::Quiet) || !presentation.warnings.is_empty()
        });
    let mut pages = spoken.map(|(step, presentation)| show(step, presentation)).collect::<Result<Vec<Page>>>()?;
    if !pages.iter().any(Page::is_data) {
        pages.extend(ending);
        // The prompt lists the decisions itself, with numbers.
        if let Some(now) = receipt.recorded.filter(|_| shell.source != InputSource::Prompt) {
            let mut page = Page::new(shell.lang);
            render::situation(&now.situation(), &mut page);
            pages.push(page);
        }
    }
    shell.print(pages)
}

/// Renders a step. A document that has a file to go to is written there, and the page only says so.
fn show(step: StepOutcome, presentation: &Presentation) -> Result<Page> {
    if let (Outcome::Viewed(View::Letters(all)), Some(folder)) = (&step.outcome, &presentation.output) {
        return super::letters::write(all, folder, presentation.in_dry_script, step.lang);
    }
    let (Outcome::Viewed(View::Document(text)), Some(file)) = (&step.outcome, &presentation.output) else {
        return render::step(step, presentation);
    };
    if !presentation.in_dry_script {
        terminal::write_file(file, text)?;
    }
    let mut page = Page::new(step.lang);
    page.line(say!(step.lang, "export-written", file = file.display().to_string()));
    Ok(page)
}
