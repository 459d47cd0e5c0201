//! Draws the map: a box for each place, with whole names, and a line for each way.

use minijinja::{Value, context};

use super::axis::rounded;
use super::map_layout::{Route, Side, arrange};
use crate::view::{Key, Map, MapNode};

/// The box and four lanes on each side come to the width of a phone, so that the text is not scaled down there.
const BOX_WIDTH: f64 = 220.0;
const LANE: f64 = 13.0;
const MARGIN: f64 = 8.0;
const PADDING: f64 = 10.0;
const GAP: f64 = 26.0;
const LINE: f64 = 19.0;
/// The least distance between two ways where they meet a box.
const PORT_GAP: f64 = 12.0;
/// The sizes that the style sheet gives to a place's name, and to those who live there.
const NAME_SIZE: f64 = 15.0;
const DWELLER_SIZE: f64 = 13.0;

struct Row<'a> {
    place: &'a MapNode,
    /// Each line of text, and whether it is part of the place's name.
    lines: Vec<(String, bool)>,
    top: f64,
    height: f64,
}

pub(super) fn draw(map: &Map) -> Value {
    let index = |key: &Key| map.places.iter().position(|place| place.key == *key);
    let (ways, ends): (Vec<_>, Vec<[usize; 2]>) =
        map.ways.iter().filter_map(|way| Some((way, [index(&way.ends[0])?, index(&way.ends[1])?]))).unzip();
    let (order, routes) = arrange(map.places.len(), &ends);
    let left = MARGIN + LANE * routes.iter().map(|route| route.lane).max().unwrap_or(0).max(3) as f64;

    let (mut rows, mut top) = (Vec::new(), MARGIN);
    for (row, place) in order.iter().map(|index| &map.places[*index]).enumerate() {
        let name = wrap(&place.name, NAME_SIZE).into_iter().map(|line| (line, true));
        let dwellers = wrap(&place.dwellers.join(", "), DWELLER_SIZE).into_iter().map(|line| (line, false));
        let lines: Vec<(String, bool)> = name.chain(dwellers).collect();
        let most_ports = ports(&routes, row, Side::Left).len().max(ports(&routes, row, Side::Right).len());
        let height = 2.0 * PADDING + f64::max(LINE * lines.len() as f64, PORT_GAP * most_ports as f64);
        rows.push(Row { place, lines, top, height });
        top += height + GAP;
    }

    let way = |route: &Route| {
        let (path, gates) = path(route, &routes, &rows, left);
        context!(
            path,
            gates => gates.map(|(x, y)| context!(x, y)).to_vec(),
            open => ways[route.way].open,
            name => ends[route.way].map(|place| map.places[place].name.as_str()).join(" — "),
        )
    };
    let place = |row: &Row<'_>| {
        let first = row.top + (row.height - LINE * row.lines.len() as f64) / 2.0 + 0.75 * LINE;
        let line = |((text, is_name), number): (&(String, bool), u32)| context!(text => text.as_str(), is_name => *is_name, y => rounded(first + LINE * f64::from(number)));
        context!(
            top => row.top,
            height => row.height,
            name => row.place.name.as_str(),
            dwellers => row.place.dwellers.clone(),
            lines => row.lines.iter().zip(0..).map(line).collect::<Value>(),
        )
    };
    context!(
        title => map.title.as_str(),
        width => 2.0 * left + BOX_WIDTH,
        height => top - GAP + MARGIN,
        left,
        box_width => BOX_WIDTH,
        places => rows.iter().map(place).collect::<Value>(),
        ways => routes.iter().map(way).collect::<Value>(),
        has_planned => ways.iter().any(|way| !way.open),
    )
}

/// The ways that meet one side of a row's box, from its top down, in the order in which they do not cross.
fn ports(routes: &[Route], row: usize, side: Side) -> Vec<usize> {
    let mut meeting: Vec<&Route> =
        routes.iter().filter(|it| it.side == side && [it.top, it.bottom].contains(&row)).collect();
    meeting.sort_by_key(|route| if route.bottom == row { route.lane } else { usize::MAX - route.lane });
    meeting.into_iter().map(|route| route.way).collect()
}

/// A way's SVG path, and the two points at which it meets its boxes.
fn path(route: &Route, routes: &[Route], rows: &[Row<'_>], left: f64) -> (String, [(f64, f64); 2]) {
    let (x, outward) = match route.side {
        Side::Left => (left, -1.0),
        Side::Right => (left + BOX_WIDTH, 1.0),
        Side::Middle => {
            let (x, from, to) =
                (left + BOX_WIDTH / 2.0, rows[route.top].top + rows[route.top].height, rows[route.bottom].top);
            return (format!("M{x} {from}V{to}"), [(x, from), (x, to)]);
        }
    };
    let [from, to] = [route.top, route.bottom].map(|row| {
        let ports = ports(routes, row, route.side);
        let number = ports.iter().position(|way| *way == route.way).unwrap_or(0) as f64;
        rounded(rows[row].top + rows[row].height / 2.0 + PORT_GAP * (number - (ports.len() as f64 - 1.0) / 2.0))
    });
    let reach = LANE * route.lane as f64 + 3.0;
    let (lane, bend) = (x + outward * reach, reach.min((to - from) / 2.0));
    let (down, up) = (rounded(from + bend), rounded(to - bend));
    (format!("M{x} {from}Q{lane} {from} {lane} {down}V{up}Q{lane} {to} {x} {to}"), [(x, from), (x, to)])
}

/// Breaks text into lines that fit a box: between words if it can, and else within one.
fn wrap(text: &str, font_size: f64) -> Vec<String> {
    let fits = |line: &str, more: &str| {
        line.chars().chain(more.trim_end().chars()).map(width).sum::<f64>() * font_size <= BOX_WIDTH - PADDING
    };
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive([' ', '-']) {
        let fragments = if fits("", word) { vec![word] } else { word.split_inclusive(|_| true).collect() };
        for fragment in fragments {
            match lines.last_mut() {
                Some(line) if fits(line, fragment) => line.push_str(fragment),
                _ => lines.push(fragment.to_owned()),
            }
        }
    }
    lines
}

/// A letter's width in ems. The reader's font is not known, so these are the widths of a very wide bold one.
fn width(letter: char) -> f64 {
    match letter {
        'Ш' | 'Щ' | 'Ж' | 'Ю' | 'Ы' | 'W' => 1.35,
        'М' | 'Ф' | 'M' | 'ш' | 'щ' | 'ж' | 'ю' | 'ы' | 'ф' | 'm' | 'w' | '@' | '%' => 1.05,
        ' ' | ',' | '.' | '-' | '\'' | 'i' | 'l' => 0.42,
        'a'..='z' | 'а'..='я' | 'ё' | '0'..='9' => 0.72,
        ..='\u{4ff}' => 0.9,
        _ => 1.35,
    }
}
