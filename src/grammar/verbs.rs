//! The table of commands. Each game has a table of its moves, and with those this is every verb that there is.

use super::commands::{self, RENAME};
use super::known::{AT, KnownVerb, VerbKind};
use super::moves::move_verbs;
use super::presentation::{DRY_RUN, FULL, JSON, QUIET, STEP};
use super::queries::{self, EXPORT_FLAGS, FROM, LOG_FLAGS, TO};
use super::request::Request;
use super::tasks::{self, REPAIR, SIMULATE_FLAGS, Task};
use super::{inbox, letters, post, revise, serve, suggest};
use crate::campaign::{Command, Look, Session};
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::games::{GameKind, with_game};
use crate::lang::{Lang, msg};
use crate::words::common::{
    ACTIONS, AMEND, DROP, FOR, GAME, INBOX, LETTER, LOG, NEW, NEW_BRANCH, REASON, REDO, REVISE, RULES, SHOW, STATUS,
    TODO, UNDO, WAITING, WHY,
};
use crate::words::{Candidate, Verb, Words, nearest, normalize};

/// A verb, and the function that reads the words after it. Its help is the Fluent message `help-VERB`.
pub(super) enum Row<G: Game> {
    Command(Verb, fn(&Session<'_, G>, &mut Words) -> Result<Command<G>>),
    Query(Verb, fn(&Session<'_, G>, &mut Words) -> Result<Look<G>>),
    /// It looks or it changes something, as the words after it say.
    Either(Verb, fn(&Session<'_, G>, &mut Words) -> Result<Request<G>>),
    Task(Verb, fn(&mut Words) -> Result<Task>),
}

// The Fluent keys of the headings in `--help`.
const START: &str = "group-start";
const STORY: &str = "group-story";
const LOOK: &str = "group-look";
const DISPUTE: &str = "group-dispute";
const WHAT_IF: &str = "group-what-if";
const KEEP: &str = "group-keep";
const PROGRAM: &str = "group-program";

impl<G: Game> Row<G> {
    /// In the order of `--help`.
    #[rustfmt::skip]
    const ALL: &[Row<G>] = &[
        Row::Task(NEW, tasks::new),
        Row::Task(Verb::new("demo", &["демо"], START).flags(&[GAME]), tasks::demo),
        Row::Task(Verb::new("play", &["играть"], START), tasks::play),
        Row::Task(Verb::new("serve", &["раздать"], START).flags(serve::FLAGS), serve::serve),
        Row::Task(Verb::new("start-page", &["главная"], START).flags(&[JSON]), tasks::start_page),
        Row::Either(INBOX.flags(inbox::FLAGS), inbox::inbox),
        Row::Task(Verb::new("run", &["выполнить"], START).flags(&[QUIET, DRY_RUN]), tasks::run),
        Row::Command(Verb::new("date", &["дата"], START), commands::date),
        Row::Command(Verb::new("set", &["настроить"], START), commands::set),
        Row::Either(post::VERB, post::post),
        Row::Command(AMEND, commands::amend),
        Row::Query(Verb::new("export", &["хроника", "экспорт"], STORY).flags(EXPORT_FLAGS), queries::export),
        Row::Query(LETTER.flags(letters::FLAGS), letters::letter),
        Row::Query(STATUS.flags(&[FOR]), queries::status),
        Row::Query(SHOW.flags(&[FOR]), queries::show),
        Row::Query(ACTIONS.flags(&[FOR]), queries::actions),
        Row::Query(Verb::new("suggest", &["подсказать"], LOOK).flags(suggest::FLAGS), suggest::suggest),
        Row::Query(TODO.flags(&[FOR]), queries::todo),
        Row::Query(WAITING.flags(&[FOR]), queries::waiting),
        Row::Query(RULES.flags(&[FOR]), queries::rules),
        Row::Query(LOG.flags(LOG_FLAGS), queries::log),
        Row::Query(Verb::new("replay", &["повтор"], LOOK).flags(&[FROM, TO, STEP, FOR]), queries::replay),
        Row::Either(UNDO.flags(&[commands::KEEP_NOTES, commands::ASK]), commands::undo),
        Row::Command(REDO, commands::redo),
        Row::Command(Verb::new("rewind", &["отмотать"], DISPUTE).flags(&[REASON]), commands::rewind),
        Row::Query(WHY.flags(&[FOR]), queries::why),
        Row::Command(REVISE.flags(revise::FLAGS), revise::revise),
        Row::Command(NEW_BRANCH.flags(&[AT, RENAME, DROP]), commands::branch),
        Row::Command(Verb::new("switch", &["перейти"], WHAT_IF), commands::switch),
        Row::Query(Verb::new("branches", &["ветки"], WHAT_IF).flags(&[FOR]), queries::branches),
        Row::Query(Verb::new("diff", &["сравнить"], WHAT_IF).flags(&[FOR, FULL]), queries::diff),
        Row::Command(Verb::new("adopt", &["принять"], WHAT_IF).flags(&[REASON, commands::KEEP_NOTES]), commands::adopt),
        Row::Task(Verb::new("verify", &["проверить"], KEEP).flags(&[REPAIR]), tasks::verify),
        Row::Task(Verb::new("backup", &["сохранить"], KEEP), tasks::backup),
        Row::Task(Verb::new("restore", &["восстановить"], KEEP), tasks::restore),
        Row::Task(Verb::new("simulate", &["симуляция"], PROGRAM).flags(SIMULATE_FLAGS), tasks::simulate),
        Row::Task(Verb::new("help", &["справка", "помощь"], PROGRAM).flags(&[GAME]), tasks::help),
        Row::Task(Verb::new("completions", &["дополнение"], PROGRAM), tasks::completions),
    ];

    fn known(&'static self) -> KnownVerb {
        match self {
            Row::Command(verb, _) | Row::Either(verb, _) => KnownVerb { verb, kind: VerbKind::Command },
            Row::Query(verb, _) => KnownVerb { verb, kind: VerbKind::Query },
            Row::Task(verb, _) => KnownVerb { verb, kind: VerbKind::Task },
        }
    }

    /// `None` for a move or a note.
    pub(super) fn of(known: KnownVerb) -> Option<&'static Row<G>> {
        Row::ALL.iter().find(|row| row.known().verb.name == known.verb.name)
    }
}

fn verbs_of<G: Game>() -> impl Iterator<Item = KnownVerb> {
    move_verbs::<G>().chain(Row::<G>::ALL.iter().map(Row::known))
}

/// The game's moves, `note`, and then the commands.
pub(crate) fn verbs(game: GameKind) -> Vec<KnownVerb> {
    with_game!(game, G => verbs_of::<G>().collect())
}

pub(crate) fn verb_named(game: GameKind, word: &str) -> Option<KnownVerb> {
    let word = normalize(word);
    with_game!(game, G => verbs_of::<G>().find(|known| known.verb.is(&word)))
}

/// The first game in which the word is a verb.
pub(crate) fn game_with(word: &str) -> Option<GameKind> {
    GameKind::ALL.iter().copied().find(|game| verb_named(*game, word).is_some())
}

/// The error for a first word that is no verb of this game.
pub(crate) fn unknown(word: &str, game: GameKind, lang: Lang) -> Error {
    if let Some(other) = game_with(word) {
        let [other, this] =
            [(other, "move"), (game, "campaign")].map(|(it, part)| msg!(format!("game-{}.{part}", it.id())));
        let cause = msg!("other-game", word = word, other = other, this = this);
        return Error::usage(cause).hint(msg!("command-unknown.hint"));
    }
    let candidate = |verb: &Verb| Candidate::new((), verb.word(lang)).also([verb.name]).also(verb.ru);
    let mut near = nearest(word, &verbs(game).into_iter().map(|known| candidate(known.verb)).collect::<Vec<_>>());
    near.extend(Some(on_other_layout(word)).filter(|meant| near.is_empty() && game_with(meant).is_some()));
    let error = Error::usage(msg!("command-unknown", word = word.chars().take(60).collect::<String>()));
    error.hint(if near.is_empty() {
        msg!("command-unknown.hint")
    } else {
        msg!("did-you-mean", names = near.join(", "))
    })
}

/// What the same keys give on the other of the English and the Russian layouts.
pub(super) fn on_other_layout(word: &str) -> String {
    let keys = || "qwertyuiop[]asdfghjkl;'zxcvbnm,.`".chars().zip("йцукенгшщзхъфывапролджэячсмитьбюё".chars());
    let other = |letter| keys().chain(keys().map(|(en, ru)| (ru, en))).find(|key| key.0 == letter).map(|key| key.1);
    normalize(word).chars().map(|letter| other(letter).unwrap_or(letter)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::grammar::Globals;
    use crate::words::{Flag, split_line};

    #[test]
    fn every_command_has_its_help_and_an_example_that_is_well_formed() {
        for (game, lang) in GameKind::ALL.iter().flat_map(|game| Lang::ALL.map(|lang| (*game, lang))) {
            for known @ KnownVerb { verb, .. } in verbs(game) {
                assert!(!known.summary(lang).is_empty() && lang.has(verb.group), "{}", verb.name);
                assert!(known.help("usage", lang).is_some(), "{}", verb.name);
                let mut example = split_line(&known.help("example", lang).expect(verb.name)).unwrap();
                Globals::take(&mut example).unwrap();
                assert!(verb.is(&normalize(&example[0].text)), "{example:?}");
                Words::read(verb, known.common_flags(), &example[1..], lang)
                    .unwrap_or_else(|error| panic!("{example:?}: {error}"));
            }
        }
    }

    #[test]
    fn the_splitter_knows_every_flag_that_takes_prose() {
        let flags = GameKind::ALL.iter().flat_map(|game| verbs(*game)).flat_map(KnownVerb::all_flags);
        for flag in flags.filter(|flag| flag.takes == crate::words::Takes::Prose) {
            for line in Lang::ALL.map(|lang| format!("verb {} we #won", flag.spelled(lang))) {
                assert_eq!(split_line(&line).unwrap().len(), 4, "add it to PROSE_FLAGS: {line}");
            }
        }
    }

    #[test]
    fn no_word_means_two_things() {
        for game in GameKind::ALL {
            let mut seen = BTreeSet::new();
            for known @ KnownVerb { verb, .. } in verbs(*game) {
                assert!(!verb.ru.is_empty(), "{} has no Russian word", verb.name);
                for word in verb.ru.iter().chain([&verb.name]) {
                    assert!(seen.insert(normalize(word)), "{word} is taken twice");
                }
                let flags = known.all_flags();
                let distinct = |word: fn(&Flag) -> &str| flags.iter().map(word).collect::<BTreeSet<_>>().len();
                assert_eq!([distinct(|it| it.name), distinct(|it| it.ru)], [flags.len(); 2], "{}", verb.name);
            }
        }
    }
}
