//! `letter --all`: a file for each player, under a name that any system accepts.

use std::collections::HashSet;
use std::path::Path;

use super::terminal;
use crate::campaign::Letters;
use crate::error::Result;
use crate::lang::Lang;
use crate::render::Page;

/// In characters. At four bytes each, it leaves room within the 255 bytes that a file's name may have.
const LONGEST_STEM: usize = 50;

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

fn safe_stem(name: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let stem: String = name.chars().take(LONGEST_STEM).map(safe).collect();
    if is_device(&stem) { stem + "_" } else { stem }
}

/// Windows takes these names for devices, whatever the ending after them.
fn is_device(stem: &str) -> bool {
    let upper = stem.to_uppercase();
    let port = upper.strip_prefix("COM").or(upper.strip_prefix("LPT"));
    matches!(&*upper, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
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
