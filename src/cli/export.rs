//! `export`: the chronicle for one audience, or the branch as a script for the host.

use std::path::PathBuf;

use super::commands::{FOR, FROM, JSON, TO, read_at};
use super::screen::{Afterwards, Screen};
use crate::campaign::{Session, read_reader};
use crate::chronicle::{self, Edition, Format};
use crate::error::{Error, Result};
use crate::game::{Game, Viewer};
use crate::history::{Position, script};
use crate::lang::{msg, say};
use crate::log::Store;
use crate::words::{Flag, Keyword, Takes, Verb, Words};

const FORMAT: Flag = Flag::new("format", "формат", Takes::One);
const OUTPUT: Flag = Flag::new("output", "в", Takes::One).short('o');
pub(super) const EXPORT: Verb =
    Verb {
        name: "export", ru: &["хроника", "экспорт"], group: "group-story", flags: &[FORMAT, FOR, FROM, TO, OUTPUT]
    };

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Chronicle(Format),
    Script,
}

const SHAPES: &[Keyword<Shape>] = &[
    Keyword::new(Shape::Chronicle(Format::Markdown), &["md", "markdown"], &["текст"]),
    Keyword::new(Shape::Chronicle(Format::Html), &["html", "htm"], &["страница"]),
    Keyword::new(Shape::Chronicle(Format::Chat), &["chat"], &["чат"]),
    Keyword::new(Shape::Chronicle(Format::Json), &["json"], &["json"]),
    Keyword::new(Shape::Script, &["script"], &["сценарий"]),
];

pub(super) fn export<G: Game>(session: &mut Session<G>, words: &mut Words, screen: &mut Screen) -> Result<()> {
    let (log, lang) = (&session.log, screen.lang);
    let position = read_at(session, words)?;
    let point = session.point(position)?;
    let output = words.flag(OUTPUT, |words| words.word("slot-file"))?.filter(|path| path != "-").map(PathBuf::from);
    let asked = words.flag(FORMAT, |words| words.keyword("slot-format", SHAPES))?;
    let asked = asked.or_else(|| words.switch(JSON).then_some(Shape::Chronicle(Format::Json)));
    // A script holds every secret, so no file name brings one about unasked.
    let by_ending = || Keyword::find(SHAPES, output.as_ref()?.extension()?.to_str()?).filter(|it| *it != Shape::Script);
    let shape = asked.or_else(by_ending).unwrap_or(Shape::Chronicle(Format::Markdown));
    let viewer = words.flag(FOR, |words| read_reader::<G>(&point.state, words))?;
    let (from, to) = (words.flag(FROM, Position::read_chapter::<G>)?, words.flag(TO, Position::read_chapter::<G>)?);
    words.finish()?;

    if output.as_ref().is_some_and(|path| Store::owns(&path.canonicalize().unwrap_or_else(|_| path.clone()))) {
        return Err(Error::usage(msg!("export-own-file")).hint(msg!("export-own-file.hint")));
    }
    let (line, title) = (log.line::<G>(position.branch, position.entry)?, &log.refs().title);
    let text = match shape {
        Shape::Script if viewer.is_some_and(|it| it != Viewer::Host) || from.or(to).is_some() => {
            return Err(Error::usage(msg!("export-script-whole")).hint(msg!("export-script-whole.hint")));
        }
        Shape::Script => script(&line, title, lang),
        Shape::Chronicle(format) => {
            let edition = Edition { title, lang, viewer: viewer.unwrap_or(Viewer::Table), from, to };
            chronicle::export(&line, &edition, format)?
        }
    };
    match output {
        Some(path) => {
            screen.line(say!(lang, "export-written", file = path.display().to_string()));
            screen.afterwards.push(Afterwards::Write(path, text));
        }
        None => screen.document(text),
    }
    Ok(())
}
