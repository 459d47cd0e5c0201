//! From a line's words to what it asks for.

use super::known::{KnownVerb, VerbKind};
use super::moves::{note_warning, read_move};
use super::presentation::Presentation;
use super::table::{Row, unknown, verb_named};
use super::tasks::Task;
use crate::campaign::{Command, Edit, Look, ReviseRequest, Session};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, Scene};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Msg, msg};
use crate::words::common::AMEND;
use crate::words::{Token, Words};

/// Where a line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputSource {
    /// The process's arguments.
    Shell,
    /// A line that a person typed into the program.
    Prompt,
    Script,
}

#[derive(Clone, Debug)]
pub(crate) enum Request<G: Game> {
    Command(Command<G>),
    Look(Look<G>),
}

#[derive(Clone, Debug)]
pub(crate) struct Parsed<G: Game> {
    pub request: Request<G>,
    pub presentation: Presentation,
}

/// The line's verb, and the words after it.
fn split_verb(game: GameKind, tokens: &[Token], lang: Lang) -> Result<(KnownVerb, &[Token])> {
    let (first, rest) = tokens.split_first().map_or(("", tokens), |(first, rest)| (&first.text, rest));
    Ok((verb_named(game, first).ok_or_else(|| unknown(first, game, lang))?, rest))
}

/// Reads a move, a note, a command or a query. It changes nothing.
pub(crate) fn parse<G: Game>(session: &Session<'_, G>, tokens: &[Token], source: InputSource) -> Result<Parsed<G>> {
    let (known, rest) = split_verb(GameKind::of::<G>(), tokens, session.lang())?;
    let attempt = |rest: &[Token]| {
        read(session, known, &mut Words::read(known.verb, known.common_flags(), rest, session.lang())?)
    };
    // At the prompt and in a script a reason needs no quotes. That reading is tried second, so that a line which can
    // be read in the shell means the same everywhere.
    let parsed = attempt(rest).or_else(|error| {
        let unread = source != InputSource::Shell && error.kind() == ErrorKind::Usage;
        let joined = known.verb.with_prose_joined(known.common_flags(), rest);
        joined.filter(|_| unread).map_or(Err(error), |joined| attempt(&joined))
    });
    match parsed {
        Ok(Parsed { request: Request::Command(Command::SetDate(_)), .. }) if source == InputSource::Shell => {
            Err(Error::usage(msg!("date-in-shell")).hint(msg!("date-in-shell.hint")))
        }
        parsed => parsed.map_err(|error| known.with_usage(error)),
    }
}

pub(super) fn read<G: Game>(session: &Session<'_, G>, known: KnownVerb, words: &mut Words) -> Result<Parsed<G>> {
    let request = match Row::<G>::of(known) {
        None => {
            let state = session.state_at(session.tip()?)?;
            Request::Command(Command::Play(read_move(known, &Scene::now(&*state), words)?))
        }
        // The errors of these commands name branches and entries, so nobody else's line is even read.
        Some(Row::Command(_, read)) => {
            Request::Command(session.actor().must_be_host().and_then(|()| read(session, words))?)
        }
        Some(Row::Either(_, read)) => read(session, words)?,
        Some(Row::Query(_, read)) => Request::Look(read(session, words)?),
        Some(Row::Task(verb, _)) => {
            let cause = msg!("script-command", word = verb.word(words.lang()));
            return Err(Error::usage(cause).hint(msg!("script-command.hint")));
        }
    };
    let presentation = Presentation { warnings: warnings(&request), ..Presentation::read(words)? };
    words.finish().map(|()| Parsed { request, presentation })
}

fn warnings<G: Game>(request: &Request<G>) -> Vec<Msg> {
    match request {
        Request::Command(
            Command::Play(played)
            | Command::Revise(ReviseRequest { edit: Edit::Insert(played) | Edit::Replace(played), .. }),
        ) => note_warning(played).into_iter().collect(),
        _ => Vec::new(),
    }
}

/// Reads a line that needs no open campaign. It is `None` if the line is of any other kind.
pub(crate) fn parse_task(tokens: &[Token], lang: Lang) -> Option<Result<Task>> {
    // The tasks are the same in every game, so any game's table will do.
    let game = GameKind::default();
    let known = verb_named(game, &tokens.first()?.text)?;
    let read = with_game!(game, G => if let Row::<G>::Task(_, read) = Row::of(known)? { *read } else { return None });
    let task = Words::read(known.verb, &[], &tokens[1..], lang)
        .and_then(|mut words| read(&mut words).and_then(|task| words.finish().map(|()| task)));
    Some(task.map_err(|error| known.with_usage(error)))
}

/// Checks the verb and the flags, which is as much as can be checked without a campaign.
pub(crate) fn check_words(game: GameKind, tokens: &[Token], lang: Lang) -> Result<()> {
    let (known, rest) = split_verb(game, tokens, lang)?;
    Words::read(known.verb, known.common_flags(), rest, lang).map(drop).map_err(|error| known.with_usage(error))
}

/// If the line is a note or an amendment whose text is a lone `-`, returns that word, for the shell to replace with
/// standard input.
pub(crate) fn takes_input(tokens: &mut [Token]) -> Option<&mut Token> {
    let (first, rest) = tokens.split_first_mut()?;
    let known = verb_named(GameKind::default(), &first.text)?;
    let is_amend = known.verb.name == AMEND.name;
    let mut words = Words::read(known.verb, known.common_flags(), rest, Lang::En).ok()?;
    if is_amend {
        words.word("slot-at").ok()?;
    }
    let is_text = (is_amend || known.kind == VerbKind::Note) && words.is_lone_dash();
    rest.iter_mut().rfind(|token| token.text == "-").filter(|_| is_text)
}
