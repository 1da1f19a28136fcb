//! Cells, directions and the rectangle they live in.

use std::{
    collections::{VecDeque, hash_map::Entry},
    fmt,
    ops::{Index, IndexMut},
};

use rustc_hash::FxHashMap;

use serde::{Deserialize, Serialize};

/// One of the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[warn(missing_docs)]
pub enum Dir {
    /// `L`
    Left,
    /// `R`
    Right,
    /// `U`
    Up,
    /// `D`
    Down,
}

#[warn(missing_docs)]
impl Dir {
    /// Every direction, opposites side by side.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The capital letter that stands for this move.
    pub fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    #[doc(hidden)]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|dir| dir.letter() == letter.to_ascii_uppercase())
    }

    #[doc(hidden)]
    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub(crate) fn clockwise(self) -> Self {
        match self {
            Self::Left => Self::Up,
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
        }
    }

    /// With left and right swapped.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::Left | Self::Right => self.opposite(),
            Self::Up | Self::Down => self,
        }
    }

    /// Rows and columns moved.
    #[doc(hidden)]
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }
}

/// A place on the board, counted from 0. It prints as people count: from 1, row first.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[warn(missing_docs)]
pub struct Cell {
    /// Rows above this one.
    pub row: u16,
    /// Columns left of this one.
    pub col: u16,
}

#[warn(missing_docs)]
impl Cell {
    #[doc(hidden)]
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        Self {
            row: row as u16,
            col: col as u16,
        }
    }

    /// The neighbour. Off the top or the left it wraps to a cell that no grid contains.
    #[doc(hidden)]
    #[inline]
    pub fn toward(self, dir: Dir) -> Self {
        let (rows, cols) = dir.offset();
        self.shifted(rows, cols)
    }

    #[doc(hidden)]
    #[inline]
    pub fn shifted(self, rows: i32, cols: i32) -> Self {
        Self {
            row: (i32::from(self.row) + rows) as u16,
            col: (i32::from(self.col) + cols) as u16,
        }
    }

    /// The cell after each of `moves`, whatever is in the way.
    #[doc(hidden)]
    pub fn along(self, moves: impl IntoIterator<Item = Dir>) -> impl Iterator<Item = Self> {
        moves.into_iter().scan(self, |cell, dir| {
            *cell = cell.toward(dir);
            Some(*cell)
        })
    }

    /// The steps to another cell if nothing were in the way.
    #[doc(hidden)]
    #[inline]
    pub fn steps_to(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    #[doc(hidden)]
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.toward(dir))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "({}, {})",
            u32::from(self.row) + 1,
            u32::from(self.col) + 1
        )
    }
}

/// A value for each cell of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(rows: usize, cols: usize, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(rows * cols);
        values.extend(cells(rows, cols).map(value));
        Self { rows, cols, values }
    }

    /// A grid of the same size.
    pub fn like<U: Clone>(&self, value: U) -> Grid<U> {
        Grid {
            rows: self.rows,
            cols: self.cols,
            values: vec![value; self.values.len()],
        }
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        usize::from(cell.row) < self.rows && usize::from(cell.col) < self.cols
    }

    pub fn is_edge(&self, cell: Cell) -> bool {
        !cell
            .neighbours()
            .into_iter()
            .all(|next| self.contains(next))
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every cell in reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.rows, self.cols)
    }

    /// The cells that can be reached from `seeds` through `open` ones.
    pub fn flood(
        &self,
        seeds: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
    ) -> Grid<bool> {
        self.flood_by(seeds, |cell, dir| {
            Some(cell.toward(dir)).filter(|&next| self.contains(next) && open(next))
        })
    }

    /// The same where `step` says what lies one step on.
    pub fn flood_by(
        &self,
        seeds: impl IntoIterator<Item = Cell>,
        step: impl Fn(Cell, Dir) -> Option<Cell>,
    ) -> Grid<bool> {
        let mut reached = self.like(false);
        let mut frontier: Vec<Cell> = seeds.into_iter().collect();
        for &seed in &frontier {
            reached[seed] = true;
        }
        while let Some(cell) = frontier.pop() {
            for next in Dir::ALL.into_iter().filter_map(|dir| step(cell, dir)) {
                if !std::mem::replace(&mut reached[next], true) {
                    frontier.push(next);
                }
            }
        }
        reached
    }

    /// A shortest walk over `open` cells. The last cell need not be open.
    pub fn path(&self, from: Cell, to: Cell, open: impl Fn(Cell) -> bool) -> Option<Vec<Dir>> {
        from.walk_to(to, |cell, dir| {
            Some(cell.toward(dir)).filter(|&next| self.contains(next) && (next == to || open(next)))
        })
    }
}

#[warn(missing_docs)]
impl Cell {
    /// A shortest walk, where `step` says what lies one step on.
    #[doc(hidden)]
    pub fn walk_to(self, to: Self, step: impl Fn(Self, Dir) -> Option<Self>) -> Option<Vec<Dir>> {
        // A map and not a grid, because most walks are short and a route has thousands of them.
        let mut came_from = FxHashMap::default();
        came_from.insert(self, None);
        let mut frontier = VecDeque::from([self]);
        while !came_from.contains_key(&to) {
            let cell = frontier.pop_front()?;
            for dir in Dir::ALL {
                if let Some(next) = step(cell, dir)
                    && let Entry::Vacant(entry) = came_from.entry(next)
                {
                    entry.insert(Some((cell, dir)));
                    frontier.push_back(next);
                }
            }
        }
        let mut walk = Vec::new();
        let mut cell = to;
        while let Some((previous, dir)) = came_from[&cell] {
            walk.push(dir);
            cell = previous;
        }
        walk.reverse();
        Some(walk)
    }
}

#[inline]
fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[usize::from(cell.row) * self.cols + usize::from(cell.col)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[usize::from(cell.row) * self.cols + usize::from(cell.col)]
    }
}
