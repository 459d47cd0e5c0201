//! How two states differ, thing by thing. It compares the games' sheets, so it needs to know no rule.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use serde::Serialize;
use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, DiffTag, diff_ratio, group_diff_ops};

use crate::engine::{Game, Sides, Stake, StakeKind, Viewer};
use crate::history::Fork;
use crate::lang::{Lang, msg, say};
use crate::log::{Hash, Recorded};
use crate::progress::Progress;
use crate::view::{Field, Key, Sheet};

/// A text up to this many characters is shown whole, before and after.
const SHORT_TEXT: usize = 40;
/// In a longer text, this many unchanged words are shown on each side of a change.
const CONTEXT: usize = 3;

/// How two states differ.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Diff {
    pub things: Vec<ThingChange>,
    /// A note that only one side has is empty on the other.
    pub notes: Vec<FieldChange>,
}

/// One thing that differs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ThingChange {
    pub name: String,
    pub kind: String,
    pub change: Change,
    pub fields: Vec<FieldChange>,
    /// Another thing in the diff has the same name. A building, for one, is called what the request for it was.
    #[serde(skip)]
    pub twin: bool,
    /// `None` for the game as a whole.
    #[serde(skip)]
    pub key: Option<Key>,
    /// What the difference means to the players.
    #[serde(skip)]
    pub stakes: Vec<Stake>,
}

impl ThingChange {
    fn new(Sheet { name, kind, .. }: Sheet, change: Change, fields: Vec<FieldChange>) -> ThingChange {
        ThingChange { name, kind, change, fields, twin: false, key: None, stakes: Vec::new() }
    }

    /// Each field's label, and its change as it would be said: "2 instead of 1".
    fn fields_as_said(&self, lang: Lang) -> Vec<(&'static str, String, String)> {
        let said = |field: &FieldChange| match (field.from.as_str(), field.to.as_str()) {
            (from, to) if from.chars().count().max(to.chars().count()) > SHORT_TEXT => say!(lang, "field-change.long"),
            ("", to) => to.to_owned(),
            (from, "") => say!(lang, "field-change.gone", from = from),
            (from, to) => say!(lang, "field-change", from = from, to = to),
        };
        self.fields.iter().map(|field| (field.id, field.label.clone(), said(field))).collect()
    }

    fn weighed<G: Game>(self, thing: G::Thing, [from, to]: [Option<&G::State>; 2], lang: Lang) -> ThingChange {
        let stakes = G::stakes(&Sides { thing, from, to, fields: &self.fields_as_said(lang) }, lang);
        ThingChange { key: Some(G::key(thing)), stakes, ..self }
    }
}

/// Which sides have a thing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Change {
    /// The second alone.
    Added,
    /// The first alone.
    Removed,
    /// Both.
    Changed,
}

/// One field on both sides, in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct FieldChange {
    #[serde(skip)]
    pub id: &'static str,
    pub label: String,
    pub from: String,
    pub to: String,
}

impl FieldChange {
    /// `c9 → c12`, or for a long text `… the [old → new] mill …`.
    pub(crate) fn in_short(&self) -> String {
        let or_dash = |text: &str| if text.is_empty() { "—".to_owned() } else { text.to_owned() };
        let whole = format!("{} → {}", or_dash(&self.from), or_dash(&self.to));
        if self.from.chars().count().min(self.to.chars().count()) <= SHORT_TEXT {
            return whole;
        }
        let [from, to] = [&self.from, &self.to].map(|text| text.split_whitespace().collect::<Vec<_>>());
        let ops = word_ops(&from, &to);
        if diff_ratio(&ops, from.len(), to.len()) < 0.5 || from == to {
            return whole;
        }
        let piece = |op: &DiffOp| {
            let (old, new) = (from[op.old_range()].join(" "), to[op.new_range()].join(" "));
            if op.tag() == DiffTag::Equal { old } else { format!("[{} → {}]", or_dash(&old), or_dash(&new)) }
        };
        let groups = group_diff_ops(ops, CONTEXT);
        let cut_start = groups.first().and_then(|ops| ops.first()).is_some_and(|op| op.old_range().start > 0);
        let cut_end = groups.last().and_then(|ops| ops.last()).is_some_and(|op| op.old_range().end < from.len());
        let pieces = |ops: &Vec<DiffOp>| {
            ops.iter().filter(|op| !op.old_range().is_empty() || !op.new_range().is_empty()).map(piece).collect()
        };
        let shown: Vec<String> = groups.iter().map(pieces).map(|group: Vec<String>| group.join(" ")).collect();
        format!("{}{}{}", if cut_start { "… " } else { "" }, shown.join(" … "), if cut_end { " …" } else { "" })
    }
}

