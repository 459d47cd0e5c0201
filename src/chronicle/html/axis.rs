//! What the figures share: an axis of chapters, and the number of colours.

use minijinja::{Value, context};

/// How many colours the style sheet has for owners and series.
pub(super) const HUES: usize = 8;

/// A run of chapters laid across a figure's width.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub first: u32,
    pub last: u32,
}

impl Axis {
    /// A chapter's position on the axis, in percent. A chapter outside the axis is put at the nearer end.
    pub(super) fn at(self, chapter: u32) -> f64 {
        let steps = chapter.min(self.last).saturating_sub(self.first);
        rounded(100.0 * f64::from(steps) / f64::from(self.last.saturating_sub(self.first).max(1)))
    }

    pub(super) fn ticks(self) -> Value {
        let step = round_step(u64::from(self.last.saturating_sub(self.first)), 8);
        let marked = (u64::from(self.first).next_multiple_of(step)..=u64::from(self.last)).step_by(step as usize);
        marked.map(|chapter| context!(label => chapter, x => self.at(chapter as u32))).collect()
    }
}

/// The least of 1, 2, 5, 10, 20… that covers `span` in at most `steps` steps.
pub(super) fn round_step(span: u64, steps: u64) -> u64 {
    let mut round = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    round.find(|step| span.div_ceil(*step) <= steps).unwrap_or(span)
}

pub(super) fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
