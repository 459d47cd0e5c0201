//! Arranges a map as one column of places, with the ways between them running down its two sides.
//!
//! A column fits a phone however many places there are, and a way beside it cannot pass through a place.

/// How much work may go into finding a good order, counted in pairs of ways compared.
const EFFORT: usize = 4_000_000;
/// One crossing is as bad as this many rows of detour.
const CROSSING_COST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    /// The way joins two neighbours in the column, and goes straight down.
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Route {
    /// The way's index in the list that was given.
    pub way: usize,
    /// The rows of its ends.
    pub top: usize,
    pub bottom: usize,
    pub side: Side,
    /// How far it runs from the column, counted from 1.
    pub lane: usize,
}

impl Route {
    fn crosses(&self, other: &Route) -> bool {
        let (upper, lower) = if self.top < other.top { (self, other) } else { (other, self) };
        upper.top < lower.top && lower.top < upper.bottom && upper.bottom < lower.bottom
    }
}

/// Returns the places' indexes from the top of the column down, and a route for each way.
pub(super) fn arrange(places: usize, ways: &[[usize; 2]]) -> (Vec<usize>, Vec<Route>) {
    let mut order: Vec<usize> = (0..places).collect();
    let (mut routes, mut cost) = route(&order, ways);
    // Each place is tried in each other row, round after round, until no such move is an improvement.
    let moves = (0..places).flat_map(|from| (0..places).map(move |to| (from, to))).cycle();
    let mut failures = 0;
    for (from, to) in moves.take(EFFORT / (ways.len().pow(2) + places + 1)) {
        let mut tried = order.clone();
        let place = tried.remove(from);
        tried.insert(to, place);
        match route(&tried, ways) {
            (better, less) if less < cost => (order, routes, cost, failures) = (tried, better, less, 0),
            _ if failures == places * places => break,
            _ => failures += 1,
        }
    }
    (order, routes)
}

/// Routes the shortest ways first, each on the side where it crosses fewer others. Also returns the cost of the result.
fn route(order: &[usize], ways: &[[usize; 2]]) -> (Vec<Route>, usize) {
    let mut rows = vec![0; order.len()];
    order.iter().enumerate().for_each(|(row, place)| rows[*place] = row);
    let straight = |(way, ends): (usize, &[usize; 2])| {
        let [one, other] = ends.map(|place| rows[place]);
        Route { way, top: one.min(other), bottom: one.max(other), side: Side::Middle, lane: 0 }
    };
    let mut routes: Vec<Route> = ways.iter().enumerate().map(straight).collect();
    routes.sort_by_key(|route| route.bottom - route.top);
    let mut cost = 0;
    for index in routes.partition_point(|route| route.bottom - route.top <= 1)..routes.len() {
        let route = routes[index];
        let on = |side: Side| {
            let overlaps = |other: &&Route| other.side == side && other.top < route.bottom && route.top < other.bottom;
            let beside = routes[..index].iter().filter(overlaps);
            let lane = beside.clone().map(|other| other.lane).max().unwrap_or(0) + 1;
            (beside.filter(|other| route.crosses(other)).count(), lane, side)
        };
        let (crossings, lane, side) = std::cmp::min_by_key(on(Side::Right), on(Side::Left), |it| (it.0, it.1));
        routes[index] = Route { side, lane, ..route };
        cost += crossings * CROSSING_COST + route.bottom - route.top;
    }
    (routes, cost)
}
