//! Finds the runs of lines that are boards.

use std::ops::Range;

use super::{
    lines::{Line, cleaned, opens_comment},
    numbering::count_numbered_rows,
    rows::{Kind, classify, is_board_row},
};
use crate::level::source::offset_in;

/// The characters that are a goal, a crate or the worker.
const PIECES: [char; 12] = ['.', '$', '*', '@', '+', 'o', 'b', 'B', 'p', 'P', 'm', 'M'];

pub(super) fn boards(lines: &[Line]) -> Vec<Range<usize>> {
    let kinds: Vec<Kind> = lines.iter().map(kind_of).collect();
    let mut boards: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    while at < lines.len() {
        let numbered = count_numbered_rows(&lines[at..]);
        let rows = if numbered > 0 {
            at..at + numbered
        } else if kinds[at] == Kind::Rows {
            let first_free = boards.last().map_or(0, |above| above.end);
            rows_from(lines, &kinds, at, first_free)
        } else {
            at += 1;
            continue;
        };
        at = rows.end;
        if is_board(&lines[rows.clone()]) {
            boards.push(rows);
        }
    }
    boards
}

fn kind_of(line: &Line) -> Kind {
    if line.is_comment {
        Kind::Text
    } else {
        classify(line.text)
    }
}

/// The rows that go with the one at `start`. The lines before `first_free` are another board's.
fn rows_from(lines: &[Line], kinds: &[Kind], start: usize, first_free: usize) -> Range<usize> {
    let run = kinds[start..]
        .iter()
        .take_while(|&&kind| kind != Kind::Text)
        .count();
    let last = kinds[start..start + run]
        .iter()
        .rposition(|&kind| kind == Kind::Rows)
        .unwrap_or(0);
    let mut rows = start..start + last + 1;

    let is_wall = |at: usize| lines[at].text.trim().chars().all(|c| c == '#');
    // Above a solid wall, letters between two `#` are a Markdown heading.
    if lines[start].text.contains(char::is_alphabetic) && rows.len() > 1 && is_wall(start + 1) {
        rows.start += 1;
    }
    // A mistyped first or last row would otherwise be dropped as text, and leave a level with a
    // side missing.
    let is_mistyped =
        |at: usize| kinds.get(at) == Some(&Kind::Flawed) && lines[at].text.matches('#').count() > 2;
    if start > first_free && is_mistyped(start - 1) && !is_wall(start) {
        rows.start -= 1;
    }
    if is_mistyped(rows.end) && !is_wall(rows.end - 1) {
        rows.end += 1;
    }
    rows
}

/// Rows with no piece are a drawing. Anything under 3×3 is text, unless it has walls, a worker and
/// a crate.
fn is_board(lines: &[Line]) -> bool {
    let any = |wanted: fn(&str) -> bool| lines.iter().any(|line| wanted(line.text));
    let has_piece = any(|text| text.contains(PIECES));
    let is_tall =
        lines.len() >= 3 || any(|text| text.trim_end().trim_end_matches('|').contains('|'));
    let is_wide =
        any(|text| text.trim_end().len() >= 3 || text.contains(|c: char| c.is_ascii_digit()));
    let has_worker_and_crate =
        any(|text| text.contains('#') && text.contains('@')) && any(|text| text.contains('$'));
    has_piece && is_tall && is_wide || has_worker_and_crate || any(repeats_group_hundreds_of_times)
}

/// Such a line is a board past the limits, and should be reported as one.
fn repeats_group_hundreds_of_times(text: &str) -> bool {
    text.contains('(')
        && text
            .split(|c: char| !c.is_ascii_digit())
            .any(|count| count.len() > 2)
}

/// The text up to its first comment block or the end of its first board with a crate. All of it if
/// it has no such board.
pub(in crate::level::format) fn before_notes(text: &str) -> &str {
    // Most large files are dungeons, which this rules out soonest.
    if !text.contains('$') && !text.contains('*') {
        return text;
    }
    let mut lines = text.lines();
    let Some(row) = lines.find(|line| is_row_with_crate(line)) else {
        return text;
    };
    let above = &text[..offset_in(text, row)];
    // A lone row may be a banner over some other format.
    let has_row_above = above.lines().next_back().is_some_and(is_board_row);
    if !has_row_above && !row.contains(['|', '$']) {
        return text;
    }
    let comment = above.lines().find(|line| opens_comment(cleaned(line)));
    match comment.or_else(|| lines.find(|line| !is_board_row(line))) {
        Some(end) => &text[..offset_in(text, end)],
        None => text,
    }
}

fn is_row_with_crate(line: &str) -> bool {
    line.contains(['$', '*']) && line.contains(['#', '*']) && classify(cleaned(line)) == Kind::Rows
}
