//! Turns the changed text of a file back into bytes as the file had them: its encoding, its mark and its line ends.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::decode::{clean, decode, encoding_of};

/// Each line keeps the bytes that it had. `origin` says from which offset of the old text one of the new was copied.
/// None if the old encoding cannot hold the text.
pub(super) fn reencode(raw: &[u8], text: &str, origin: impl Fn(usize) -> Option<usize>) -> Option<Vec<u8>> {
    let encoding = encoding_of(raw);
    // Line ends cannot be found in the bytes of UTF-16, and `encoding_rs` does not write it.
    let bytes = if [UTF_16LE, UTF_16BE].contains(&encoding) {
        let narrow = by_lines(encoding.decode_without_bom_handling(raw).0.as_bytes(), UTF_8, text, origin)?;
        let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        String::from_utf8(narrow).ok()?.encode_utf16().flat_map(unit).collect()
    } else {
        by_lines(raw, encoding, text, origin)?
    };
    // With other words in it, the file may be taken for another encoding.
    (decode(&bytes).ok()? == text).then_some(bytes)
}

fn by_lines(
    raw: &[u8],
    encoding: &'static Encoding,
    text: &str,
    origin: impl Fn(usize) -> Option<usize>,
) -> Option<Vec<u8>> {
    let (mark, body) = raw.split_at(Encoding::for_bom(raw).map_or(0, |(_, length)| length));
    let (body, padding) =
        body.split_at(body.iter().rposition(|byte| ![0, 0x1a].contains(byte)).map_or(0, |last| last + 1));
    let last_byte = if body.contains(&b'\n') || !body.contains(&b'\r') { b'\n' } else { b'\r' };
    let (mut old, mut offset) = (HashMap::new(), 0);
    for line in body.split_inclusive(|&byte| byte == last_byte) {
        let words = clean(&encoding.decode_without_bom_handling(line).0);
        offset += old.entry(offset).or_insert((words, line)).0.len();
    }
    let ends_in_both = old.values().filter(|(_, line)| line.ends_with(b"\r\n")).count() * 2 >= old.len().max(1);
    let line_end = if last_byte == b'\r' {
        "\r"
    } else if ends_in_both {
        "\r\n"
    } else {
        "\n"
    };
    let (mut bytes, mut offset) = (mark.to_vec(), 0);
    for line in text.split_inclusive('\n') {
        match origin(offset).and_then(|from| old.get(&from)).filter(|(words, _)| words == line) {
            Some((_, kept)) => bytes.extend_from_slice(kept),
            None => {
                let line = line.replace('\n', line_end);
                let (encoded, _, is_lossy) = encoding.encode(&line);
                bytes.extend_from_slice(Some(&encoded).filter(|_| !is_lossy)?);
            }
        }
        offset += line.len();
    }
    Some([&bytes, padding].concat())
}
