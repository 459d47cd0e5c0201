//! `--help`, and the page of one command.

use super::{Page, Tone};
use crate::error::Result;
use crate::games::GameKind;
use crate::grammar::{self, InputSource, KnownVerb, VerbKind, verbs};
use crate::lang::{Lang, msg, say};

/// The width of the column of commands.
const COLUMN: usize = 14;

/// `game` is `None` outside a campaign.
fn overview(game: Option<GameKind>, lang: Lang) -> Page {
    let mut page = Page { always_wraps: true, ..Page::new(lang) };
    page.line(say!(lang, "help-top", game = msg!(format!("game-{}.history", game.unwrap_or_default().id()))));
    let mut verbs = verbs(game.unwrap_or_default());
    verbs.sort_by_key(|known| known.verb.group != "group-start");
    let mut groups: Vec<&str> = Vec::new();
    for known in &verbs {
        if !groups.contains(&known.verb.group) {
            groups.push(known.verb.group);
        }
    }
    for group in groups {
        page.gap();
        page.put(0, Tone::Heading, say!(lang, group));
        for known in verbs.iter().filter(|known| known.verb.group == group) {
            page.labelled(format!("  {:<COLUMN$}", known.verb.word(lang)), known.summary(lang));
            let is_played = matches!(known.kind, VerbKind::Move(_) | VerbKind::Note);
            let example = known.help("example", lang).filter(|_| is_played);
            example.into_iter().for_each(|example| page.put(COLUMN + 2, Tone::Faint, example));
        }
    }
    page.gap();
    page.line(say!(lang, "help-bottom"));
    if game.is_none() {
        page.line(say!(lang, "help-bottom.other-game"));
    }
    page
}

/// `program` goes before each form and example: `escave ` in the shell, and nothing at the prompt.
fn command_help(known: KnownVerb, program: &str, lang: Lang) -> Page {
    let (mut page, verb) = (Page { always_wraps: true, ..Page::new(lang) }, known.verb);
    page.put(0, Tone::Heading, format!("{} — {}", verb.word(lang), known.summary(lang)));
    page.gap();
    for form in known.help("usage", lang).iter().flat_map(|usage| usage.lines()) {
        page.hang(2, program.to_string(), Tone::Command, form);
    }
    page.gap();
    known.help("more", lang).into_iter().for_each(|more| page.line(more));
    page.gap();
    if let Some(example) = known.help("example", lang) {
        page.line(say!(lang, "help-page.example", example = format!("{program}{example}")));
    }
    let other = lang.choose(Lang::Ru, Lang::En);
    let flags = verb.flags.iter().filter(|flag| flag.name != flag.ru);
    let flags = flags.map(|flag| format!("{} = {}", flag.spelled(lang), flag.spelled(other)));
    let pairs: Vec<String> =
        std::iter::once(format!("{} = {}", verb.word(lang), verb.word(other))).chain(flags).collect();
    page.put(0, Tone::Faint, say!(lang, "help-page.other-words", pairs = pairs.join(", ")));
    if matches!(known.kind, VerbKind::Move(_)) {
        page.put(0, Tone::Faint, say!(lang, "help-page"));
    }
    page
}

/// The help of that verb, or else the list of all.
pub(crate) fn help(game: Option<GameKind>, word: Option<&str>, source: InputSource, lang: Lang) -> Result<Page> {
    let Some(word) = word else { return Ok(overview(game, lang)) };
    let game = game.or_else(|| grammar::game_with(word)).unwrap_or_default();
    let known = grammar::verb_named(game, word).ok_or_else(|| grammar::unknown(word, game, lang))?;
    Ok(command_help(known, if source == InputSource::Shell { "escave " } else { "" }, lang))
}
