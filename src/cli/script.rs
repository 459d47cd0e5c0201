//! Plays a script's lines in one transaction.

use crate::campaign::{Caller, Command, Mode, OpenCampaign, Receipt, Transaction};
use crate::dispatch::carry_out;
use crate::engine::Game;
use crate::error::{Error, ErrorKind, Result};
use crate::games::{GameKind, with_game};
use crate::grammar::{self, Globals, InputSource, Parsed, Presentation, Request, Task};
use crate::lang::{Lang, msg};
use crate::progress::Progress;
use crate::words::{Statement, Token, split_script};

/// The salts of the trials that look for a mistyped word after a draw. No branch has any of them.
const TRIAL_SALTS: [u64; 3] = [u64::MAX - 1, u64::MAX - 2, u64::MAX - 3];

pub(super) struct Script {
    /// What error messages call it.
    pub name: String,
    pub text: String,
}

/// How far a script got.
pub(super) struct Run {
    /// One for each step of the receipt.
    pub presentations: Vec<Presentation>,
    /// The first line in which the program drew.
    pub drew_at: Option<usize>,
    /// The language to tell the host of a failure in. A script's `new` or `set lang` changes it.
    pub lang: Lang,
    /// Whether it only added moves and notes, each of which one `undo` takes back.
    pub only_plays: bool,
    /// The line that could not be played.
    failed_at: Option<usize>,
}

impl Run {
    pub(super) fn new(lang: Lang) -> Run {
        Run { presentations: Vec::new(), drew_at: None, lang, only_plays: true, failed_at: None }
    }
}

impl Script {
    pub(super) fn first_word(&self) -> Option<&str> {
        self.text.lines().filter_map(|line| line.split_whitespace().next()).find(|word| !word.starts_with('#'))
    }

    pub(super) fn statements(&self) -> impl Iterator<Item = Result<Statement, (usize, Error)>> {
        split_script(&self.text, |word| grammar::game_with(word).is_some())
    }

    /// The game that its first command names, if that command is `new`.
    pub(super) fn starts_campaign(&self) -> Option<GameKind> {
        let mut tokens = self.statements().next()?.ok()?.tokens;
        let _ = Globals::take(&mut tokens);
        match grammar::parse_task(&tokens, Lang::En)? {
            Ok(Task::New { game, .. }) => Some(game.unwrap_or_default()),
            Ok(_) => None,
            // Playing the line will say what is wrong with it.
            Err(_) => Some(GameKind::default()),
        }
    }

    pub(super) fn play(
        &self,
        campaign: &mut OpenCampaign,
        caller: Caller,
        mode: Mode,
        run: &mut Run,
    ) -> Result<Receipt> {
        let first_lang = run.lang;
        let error = match self.attempt(campaign, caller, mode, run) {
            Err(error) if error.kind() != ErrorKind::Storage => error,
            done => return done,
        };
        let Some(line) = run.drew_at else { return Err(error) };
        // Which line failed, and why, would say what was drawn. But a mistake that stands on the same line whatever is
        // drawn says nothing about the draw, and the host can be told of it.
        let mut mistakes = TRIAL_SALTS.into_iter().map(|salt| {
            let mut trial = Run::new(first_lang);
            let error =
                self.attempt(campaign, Caller { quiet: true, ..caller }, Mode::Trial(salt), &mut trial).err()?;
            Some((trial.failed_at?, error))
        });
        match mistakes.next().flatten() {
            Some((line, error)) if mistakes.all(|other| other.is_some_and(|(other, _)| other == line)) => Err(error),
            _ => Err(Error::refused(msg!("script-after-draw", file = &self.name, line = line))
                .hint(msg!("script-after-draw.hint", line = line))),
        }
    }

    /// Whether every line can be read as a command. It records nothing, and the rules may still refuse a line.
    pub(super) fn is_all_commands(&self, campaign: &mut OpenCampaign, caller: Caller) -> bool {
        let (caller, mut run) = (Caller { quiet: true, ..caller }, Run::new(Lang::En));
        self.attempt(campaign, caller, Mode::Trial(TRIAL_SALTS[0]), &mut run).is_ok()
    }

