//! Lays the places out in a ring, two to a row, so that no number of them overlap.

use minijinja::{Value, context};

use super::rounded;
use crate::view::{Key, Map, MapNode};

const WIDTH: f64 = 540.0;
const BOX_WIDTH: f64 = 176.0;
const LINE: f64 = 23.0;
const PADDING: f64 = 20.0;
const GAP: f64 = 24.0;
/// The least room between two places of a row, for the ways to pass through.
const LANE: f64 = 110.0;
const MOST_DWELLERS: usize = 4;
/// What fits in a box. The whole name is in its tooltip, and in the list under the map.
const MOST_LETTERS: usize = 14;

pub(super) fn draw(map: &Map) -> Value {
    let row_height = map.places.iter().map(height).fold(0.0, f64::max) + GAP;
    let count = map.places.len();
    let last_row = count / 2;
    // The first place is at the top; the rest go down the right side and up the left.
    let centre = |number: usize| {
        let (row, side) = if number <= last_row { (number, 1.0) } else { (count - number, -1.0) };
        let height_on_ring = 4.0 * row as f64 / count as f64 - 1.0;
        let reach = (1.0 - height_on_ring * height_on_ring).max(0.0).sqrt() * (WIDTH - BOX_WIDTH) / 2.0;
        let is_paired = row > 0 && 2 * row != count;
        let reach = if is_paired { reach.max(BOX_WIDTH / 2.0 + LANE / 2.0) } else { 0.0 };
        (rounded(WIDTH / 2.0 + side * reach), rounded((row as f64 + 0.5) * row_height))
    };
    let whole_height = (last_row + 1) as f64 * row_height;
    // Ways meet a place on the side that faces the ring's middle, and bend that way, so they pass behind no other.
    let gate = |number: usize, place: &MapNode| match centre(number) {
        (x, y) if x != WIDTH / 2.0 => (rounded(x + (BOX_WIDTH / 2.0).copysign(WIDTH / 2.0 - x)), y),
        (x, y) => (x, y + (height(place) / 2.0).copysign(whole_height / 2.0 - y)),
    };
    let end = |key: &Key| map.places.iter().enumerate().find(|(_, place)| place.key == *key);
    let ways = map.ways.iter().filter_map(|way| {
        let (one, other) = (end(&way.ends[0])?, end(&way.ends[1])?);
        let ((x1, y1), (x2, y2)) = (gate(one.0, one.1), gate(other.0, other.1));
        let (bend_x, bend_y) = (rounded((x1 + x2 + 2.0 * WIDTH) / 6.0), rounded((y1 + y2) / 2.0));
        Some(context!(
            path => format!("M{x1} {y1}Q{bend_x} {bend_y} {x2} {y2}"),
            gates => vec![context!(x => x1, y => y1), context!(x => x2, y => y2)],
            open => way.open,
            name => format!("{} — {}", one.1.name, other.1.name),
        ))
    });
    let places = map.places.iter().enumerate().map(|(number, place)| {
        let (x, y) = centre(number);
        let top = y - height(place) / 2.0;
        let lines = lines(place).into_iter().zip(1..);
        let lines = lines.map(|(text, line)| context!(text, y => top + PADDING / 4.0 + LINE * f64::from(line)));
        context!(
            x,
            left => rounded(x - BOX_WIDTH / 2.0),
            top,
            width => BOX_WIDTH,
            height => height(place),
            name => place.name.as_str(),
            dwellers => place.dwellers.clone(),
            lines => lines.collect::<Value>(),
        )
    });
    context!(
        title => map.title.as_str(),
        width => WIDTH,
        height => whole_height,
        places => places.collect::<Value>(),
        ways => ways.collect::<Value>(),
    )
}

fn height(place: &MapNode) -> f64 {
    PADDING + LINE * (1 + place.dwellers.len().min(MOST_DWELLERS)) as f64
}

fn lines(place: &MapNode) -> Vec<String> {
    let named = if place.dwellers.len() > MOST_DWELLERS { MOST_DWELLERS - 1 } else { MOST_DWELLERS };
    let shortened = |name: &String| match name.chars().count() {
        ..=MOST_LETTERS => name.clone(),
        _ => name.chars().take(MOST_LETTERS - 1).chain(['…']).collect(),
    };
    let others = place.dwellers.len().saturating_sub(named);
    let names = [&place.name].into_iter().chain(place.dwellers.iter().take(named));
    names.map(shortened).chain((others > 0).then(|| format!("+{others}"))).collect()
}
