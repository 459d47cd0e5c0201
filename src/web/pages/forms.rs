//! The forms that are the same in every game: notes, orders, undo, and the ways into a dispute.

use minijinja::value::Serde;
use minijinja::{Value, context};

use crate::campaign::{EntryReport, OrderState, OrderView};
use crate::engine::{Form, Panel, PanelStyle, Part, Viewer};
use crate::lang::{Lang, say};
use crate::render;
use crate::words::quote;

fn form(key: &str, lang: Lang) -> Form {
    Form::new(say!(lang, format!("web-form.{key}")))
}

/// `players` are those who can be chosen as its one reader.
pub(super) fn note(players: &[String], lang: Lang) -> Form {
    let readers = [(say!(lang, "web-form.for-all"), String::new()), (say!(lang, "web-form.for-host"), "--host".into())];
    let alone = |name: &String| (say!(lang, "web-form.for-player", name = name), format!("--to {}", quote(name)));
    let text = form("note", lang).words("note").prose(say!(lang, "web-form.note-text"));
    text.select(say!(lang, "web-form.readers"), readers.into_iter().chain(players.iter().map(alone))).main()
}

#[derive(serde::Serialize)]
pub(super) struct HostForms {
    line: Form,
    beside_line: Vec<Form>,
    note: Form,
}

pub(super) fn for_host(players: &[String], is_screen_taken: bool, lang: Lang) -> HostForms {
    let clear_screen = is_screen_taken.then(|| form("clear-screen", lang).part(Part::ForScreen));
    HostForms {
        line: form("run", lang).typed(say!(lang, "web-form.line")).main(),
        beside_line: ["undo", "redo"]
            .map(|verb| form(verb, lang).words(verb))
            .into_iter()
            .chain(clear_screen)
            .collect(),
        note: note(players, lang),
    }
}

pub(super) fn order(order: &OrderView, viewer: Viewer, lang: Lang) -> Value {
    let line = |verb: &str| format!("inbox {verb} {}", order.number);
    let is_waiting = order.state == OrderState::Waiting;
    let accept = if order.prices.is_empty() { form("accept", lang).main() } else { form("accept-as-is", lang) };
    let forms = match viewer {
        _ if !is_waiting => Vec::new(),
        Viewer::Host => vec![
            accept.words(line("accept")).unless(order.refusal.clone()),
            form("decline", lang).words(line("decline")).optional("--reason", say!(lang, "web-form.why-not")),
        ],
        _ => vec![form("withdraw", lang).words(line("withdraw"))],
    };
    let price = |word: &&str| Form::new((*word).to_owned()).words(format!("{} {word}", line("accept")));
    let prices = order.prices.iter().filter(|_| viewer == Viewer::Host && is_waiting && order.refusal.is_none());
    context!(
        number => order.number.to_string(),
        player => order.player.as_str(),
        line => order.line.as_str(),
        is_waiting,
        state => render::order_state(&order.state).say(lang),
        forms => Serde(forms),
        prices => Serde(prices.map(price).collect::<Vec<_>>()),
    )
}

/// `names` are those of the things that the entry concerns.
pub(super) fn for_entry(report: &EntryReport, names: &[String], lang: Lang) -> Vec<Panel> {
    let why = names.iter().map(|name| Form::new(name.clone()).words(format!("why {}", quote(name))));
    let number = report.entry.unwrap_or_default();
    let revise = |key: &str, flag: &str| form(key, lang).words(format!("revise {number} {flag}"));
    let typed =
        |key: &str, value: &str| Part::Typed { label: say!(lang, format!("web-form.{key}")), value: value.to_owned() };
    let changes = match &report.note {
        Some(note) => {
            let label = say!(lang, "web-form.note-text");
            let text = Part::Text { label, flag: None, is_long: true, value: note.text.clone() };
            vec![form("amend", lang).words(format!("amend {number}")).part(text).main()]
        }
        None if report.at.is_none() => Vec::new(),
        None => vec![
            revise("replace", "--").part(typed("new-move", &report.command)).main(),
            revise("insert", "--insert --").part(typed("earlier-move", "")),
            revise("strike", "--drop"),
        ],
    };
    let mut panels = vec![
        Panel::new(PanelStyle::Open, say!(lang, "web-heading.why"), why),
        Panel::new(PanelStyle::Open, say!(lang, "web-heading.revise"), changes),
    ];
    panels.retain(|panel| !panel.forms.is_empty());
    panels
}
