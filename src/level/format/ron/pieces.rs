//! Cuts RON into the slices that its brackets and commas mark off, so that each has a place in the file and one mistake
//! does not hide the next. The `ron` crate's `RawValue` does that too, but reads each slice again at every depth.

/// Deeper than any level nests, and far from the end of the parser's stack.
pub(super) const DEEPEST: usize = 32;

/// Where the string, character or comment that starts at `at` ends, if one starts there.
fn opaque_end(text: &str, at: usize) -> Option<usize> {
    let (bytes, rest) = (text.as_bytes(), &text.as_bytes()[at..]);
    let after = |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |found| from + found + end.len());
    match rest {
        [b'"', ..] if text[..at].trim_end_matches('#').ends_with('r') => {
            Some(after(at + 1, &format!("\"{}", &text[text[..at].trim_end_matches('#').len()..at])))
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut end = at + 1;
            while bytes.get(end).is_some_and(|byte| byte != quote) {
                end += if bytes[end] == b'\\' { 2 } else { 1 };
            }
            Some(text.len().min(end + 1))
        }

        [b'/', b'/', ..] => Some(after(at, "\n")),
        [b'/', b'*', ..] => {
            let (mut end, mut depth) = (at + 2, 1);
            while depth > 0 && end < bytes.len() {
                let change = match bytes[end..] {
                    [b'/', b'*', ..] => 1,
                    [b'*', b'/', ..] => -1,
                    _ => 0,
                };
                (end, depth) = (end + 1 + usize::from(change != 0), depth + change);
            }
            Some(end)
        }
        _ => None,
    }
}

/// The punctuation outside strings and comments. A comment shows as `/`.
fn punctuation(text: &str) -> impl Iterator<Item = (usize, u8)> {
    const IS_SIGN: [bool; 256] = {
        let (signs, mut table, mut index) = (b"()[]{},:\"'/", [false; 256], 0);
        while index < signs.len() {
            table[signs[index] as usize] = true;
            index += 1;
        }
        table
    };
    let (bytes, mut next) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            let at = next + bytes.get(next..)?.iter().position(|&byte| IS_SIGN[usize::from(byte)])?;
            let is_quote = matches!(bytes[at], b'"' | b'\'');
            next = if is_quote || bytes[at] == b'/' { opaque_end(text, at).unwrap_or(at + 1) } else { at + 1 };
            if !is_quote {
                return Some((at, bytes[at]));
            }
        }
    })
}

pub(crate) fn has_comments(text: &str) -> bool {
    punctuation(text).any(|(_, sign)| sign == b'/')
}

pub(crate) fn without_leading_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        match text.starts_with('/').then(|| opaque_end(text, 0)).flatten() {
            Some(end) => text = &text[end..],
            None => return text,
        }
    }
}

/// Without the `#![enable(…)]` lines that may open a file.
pub(super) fn without_attributes(mut text: &str) -> &str {
    while let Some((_, rest)) = without_leading_comments(text).strip_prefix("#!").and_then(|rest| rest.split_once(']'))
    {
        text = rest;
    }
    without_leading_comments(text)
}

/// The bracket at which a text nests too deeply.
pub(super) fn too_deep(text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    let deeper = |&(_, sign): &(usize, u8)| {
        depth = if b"([{".contains(&sign) { depth + 1 } else { depth.saturating_sub(b")]}".contains(&sign).into()) };
        depth > DEEPEST
    };
    punctuation(text).find(deeper).map(|(at, _)| &text[at..=at])
}

/// One of the things between two brackets.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    /// What stands before its colon.
    pub key: Option<&'a str>,
    pub value: &'a str,
}

/// The name before `open` and the items up to its partner. None unless that is all there is, and well formed.
pub(super) fn split(text: &str, open: u8) -> Option<(&str, Vec<Item<'_>>)> {
    let close = if open == b'(' { b')' } else { open + 2 };
    let mut signs = punctuation(text);
    let (first, _) = signs.find(|&(_, sign)| sign != b'/').filter(|&(_, sign)| sign == open)?;
    let (mut items, mut start, mut key, mut depth) = (Vec::new(), first + 1, None, 0_usize);
    // Where comments begin that have nothing but white space after them.
    let mut comments: Option<usize> = None;
    for (at, sign) in signs {
        let piece = |comments: Option<usize>| {
            without_leading_comments(
                &text[start
                    ..comments.filter(|&from| without_leading_comments(&text[from..at]).is_empty()).unwrap_or(at)],
            )
            .trim_end()
        };
        match sign {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            b'/' if comments
                .is_some_and(|from| without_leading_comments(&text[from..at.min(from + 4096)]).is_empty()) => {}
            b'/' => comments = Some(at),
            b':' if key.is_none() => (key, start) = (Some(piece(comments.take())), at + 1),
            _ if sign == b',' || sign == close => {
                let value = piece(comments.take());
                if !value.is_empty() {
                    items.push(Item { key: key.take(), value });
                } else if sign == b',' || key.is_some() {
                    return None;
                }
                start = at + 1;
                if sign == close {
                    return without_leading_comments(&text[start..])
                        .is_empty()
                        .then(|| (text[..first].split('/').next().unwrap_or_default().trim(), items));
                }
            }
            _ => return None,
        }
    }
    None
}
