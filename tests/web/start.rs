//! `start-page`: from no campaign to the host's page.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::server::{Reply, Server};

/// The running program. `page` talks to its start page.
struct Started {
    process: Child,
    page: Server,
}

impl Started {
    fn among(home: &std::path::Path) -> Started {
        let mut command = Command::new(env!("CARGO_BIN_EXE_escave"));
        command.args(["start-page", "--json", "--lang", "en"]).arg(home).stdout(Stdio::piped());
        let (mut process, mut line, mut page) = (command.spawn().unwrap(), String::new(), Server::stopped());
        BufReader::new(process.stdout.as_mut().unwrap().by_ref()).read_line(&mut line).unwrap();
        page.links = json!({ "host": serde_json::from_str::<Value>(&line).unwrap()["start"] });
        Started { process, page }
    }

    fn post(&self, form: &str) -> Reply {
        self.page.request("POST", self.page.path("host"), "", form)
    }

    /// Sends the form, and follows its answer to the campaign's status.
    fn choose(&self, form: &str) -> (Server, Value) {
        Started::follow(&self.post(form))
    }

    fn follow(reply: &Reply) -> (Server, Value) {
        let mut served = Server::stopped();
        let link = reply.head.lines().find_map(|line| line.strip_prefix("refresh: 0; url="));
        served.links = json!({ "host": link.unwrap_or_else(|| panic!("{reply:?}")) });
        let status = served.get("host", "/api/status").json();
        (served, status)
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn a_new_campaign_is_kept_and_offered_at_the_next_start() {
    let documents = tempfile::tempdir().unwrap();
    let home = documents.path().join("Мои игры");
    let first = Started::among(&home);
    let (served, status) = first.choose("new=&game=escave&lang=ru&title=../%3Cb%3ECON");
    assert_eq!(status["cycle"], 0);
    served.expect("host", "join Ann podish", 200);
    assert!(first.page.get("host", "").body.contains("The campaign is open"));
    drop(first);

    let folders: Vec<_> = home.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(folders, ["____b_CON"]);
    let second = Started::among(&home);
    assert!(second.page.get("host", "").body.contains("&lt;b&gt;CON"));
    assert!(second.choose("played=____b_CON").0.get("host", "").body.contains("Ann"));
}

#[test]
fn a_stranger_or_a_bad_choice_makes_nothing_and_the_host_can_choose_again() {
    let home = tempfile::tempdir().unwrap();
    let started = Started::among(home.path());
    let (page, path) = (&started.page, started.page.path("host"));
    assert_eq!(page.request("POST", "/guess", "", "new=").status, 404);
    assert_eq!(page.request("POST", path, "Origin: http://elsewhere.example\r\n", "new=").status, 403);
    assert_eq!(started.post("played=..").status, 400);
    assert_eq!(started.post(&format!("new=&title={}", "x".repeat(5000))).status, 400);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    assert_eq!(started.choose("example=").1["cycle"], 33);
}

#[cfg(unix)]
#[test]
fn a_host_sets_a_game_up_without_a_command() {
    let Some(mut browser) = crate::chromium::Chromium::start() else { return };
    let home = tempfile::tempdir().unwrap();
    let started = Started::among(home.path());
    let tab = browser.open(started.page.link("host"), true);
    browser.focus(&tab, "input[name=title]", "");
    browser.type_in(&tab, "The Moss");
    browser.key(&tab, "Enter");
    browser.wait_for_text(&tab, "header", "The Moss");
    browser.follow(&tab, "Seat a player");
    browser.wait_for(&tab, "document.activeElement.matches('.panel input')");
    browser.type_in(&tab, "Ann");
    browser.key(&tab, "Enter");
    browser.wait_for_text(&tab, "#now", "Draw a patron");
}

#[test]
fn the_page_follows_the_browsers_language_and_tells_namesakes_apart() {
    let home = tempfile::tempdir().unwrap();
    let started = Started::among(home.path());
    for player in ["Ann", "Bob"] {
        started.choose("new=&title=Moss").0.expect("host", &format!("join {player} podish"), 200);
    }
    let asking = |langs| {
        started.page.request("GET", started.page.path("host"), &format!("Accept-Language: {langs}\r\n"), "").body
    };
    assert!(
        asking("uk, ru-RU;q=0.9, en;q=0.8").contains("Во что играем?") && asking("de").contains("What shall we play?")
    );
    let offered: Vec<String> =
        asking("en").split("<button name=\"played\"").skip(1).map(crate::page::text_of).collect();
    assert!(offered.len() == 2 && offered[0].contains("· Bob ·") && offered[1].contains("· Ann ·"), "{offered:?}");
}

#[test]
fn a_downloaded_backup_starts_a_campaign_and_another_file_does_not() {
    let (first, home) = (Server::with(crate::server::OPENING), tempfile::tempdir().unwrap());
    let started = Started::among(home.path());
    let upload = |file: &str| {
        let body = format!(
            "--cut\r\nContent-Disposition: form-data; name=\"backup\"; filename=\"a\"\r\n\r\n{file}\r\n--cut--\r\n"
        );
        let path = format!("{}/backup", started.page.path("host"));
        started.page.request("POST", &path, "Content-Type: multipart/form-data; boundary=cut\r\n", &body)
    };
    assert_eq!(["", "A letter."].map(|file| upload(file).status), [400; 2]);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    let (served, status) = Started::follow(&upload(&first.get("host", "/backup").body));
    assert_eq!(status, first.get("host", "/api/status").json());
    assert!(served.get("host", "/campaigns").head.contains(&started.page.link("host").to_lowercase()));

    assert_eq!(upload("Another letter.").status, 400);
    assert_eq!(served.get("host", "/api/status").json(), status, "a choice that fails leaves the game served");
}
