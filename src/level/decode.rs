//! Turns bytes as people really save them into clean text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cause, limits};

pub(crate) fn decode(bytes: &[u8]) -> Result<String, Cause> {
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

pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| needed_by_boards(bytes)).unwrap_or_else(|| guess(bytes))
}

pub(super) fn clean(text: &str) -> String {
    if text.is_ascii() && !text.contains('\r') {
        return text.to_owned();
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let plain = |c| match c {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        c => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// The two cases in which the guess would lose a board: UTF-16 with no mark, and floor written as Latin-1's
/// non-breaking space, which other encodings pair up with the next tile.
fn needed_by_boards(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |these: usize, others: usize| these > head.len() / 4 && others <= these / 8;
    let (even, odd) = (zeros(0), zeros(1));
    let only_spaces = !bytes.is_ascii() && bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0);
    (mostly(odd, even).then_some(UTF_16LE))
        .or(mostly(even, odd).then_some(UTF_16BE))
        .or(only_spaces.then_some(WINDOWS_1252))
}
