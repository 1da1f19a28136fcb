//! What comes along when a level is copied from a web page or from Markdown.

const TAGS: [&str; 8] = ["pre", "code", "tt", "br", "p", "div", "body", "html"];

pub(super) fn is_fence(line: &str) -> bool {
    matches!(
        line.as_bytes().trim_ascii_start(),
        [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..]
    )
}

/// A line without the HTML or forum tags at its ends.
pub(super) fn untagged(mut line: &str) -> &str {
    while let Some(rest) = after_leading_tag(line) {
        line = rest;
    }
    while let Some(rest) = before_trailing_tag(line) {
        line = rest;
    }
    line
}

fn after_leading_tag(line: &str) -> Option<&str> {
    let opened = line.trim_ascii_start().strip_prefix(['<', '['])?;
    let (inner, rest) = opened.split_once(['>', ']'])?;
    is_tag(inner).then_some(rest)
}

fn before_trailing_tag(line: &str) -> Option<&str> {
    let closed = line.trim_ascii_end().strip_suffix(['>', ']'])?;
    let (rest, inner) = closed.rsplit_once(['<', '['])?;
    is_tag(inner).then_some(rest)
}

/// `inner` is what stands between the brackets.
fn is_tag(inner: &str) -> bool {
    let name = inner
        .trim_start_matches('/')
        .split([' ', '/', '='])
        .next()
        .unwrap_or_default();
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
}
