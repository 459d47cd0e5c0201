//! `revise` at a terminal: asks the host about each root cause and each new decision, and then records all as one.

use super::shell::Shell;
use super::terminal;
use crate::campaign::{
    Answer, Caller, Command, Impossible, Outcome, Preview, Question, Receipt, ReviseRequest, Session, Verdict,
};
use crate::dispatch::{self, Access};
use crate::engine::Game;
use crate::error::Result;
use crate::grammar::{self, Presentation, Request};
use crate::lang::say;
use crate::render::{self, Page, Tone};
use crate::view::Choice;
use crate::words::{clean_text, normalize, split_line};

/// What the host typed in answer to a question.
enum Reply {
    Policy(Impossible),
    Move(String),
    Quit,
}

/// Returns the receipt of the recorded revise, or `None` if the host thought better of it.
pub(super) fn walk_through<G: Game>(
    shell: &mut Shell,
    caller: Caller,
    mut request: ReviseRequest<G>,
    preview: &mut Preview,
    presentation: &Presentation,
) -> Result<Option<Receipt>> {
    // The host rules on what the preview showed, so the branch must not move meanwhile.
    let caller = caller.having_seen(preview.tip);
    show(shell, preview, presentation)?;
    while let Some((questions, reply)) = ask(shell, preview)? {
        let mut answered = request.clone();
        let answers = match reply {
            Reply::Quit => return Ok(None),
            Reply::Policy(policy) => Ok(questions.iter().map(|question| (*question, Answer::Policy(policy))).collect()),
            Reply::Move(line) => {
                read_move(shell, caller, &request, questions[0], &line).map(|it| vec![(questions[0], it)])
            }
        };
        let outcome = answers.and_then(|answers| {
            answered.answers.extend(answers);
            send(shell, caller, answered.clone())
        });
        match outcome.map(|receipt| receipt.steps.into_iter().next().map(|step| step.outcome)) {
            Ok(Some(Outcome::Revised(next))) => (request, *preview) = (answered, *next),
            Ok(_) => return Ok(None),
            Err(error) => _ = shell.report(|_| Err(error)),
        }
    }
    if !request.answers.is_empty() {
        terminal::print("\n")?;
        show(shell, preview, presentation)?;
    }
    if matches!(preview.verdict, Verdict::Blocked { .. }) || !terminal::agrees(&say!(shell.lang, "revise-question")) {
        return Ok(None);
    }
    while request.reason.is_none() {
        let Some(typed) = terminal::ask_text(&format!("{} ", say!(shell.lang, "walk-reason"))) else { return Ok(None) };
        request.reason = clean_text(&typed, "slot-reason").ok();
    }
    send(shell, caller, ReviseRequest { record: true, ..request }).map(Some)
}

fn show(shell: &mut Shell, preview: &Preview, presentation: &Presentation) -> Result<()> {
    let mut page = Page::new(shell.lang);
    render::preview(preview, &Presentation { will_ask: true, ..presentation.clone() }, &mut page);
    page.gap();
    shell.print([page])
}

fn send<G: Game>(shell: &mut Shell, caller: Caller, request: ReviseRequest<G>) -> Result<Receipt> {
    let read = &mut |_: &Session<'_, G>| Ok(Request::Command(Command::Revise(request.clone())).into());
    dispatch::run(shell.campaign()?.0, caller, Access::Write, read).map(|done| done.receipt)
}

fn read_move<G: Game>(
    shell: &mut Shell,
    caller: Caller,
    request: &ReviseRequest<G>,
    question: Question,
    line: &str,
) -> Result<Answer<G>> {
    let (tokens, lang) = (split_line(line)?, shell.lang);
    shell.campaign()?.0.look::<G, _>(caller, |session| {
        session.with_scene_of(request, question, |scene| grammar::parse_move(scene, &tokens, lang)).map(Answer::Move)
    })
}

/// Asks about the earliest thing that is not decided yet, and returns the questions that the reply answers.
fn ask(shell: &mut Shell, preview: &Preview) -> Result<Option<(Vec<Question>, Reply)>> {
    let (lang, mut page) = (shell.lang, Page::new(shell.lang));
    let Some(first) = preview.first_question else { return Ok(None) };
    let (mut questions, mut choices, mut key): (_, &[Choice], _) = (vec![first], &[], "walk-move");
    if let Some(new) = preview.decisions.iter().find(|it| it.question == Some(first)) {
        page.put(0, Tone::Heading, say!(lang, "walk-decision", when = &new.when));
        render::decision(&new.decision, 1, &mut page);
        (choices, key) = (&new.decision.choices, "walk-decision.ask");
        for (number, choice) in (1..).zip(choices) {
            page.labelled(format!("  {number:>3}  "), format!("{} · {}", choice.label, choice.usage()));
        }
    } else if let Some(cause) = preview.summary.causes.iter().find(|cause| cause.questions.contains(&first)) {
        render::cause(cause, &mut page);
        questions.extend(cause.questions.iter().filter(|other| **other != first));
        key = if preview.may_force() { key } else { "walk-move.no-force" };
    }
    shell.print([page])?;
    loop {
        let Some(typed) = terminal::ask_text(&format!("{}\n> ", say!(lang, key))) else {
            return Ok(Some((questions, Reply::Quit)));
        };
        if let Some(reply) = read_reply(&typed, choices) {
            return Ok(Some((questions, reply)));
        }
    }
}

/// `choices` is empty if the question is about an impossible move. Enter alone does not answer that.
fn read_reply(typed: &str, choices: &[Choice]) -> Option<Reply> {
    let (first, rest) = typed.trim().split_once(' ').unwrap_or((typed.trim(), ""));
    if let Some(choice) = first.parse::<usize>().ok().and_then(|number| choices.get(number.checked_sub(1)?)) {
        return Some(Reply::Move(format!("{} {rest}", choice.command)));
    }
    Some(match normalize(typed).as_str() {
        "q" | "quit" | "з" | "закончить" | "выход" => Reply::Quit,
        "" if choices.is_empty() => return None,
        "" => Reply::Policy(Impossible::Drop),
        "p" | "postpone" | "о" | "отложить" if choices.is_empty() => Reply::Policy(Impossible::Postpone),
        "d" | "drop" | "у" | "убрать" if choices.is_empty() => Reply::Policy(Impossible::Drop),
        "f" | "force" | "в" | "вопреки" if choices.is_empty() => Reply::Policy(Impossible::Force),
        _ => Reply::Move(typed.to_owned()),
    })
}
