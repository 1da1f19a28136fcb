//! Rooms joined by corridors, with a loop or two so that there is more than one way.

use rpg_extreme_engine::{
    level::{Draft, Occupant, Rules, Theme},
    rules::{Cell, Terrain},
};

use crate::dice::Dice;

/// About how long the side of a plot is, with its wall.
const PLOT_SIDE: usize = 4;
const LEAST_ROOM_SIDE: usize = 2;
/// A link that closes a loop is kept one time in this many.
const LOOP_ODDS: usize = 3;

pub(super) struct Layout {
    pub draft: Draft,
    pub rooms: Vec<Vec<Cell>>,
    /// The cells of each corridor that lie outside every room.
    pub corridors: Vec<Vec<Cell>>,
}

/// Cuts the board into plots, puts a room in each, and joins neighbouring plots.
pub(super) fn lay_out(rows: usize, cols: usize, dice: &mut Dice) -> Layout {
    let mut draft = Draft::filled(Rules::Dungeon, rows, cols, Terrain::Wall);
    let down = ((rows - 1) / PLOT_SIDE).max(2);
    let across = ((cols - 1) / PLOT_SIDE).max(2);
    let mut span = |index: usize, plots: usize, side: usize| {
        let first = 1 + index * (side - 1) / plots;
        let last = (index + 1) * (side - 1) / plots - 1;
        // The longer of two draws, so that rooms tend to fill their plots.
        let mut draw_length = || dice.between(LEAST_ROOM_SIDE, last + 1 - first);
        let length = draw_length().max(draw_length());
        let start = dice.between(first, last + 1 - length);
        start..start + length
    };
    let mut rooms = Vec::new();
    for plot in 0..down * across {
        let rows = span(plot / across, down, rows);
        let cols = span(plot % across, across, cols);
        let room = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
        rooms.push(room.collect::<Vec<_>>());
    }
    for &cell in rooms.iter().flatten() {
        draft.terrain[cell] = Terrain::Floor;
    }

    let beside = (0..rooms.len())
        .filter(|plot| plot % across + 1 < across)
        .map(|plot| (plot, plot + 1));
    let mut links: Vec<(usize, usize)> = beside
        .chain((across..rooms.len()).map(|plot| (plot - across, plot)))
        .collect();
    dice.shuffle(&mut links);
    // Kruskal's spanning tree, with a few links that close loops.
    let mut group: Vec<usize> = (0..rooms.len()).collect();
    let mut corridors = Vec::new();
    for (one, other) in links {
        let kept = group[one];
        let merged = group[other];
        if kept == merged && !dice.one_in(LOOP_ODDS) {
            continue;
        }
        for label in &mut group {
            if *label == merged {
                *label = kept;
            }
        }
        corridors.push(dig_corridor(&mut draft, &rooms[one], &rooms[other], dice));
    }
    Layout {
        draft,
        rooms,
        corridors,
    }
}

/// Returns the cells that were wall.
fn dig_corridor(draft: &mut Draft, one: &[Cell], other: &[Cell], dice: &mut Dice) -> Vec<Cell> {
    // Two rooms side by side always share a row or a column, since each takes over half of its
    // plot.
    let mut facing = Vec::new();
    for &from in one {
        for &to in other {
            if from.row == to.row || from.col == to.col {
                facing.push((from, to));
            }
        }
    }
    let (from, to) = dice.pick(&facing).unwrap_or((one[0], other[0]));
    let way = draft
        .terrain
        .path(from, to, |cell| !draft.terrain.is_edge(cell))
        .unwrap_or_default();
    let dug: Vec<Cell> = from
        .along(way)
        .filter(|&cell| draft.terrain[cell] == Terrain::Wall)
        .collect();
    for &cell in &dug {
        draft.terrain[cell] = Terrain::Floor;
    }
    dug
}

/// The corridor cells that touch a room.
pub(super) fn doorways(draft: &Draft, room: &[Cell]) -> Vec<Cell> {
    let around = room.iter().flat_map(|cell| cell.neighbours());
    around
        .filter(|cell| draft.terrain.is_open(*cell) && !room.contains(cell))
        .collect()
}

/// A corner of a room that is in nobody's way.
pub(super) fn corner(draft: &Draft, room: &[Cell]) -> Option<Cell> {
    let walls = |cell: &Cell| {
        cell.neighbours()
            .into_iter()
            .filter(|&next| !draft.terrain.is_open(next))
            .count()
    };
    room.iter().copied().find(|cell| walls(cell) == 2)
}

/// The stairs between a floor and the one above it.
pub(super) fn stairs(floor: usize) -> Terrain {
    Terrain::Stairs(char::from(b'a' + floor as u8))
}

/// The hero on the first floor, and the stairs down on any other.
pub(super) fn put_entry(draft: &mut Draft, entry: Cell, floor: usize) {
    match floor.checked_sub(1) {
        Some(below) => draft.put(entry, stairs(below), None),
        None => put_on_floor(draft, entry, Occupant::Player),
    }
}

pub(super) fn put_on_floor(draft: &mut Draft, cell: Cell, thing: Occupant) {
    draft.put(cell, Terrain::Floor, Some(thing));
}

/// All but Sokoban's.
pub(super) fn dungeon_themes() -> &'static [Theme] {
    &Theme::ALL[..Theme::Warehouse as usize]
}
