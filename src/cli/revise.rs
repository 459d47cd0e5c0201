//! `revise`: changes one old move, shows the table what follows from it, and records that if the host agrees.

use schemars::JsonSchema;
use serde::Serialize;

use super::commands::{DRY_RUN, FOR, FULL, JSON, MOVE_FLAGS, read_for};
use super::screen::{Afterwards, Door, Screen, Tone};
use super::{diff, help, terminal};
use crate::campaign::{Session, order_verb, read_order};
use crate::error::{Error, Result};
use crate::game::{Audience, Game, Scene, Viewer};
use crate::history::{
    Consequence, Diff, Edit, Fate, Impossible, MoveRequest, Position, REASON, Revision, Sentence, Terms,
};
use crate::lang::{Lang, msg, say};
use crate::log::Action;
use crate::words::{Flag, Keyword, Takes, Token, Verb, Words};

const YES: Flag = Flag::new("yes", "да", Takes::Nothing).short('y');
const QUIET: Flag = super::run::QUIET;
const IMPOSSIBLE: Flag = Flag::new("impossible", "невозможные", Takes::One);
const BRANCH: Flag = Flag::new("branch", "ветка", Takes::One);
const INSERT: Flag = Flag::new("insert", "вставить", Takes::Nothing);
const DROP: Flag = Flag::new("drop", "убрать", Takes::Nothing);

pub(super) const REVISE: Verb = Verb {
    name: "revise",
    ru: &["пересмотреть"],
    group: "group-dispute",
    flags: &[REASON, YES, IMPOSSIBLE, BRANCH, INSERT, DROP, FOR, FULL, QUIET, JSON],
};

/// What a yes at the terminal adds to the command. The preview has been shown by then.
pub(super) const AGREEMENT: [Flag; 2] = [YES, QUIET];

const POLICIES: &[Keyword<Impossible>] = &[
    Keyword::new(Impossible::Drop, &["drop"], &["убрать"]),
    Keyword::new(Impossible::Force, &["force"], &["вопреки"]),
];

/// How many moves or things of one kind are read to the table, unless `--full` asks for all.
const MOST_SHOWN: usize = 12;
const MOST_ALIKE: usize = 6;

/// `revise --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Preview<'a> {
    recorded: bool,
    /// The consequences are left out, for they would show a draw that the table has yet to make.
    concealed: bool,
    moves: &'a [Consequence],
    today: &'a Diff,
}

