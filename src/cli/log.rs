//! `log`: the host's own list of entries, with filters to find one among thousands.

use std::ops::RangeInclusive;

use chrono::{Local, NaiveDate};
use schemars::JsonSchema;
use serde::Serialize;

use super::commands::{FROM, FULL, JSON, TO, read_at, unknown};
use super::listing::{self, Listing};
use super::screen::{Screen, Tone};
use crate::campaign::{Session, order_verb, read_date};
use crate::error::Result;
use crate::game::{Game, Viewer};
use crate::history::flags::CYCLE;
use crate::history::{DATE, EntryReport, LogItem, Position, Standing, reports, whole_record};
use crate::lang::{msg, say};
use crate::log::Log;
use crate::progress::Progress;
use crate::view::Key;
use crate::words::{Flag, Takes, Verb, Words, normalize};

const ALL: Flag = Flag::new("all", "всё", Takes::Nothing);
const ABOUT: Flag = Flag::new("about", "про", Takes::One);
const GREP: Flag = Flag::new("grep", "найти", Takes::Prose);
const MOVE: Flag = Flag::new("move", "ход", Takes::OneEachTime);
const FORCED: Flag = Flag::new("forced", "вопреки", Takes::Nothing);
const LAST: Flag = Flag::new("last", "последние", Takes::One).short('n');

pub(super) const LOG: Verb = Verb {
    name: "log",
    ru: &["журнал"],
    group: "group-look",
    flags: &[ALL, ABOUT, GREP, FROM, TO, CYCLE, MOVE, FORCED, DATE, LAST, FULL],
};

/// `log --json`.
#[derive(Serialize, JsonSchema)]
pub(super) struct LogView {
    entries: Vec<LogItem>,
}

/// The numbers that `--from` and `--to` allow along a line.
pub(super) fn read_range<G: Game>(log: &Log, position: Position, words: &mut Words) -> Result<(u32, Option<Position>)> {
    let from = words.flag(FROM, |words| position.read_start::<G>(log, words))?;
    Ok((from.unwrap_or(1), words.flag(TO, |words| position.read_along::<G>(log, words))?))
}

struct Filter {
    numbers: RangeInclusive<u32>,
    about: Option<Key>,
    grep: Option<String>,
    chapter: Option<u32>,
    verbs: Vec<&'static Verb>,
    forced: bool,
    date: Option<NaiveDate>,
}

impl Filter {
    fn read<G: Game>(session: &Session<G>, position: Position, words: &mut Words) -> Result<Filter> {
        let (from, to) = read_range::<G>(&session.log, position, words)?;
        let verb = |words: &mut Words| {
            words.offer(|| G::MOVES.iter().map(|known| known.verb.word(words.lang()).to_owned()));
            let word = words.word("slot-move")?;
            order_verb::<G>(&word).ok_or_else(|| unknown(&word, crate::games::GameKind::of::<G>(), words.lang()))
        };
        let chapter = |words: &mut Words| match words.peek().is_some_and(|word| word.starts_with(char::is_numeric)) {
            true => words.number("slot-chapter"),
            false => Position::read_chapter::<G>(words),
        };
        Ok(Filter {
            numbers: from..=to.map_or(u32::MAX, |to| to.entry.number),
            about: words.flag(ABOUT, |words| G::thing(&session.point(position)?.state, words))?.map(G::key),
            grep: words.flag(GREP, |words| words.text("slot-text"))?.map(|text| normalize(&text)),
            chapter: words.flag(CYCLE, chapter)?,
            verbs: words.flags(MOVE, verb)?,
            forced: words.switch(FORCED),
            date: words.flag(DATE, read_date)?,
        })
    }

    /// Whether it asks for something that only an entry has.
    fn wants_entries(&self) -> bool {
        let ranged = self.numbers != (1..=u32::MAX) || self.chapter.is_some();
        ranged || self.about.is_some() || !self.verbs.is_empty() || self.forced || self.date.is_some()
    }

    fn finds(&self, text: &str) -> bool {
        self.grep.as_ref().is_none_or(|wanted| normalize(text).contains(wanted))
    }

    /// Cuts an entry's sentences down to those that the filter found it by.
    fn keeps(&self, item: &mut LogItem) -> bool {
        let report: &mut EntryReport = match item {
            LogItem::Operation { text, .. } => return !self.wants_entries() && self.finds(text),
            LogItem::Entry { report, .. } => report,
        };
        let verb = normalize(report.command.split(' ').next().unwrap_or_default());
        let fits = report.entry.is_some_and(|number| self.numbers.contains(&number))
            && self.chapter.is_none_or(|chapter| chapter == report.chapter)
            && self.date.is_none_or(|date| date == report.date)
            && (self.verbs.is_empty() || self.verbs.iter().any(|wanted| wanted.is(&verb)))
            && (!self.forced || report.force.is_some())
            && self.about.as_ref().is_none_or(|thing| report.narrow(thing, None));
        let note = report.note.iter().map(|note| &note.text);
        let mut own = note.chain([&report.command]).chain(&report.reason).chain(&report.force).chain(&report.remarks);
        if !fits || own.any(|text| self.finds(text)) {
            return fits;
        }
        report.told.retain(|sentence| self.finds(&sentence.text));
        !report.told.is_empty()
    }
}

pub(super) fn log<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let position = read_at(session, words)?;
    let filter = Filter::read(session, position, words)?;
    let (all, json) = (words.switch(ALL), words.switch(JSON));
    let with_told = words.switch(FULL) || filter.about.is_some() || filter.grep.is_some();
    let last = words.flag(LAST, |words| words.number("slot-number"))?;
    words.finish()?;

    let lang = screen.lang;
    let kept = |mut item: LogItem| filter.keeps(&mut item).then_some(item);
    let mut entries: Vec<LogItem> = if all {
        whole_record::<G>(&session.log, position, lang)?.into_iter().filter_map(kept).collect()
    } else {
        let line = session.log.line::<G>(position.branch, position.entry)?;
        let standing = |report| LogItem::Entry { standing: Standing::Stands, report: Box::new(report) };
        reports(&line, *filter.numbers.start(), Viewer::Host, lang).map(standing).filter_map(kept).collect()
    };
    entries.drain(..last.map_or(0, |last| entries.len().saturating_sub(last as usize)));
    if json {
        return screen.json(&LogView { entries });
    }
    if entries.is_empty() {
        screen.line(say!(lang, "log-nothing"));
    }
    let mut listing = Listing::default();
    let progress = Progress::new(msg!("progress-telling"), entries.len() as u64);
    for item in entries {
        progress.advance(1);
        match &item {
            LogItem::Operation { time, text } => {
                screen.put(0, Tone::Warning, format!("* {} {text}", time.with_timezone(&Local).format("%F %R")));
            }
            LogItem::Entry { standing, report } => {
                let hash = report.hash.filter(|_| all).map(|hash| hash.short()).unwrap_or_default();
                let tag = match standing {
                    Standing::Stands if !all => String::new(),
                    Standing::Stands => format!(" [{hash}]"),
                    Standing::Branch(name) => format!(" [{hash}, {}]", say!(lang, "log-branch", branch = name)),
                    Standing::Superseded => format!(" [{hash}, {}]", say!(lang, "log-superseded")),
                    Standing::LeftBehind => format!(" [{hash}, {}]", say!(lang, "log-left")),
                };
                listing.heading(report, screen);
                listing::entry(report, &tag, with_told, screen);
            }
        }
    }
    Ok(())
}
