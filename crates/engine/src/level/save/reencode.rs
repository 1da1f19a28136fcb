//! Turns the changed text of a file back into bytes as the file had them: its encoding, its mark
//! and its line ends.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::level::storage::decode::{clean, decode, encoding_of};

/// What some writers put after the text: NUL and Ctrl-Z.
const PADDING: [u8; 2] = [0, 0x1a];

/// Each line keeps the bytes that it had. `origin` says from which offset of the old text one of
/// the new was copied. None if the old encoding cannot hold the text.
pub(super) fn reencode(
    raw: &[u8],
    text: &str,
    origin: impl Fn(usize) -> Option<usize>,
) -> Option<Vec<u8>> {
    let encoding = encoding_of(raw);
    // Line ends cannot be found in the bytes of UTF-16, and `encoding_rs` does not write it.
    let bytes = if [UTF_16LE, UTF_16BE].contains(&encoding) {
        let narrow = by_lines(
            encoding.decode_without_bom_handling(raw).0.as_bytes(),
            UTF_8,
            text,
            origin,
        )?;
        let unit = if encoding == UTF_16LE {
            u16::to_le_bytes
        } else {
            u16::to_be_bytes
        };
        String::from_utf8(narrow)
            .ok()?
            .encode_utf16()
            .flat_map(unit)
            .collect()
    } else {
        by_lines(raw, encoding, text, origin)?
    };
    // With other words in it, the file may be taken for another encoding.
    (decode(&bytes).ok()? == text).then_some(bytes)
}

/// A line of the old file.
struct OldLine<'a> {
    text: String,
    bytes: &'a [u8],
}

fn by_lines(
    raw: &[u8],
    encoding: &'static Encoding,
    text: &str,
    origin: impl Fn(usize) -> Option<usize>,
) -> Option<Vec<u8>> {
    let mark_length = Encoding::for_bom(raw).map_or(0, |(_, length)| length);
    let (mark, rest) = raw.split_at(mark_length);
    let body_length = rest
        .iter()
        .rposition(|byte| !PADDING.contains(byte))
        .map_or(0, |last| last + 1);
    let (body, padding) = rest.split_at(body_length);
    let line_end = usual_line_end(body);
    let old_lines = lines_by_offset(body, encoding, line_end);

    let mut bytes = mark.to_vec();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        match origin(offset).and_then(|from| old_lines.get(&from)) {
            Some(old) if old.text == line => bytes.extend_from_slice(old.bytes),
            _ => {
                let line = line.replace('\n', line_end);
                let (encoded, _, is_lossy) = encoding.encode(&line);
                if is_lossy {
                    return None;
                }
                bytes.extend_from_slice(&encoded);
            }
        }
        offset += line.len();
    }
    bytes.extend_from_slice(padding);
    Some(bytes)
}

fn usual_line_end(body: &[u8]) -> &'static str {
    let feeds = body.iter().filter(|&&byte| byte == b'\n').count();
    let pairs = body.windows(2).filter(|pair| pair == b"\r\n").count();
    if feeds == 0 && body.contains(&b'\r') {
        "\r"
    } else if 2 * pairs >= feeds.max(1) {
        "\r\n"
    } else {
        "\n"
    }
}

/// Each line, by where it starts in the text that was read from `body`.
fn lines_by_offset<'a>(
    body: &'a [u8],
    encoding: &'static Encoding,
    line_end: &str,
) -> HashMap<usize, OldLine<'a>> {
    let last_byte = if line_end == "\r" { b'\r' } else { b'\n' };
    let mut lines = HashMap::new();
    let mut offset = 0;
    for bytes in body.split_inclusive(|&byte| byte == last_byte) {
        let text = clean(&encoding.decode_without_bom_handling(bytes).0);
        let length = text.len();
        lines.insert(offset, OldLine { text, bytes });
        offset += length;
    }
    lines
}
