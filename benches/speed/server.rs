//! A running `serve`, and requests to it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::campaign::Campaign;
use crate::measure::Result;

pub struct Server {
    process: Child,
    /// The host's, the table's, and then the players'.
    pub links: Vec<String>,
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Server {
    pub fn start(campaign: &Campaign) -> Result<Server> {
        let process = campaign.command("serve --port 0 --json").stdout(Stdio::piped()).spawn()?;
        let mut server = Server { process, links: Vec::new() };
        let out = BufReader::new(server.process.stdout.take().ok_or("no pipe")?);
        let links: Value = serde_json::from_str(&out.lines().next().ok_or("no links")??)?;
        let players = links["players"].as_object().ok_or("no players")?.values();
        let all = [&links["host"], &links["table"]].into_iter().chain(players);
        server.links = all.filter_map(Value::as_str).map(str::to_owned).collect();
        Ok(server)
    }

    /// The most memory that it has held, in megabytes. Only Linux says.
    pub fn peak(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// The processor time that it has used, in milliseconds. Only Linux says, in hundredths of a second.
    pub fn processor_time(&self) -> Option<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        let ticks = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
        ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? * 10.0)).sum()
    }
}

pub fn request(method: &str, link: &str, body: &str) -> Result<TcpStream> {
    let (address, path) = link.trim_start_matches("http://").split_once('/').ok_or("no path")?;
    let mut socket = TcpStream::connect(address)?;
    let head = format!("{method} /{path} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {}\r\n", body.len());
    socket.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes())?;
    Ok(socket)
}

fn reply_with(status: &str, mut socket: TcpStream) -> Result<String> {
    let mut reply = String::new();
    socket.read_to_string(&mut reply)?;
    if reply.starts_with(&format!("HTTP/1.1 {status}")) {
        Ok(reply)
    } else {
        Err(reply.lines().next().unwrap_or_default().into())
    }
}

pub fn read_reply(socket: TcpStream) -> Result {
    reply_with("200", socket).map(drop)
}

pub fn page(address: &str) -> Result<String> {
    reply_with("200", request("GET", address, "")?)
}

/// The text after `start`, up to `end`.
pub fn after<'a>(text: &'a str, start: &str, end: char) -> Result<&'a str> {
    Ok(text.split_once(start).and_then(|(_, rest)| rest.split(end).next()).ok_or(format!("no {start}"))?)
}

/// Sends a form of the page `shown`, and returns the page that answers it.
pub fn press(link: &str, shown: &str, fields: &str) -> Result<String> {
    let seen = after(shown, "name=\"seen\" value=\"", '"')?;
    let redirect = reply_with("303", request("POST", link, &format!("seen={seen}&{fields}"))?)?;
    page(&format!("{link}?said={}", after(&redirect, "said=", '\r')?))
}

pub fn send_line(link: &str, line: &str) -> Result<TcpStream> {
    request("POST", &format!("{link}/api/commands"), &format!(r#"{{"line": "{line}"}}"#))
}
