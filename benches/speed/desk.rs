//! The host's desk: how soon a press is answered.

use std::time::{Duration, Instant};

use crate::campaign::Campaign;
use crate::measure::{Bench, Result, Times, since};
use crate::report::{Target, print_header, print_row, shown};
use crate::server::{Server, after, page, press, read_reply, request};

/// It keeps the link within its allowance of requests.
const PAUSE: Duration = Duration::from_millis(200);
const FORMS: [(&str, &str); 3] = [
    ("Next cycle", "do=play&verb=draw&slot.drawn=&force=benchmark"),
    ("Undo", "do=undo"),
    ("a note", "do=play&verb=note&slot.text=Rain&slot.on=&slot.by=&slot.host=&slot.to=&slot.due="),
];

const LINES: [&str; 6] = [
    "podish builds a mill, vigboo a dock",
    "give everyone 2 beebs",
    "podish wants to build a water tower in five cycles",
    "send somebody trading",
    "where is vigboo",
    "actually it was destroyed, call it a ruin",
];
const POST: &str = "It rained all night, and nobody slept. We build a Tin Roof over the hall. Our vanger goes trading, \
    and we send two beebs to VigBoo. The counselor looked at the sky for a long time. ";

pub fn run(bench: &Bench) -> Result<Vec<Target>> {
    let campaign = Campaign::played(bench, 2_000)?;
    let server = Server::start(&campaign)?;
    let link = &server.links[0];
    let mut last = page(link)?;
    let key = |kind: &str| after(&last, &format!("?thing={kind}-"), '"').map(|id| format!("{kind}-{id}"));
    let places = [
        ("an escave's name", format!("thing={}", key("escave")?)),
        ("a vanger's name", format!("thing={}", key("vanger")?)),
        ("+ Request", format!("verb=ask&slot.case=custom&slot.escave={}", key("escave")?)),
        ("All actions", "actions=all".to_owned()),
        ("History", "tab=history".to_owned()),
    ];
    let mut times = vec![Times::default(); FORMS.len() + places.len()];
    for round in 0..bench.rounds(5, 21) {
        std::thread::sleep(PAUSE);
        for ((_, fields), times) in FORMS.iter().zip(&mut times) {
            let start = Instant::now();
            last = press(link, &last, &format!("{fields}&once={round}"))?;
            times.add(since(start));
        }
        for ((_, query), times) in places.iter().zip(&mut times[FORMS.len()..]) {
            let start = Instant::now();
            page(&format!("{link}?{query}"))?;
            times.add(since(start));
        }
    }
    let player = after(&last, "type=\"checkbox\" name=\"slot.to\" value=\"", '"')?;
    let post = format!("look=on&player={player}&post={}", POST.repeat(2_000 / POST.len() + 1).replace(' ', "+"));
    let (mut lines, mut posts) = (vec![Times::default(); LINES.len()], Times::default());
    for _ in 0..bench.rounds(5, 21) {
        std::thread::sleep(PAUSE);
        for (line, times) in LINES.iter().zip(&mut lines) {
            let start = Instant::now();
            page(&format!("{link}/api/complete?line={}", line.replace(' ', "+")))?;
            times.add(since(start));
        }
        let start = Instant::now();
        read_reply(request("POST", link, &post)?)?;
        posts.add(since(start));
    }
    print_header(&["A press at the desk, until the page has come", "2,000 entries"]);
    let names = FORMS.iter().map(|it| it.0).chain(places.iter().map(|it| it.0));
    names.zip(&times).for_each(|(name, times)| print_row(name, [shown(times.median(), " ms")]));
    Ok(vec![
        Target::new("A press at the desk is answered", 50.0, " ms", times.iter().map(Times::median)),
        Target::new(
            "The slowest of six loose lines gets its suggestions",
            20.0,
            " ms",
            lines.iter().map(Times::median),
        ),
        Target::new("A post of 2,000 characters gets its checklist", 100.0, " ms", [posts.median()]),
    ])
}
