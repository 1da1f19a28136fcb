//! Turns bytes as people really save them into clean text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::level::{limits, problem::Cause};

pub fn decode(bytes: &[u8]) -> Result<String, Cause> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Cause::FILE_TOO_LARGE);
    }
    let (text, ..) = encoding_of(bytes).decode(bytes);
    // Old DOS editors end a file with Ctrl-Z, and some writers pad with NUL.
    let text = clean(text.trim_end_matches(['\u{1a}', '\0']));
    if text.contains('\0') {
        Err(Cause::BinaryFile)
    } else if text.trim().is_empty() {
        Err(Cause::EmptyFile)
    } else {
        Ok(text)
    }
}

pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None => needed_by_boards(bytes).unwrap_or_else(|| guess(bytes)),
    }
}

pub(crate) fn clean(text: &str) -> String {
    if text.is_ascii() && !text.contains('\r') {
        return text.to_owned();
    }
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}

/// Other line ends and spaces become the usual ones, and what has no width is dropped.
fn plain(letter: char) -> Option<char> {
    match letter {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        other => Some(other),
    }
}

pub(crate) fn is_kept_by_reading(letter: char) -> bool {
    plain(letter) == Some(letter)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// The two cases in which the guess would lose a board: UTF-16 with no mark, and floor written as
/// Latin-1's non-breaking space, which other encodings pair up with the next tile.
fn needed_by_boards(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE: usize = 4096;
    const LATIN_NO_BREAK_SPACE: u8 = 0xa0;
    let head = &bytes[..bytes.len().min(SAMPLE)];
    let zeros_from = |first: usize| {
        head.iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let even = zeros_from(0);
    let odd = zeros_from(1);
    let are_high_bytes =
        |these: usize, others: usize| these > head.len() / 4 && others <= these / 8;
    if are_high_bytes(odd, even) {
        Some(UTF_16LE)
    } else if are_high_bytes(even, odd) {
        Some(UTF_16BE)
    } else if !bytes.is_ascii()
        && bytes
            .iter()
            .all(|&byte| byte.is_ascii() || byte == LATIN_NO_BREAK_SPACE)
    {
        Some(WINDOWS_1252)
    } else {
        None
    }
}
