//! Which sides of a square stay joined when a crate stands on it.
//!
//! Two sides stay joined if their edges lie in one biconnected block of the graph of free squares.
//! One depth-first walk, after Hopcroft and Tarjan, finds the blocks for all squares at once.

use std::hint::select_unpredictable;

use super::maze::{Board, Maze, Sq};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The earliest square that its subtree touches, by its place in the walk.
    low: u32,
    parent: Sq,
    /// The square that names the block of the edge up to the parent.
    block: Sq,
    subtree: u32,
}

pub(super) struct Sides {
    /// When the depth-first walk came to each square. Numbers only grow, so those before `first`
    /// mean "not yet".
    orders: Vec<u32>,
    first: u32,
    visits: Vec<Visit>,
    walked: Vec<Sq>,
}

impl Sides {
    pub fn new(maze: &Maze) -> Self {
        let squares = maze.size() + 1;
        Self {
            orders: vec![0; squares],
            first: 1,
            visits: vec![Visit::default(); squares],
            walked: Vec::new(),
        }
    }

    /// Surveys the free areas that hold `roots`. Returns how many squares they have.
    pub fn survey(
        &mut self,
        maze: &Maze,
        board: &Board,
        roots: impl IntoIterator<Item = Sq>,
    ) -> usize {
        self.first += self.walked.len() as u32;
        if self.first > u32::MAX / 2 {
            self.orders.fill(0);
            self.first = 1;
        }
        self.walked.clear();
        for root in roots {
            if board.is_free(root) && self.orders[root as usize] < self.first {
                self.walk(maze, board, root);
            }
        }
        for &sq in &self.walked {
            let Visit { low, parent, .. } = self.visits[sq as usize];
            let above = self.visits[parent as usize].block;
            let is_cut = self.first + low >= self.orders[parent as usize];
            self.visits[sq as usize].block = if is_cut { sq } else { above };
        }
        self.walked.len()
    }

    /// The hottest loop of the solver. It tests all four sides at once, since a branch for each
    /// would be mispredicted.
    fn walk(&mut self, maze: &Maze, board: &Board, root: Sq) {
        let Self {
            orders,
            first,
            visits,
            walked,
        } = self;
        let first = *first;
        let mut sq = root;
        let mut parent = root;
        loop {
            orders[sq as usize] = first + walked.len() as u32;
            // A square that is not yet visited wraps round to a high number.
            let earliest = |low: u32, next: Sq| low.min(orders[next as usize].wrapping_sub(first));
            let mut visit = Visit {
                low: maze
                    .around(sq)
                    .into_iter()
                    .fold(walked.len() as u32, earliest),
                parent,
                block: sq,
                subtree: 1,
            };
            walked.push(sq);
            loop {
                visits[sq as usize] = visit;
                let is_new = |next: Sq| board.is_free(next) & (orders[next as usize] < first);
                let ways = (0..4).fold(0_u32, |ways, way| {
                    ways | (u32::from(is_new(maze.next(sq, way))) << way)
                });
                if ways != 0 {
                    parent = sq;
                    sq = maze.next(sq, ways.trailing_zeros() as usize);
                    break;
                } else if sq == root {
                    return;
                }
                let above = visits[visit.parent as usize];
                sq = visit.parent;
                visit = Visit {
                    low: above.low.min(visit.low),
                    subtree: above.subtree + visit.subtree,
                    ..above
                };
            }
        }
    }

    /// A name for the area on each side of `sq` when a crate is on it, or the wall where that side
    /// is filled.
    #[inline]
    pub fn of(&self, maze: &Maze, board: &Board, sq: Sq) -> [Sq; 4] {
        std::array::from_fn(|way| {
            let next = maze.next(sq, way);
            let lower = if self.orders[next as usize] > self.orders[sq as usize] {
                next
            } else {
                sq
            };
            select_unpredictable(
                board.is_free(next),
                self.visits[lower as usize].block,
                maze.wall(),
            )
        })
    }

    /// How many squares the area named `side` has, where one area was surveyed.
    pub fn area(&self, maze: &Maze, sq: Sq, sides: [Sq; 4], side: Sq) -> u32 {
        let below = |side: Sq| {
            (side != maze.wall() && self.visits[side as usize].parent == sq)
                .then(|| self.visits[side as usize].subtree)
        };
        below(side).unwrap_or_else(|| {
            self.walked.len() as u32 - 1 - distinct(sides).filter_map(below).sum::<u32>()
        })
    }
}

pub(super) fn distinct(sides: [Sq; 4]) -> impl Iterator<Item = Sq> {
    (0..4)
        .filter(move |&way| !sides[..way].contains(&sides[way]))
        .map(move |way| sides[way])
}

/// Some of the four sides of a square.
#[derive(Clone, Copy)]
pub(super) struct SideSet(u8);

impl SideSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    /// The sides that the worker can walk to from `side`. `areas` is what [`Sides::of`] gives.
    #[inline]
    pub fn joined_to(side: usize, areas: [Sq; 4]) -> Self {
        let mut bits = 0;
        for other in 0..4 {
            bits |= u8::from(areas[other] == areas[side]) << other;
        }
        Self(bits)
    }

    #[inline]
    pub fn has(self, side: usize) -> bool {
        (self.0 >> side) & 1 == 1
    }

    #[inline]
    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }
}
