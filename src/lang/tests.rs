use std::collections::BTreeSet;
use std::path::Path;

use fluent_syntax::ast::{Entry, Message};

use super::*;

/// The language's files, parsed whole.
fn messages(lang: Lang) -> Vec<Message<String>> {
    let source = lang.source().replace('\0', "");
    let parsed = fluent_syntax::parser::parse(source.clone()).unwrap_or_else(|(_, faults)| {
        let places: Vec<_> = faults.iter().map(|fault| fault.slice.clone().map(|at| &source[at])).collect();
        panic!("{lang:?} does not parse: {places:#?}")
    });
    let message = |entry| if let Entry::Message(message) = entry { message } else { panic!("{entry:?} is no message") };
    parsed.body.into_iter().map(message).collect()
}

fn keys(lang: Lang) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for message in messages(lang) {
        assert!(keys.insert(message.id.name.clone()), "{} stands twice in {lang:?}", message.id.name);
        for key in message.attributes.iter().map(|it| format!("{}.{}", message.id.name, it.id.name)) {
            assert!(keys.insert(key.clone()), "{key} stands twice in {lang:?}");
        }
    }
    keys
}

fn source_under(folder: &Path) -> String {
    let read = |item: std::io::Result<std::fs::DirEntry>| match item.unwrap().path() {
        path if path.ends_with("lang") => String::new(),
        path if path.is_dir() => source_under(&path),
        path if path.extension().is_some_and(|ending| ending == "rs") => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn both_languages_have_the_same_messages() {
    let lone: Vec<_> = keys(Lang::En).symmetric_difference(&keys(Lang::Ru)).cloned().collect();
    assert_eq!(lone, [""; 0]);
}

#[test]
fn a_message_that_is_parsed_alone_is_whole_and_has_all_that_it_refers_to() {
    let mut references = 0;
    for (lang, message) in Lang::ALL.into_iter().flat_map(|lang| messages(lang).into_iter().map(move |it| (lang, it))) {
        let (id, whole) = (&message.id.name, format!("{:?}", message.value));
        let bundle = Catalog::of(lang).bundle(id).expect(id);
        let alone = bundle.get_message(id).expect(id);
        assert_eq!((format!("{:?}", alone.value()), alone.attributes().count()), (whole, message.attributes.len()));
        for rest in format!("{message:?}").split("MessageReference { id: Identifier { name: \"").skip(1) {
            assert!(bundle.has_message(rest.split('"').next().unwrap()), "{id} in {lang:?}");
            references += 1;
        }
    }
    assert_ne!(references, 0);
}

#[test]
fn every_key_that_the_source_spells_out_exists() {
    let known = keys(Lang::En);
    let source: String = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).split_whitespace().collect();
    let after_msg = source.split("msg!(").skip(1);
    let after_say = source.split("say!(").skip(1).filter_map(|rest| Some(rest.split_once(',')?.1));
    let used = after_msg.chain(after_say).filter_map(|rest| rest.strip_prefix('"')?.split('"').next());
    assert_eq!(used.filter(|key| !known.contains(*key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn lists_are_joined_in_each_language() {
    assert_eq!(Lang::En.list(&["a", "b", "c"]), "a, b and c");
    assert_eq!(Lang::Ru.list(&["а", "б"]), "а и б");
    assert_eq!(Lang::Ru.list(&["а"]), "а");
}

#[test]
fn a_message_for_pages_stands_for_one_that_exists() {
    let known = keys(Lang::En);
    let lone: Vec<_> =
        known.iter().filter_map(|key| key.strip_prefix("page-")).filter(|it| !known.contains(*it)).collect();
    assert_eq!(lone, [""; 0]);
    let said = || say!(Lang::En, "escave-with-id", id = "r4", name = "Garden");
    assert_eq!([said(), Register::Page.speak(said), said()], ["r4 Garden", "Garden", "r4 Garden"]);
}
