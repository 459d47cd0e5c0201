//! Holds the source to the layout that `docs/design.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each may import only those after it.
const LAYERS: &str = "cli web library dispatch render grammar campaign suggest chronicle history log games engine prose view \
    words files paged_map progress error offer listing lang";
const FRONT_ENDS: [&str; 6] = ["cli", "web", "library", "dispatch", "render", "grammar"];
const TERMINAL: [&str; 7] = ["stdout", "stderr", "stdin(", "anstyle", "anstream", "indicatif", "rustyline"];

/// Each file's code up to its tests, without comments.
fn sources(path: &Path) -> BTreeMap<PathBuf, String> {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
        return BTreeMap::new();
    }
    if let Ok(items) = std::fs::read_dir(path) {
        return items.flat_map(|item| sources(&item.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).ok().filter(|_| path.extension().is_some_and(|ending| ending == "rs"));
    let code = |text: String| {
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    text.map(|text| (path.to_owned(), code(text))).into_iter().collect()
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn layer(name: &str) -> BTreeMap<PathBuf, String> {
    let mut files = sources(&src().join(name));
    files.extend(sources(&src().join(format!("{name}.rs"))));
    assert!(!files.is_empty(), "{name} has no files");
    files
}

fn first_name(code: &str) -> &str {
    code.trim_start().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// The names that follow `prefix`, alone or as the heads of a `{…}` list.
fn named_after<'a>(text: &'a str, prefix: &str) -> BTreeSet<&'a str> {
    let starts = text.match_indices(prefix).filter(|(place, _)| !text[..*place].ends_with("::"));
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(first_name).collect(),
        None => vec![first_name(rest)],
    };
    starts.flat_map(|(place, _)| names(&text[place + prefix.len()..])).collect()
}

#[test]
fn imports_point_down_and_front_ends_stay_out_of_the_log() {
    let layers: Vec<&str> = LAYERS.split_whitespace().collect();
    let outside = ["lib", "main", "tests", "testkit"];
    for item in std::fs::read_dir(src()).unwrap().map(|item| item.unwrap().path()) {
        let name = item.file_stem().unwrap().to_str().unwrap();
        assert!(layers.contains(&name) || outside.contains(&name), "{name} is in no layer");
    }
    for (place, name) in layers.iter().enumerate() {
        let insides = ["log", "history", "chronicle"].into_iter().filter(|_| FRONT_ENDS.contains(name));
        let barred: BTreeSet<&str> = layers[..place].iter().copied().chain(insides).collect();
        for (file, text) in layer(name) {
            assert_eq!(named_after(&text, "crate::").intersection(&barred).next(), None, "{file:?}");
        }
    }
}

/// For each file or folder in `folder`, the others there that it imports, by their names or through its `mod.rs`.
fn imports_within(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut files, root) = (layer(folder), src().join(folder));
    let index = files.remove(&root.join("mod.rs")).unwrap();
    let part_of = |file: &Path| first_name(file.strip_prefix(&root).unwrap().to_str().unwrap()).to_owned();
    let parts: BTreeSet<String> = files.keys().map(|file| part_of(file)).collect();
    let mut imports = BTreeMap::<_, BTreeSet<String>>::new();
    for (file, text) in &files {
        let depth = file.strip_prefix(&root).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
        let mut names = named_after(text, &"super::".repeat(depth));
        names.extend(named_after(text, &format!("crate::{}::", folder.replace('/', "::"))));
        let is_named = |part: &&String| {
            names.contains(&***part) || !names.is_disjoint(&named_after(&index, &format!("use {part}::")))
        };
        let others = parts.iter().filter(is_named).filter(|part| **part != part_of(file));
        imports.entry(part_of(file)).or_default().extend(others.cloned());
    }
    imports
}

#[test]
fn nothing_inside_a_game_the_grammar_or_the_words_imports_in_a_circle() {
    for folder in ["games/escave", "games/tokyo", "grammar", "words"] {
        let mut left = imports_within(folder);
        assert!(left.values().map(BTreeSet::len).sum::<usize>() > left.len(), "too few imports are seen in {folder}");
        while let Some(free) = left.keys().find(|part| left[*part].iter().all(|it| !left.contains_key(it))).cloned() {
            left.remove(&free);
        }
        assert!(left.is_empty(), "{folder}: {left:#?}");
    }
}

/// A game names its own things as its rules do, so the games are left out.
#[test]
fn no_two_shared_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (file, text) in LAYERS.split_whitespace().filter(|name| *name != "games").flat_map(layer) {
        for name in
            ["struct", "enum", "trait"].iter().flat_map(|kind| named_after(&text, &format!("pub(crate) {kind} ")))
        {
            assert_eq!(homes.insert(name.to_owned(), file.clone()), None, "{name} is also in {file:?}");
        }
    }
    assert!(homes.contains_key("Sheet"));
}

#[test]
fn only_the_command_line_touches_the_terminal() {
    for (file, text) in LAYERS.split_whitespace().skip(1).flat_map(layer) {
        assert_eq!(TERMINAL.iter().find(|word| text.contains(*word)), None, "{file:?}");
    }
}

#[test]
fn a_query_and_a_renderer_have_only_a_viewpoint() {
    for (file, text) in ["campaign/queries", "render"].into_iter().flat_map(layer) {
        assert_eq!(
            ["Session", "OpenCampaign", "FoldedState"].iter().find(|name| text.contains(*name)),
            None,
            "{file:?}"
        );
    }
}