    fn attempt(&self, campaign: &mut OpenCampaign, caller: Caller, mode: Mode, run: &mut Run) -> Result<Receipt> {
        with_game!(campaign.game(), G => campaign.transact::<G>(caller, mode, |transaction| {
            self.play_lines(transaction, caller, mode, run).map_err(|(line, error)| {
                run.failed_at = Some(line);
                let error = error.within(|cause| msg!("script-line", file = &self.name, line = line, cause = cause));
                error.hint(msg!("script-line.hint"))
            })
        }))
    }

    fn play_lines<G: Game>(
        &self,
        transaction: &mut Transaction<'_, G>,
        caller: Caller,
        mode: Mode,
        run: &mut Run,
    ) -> Result<(), (usize, Error)> {
        let progress = Progress::new(msg!("progress-running"), self.text.lines().count() as u64);
        let (mut reached, mut trial_is_off_course) = (0, false);
        for statement in self.statements() {
            let Statement { line, mut tokens } = statement?;
            let asked_lang = take_lang(&mut tokens).map_err(|error| (line, error))?.or(caller.lang);
            if trial_is_off_course {
                // After a refusal, a name may be unknown only because the line that makes it was not played.
                grammar::check_words(GameKind::of::<G>(), &tokens, run.lang).map_err(|error| (line, error))?;
                continue;
            }
            transaction.speak(asked_lang);
            let lang = asked_lang.unwrap_or(run.lang);
            let played = read_line(transaction, &tokens, reached == 0, lang).and_then(|parsed| {
                let quiet = parsed.presentation.quiet || caller.quiet;
                run.presentations.push(Presentation {
                    quiet,
                    in_dry_script: mode == Mode::DryRun,
                    ..parsed.presentation.clone()
                });
                run.only_plays &= matches!(
                    parsed.request,
                    Request::Look(_) | Request::Command(Command::Play(_) | Command::SetDate(_))
                );
                carry_out(transaction, parsed)
            });
            transaction.speak(caller.lang);
            if transaction.has_drawn() {
                run.drew_at.get_or_insert(line);
                if mode == Mode::DryRun {
                    break;
                }
            } else {
                run.lang = if played.is_ok() { transaction.session().lang() } else { lang };
            }
            match played {
                Err(error) if matches!(mode, Mode::Trial(_)) && error.kind() != ErrorKind::Usage => {
                    trial_is_off_course = true;
                }
                played => played.map_err(|error| (line, error))?,
            }
            progress.advance((line - reached) as u64);
            reached = line;
        }
        Ok(())
    }
}

/// Takes `--lang` out of a line. The other global flags have no place in a script.
fn take_lang(tokens: &mut Vec<Token>) -> Result<Option<Lang>> {
    let globals = Globals::take(tokens)?;
    if tokens.is_empty() || globals.dir.is_some() || globals.help || globals.version {
        return Err(Error::usage(msg!("script-flag")).hint(msg!("script-flag.hint")));
    }
    Ok(globals.lang)
}

fn read_line<G: Game>(
    transaction: &Transaction<'_, G>,
    tokens: &[Token],
    is_first: bool,
    lang: Lang,
) -> Result<Parsed<G>> {
    match is_first.then(|| grammar::parse_task(tokens, lang)).flatten().transpose()? {
        Some(Task::New { game: Some(other), .. }) if other.id() != G::ID => {
            Err(Error::refused(msg!("script-other-game", other = other.id())).hint(msg!("new-not-empty.hint")))
        }
        Some(Task::New { dir: Some(dir), .. }) => {
            Err(Error::usage(msg!("word-extra", word = dir.display().to_string())).hint(msg!("script-flag.hint")))
        }
        Some(Task::New { new, .. }) => Ok(Request::Command(Command::Begin(new)).into()),
        _ => grammar::parse(transaction.session(), tokens, InputSource::Script),
    }
}

/// Plays a script, and returns what its lines print and the caller for the next one.
#[cfg(test)]
pub(crate) fn play_script(
    campaign: &mut OpenCampaign,
    caller: Caller,
    mode: Mode,
    text: &str,
) -> Result<(String, Caller)> {
    let (script, mut run) = (Script { name: String::new(), text: text.to_owned() }, Run::new(Lang::En));
    let (receipt, mut printed) = (script.play(campaign, caller, mode, &mut run)?, String::new());
    for (step, presentation) in receipt.steps.into_iter().zip(&run.presentations) {
        crate::render::Layout::PLAIN.append(crate::render::step(step, presentation)?, &mut printed);
    }
    Ok((printed, receipt.caller))
}
