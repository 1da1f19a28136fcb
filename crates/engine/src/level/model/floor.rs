//! A tower's floors lie apart from each other in one grid, so that a cell names a place on any of
//! them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{level::limits, rules::Cell};

const WIDEST_GRID: usize = 2 * limits::SIDE;

/// One floor's part of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Floor {
    pub corner: Cell,
    pub rows: usize,
    pub cols: usize,
}

impl Floor {
    pub fn contains(self, cell: Cell) -> bool {
        let local = self.local(cell);
        usize::from(local.row) < self.rows && usize::from(local.col) < self.cols
    }

    /// A cell of the grid as people count it, from this floor's corner.
    pub fn local(self, cell: Cell) -> Cell {
        cell.shifted(-i32::from(self.corner.row), -i32::from(self.corner.col))
    }

    pub fn global(self, local: Cell) -> Cell {
        local.shifted(self.corner.row.into(), self.corner.col.into())
    }

    pub fn last(self) -> Cell {
        self.global(Cell::new(self.rows - 1, self.cols - 1))
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.cols).map(move |col| self.global(Cell::new(row, col))))
    }

    /// Places floors of these rows and columns a cell apart, in rows, the tallest first so that
    /// little is wasted.
    pub fn lay_out(sizes: &[(usize, usize)]) -> Vec<Self> {
        let mut floors: Vec<Self> = sizes
            .iter()
            .map(|&(rows, cols)| Self {
                corner: Cell::default(),
                rows,
                cols,
            })
            .collect();
        let mut by_height: Vec<&mut Self> = floors.iter_mut().collect();
        by_height.sort_by_key(|floor| Reverse(floor.rows));
        let mut top = 0;
        let mut left = 0;
        let mut bottom = 0;
        for floor in by_height {
            if left + floor.cols > WIDEST_GRID {
                top = bottom + 1;
                left = 0;
            }
            floor.corner = Cell::new(top, left);
            left += floor.cols + 1;
            bottom = bottom.max(top + floor.rows);
        }
        floors
    }
}
