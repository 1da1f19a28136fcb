//! Rooms joined by corridors, with a loop or two so that there is more than one way.

use super::Dice;
use crate::{
    level::{Draft, Rules},
    rules::{Cell, Terrain},
};

pub(super) struct Layout {
    pub draft: Draft,
    pub rooms: Vec<Vec<Cell>>,
    /// The cells of each corridor that lie outside every room.
    pub corridors: Vec<Vec<Cell>>,
}

/// Cuts the board into plots, puts a room in each, and joins neighbouring plots.
pub(super) fn lay_out(rows: usize, cols: usize, dice: &mut Dice) -> Layout {
    let mut draft = Draft::filled(Rules::Dungeon, rows, cols, Terrain::Wall);
    let (down, across) = (((rows - 1) / 4).max(2), ((cols - 1) / 4).max(2));
    let mut span = |index: usize, plots: usize, side: usize| {
        let (first, last) = (1 + index * (side - 1) / plots, (index + 1) * (side - 1) / plots - 1);
        let length = dice.between(2, last + 1 - first).max(dice.between(2, last + 1 - first));
        let start = dice.between(first, last + 1 - length);
        start..start + length
    };
    let mut rooms = Vec::new();
    for plot in 0..down * across {
        let (rows, cols) = (span(plot / across, down, rows), span(plot % across, across, cols));
        rooms.push(rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))).collect::<Vec<_>>());
    }
    rooms.iter().flatten().for_each(|&cell| draft.terrain[cell] = Terrain::Floor);

    let beside = (0..rooms.len()).filter(|plot| plot % across + 1 < across).map(|plot| (plot, plot + 1));
    let mut links: Vec<(usize, usize)> =
        beside.chain((across..rooms.len()).map(|plot| (plot - across, plot))).collect();
    dice.shuffle(&mut links);
    let mut group: Vec<usize> = (0..rooms.len()).collect();
    let mut corridors = Vec::new();
    for (one, other) in links {
        let (kept, merged) = (group[one], group[other]);
        if kept == merged && dice.below(3) > 0 {
            continue;
        }
        group.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        // Two rooms side by side always share a row or a column, since each takes over half of its plot.
        let pairs = rooms[one].iter().flat_map(|&from| rooms[other].iter().map(move |&to| (from, to)));
        let facing: Vec<(Cell, Cell)> = pairs.filter(|(from, to)| from.row == to.row || from.col == to.col).collect();
        let (from, to) = dice.pick(&facing).unwrap_or((rooms[one][0], rooms[other][0]));
        let way = draft.terrain.path(from, to, |cell| !draft.terrain.is_edge(cell)).unwrap_or_default();
        let dug: Vec<Cell> = from.along(way).filter(|&cell| draft.terrain[cell] == Terrain::Wall).collect();
        dug.iter().for_each(|&cell| draft.terrain[cell] = Terrain::Floor);
        corridors.push(dug);
    }
    Layout { draft, rooms, corridors }
}
