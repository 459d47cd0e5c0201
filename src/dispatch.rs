//! The one way from a line or a form to its outcome, for the terminal, the pages and the library alike.

use crate::campaign::{
    self, Caller, Mode, OpenCampaign, Outcome, Permission, Receipt, Session, StepOutcome, Transaction,
};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::grammar::{self, Globals, InputSource, Parsed, Request, Task, VerbKind};
use crate::lang::msg;
use crate::render::{self, Page};
use crate::words::Token;

/// What was asked for, and what came of it.
pub(crate) struct Dispatched<G: Game> {
    pub parsed: Parsed<G>,
    pub receipt: Receipt,
}

/// Whether a request may change the campaign. One that only looks does not wait for the lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

impl Access {
    pub(crate) fn of_line(game: GameKind, tokens: &[Token]) -> Access {
        let verb = tokens.first().and_then(|first| grammar::verb_named(game, &first.text));
        if verb.is_some_and(|verb| verb.kind == VerbKind::Query) { Access::Read } else { Access::Write }
    }
}

/// Whether the line is a view that may go through the whole history, which takes a while in a long campaign.
pub(crate) fn reads_history(game: GameKind, tokens: &[Token]) -> bool {
    let mut tokens = tokens.to_vec();
    let first = Globals::take(&mut tokens).ok().and(tokens.first());
    let verb = first.and_then(|first| grammar::verb_named(game, &first.text));
    verb.is_some_and(|it| ["export", "letter", "log", "replay", "why", "diff", "show"].contains(&it.verb.name))
}

pub(crate) type Reader<'a, G> = &'a mut dyn FnMut(&Session<'_, G>) -> Result<Parsed<G>>;

/// Carries out what `read` gives. It reads inside the transaction, so names mean what they do at that moment.
pub(crate) fn run<G: Game>(
    campaign: &mut OpenCampaign,
    caller: Caller,
    access: Access,
    read: Reader<'_, G>,
) -> Result<Dispatched<G>> {
    let no_command = || Error::usage(msg!("command-unknown.hint"));
    if access == Access::Read {
        return campaign.look::<G, _>(caller, |session| {
            let parsed = read(session)?;
            let Request::Look(look) = parsed.request.clone() else { return Err(no_command()) };
            check_output(session, &parsed)?;
            let step = StepOutcome { outcome: Outcome::Viewed(session.view(look)?), lang: session.lang() };
            Ok(Dispatched { parsed, receipt: Receipt { steps: vec![step], recorded: None, caller } })
        });
    }
    let mut kept = None;
    let receipt = campaign.transact::<G>(caller, Mode::Commit, |transaction| {
        let parsed = kept.insert(read(transaction.session())?).clone();
        carry_out(transaction, parsed)
    })?;
    Ok(Dispatched { parsed: kept.ok_or_else(no_command)?, receipt })
}

/// One step of a transaction. A script takes many.
pub(crate) fn carry_out<G: Game>(transaction: &mut Transaction<'_, G>, parsed: Parsed<G>) -> Result<()> {
    check_output(transaction.session(), &parsed)?;
    let Parsed { request, presentation } = parsed;
    let done = match request {
        Request::Look(look) => transaction.view(look),
        Request::Post(post) => transaction.post(post, presentation.dry_run),
        Request::Command(command) if presentation.dry_run => transaction.rehearse(command),
        Request::Command(command) => transaction.execute(command),
    };
    done.map_err(|failure| render::failure(failure, &presentation, transaction.session().lang()))
}

fn check_output<G: Game>(session: &Session<'_, G>, parsed: &Parsed<G>) -> Result<()> {
    let Some(file) = &parsed.presentation.output else { return Ok(()) };
    session.require(Permission::NameFile)?;
    if campaign::is_campaign_file(file) {
        return Err(Error::usage(msg!("export-own-file")).hint(msg!("export-own-file.hint")));
    }
    Ok(())
}

/// What a line comes to where there is no terminal.
pub(crate) enum RemoteLine {
    Help(Page),
    /// The words without the global flags, and the caller in the language that those asked for.
    Request(Vec<Token>, Caller),
}

/// Of the tasks only `help` works there, since every other one works on files or on the terminal.
pub(crate) fn remote_line(campaign: &OpenCampaign, caller: Caller, mut tokens: Vec<Token>) -> Result<RemoteLine> {
    let globals = Globals::take(&mut tokens)?;
    let (game, lang) = (campaign.game(), globals.lang.unwrap_or(campaign.lang()));
    globals.dir.iter().try_for_each(|_| caller.require(Permission::NameFile))?;
    let tokens = globals.command(tokens);
    match grammar::parse_task(&tokens, lang) {
        Some(Ok(Task::Help { word, .. })) if !globals.version => {
            return render::help(Some(game), word.as_deref(), InputSource::Prompt, lang).map(RemoteLine::Help);
        }
        None if !globals.version => {}
        _ => caller.require(Permission::UseTerminal)?,
    }
    Ok(RemoteLine::Request(tokens, Caller { lang: globals.lang, ..caller }))
}
