//! `revise`: changes one old move, works out what follows from that, and records it if the host agrees.

use serde::Serialize;

use super::amend::limit_other_versions;
use super::{Failure, Outcome, branch};
use crate::campaign::lateness::overtaken;
use crate::campaign::{LinkSecrets, Permission, Session};
use crate::engine::{Audience, Content, Game, Note, Scene, Viewer};
use crate::error::{Error, Result};
use crate::history::{
    Answer, Comparison, Consequence, Diff, Edit, Fate, Impossible, Lines, MoveRequest, NewDecision, Question, Revision,
    Summary, Terms,
};
use crate::lang::{Lang, msg, say};
use crate::log::{BranchId, EntryId, Log, Op, Recorded};
use crate::words::common::{BRANCH, DREW, DROP, FORCE, IMPOSSIBLE, INSERT, REASON, REVISE, YES};
use crate::words::{Keyword, Spelling};

#[derive(Clone, Debug)]
pub(crate) struct ReviseRequest<G: Game> {
    pub at: EntryId,
    /// The host named a chapter, of which `at` is the last entry. The game may then pick the moves to replace.
    pub names_chapter: bool,
    pub edit: Edit<G>,
    /// A preview needs none.
    pub reason: Option<String>,
    /// Without it, a revise is not recorded unless `answers` cover every move that becomes impossible.
    pub impossible: Option<Impossible>,
    /// The host's answers to the questions of earlier previews.
    pub answers: Vec<(Question, Answer<G>)>,
    /// The name of a new what-if to record it on, which leaves the caller's branch as it is.
    pub what_if: Option<String>,
    /// Whom the preview is for.
    pub viewer: Viewer,
    /// If this is false, the caller wants only the preview.
    pub record: bool,
    /// Whether the moves that come out the same are to be listed, and not only counted.
    pub listing_same: bool,
}

impl<G: Game> ReviseRequest<G> {
    /// The change as the table would be shown it.
    pub(crate) fn preview(at: EntryId, edit: Edit<G>) -> ReviseRequest<G> {
        let (names_chapter, reason, impossible, answers, what_if, record, listing_same) = Default::default();
        ReviseRequest {
            at,
            names_chapter,
            edit,
            reason,
            impossible,
            answers,
            what_if,
            viewer: Viewer::All,
            record,
            listing_same,
        }
    }
}

/// `revise --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Preview {
    recorded: bool,
    /// The consequences are left out, because they would show a draw that the table has yet to make, or a secret.
    pub concealed: bool,
    /// It is the draw that they would show.
    #[serde(skip)]
    pub hides_draw: bool,
    pub moves: Vec<Consequence>,
    pub today: Diff,
    #[serde(flatten)]
    pub summary: Summary,
    pub decisions: Vec<NewDecision>,
    /// A sentence on each seat that another player would have joined.
    #[serde(skip)]
    pub handovers: Vec<String>,
    /// The commands that would record it, if it is not recorded yet.
    pub ways: Vec<String>,
    #[serde(skip)]
    pub verdict: Verdict,
    /// The entry that the branch ended at. What the preview shows holds only for as long as it still does.
    #[serde(skip)]
    pub tip: EntryId,
    /// The earliest point at which the host has still to say what happens.
    #[serde(skip)]
    pub first_question: Option<Question>,
}

