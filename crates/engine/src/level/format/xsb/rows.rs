//! Tells board rows from text that only looks like them.

use std::borrow::Cow;

use crate::level::{
    format::markup::untagged,
    limits,
    run_length::{Fault, expand},
};

/// One row of a board.
pub struct Row<'a> {
    pub tiles: Cow<'a, str>,
    /// Where it was written, which is `tiles` itself unless it was encoded.
    pub source: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// One row or more, possibly run-length encoded.
    Rows,
    /// Floor only: a row if it stands between rows.
    Floor,
    /// A row with a typing mistake or a gap at its side, if it stands between rows.
    Flawed,
    Text,
}

pub(super) fn is_floor(c: char) -> bool {
    matches!(c, ' ' | '-' | '_' | '\t')
}

pub(super) fn is_tile(c: char) -> bool {
    is_floor(c)
        || matches!(
            c,
            '#' | '.' | '$' | '*' | '@' | '+' | 'o' | 'b' | 'B' | 'p' | 'P' | 'm' | 'M'
        )
}

fn is_encoding(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '(' | ')' | '|')
}

/// The line without the marks of a quoted e-mail.
pub(super) fn unquoted(line: &str) -> &str {
    let marks = &line[..line.len() - line.trim_start_matches(['>', ' ']).len()];
    match marks.rfind('>') {
        Some(last) if line.starts_with('>') => &line[last + 1..],
        _ => line,
    }
}

/// Whether the outermost square at each end is a wall or a crate on a goal.
pub(super) fn is_closed(row: &str) -> bool {
    let mut solid = row.chars().filter(|&c| !is_floor(c) && !is_encoding(c));
    let first = solid.next();
    let last = solid.next_back();
    first.is_some()
        && first
            .into_iter()
            .chain(last)
            .all(|c| matches!(c, '#' | '*' | 'B'))
}

pub(super) fn classify(line: &str) -> Kind {
    let line = line.trim_end();
    if !line.chars().all(|c| is_tile(c) || is_encoding(c)) || !is_well_formed(line) {
        let walled = line.trim_start().starts_with('#') && line.ends_with('#');
        return if walled && 2 * line.chars().filter(|&c| is_tile(c)).count() > line.len() {
            Kind::Flawed
        } else {
            Kind::Text
        };
    }
    let mut solid = line
        .split('|')
        .filter(|row| !row.chars().all(|c| is_floor(c) || is_encoding(c)))
        .peekable();
    if solid.peek().is_none() {
        if line.contains(['-', '_']) {
            Kind::Floor
        } else {
            Kind::Text
        }
    } else if solid.all(is_closed) {
        Kind::Rows
    } else if line.contains('#') && !line.contains(is_encoding) {
        Kind::Flawed
    } else {
        Kind::Text
    }
}

/// Whether every count and bracket has something to go with. Counts are read as 1, so nothing is
/// expanded.
fn is_well_formed(line: &str) -> bool {
    if !line.contains(is_encoding) {
        return true;
    }
    let bytes = line.as_bytes();
    let last_digit = |at: usize| !bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
    let symbols = line
        .bytes()
        .enumerate()
        .filter(|&(at, byte)| !byte.is_ascii_digit() || last_digit(at));
    let counted_space = bytes
        .windows(2)
        .any(|pair| pair[0].is_ascii_digit() && pair[1] == b' ')
        && line.matches('#').count() < 2;
    !counted_space
        && expand(
            symbols.map(|(at, byte)| (at, if byte.is_ascii_digit() { b'1' } else { byte })),
            usize::MAX,
        )
        .is_ok()
}

pub(crate) fn is_board_row(line: &str) -> bool {
    line.contains('#') && line.trim().len() >= 3 && classify(untagged(unquoted(line))) == Kind::Rows
}

/// The rows that a line holds, or None if they are past the limit.
pub(super) fn rows_of(line: &str) -> Option<Vec<Row<'_>>> {
    let line = line.trim_end();
    let plain = || {
        Some(vec![Row {
            tiles: line.into(),
            source: line,
        }])
    };
    if !line.contains(is_encoding) || classify(line) == Kind::Flawed {
        return plain();
    }
    match expand(line.bytes().enumerate(), limits::SIDE * (limits::SIDE + 1)) {
        Ok(tiles) => {
            let tiles = String::from_utf8_lossy(&tiles);
            let rows = tiles.strip_suffix('|').unwrap_or(&tiles).split('|');
            Some(
                rows.take(limits::SIDE + 1)
                    .map(|row| Row {
                        tiles: row.to_owned().into(),
                        source: line,
                    })
                    .collect(),
            )
        }
        Err(Fault::TooLong(_)) => None,
        Err(Fault::Dangling(_)) => plain(),
    }
}
