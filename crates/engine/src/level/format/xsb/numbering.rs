//! Rows with their numbers in front, as a listing or an editor shows them.
//!
//! Such a number would be read as a run-length count, and give another board. Nor can it be taken
//! off for sure, since the spaces after it may or may not be floor. So these boards are refused.

use super::{lines::Line, rows::is_floor};

/// What people put between a row's number and the row.
const SEPARATORS: [char; 6] = ['|', ':', '.', ')', ']', '│'];
const FEWEST_ROWS: usize = 3;

struct NumberedRow {
    number: usize,
    /// Whether anything stands between the number and the first wall.
    is_set_apart: bool,
}

fn numbered_row(line: &Line) -> Option<NumberedRow> {
    let text = line.text.trim().trim_start_matches(['[', '(']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text.strip_suffix(rest)?.parse().ok()?;
    let row = rest
        .trim_start()
        .trim_start_matches(SEPARATORS)
        .trim_start_matches(is_floor);
    let is_row = row.starts_with(['#', '*']) && !row.contains(|c: char| c.is_ascii_digit());
    (is_row && !line.is_comment).then_some(NumberedRow {
        number,
        is_set_apart: row.len() < rest.len(),
    })
}

/// How many of the first `lines` are numbered rows. It is 0 unless they are enough for a board.
pub(super) fn count_numbered_rows(lines: &[Line]) -> usize {
    let Some(first) = lines.first().and_then(numbered_row) else {
        return 0;
    };
    // A count touches its tile too, but nobody writes a count of 0 or 1.
    if !first.is_set_apart && first.number > 1 {
        return 0;
    }
    let is_next = |&(index, line): &(usize, &Line)| {
        numbered_row(line).is_some_and(|row| row.number.abs_diff(first.number) == index)
    };
    let count = lines.iter().enumerate().take_while(is_next).count();
    if count >= FEWEST_ROWS { count } else { 0 }
}