impl Preview {
    pub(crate) fn may_force(&self) -> bool {
        self.moves.iter().any(|it| it.fate == Fate::Impossible && it.is_waivable)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Recorded,
    /// It is recorded on a new what-if of this name.
    Branched(String),
    Previewed,
    /// It cannot be recorded until the host says what to do with this many impossible moves.
    Blocked {
        impossible: usize,
    },
}

pub(super) fn revise<G: Game>(
    session: &mut Session<'_, G>,
    mut request: ReviseRequest<G>,
    dry_run: bool,
) -> Result<Outcome, Failure> {
    let (tip, lang) = (session.tip()?.entry, session.lang());
    if request.record && !dry_run && request.reason.is_none() {
        return Err(Error::usage(msg!("flag-required", flag = REASON.spelled(lang)))
            .hint(msg!("revise-no-reason"))
            .into());
    }
    let revision = work_out(session, &mut request, None)?;
    let undecided = revision.findings.iter().filter(|it| it.fate == Fate::Impossible && it.question.is_some()).count();
    let recorded = request.record && undecided == 0 && !dry_run;
    let peeks = is_real(session, &request) && revision.peeks;
    let hides_draw = peeks && !recorded;

    let (own, main) = (session.tip()?, session.folded_at(session.tip_of(BranchId::MAIN)?)?);
    let mut today = Vec::from_iter((own.branch != BranchId::MAIN).then_some(&main.state));
    today.extend(Some(&session.present()?.state).filter(|_| !recorded || request.what_if.is_some()));
    let (lines, findings) = (Lines { start: &revision.start, fork: &revision.fork, today: &today }, &revision.findings);
    let mut compared = match session.visible(request.viewer, own)? == own {
        true => Comparison::of(lines, findings, request.listing_same, request.viewer, lang),
        false => Comparison { is_withheld: true, ..Comparison::default() },
    };
    let handovers = handovers(session, &revision, request.viewer, recorded)?;
    if hides_draw {
        compared = compared.concealed();
    }
    let concealed = hides_draw || compared.is_withheld;
    let verdict = match &request.what_if {
        _ if undecided > 0 && !hides_draw => Verdict::Blocked { impossible: undecided },
        _ if !recorded => Verdict::Previewed,
        Some(name) => Verdict::Branched(name.clone()),
        None => Verdict::Recorded,
    };
    let Comparison { today, summary, moves, decisions, new_move, .. } = compared;
    let first_question = findings.iter().find_map(|it| it.question).filter(|_| !concealed);
    let mut preview = Box::new(Preview {
        recorded,
        concealed,
        hides_draw,
        moves,
        today,
        summary,
        decisions,
        handovers,
        ways: Vec::new(),
        verdict,
        tip,
        first_question,
    });
    if recorded {
        session.has_drawn |= peeks;
        record(session, revision, request)?;
        return Ok(Outcome::Revised(preview));
    }
    preview.ways = ways(&request, &revision.fork.ours[0], new_move, &preview, lang);
    if request.record && undecided > 0 { Err(Failure::Blocked(preview)) } else { Ok(Outcome::Revised(preview)) }
}

impl<G: Game> Session<'_, G> {
    /// Calls `read` with the scene of a move that would answer one of a revise's questions.
    pub(crate) fn with_scene_of<T>(
        &self,
        request: &ReviseRequest<G>,
        question: Question,
        read: impl FnOnce(&Scene<'_, G>) -> Result<T>,
    ) -> Result<T> {
        self.require(Permission::SeeEverything)?;
        let revision = work_out(self, &mut request.clone(), Some(question))?;
        let state = revision.scene.filter(|_| !(revision.peeks && is_real(self, request)));
        let state = state.ok_or_else(overtaken)?;
        let replaced =
            revision.fork.ours.iter().find(|old| question == Question::Move(old.id)).and_then(|old| old.as_move());
        // A new id must be above those of both lines, and the new one has the moves that the host has put in.
        let latest = if request.answers.is_empty() { &self.present()?.state } else { &revision.present.state };
        read(&Scene { state: &state, latest, replaced })
    }
}

/// A revised `join` keeps its player's id, so the private notes go with the seat. Only the host is told which they are.
fn handovers<G: Game>(
    session: &Session<'_, G>,
    revision: &Revision<G>,
    viewer: Viewer,
    is_recorded: bool,
) -> Result<Vec<String>> {
    let (lang, mut told) = (session.lang(), Vec::new());
    let players = G::players(&session.present()?.state);
    for new in G::players(&revision.present.state) {
        let Some(old) = players.iter().find(|old| old.id == new.id && old.joined_as != new.joined_as) else { continue };
        let is_theirs = |note: &Note<G::Thing>| note.audience.players().contains(&new.id);
        let line = session.log.line::<G>(session.tip()?.branch, session.tip()?.entry)?;
        let notes = line.entries.iter().filter(|it| it.as_note().is_some_and(is_theirs));
        let numbers: Vec<String> = notes.map(|it| it.number.to_string()).collect();
        let listed = msg!(
            "revise-handover.notes",
            old = &old.name,
            new = &new.name,
            count = numbers.len(),
            numbers = numbers.join(", ")
        );
        told.push(say!(lang, "revise-handover", old = &old.name, new = &new.name));
        if viewer == Viewer::Host {
            told.push(listed.say(lang));
        } else {
            told.push(say!(lang, "revise-handover.unlisted", old = &old.name, new = &new.name));
            is_recorded.then(|| session.log.notify(listed));
        }
    }
    if is_recorded && !told.is_empty() {
        let main = session.folded_at(session.tip_of(BranchId::MAIN)?)?;
        LinkSecrets::remember_owners(session.log.dir(), &G::players(&main.state))?;
    }
    Ok(told)
}

/// A what-if and a trial draw their own cards, so neither can show the next card of the real game.
fn is_real<G: Game>(session: &Session<'_, G>, request: &ReviseRequest<G>) -> bool {
    request.what_if.is_none() && session.trial_salt.is_none()
}

fn work_out<G: Game>(
    session: &Session<'_, G>,
    request: &mut ReviseRequest<G>,
    scene_of: Option<Question>,
) -> Result<Revision<G>> {
    let (log, tip) = (&*session.log, session.tip()?);
    request.what_if.iter().try_for_each(|name| branch::check_name_is_free(log, name, None))?;
    let replaced = replaced_in_chapter(log, request)?;
    request.at = replaced.first().copied().unwrap_or(request.at);
    request.names_chapter = !replaced.is_empty();
    protect_private_note(&Revision::target(log, request.at, tip.entry)?, request)?;
    let terms = Terms {
        edit: &request.edit,
        also_replaced: replaced.get(1..).unwrap_or_default(),
        reason: request.reason.as_deref().unwrap_or_default(),
        impossible: request.impossible,
        answers: &request.answers,
        scene_of,
        salt: session.salt(if request.what_if.is_some() { log.refs().next_branch() } else { tip.branch }),
        viewer: request.viewer,
        lang: session.lang(),
    };
    Revision::work_out(log, request.at, tip.entry, &terms)
}

/// A note can be named only by its number, which the table must not see, so there are none for a note.
fn ways<G: Game>(
    request: &ReviseRequest<G>,
    target: &Recorded<G>,
    new_move: Option<String>,
    preview: &Preview,
    lang: Lang,
) -> Vec<String> {
    let carried = match &request.edit {
        Edit::Insert(carried) | Edit::Replace(carried) => Some(carried),
        Edit::Drop => None,
    };
    if target.as_move().is_none() || carried.is_some_and(|it| !it.is_move()) {
        return Vec::new();
    }
    let at =
        if request.names_chapter { G::chapter_name(target.chapter) } else { G::place(target.chapter, target.step) };
    let reason = request.reason.clone().unwrap_or_else(|| say!(lang, "summary-reason"));
    let carried = carried.map(|it| {
        let drew = Some(it.drew.join(",")).filter(|drew| !drew.is_empty());
        let command = Spelling::of(new_move.unwrap_or_else(|| say!(lang, "summary-move")), lang);
        command.flag(DREW, drew).flag(FORCE, &it.force).flag(REASON, &it.reason).done()
    });
    let policies = match preview.verdict {
        Verdict::Blocked { .. } => Impossible::WORDS.iter().map(|it| Some(it.value)).collect(),
        _ => vec![request.impossible],
    };
    let way = |policy: Option<Impossible>| {
        let line = Spelling::new(&REVISE, lang)
            .word(&at)
            .switch(YES, true)
            .flag(REASON, [&reason])
            .flag(BRANCH, &request.what_if);
        let line = line.flag(IMPOSSIBLE, policy.map(|policy| Keyword::spell(Impossible::WORDS, policy, lang)));
        let line = line.switch(INSERT, matches!(request.edit, Edit::Insert(_))).switch(DROP, carried.is_none());
        carried.as_ref().map_or_else(|| line.clone().done(), |carried| line.clone().carrying(carried))
    };
    let is_of_use = |policy: &Option<Impossible>| {
        *policy != Some(Impossible::Force) || request.impossible.is_some() || preview.may_force()
    };
    policies.into_iter().filter(is_of_use).map(way).collect()
}

/// If the host named a whole chapter, returns those of its moves that the new one takes the place of, in order.
fn replaced_in_chapter<G: Game>(log: &Log, request: &ReviseRequest<G>) -> Result<Vec<EntryId>> {
    let (true, Edit::Replace(MoveRequest { content: Content::Move(new), .. })) = (request.names_chapter, &request.edit)
    else {
        return Ok(Vec::new());
    };
    let (chapter, mut replaced) = (log.entry::<G>(request.at)?.chapter, Vec::new());
    for entry in log.back_from::<G>(request.at) {
        let entry = entry?;
        if entry.chapter != chapter {
            break;
        }
        if entry.as_move().is_some_and(|old| G::takes_place_of(new, old)) {
            replaced.insert(0, entry.id);
        }
    }
    Ok(replaced)
}

/// A slip of the host's must not publish a private note, or lose one without the preview showing it.
fn protect_private_note<G: Game>(target: &Recorded<G>, request: &mut ReviseRequest<G>) -> Result<()> {
    let Some(private) = target.as_note().filter(|note| note.audience != Audience::All) else { return Ok(()) };
    match &mut request.edit {
        Edit::Replace(MoveRequest { content: Content::Note(new), .. }) if new.audience == Audience::All => {
            new.audience = private.audience.clone();
        }
        Edit::Replace(MoveRequest { content: Content::Move(_), .. }) | Edit::Drop if request.viewer != Viewer::Host => {
            return Err(Error::refused(msg!("revise-private")).hint(msg!("revise-private.hint")));
        }
        _ => {}
    }
    Ok(())
}

fn record<G: Game>(session: &mut Session<'_, G>, revision: Revision<G>, request: ReviseRequest<G>) -> Result<()> {
    let tip = session.tip()?;
    let branch = request.what_if.map_or(Ok(tip.branch), |name| branch::create(session, &name, tip))?;
    let to = revision.present.id.unwrap_or(tip.entry);
    let known = session.log.refs().remarks(branch);
    // A move that is postponed a second time has its remark already.
    let remarks = revision.remarks.into_iter().filter(|new| new.reason.is_some() || !known.contains(new)).collect();
    revision.unstored.into_iter().for_each(|entry| session.log.add(entry));
    session.record(Op::Revise { branch, to, at: request.at, reason: request.reason.unwrap_or_default(), remarks })?;
    if branch == tip.branch {
        session.present = revision.present.into();
    }
    // The host has just chosen the readers of this text, and an undo must not show it to more.
    if let (Edit::Replace(_), Some(new)) = (&request.edit, revision.fork.theirs.first())
        && let Some(note) = new.as_note()
    {
        limit_other_versions(session, new.origin(), &note.audience, |other| other.text == note.text)?;
    }
    Ok(())
}
