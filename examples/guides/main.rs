//! Writes the READMEs, and every page and picture that they lead to, as HTML for a release's archive.
//!
//! `cargo run --example guides -- FOLDER`, in the project's root. A link that leads nowhere is an error.

mod page;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use page::Page;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The path from the project's root of what `from` links to. Paths are text, since a link has `/` on every system.
fn resolve(from: &str, link: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in link.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}

/// What a file is called in the archive. Windows needs an ending to know what opens it.
fn shipped_name(path: &str) -> String {
    match path.strip_suffix(".md") {
        Some(stem) => format!("{stem}.html"),
        None if path.contains("LICENSE") => format!("{path}.txt"),
        None => path.to_owned(),
    }
}

/// The rest is the source code, which a host has no use for.
fn is_shipped(root: &Path, path: &str) -> bool {
    ["README", "LICENSE", "docs/", "campaigns/"].iter().any(|start| path.starts_with(start))
        && root.join(path).is_file()
}

/// The content of each file, by its path in the archive.
fn gather(root: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let names = fs::read_dir(root)?.filter_map(|item| item.ok()?.file_name().into_string().ok());
    let mut waiting: Vec<String> = names.filter(|name| is_shipped(root, name)).collect();
    let mut files = BTreeMap::new();
    let (mut anchors, mut wanted_anchors) = (BTreeSet::new(), Vec::new());
    while let Some(path) = waiting.pop() {
        let name = shipped_name(&path);
        if files.contains_key(&name) {
            continue;
        }
        // An example's chronicle has an HTML edition of its own.
        let ready = [&name, &path].into_iter().find(|file| !file.ends_with(".md") && root.join(file).is_file());
        if let Some(file) = ready {
            files.insert(name.clone(), fs::read(root.join(file))?);
            continue;
        }
        let page = Page::render(&path, &fs::read_to_string(root.join(&path))?, |link| {
            let (file, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
            let target = if file.is_empty() { path.clone() } else { resolve(&path, file) };
            if !root.join(&target).exists() {
                return Err(format!("{path} links to {link}, which does not exist").into());
            }
            if !is_shipped(root, &target) {
                return Ok(None);
            }
            if !fragment.is_empty() {
                wanted_anchors.push((path.clone(), format!("{target}{fragment}")));
            }
            waiting.push(target);
            Ok(Some(shipped_name(file) + fragment))
        })?;
        anchors.extend(page.anchors.iter().map(|anchor| format!("{path}#{anchor}")));
        files.insert(name, page.html.into_bytes());
    }
    match wanted_anchors.iter().find(|(_, anchor)| !anchors.contains(anchor)) {
        Some((path, anchor)) => Err(format!("{path} links to {anchor}, and there is no such heading").into()),
        None => Ok(files),
    }
}

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).ok_or("usage: cargo run --example guides -- FOLDER")?;
    for (name, content) in gather(Path::new("."))? {
        let file = Path::new(&folder).join(name);
        file.parent().map(fs::create_dir_all).transpose()?;
        fs::write(file, content)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gather_from(readme: &str) -> Result<BTreeMap<String, Vec<u8>>> {
        let root = tempfile::tempdir()?;
        fs::create_dir(root.path().join("docs"))?;
        let guide = "# Первый `ход`, и всё\n[back](../README.md) ![map](map.png)";
        for (name, text) in [("README.md", readme), ("docs/a.ru.md", guide), ("docs/map.png", ""), ("build.rs", "")] {
            fs::write(root.path().join(name), text)?;
        }
        gather(root.path())
    }

    #[test]
    fn links_lead_to_html_and_never_to_what_is_left_out() {
        let files =
            gather_from("[a](docs/a.ru.md#первый-ход-и-всё) [code](build.rs) [b](https://b.test/b.md)").unwrap();
        assert_eq!(files.keys().collect::<Vec<_>>(), ["README.html", "docs/a.ru.html", "docs/map.png"]);
        let [readme, guide] = ["README.html", "docs/a.ru.html"].map(|name| String::from_utf8_lossy(&files[name]));
        assert!(readme.contains(r#"<a href="docs/a.ru.html#"#), "{readme}");
        assert!(readme.contains(r#"</a> code <a href="https://b.test/b.md">"#), "{readme}");
        for part in [r#"lang="ru""#, "<title>Первый ход, и всё<", r#"id="первый-ход-и-всё""#, r#""../README.html""#]
        {
            assert!(guide.contains(part), "{part}: {guide}");
        }
    }

    #[test]
    fn a_link_to_nothing_is_an_error() {
        assert!(gather_from("[a](docs/b.md)").unwrap_err().to_string().contains("does not exist"));
        assert!(gather_from("[a](docs/a.ru.md#end)").unwrap_err().to_string().contains("no such heading"));
    }

    #[test]
    fn every_link_of_the_manual_leads_somewhere() {
        let files = gather(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(files.contains_key("docs/guide.ru.html") && files.contains_key("LICENSE-MIT.txt"));
    }
}
