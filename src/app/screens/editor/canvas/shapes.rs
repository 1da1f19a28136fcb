//! The cells that each drawing tool covers, in the order in which they are painted.

use super::{
    paint::Paint,
    region::{Offset, Region},
};
use crate::{
    level::{Draft, Floor},
    rules::Cell,
};

pub fn straight_line(from: Cell, to: Cell) -> Vec<Cell> {
    let Offset { rows, cols } = Offset::between(from, to);
    let steps = rows.abs().max(cols.abs());
    let part = |whole: i32, step: i32| {
        let exact = f64::from(whole * step) / f64::from(steps.max(1));
        exact.round() as i32
    };
    (0..=steps)
        .map(|step| from.shifted(part(rows, step), part(cols, step)))
        .collect()
}

/// A rectangle of wall is a room. Of anything else it is solid.
pub fn rectangle(region: Region, paint: &Paint) -> Vec<Cell> {
    if *paint == Paint::WALL {
        region.cells().filter(|&cell| region.is_rim(cell)).collect()
    } else {
        region.cells().collect()
    }
}

/// The cells that are joined to `from` and look the same. `from` is last, so a fill with the hero
/// puts the hero there.
pub fn flood_fill(draft: &Draft, floor: Floor, from: Cell) -> Vec<Cell> {
    let look = |cell: Cell| (draft.terrain[cell], draft.occupants.get(&cell));
    let joined = draft.terrain.flood([from], |cell| {
        floor.contains(cell) && look(cell) == look(from)
    });
    joined
        .cells()
        .filter(|&cell| joined[cell] && cell != from)
        .chain([from])
        .collect()
}
