//! A campaign in a scratch folder, the server that serves it, and just enough of an HTTP client.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Two players, for whom Spring is a neutral card, in their first cycle.
pub const OPENING: &str = "new --seed 1 --lang en
join Ann podish
join Bob vigboo
patron podish december
patron vigboo saturday
grant podish raffa Hedgehog
draw spring
";
pub const DUEL: &str = "new --seed 1 --lang en --game tokyo-duel\nstart Ann Kong Bob Kraken Gigazaur";

/// A test that waits this long has hung.
pub const HUNG: Duration = Duration::from_secs(60);

pub struct Server {
    pub folder: TempDir,
    process: Option<Child>,
    pub links: Value,
}

#[derive(Debug, PartialEq)]
pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

impl Server {
    pub fn with(script: &str) -> Server {
        let mut server = Server::stopped();
        std::fs::write(server.folder.path().join("script"), script).unwrap();
        server.terminal("run script");
        server.start("");
        server
    }

    pub fn stopped() -> Server {
        Server { folder: TempDir::new().unwrap(), process: None, links: Value::Null }
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_escave"));
        command.current_dir(self.folder.path()).args(["-C", "campaign"]).args(words.split_whitespace());
        command.envs([("ESCAVE_NOW", "2026-03-01T19:00:00Z"), ("TZ", "UTC"), ("LC_ALL", "C.UTF-8")]);
        command
    }

    pub fn attempt(&self, words: &str) -> Output {
        self.command(words).output().unwrap()
    }

    #[track_caller]
    pub fn terminal(&self, words: &str) -> String {
        let output = self.attempt(words);
        assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.terminal(&format!("{words} --json"))).unwrap()
    }

    pub fn journal(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("campaign/journal.jsonl")).unwrap()
    }

    pub fn start(&mut self, flags: &str) {
        let port = if flags.contains("--port") { "" } else { "--port 0" };
        let mut process = self.command(&format!("serve --json {port} {flags}")).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        self.process = Some(process);
        self.links = serde_json::from_str(&line).unwrap();
    }

    /// Stops it as `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().and_then(|()| process.wait()).unwrap();
        }
    }

    /// Stops it as Ctrl-C does, and says whether it ended well.
    #[cfg(unix)]
    pub fn interrupt(&mut self) -> bool {
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", self.process.as_ref().unwrap().id())])
            .status()
            .unwrap();
        self.wait()
    }

    /// Waits until it has stopped, and says whether it ended well.
    pub fn wait(&mut self) -> bool {
        self.process.take().unwrap().wait().unwrap().success()
    }

    /// `who` is `host`, `table` or a player's name.
    pub fn link(&self, who: &str) -> &str {
        self.links[who].as_str().or(self.links["players"][who].as_str()).unwrap()
    }

    /// The link's secret, with the slash before it.
    pub fn path(&self, who: &str) -> &str {
        let link = self.link(who);
        &link[link.rfind('/').unwrap()..]
    }

    pub fn address(&self) -> &str {
        self.link("host").split('/').nth(2).unwrap()
    }

    pub fn port(&self) -> String {
        self.address().rsplit(':').next().unwrap().to_owned()
    }

    pub fn connect(&self) -> TcpStream {
        assert!(self.address().starts_with("127.0.0.1:"));
        let socket = TcpStream::connect(self.address()).unwrap();
        socket.set_read_timeout(Some(HUNG)).unwrap();
        socket
    }

    /// `headers` end with a line break each, and may hold a `Host` of their own.
    pub fn request(&self, method: &str, path: &str, headers: &str, body: &str) -> Reply {
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: {}\r\n", self.address()) };
        let (mut socket, mut text) = (self.connect(), String::new());
        let head = format!("{method} {path} HTTP/1.1\r\n{host}{headers}Content-Length: {}\r\n", body.len());
        socket.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes()).unwrap();
        socket.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let head = head.lines().filter(|line| !line.starts_with("date:")).collect::<Vec<_>>().join("\n");
        Reply { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.to_owned() }
    }

    pub fn get(&self, who: &str, route: &str) -> Reply {
        self.request("GET", &format!("{}{route}", self.path(who)), "", "")
    }

    pub fn send(&self, who: &str, line: &str) -> Reply {
        self.request("POST", &format!("{}/api/commands", self.path(who)), "", &json!({ "line": line }).to_string())
    }

    /// Sends a line that must get this status, and returns the answer.
    #[track_caller]
    pub fn expect(&self, who: &str, line: &str, status: u16) -> Value {
        let reply = self.send(who, line);
        assert_eq!(reply.status, status, "{who}: {line}: {}", reply.body);
        reply.json()
    }

    /// Sends an order, and returns its number.
    #[track_caller]
    pub fn order(&self, who: &str, line: &str) -> u64 {
        self.expect(who, line, 202)["order"].as_u64().unwrap()
    }

    pub fn events(&self, who: &str) -> Events {
        let mut socket = self.connect();
        write!(socket, "GET {}/events HTTP/1.1\r\nHost: {}\r\n\r\n", self.path(who), self.address()).unwrap();
        let mut lines = BufReader::new(socket).lines();
        let status = lines.next().unwrap().unwrap()[9..12].parse().unwrap();
        lines.find(|line| line.as_ref().unwrap().is_empty());
        Events { status, lines }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub struct Events {
    pub status: u16,
    lines: std::io::Lines<BufReader<TcpStream>>,
}

impl Events {
    /// Waits for the next event. It is false if the stream ends first.
    pub fn next(&mut self) -> bool {
        let mut lines = self.lines.by_ref().map_while(Result::ok).take_while(|line| line != "0");
        lines.any(|line| line.starts_with("data:"))
    }

    /// The events that are left in a stream whose server has been stopped.
    pub fn rest(self) -> Vec<String> {
        self.lines.map_while(Result::ok).filter(|line| line.starts_with("data:")).collect()
    }
}
