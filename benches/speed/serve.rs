//! `serve` with 50 open streams: how soon a move is on every page, and what the server costs.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::campaign::{Campaign, MOVE};
use crate::measure::{self, Bench, Result, Times, since};
use crate::report::{Target, print_header, print_row, shown};
use crate::server::{Server, read_reply, request, send_line};

const STREAMS: usize = 50;
/// The pause between rounds, which keeps every link within its allowance of requests.
const PAUSE: Duration = Duration::from_millis(300);
const IDLE: Duration = Duration::from_secs(5);

fn wait_for(start: &str, stream: &mut BufReader<TcpStream>) -> Result {
    let found = stream.lines().map_while(std::io::Result::ok).any(|line| line.starts_with(start));
    if found { Ok(()) } else { Err("a stream ended".into()) }
}

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let campaign = Campaign::played(bench, 2_000)?;
    let server = Server::start(&campaign)?;
    let links = &server.links;
    let pages = || links.iter().cycle().take(STREAMS);
    let open = |link| request("GET", &format!("{link}/events"), "").map(BufReader::new);
    let mut streams = pages().map(open).collect::<Result<Vec<_>>>()?;
    streams.iter_mut().try_for_each(|stream| wait_for("retry:", stream))?;

    let send = |line: &str| send_line(&links[0], line);
    let mut hear_all = || streams.iter_mut().try_for_each(|stream| wait_for("data:", stream));
    let [mut heard, mut fetched, mut from_terminal]: [Times; 3] = Default::default();
    let mut drawn = vec![Times::default(); links.len()];
    for _ in 0..bench.rounds(5, 21) {
        std::thread::sleep(PAUSE);
        let (start, answer) = (Instant::now(), send(MOVE)?);
        hear_all()?;
        heard.add(since(start));
        pages()
            .map(|link| request("GET", link, ""))
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .try_for_each(read_reply)?;
        fetched.add(since(start));
        read_reply(answer)?;

        let start = Instant::now();
        let mut undo = campaign.command("undo");
        let terminal = std::thread::spawn(move || measure::run(&mut undo).is_ok());
        hear_all()?;
        from_terminal.add(since(start));
        terminal.join().ok().filter(|is_done| *is_done).ok_or("the undo failed")?;
        // The undo has made every page stale, so each is drawn anew.
        for (link, times) in links.iter().zip(&mut drawn) {
            let start = Instant::now();
            read_reply(request("GET", link, "")?)?;
            times.add(since(start));
        }
    }
    std::thread::sleep(IDLE);
    let before = server.processor_time();
    std::thread::sleep(IDLE);
    let idle = server.processor_time().zip(before).map(|(after, before)| after - before);

    let page = Target::new("A page is served", 20.0, " ms", drawn.iter().map(Times::median));
    print_header(&[&format!("`serve` with {STREAMS} streams on {} links", links.len()), "2,000 entries"]);
    print_row("a move from a page, until every stream has it", [shown(heard.median(), " ms")]);
    print_row("the same, until every page has been fetched again", [shown(fetched.median(), " ms")]);
    print_row("an undo at a terminal, until every stream has it", [shown(from_terminal.median(), " ms")]);
    print_row("the slowest viewer's page, drawn anew", [shown(page.measured, " ms")]);
    Ok(vec![
        Target::new("A move reaches every page", 100.0, " ms", [fetched.median(), from_terminal.median()]),
        page,
        Target::new("The server's peak memory", 100.0, " MB", [server.peak()]),
        Target::new("The server's processor time in 5 idle seconds", 10.0, " ms", [idle]),
    ])
}