/// `similar::TextDiff` would do, but it compiles every algorithm many times over, into more than a megabyte of code.
fn word_ops(from: &[&str], to: &[&str]) -> Vec<DiffOp> {
    let mut ops = Compact::new(Replace::new(Capture::new()), from, to);
    let deadline = Instant::now() + Duration::from_secs(1);
    let Ok(()) = myers::diff_deadline_raw(&mut ops, from, 0..from.len(), to, 0..to.len(), Some(deadline));
    ops.into_inner().into_inner().into_ops()
}

impl Diff {
    /// `from` is the state at the end of `fork.ours`, and `to` the state at the end of `fork.theirs`.
    pub(crate) fn between<G: Game>(from: &G::State, to: &G::State, fork: &Fork<G>, viewer: Viewer, lang: Lang) -> Diff {
        let mut things: Vec<ThingChange> =
            changed(G::overview(from, lang), G::overview(to, lang), lang).into_iter().collect();
        for overview in &mut things {
            let stake = |(_, label, change)| Stake {
                player: None,
                kind: StakeKind::Change,
                text: format!("{label}: {change}"),
            };
            // A long field of the overview is a list whose items speak for themselves.
            let is_short = |(.., change): &(&str, String, String)| *change != say!(lang, "field-change.long");
            overview.stakes = overview.fields_as_said(lang).into_iter().filter(is_short).map(stake).collect();
        }
        if from == to {
            return Diff { things, notes: notes(fork, viewer, lang) };
        }
        // Two branches may each have given the id r7 to a different request. Those are two things, and not one that
        // changed.
        let (ours, theirs) = (origins(&fork.ours), origins(&fork.theirs));
        let (before, after) = (G::things(from), G::things(to));
        let still: BTreeSet<G::Thing> = after.iter().copied().filter(|it| ours.get(it) == theirs.get(it)).collect();
        let progress = Progress::new(msg!("progress-comparing"), before.len() as u64);
        let mut paired = BTreeSet::new();
        for thing in before {
            progress.advance(1);
            if !still.contains(&thing) {
                things.push(alone(G::sheet(from, thing, lang), Change::Removed).weighed::<G>(
                    thing,
                    [Some(from), None],
                    lang,
                ));
                continue;
            }
            paired.insert(thing);
            if !G::is_unchanged(from, to, thing) {
                let change = changed(G::sheet(from, thing, lang), G::sheet(to, thing, lang), lang);
                things.extend(change.map(|it| it.weighed::<G>(thing, [Some(from), Some(to)], lang)));
            }
        }
        let added = after.into_iter().filter(|thing| !paired.contains(thing));
        things.extend(
            added.map(|thing| {
                alone(G::sheet(to, thing, lang), Change::Added).weighed::<G>(thing, [None, Some(to)], lang)
            }),
        );
        let mut bearers: BTreeMap<String, usize> = BTreeMap::new();
        things.iter().for_each(|thing| *bearers.entry(thing.name.clone()).or_default() += 1);
        things.iter_mut().for_each(|thing| thing.twin = bearers.get(&thing.name) > Some(&1));
        Diff { things, notes: notes(fork, viewer, lang) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.things.is_empty() && self.notes.is_empty()
    }
}

fn origins<G: Game>(side: &[Recorded<G>]) -> BTreeMap<G::Thing, Hash> {
    let minted = |entry: &Recorded<G>| {
        let origin = entry.origin();
        entry.as_move().map(G::minted).into_iter().flatten().map(move |thing| (thing, origin))
    };
    side.iter().flat_map(minted).collect()
}

fn changed(from: Sheet, to: Sheet, lang: Lang) -> Option<ThingChange> {
    let own = |sheet: &Sheet| -> Vec<Field> { sheet.fields.iter().filter(|it| !it.derived).cloned().collect() };
    let value = |sheet: &Sheet, label: &str| {
        sheet.fields.iter().find(|field| field.label == label).map(|field| field.value.clone()).unwrap_or_default()
    };
    if from == to {
        return None;
    }
    let mut fields = vec![
        FieldChange { id: "", label: say!(lang, "diff-name"), from: from.name.clone(), to: to.name.clone() },
        FieldChange { id: "", label: say!(lang, "diff-kind"), from: from.kind.clone(), to: to.kind.clone() },
    ];
    for Field { id, label, .. } in [own(&from), own(&to)].concat() {
        if fields.iter().skip(2).all(|seen| seen.label != label) {
            fields.push(FieldChange { id, from: value(&from, &label), to: value(&to, &label), label });
        }
    }
    fields.retain(|field| field.from != field.to);
    (!fields.is_empty()).then(|| ThingChange::new(from, Change::Changed, fields))
}

fn alone(sheet: Sheet, change: Change) -> ThingChange {
    let field = |Field { id, label, value, .. }| match change {
        Change::Added => FieldChange { id, label, from: String::new(), to: value },
        _ => FieldChange { id, label, from: value, to: String::new() },
    };
    let fields = sheet.fields.iter().filter(|it| !it.derived && !it.value.is_empty()).cloned().map(field).collect();
    ThingChange::new(sheet, change, fields)
}

fn notes<G: Game>(fork: &Fork<G>, viewer: Viewer, lang: Lang) -> Vec<FieldChange> {
    let readable = |side: &[Recorded<G>]| -> Vec<(Hash, String)> {
        let text = |entry: &Recorded<G>| Some(entry.as_note().filter(|it| viewer.may_read(&it.audience))?.text.clone());
        side.iter().filter_map(|entry| Some((entry.origin(), text(entry)?))).collect()
    };
    let (ours, mut theirs) = (readable(&fork.ours), readable(&fork.theirs));
    // A note that a revise replaced has a new origin. The two stand first, and the same moves follow both.
    let moves = |side: &[Recorded<G>]| -> Vec<Hash> {
        side.iter().filter(|it| it.as_move().is_some()).map(Recorded::origin).collect()
    };
    let lacks = |side: &[(Hash, String)], origin: Hash| side.iter().all(|(other, _)| *other != origin);
    if let (Some(old), Some(new)) = (ours.first(), theirs.first())
        && lacks(&theirs, old.0)
        && lacks(&ours, new.0)
        && moves(&fork.ours) == moves(&fork.theirs)
    {
        theirs[0].0 = old.0;
    }
    let mut unpaired: BTreeMap<Hash, String> = theirs.iter().cloned().collect();
    let change = |from: String, to: String| FieldChange { id: "", label: say!(lang, "diff-note"), from, to };
    let mut changes = Vec::new();
    for (origin, text) in ours {
        let twin = unpaired.remove(&origin).unwrap_or_default();
        if twin != text {
            changes.push(change(text, twin));
        }
    }
    let added = theirs.into_iter().filter(|(origin, _)| unpaired.contains_key(origin));
    changes.extend(added.map(|(_, text)| change(String::new(), text)));
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(from: &str, to: &str) -> String {
        FieldChange { id: "", label: String::new(), from: from.into(), to: to.into() }.in_short()
    }

    #[test]
    fn a_short_value_is_shown_whole() {
        assert_eq!(shown("c9", "c12"), "c9 → c12");
        assert_eq!(shown("", "Flea"), "— → Flea");
    }

    #[test]
    fn a_long_text_shows_the_words_that_changed() {
        let from = "All night the mould crept over the old gate and nobody came out to scrape it";
        assert_eq!(shown(from, &from.replace("old", "new")), "… crept over the [old → new] gate and nobody …");
    }
}
