//! The parts of a story that are taken from the state at its end: the cast and the closing pages.

use crate::chronicle::edition::{Edition, Format};
use crate::chronicle::story::{CastMember, Chapter, ClosingPage, FactKind, Owner, Part, Story};
use crate::engine::{Game, Viewer};
use crate::games::GameKind;
use crate::lang::say;

pub(super) struct Closing<'a, G: Game> {
    pub edition: &'a Edition<'a>,
    pub format: Format,

    pub end: &'a G::State,
    pub appearances: &'a [G::Thing],
}

impl<G: Game> Closing<'_, G> {
    /// A story without its timeline and charts. `owners` are those who had a part in the chapters or the timeline.
    pub(super) fn story(&self, mut chapters: Vec<Chapter>, owners: &[G::Thing]) -> Story {
        let (edition, state, lang) = (self.edition, self.end, self.edition.lang);
        tidy(&mut chapters);
        let players = G::players(state);
        let private_copy = match edition.viewer {
            Viewer::All => None,
            Viewer::Host => Some(say!(lang, "chronicle-copy.host")),
            Viewer::Player(id) => {
                let name = players.iter().find(|player| player.id == id).map(|player| player.name.clone());
                Some(say!(lang, "chronicle-copy", name = name.unwrap_or_else(|| say!(lang, "chronicle-somebody"))))
            }
        };
        let mut all_owners: Vec<Owner> = Vec::new();
        for thing in players.iter().filter_map(|player| player.seat).chain(owners.iter().copied()) {
            let owner = Owner { key: G::key(thing), name: G::title(state, thing, lang) };
            all_owners.extend(Some(owner).filter(|owner| !all_owners.contains(owner)));
        }
        let cast = players.into_iter().map(|it| CastMember {
            name: it.name,
            role: G::part_of(state, it.id, lang),
            seat: it.seat.map(G::key),
        });
        let mut story = Story {
            title: edition.title.to_owned(),
            game: GameKind::of::<G>(),
            lang,
            unit: G::CHAPTER_LETTER,
            private_copy,
            note_style: edition.notes,
            cast: cast.collect(),
            owners: all_owners,
            chapters,
            standings: edition.closing.unwrap_or_default().to_vec(),
            serving: edition.serving.cloned(),
            ..Story::default()
        };
        if edition.has_closing_pages() && !self.format.is_message() {
            story.standings = G::standings(state, lang).into_iter().map(ClosingPage::of::<G>).collect();
            story.now = Some(G::heading(state, lang).in_full());
            story.map = G::map(state, lang);
        }
        if edition.closing.is_none() && self.format == Format::Html {
            let sheet = |&thing: &G::Thing| Some((G::key(thing), G::profile(state, thing, lang)?));
            story.sheets = self.appearances.iter().filter_map(sheet).collect();
        }
        story
    }
}

/// Drops the empty parts, and marks the quiet chapters.
fn tidy(chapters: &mut Vec<Chapter>) {
    let has_words = |part: &Part| !part.notes.is_empty() || !part.descriptions.is_empty();
    let is_routine = |part: &Part| part.facts.iter().all(|fact| fact.kind == FactKind::Minor && fact.grid.is_none());
    for chapter in chapters.iter_mut() {
        chapter.parts.retain(|part| has_words(part) || !part.facts.is_empty() || part.evening.is_some());
        chapter.quiet = chapter.number > 0 && chapter.parts.iter().all(|part| !has_words(part) && is_routine(part));
    }
    // The story may begin with an empty set-up, or with an entry that does nothing but open the next chapter.
    if chapters.first().is_some_and(|first| first.parts.is_empty() && (first.number == 0 || chapters.len() > 1)) {
        chapters.remove(0);
    }
}
