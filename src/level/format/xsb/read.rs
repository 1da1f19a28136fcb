//! Finds the boards of a collection and gives each the text around it.

use std::ops::Range;

use super::{
    board::read_board,
    notes::{self, Line},
    rows::{Kind, classify, is_floor, is_tile, rows_of, unquoted},
};
use crate::{
    level::{
        Cause, Draft, Occupant, Rules,
        format::reading::{File, Reading},
        limits,
    },
    rules::Cell,
};

pub(crate) fn read(file: &mut File, text: &str) {
    let lines = notes::lines(text.lines().map(unquoted));
    let boards = boards(&lines);
    if boards.is_empty() {
        return;
    }
    let gaps: Vec<&[Line]> = (0..=boards.len())
        .map(|at| {
            &lines[at.checked_sub(1).map_or(0, |last| boards[last].end)
                ..boards.get(at).map_or(lines.len(), |next| next.start)]
        })
        .collect();
    // `Title:` follows its board, unless it stands right above every board and not below the last.
    let paragraph = |at: usize| notes::titled_paragraph(gaps[at], at == 0);
    let titles_lead = boards.len() > 1
        && (0..boards.len()).all(|at| paragraph(at).is_some())
        && !notes::has_title(gaps[boards.len()]);
    let heading_in = |at: usize, skip: usize| match paragraph(at).filter(|_| titles_lead) {
        _ if at == boards.len() => gaps[at].len()..gaps[at].len(),
        Some(paragraph) => paragraph,
        None => {
            let found = notes::heading(&gaps[at][skip..], at == 0);
            found.start + skip..found.end + skip
        }
    };
    let mut heading = heading_in(0, 0);
    file.about = notes::about(&gaps[0][..heading.start]);
    for (index, board) in boards.iter().enumerate() {
        let (above, below) = (&gaps[index][heading.clone()], gaps[index + 1]);
        let own_caption = above.is_empty() && notes::starts_with_caption(below);
        let skip = usize::from(own_caption);
        heading = heading_in(index + 1, skip);
        let own = &below[..heading.start];

        let mut reading = file.begin(Some(Rules::Sokoban), lines[board.start].text);
        let (top, bottom) = (above.first().unwrap_or(&lines[board.start]), own.iter().rfind(|line| !line.is_blank()));
        reading.places.extent =
            reading.span(top.text).start..reading.span(bottom.unwrap_or(&lines[board.end - 1]).text).end;
        let draft = read_rows(&mut reading, &lines[board.clone()]);
        if let Some(stray) = draft.as_ref().and_then(|draft| cut_off(draft, gaps[index], below)) {
            reading.hole(Cause::BrokenBoard, stray.text);
        }
        if titles_lead {
            notes::read(&mut reading, &[above, own].concat(), text);
        } else {
            reading.info.title = notes::title_of(if own_caption { &below[..1] } else { above });
            notes::read(&mut reading, &own[skip..], text);
        }
        reading.finish(draft);
        if file.is_full() {
            return;
        }
    }
}

/// A line that looks like a row, beside a side of the board that is open without it.
fn cut_off<'l, 'a>(draft: &Draft, above: &'l [Line<'a>], below: &'l [Line<'a>]) -> Option<&'l Line<'a>> {
    let is_row_like = |line: &&Line| {
        let solid = || line.text.chars().filter(|&c| !is_floor(c));
        line.text.trim_start().starts_with('#') || solid().all(|c| is_tile(c) && !c.is_alphabetic())
    };
    let neighbours = [
        (0, above.iter().rfind(|line| !line.is_blank())),
        (draft.terrain.rows() - 1, below.iter().find(|line| !line.is_blank())),
    ];
    let is_open = |row: usize| {
        let inside = draft.cells_of(|thing| *thing == Occupant::Player).next().map(|start| draft.inside(start));
        inside.is_some_and(|inside| (0..inside.cols()).any(|col| inside[Cell::new(row, col)]))
    };
    neighbours.into_iter().find_map(|(row, line)| line.filter(is_row_like).filter(|_| is_open(row)))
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
    if rows.len() < 3 {
        reading.hole(Cause::BrokenBoard, lines[0].text);
        return None;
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
        let is_wall = |at: usize| lines.get(at).is_some_and(|line| line.text.trim().chars().all(|c| c == '#'));
        // Above a solid wall, letters between two `#` are a Markdown heading.
        let is_heading = lines[start].text.contains(char::is_alphabetic) && start + 1 < at && is_wall(start + 1);
        let start = start + usize::from(is_heading) - usize::from(start > 0 && mistyped(start - 1) && !is_wall(start));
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
    let huge = any(|text| text.split(|c: char| !c.is_ascii_digit()).any(|count| count.len() > 2) && text.contains('('));
    let has_piece = any(|text| text.contains(['.', '$', '*', '@', '+', 'o', 'b', 'B', 'p', 'P', 'm', 'M']));
    let tall = lines.len() >= 3 || any(|text| text.trim_end().trim_end_matches('|').contains('|'));
    let wide = any(|text| text.trim_end().len() >= 3 || text.contains(|c: char| c.is_ascii_digit()));
    huge || has_piece && tall && wide
        || any(|text| text.contains('#') && text.contains('@')) && any(|text| text.contains('$'))
}
