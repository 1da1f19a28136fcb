//! Tells the format from the content: RON, XML, contest text, and otherwise XSB.

use super::{
    contest,
    kind::Format,
    markup::is_fence,
    reading::{File, Visit},
    ron, slc, xsb,
};
use crate::level::{
    entry::About,
    source::{Source, offset_in},
};

/// The lines that are looked through for a contest's size line.
const LONGEST_PREAMBLE: usize = 1000;

struct Found<'a> {
    format: Format,
    /// The text to read.
    body: &'a str,
    /// What stands above a code fence.
    heading: &'a str,
    /// A second code fence, which is not read.
    ignored: Option<&'a str>,
}

/// Reads a text in any format. Each level is handed over as soon as it is known whether it is the
/// last.
pub(in crate::level) fn read(source: &Source, visit: Visit) -> (Format, About) {
    let found = detect(&source.text);
    let mut file = File::new(source, found.heading, visit);
    found.format.syntax().read(&mut file, found.body);
    (found.format, file.finish(found.ignored))
}

fn detect(text: &str) -> Found<'_> {
    let whole = |format| Found {
        format,
        body: text,
        heading: "",
        ignored: None,
    };
    if let Some(format) = marked_up(text) {
        return whole(format);
    }
    // What follows a Sokoban board or a comment block is that collection's notes, whatever it
    // quotes.
    let head = xsb::before_notes(text);
    match fenced(text) {
        Some(found) if found.heading.len() < head.len() => found,
        _ => whole(plain(head)),
    }
}

fn marked_up(text: &str) -> Option<Format> {
    if ron::opens(text) {
        Some(Format::Ron)
    } else if slc::opens(text) {
        Some(Format::Slc)
    } else {
        None
    }
}

fn plain(text: &str) -> Format {
    let before_any_board = text
        .lines()
        .take(LONGEST_PREAMBLE)
        .take_while(|line| !xsb::is_board_row(line))
        .count();
    if contest::starts_within(text, before_any_board) {
        Format::Text
    } else if ron::has_map(text) {
        // Something stands above it that is not RON, which that reader can point at.
        Format::Ron
    } else {
        Format::Xsb
    }
}

/// A level pasted from Markdown. XSB needs no help, since a fence is only one more note there.
fn fenced(text: &str) -> Option<Found<'_>> {
    if !text.contains('`') && !text.contains('~') {
        return None;
    }
    let mut fences = text.lines().filter(|line| is_fence(line));
    let open = fences.next()?;
    let heading = &text[..offset_in(text, open)];
    if heading.lines().any(xsb::is_board_row) || plain(heading) == Format::Text {
        return None;
    }
    let end = fences
        .next()
        .map_or(text.len(), |close| offset_in(text, close));
    let body = &text[heading.len() + open.len()..end];
    match marked_up(body).unwrap_or_else(|| plain(body)) {
        Format::Xsb => None,
        format => Some(Found {
            format,
            body,
            heading,
            ignored: fences.next(),
        }),
    }
}
