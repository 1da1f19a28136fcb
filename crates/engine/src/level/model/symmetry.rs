//! Turning and mirroring a draft, with its moves.

use super::draft::Draft;
use crate::rules::{Cell, Dir, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A quarter turn clockwise.
    Rotate,
    /// Left for right.
    Mirror,
}

impl Symmetry {
    fn dir(self, dir: Dir) -> Dir {
        match self {
            Self::Rotate => dir.clockwise(),
            Self::Mirror => dir.mirrored(),
        }
    }

    fn tile(self, terrain: Terrain) -> Terrain {
        match self {
            Self::Rotate => terrain.facts().rotated,
            Self::Mirror => terrain.facts().mirrored,
        }
    }

    fn floor(self, old: &Draft) -> Draft {
        let rows = old.terrain.rows();
        let cols = old.terrain.cols();
        let (new_rows, new_cols) = if self == Self::Rotate {
            (cols, rows)
        } else {
            (rows, cols)
        };
        let mut new = Draft::filled(old.rules, new_rows, new_cols, Terrain::Void);
        new.info = old.info.clone();
        for cell in old.terrain.cells() {
            let row = usize::from(cell.row);
            let col = usize::from(cell.col);
            let (terrain, thing) = old.content(cell);
            let to = match self {
                Self::Rotate => Cell::new(col, rows - 1 - row),
                Self::Mirror => Cell::new(row, cols - 1 - col),
            };
            new.put(to, self.tile(terrain), thing);
        }
        new
    }

    pub fn apply(self, draft: &mut Draft) {
        draft.change_floors(|floors| {
            for floor in floors {
                *floor = self.floor(floor);
            }
        });
        let games = draft
            .info
            .saves
            .iter_mut()
            .flat_map(|save| [&mut save.moves, &mut save.redo]);
        for dir in games.chain([&mut draft.info.moves]).flatten() {
            *dir = self.dir(*dir);
        }
    }
}
