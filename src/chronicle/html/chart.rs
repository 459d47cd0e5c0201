//! Charts: lines for levels, and bands for who holds what.

use minijinja::{Value, context};

use super::axis::{Axis, HUES, round_step, rounded};
use crate::chronicle::figures::{Chart, Series};
use crate::chronicle::story::Story;
use crate::view::Reading;

/// A screen cannot show more readings than this across; a longer game is sampled.
const MOST_READINGS: u32 = 300;

pub(super) fn draw_all(story: &Story) -> Vec<Value> {
    let mut numbers = story.chapters.iter().map(|chapter| chapter.number);
    let (Some(first), Some(last)) = (numbers.next(), numbers.next_back()) else { return Vec::new() };
    // If the log starts at cycle 30, the set-up (chapter 0) is drawn at 29, so that the chart is not mostly empty.
    let second = story.chapters.get(1).map_or(first, |chapter| chapter.number);
    let axis = Axis { first: first.max(second.saturating_sub(1)), last };
    story.charts.iter().filter_map(|chart| draw(story, chart, axis)).collect()
}

/// Returns `None` if no reading of the chart ever changed.
fn draw(story: &Story, chart: &Chart, axis: Axis) -> Option<Value> {
    chart.series.iter().find(|series| series.changes.len() > 1)?;
    // There are only so many colours, and those who are still in the game get them.
    let mut shown: Vec<&Series> = chart.series.iter().collect();
    shown.sort_by_key(|series| std::cmp::Reverse(series.until));
    shown.truncate(HUES);
    let step = axis.last.saturating_sub(axis.first).div_ceil(MOST_READINGS).max(1);
    let sampled: Vec<u32> = (axis.first..axis.last).step_by(step as usize).chain([axis.last]).collect();
    let is_held = |series: &&Series| matches!(series.at(series.until), Some(Reading::Holder(_)));
    let (held, levelled): (Vec<&Series>, Vec<&Series>) = shown.into_iter().partition(is_held);
    Some(context!(
        title => chart.title.as_str(),
        ticks => axis.ticks(),
        plot => plot(story, &levelled, axis, &sampled),
        holding => bands(&held, axis, &sampled),
    ))
}

fn level(reading: &Reading) -> Option<i64> {
    if let Reading::Level(level) = reading { Some(*level) } else { None }
}

fn plot(story: &Story, all: &[&Series], axis: Axis, sampled: &[u32]) -> Option<Value> {
    let levels = all.iter().flat_map(|series| &series.changes).filter_map(|change| level(&change.reading));
    let (low, high) = (levels.clone().min()?.min(0), levels.max()?.max(1));
    let step = round_step(high.abs_diff(low), 5) as f64;
    let (floor, ceiling) = ((low as f64 / step).floor() as i64, (high as f64 / step).ceil() as i64);
    let y = |level: f64| rounded(100.0 * (ceiling as f64 - level / step) / (ceiling - floor) as f64);
    // An owner has the same colour here as in the chapters, unless that would give two lines one colour.
    let own_hue = |series: &Series| Some(story.owners.iter().position(|owner| owner.name == series.name)? % HUES);
    let mut free: Vec<usize> = (0..HUES).collect();
    let lines = all.iter().map(|series| {
        let place = free.iter().position(|hue| Some(*hue) == own_hue(series)).unwrap_or(0);
        let point = |at: &u32| Some(format!("{},{}", axis.at(*at), y(level(series.at(*at)?)? as f64)));
        context!(
            name => series.name.as_str(),
            hue => free.remove(place),
            last => series.at(series.until).and_then(level),
            points => sampled.iter().filter_map(point).collect::<Vec<_>>().join(" "),
        )
    });
    let marks = (floor..=ceiling).map(|mark| mark as f64 * step).map(|it| context!(label => it as i64, y => y(it)));
    Some(context!(lines => lines.collect::<Value>(), marks => marks.collect::<Value>()))
}

fn bands(all: &[&Series], axis: Axis, sampled: &[u32]) -> Option<Value> {
    let mut holders: Vec<&str> = Vec::new();
    let mut bands = Vec::new();
    for series in all {
        // A reading is taken at a chapter's end, so it colours the stretch that leads up to it.
        let stretches: Vec<(u32, u32)> = sampled.iter().copied().zip(sampled.iter().copied().skip(1)).collect();
        let mut runs = Vec::new();
        for run in stretches.chunk_by(|one, next| series.at(one.1) == series.at(next.1)) {
            let (Some(&(from, _)), Some(&(_, to))) = (run.first(), run.last()) else { continue };
            let Some(Reading::Holder(holder)) = series.at(to).filter(|it| **it != Reading::Holder(String::new()))
            else {
                continue;
            };
            if !holders.contains(&holder.as_str()) {
                holders.push(holder);
            }
            let (x, width) = (axis.at(from), rounded(axis.at(to) - axis.at(from)));
            let number = holders.iter().position(|name| name == holder).unwrap_or(0);
            runs.push(context!(x, width, holder => holder_look(number, holder)));
        }
        bands.push(context!(name => series.name.as_str(), runs));
    }
    let legend = holders.iter().enumerate().map(|(number, name)| holder_look(number, name));
    (!bands.is_empty()).then(|| context!(bands, holders => legend.collect::<Value>()))
}

/// Holders take colours from the end of the palette, because owners take them from its start. Every other one is
/// striped, for readers who cannot tell the colours apart.
fn holder_look(number: usize, name: &str) -> Value {
    context!(name, hue => HUES - 1 - number % HUES, is_striped => number % 2 == 1)
}
