//! Text as people really save it: with a BOM or CRLF, in UTF-16 or in Windows-1251.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, KOI8_U, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::terminal::file_error;
use crate::error::{Error, Result};
use crate::lang::{Msg, msg};
use crate::words::MAX_TEXT;

const MAX_SCRIPT: usize = 64 * 1024 * 1024;

/// A file's text, or that of standard input, with `\n` for every line end.
pub(super) fn read_script(path: Option<&Path>, notices: &mut Vec<Msg>) -> Result<String> {
    let too_long = || Error::usage(msg!("script-too-long", most = MAX_SCRIPT >> 20)).hint(msg!("script-too-long.hint"));
    let bytes = read_at_most(path, MAX_SCRIPT)?.ok_or_else(too_long)?;
    decode(&bytes, notices)
}

/// A note's text from standard input.
pub(super) fn read_note(notices: &mut Vec<Msg>) -> Result<String> {
    let too_long = || Error::usage(msg!("text-too-long", most = MAX_TEXT / 1024)).hint(msg!("text-too-long.hint"));
    // Twice the limit leaves room for UTF-16. The note itself is measured once it is decoded.
    decode(&read_at_most(None, 2 * MAX_TEXT + 8)?.ok_or_else(too_long)?, notices)
}

/// `None` if there is more, which is known without reading it all.
fn read_at_most(path: Option<&Path>, most: usize) -> Result<Option<Vec<u8>>> {
    let read = || -> std::io::Result<Option<Vec<u8>>> {
        let source: Box<dyn Read> = match path.map(File::open).transpose()? {
            Some(file) if file.metadata()?.len() > most as u64 => return Ok(None),
            Some(file) => Box::new(file),
            None => Box::new(std::io::stdin()),
        };
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes).filter(|bytes| bytes.len() <= most))
    };
    read().map_err(|fault| file_error("file-unreadable", path.unwrap_or(Path::new("stdin")), &fault))
}

/// If the encoding had to be guessed, a notice names it.
fn decode(bytes: &[u8], notices: &mut Vec<Msg>) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(bytes.get(mark..).unwrap_or_default());
    // This is the end-of-file mark of old Windows tools.
    let text = text.trim_end_matches('\u{1a}');
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
    let is_bad = |line: &str| line.contains('\0') || damaged && line.contains(char::REPLACEMENT_CHARACTER);
    if let Some(line) = text.split('\n').position(is_bad) {
        let cause = msg!("script-not-text", line = line + 1, encoding = encoding.name());
        return Err(Error::usage(cause).hint(msg!("script-not-text.hint")));
    }
    if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        notices.push(msg!("script-encoding", encoding = encoding.name()));
    }
    Ok(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, the upper byte of a Latin or Cyrillic letter is 0 or 4, which no other text is full of.
    let pairs = bytes.len().min(4096) / 2;
    let upper = |side: usize| bytes.iter().skip(side).step_by(2).take(pairs).filter(|it| matches!(it, 0 | 4)).count();
    if let Some(side) = (0..2).find(|side| upper(*side) * 2 > pairs) {
        return if side == 0 { UTF_16BE } else { UTF_16LE };
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // A file that is UTF-8 in part is damaged or pieced together: read as anything else, it would be silent nonsense.
    let whole_lines = bytes.split(|byte| *byte == b'\n').filter(|line| !line.is_ascii());
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    let is_utf8 =
        |line: &[u8]| str::from_utf8(line).is_ok_and(|line| line.chars().filter(|it| !it.is_ascii()).count() > 2);
    if whole >= broken || whole_lines.into_iter().any(is_utf8) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let in_words = bytes.windows(3).any(|three| three.iter().all(|byte| *byte >= 0xc0 || (0x80..0xb0).contains(byte)));
    match detector.guess(Some(if in_words { b"ru" } else { b"com" }), Utf8Detection::Deny) {
        found if [KOI8_U, IBM866].contains(&found) && in_words => found,
        // A lone `х` or `с7` is Cyrillic; an accent inside a Latin word is not.
        _ if !in_words && bytes.windows(2).any(is_accented) => WINDOWS_1252,
        _ => WINDOWS_1251,
    }
}

fn is_accented(pair: &[u8]) -> bool {
    pair.iter().any(u8::is_ascii_alphabetic) && pair.iter().any(|byte| *byte >= 0xc0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUSSIAN: &str = "заявка Подиш постройка «Ёлкин сад» х\nзаметка Всё — тлен\n";

    fn read(bytes: &[u8]) -> String {
        decode(bytes, &mut Vec::new()).unwrap()
    }

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{RUSSIAN}").encode_utf16().flat_map(order).collect()
        };
        assert_eq!(read(format!("\u{feff}{}", RUSSIAN.replace('\n', "\r\n")).as_bytes()), RUSSIAN);
        assert_eq!(read(RUSSIAN.replace('\n', "\r").as_bytes()), RUSSIAN);
        assert_eq!(read(&WINDOWS_1251.encode(RUSSIAN).0), RUSSIAN);
        for mark in ["", "\u{feff}"] {
            assert_eq!(read(&utf16(u16::to_le_bytes, mark)), RUSSIAN);
            assert_eq!(read(&utf16(u16::to_be_bytes, mark)), RUSSIAN);
        }
    }

    #[test]
    fn a_few_letters_are_enough_to_tell_the_code_page() {
        for text in ["shift r1 с7", "ask podish building Мечта х", "join Ян podish", "note «ДЫМ»", "join АНЯ podish"]
        {
            assert_eq!(read(&WINDOWS_1251.encode(text).0), text);
        }
        assert_eq!(read(&WINDOWS_1252.encode("note “Café” – shut").0), "note “Café” – shut");
    }

    #[test]
    fn a_file_of_two_encodings_is_refused_with_its_line() {
        let mixed = ["note Дым\n".as_bytes(), &WINDOWS_1251.encode(RUSSIAN).0].concat();
        assert!(decode(&mixed, &mut Vec::new()).unwrap_err().to_string().contains("Line 2"));
        assert!(decode(b"draw\n\0\x01\x02binary", &mut Vec::new()).is_err());
    }
}
