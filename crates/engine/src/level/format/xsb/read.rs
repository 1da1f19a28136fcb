//! Finds the boards of a collection and gives each the text around it.

use std::ops::Range;

use super::{
    board::read_board,
    boards::boards,
    headings::{self, Above, Gap, Style},
    lines::{Line, lines},
    notes,
    numbering::count_numbered_rows,
    rows::{Row, is_floor, is_tile, rows_of},
};
use crate::{
    level::{
        format::reading::{File, Reading},
        limits,
        model::{draft::Draft, rule_set::Rules},
        problem::Cause,
    },
    rules::Cell,
};

/// The lines of one level.
struct Parts<'a> {
    heading: &'a [Line<'a>],
    board: &'a [Line<'a>],
    /// A title that hangs under a board with no heading.
    caption: &'a [Line<'a>],
    below: &'a [Line<'a>],
}

pub fn read(file: &mut File, text: &str) {
    let lines = lines(text);
    let boards = boards(&lines);
    if boards.is_empty() {
        return;
    }
    let gaps = gaps_round(&boards, &lines);
    let style = Style::of(&gaps);
    let (header, mut heading) = gaps[0].split_at(style.first_cut(&gaps));
    file.about = notes::about(header);

    for (index, rows) in boards.iter().enumerate() {
        let board = &lines[rows.clone()];
        let mut reading = file.begin(Some(Rules::Sokoban), board[0].text);
        let draft = read_rows(&mut reading, board);
        let gap = gaps[index + 1];
        if let Some(stray) = draft
            .as_ref()
            .and_then(|draft| cut_off_row(draft, gaps[index], gap))
        {
            reading.hole(Cause::BrokenBoard, stray.text);
        }

        let has_caption = heading.is_empty() && headings::starts_with_caption(gap);
        let (caption, rest) = gap.split_at(usize::from(has_caption));
        let above = Above::Board {
            draft: draft.as_ref(),
            has_heading: !heading.is_empty(),
        };
        let is_last = index + 1 == boards.len();
        let cut = if is_last {
            rest.len()
        } else {
            style.cut(rest, above)
        };
        let (below, next_heading) = rest.split_at(cut);

        read_texts(
            &mut reading,
            &Parts {
                heading,
                board,
                caption,
                below,
            },
        );
        reading.finish(draft);
        heading = next_heading;
        if file.is_full() {
            return;
        }
    }
}

fn gaps_round<'a>(boards: &[Range<usize>], lines: &'a [Line<'a>]) -> Vec<Gap<'a>> {
    let mut gaps = Vec::with_capacity(boards.len() + 1);
    let mut start = 0;
    for board in boards {
        gaps.push(&lines[start..board.start]);
        start = board.end;
    }
    gaps.push(&lines[start..]);
    gaps
}

fn read_texts(reading: &mut Reading, parts: &Parts) {
    let first = parts.heading.first().unwrap_or(&parts.board[0]);
    let last_text = parts
        .caption
        .iter()
        .chain(parts.below)
        .rfind(|line| !line.is_break());
    let last = last_text.unwrap_or(&parts.board[parts.board.len() - 1]);
    reading.places.extent = reading.span(first.text).start..reading.span(last.text).end;

    let mut above = parts.heading.to_vec();
    let title = above
        .drain(headings::title_lines(parts.heading))
        .chain(parts.caption.iter().copied());
    reading.info.title = title.map(|line| line.bare()).collect::<Vec<_>>().join(" ");
    notes::read(reading, &above, parts.below);
}

/// A line that looks like a row, beside a side of the board that is open without it.
fn cut_off_row<'a>(draft: &Draft, above: Gap<'a>, below: Gap<'a>) -> Option<&'a Line<'a>> {
    let top = above.iter().rfind(|line| !line.is_blank());
    let bottom = below.iter().find(|line| !line.is_blank());
    let top = top.filter(|line| looks_like_row(line) && is_open_at(draft, 0));
    let last_row = draft.terrain.rows() - 1;
    top.or(bottom.filter(|line| looks_like_row(line) && is_open_at(draft, last_row)))
}

fn looks_like_row(line: &Line) -> bool {
    line.text.trim_start().starts_with('#')
        || line.text.chars().all(|c| is_tile(c) && !c.is_alphabetic())
}

/// Whether the worker can reach the row.
fn is_open_at(draft: &Draft, row: usize) -> bool {
    let Some(start) = draft.player() else {
        return false;
    };
    let inside = draft.inside(start);
    (0..inside.cols()).any(|col| inside[Cell::new(row, col)])
}

fn read_rows(reading: &mut Reading, lines: &[Line]) -> Option<Draft> {
    if count_numbered_rows(lines) > 0 {
        reading.hole(Cause::NumberedRows, lines[0].text);
        return None;
    }
    let mut rows = Vec::new();
    for line in lines {
        match rows_of(line.text) {
            Some(more) if rows.len() + more.len() <= limits::SIDE && more.iter().all(fits) => {
                rows.extend(more);
            }
            _ => {
                reading.report(Cause::BOARD_TOO_LARGE, line.text);
                reading.take_room(limits::SIDE * limits::SIDE);
                return None;
            }
        }
    }
    if rows.len() < 3 {
        reading.hole(Cause::BrokenBoard, lines[0].text);
        return None;
    }
    read_board(reading, rows)
}

fn fits(row: &Row) -> bool {
    row.tiles.trim_end_matches(is_floor).chars().count() <= limits::SIDE
}
