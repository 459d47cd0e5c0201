//! The table of commands, and the way from a command's first word to its function.

use super::screen::{Door, Screen, Tone};
use super::shell::Shell;
use super::{
    amend, answer, backup, branch, complete, diff, export, help, log, new, prompt, replay, revise, run, simulate,
    status, undo, verify, why,
};
use crate::campaign::{ORDER_FLAGS, Session, order_verb, read_order};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, Scene, Viewer, Wording};
use crate::games::{GameKind, with_game};
use crate::history::{AMEND, NEW, NOTE, Position};
use crate::lang::{Lang, msg, say};
use crate::words::{Candidate, Flag, Takes, Token, Verb, Words, nearest, normalize};

pub(super) const AT: Flag = Flag::new("at", "на", Takes::One);
pub(super) const JSON: Flag = Flag::new("json", "json", Takes::Nothing);
pub(super) const FOR: Flag = Flag::new("for", "для", Takes::One);
pub(super) const FROM: Flag = Flag::new("from", "с", Takes::One);
pub(super) const TO: Flag = Flag::new("to", "по", Takes::One);
pub(super) const FULL: Flag = Flag::new("full", "подробно", Takes::Nothing);
pub(super) const DRY_RUN: Flag = Flag::new("dry-run", "проба", Takes::Nothing);

pub(super) const GAMES: [GameKind; 2] = [GameKind::Escave, GameKind::TokyoDuel];

type Handler<G> = fn(&mut Session<G>, &mut Words, &mut Screen) -> Result<()>;
pub(super) type Standalone = fn(&mut Shell, &mut Words, &mut Screen) -> Result<()>;

/// A command that is not a move. Its help is the Fluent message `help-VERB`.
pub(super) struct Command<G: Game> {
    pub verb: Verb,
    pub run: Run<G>,
}

pub(super) enum Run<G: Game> {
    /// It opens a campaign by itself, if it needs one.
    Alone(Standalone),
    /// A view, which also takes `--at` and `--json`.
    Looks(Handler<G>),
    /// It records, and also takes `--dry-run`.
    Records(Handler<G>),
    /// The same, but it has no use for the state that it leaves, which need not be folded.
    Steps(Handler<G>),
}

impl<G: Game> Command<G> {
    /// In the order of `--help`.
    pub(super) const ALL: &[Command<G>] = &[
        Command { verb: NEW, run: Run::Alone(new::new) },
        Command { verb: new::DEMO, run: Run::Alone(new::demo) },
        Command { verb: prompt::PLAY, run: Run::Alone(prompt::play) },
        Command { verb: run::RUN, run: Run::Alone(run::run) },
        Command { verb: run::DATE, run: Run::Records(run::date) },
        Command { verb: amend::SET, run: Run::Records(amend::set) },
        Command { verb: AMEND, run: Run::Records(amend::amend) },
        Command { verb: export::EXPORT, run: Run::Looks(export::export) },
        Command { verb: status::STATUS, run: Run::Looks(status::status) },
        Command { verb: status::SHOW, run: Run::Looks(status::show) },
        Command { verb: status::TODO, run: Run::Looks(status::todo) },
        Command { verb: status::RULES, run: Run::Looks(status::rules) },
        Command { verb: log::LOG, run: Run::Looks(log::log) },
        Command { verb: replay::REPLAY, run: Run::Looks(replay::replay) },
        Command { verb: undo::UNDO, run: Run::Steps(undo::undo) },
        Command { verb: undo::REDO, run: Run::Steps(undo::redo) },
        Command { verb: undo::REWIND, run: Run::Records(undo::rewind) },
        Command { verb: why::WHY, run: Run::Looks(why::why) },
        Command { verb: revise::REVISE, run: Run::Records(revise::revise) },
        Command { verb: branch::BRANCH, run: Run::Records(branch::branch) },
        Command { verb: branch::SWITCH, run: Run::Records(branch::switch) },
        Command { verb: branch::BRANCHES, run: Run::Looks(branch::branches) },
        Command { verb: diff::DIFF, run: Run::Looks(diff::diff) },
        Command { verb: branch::ADOPT, run: Run::Records(branch::adopt) },
        Command { verb: verify::VERIFY, run: Run::Alone(verify::verify) },
        Command { verb: backup::BACKUP, run: Run::Alone(backup::backup) },
        Command { verb: backup::RESTORE, run: Run::Alone(backup::restore) },
        Command { verb: simulate::SIMULATE, run: Run::Alone(simulate::simulate) },
        Command { verb: help::HELP, run: Run::Alone(help::help) },
        Command { verb: complete::COMPLETIONS, run: Run::Alone(complete::completions) },
    ];

    pub(super) fn named(word: &str) -> Option<&'static Command<G>> {
        let word = normalize(word);
        Command::ALL.iter().find(|command| command.verb.is(&word))
    }

    pub(super) fn common_flags(&self) -> &'static [Flag] {
        match self.run {
            Run::Alone(_) => &[],
            Run::Looks(_) => &[AT, JSON],
            Run::Records(_) | Run::Steps(_) => &[DRY_RUN],
        }
    }
}

/// The table is the same for every game, so any one of them will do to look something up in it.
pub(super) type AnyCommand = Command<crate::games::escave::EscaveGame>;

pub(super) const MOVE_FLAGS: [Flag; 5] = {
    let [force, reason, date, drew] = ORDER_FLAGS;
    [force, reason, date, drew, DRY_RUN]
};

