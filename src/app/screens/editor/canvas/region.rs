//! Rectangles of the board: copying one, clearing one, and laying a copy down.

use super::paint::make_room_for;
use crate::{
    level::{Draft, Fixtures, Floor},
    rules::{Cell, Terrain},
};

/// A distance on the board, or a place that may be off it.
#[derive(Clone, Copy)]
pub struct Offset {
    pub rows: i32,
    pub cols: i32,
}

impl Offset {
    pub fn between(from: Cell, to: Cell) -> Self {
        Self {
            rows: i32::from(to.row) - i32::from(from.row),
            cols: i32::from(to.col) - i32::from(from.col),
        }
    }

    /// From the board's top left corner.
    pub fn of(cell: Cell) -> Self {
        Self::between(Cell::default(), cell)
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            rows: self.rows + other.rows,
            cols: self.cols + other.cols,
        }
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell {
                row: one.row.min(other.row),
                col: one.col.min(other.col),
            },
            last: Cell {
                row: one.row.max(other.row),
                col: one.col.max(other.col),
            },
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        let cells_of_row = move |row| (first.col..=last.col).map(move |col| Cell { row, col });
        (first.row..=last.row).flat_map(cells_of_row)
    }

    pub fn is_rim(self, cell: Cell) -> bool {
        [self.first.row, self.last.row].contains(&cell.row)
            || [self.first.col, self.last.col].contains(&cell.col)
    }

    pub fn copy(self, draft: &Draft) -> Draft {
        let Offset { rows, cols } = Offset::between(self.first, self.last);
        draft.part(Floor {
            corner: self.first,
            rows: rows as usize + 1,
            cols: cols as usize + 1,
        })
    }

    pub fn clear(self, draft: &mut Draft) {
        for cell in self.cells() {
            draft.put(cell, Terrain::Floor, None);
        }
    }
}

/// Lays `clip` with its corner as near to `corner` as keeps it on `floor`, and returns where it lies.
/// A clip that is larger than the floor is cut off.
pub fn stamp(draft: &mut Draft, floor: Floor, clip: &Draft, corner: Offset) -> Region {
    let rows = clip.terrain.rows().min(floor.rows);
    let cols = clip.terrain.cols().min(floor.cols);
    let least = Offset::of(floor.corner);
    let top = corner
        .rows
        .clamp(least.rows, least.rows + (floor.rows - rows) as i32);
    let left = corner
        .cols
        .clamp(least.cols, least.cols + (floor.cols - cols) as i32);

    let source = Region::between(Cell::default(), Cell::new(rows - 1, cols - 1));
    for cell in source.cells() {
        let thing = clip.occupants.get(&cell);
        if let Some(thing) = thing {
            make_room_for(draft, thing);
        }
        draft.put(cell.shifted(top, left), clip.terrain[cell], thing.cloned());
    }
    let target = Region::between(
        source.first.shifted(top, left),
        source.last.shifted(top, left),
    );
    separate_copied_stairs(draft, target);
    target
}

/// Where a copy has given a flight more than two ends, those in `region` become a flight of their own.
fn separate_copied_stairs(draft: &mut Draft, region: Region) {
    const ENDS_OF_A_FLIGHT: usize = 2;
    for (end, ends) in Fixtures::of(draft).unpaired {
        if ends <= ENDS_OF_A_FLIGHT {
            continue;
        }
        let old = draft.terrain[end];
        let new = Terrain::Stairs(draft.free_stairs_letter());
        for cell in region.cells() {
            if draft.terrain[cell] == old {
                draft.terrain[cell] = new;
            }
        }
    }
}
