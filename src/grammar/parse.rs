//! From a line's words to what it asks for.

use super::known::{KnownVerb, VerbKind};
use super::loose::{Reader, Reading, may_be_speech};
use super::moves::{note_warning, read_move};
use super::presentation::Presentation;
use super::request::{Parsed, Request};
use super::tasks::Task;
use super::verbs::{Row, unknown, verb_named};
use crate::campaign::{Command, Edit, MoveRequest, Permission, ReviseRequest, Session};
use crate::engine::Content;
use crate::engine::{Game, Scene, Table, sentence};
use crate::error::{Error, ErrorKind, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, Msg, msg};
use crate::words::common::REMIND;
use crate::words::common::{AMEND, FORCE};
use crate::words::{Token, Words, split_line};

/// Where a line comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputSource {
    /// The process's arguments.
    Shell,
    /// A line that a person typed into the program.
    Prompt,
    Script,
}

/// The line's verb, and the words after it.
fn split_verb(game: GameKind, tokens: &[Token], lang: Lang) -> Result<(KnownVerb, &[Token])> {
    let (first, rest) = tokens.split_first().map_or(("", tokens), |(first, rest)| (&first.text, rest));
    Ok((verb_named(game, first).ok_or_else(|| unknown(first, game, lang))?, rest))
}

/// Reads a move, a note, a command or a query, strictly or else as it was spoken. It changes nothing.
pub(crate) fn parse<G: Game>(session: &Session<'_, G>, tokens: &[Token], source: InputSource) -> Result<Parsed<G>> {
    let parse = |tokens: &[Token]| parse_strictly(session, tokens, source);
    let error = match parse(tokens) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error,
    };
    let Ok(state) = session.tip().and_then(|tip| session.state_at(tip)) else { return Err(error) };
    let would_work = |parsed: &Parsed<G>| match &parsed.request {
        Request::Command(Command::Play(request)) => is_legal(&*state, request) && parsed.presentation.caution.is_none(),
        _ => true,
    };
    let joins_reasons = source != InputSource::Shell;
    let reader =
        Reader::<G, _> { state: &state, lang: session.lang(), joins_reasons, parse: &parse, would_work: &would_work };
    let has_verb = tokens.first().is_some_and(|first| verb_named(GameKind::of::<G>(), &first.text).is_some());
    let tell = |line: &str| match parse(&split_line(line).ok()?).ok()?.request {
        Request::Command(Command::Play(played)) => {
            Some(sentence::<G>(&state, played.content.as_move()?, session.lang()))
        }
        _ => None,
    };
    let Reading { mut parsed, line } = reader.read(tokens, error).map_err(|error| {
        super::offers::offering(session, tokens, has_verb, source == InputSource::Prompt, &tell, error)
    })?;
    parsed.presentation.echo = Some(line);
    Ok(parsed)
}

fn is_legal<G: Game>(state: &G::State, request: &MoveRequest<G>) -> bool {
    let Content::Move(mv) = &request.content else { return true };
    Table::<G>::try_out(state, mv, request.waiver()).is_ok()
}

fn parse_strictly<G: Game>(session: &Session<'_, G>, tokens: &[Token], source: InputSource) -> Result<Parsed<G>> {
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
    let (mut caution, is_forced) = (None, words.has(FORCE));
    let request = match Row::<G>::of(known) {
        None => {
            let state = session.state_at(session.tip()?)?;
            let request = read_move(known, &Scene::<G>::now(&*state), words)?;
            if let Content::Move(mv) = &request.content {
                caution = G::caution(&state, mv, words.lang());
            }
            Request::Command(Command::Play(request))
        }
        Some(Row::Command(_, read)) => {
            Request::Command(session.require(Permission::TypeCommands).and_then(|()| read(session, words))?)
        }
        Some(Row::Either(_, read)) => read(session, words)?,
        Some(Row::Query(_, read)) => Request::Look(read(session, words)?),
        Some(Row::Task(verb, _)) => {
            let cause = msg!("script-command", word = verb.word(words.lang()));
            return Err(Error::usage(cause).hint(msg!("script-command.hint")));
        }
    };
    let presentation = Presentation { warnings: warnings(&request, is_forced), caution, ..Presentation::read(words)? };
    words.finish().map(|()| Parsed { request, presentation })
}

fn warnings<G: Game>(request: &Request<G>, is_forced: bool) -> Vec<Msg> {
    match request {
        Request::Command(
            Command::Play(played)
            | Command::Revise(ReviseRequest { edit: Edit::Insert(played) | Edit::Replace(played), .. }),
        ) => {
            let is_forced_note = is_forced && matches!(played.content, Content::Note(_));
            note_warning(played).into_iter().chain(is_forced_note.then(|| msg!("note-forced"))).collect()
        }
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
    let (known, rest) = match split_verb(game, tokens, lang) {
        Err(_) if with_game!(game, G => may_be_speech::<G>(tokens)) => return Ok(()),
        found => found?,
    };
    Words::read(known.verb, known.common_flags(), rest, lang).map(drop).map_err(|error| known.with_usage(error))
}

/// If the line is a note, an amendment, a post or a suggestion whose text is a lone `-`, returns that word, for the
/// shell to replace with standard input.
pub(crate) fn takes_input(tokens: &mut [Token]) -> Option<&mut Token> {
    let (first, rest) = tokens.split_first_mut()?;
    let known = verb_named(GameKind::default(), &first.text)?;
    let has_word_first = [AMEND.name, REMIND.name, super::post::VERB.name].contains(&known.verb.name);
    let mut words = Words::read(known.verb, known.common_flags(), rest, Lang::En).ok()?;
    if has_word_first {
        words.word("slot-at").ok()?;
    }
    let is_text =
        (has_word_first || known.verb.name == "suggest" || known.kind == VerbKind::Note) && words.is_lone_dash();
    rest.iter_mut().rfind(|token| token.text == "-").filter(|_| is_text)
}

/// Whether the line can be read as it stands, with no guess at what it means.
pub(crate) fn is_strict<G: Game>(session: &Session<'_, G>, tokens: &[Token]) -> bool {
    parse_task(tokens, session.lang()).is_some_and(|task| task.is_ok())
        || parse_strictly(session, tokens, InputSource::Prompt).is_ok()
}
