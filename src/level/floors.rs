//! A tower's floors lie apart from each other in one grid, so that a cell names a place on any of them.

use std::cmp::Reverse;

use super::{Draft, Info, Rules, limits};
use crate::rules::{Cell, Grid, Terrain};

/// One floor's part of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Floor {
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
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.global(Cell::new(row, col))))
    }

    /// Places floors of these rows and columns a cell apart, on shelves, the tallest first so that little is wasted.
    pub fn lay_out(sizes: &[(usize, usize)]) -> Vec<Self> {
        let mut floors: Vec<Self> =
            sizes.iter().map(|&(rows, cols)| Self { corner: Cell::default(), rows, cols }).collect();
        let mut by_height: Vec<&mut Self> = floors.iter_mut().collect();
        by_height.sort_by_key(|floor| Reverse(floor.rows));
        let (mut top, mut left, mut bottom) = (0, 0, 0);
        for floor in by_height {
            if left + floor.cols > 2 * limits::SIDE {
                (top, left) = (bottom + 1, 0);
            }
            floor.corner = Cell::new(top, left);
            (left, bottom) = (left + floor.cols + 1, bottom.max(top + floor.rows));
        }
        floors
    }
}

impl Draft {
    /// Nothing yet, on floors that `Floor::lay_out` has placed.
    pub fn on_floors(rules: Rules, floors: Vec<Floor>) -> Self {
        let extent =
            |side: fn(Cell) -> u16| floors.iter().map(|floor| usize::from(side(floor.last())) + 1).max().unwrap_or(0);
        let blank = Self::filled(rules, extent(|cell| cell.row), extent(|cell| cell.col), Terrain::Void);
        Self { floors: if floors.len() > 1 { floors } else { Vec::new() }, ..blank }
    }

    pub fn floor_count(&self) -> usize {
        self.floors.len().max(1)
    }

    pub fn floor(&self, index: usize) -> Floor {
        let whole = || Floor { corner: Cell::default(), rows: self.terrain.rows(), cols: self.terrain.cols() };
        self.floors.get(index).or(self.floors.last()).copied().unwrap_or_else(whole)
    }

    pub fn all_floors(&self) -> impl Iterator<Item = Floor> {
        (0..self.floor_count()).map(|index| self.floor(index))
    }

    /// Counted from 0.
    pub fn floor_of(&self, cell: Cell) -> usize {
        self.floors.iter().position(|floor| floor.contains(cell)).unwrap_or(0)
    }

    pub fn local(&self, cell: Cell) -> Cell {
        self.floor(self.floor_of(cell)).local(cell)
    }

    /// A part of the grid as a draft of its own, without words or moves.
    pub fn part(&self, floor: Floor) -> Self {
        let terrain = Grid::from_fn(floor.rows, floor.cols, |cell| self.terrain[floor.global(cell)]);
        let inside = self.occupants.range(floor.corner..=floor.last()).filter(|(cell, _)| floor.contains(**cell));
        let occupants = inside.map(|(&cell, thing)| (floor.local(cell), thing.clone())).collect();
        Self { rules: self.rules, terrain, occupants, floors: Vec::new(), info: Info::default() }
    }

    /// Takes the floors apart, lets `change` add, remove, reorder or resize them, and puts them together again.
    pub fn change_floors(&mut self, change: impl FnOnce(&mut Vec<Self>)) {
        let mut parts: Vec<Self> = self.all_floors().map(|floor| self.part(floor)).collect();
        change(&mut parts);
        let sizes: Vec<_> = parts.iter().map(|part| (part.terrain.rows(), part.terrain.cols())).collect();
        let floors = Floor::lay_out(&sizes);
        let mut whole = Self { info: std::mem::take(&mut self.info), ..Self::on_floors(self.rules, floors.clone()) };
        for (part, floor) in parts.into_iter().zip(floors) {
            part.terrain.cells().for_each(|cell| whole.terrain[floor.global(cell)] = part.terrain[cell]);
            whole.occupants.extend(part.occupants.into_iter().map(|(cell, thing)| (floor.global(cell), thing)));
        }
        *self = whole;
    }
}
