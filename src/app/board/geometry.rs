//! Places on the board, and which way up they are seen. They are in cells, with `y` running down.

use bevy::prelude::*;

use crate::{
    level::Floor,
    rules::{Cell, Dir, Grid},
};

pub fn middle(cell: Cell) -> Vec2 {
    Vec2::new(cell.col.into(), cell.row.into()) + 0.5
}

pub fn cell_of(place: Vec2) -> Cell {
    Cell::new(place.y as usize, place.x as usize)
}

pub fn heading_of(dir: Dir) -> Vec2 {
    Vec2::new(dir.offset().1 as f32, dir.offset().0 as f32)
}

pub fn bounds_of(floor: Floor) -> Rect {
    Rect::from_corners(middle(floor.corner) - 0.5, middle(floor.last()) + 0.5)
}

pub fn size_of_grid<T>(grid: &Grid<T>) -> Vec2 {
    Vec2::new(grid.cols() as f32, grid.rows() as f32)
}

/// Some quarter turns clockwise, and then perhaps left for right. Only what is seen is turned: cells
/// and moves stay the level's own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orientation {
    quarters: u8,
    is_mirrored: bool,
}

impl Orientation {
    /// What is seen goes a quarter turn clockwise.
    pub fn turn(&mut self) {
        // A mirror shows a turn as going the other way.
        let quarters = if self.is_mirrored { 3 } else { 1 };
        self.quarters = (self.quarters + quarters) % 4;
    }

    /// What is seen changes left for right.
    pub fn mirror(&mut self) {
        self.is_mirrored = !self.is_mirrored;
    }

    pub fn is_turned(self) -> bool {
        self.quarters > 0
    }

    pub fn is_mirrored(self) -> bool {
        self.is_mirrored
    }

    /// Leads from what is seen back to the level.
    pub fn inverse(self) -> Self {
        if self.is_mirrored {
            return self;
        }
        Self {
            quarters: (4 - self.quarters) % 4,
            ..self
        }
    }

    /// Round the origin.
    pub fn place(self, mut place: Vec2) -> Vec2 {
        for _ in 0..self.quarters {
            place = place.perp();
        }
        if self.is_mirrored {
            place.x = -place.x;
        }
        place
    }

    /// A width and a height. This is its own inverse.
    pub fn size(self, size: Vec2) -> Vec2 {
        self.place(size).abs()
    }

    /// A place in a rectangle of `size`, measured before and after from the top left corner.
    pub fn place_within(self, place: Vec2, size: Vec2) -> Vec2 {
        self.place(place - size / 2.0) + self.size(size) / 2.0
    }

    /// The same for a cell.
    pub fn cell_within(self, cell: Cell, size: Vec2) -> Cell {
        cell_of(self.place_within(middle(cell), size))
    }

    pub fn grid<T: Copy>(self, real: &Grid<T>) -> Grid<T> {
        let size = self.size(size_of_grid(real));
        Grid::from_fn(size.y as usize, size.x as usize, |seen| {
            real[self.inverse().cell_within(seen, size)]
        })
    }

    pub fn dir(self, dir: Dir) -> Dir {
        let heading = self.place(heading_of(dir));
        let mut dirs = Dir::ALL.into_iter();
        dirs.find(|&it| heading_of(it) == heading).unwrap_or(dir)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Collection, Occupant, Symmetry};

    /// The editor really turns a level, and a view must show just what that would make.
    #[test]
    fn a_view_shows_what_turning_and_mirroring_the_level_would() {
        use Symmetry::{Mirror, Rotate};
        let file = Collection::read(b"######\n#@$ .#\n#    #\n#    #\n######\n");
        let level = file.level(0).unwrap();
        let size = Vec2::new(6.0, 5.0);
        let mut draft = level.draft().clone();
        draft.info.moves = Dir::ALL.to_vec();
        let mut view = Orientation::default();
        for symmetry in [[Rotate; 5], [Mirror, Rotate, Rotate, Rotate, Mirror]].concat() {
            symmetry.apply(&mut draft);
            match symmetry {
                Rotate => view.turn(),
                Mirror => view.mirror(),
            }
            let seen = view.cell_within(level.start(), size);
            assert_eq!(draft.occupants.get(&seen), Some(&Occupant::Player));
            assert_eq!(draft.info.moves, Dir::ALL.map(|dir| view.dir(dir)));
            assert_eq!(draft.terrain, view.grid(level.terrain()));
            let back = view.inverse().cell_within(seen, view.size(size));
            assert_eq!(back, level.start());
        }
    }
}
