//! Tells the format from the content: RON, XML, contest text, and otherwise XSB.

use super::{contest, kind::Format, markup::is_fence, ron::without_leading_comments, xsb};

pub(super) struct Found<'a> {
    pub format: Format,
    /// The text to read.
    pub body: &'a str,
    /// What stands above a code fence.
    pub heading: &'a str,
    /// A second code fence, which is not read.
    pub ignored: Option<&'a str>,
}

pub(super) fn detect(text: &str) -> Found<'_> {
    let whole = |format| Found { format, body: text, heading: "", ignored: None };
    // What follows a Sokoban board or a comment block is that collection's notes, whatever it quotes.
    let head = xsb::before_notes(text);
    marked_up(text)
        .map(whole)
        .or_else(|| fenced(text).filter(|found| found.heading.len() < head.len()))
        .unwrap_or_else(|| whole(plain(head)))
}

fn marked_up(text: &str) -> Option<Format> {
    let start = text.trim_start();
    let xml = ["<?xml", "<!DOCTYPE", "<SokobanLevels", "<LevelCollection", "<Level "]
        .iter()
        .any(|tag| start.starts_with(tag))
        || start.starts_with("<!--") && start.contains("<SokobanLevels");
    if is_ron(text) { Some(Format::Ron) } else { xml.then_some(Format::Slc) }
}

fn plain(text: &str) -> Format {
    const LONGEST_PREAMBLE: usize = 1000;
    let before_any_board = text.lines().take(LONGEST_PREAMBLE).take_while(|line| !xsb::is_board_row(line)).count();
    if contest::starts_within(text, before_any_board) {
        Format::Text
    } else if text.lines().any(|line| ["map: [", "floors: ["].iter().any(|key| line.trim_start().starts_with(key))) {
        // Something stands above it that is not RON, which that reader can point at.
        Format::Ron
    } else {
        Format::Xsb
    }
}

/// The notes of a Sokoban collection can open with a bracket too, as in `(c) 2001`.
fn is_ron(text: &str) -> bool {
    let code = without_leading_comments(text);
    let field = |name: &str, code: &str| code.strip_prefix(name).is_some_and(|rest| rest.trim_start().starts_with(':'));
    match code.strip_prefix("Level").unwrap_or(code).trim_start().strip_prefix('(') {
        Some(rest) => {
            let alone = rest.lines().next().is_none_or(|line| line.trim().is_empty());
            alone
                || rest.starts_with('(')
                || rest.contains('"')
                    && ["map:", "floors:", "levels:"].iter().any(|key| rest.contains(key))
                    && !is_aside(rest)
                || field("version", without_leading_comments(rest))
        }
        None => code.starts_with("#![") || field("version", code) && code.contains("map:"),
    }
}

/// Whether the bracket before `rest` closes with no field in it.
fn is_aside(rest: &str) -> bool {
    rest.split_once(')').is_some_and(|(inside, _)| !inside.contains([':', '\n']))
}

/// A level pasted from Markdown. XSB needs no help, since a fence is only one more note there.
fn fenced(text: &str) -> Option<Found<'_>> {
    if !text.contains('`') && !text.contains('~') {
        return None;
    }
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut fences = text.lines().filter(|line| is_fence(line));
    let open = fences.next()?;
    let heading = &text[..offset(open)];
    if heading.lines().any(xsb::is_board_row) || plain(heading) == Format::Text {
        return None;
    }
    let body = &text[offset(open) + open.len()..fences.next().map_or(text.len(), offset)];
    let format = marked_up(body).unwrap_or_else(|| plain(body));
    (format != Format::Xsb).then(|| Found { format, body, heading, ignored: fences.next() })
}
