//! Turns bytes as people really save them into clean text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

fn clean(text: &str) -> String {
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

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let utf8 = || std::str::from_utf8(bytes).is_ok().then_some(UTF_8);
    marked.or_else(|| unmarked_utf16(bytes)).or_else(utf8).or_else(|| declared(bytes)).unwrap_or_else(|| guess(bytes))
}

/// Boards are ASCII, so in UTF-16 most of every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |these: usize, others: usize| these > head.len() / 4 && others <= these / 8;
    let (even, odd) = (zeros(0), zeros(1));
    mostly(odd, even).then_some(UTF_16LE).or(mostly(even, odd).then_some(UTF_16BE))
}

/// The encoding that an XML declaration names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let label = head.strip_prefix("<?xml")?.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding).filter(|&encoding| encoding != UTF_8)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let whole: usize = bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if whole > 2 * broken {
        return UTF_8;
    }
    // Only the lines of prose say anything about the encoding.
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let prose: Vec<u8> = lines.flatten().copied().take(1 << 16).collect();
    // A non-breaking space in Latin-1 would pair up with its neighbour in the two-byte encodings.
    if prose.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&prose, true);
    let guessed = detector.guess(None, Utf8Detection::Deny);
    // A title of a few characters is too little for the detector, but these scripts identify themselves.
    let spells = |encoding: &'static Encoding, letter: fn(char) -> bool| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&prose);
        text.is_some_and(|text| text.chars().all(|c| c.is_ascii() || letter(c))).then_some(encoding)
    };
    let paired = prose.split(u8::is_ascii).all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xa0));
    let korean = spells(EUC_KR, |c| ('가'..='힣').contains(&c))
        .filter(|_| paired && prose.split(u8::is_ascii).any(|run| run.len() >= 4));
    korean.or_else(|| spells(SHIFT_JIS, |c| ('ぁ'..='ー').contains(&c))).unwrap_or(guessed)
}