/// That game's moves with `note`, then the commands, each with the flags that it shares with its kind.
pub(super) fn verbs(game: GameKind) -> Vec<(&'static Verb, &'static [Flag])> {
    let moves: Vec<&Verb> = with_game!(game, G => G::MOVES.iter().map(|known| &known.verb).collect());
    let moves = moves.into_iter().chain([&NOTE]).map(|verb| (verb, &MOVE_FLAGS[..]));
    moves.chain(AnyCommand::ALL.iter().map(|command| (&command.verb, command.common_flags()))).collect()
}

/// The first game that has a move or command of that word.
pub(super) fn game_with(word: &str) -> Option<GameKind> {
    let word = normalize(word);
    GAMES.into_iter().find(|game| verbs(*game).iter().any(|(verb, _)| verb.is(&word)))
}

pub(super) fn unknown(word: &str, game: GameKind, lang: Lang) -> Error {
    if let Some(other) = game_with(word) {
        let cause = msg!("other-game", word = word, other = other.id());
        return Error::usage(cause).hint(msg!("command-unknown.hint"));
    }
    let candidate = |verb: &Verb| Candidate::new((), verb.word(lang)).also([verb.name]).also(verb.ru);
    let mut near = nearest(word, &verbs(game).into_iter().map(|(verb, _)| candidate(verb)).collect::<Vec<_>>());
    near.extend(Some(on_other_layout(word)).filter(|meant| near.is_empty() && game_with(meant).is_some()));
    let error = Error::usage(msg!("command-unknown", word = word.chars().take(60).collect::<String>()));
    error.hint(if near.is_empty() {
        msg!("command-unknown.hint")
    } else {
        msg!("did-you-mean", names = near.join(", "))
    })
}

/// What the same keys give on the other of the English and the Russian layouts.
fn on_other_layout(word: &str) -> String {
    let keys = || "qwertyuiop[]asdfghjkl;'zxcvbnm,.`".chars().zip("йцукенгшщзхъфывапролджэячсмитьбюё".chars());
    let other = |letter| keys().chain(keys().map(|(en, ru)| (ru, en))).find(|key| key.0 == letter).map(|key| key.1);
    normalize(word).chars().map(|letter| other(letter).unwrap_or(letter)).collect()
}

/// Runs a move, or a command that works on an open campaign. `watch` sees its words afterwards, for Tab.
pub(super) fn dispatch<G: Game>(
    session: &mut Session<G>,
    first: &str,
    rest: &[Token],
    screen: &mut Screen,
    mut watch: impl FnMut(&Words),
) -> Result<()> {
    let lang = screen.lang;
    let (verb, flags, run) = match (order_verb::<G>(first), Command::<G>::named(first)) {
        (Some(verb), _) => (verb, &MOVE_FLAGS[..], None),
        (None, Some(command)) => (&command.verb, command.common_flags(), Some(&command.run)),
        (None, None) => return Err(unknown(first, crate::games::GameKind::of::<G>(), lang)),
    };
    let mut attempt = |tokens: &[Token], screen: &mut Screen| {
        // `--yes` comes most naturally at the very end, after the move that a revise carries.
        let hoisted = (verb.name == revise::REVISE.name).then(|| verb.with_flags_hoisted(tokens));
        let mut words = Words::read(verb, flags, hoisted.as_deref().unwrap_or(tokens), lang)?;
        let dry = words.switch(DRY_RUN);
        let result = match run {
            None => read_order::<G>(verb, &Scene::now(&session.here.state), &mut words)
                .and_then(|order| answer::play(session, &order, dry, screen)),
            Some(Run::Records(handler) | Run::Steps(handler)) if dry => rehearse(session, *handler, &mut words, screen),
            Some(Run::Looks(handler) | Run::Records(handler) | Run::Steps(handler)) => {
                handler(session, &mut words, screen)
            }
            Some(Run::Alone(_)) => {
                Err(Error::usage(msg!("script-command", word = first)).hint(msg!("script-command.hint")))
            }
        };
        watch(&words);
        result
    };
    // At the prompt a reason needs no quotes. That reading comes second, so a line means the same at every door.
    let result = attempt(rest, screen).or_else(|error| {
        let unread = screen.door == Door::Prompt && error.kind() == ErrorKind::Usage;
        verb.with_prose_joined(flags, rest).filter(|_| unread).map_or(Err(error), |joined| attempt(&joined, screen))
    });
    result.map_err(|error| help::with_usage(error, verb, crate::games::GameKind::of::<G>(), lang))
}

fn rehearse<G: Game>(
    session: &mut Session<G>,
    handler: Handler<G>,
    words: &mut Words,
    screen: &mut Screen,
) -> Result<()> {
    let start = session.log.savepoint();
    let outer = std::mem::replace(&mut screen.dry_run, true);
    let result = handler(session, words, screen);
    screen.dry_run = outer;
    result?;
    session.log.roll_back(start);
    screen.afterwards.clear();
    if !screen.is_data {
        screen.put(0, Tone::Warning, say!(screen.lang, "dry-run"));
    }
    session.catch_up()
}

/// A view's `--at`, or the present.
pub(super) fn read_at<G: Game>(session: &Session<G>, words: &mut Words) -> Result<Position> {
    let at = words.flag(AT, |words| Position::read::<G>(&session.log, words))?;
    at.map_or_else(|| Position::present(&session.log), Ok)
}

/// `--for`. What is shown to the table leaves private notes out.
pub(super) fn read_for<G: Game>(state: &G::State, words: &mut Words) -> Result<Viewer> {
    Ok(words.flag(FOR, |words| crate::campaign::read_reader::<G>(state, words))?.unwrap_or(Viewer::Table))
}
