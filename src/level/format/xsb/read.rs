//! Finds the boards of a collection and gives each the text around it.

use std::ops::Range;

use super::{
    board::read_board,
    notes::{self, Line},
    rows::{Kind, classify, is_floor, rows_of, unquoted},
};
use crate::level::{
    Cause, Draft, Rules,
    format::reading::{File, Reading},
    limits,
};

pub(crate) fn read(file: &mut File, text: &str) {
    let lines = notes::lines(text.lines().map(unquoted));
    let boards = boards(&lines);
    let Some(first) = boards.first() else { return };
    let mut heading = notes::heading(&lines[..first.start], true);
    file.about = notes::about(&lines[..heading.start]);
    for (index, board) in boards.iter().enumerate() {
        let next = boards.get(index + 1);
        let below = &lines[board.end..next.map_or(lines.len(), |next| next.start)];
        let title = notes::title_of(&lines[heading.start..heading.end]);
        let own_caption = title.is_empty() && notes::starts_with_caption(below);
        let skip = usize::from(own_caption);
        let next_heading =
            next.map_or(below.len() - skip..below.len() - skip, |_| notes::heading(&below[skip..], false));
        let own = &below[..skip + next_heading.start];

        let mut reading = file.begin(Some(Rules::Sokoban), lines[board.start].text);
        reading.info.title = if own_caption { notes::title_of(&below[..1]) } else { title };
        let top = if heading.is_empty() { board.start } else { heading.start };
        let bottom = own.iter().rfind(|line| !line.is_blank()).unwrap_or(&lines[board.end - 1]);
        reading.places.extent = reading.span(lines[top].text).start..reading.span(bottom.text).end;
        let draft = read_rows(&mut reading, &lines[board.clone()]);
        notes::read(&mut reading, &own[skip..], text);
        reading.finish(draft);
        heading = board.end + skip + next_heading.start..board.end + skip + next_heading.end;
        if file.is_full() {
            return;
        }
    }
}

fn read_rows(reading: &mut Reading, lines: &[Line]) -> Option<Draft> {
    let mut rows = Vec::new();
    for line in lines {
        let fits = |row: &super::Row| row.tiles.trim_end_matches(is_floor).chars().count() <= limits::SIDE;
        match rows_of(line.text).filter(|more| rows.len() + more.len() <= limits::SIDE && more.iter().all(fits)) {
            Some(more) => rows.extend(more),
            None => {
                reading.report(Cause::BOARD_TOO_LARGE, line.text);
                reading.take_room(limits::SIDE * limits::SIDE);
                return None;
            }
        }
    }
    read_board(reading, rows)
}

/// The line ranges that are boards.
fn boards(lines: &[Line]) -> Vec<Range<usize>> {
    let kinds: Vec<Kind> =
        lines.iter().map(|line| if line.is_comment { Kind::Text } else { classify(line.text) }).collect();
    let (mut boards, mut at) = (Vec::new(), 0);
    while let Some(start) = (at..lines.len()).find(|&at| kinds[at] == Kind::Rows) {
        let run = kinds[start..].iter().take_while(|&&kind| kind != Kind::Text).count();
        at = start + kinds[start..start + run].iter().rposition(|&kind| kind == Kind::Rows).map_or(1, |last| last + 1);
        // A mistyped first or last row would otherwise be dropped as text, and leave a level with a side missing.
        let mistyped = |at: usize| kinds.get(at) == Some(&Kind::Flawed) && lines[at].text.matches('#').count() > 2;
        let start = start - usize::from(start > 0 && mistyped(start - 1));
        at += usize::from(mistyped(at));
        if is_board(&lines[start..at]) {
            boards.push(start..at);
        }
    }
    boards
}

/// Rows with no piece are a drawing, and anything under 3×3 is text.
fn is_board(lines: &[Line]) -> bool {
    let any = |wanted: fn(&str) -> bool| lines.iter().any(|line| wanted(line.text));
    let huge = any(|text| text.split(|c: char| !c.is_ascii_digit()).any(|count| count.len() > 2) && text.contains('('));
    let has_piece = any(|text| text.contains(['.', '$', '*', '@', '+', 'o', 'b', 'B', 'p', 'P', 'm', 'M']));
    let tall = lines.len() >= 3 || any(|text| text.trim_end().trim_end_matches('|').contains('|'));
    let wide = any(|text| text.trim_end().len() >= 3 || text.contains(|c: char| c.is_ascii_digit()));
    huge || has_piece && tall && wide
}
