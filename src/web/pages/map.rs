//! Arranges a map as a ring of boxes round an empty middle, through which the ways between them run.
//!
//! A place keeps its box whatever is built, so the table comes to know where to look.

use serde::Serialize;

use crate::view::{Named, Panorama, Region};

/// How far inside the ring a way bends, in boxes from the edge.
const INSET: f32 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// It has a box for every place.
    Ring,
    /// Two columns, or two rows, of the places where there is something.
    Tall,
    Wide,
}

#[derive(Serialize)]
pub(super) struct MapGrid {
    columns: usize,
    rows: usize,
    /// Row by row. Each place comes with those that an open way leads to, and then a planned one.
    boxes: Vec<Option<(Region, [Vec<Named>; 2])>>,
    /// Each as an SVG path in which a box is one unit, and whether it is open.
    ways: Vec<(String, bool)>,
    /// The places that have no box.
    empty: Vec<Named>,
}

/// The boxes of the grid's edge, clockwise from the top left, as columns and rows.
fn ring(columns: usize, rows: usize) -> Vec<[usize; 2]> {
    let (top, right) = ((0..columns).map(|x| [x, 0]), (1..rows).map(|y| [columns - 1, y]));
    let (bottom, left) = ((0..columns - 1).rev().map(|x| [x, rows - 1]), (1..rows - 1).rev().map(|y| [0, y]));
    top.chain(right).chain(bottom).chain(left).collect()
}

/// Where a way bends, along a side of that many boxes. Between two rows it has to bend beyond the gap to reach it.
fn bend(at: f32, boxes: usize) -> f32 {
    if boxes == 2 { 1.0 + (1.0 - at) / 3.0 } else { at.clamp(INSET, boxes as f32 - INSET) }
}

pub(super) fn grid(Panorama { regions, ways, .. }: &Panorama, shape: Shape) -> MapGrid {
    let is_shown = |it: &&Region| {
        let has_way = ways.iter().flat_map(|way| &way.ends).any(|end| it.name.key.as_ref() == Some(end));
        let contents = it.holdings.len() + it.visitors.len() + it.arriving.len() + it.things.len();
        shape == Shape::Ring || has_way || contents > 0 || it.danger.is_some()
    };
    let (regions, empty): (Vec<&Region>, Vec<&Region>) = regions.iter().partition(is_shown);
    let half = regions.len().div_ceil(2).max(2);
    let (columns, rows) = match shape {
        Shape::Ring => (4, (half - 2).max(3)),
        Shape::Tall => (2, half),
        Shape::Wide => (half, 2),
    };
    let places = ring(columns, rows);
    let index = |key| regions.iter().position(|region| region.name.key.as_ref() == Some(key));
    let links: Vec<([usize; 2], bool)> =
        ways.iter().filter_map(|way| Some(([index(&way.ends[0])?, index(&way.ends[1])?], way.open))).collect();
    let path = |&(ends, is_open): &([usize; 2], bool)| {
        let [from, to] = ends.map(|end| places[end].map(|at| at as f32 + 0.5));
        let inner = |[x, y]: [f32; 2]| [bend(x, columns), bend(y, rows)];
        let are_neighbours = (from[0] - to[0]).abs() + (from[1] - to[1]).abs() < 1.5;
        let bends = if are_neighbours { [from, to] } else { [inner(from), inner(to)] };
        let [from, first, second, to] = [from, bends[0], bends[1], to].map(|[x, y]| format!("{x:.1} {y:.1}"));
        (format!("M{from}C{first} {second} {to}"), is_open)
    };
    let beyond = |own: usize, open: bool| {
        let others = links.iter().filter(|(ends, is_open)| *is_open == open && ends.contains(&own));
        others.map(|(ends, _)| regions[ends[0] + ends[1] - own].name.clone()).collect()
    };
    let at = |place: [usize; 2]| {
        let own = places.iter().position(|it| *it == place)?;
        Some(((*regions.get(own)?).clone(), [beyond(own, true), beyond(own, false)]))
    };
    let boxes = (0..rows).flat_map(|y| (0..columns).map(move |x| [x, y])).map(at).collect();
    let empty = empty.iter().map(|it| it.name.clone()).collect();
    MapGrid { columns, rows, boxes, ways: links.iter().map(path).collect(), empty }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Calendar;

    #[test]
    fn every_place_gets_a_box_however_many_there_are() {
        for (count, shape) in
            (0..30).flat_map(|count| [Shape::Ring, Shape::Tall, Shape::Wide].map(|shape| (count, shape)))
        {
            let (holdings, visitors, arriving, things) = Default::default();
            let danger = Some(String::new());
            let region = Region { name: String::new().into(), holdings, visitors, arriving, things, danger };
            let (holdings, loose, ways) = Default::default();
            let calendar = Calendar { columns: Vec::new(), rows: Vec::new() };
            let grid = grid(&Panorama { holdings, loose, calendar, regions: vec![region; count], ways }, shape);
            assert_eq!(grid.boxes.iter().flatten().count(), count);
        }
    }
}
