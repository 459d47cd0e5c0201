//! What a name leads to: the thing's sheet, and its history as the chapters tell it.

use std::collections::{BTreeMap, HashMap};

use minijinja::value::Serde;
use minijinja::{Value, context};

use crate::chronicle::story::{Fact, Passage, Story};
use crate::view::{Block, Grid, Key, Sheet};

/// A history repeats the sentences of this many of its last chapters. It only links to the earlier ones.
const RETOLD_CHAPTERS: usize = 12;

/// What one chapter says of a thing.
struct Mention<'a> {
    /// The number of the passage that holds the chapter.
    passage: u32,
    label: &'a str,
    facts: Vec<&'a Fact>,
}

pub(super) struct Sheets<'a> {
    story: &'a Story,
    /// Has an entry for each thing that has a sheet.
    histories: HashMap<&'a Key, Vec<Mention<'a>>>,
}

impl<'a> Sheets<'a> {
    pub(super) fn new(story: &'a Story, passages: &[Passage<'a>]) -> Sheets<'a> {
        let mut histories: HashMap<&Key, Vec<Mention<'_>>> = story.sheets.iter().map(|(it, _)| (it, vec![])).collect();
        for (passage, chapter) in passages.iter().flat_map(|it| it.chapters.iter().map(|chapter| (it.number, chapter)))
        {
            let label = chapter.heading.label.as_str();
            for fact in chapter.parts.iter().flat_map(|part| &part.facts) {
                for (_, key) in &fact.names {
                    let Some(history) = histories.get_mut(key) else { continue };
                    match history.last_mut().filter(|last| last.label == label) {
                        Some(mention) if mention.facts.last().is_some_and(|last| std::ptr::eq(*last, fact)) => {}
                        Some(mention) => mention.facts.push(fact),
                        None => history.push(Mention { passage, label, facts: vec![fact] }),
                    }
                }
            }
        }
        Sheets { story, histories }
    }

    pub(super) fn has(&self, key: &Key) -> bool {
        self.histories.contains_key(key)
    }

    /// The values for `sheet.html`, for each closing page. An owner's name leads to the first page of that owner.
    pub(super) fn pages(&self) -> impl Iterator<Item = Value> {
        let pages = &self.story.standings;
        pages.iter().enumerate().map(|(index, page)| {
            let key = page.owner.as_ref().filter(|_| pages[..index].iter().all(|other| other.owner != page.owner));
            context!(
                title => page.title.as_str(),
                owner => Serde(&page.owner),
                key => Serde(key),
                blocks => Serde(&page.blocks),
                history => key.and_then(|key| self.history(key)),
                is_folded => false,
            )
        })
    }

    /// The values for `sheet.html`, for each thing that has no closing page. They are sorted by kind and by name.
    pub(super) fn index(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = Value>)> {
        let has_page = |key: &Key| self.story.standings.iter().any(|page| page.owner.as_ref() == Some(key));
        let mut kinds: BTreeMap<&str, Vec<&(Key, Sheet)>> = BTreeMap::new();
        for item in self.story.sheets.iter().filter(|(key, _)| !has_page(key)) {
            kinds.entry(&item.1.kind).or_default().push(item);
        }
        kinds.into_iter().map(move |(kind, mut sheets)| {
            sheets.sort_by_cached_key(|(_, sheet)| sheet.name.to_lowercase().replace('ё', "е"));
            (kind, sheets.into_iter().map(|(key, sheet)| self.folded(key, sheet)))
        })
    }

    fn folded(&self, key: &Key, sheet: &Sheet) -> Value {
        let filled = sheet.fields.iter().filter(|field| !field.value.is_empty());
        let rows = filled.map(|field| vec![field.label.clone(), field.value.clone()]).collect();
        context!(
            title => sheet.name.as_str(),
            owner => (),
            key => Serde(key),
            blocks => Serde([Block::Grid(Grid { header: Vec::new(), rows })]),
            history => self.history(key),
            is_folded => true,
        )
    }

    fn history(&self, key: &Key) -> Option<Value> {
        let history = self.histories.get(key).filter(|history| !history.is_empty())?;
        let (earlier, retold) = history.split_at(history.len().saturating_sub(RETOLD_CHAPTERS));
        let link = |it: &Mention<'_>| context!(number => it.passage, label => it.label);
        let retell = |it: &Mention<'_>| {
            let text = it.facts.iter().map(|fact| fact.text.as_str()).collect::<Vec<_>>().join(" ");
            context!(number => it.passage, label => it.label, text)
        };
        Some(context!(
            earlier => earlier.iter().map(link).collect::<Value>(),
            retold => retold.iter().map(retell).collect::<Value>(),
        ))
    }
}
