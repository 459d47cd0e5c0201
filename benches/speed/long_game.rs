//! A campaign that has finished thousands of requests: what a move, a note and a page cost there.

use std::time::{Duration, Instant};

use crate::campaign::{Campaign, MOVE};
use crate::measure::{self, Bench, Result, Times, since, time_answer};
use crate::report::{Target, print_header, print_row, shown};
use crate::server::{Server, read_reply, request, send_line};

const SIZES: [usize; 2] = [2_000, 20_000];
const SEATS: [(&str, &str); 4] = [("Ann", "podish"), ("Bob", "vigboo"), ("Cid", "lampasso"), ("Dot", "zeepa")];
const ROWS: [&str; 6] = [
    "a move at a terminal",
    "a note at a terminal",
    "a note through a link",
    "the host's page",
    "a player's page",
    "a move through a link, during an export",
];
/// It keeps every link within its allowance of requests.
const PAUSE: Duration = Duration::from_millis(30);

/// In every cycle each of four escaves builds something, and one player writes a note.
fn script(entries: usize) -> String {
    let joins = SEATS.map(|(player, escave)| [format!("join {player} {escave}"), format!("patron {escave}")]);
    let cycle = |cycle: usize| {
        let asks = SEATS.map(|(_, escave)| format!("ask {escave} building \"Hall {cycle}\" +1 --force benchmark"));
        [MOVE.to_owned(), format!("note Cycle {cycle} was quiet --by Ann")].into_iter().chain(asks)
    };
    joins.into_iter().flatten().chain((1..).flat_map(cycle)).take(entries - 1).map(|line| line + "\n").collect()
}

fn timed(work: impl FnOnce() -> Result) -> Result<f64> {
    let start = Instant::now();
    work().map(|()| since(start))
}

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let played = |size: usize| -> Result<Campaign> {
        let campaign = Campaign::new(bench, &size.to_string(), &script(size))?;
        measure::run(&mut campaign.restart()?).map(|()| campaign)
    };
    let (campaigns, mut rows) = ([played(SIZES[0])?, played(SIZES[1])?], <[[Times; 2]; 6]>::default());
    for _ in 0..bench.rounds(31, 101) {
        for (size, campaign) in campaigns.iter().enumerate() {
            for (row, words) in [MOVE, "note Rain"].into_iter().enumerate() {
                rows[row][size].add(time_answer(&mut campaign.command(words))?.0);
                measure::run(&mut campaign.command("undo"))?;
            }
        }
    }
    let servers = [Server::start(&campaigns[0])?, Server::start(&campaigns[1])?];
    for round in 0..bench.rounds(31, 101) {
        for (size, Server { links, .. }) in servers.iter().enumerate() {
            std::thread::sleep(PAUSE);
            rows[2][size].add(timed(|| read_reply(send_line(&links[2], &format!("note Rain {round}"))?))?);
            rows[3][size].add(timed(|| read_reply(request("GET", &links[0], "")?))?);
            rows[4][size].add(timed(|| read_reply(request("GET", &links[2], "")?))?);
        }
    }
    for (size, Server { links, .. }) in servers.iter().enumerate() {
        for link in links {
            let chronicle = request("GET", &format!("{link}/chronicle"), "")?;
            std::thread::sleep(Duration::from_millis(10));
            rows[5][size].add(timed(|| read_reply(send_line(&links[0], MOVE)?))?);
            read_reply(chronicle)?;
        }
    }

    let growth = |[short, long]: &[Times; 2]| long.divided_by(short);
    print_header(&["With thousands of finished requests", "2,000 entries", "20,000", "Growth"]);
    for (row, name) in rows.iter().zip(ROWS) {
        print_row(name, row.iter().map(|times| shown(times.median(), " ms")).chain([shown(growth(row), "×")]));
    }
    Ok(vec![
        Target::new("Worst growth of a move, a note or a page in that game", 1.5, "×", rows[..5].iter().map(growth)),
        Target::new("A move there during an export, at 20,000", 50.0, " ms", [rows[5][1].median()]),
        Target::new("The server's peak there, after every viewer's chronicle", 150.0, " MB", [servers[1].peak()]),
    ])
}
