//! The XSB alphabet, which SLC shares.

use std::borrow::Cow;

use super::rows::{Row, is_floor};
use crate::{
    level::{
        Cause, Draft, Occupant, Rules,
        format::{reading::Reading, written::picture},
        problem::excerpt,
        source::characters,
    },
    rules::{Cell, Terrain},
};

pub(crate) fn read_board(reading: &mut Reading, mut rows: Vec<Row>) -> Option<Draft> {
    untab(reading, &mut rows);
    let width = |row: &Row| row.tiles.trim_end_matches(is_floor).chars().count();
    let cols = rows.iter().map(width).max().unwrap_or(0);
    let mut draft = reading.board(Rules::Sokoban, rows.len(), cols, Terrain::Floor)?;
    for (at, row) in rows.iter().enumerate() {
        let exact = matches!(row.tiles, Cow::Borrowed(_));
        reading.places.rows.push((reading.span(row.source), exact));
        for (col, (tile, part)) in characters(&row.tiles).enumerate().filter(|(_, (tile, _))| !is_floor(*tile)) {
            let (terrain, occupant) = match tile {
                '#' => (Terrain::Wall, None),
                '.' | 'o' => (Terrain::Goal, None),
                '$' | 'b' => (Terrain::Floor, Some(Occupant::Crate)),
                '*' | 'B' => (Terrain::Goal, Some(Occupant::Crate)),
                '@' | 'p' | 'm' => (Terrain::Floor, Some(Occupant::Player)),
                '+' | 'P' | 'M' => (Terrain::Goal, Some(Occupant::Player)),
                _ => {
                    let cause = Cause::UnknownTile { tile: excerpt(part), known: "# @ + $ * . - _" };
                    reading.hole(cause, if exact { part } else { row.source });
                    continue;
                }
            };
            draft.put(Cell::new(at, col), terrain, occupant);
        }
    }
    Some(draft)
}

/// Tabs that indent every row alike are dropped. Any others can only be guessed at.
fn untab(reading: &mut Reading, rows: &mut [Row]) {
    let indent = |row: &Row| row.tiles.len() - row.tiles.trim_start_matches('\t').len();
    let shared = rows.iter().map(indent).min().unwrap_or(0);
    let mut warned = false;
    for row in rows {
        if let Cow::Borrowed(tiles) = row.tiles {
            *row = Row { tiles: tiles[shared..].into(), source: &tiles[shared..] };
        }
        if row.tiles.trim_end_matches(is_floor).contains('\t') {
            if !std::mem::replace(&mut warned, true) {
                reading.report(Cause::UnevenTabs, row.source);
            }
            let mut wide = String::new();
            for c in row.tiles.chars() {
                if c == '\t' { wide += &" ".repeat(8 - wide.len() % 8) } else { wide.push(c) }
            }
            row.tiles = wide.into();
        }
    }
}

/// The rows of a draft without trailing floor.
pub(crate) fn board_rows(draft: &Draft) -> Vec<String> {
    let tile = |cell| match (draft.occupants.get(&cell), draft.terrain[cell]) {
        (Some(Occupant::Player), Terrain::Goal) => '+',
        (Some(Occupant::Player), _) => '@',
        (Some(_), Terrain::Goal) => '*',
        (Some(_), _) => '$',
        (None, Terrain::Wall) => '#',
        (None, Terrain::Goal) => '.',
        (None, _) => ' ',
    };
    picture(draft.floor(0), tile).into_iter().map(|row| row.trim_end().to_owned()).collect()
}
