//! Holds the source to the layout that `docs/design.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each may import only those after it.
const LAYERS: [&str; 18] = [
    "cli",
    "web",
    "library",
    "render",
    "grammar",
    "campaign",
    "chronicle",
    "history",
    "log",
    "games",
    "game",
    "prose",
    "view",
    "words",
    "files",
    "progress",
    "error",
    "lang",
];
const FRONT_ENDS: [&str; 5] = ["cli", "web", "library", "render", "grammar"];
const TERMINAL: [&str; 7] = ["stdout", "stderr", "stdin(", "anstyle", "anstream", "indicatif", "rustyline"];

/// Each file's text up to its tests.
fn sources(path: &Path) -> BTreeMap<PathBuf, String> {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
        return BTreeMap::new();
    }
    if let Ok(items) = std::fs::read_dir(path) {
        return items.flat_map(|item| sources(&item.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).ok().filter(|_| path.extension().is_some_and(|ending| ending == "rs"));
    text.map(|text| (path.to_owned(), text.split("\nmod tests {").next().unwrap().to_owned())).into_iter().collect()
}

fn layer(name: &str) -> BTreeMap<PathBuf, String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    sources(&src.join(name)).into_iter().chain(sources(&src.join(format!("{name}.rs")))).collect()
}

/// The names that follow `prefix`, outside comments.
fn named_after<'a>(text: &'a str, prefix: &'a str) -> BTreeSet<&'a str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let rests = code.flat_map(|line| line.split(prefix).skip(1));
    rests.filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()).collect()
}

#[test]
fn imports_point_down_and_front_ends_stay_out_of_the_log() {
    for (place, name) in LAYERS.into_iter().enumerate() {
        let insides = ["log", "history", "chronicle"].into_iter().filter(|_| FRONT_ENDS.contains(&name));
        let barred: BTreeSet<&str> = LAYERS[..place].iter().copied().chain(insides).collect();
        for (file, text) in layer(name) {
            let imported = named_after(&text, "crate::");
            assert_eq!(imported.intersection(&barred).next(), None, "{file:?}");
        }
    }
}

#[test]
fn only_the_command_line_touches_the_terminal() {
    for (file, text) in LAYERS[1..].iter().flat_map(|name| layer(name)) {
        assert_eq!(TERMINAL.iter().find(|word| text.contains(*word)), None, "{file:?}");
    }
}
