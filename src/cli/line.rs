//! One move, command or query on an open campaign: parse it, carry it out, and only then answer.

use super::shell::{Next, Shell};
use super::{replay, revise, terminal};
use crate::campaign::{Command, Look, Outcome, Query, Receipt, Situation, StepOutcome, View};
use crate::dispatch::{self, Access, Dispatched};
use crate::engine::{Game, Viewer};
use crate::error::Result;
use crate::games::with_game;
use crate::grammar::{self, InputSource, Parsed, Presentation, Request};
use crate::lang::say;
use crate::render::{self, Page, Tone};
use crate::words::Token;

pub(super) fn execute(shell: &mut Shell, tokens: &[Token]) -> Result<Next> {
    with_game!(shell.campaign()?.0.game(), G => execute_in::<G>(shell, tokens))
}

fn execute_in<G: Game>(shell: &mut Shell, tokens: &[Token]) -> Result<Next> {
    let (source, mut doubted) = (shell.source, None);
    let (campaign, caller) = shell.campaign()?;
    let access = Access::of_line(campaign.game(), tokens);
    let mut done = dispatch::run::<G>(campaign, caller, access, &mut |session| {
        let mut parsed = grammar::parse(session, tokens, source)?;
        let may_ask = || !parsed.presentation.dry_run && source == InputSource::Prompt && terminal::is_attended();
        // The question must not hold the lock, so the move is only tried now, and played once the host agrees.
        if let Some(question) = parsed.presentation.caution.clone().filter(|_| may_ask()) {
            doubted = Some((question, parsed.clone(), session.tip()?.entry));
            parsed.presentation.dry_run = true;
        }
        Ok(parsed)
    })?;
    if let Some((question, parsed, tip)) = doubted {
        if !terminal::agrees(&question.say(shell.lang)) {
            return decline(shell);
        }
        done = dispatch::run(shell.campaign()?.0, caller.having_seen(tip), access, &mut |_| Ok(parsed.clone()))?;
    }
    let Dispatched { parsed: Parsed { request, presentation }, mut receipt } = done;
    let is_attended = || terminal::is_attended() && !presentation.json;
    let (mut next, is_preview) = (Next::Nothing, receipt.recorded.is_none() && !presentation.dry_run);
    // The program cannot know which letters were sent, so it says where this one starts.
    let is_letter = matches!(&request, Request::Look(Look { query: Query::Letter(_, it), .. }) if it.from.is_none());
    let ending = (is_letter && source == InputSource::Prompt && is_attended()).then(|| {
        let mut page = Page::new(shell.lang);
        page.put(0, Tone::Faint, say!(shell.lang, "letter-starts"));
        page
    });
    match (receipt.steps.first_mut().map(|step| (&mut step.outcome, step.lang)), request) {
        // The menu is the host's, so it must not follow a board that may be copied to a player.
        (Some((Outcome::Viewed(View::Status(status)), _)), Request::Look(Look { viewer: Viewer::Host, .. }))
            if source == InputSource::Prompt && status.is_present =>
        {
            (status.situation, next) = (Situation::default(), Next::ListDecisions);
        }
        // With nobody to press Enter, the steps simply follow one another.
        (Some((Outcome::Viewed(View::Replay(entries)), lang)), _) if presentation.step && is_attended() => {
            return replay::step_through(entries, lang).map(|()| next);
        }
        (Some((Outcome::Revised(preview), _)), Request::Command(Command::Revise(revise)))
            if is_preview && !presentation.quiet && is_attended() =>
        {
            let Some(receipt) = revise::walk_through(shell, caller, revise, preview, &presentation)? else {
                return decline(shell);
            };
            return answer(shell, receipt, &[Presentation { quiet: true, ..Presentation::default() }], None)
                .map(|()| next);
        }
        _ => {}
    }
    answer(shell, receipt, &[presentation], None)?;
    shell.print(ending).map(|()| next)
}

fn decline(shell: &Shell) -> Result<Next> {
    terminal::print(&(say!(shell.lang, "revise-declined") + "\n")).map(|()| Next::Nothing)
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
