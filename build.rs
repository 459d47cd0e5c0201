//! Joins each language's Fluent files into one, and fingerprints the source for state snapshots.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for item in fs::read_dir(folder)? {
        let path = item?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for lang in ["en", "ru"] {
        let mut joined = String::new();
        for file in files_under(&Path::new("src/lang").join(lang))? {
            if file.extension().is_some_and(|ending| ending == "ftl") {
                for line in fs::read_to_string(file)?.lines().filter(|line| !line.starts_with('#')) {
                    // The mark lets the program find a message without parsing the others.
                    joined.extend(line.starts_with(|first: char| first.is_ascii_alphabetic()).then_some('\0'));
                    joined.extend([line, "\n"]);
                }
            }
        }
        fs::write(out.join(format!("{lang}.ftl")), joined)?;
    }

    // A snapshot made by any other source is thrown away, so nobody has to remember a version number.
    let mut source = DefaultHasher::new();
    for file in files_under(Path::new("src"))? {
        source.write(&fs::read(file)?);
    }
    println!("cargo::rustc-env=ESCAVE_SOURCE={:016x}", source.finish());
    Ok(())
}
