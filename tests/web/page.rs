//! A page as a browser without scripts reads it and sends its forms.

use crate::server::{Reply, Server};

/// A form as it stands, with every die ticked, and each empty field that is required filled in.
#[derive(Clone, Debug)]
pub struct Form {
    pub label: String,
    pub fields: Vec<(String, String)>,
}

impl Form {
    pub fn with(mut self, name: &str, value: &str) -> Form {
        self.fields.retain(|field| field.0 != name);
        self.fields.push((name.to_owned(), value.to_owned()));
        self
    }
}

pub fn unescaped(html: &str) -> String {
    let entities = [("&quot;", "\""), ("&#x27;", "'"), ("&#x2f;", "/"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    entities.iter().fold(html.to_owned(), |text, (entity, letter)| text.replace(entity, letter))
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next().map(unescaped)
}

/// The page without its style and its script.
pub fn markup(page: &str) -> &str {
    page.rsplit("</style>").next().unwrap().split("<script>").next().unwrap()
}

/// What a reader sees of some markup, which starts inside a tag.
pub fn text_of(html: &str) -> String {
    let text: String = html.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    unescaped(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A form stands here once for each of its buttons.
pub fn forms(page: &str, text: &str) -> Vec<Form> {
    let form = |html: &str| {
        let html = html.split("</form>").next().unwrap();
        let tags: Vec<&str> = html.split('<').collect();
        let field = |(place, tag): (usize, &&str)| {
            let (name, is_required) = (attribute(tag, "name")?, tag.contains(" required"));
            let is_box = ["checkbox", "radio"].contains(&attribute(tag, "type").unwrap_or_default().as_str());
            if tag.starts_with("button") || is_box && !tag.contains(" checked") && !tag.contains("aria-label") {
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
        let fields: Vec<_> = tags.iter().enumerate().filter_map(field).collect();
        let pressed = |button: &str| {
            let tag = button.split('>').next().unwrap();
            let own = attribute(tag, "name").zip(attribute(tag, "value"));
            Form {
                label: text_of(button.split("</button>").next().unwrap()),
                fields: fields.iter().cloned().chain(own).collect(),
            }
        };
        let is_meant = |form: &Form| !form.label.is_empty() && form.fields.iter().all(|field| field.0 != "look");
        html.split("<button").skip(1).map(pressed).filter(is_meant).collect::<Vec<_>>()
    };
    markup(page).split("<form method=\"post\"").skip(1).flat_map(form).collect()
}

/// The text and the route of each link that stays on the viewer's page.
pub fn links(page: &str) -> Vec<(String, String)> {
    let link = |html: &str| {
        let query = attribute(html.split('>').next()?, "href")?.split_once('?')?.1.to_owned();
        Some((text_of(html.split("</a>").next()?), format!("?{query}")))
    };
    markup(page).split("<a").skip(1).filter_map(link).collect()
}

/// The route that these links lead to, one after another, from the viewer's page. The panel's links come first.
#[track_caller]
pub fn route(server: &Server, who: &str, texts: &[&str]) -> String {
    texts.iter().fold(String::new(), |route, text| {
        let page = server.get(who, &route).body;
        let all = [links(panel(&page)), links(&page)].concat();
        let found = all.iter().find(|it| it.0 == *text).or_else(|| all.iter().find(|it| it.0.starts_with(text)));
        found.unwrap_or_else(|| panic!("no {text} in {all:#?}")).1.clone()
    })
}

fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split(start).nth(1).and_then(|rest| rest.split(end).next()).unwrap_or_default()
}

pub fn panel(page: &str) -> &str {
    between(page, "<aside", "</aside>")
}

pub fn answer(page: &Reply) -> &str {
    between(&page.body, "<section id=\"answer\"", "</section>")
}

/// The value of the option with that label.
#[track_caller]
pub fn option(page: &Reply, slot: &str, label: &str) -> String {
    let is_meant = |tag: &&str| tag.contains(&format!("name=\"slot.{slot}\"")) && text_of(tag).starts_with(label);
    attribute(page.body.split("<input").find(is_meant).unwrap(), "value").unwrap()
}

#[track_caller]
pub fn form(page: &Reply, label: &str, text: &str) -> Form {
    let found = forms(&page.body, text);
    let exact = found.iter().find(|form| form.label == label);
    exact
        .or_else(|| found.iter().find(|form| form.label.starts_with(label)))
        .unwrap_or_else(|| panic!("no {label} in {}", text_of(markup(&page.body))))
        .clone()
}

/// Sends the form to a page, and follows where that leads.
pub fn submit(server: &Server, who: &str, route: &str, form: &Form) -> Reply {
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

/// Follows the links to a form in the panel, and sends it.
#[track_caller]
pub fn play(server: &Server, who: &str, texts: &[&str], text: &str) -> Reply {
    press(server, who, &route(server, who, texts), if who == "host" { "Record" } else { "Send" }, text)
}
