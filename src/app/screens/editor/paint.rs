//! What the tools do to a draft.

use crate::{
    level::{Draft, Occupant},
    rules::{Cell, Terrain},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Ground(Terrain),
    Thing(Occupant),
}

impl Paint {
    pub fn at(draft: &Draft, cell: Cell) -> Self {
        draft.occupants.get(&cell).cloned().map_or(Self::Ground(draft.terrain[cell]), Self::Thing)
    }

    /// There is one hero and one boss, so painting either moves it to the last of the cells.
    pub fn apply(&self, draft: &mut Draft, cells: &[Cell]) {
        let cells = match self {
            Self::Thing(thing) if make_room(draft, thing) => &cells[cells.len().saturating_sub(1)..],
            _ => cells,
        };
        for &cell in cells {
            match self {
                // A goal lies under a crate or the worker. Nothing else shares a cell.
                Self::Ground(Terrain::Goal) => draft.terrain[cell] = Terrain::Goal,
                &Self::Ground(terrain) => draft.put(cell, terrain, None),
                Self::Thing(thing) if draft.terrain[cell] == Terrain::Goal => {
                    draft.put(cell, Terrain::Goal, Some(thing.clone()))
                }
                Self::Thing(thing) => draft.put(cell, Terrain::Floor, Some(thing.clone())),
            }
        }
    }
}

/// Takes away the hero or the boss if `thing` is one, and says whether it is.
fn make_room(draft: &mut Draft, thing: &Occupant) -> bool {
    let is_rival =
        |other: &Occupant| thing.is_boss() && other.is_boss() || *thing == Occupant::Player && other == thing;
    let is_unique = is_rival(thing);
    if is_unique {
        draft.occupants.retain(|_, other| !is_rival(other));
    }
    is_unique
}

/// Takes the top layer off each cell. No cell may be given twice.
pub fn erase(draft: &mut Draft, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        if draft.occupants.remove(&cell).is_none() {
            draft.terrain[cell] = Terrain::Floor;
        }
    }
}

pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, cols) = offset(from, to);
    let steps = rows.abs().max(cols.abs());
    let part = |whole: i32, step: i32| (f64::from(whole * step) / f64::from(steps.max(1))).round() as i32;
    (0..=steps).map(|step| from.shifted(part(rows, step), part(cols, step))).collect()
}

pub fn offset(from: Cell, to: Cell) -> (i32, i32) {
    (i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col))
}

/// The cells that are joined to `from` and look the same, with `from` last.
pub fn patch(draft: &Draft, from: Cell) -> Vec<Cell> {
    let look = |cell: Cell| (draft.terrain[cell], draft.occupants.get(&cell));
    let joined = draft.terrain.flood([from], |cell| look(cell) == look(from));
    joined.cells().filter(|&cell| joined[cell] && cell != from).chain([from]).collect()
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn between(one: Cell, other: Cell) -> Self {
        let first = Cell { row: one.row.min(other.row), col: one.col.min(other.col) };
        Self { first, last: Cell { row: one.row.max(other.row), col: one.col.max(other.col) } }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row) && (self.first.col..=self.last.col).contains(&cell.col)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.row..=self.last.row)
            .flat_map(move |row| (self.first.col..=self.last.col).map(move |col| Cell { row, col }))
    }

    pub fn is_rim(self, cell: Cell) -> bool {
        [self.first.row, self.last.row].contains(&cell.row) || [self.first.col, self.last.col].contains(&cell.col)
    }

    pub fn copy(self, draft: &Draft) -> Draft {
        let (right, bottom) = (draft.terrain.cols() as i32 - 1, draft.terrain.rows() as i32 - 1);
        let (first, last) = (offset(self.first, Cell::default()), offset(Cell::default(), self.last));
        Draft {
            info: Default::default(),
            ..draft.resized([first.1, last.1 - right, first.0, last.0 - bottom], Terrain::Floor)
        }
    }

    pub fn clear(self, draft: &mut Draft) {
        self.cells().for_each(|cell| draft.put(cell, Terrain::Floor, None));
    }
}

/// Lays `clip` with its corner as near to `(row, col)` as keeps it on the board, and returns where it lies.
pub fn stamp(draft: &mut Draft, clip: &Draft, (row, col): (i32, i32)) -> Region {
    let (rows, cols) = (clip.terrain.rows().min(draft.terrain.rows()), clip.terrain.cols().min(draft.terrain.cols()));
    let row = row.clamp(0, (draft.terrain.rows() - rows) as i32);
    let col = col.clamp(0, (draft.terrain.cols() - cols) as i32);
    let fitting = Region::between(Cell::default(), Cell::new(rows - 1, cols - 1));
    for cell in fitting.cells() {
        let thing = clip.occupants.get(&cell);
        thing.into_iter().for_each(|thing| _ = make_room(draft, thing));
        draft.put(cell.shifted(row, col), clip.terrain[cell], thing.cloned());
    }
    Region::between(fitting.first.shifted(row, col), fitting.last.shifted(row, col))
}
