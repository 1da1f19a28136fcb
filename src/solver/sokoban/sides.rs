//! Which sides of a square stay joined when a crate stands on it: the blocks of the graph of free squares.

use super::maze::{Board, Maze, Sq};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// When the depth-first walk came here. Numbers only grow, so older ones mean "not yet".
    order: u64,
    low: u64,
    parent: Sq,
    /// The square that names the block of the edge up to the parent.
    block: Sq,
    subtree: u32,
    ways_tried: u8,
}

pub(super) struct Sides {
    visits: Vec<Visit>,
    walked: Vec<Sq>,
    first: u64,
    clock: u64,
}

impl Sides {
    pub fn new(maze: &Maze) -> Self {
        Self { visits: vec![Visit::default(); maze.size() + 1], walked: Vec::new(), first: 1, clock: 0 }
    }

    /// Surveys the free areas that hold `roots`. Returns how many squares they have.
    pub fn survey(&mut self, maze: &Maze, board: &Board, roots: impl IntoIterator<Item = Sq>) -> usize {
        self.first = self.clock + 1;
        self.walked.clear();
        for root in roots {
            if board.is_free(root) && self.visits[root as usize].order < self.first {
                self.walk(maze, board, root);
            }
        }
        for &sq in &self.walked {
            let Visit { low, parent, .. } = self.visits[sq as usize];
            let above = self.visits[parent as usize];
            self.visits[sq as usize].block = if low >= above.order { sq } else { above.block };
        }
        self.walked.len()
    }

    fn walk(&mut self, maze: &Maze, board: &Board, root: Sq) {
        let mut sq = root;
        self.enter(root, root);
        loop {
            let Visit { mut ways_tried, mut low, parent, .. } = self.visits[sq as usize];
            let mut deeper = None;
            while ways_tried < 4 && deeper.is_none() {
                let next = maze.next(sq, ways_tried.into());
                ways_tried += 1;
                match self.visits[next as usize].order {
                    _ if !board.is_free(next) => {}
                    order if order < self.first => deeper = Some(next),
                    order => low = low.min(order),
                }
            }
            let visit = &mut self.visits[sq as usize];
            (visit.ways_tried, visit.low) = (ways_tried, low);
            if let Some(next) = deeper {
                self.enter(next, sq);
                sq = next;
            } else if sq == root {
                return;
            } else {
                let subtree = visit.subtree;
                let above = &mut self.visits[parent as usize];
                (above.low, above.subtree) = (above.low.min(low), above.subtree + subtree);
                sq = parent;
            }
        }
    }

    fn enter(&mut self, sq: Sq, parent: Sq) {
        self.clock += 1;
        self.visits[sq as usize] =
            Visit { order: self.clock, low: self.clock, parent, block: sq, subtree: 1, ways_tried: 0 };
        self.walked.push(sq);
    }

    /// A name for the area on each side of `sq` when a crate is on it, or the wall where that side is filled.
    #[inline]
    pub fn of(&self, maze: &Maze, board: &Board, sq: Sq) -> [Sq; 4] {
        let own = &self.visits[sq as usize];
        maze.around(sq).map(|next| match &self.visits[next as usize] {
            _ if !board.is_free(next) => maze.wall(),
            other if other.order > own.order => other.block,
            _ => own.block,
        })
    }

    /// How many squares the area named `side` has, where one area was surveyed.
    pub fn area(&self, maze: &Maze, sq: Sq, sides: [Sq; 4], side: Sq) -> u32 {
        let below = |side: Sq| {
            (side != maze.wall() && self.visits[side as usize].parent == sq).then(|| self.visits[side as usize].subtree)
        };
        below(side).unwrap_or_else(|| self.walked.len() as u32 - 1 - distinct(sides).filter_map(below).sum::<u32>())
    }
}

pub(super) fn distinct(sides: [Sq; 4]) -> impl Iterator<Item = Sq> {
    (0..4).filter(move |&way| !sides[..way].contains(&sides[way])).map(move |way| sides[way])
}
