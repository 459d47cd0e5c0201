//! `letter --all`: a file for each player, under a name that any system accepts.

use std::collections::HashSet;
use std::path::Path;

use super::terminal;
use crate::campaign::Letters;
use crate::error::Result;
use crate::files::safe_stem;
use crate::lang::Lang;
use crate::render::Page;

/// Writes the letters, unless this is a dry run, and returns a page that lists their files.
pub(super) fn write(all: &Letters, folder: &Path, is_dry: bool, lang: Lang) -> Result<Page> {
    if !is_dry {
        std::fs::create_dir_all(folder).map_err(|fault| terminal::file_error("file-unwritable", folder, &fault))?;
    }
    let mut page = Page::new(lang);
    for (letter, stem) in all.letters.iter().zip(stems(all.letters.iter().map(|letter| letter.player.as_str()))) {
        let file = folder.join(format!("{stem}.{}", all.format.extension()));
        if !is_dry {
            terminal::write_file(&file, &letter.text)?;
        }
        page.line(format!("{}: {}", letter.player, file.display()));
    }
    Ok(page)
}

/// No two differ only in letter case, since Windows and macOS would take those for one file.
fn stems<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let distinct = |plain: String| {
        let mut stem = plain.clone();
        for number in 2.. {
            if taken.insert(stem.to_uppercase().to_lowercase()) {
                break;
            }
            stem = format!("{plain}-{number}");
        }
        stem
    };
    names.map(safe_stem).map(distinct).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_player_gets_a_safe_name_of_their_own() {
        let names = ["Аня", "con", "LPT¹", "Comb", "a/b", "A:b", "a_b-2", "..", "Old Bob."];
        let expected = ["Аня", "con_", "LPT¹_", "Comb", "a_b", "A_b-2", "a_b-2-2", "__", "Old_Bob_"];
        assert_eq!(stems(names.into_iter()), expected);
        let long = ["1", "2"].map(|end| "я".repeat(199) + end);
        assert_eq!(stems(long.iter().map(String::as_str)), ["я".repeat(50), "я".repeat(50) + "-2"]);
    }
}
