//! The pages' forms, sent as a browser without scripts sends them.

use std::collections::BTreeSet;

use serde_json::json;

use crate::server::{DUEL, OPENING, Reply, Server};

/// A form as it stands, with every die ticked, and each empty field that is required filled in.
#[derive(Clone, Debug)]
struct Form {
    label: String,
    fields: Vec<(String, String)>,
}

impl Form {
    fn with(mut self, name: &str, value: &str) -> Form {
        self.fields.retain(|field| field.0 != name);
        self.fields.push((name.to_owned(), value.to_owned()));
        self
    }
}

fn unescaped(html: &str) -> String {
    let entities = [("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    entities.iter().fold(html.to_owned(), |text, (entity, letter)| text.replace(entity, letter))
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next().map(unescaped)
}

fn forms(page: &str, text: &str) -> Vec<Form> {
    let form = |html: &str| {
        let tags: Vec<&str> = html.split("</form>").next().unwrap().split('<').collect();
        let field = |(place, tag): (usize, &&str)| {
            let (name, is_required) = (attribute(tag, "name")?, tag.contains(" required"));
            let is_unticked =
                tag.contains("type=\"checkbox") && !tag.contains(" checked") && !tag.contains("aria-label");
            if tag.starts_with("button") || is_unticked {
                return None;
            }
            let value = if tag.starts_with("select") {
                let options = || tags[place..].iter().take_while(|tag| !tag.starts_with("/select"));
                let first =
                    || options().filter_map(|it| attribute(it, "value")).find(|it| !is_required || !it.is_empty());
                options().find(|it| it.contains(" selected")).and_then(|it| attribute(it, "value")).or_else(first)
            } else {
                attribute(tag, "value")
            };
            let filling = if is_required { text } else { "" };
            Some((name, value.filter(|it| !it.is_empty()).unwrap_or(filling.to_owned())))
        };
        let label = tags.iter().skip_while(|tag| !tag.starts_with("button")).filter_map(|tag| tag.split_once('>'));
        let label = label.map(|(_, text)| text.trim()).find(|text| !text.is_empty()).unwrap();
        Form { label: unescaped(label), fields: tags.iter().enumerate().filter_map(field).collect() }
    };
    page.split("<script>").next().unwrap().split("<form ").skip(1).map(form).collect()
}

#[track_caller]
fn form(page: &Reply, label: &str, text: &str) -> Form {
    let found = forms(&page.body, text);
    found.iter().find(|form| form.label == label).unwrap_or_else(|| panic!("no {label} in {found:#?}")).clone()
}

/// Sends the form to a page, and follows where that leads.
fn submit(server: &Server, who: &str, route: &str, form: &Form) -> Reply {
    let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(&form.fields).finish();
    let reply = server.request("POST", &format!("{}{route}", server.path(who)), "", &body);
    match reply.head.lines().find_map(|line| line.strip_prefix("location: ")) {
        Some(location) => server.request("GET", location, "", ""),
        None => reply,
    }
}

#[track_caller]
pub fn press(server: &Server, who: &str, route: &str, label: &str, text: &str) -> Reply {
    let reply = submit(server, who, route, &form(&server.get(who, route), label, text));
    assert_eq!(reply.status, 200, "{label}: {}", answer(&reply));
    reply
}

/// The route that the name leads to from the viewer's list of things.
#[track_caller]
fn page_of(server: &Server, who: &str, name: &str) -> String {
    things(server, who).into_iter().find(|it| it.0 == name).unwrap_or_else(|| panic!("no {name}")).1
}

fn things(server: &Server, who: &str) -> Vec<(String, String)> {
    let thing = |html: &str| {
        let (key, name) = html.split("</a>").next()?.split_once("\">")?;
        Some((unescaped(name), format!("/thing/{}", unescaped(key))))
    };
    server
        .get(who, "/actions")
        .body
        .split("<script>")
        .next()
        .unwrap()
        .split("/thing/")
        .skip(1)
        .filter_map(thing)
        .collect()
}

/// The value of that player's box in the form of a note.
fn reader(page: &Reply, name: &str) -> String {
    let is_theirs = |tag: &&str| tag.contains("name=\"slot.to\"") && tag.contains(&format!("> {name}<"));
    attribute(page.body.split("<input").find(is_theirs).unwrap(), "value").unwrap()
}

fn answer(page: &Reply) -> &str {
    page.body
        .split("<section id=\"answer\"")
        .nth(1)
        .and_then(|rest| rest.split("</section>").next())
        .unwrap_or(&page.body)
}

#[test]
fn a_game_is_set_up_from_the_hosts_page() {
    let server = Server::with("new --seed 1 --lang en");
    assert!(!server.get("host", "").body.contains("Draw the next cycle"));
    press(&server, "host", "", "Seat a player", "Ann Lee");
    press(&server, "host", "", "Podish: Draw the patron", "");
    let podish = page_of(&server, "host", "Podish");
    let well = form(&server.get("host", &podish), "Grant an object", "Old well");
    submit(&server, "host", &podish, &well.with("slot.description", "Deep."));
    press(&server, "host", &podish, "Grant a vanger", "Bee");
    press(&server, "host", "", "Draw the next cycle", "");
    assert_eq!(server.json("show Old")["description"], "Deep.");
    assert_eq!(server.json("status")["waiting"][0], "Ann Lee");
    press(&server, "host", "/actions", "Seat a player", "Latecomer");
}

#[test]
fn a_forms_text_is_never_read_as_a_line_and_its_ids_outlast_a_rename() {
    let server = Server::with(OPENING);
    let (hedgehog, title) = (page_of(&server, "host", "Hedgehog"), "--secret \"+3\" # and");
    server.terminal("rename Hedgehog Mole");
    press(&server, "host", &hedgehog, "Another task", title);
    assert_eq!(server.json("show r1")["title"], title);
    let gone = form(&server.get("host", &hedgehog), "Rename", "Vole").with("slot.thing", "vanger-n99");
    assert_eq!(submit(&server, "host", &hedgehog, &gone).status, 409);
}

#[test]
fn a_refused_action_is_shown_with_its_reason_and_only_the_host_can_overrule_it() {
    let server = Server::with(OPENING);
    let hedgehog = page_of(&server, "host", "Hedgehog");
    assert!(server.get("Ann", &hedgehog).body.contains("<b>Fit weapons.</b> "));
    let arm = form(&server.get("host", &hedgehog), "Fit weapons", "The table agreed");
    let seen = forms(&server.get("Ann", "").body, "")[0].fields[0].1.clone();
    assert_eq!(submit(&server, "Ann", &hedgehog, &arm.clone().with("seen", &seen)).status, 403);
    assert_eq!(submit(&server, "host", &hedgehog, &arm).status, 200);
    assert!(server.terminal("log --forced").contains("The table agreed"));
}

#[test]
fn the_nearest_line_is_a_button_and_a_letter_is_not_for_the_screen() {
    let server = Server::with(&format!("{OPENING}ask podish building Garden +2"));
    let run = |line: &str| submit(&server, "host", "", &form(&server.get("host", ""), "Run", line));
    let offered = forms(answer(&run("cancel Gardne")), "");
    assert_eq!(submit(&server, "host", "", &offered[0]).status, 200);
    assert_eq!(server.json("show r1")["state"], "cancelled");
    assert!(forms(answer(&run("letter Bob")), "").is_empty());
}

#[test]
fn the_host_writes_to_one_player_and_saves_a_chronicle_without_it() {
    let server = Server::with(OPENING);
    let page = server.get("host", "");
    submit(&server, "host", "", &form(&page, "Record a note", "Psst").with("slot.to", &reader(&page, "Ann")));
    assert_eq!(["Ann", "Bob"].map(|who| server.get(who, "").body.contains("Psst")), [true, false]);
    let file = server.get("host", "/chronicle.html");
    assert!(file.head.contains("content-disposition: attachment") && file.body.contains("Podish"));
    assert!(!file.body.contains("Psst"));
}

#[test]
fn a_note_for_the_host_alone_reaches_no_player_who_is_ticked_too() {
    let server = Server::with(OPENING);
    let page = server.get("host", "");
    let note = form(&page, "Record a note", "Psst").with("slot.to", &reader(&page, "Ann")).with("slot.host", "on");
    assert_eq!(submit(&server, "host", "", &note).status, 200);
    assert_eq!(["host", "Ann"].map(|who| server.get(who, "").body.contains("Psst")), [true, false]);
}

#[test]
fn a_player_who_has_answered_a_decision_sees_the_answer_in_place_of_the_choices() {
    let server = Server::with(&format!("{OPENING}draw plump-up"));
    let page = press(&server, "Ann", "", "tell a story", "The soap ran out.").body;
    assert!(page.contains("Podish: boon. The soap ran out.") && !page.contains("tell a story"), "{page}");
    assert!(press(&server, "Ann", "", "Withdraw", "").body.contains("tell a story"));
}

#[test]
fn a_house_rule_that_gives_every_spoil_has_a_form_for_them() {
    let war = "rule assault all\ngrant podish mama Ox --armed --in glorx\ngrant vigboo building Mill
        ask vigboo building Tower +9\nsend Ox assault vigboo --luck\ndraw spring\ndraw spring";
    let server = Server::with(&format!("{OPENING}{war}"));
    let mill = page_of(&server, "host", "Mill").replace("/thing/", "");
    let spoils = form(&server.get("host", ""), "take several spoils", "").with("slot.object", &mill);
    assert_eq!(submit(&server, "host", "", &spoils).status, 200);
    assert_eq!(json!([server.json("show Tower")["due"], server.json("show Mill")["state"]]), json!([15, "destroyed"]));
}

#[test]
fn a_form_that_is_sent_twice_records_once_even_across_a_restart() {
    let mut server = Server::with(OPENING);
    let podish = page_of(&server, "Ann", "Podish");
    for (who, route, label) in [
        ("Ann", &*podish, "Order a building or anything else"),
        ("Ann", "", "Record a note"),
        ("host", "", "Draw the next cycle"),
    ] {
        let sent = form(&server.get(who, route), label, "Twice");
        let first = submit(&server, who, "", &sent);
        let journal = server.journal();
        assert_eq!((first.status, &first), (200, &submit(&server, who, "", &sent)));
        server.kill();
        server.start("");
        assert_eq!(submit(&server, who, "", &sent).status, 409);
        assert_eq!(server.journal(), journal);
    }
}

#[test]
fn a_note_whose_answer_was_lost_is_recorded_once_though_the_page_has_moved_on() {
    let server = Server::with(OPENING);
    for key in ["first", "first", "second"] {
        let note = form(&server.get("Ann", ""), "Record a note", "Echo.").with("once", key);
        assert_eq!(submit(&server, "Ann", "", &note).status, 200);
    }
    assert_eq!(server.journal().matches("Echo.").count(), 2);
}

#[test]
fn a_stale_button_is_refused_with_the_news_and_keeps_what_was_typed() {
    let server = Server::with(OPENING);
    let podish = page_of(&server, "Ann", "Podish");
    let [request, note] = ["Order a building or anything else", "Record a note"]
        .map(|it| form(&server.get("Ann", &podish), it, "Half-built"));
    let draw = form(&server.get("host", ""), "Draw the next cycle", "");
    server.terminal("ask vigboo building Tower +2");
    for (who, route, stale, shown) in [("host", "", &draw, "Tower"), ("Ann", &podish, &request, "value=\"Half-built\"")]
    {
        let refused = submit(&server, who, route, stale);
        assert!(refused.status == 409 && answer(&refused).contains("moved on") && refused.body.contains(shown));
    }
    assert_eq!(submit(&server, "Ann", "", &note).status, 200);

    // News that Ann may not know leaves her buttons good, and after an undo the same button can be pressed again.
    let request = form(&server.get("Ann", &podish), "Order a building or anything else", "Hut");
    server.terminal("note Unseen --host");
    assert_eq!(submit(&server, "Ann", "", &request).status, 200);
    for label in ["Draw the next cycle", "Undo", "Draw the next cycle"] {
        press(&server, "host", "", label, "");
    }
    assert_eq!(server.json("status")["cycle"], 2);
}

#[test]
fn whatever_a_player_is_offered_is_theirs_and_legal() {
    for lang in ["en", "ru"] {
        let mut server = Server::stopped();
        server.terminal(&format!("demo --lang {lang}"));
        server.start("");
        let mut labels = BTreeSet::new();
        for who in server.links["players"].as_object().unwrap().keys() {
            let pages = things(&server, who).into_iter().map(|it| it.1).chain([String::new()]);
            let allowed = |route: String| {
                let page = server.get(who, &route).body;
                forms(page.split("<details class=\"barred").next().unwrap(), "A \"new\" --thing")
            };
            for mut offered in pages.flat_map(allowed).collect::<Vec<_>>() {
                if !labels.insert(offered.label.clone()) {
                    continue;
                }
                offered.fields[0] = forms(&server.get(who, "").body, "")[0].fields[0].clone();
                let reply = submit(&server, who, "", &offered);
                assert_eq!(reply.status, 200, "{offered:?}: {}", answer(&reply));
            }
        }
        assert!(labels.len() > 12, "{labels:?}");
        assert!(!server.get("table", "").body.contains("<form "));
    }
}

#[test]
fn a_revision_is_previewed_shown_to_the_table_and_recorded() {
    let server =
        Server::with(&format!("{OPENING}ask podish building Garden +2\nask vigboo building Vault +2 --secret"));
    let entry = server.get("host", "/entry/8");
    assert!(answer(&submit(&server, "host", "/entry/8", &form(&entry, "Garden", ""))).contains("Garden"));

    let mut change = form(&entry, "Preview the change", "");
    change.fields.last_mut().unwrap().1 = "ask podish building Garden +5".to_owned();
    let preview = submit(&server, "host", "/entry/8", &change);
    let mut table = server.events("table");
    let shown = submit(&server, "host", "/entry/8", &form(&preview, "Show on the table's screen", ""));
    assert!(table.next());
    let screen = server.get("table", "").body;
    assert!(screen.contains("Garden +5") && !screen.contains("Vault") && !screen.contains("<form "));
    assert_eq!(server.json("show Garden")["due"], 3);

    submit(&server, "host", "/entry/8", &form(&shown, "Record the revision", "Misheard"));
    assert_eq!(server.json("show Garden")["due"], 6);
    assert!(!server.get("table", "").body.contains("id=\"screen\""));

    for line in ["status", "log", "show r2", "status --for host", "export --format script", "log --all"] {
        let host = submit(&server, "host", "", &form(&server.get("host", ""), "Run", line));
        submit(&server, "host", "", &form(&host, "Show on the table's screen", ""));
        let screen = server.get("table", "").body;
        assert!(screen.contains("id=\"screen\"") && !screen.contains("Vault"), "{line}");
    }
}

#[test]
fn a_duel_is_played_by_whoever_has_the_move() {
    let (server, mut labels) = (Server::with(DUEL), BTreeSet::new());
    for press in 0..40 {
        let pages = ["Ann", "Bob"].map(|who| (who, server.get(who, "").body));
        let (moving, waiting): (Vec<_>, Vec<_>) = pages.iter().partition(|(_, page)| page.contains("\"turn yours\""));
        // The last form is the note's, and it is all that the other player has.
        assert_eq!((moving.len(), forms(&waiting[0].1, "").len()), (1, 1));
        let offered = forms(&moving[0].1, "");
        let pressed = &offered[press % (offered.len() - 1)];
        let reply = submit(&server, moving[0].0, "", pressed);
        assert_eq!(reply.status, 200, "{pressed:?}: {}", answer(&reply));
        labels.extend(offered.into_iter().map(|form| form.label));
    }
    for label in ["Roll", "Reroll", "Keep these", "End the turn", "Sweep the market · costs 2 energy", "stay in Tokyo"]
    {
        assert!(labels.contains(label), "{label} is not in {labels:?}");
    }
}
