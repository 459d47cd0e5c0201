//! A move or a note, with the flags that every move takes.

use super::known::{KnownVerb, VerbKind};
use super::values::{read_date, read_reason};
use crate::campaign::MoveRequest;
use crate::engine::{Audience, Content, Game, Note, Reason, Scene, Slots, move_named, written};
use crate::error::{Error, Result};
use crate::games::GameKind;
use crate::lang::{Lang, Msg, msg};
use crate::words::common::{DATE, DREW, FORCE, NOTE, REASON, REMIND};
use crate::words::{Token, Words, address_in, audience_flag_in, normalize};

/// The game's moves, and then `note` and `remind`.
pub(super) fn move_verbs<G: Game>() -> impl Iterator<Item = KnownVerb> {
    let moves = G::MOVES.iter().map(|known| KnownVerb { verb: &known.verb, kind: VerbKind::Move(GameKind::of::<G>()) });
    moves.chain([&NOTE, &REMIND].map(|verb| KnownVerb { verb, kind: VerbKind::Note }))
}

/// Reads the first word of a move or a note.
pub(super) fn read_move_verb<G: Game>(words: &mut Words) -> Result<KnownVerb> {
    words.offer(|| G::MOVES.iter().map(|known| known.verb.word(words.lang()).to_owned()));
    let word = words.word("slot-move")?;
    let found = move_verbs::<G>().find(|known| known.verb.is(&normalize(&word)));
    found.ok_or_else(|| Error::usage(msg!("not-a-move", word = word)).about_words())
}

/// Reads a whole line that must be a move or a note.
pub(crate) fn parse_move<G: Game>(scene: &Scene<'_, G>, tokens: &[Token], lang: Lang) -> Result<MoveRequest<G>> {
    let known = read_move_verb::<G>(&mut Words::of(tokens.iter().take(1).cloned(), lang))?;
    let mut words = Words::read(known.verb, known.common_flags(), tokens.get(1..).unwrap_or_default(), lang)?;
    let request = read_move(known, scene, &mut words)?;
    words.finish().map(|()| request)
}

/// Reads all that follows the verb.
pub(super) fn read_move<G: Game>(verb: KnownVerb, scene: &Scene<'_, G>, words: &mut Words) -> Result<MoveRequest<G>> {
    let known = move_named::<G>(verb.verb.name);
    let content = match known {
        Some(known) => Content::Move(known.parse(scene, words)?),
        None => Content::Note(written::<G>(verb.verb, scene.state, &mut Slots::typed(words))?),
    };
    let mut request = MoveRequest { date: words.flag(DATE, read_date)?, ..MoveRequest::plain(content) };
    let force = words.flag(FORCE, read_reason)?;
    // No rule refuses a note, so its `--force` is accepted and not recorded.
    if let Some(known) = known {
        request.force = force;
        request.reason = match known.reason == Reason::Needed {
            true => Some(words.required(REASON, read_reason)?),
            false => words.flag(REASON, read_reason)?,
        };
        let drew = words.flag(DREW, |words| words.word("slot-drew"))?;
        request.drew = drew.iter().flat_map(|list| list.split(',')).map(normalize).collect();
    }
    Ok(request)
}

/// A warning for a note that all can read, if its text looks as though the host meant it to be private.
pub(crate) fn public_text_warning(text: &str) -> Option<Msg> {
    let holds_flag = audience_flag_in(text).map(|flag| msg!("note-holds-flag", flag = flag));
    holds_flag.or_else(|| address_in(text).map(|words| msg!("note-addressed", words = words)))
}

pub(crate) fn note_warning<G: Game>(request: &MoveRequest<G>) -> Option<Msg> {
    match &request.content {
        Content::Note(Note { text, audience: Audience::All, .. }) => public_text_warning(text),
        _ => None,
    }
}
