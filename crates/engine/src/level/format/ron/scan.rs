//! The two things that the `ron` crate cannot do. It skips comments without saying where they are.
//! And it stops at a file's first mistake, where one faulty level must not stop the rest of its
//! pack.

use std::ops::Range;

/// Where the comment ends that `text` starts with, if it starts with one.
fn comment_length(text: &[u8]) -> Option<usize> {
    if text.starts_with(b"//") {
        return Some(
            text.iter()
                .position(|&byte| byte == b'\n')
                .map_or(text.len(), |end| end + 1),
        );
    }
    if !text.starts_with(b"/*") {
        return None;
    }
    let mut depth = 1;
    let mut end = 2;
    while depth > 0 && end < text.len() {
        match text[end..] {
            [b'/', b'*', ..] => depth += 1,
            [b'*', b'/', ..] => depth -= 1,
            _ => {
                end += 1;
                continue;
            }
        }
        end += 2;
    }
    Some(end)
}

/// Where the string or character ends whose opening quote is at `at`.
pub(super) fn quote_end(text: &str, at: usize) -> usize {
    let before = text[..at].trim_end_matches('#');
    if before.ends_with('r') && text[at..].starts_with('"') {
        let closing = format!("\"{}", &text[before.len()..at]);
        return text[at + 1..]
            .find(&closing)
            .map_or(text.len(), |length| at + 1 + length + closing.len());
    }
    let bytes = text.as_bytes();
    let mut end = at + 1;
    while end < bytes.len() && bytes[end] != bytes[at] {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    text.len().min(end + 1)
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Open,
    Close,
    Comma,
    Comment,
}

/// The brackets, commas and comments outside strings, each with its span.
fn marks(text: &str) -> impl Iterator<Item = (Mark, Range<usize>)> {
    let bytes = text.as_bytes();
    let mut next = 0;
    std::iter::from_fn(move || {
        loop {
            let at = next;
            next += 1;
            let mark = match bytes.get(at)? {
                b'(' | b'[' | b'{' => Mark::Open,
                b')' | b']' | b'}' => Mark::Close,
                b',' => Mark::Comma,
                b'"' | b'\'' => {
                    next = quote_end(text, at);
                    continue;
                }
                b'/' => {
                    let Some(length) = comment_length(&bytes[at..]) else {
                        continue;
                    };
                    next = at + length;
                    Mark::Comment
                }
                _ => continue,
            };
            return Some((mark, at..next));
        }
    })
}

pub(super) fn has_comments(text: &str) -> bool {
    marks(text).any(|(mark, _)| mark == Mark::Comment)
}

pub(super) fn without_leading_comments(text: &str) -> &str {
    let mut text = text.trim_start();
    while let Some(length) = comment_length(text.as_bytes()) {
        text = text[length..].trim_start();
    }
    text
}

/// Without the white space and the comments at both ends.
pub(super) fn trimmed(text: &str) -> &str {
    let mut text = without_leading_comments(text).trim_end();
    if text.contains('/') {
        let comments: Vec<_> = marks(text)
            .filter(|(mark, _)| *mark == Mark::Comment)
            .collect();
        for (_, comment) in comments.into_iter().rev() {
            if comment.end >= text.len() {
                text = text[..comment.start].trim_end();
            }
        }
    }
    text
}

/// The file's one value, without the comments and the `#![enable(…)]` lines round it.
pub(super) fn document(mut text: &str) -> &str {
    while let Some(attribute) = without_leading_comments(text).strip_prefix("#!")
        && let Some((_, rest)) = attribute.split_once(']')
    {
        text = rest;
    }
    trimmed(text)
}

/// A pack's `levels`, told apart by their brackets alone.
pub(super) struct LevelList<'a> {
    /// Between the list's brackets.
    pub inside: Range<usize>,
    pub levels: Vec<&'a str>,
}

/// None if the document has no such list, or if the list is never closed.
pub(super) fn level_list(document: &str) -> Option<LevelList<'_>> {
    const IN_DOCUMENT: usize = 1;
    const IN_LIST: usize = 2;
    if !document.contains("levels") {
        return None;
    }
    let mut depth = 0_usize;
    let mut list: Option<LevelList> = None;
    // Of the document's present field, or of the list's present level.
    let mut start = 0;
    for (mark, span) in marks(document) {
        let piece = &document[start..span.start];
        match (mark, &mut list) {
            (Mark::Open | Mark::Comma, None)
                if depth == 0 || depth == IN_DOCUMENT && mark == Mark::Comma =>
            {
                start = span.end;
            }
            (Mark::Open, None)
                if depth == IN_DOCUMENT
                    && &document[span.clone()] == "["
                    && is_levels_key(piece) =>
            {
                list = Some(LevelList {
                    inside: span.end..span.end,
                    levels: Vec::new(),
                });
                start = span.end;
            }
            (Mark::Comma | Mark::Close, Some(found)) if depth == IN_LIST => {
                let level = trimmed(piece);
                if !level.is_empty() {
                    found.levels.push(level);
                }
                found.inside.end = span.start;
                start = span.end;
                if mark == Mark::Close {
                    return list;
                }
            }
            _ => {}
        }
        match mark {
            Mark::Open => depth += 1,
            Mark::Close => depth = depth.saturating_sub(1),
            Mark::Comma | Mark::Comment => {}
        }
    }
    None
}

fn is_levels_key(text: &str) -> bool {
    let after_name = without_leading_comments(text).strip_prefix("levels");
    let after_colon = after_name.and_then(|rest| without_leading_comments(rest).strip_prefix(':'));
    after_colon.is_some_and(|rest| without_leading_comments(rest).is_empty())
}
