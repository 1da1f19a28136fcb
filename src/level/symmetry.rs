//! Turning and mirroring a draft, with its moves.

use super::Draft;
use crate::rules::{Cell, Dir, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    /// A quarter turn clockwise.
    Rotate,
    /// Left for right.
    Mirror,
}

impl Symmetry {
    fn dir(self, dir: Dir) -> Dir {
        match self {
            Self::Rotate => [Dir::Up, Dir::Down, Dir::Right, Dir::Left][dir as usize],
            Self::Mirror => [Dir::Right, Dir::Left, Dir::Up, Dir::Down][dir as usize],
        }
    }

    fn floor(self, old: &Draft) -> Draft {
        let (rows, cols) = (old.terrain.rows(), old.terrain.cols());
        let (new_rows, new_cols) = if self == Self::Rotate { (cols, rows) } else { (rows, cols) };
        let mut new = Draft::filled(old.rules, new_rows, new_cols, Terrain::Void);
        for cell in old.terrain.cells() {
            let (row, col, (terrain, thing)) = (usize::from(cell.row), usize::from(cell.col), old.content(cell));
            let to = match self {
                Self::Rotate => Cell::new(col, rows - 1 - row),
                Self::Mirror => Cell::new(row, cols - 1 - col),
            };
            new.put(to, terrain, thing);
        }
        new
    }

    pub fn apply(self, draft: &mut Draft) {
        draft.change_floors(|floors| floors.iter_mut().for_each(|floor| *floor = self.floor(floor)));
        let games = draft.info.saves.iter_mut().flat_map(|save| [&mut save.moves, &mut save.redo]);
        games.chain([&mut draft.info.moves]).flatten().for_each(|dir| *dir = self.dir(*dir));
    }
}
