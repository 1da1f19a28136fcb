//! The XSB alphabet, which SLC shares.

use std::borrow::Cow;

use super::rows::{Row, is_floor};
use crate::{
    level::{
        format::{reading::Reading, written::picture},
        model::{
            draft::{Content, Draft, Occupant},
            rule_set::Rules,
        },
        problem::{Cause, excerpt},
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
        let is_literal = matches!(row.tiles, Cow::Borrowed(_));
        reading.add_row(row.source, is_literal);
        for (col, (tile, part)) in characters(&row.tiles).enumerate() {
            if is_floor(tile) {
                continue;
            }
            if let Some((terrain, occupant)) = content_of(tile) {
                draft.put(Cell::new(at, col), terrain, occupant);
            } else {
                let cause = Cause::UnknownTile {
                    tile: excerpt(part),
                    known: "# @ + $ * . - _",
                };
                reading.hole(cause, if is_literal { part } else { row.source });
            }
        }
    }
    if is_hexoban(&draft) {
        reading.hole(Cause::Hexoban, rows[0].source);
    }
    Some(draft)
}

/// Hexoban leaves every other column blank, and shifts each row by one. So all that it has lies on
/// one colour of a chessboard, and read as squares its wall is full of gaps.
///
/// ```text
///   # # # #
///  # @ $ . #
///   # # # #
/// ```
fn is_hexoban(draft: &Draft) -> bool {
    let terrain = &draft.terrain;
    let is_filled = |cell: &Cell| draft.content(*cell) != (Terrain::Floor, None);
    let mut colours = terrain
        .cells()
        .filter(is_filled)
        .map(|cell| (cell.row + cell.col) % 2);
    let first_colour = colours.next();
    if !colours.all(|colour| Some(colour) == first_colour) {
        return false;
    }
    let walls_in = |row| {
        let cells = (0..terrain.cols()).map(|col| Cell::new(row, col));
        cells.filter(|&cell| terrain[cell] == Terrain::Wall).count()
    };
    let is_walled = terrain.rows() >= 3 && (0..terrain.rows()).all(|row| walls_in(row) >= 2);
    let leaks = |start| {
        let inside = draft.inside(start);
        terrain
            .cells()
            .any(|cell| inside[cell] && terrain.is_edge(cell))
    };
    is_walled && draft.player().is_none_or(leaks)
}

/// None for floor, and for what is no tile.
pub(super) fn content_of(tile: char) -> Option<Content> {
    Some(match tile {
        '#' => (Terrain::Wall, None),
        '.' | 'o' => (Terrain::Goal, None),
        '$' | 'b' => (Terrain::Floor, Some(Occupant::Crate)),
        '*' | 'B' => (Terrain::Goal, Some(Occupant::Crate)),
        '@' | 'p' | 'm' => (Terrain::Floor, Some(Occupant::Player)),
        '+' | 'P' | 'M' => (Terrain::Goal, Some(Occupant::Player)),
        _ => return None,
    })
}

/// Tabs that indent every row alike are dropped. Any others can only be guessed at.
fn untab(reading: &mut Reading, rows: &mut [Row]) {
    let indent = |row: &Row| row.tiles.len() - row.tiles.trim_start_matches('\t').len();
    let shared = rows.iter().map(indent).min().unwrap_or(0);
    let mut has_warned = false;
    for row in rows {
        if let Cow::Borrowed(tiles) = row.tiles {
            *row = Row {
                tiles: tiles[shared..].into(),
                source: &tiles[shared..],
            };
        }
        if row.tiles.trim_end_matches(is_floor).contains('\t') {
            if !has_warned {
                reading.report(Cause::UnevenTabs, row.source);
                has_warned = true;
            }
            row.tiles = with_tabs_expanded(&row.tiles).into();
        }
    }
}

fn with_tabs_expanded(row: &str) -> String {
    const TAB_WIDTH: usize = 8;
    let mut wide = String::new();
    for tile in row.chars() {
        if tile == '\t' {
            wide += &" ".repeat(TAB_WIDTH - wide.len() % TAB_WIDTH);
        } else {
            wide.push(tile);
        }
    }
    wide
}

/// The rows of a draft without trailing floor.
pub fn board_rows(draft: &Draft) -> Vec<String> {
    let tile = |cell| letter_of(draft.terrain[cell], draft.occupants.get(&cell));
    picture(draft.floor(0), tile)
        .into_iter()
        .map(|row| row.trim_end().to_owned())
        .collect()
}

fn letter_of(terrain: Terrain, occupant: Option<&Occupant>) -> char {
    let (on_goal, on_floor) = if occupant == Some(&Occupant::Player) {
        ('+', '@')
    } else if occupant.is_some() {
        ('*', '$')
    } else if terrain == Terrain::Wall {
        return '#';
    } else {
        ('.', ' ')
    };
    if terrain == Terrain::Goal {
        on_goal
    } else {
        on_floor
    }
}
