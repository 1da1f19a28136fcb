//! What the tools do to a draft.

use crate::{
    art::{Fixture, SpriteId},
    level::{Draft, Fixtures, Floor, Occupant, Rules, Theme},
    rules::{Cell, Colour, Terrain},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Ground(Terrain),
    Thing(Occupant),
}

impl Paint {
    pub fn at(draft: &Draft, cell: Cell) -> Self {
        draft
            .occupants
            .get(&cell)
            .cloned()
            .map_or(Self::Ground(draft.terrain[cell]), Self::Thing)
    }

    /// Whether the inspector has anything to set of it.
    pub fn has_values(&self) -> bool {
        match self {
            Self::Ground(terrain) => terrain.is_trap(),
            Self::Thing(thing) => thing.has_values(),
        }
    }

    /// None for ground that is a tile.
    pub fn sprite(&self, rules: Rules, theme: Theme) -> Option<SpriteId> {
        match self {
            Self::Thing(thing) => Some(SpriteId::standing(thing, rules, theme, Terrain::Floor)),
            &Self::Ground(terrain) => Some(SpriteId::fixture(theme, Fixture::of(terrain)?)),
        }
    }

    pub fn has_colour(&self) -> bool {
        self.in_colour(Colour::Red) != self.in_colour(Colour::Blue)
    }

    /// The same in another colour, if it has one.
    pub fn in_colour(&self, colour: Colour) -> Self {
        match self {
            Self::Ground(terrain) => Self::Ground(terrain.in_colour(colour)),
            Self::Thing(thing) => Self::Thing(thing.in_colour(colour)),
        }
    }

    /// There is one hero and one boss, so painting either moves it to the last of the cells.
    pub fn apply(&self, draft: &mut Draft, cells: &[Cell]) {
        let last = &cells[cells.len().saturating_sub(1)..];
        let cells = match self {
            Self::Ground(Terrain::Stairs(_)) => {
                for &cell in last {
                    place_stairs(draft, cell);
                }
                return;
            }
            Self::Thing(thing) if make_room(draft, thing) => last,
            _ => cells,
        };
        for &cell in cells {
            match self {
                // A goal lies under a crate or the worker, and a plate under a crate. Nothing else
                // shares a cell.
                Self::Ground(Terrain::Goal) => draft.terrain[cell] = Terrain::Goal,
                &Self::Ground(plate @ Terrain::Plate(_))
                    if draft.occupants.get(&cell) == Some(&Occupant::Crate) =>
                {
                    draft.terrain[cell] = plate;
                }
                Self::Thing(Occupant::Crate)
                    if matches!(draft.terrain[cell], Terrain::Plate(_)) =>
                {
                    draft.put(cell, draft.terrain[cell], Some(Occupant::Crate));
                }
                &Self::Ground(terrain) => draft.put(cell, terrain, None),
                Self::Thing(thing) if draft.terrain[cell] == Terrain::Goal => {
                    draft.put(cell, Terrain::Goal, Some(thing.clone()));
                }
                Self::Thing(thing) => draft.put(cell, thing.ground(), Some(thing.clone())),
            }
        }
    }
}

/// Stairs become the other end of a flight that has only one, or else start a new flight.
fn place_stairs(draft: &mut Draft, cell: Cell) {
    if !matches!(draft.terrain[cell], Terrain::Stairs(_)) {
        let lone = Fixtures::of(draft)
            .unpaired
            .into_iter()
            .find(|&(_, ends)| ends == 1);
        draft.put(
            cell,
            lone.map_or(Terrain::Stairs(draft.free_stairs_letter()), |(end, _)| {
                draft.terrain[end]
            }),
            None,
        );
    }
}

/// Takes away the hero or the boss if `thing` is one, and says whether it is.
fn make_room(draft: &mut Draft, thing: &Occupant) -> bool {
    let is_rival = |other: &Occupant| {
        thing.is_boss() && other.is_boss() || *thing == Occupant::Player && other == thing
    };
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
    let part =
        |whole: i32, step: i32| (f64::from(whole * step) / f64::from(steps.max(1))).round() as i32;
    (0..=steps)
        .map(|step| from.shifted(part(rows, step), part(cols, step)))
        .collect()
}

pub fn offset(from: Cell, to: Cell) -> (i32, i32) {
    (
        i32::from(to.row) - i32::from(from.row),
        i32::from(to.col) - i32::from(from.col),
    )
}

/// The cells that are joined to `from` and look the same, with `from` last.
pub fn patch(draft: &Draft, floor: Floor, from: Cell) -> Vec<Cell> {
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

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn between(one: Cell, other: Cell) -> Self {
        let first = Cell {
            row: one.row.min(other.row),
            col: one.col.min(other.col),
        };
        Self {
            first,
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
        (self.first.row..=self.last.row)
            .flat_map(move |row| (self.first.col..=self.last.col).map(move |col| Cell { row, col }))
    }

    pub fn is_rim(self, cell: Cell) -> bool {
        [self.first.row, self.last.row].contains(&cell.row)
            || [self.first.col, self.last.col].contains(&cell.col)
    }

    pub fn copy(self, draft: &Draft) -> Draft {
        let (rows, cols) = offset(self.first, self.last);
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

/// Lays `clip` with its corner as near to `(row, col)` as keeps it on `floor`, and returns where it
/// lies.
pub fn stamp(draft: &mut Draft, floor: Floor, clip: &Draft, (row, col): (i32, i32)) -> Region {
    let rows = clip.terrain.rows().min(floor.rows);
    let cols = clip.terrain.cols().min(floor.cols);
    let (top, left) = offset(Cell::default(), floor.corner);
    let row = row.clamp(top, top + (floor.rows - rows) as i32);
    let col = col.clamp(left, left + (floor.cols - cols) as i32);
    let fitting = Region::between(Cell::default(), Cell::new(rows - 1, cols - 1));
    for cell in fitting.cells() {
        let thing = clip.occupants.get(&cell);
        if let Some(thing) = thing {
            make_room(draft, thing);
        }
        draft.put(cell.shifted(row, col), clip.terrain[cell], thing.cloned());
    }
    let region = Region::between(
        fitting.first.shifted(row, col),
        fitting.last.shifted(row, col),
    );
    // A copy of stairs is a flight of its own.
    for (end, _) in Fixtures::of(draft)
        .unpaired
        .into_iter()
        .filter(|&(_, ends)| ends > 2)
    {
        let old = draft.terrain[end];
        let new = Terrain::Stairs(draft.free_stairs_letter());
        let copies: Vec<Cell> = region
            .cells()
            .filter(|&cell| draft.terrain[cell] == old)
            .collect();
        for cell in copies {
            draft.terrain[cell] = new;
        }
    }
    region
}
