//! The squares that the worker could ever stand on, numbered in reading order.

use std::ops::{Index, IndexMut, Range};

use rpg_extreme_engine::rules::{Cell, Dir, Grid};

use super::direction::ByDir;
use crate::bits::{flip_bit, has_bit};

/// The number of a floor square. The one after the last stands for every wall.
pub(crate) type Square = u32;

/// A value for each square, and one for the wall.
#[derive(Clone)]
pub(crate) struct BySquare<T>(pub(super) Vec<T>);

impl<T> Index<Square> for BySquare<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, sq: Square) -> &T {
        &self.0[sq as usize]
    }
}

impl<T> IndexMut<Square> for BySquare<T> {
    #[inline(always)]
    fn index_mut(&mut self, sq: Square) -> &mut T {
        &mut self.0[sq as usize]
    }
}

/// A crate's move by one square. A pull is written in the same way.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    pub from: Square,
    pub dir: Dir,
}

/// Each of `crates` in each direction, whether or not it can go there.
#[inline]
pub(crate) fn every_push(crates: impl IntoIterator<Item = Square>) -> impl Iterator<Item = Push> {
    crates.into_iter().flat_map(|from| {
        (0..4).map(move |index| Push {
            from,
            dir: Dir::ALL[index],
        })
    })
}

pub(crate) struct Maze {
    cells: Vec<Cell>,
    pub square_at: Grid<Square>,
    neighbours: BySquare<ByDir<Square>>,
    pub goals: Vec<Square>,
    pub goal_bits: Vec<u64>,
    live: BySquare<bool>,
}

impl Maze {
    pub fn new(inside: &Grid<bool>, is_goal: impl Fn(Cell) -> bool) -> Self {
        let cells: Vec<Cell> = inside.cells().filter(|&cell| inside[cell]).collect();
        let wall = cells.len() as Square;
        let mut square_at = inside.like(wall);
        for (&cell, sq) in cells.iter().zip(0..) {
            square_at[cell] = sq;
        }
        let square_or_wall = |cell| *square_at.get(cell).unwrap_or(&wall);
        let around = |cell: &Cell| ByDir(cell.neighbours().map(square_or_wall));
        let neighbours = cells.iter().map(around).chain([ByDir([wall; 4])]);

        let goals = cells.iter().copied().filter(|&cell| is_goal(cell));
        // A square is live if a lone crate can be pulled there from a goal.
        let live = inside.flood_by(goals.clone(), |cell, dir| {
            let to = cell.toward(dir);
            let has_room = square_or_wall(to) != wall && square_or_wall(to.toward(dir)) != wall;
            has_room.then_some(to)
        });
        let mut maze = Self {
            neighbours: BySquare(neighbours.collect()),
            goals: goals.map(square_or_wall).collect(),
            goal_bits: Vec::new(),
            live: BySquare(
                cells
                    .iter()
                    .map(|&cell| live[cell])
                    .chain([false])
                    .collect(),
            ),
            cells,
            square_at,
        };
        maze.goal_bits = maze.bits(maze.goals.iter().copied());
        maze
    }

    /// The same squares with other goals.
    pub fn with_goals(&self, is_goal: impl Fn(Square) -> bool) -> Self {
        let squares = &self.square_at;
        let is_inside = |cell| squares[cell] != self.wall();
        let inside = Grid::from_fn(squares.rows(), squares.cols(), is_inside);
        Self::new(&inside, |cell| is_goal(squares[cell]))
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn wall(&self) -> Square {
        self.cells.len() as Square
    }

    pub fn squares(&self) -> Range<Square> {
        0..self.wall()
    }

    pub fn cell(&self, sq: Square) -> Cell {
        self.cells[sq as usize]
    }

    /// Past a number of goals times squares, tables of distances cost more than they give.
    pub fn suits_tables(&self) -> bool {
        const LARGEST_TABLE: usize = 400_000;
        self.goals.len() * self.size() <= LARGEST_TABLE
    }

    pub fn table<T: Clone>(&self, value: T) -> BySquare<T> {
        BySquare(vec![value; self.size() + 1])
    }

    /// The length of a set of squares.
    pub fn words(&self) -> usize {
        self.size() / 64 + 1
    }

    /// The set of `squares`, which must all differ.
    pub fn bits(&self, squares: impl IntoIterator<Item = Square>) -> Vec<u64> {
        let mut bits = vec![0; self.words()];
        for sq in squares {
            flip_bit(&mut bits, sq);
        }
        bits
    }

    #[inline]
    pub fn next(&self, sq: Square, dir: Dir) -> Square {
        self.neighbours[sq][dir]
    }

    #[inline]
    pub fn around(&self, sq: Square) -> [Square; 4] {
        self.neighbours[sq].0
    }

    /// Where the crate goes.
    #[inline]
    pub fn ahead(&self, push: Push) -> Square {
        self.next(push.from, push.dir)
    }

    /// Where the worker stands to make the push.
    #[inline]
    pub fn behind(&self, push: Push) -> Square {
        self.next(push.from, push.dir.opposite())
    }

    #[inline]
    pub fn is_goal(&self, sq: Square) -> bool {
        has_bit(&self.goal_bits, sq)
    }

    /// Whether a lone crate there could be pushed to some goal. Any other square is dead.
    #[inline]
    pub fn is_live(&self, sq: Square) -> bool {
        self.live[sq]
    }
}
