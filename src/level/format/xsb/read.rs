//! Finds the boards of a collection and gives each the text around it.

use super::{
    board::read_board,
    boards::boards,
    headings::{self, Above},
    lines::{Line, lines},
    notes,
    rows::{Row, is_floor, is_tile, rows_of},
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
    let lines = lines(text);
    let boards = boards(&lines);
    if boards.is_empty() {
        return;
    }
    let gap = |at: usize| {
        &lines[at.checked_sub(1).map_or(0, |last| boards[last].end)
            ..boards.get(at).map_or(lines.len(), |next| next.start)]
    };
    let titles_lead = headings::titles_lead((0..boards.len() + 1).map(gap));
    let cut = |at: usize, text: &[Line], above: Above| match at == boards.len() {
        true => text.len(),
        false => titles_lead
            .then(|| headings::leading_cut(text, at == 0))
            .flatten()
            .unwrap_or_else(|| headings::cut(text, above)),
    };
    let example = &gap(1)[cut(1, gap(1), Above::Board { draft: None, has_heading: true })..];
    let first_cut = |text: &[Line]| cut(0, text, Above::Header { example });
    let (header, mut heading) = gap(0).split_at(match headings::solution_above(gap(0)).filter(|_| boards.len() == 1) {
        Some(solution) => first_cut(&gap(0)[..solution]),
        None => first_cut(gap(0)),
    });
    file.about = notes::about(header);
    for (index, board) in boards.iter().enumerate() {
        let mut reading = file.begin(Some(Rules::Sokoban), lines[board.start].text);
        let draft = read_rows(&mut reading, &lines[board.clone()]);
        if let Some(stray) = draft.as_ref().and_then(|draft| cut_off(draft, gap(index), gap(index + 1))) {
            reading.hole(Cause::BrokenBoard, stray.text);
        }
        let (caption, below) =
            gap(index + 1).split_at(usize::from(heading.is_empty() && headings::starts_with_caption(gap(index + 1))));
        let (own, next_heading) = below.split_at(cut(
            index + 1,
            below,
            Above::Board { draft: draft.as_ref(), has_heading: !heading.is_empty() },
        ));
        let (top, bottom) =
            (heading.first().unwrap_or(&lines[board.start]), caption.iter().chain(own).rfind(|line| !line.is_break()));
        reading.places.extent =
            reading.span(top.text).start..reading.span(bottom.unwrap_or(&lines[board.end - 1]).text).end;

        let title = headings::title_lines(heading);
        reading.info.title = heading[title.clone()].iter().chain(caption).map(Line::bare).collect::<Vec<_>>().join(" ");
        notes::read(&mut reading, [&[&heading[..title.start], &heading[title.end..]].concat(), own], text);
        reading.finish(draft);
        heading = next_heading;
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
        let fits = |row: &Row| row.tiles.trim_end_matches(is_floor).chars().count() <= limits::SIDE;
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
