//! A path as it must be typed in the system's shell, whose quoting is not that of our own prompt.

use std::path::Path;

pub(super) fn shell_word(path: &Path) -> String {
    let path = path.display().to_string();
    // Quotes do not keep a word from being taken for a flag.
    let path = if path.starts_with('-') { Path::new(".").join(path).display().to_string() } else { path };
    if cfg!(windows) { for_windows(&path) } else { for_unix(&path) }
}

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || "-_./:".contains(letter)
}

fn for_unix(path: &str) -> String {
    if path.chars().all(is_plain) {
        path.to_owned()
    } else if path.contains(['$', '`', '\\', '"', '!']) {
        format!("'{}'", path.replace('\'', r"'\''"))
    } else {
        format!("\"{path}\"")
    }
}

/// Double quotes are what `cmd` and PowerShell both understand, and no Windows path can hold one.
fn for_windows(path: &str) -> String {
    if path.chars().all(|letter| is_plain(letter) || letter == '\\') {
        path.to_owned()
    } else {
        // A backslash before the closing quote would make that quote a part of the word.
        format!("\"{}\"", path.trim_end_matches('\\'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_its_backslashes_single() {
        let paths = [r"C:\Игры\c", r"My games\c", r"My games\c\", "D&D", r"\\host\My games"];
        let typed = [r"C:\Игры\c", r#""My games\c""#, r#""My games\c""#, r#""D&D""#, r#""\\host\My games""#];
        assert_eq!(paths.map(for_windows), typed);
    }

    #[test]
    #[cfg_attr(not(unix), ignore = "needs a Unix shell")]
    fn a_unix_shell_reads_back_the_same_path() {
        for path in ["игры/c", "My games/c", "D&D", "Geer'ah", "$HOME's", r"a\\b", "\"x\"", "~", "*", "(2)"] {
            let line = format!("printf %s {}", shell_word(Path::new(path)));
            let printed = std::process::Command::new("sh").args(["-c", &line]).output().unwrap().stdout;
            assert_eq!(String::from_utf8(printed).unwrap(), path);
        }
        assert_eq!(shell_word(Path::new("-x")), "./-x");
    }
}
