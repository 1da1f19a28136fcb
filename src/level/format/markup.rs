//! What comes along when a level is copied from a web page or from Markdown.

const TAGS: [&str; 8] = ["pre", "code", "tt", "br", "p", "div", "body", "html"];

pub(super) fn is_fence(line: &str) -> bool {
    matches!(line.as_bytes().trim_ascii_start(), [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..])
}

/// A line without the HTML or forum tags at its ends.
pub(super) fn untagged(mut line: &str) -> &str {
    let is_tag = |inner: &str| {
        let name = inner.trim_start_matches('/').split([' ', '/', '=']).next().unwrap_or_default();
        TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))
    };
    while let Some((_, rest)) = line
        .trim_ascii_start()
        .strip_prefix(['<', '['])
        .and_then(|rest| rest.split_once(['>', ']']))
        .filter(|(tag, _)| is_tag(tag))
    {
        line = rest;
    }
    while let Some((rest, _)) = line
        .trim_ascii_end()
        .strip_suffix(['>', ']'])
        .and_then(|rest| rest.rsplit_once(['<', '[']))
        .filter(|(_, tag)| is_tag(tag))
    {
        line = rest;
    }
    line
}