pub(super) fn revise<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (log, lang) = (&session.log, screen.lang);
    let tail = words.take_tail();
    let at = Position::read::<G>(log, words)?.entry;
    let reason = words.required(REASON, |words| words.text("slot-reason"))?;
    let policy = words.flag(IMPOSSIBLE, |words| words.keyword("slot-policy", POLICIES))?;
    let what_if = words.flag(BRANCH, |words| words.new_name("slot-name"))?;
    let viewer = read_for::<G>(&session.here.state, words)?;
    let [mut yes, insert, drop, full, quiet, json] = [YES, INSERT, DROP, FULL, QUIET, JSON].map(|it| words.switch(it));
    if !words.is_empty() || drop == tail.is_some() || (drop && insert) {
        return Err(Error::usage(msg!("revise-forms")).about_words());
    }
    words.finish()?;
    what_if.iter().try_for_each(|name| session.check_branch_name(name, None))?;

    let (start, old) = Revision::<G>::ground(log, at)?;
    let replaced = old.first().and_then(|target| target.as_move()).filter(|_| !insert);
    let scene = Scene { state: &start.state, latest: &session.here.state, replaced };
    let private =
        old.first().and_then(|target| target.as_note()).filter(|note| !insert && note.audience != Audience::All);
    let mut edit = match tail.map(|tail| read_move(&scene, &tail, words)).transpose()? {
        Some((order, dry)) => {
            yes &= !dry;
            if insert { Edit::Insert(order) } else { Edit::Replace(order) }
        }
        None => Edit::Drop,
    };
    match (private, &mut edit) {
        // A slip of the host's must neither publish a private note nor lose one unseen.
        (Some(old), Edit::Replace(MoveRequest { action: Action::Note(new), .. })) if new.audience == Audience::All => {
            new.audience = old.audience.clone();
        }
        (Some(_), Edit::Replace(MoveRequest { action: Action::Move(_), .. }) | Edit::Drop)
            if viewer != Viewer::Host =>
        {
            return Err(Error::refused(msg!("revise-private")).hint(msg!("revise-private.hint")));
        }
        _ => {}
    }
    let salt = if what_if.is_some() { log.refs().next_branch() } else { log.refs().current }.salt();
    let (impossible, listing_same) = (policy.unwrap_or(Impossible::Drop), full || json);
    let terms = Terms { reason: &reason, impossible, salt, listing_same, viewer, lang };
    let mut revision = Revision::work_out(log, start, old, &edit, &terms)?;

    let impossible = revision.consequences.iter().filter(|it| it.fate == Fate::Impossible).count();
    let blocked = impossible > 0 && policy.is_none();
    let most = if full { usize::MAX } else { MOST_SHOWN };
    let concealed = revision.peeks && what_if.is_none() && (!yes || blocked || screen.dry_run);
    if concealed {
        revision.conceal();
    }
    if blocked && yes {
        let mut shown = Screen::plain(lang, screen.door);
        preview(&revision, &reason, most, concealed, &mut shown);
        let error = Error::refused(msg!("revise-blocked", count = impossible));
        return Err(error.hint(format!("\n{}", shown.take())).hint(msg!("revise-blocked.hint")));
    }
    if json {
        screen.json(&Preview {
            recorded: yes && !screen.dry_run,
            concealed,
            moves: &revision.consequences,
            today: &revision.today,
        })?;
    } else if !(quiet || screen.quiet) {
        preview(&revision, &reason, most, concealed, screen);
        screen.gap();
    }
    let verdict = if yes {
        session.revise(revision, &reason, what_if.as_deref())?;
        what_if
            .map_or(msg!("revise-done"), |name| msg!("revise-branched", branch = crate::words::quote(&name).as_ref()))
    } else if blocked && !concealed {
        msg!("revise-previewed.blocked", way = msg!("revise-blocked.hint"))
    } else if terminal::is_attended() && screen.door != Door::Script && !json && !quiet {
        screen.afterwards.push(Afterwards::Confirm(Position::present(log)?.entry));
        return Ok(());
    } else {
        msg!("revise-previewed")
    };
    // A dry run has its own last word.
    if !json && !screen.dry_run {
        screen.line(verdict.say(lang));
    }
    Ok(())
}

/// The move after `--`, and whether it says `--dry-run`.
fn read_move<G: Game>(scene: &Scene<'_, G>, tail: &[Token], outer: &Words) -> Result<(MoveRequest<G>, bool)> {
    let lang = outer.lang();
    let mut first = outer.over(tail.iter().take(1).cloned());
    first.offer(|| G::MOVES.iter().map(|known| known.verb.word(lang).to_owned()));
    let word = first.word("slot-move")?;
    let verb = order_verb::<G>(&word).ok_or_else(|| Error::usage(msg!("not-a-move", word = &word)).about_words())?;
    let read = || {
        let mut words = outer.read_inner(verb, &MOVE_FLAGS, tail.get(1..).unwrap_or_default())?;
        let dry = words.switch(DRY_RUN);
        Ok((read_order(verb, scene, &mut words)?, dry))
    };
    read().map_err(|error| help::with_usage(error, verb, crate::games::GameKind::of::<G>(), lang))
}

pub(super) fn agreed(lang: Lang) -> Result<bool> {
    let answer = terminal::ask(&format!("{} ", say!(lang, "revise-question")));
    let agreed = matches!(answer.as_deref(), Some("y" | "yes" | "д" | "да"));
    if !agreed {
        terminal::print(&(say!(lang, "revise-declined") + "\n"))?;
    }
    Ok(agreed)
}

