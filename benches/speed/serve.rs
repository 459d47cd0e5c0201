//! `serve` with 50 open streams: how soon a move is on every page, and what the server costs.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::campaign::{Campaign, MOVE};
use crate::measure::{self, Bench, Result, Times, since};
use crate::report::{Target, print_header, print_row, shown};

const STREAMS: usize = 50;
/// The pause between rounds, which keeps every link within its allowance of requests.
const PAUSE: Duration = Duration::from_millis(300);
const IDLE: Duration = Duration::from_secs(5);

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Server {
    /// The most memory that it has held, in megabytes. Only Linux says.
    fn peak(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// The processor time that it has used, in milliseconds. Only Linux says, in hundredths of a second.
    fn processor_time(&self) -> Option<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        let ticks = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
        ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? * 10.0)).sum()
    }
}

fn request(method: &str, link: &str, body: &str) -> Result<TcpStream> {
    let (address, path) = link.trim_start_matches("http://").split_once('/').ok_or("no path")?;
    let mut socket = TcpStream::connect(address)?;
    let head = format!("{method} /{path} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {}\r\n", body.len());
    socket.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes())?;
    Ok(socket)
}

fn read_reply(mut socket: TcpStream) -> Result {
    let mut reply = String::new();
    socket.read_to_string(&mut reply)?;
    if reply.starts_with("HTTP/1.1 200") { Ok(()) } else { Err(reply.into()) }
}

fn wait_for(start: &str, stream: &mut BufReader<TcpStream>) -> Result {
    let found = stream.lines().map_while(std::io::Result::ok).any(|line| line.starts_with(start));
    if found { Ok(()) } else { Err("a stream ended".into()) }
}

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let campaign = Campaign::played(bench, 2_000)?;
    let mut server = Server(campaign.command("serve --port 0 --json").stdout(Stdio::piped()).spawn()?);
    let first_line = BufReader::new(server.0.stdout.take().ok_or("no pipe")?).lines().next().ok_or("no links")??;
    let links: Value = serde_json::from_str(&first_line)?;
    let players = links["players"].as_object().ok_or("no players")?.values();
    let links: Vec<&str> =
        [&links["host"], &links["table"]].into_iter().chain(players).filter_map(Value::as_str).collect();
    let pages = || links.iter().cycle().take(STREAMS);
    let open = |link| request("GET", &format!("{link}/events"), "").map(BufReader::new);
    let mut streams = pages().map(open).collect::<Result<Vec<_>>>()?;
    streams.iter_mut().try_for_each(|stream| wait_for("retry:", stream))?;

    let send = |line: &str| request("POST", &format!("{}/api/commands", links[0]), &format!(r#"{{"line": "{line}"}}"#));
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
        Target::new("The server's processor time in 5 idle seconds", 0.0, " ms", [idle]),
    ])
}
