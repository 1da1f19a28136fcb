//! Finds the runs of lines that are boards.

use std::ops::Range;

use super::{
    lines::{Line, cleaned, opens_comment},
    rows::{Kind, classify, is_board_row},
};

pub(super) fn boards(lines: &[Line]) -> Vec<Range<usize>> {
    let kinds: Vec<Kind> =
        lines.iter().map(|line| if line.is_comment { Kind::Text } else { classify(line.text) }).collect();
    let (mut boards, mut at) = (Vec::new(), 0);
    while let Some(start) = (at..lines.len()).find(|&at| kinds[at] == Kind::Rows) {
        let run = kinds[start..].iter().take_while(|&&kind| kind != Kind::Text).count();
        at = start + kinds[start..start + run].iter().rposition(|&kind| kind == Kind::Rows).map_or(1, |last| last + 1);
        // A mistyped first or last row would otherwise be dropped as text, and leave a level with a side missing.
        let mistyped = |at: usize| kinds.get(at) == Some(&Kind::Flawed) && lines[at].text.matches('#').count() > 2;
        let is_wall = |at: usize| lines.get(at).is_some_and(|line| line.text.trim().chars().all(|c| c == '#'));
        // Above a solid wall, letters between two `#` are a Markdown heading.
        let is_heading = lines[start].text.contains(char::is_alphabetic) && start + 1 < at && is_wall(start + 1);
        let is_free = boards.last().is_none_or(|above: &Range<usize>| above.end < start);
        let start = start + usize::from(is_heading)
            - usize::from(start > 0 && is_free && mistyped(start - 1) && !is_wall(start));
        at += usize::from(mistyped(at) && !is_wall(at - 1));
        if is_board(&lines[start..at]) {
            boards.push(start..at);
        }
    }
    boards
}

/// Rows with no piece are a drawing. Anything under 3×3 is text, unless it has walls, a worker and a crate.
fn is_board(lines: &[Line]) -> bool {
    let any = |wanted: fn(&str) -> bool| lines.iter().any(|line| wanted(line.text));
    let huge = any(|text| text.contains('(') && text.split(|c: char| !c.is_ascii_digit()).any(|count| count.len() > 2));
    let has_piece = any(|text| text.contains(['.', '$', '*', '@', '+', 'o', 'b', 'B', 'p', 'P', 'm', 'M']));
    let tall = lines.len() >= 3 || any(|text| text.trim_end().trim_end_matches('|').contains('|'));
    let wide = any(|text| text.trim_end().len() >= 3 || text.contains(|c: char| c.is_ascii_digit()));
    huge || has_piece && tall && wide
        || any(|text| text.contains('#') && text.contains('@')) && any(|text| text.contains('$'))
}

/// The text up to its first comment block or the end of its first board with a crate. All of it if it has no such board.
pub(in crate::level::format) fn before_notes(text: &str) -> &str {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut lines = text.lines();
    let has_crate =
        |line: &&str| line.contains(['$', '*']) && line.contains(['#', '*']) && classify(cleaned(line)) == Kind::Rows;
    let Some(row) = (text.contains('$') || text.contains('*')).then(|| lines.find(has_crate)).flatten() else {
        return text;
    };
    let comment = text[..offset(row)].lines().find(|line| opens_comment(cleaned(line)));
    let end = comment.or_else(|| lines.find(|line| !is_board_row(line)));
    // A lone row may be a banner over some other format.
    let is_alone =
        !text[..offset(row)].lines().next_back().is_some_and(is_board_row) && !row.contains('|') && !row.contains('$');
    &text[..end.filter(|_| !is_alone).map_or(text.len(), offset)]
}