fn preview<G: Game>(revision: &Revision<G>, reason: &str, most: usize, concealed: bool, screen: &mut Screen) {
    let lang = screen.lang;
    let of = |fate: Fate| revision.consequences.iter().filter(move |it| it.fate == fate);
    screen.put(0, Tone::Heading, say!(lang, "revise-title", reason = reason));
    of(Fate::Struck).chain(of(Fate::Added)).for_each(|edited| consequence(edited, screen));

    if concealed {
        screen.gap();
        return screen.line(say!(lang, "revise-concealed"));
    }

    // What is dropped or forced is never cut short.
    let whole = most == usize::MAX;
    let groups = [
        (Fate::Different, "revise-group.different", most),
        (Fate::Impossible, "revise-group.impossible", usize::MAX),
        (Fate::Forced, "revise-group.forced", usize::MAX),
        (Fate::Passed, "revise-group.passed", most),
        (Fate::LeftOpen, "revise-group.left-open", usize::MAX),
        (Fate::Needless, "revise-group.needless", most),
        (Fate::Same, "revise-group.same", if whole { most } else { 0 }),
    ];
    for (fate, key, most) in groups {
        let count = of(fate).count();
        if count > 0 {
            screen.gap();
            screen.put(0, Tone::Heading, say!(lang, key, count = count));
            listed(&of(fate).take(most).collect::<Vec<_>>(), whole, screen);
        }
        if count > most && most > 0 {
            screen.put(2, Tone::Faint, say!(lang, "revise-more", count = count - most));
        }
    }
    screen.gap();
    screen.put(0, Tone::Heading, say!(lang, "revise-today", same = revision.today.is_empty()));
    diff::print(&revision.today, most.saturating_mul(2), screen);
}

/// Many moves in a row that fall for one reason, such as the game being over, take one line unless `whole`.
fn listed(consequences: &[&Consequence], whole: bool, screen: &mut Screen) {
    for run in consequences.chunk_by(|one, next| one.fate == Fate::Impossible && one.why == next.why) {
        if let ([first, .., last], true) = (run, run.len() > MOST_ALIKE && !whole) {
            let [from, to] = [first, last].map(|it| it.at.clone().unwrap_or_default());
            screen.put(2, Tone::Command, say!(screen.lang, "revise-run", from = from, to = to, count = run.len()));
            screen.put(6, Tone::Warning, first.why.as_deref().unwrap_or_default());
        } else {
            run.iter().for_each(|later| consequence(later, screen));
        }
    }
}

fn consequence(consequence: &Consequence, screen: &mut Screen) {
    let lang = screen.lang;
    let number = consequence.entry.map(|number| format!("{number:>4} ")).unwrap_or_default();
    let lead = format!("  {number}{:<6} ", consequence.at.as_deref().unwrap_or_default());
    let why = consequence.why.as_deref().unwrap_or_default();
    match consequence.fate {
        Fate::Struck => screen.hang(&lead, Tone::Command, say!(lang, "revise-was", command = &consequence.command)),
        Fate::Added => screen.hang(&lead, Tone::Command, say!(lang, "revise-now", command = &consequence.command)),
        Fate::Passed | Fate::LeftOpen => screen.hang(&lead, Tone::Plain, why),
        _ => screen.hang(&lead, Tone::Command, &consequence.command),
    }
    if matches!(consequence.fate, Fate::Impossible | Fate::Forced) {
        screen.put(6, Tone::Warning, why);
    }
    if consequence.fresh_draw {
        screen.put(6, Tone::Warning, say!(lang, "revise-fresh"));
    }
    let mut side = |lead: &str, tone: Tone, told: &[Sentence]| {
        for sentence in told {
            screen.hang(lead, tone, &sentence.text);
            sentence.grid.iter().for_each(|grid| screen.grid(8, grid));
        }
    };
    side("    − ", Tone::Gone, &consequence.before);
    side("    + ", Tone::New, &consequence.after);
}
