//! Sets of squares that are grown by flooding, such as the worker's reach.

use std::hint::select_unpredictable;

use rpg_extreme_engine::rules::Dir;

use super::{
    direction::Motion,
    maze::{BySquare, Maze, Push, Square},
    position::Position,
};

/// A set of squares that is cleared in constant time and remembers its order.
#[derive(Clone)]
pub(crate) struct Region {
    /// A member has the present `mark`.
    marks: BySquare<u32>,
    mark: u32,
    pub squares: Vec<Square>,
    /// How many of the squares [`Self::grow`] has been round.
    pub grown: usize,
}

impl Region {
    pub fn new(maze: &Maze) -> Self {
        Self {
            marks: maze.table(0),
            mark: 1,
            squares: Vec::new(),
            grown: 0,
        }
    }

    pub fn reach_of(maze: &Maze, position: &Position) -> Self {
        let mut reach = Self::new(maze);
        reach.set_to_reach(maze, position);
        reach
    }

    pub fn clear(&mut self) {
        if self.mark == u32::MAX {
            self.marks.0.fill(0);
            self.mark = 0;
        }
        self.mark += 1;
        self.squares.clear();
        self.grown = 0;
    }

    pub fn set_to(&mut self, sq: Square) {
        self.clear();
        self.add(sq);
    }

    /// Becomes the squares that the worker can walk to. Returns the least, which stands for all.
    pub fn set_to_reach(&mut self, maze: &Maze, position: &Position) -> Square {
        self.clear();
        self.flood(maze, position, position.worker);
        self.least()
    }

    pub fn least(&self) -> Square {
        self.squares.iter().copied().min().unwrap_or_default()
    }

    #[inline]
    pub fn has(&self, sq: Square) -> bool {
        self.marks[sq] == self.mark
    }

    #[inline]
    pub fn add(&mut self, sq: Square) {
        if !self.has(sq) {
            self.marks[sq] = self.mark;
            self.squares.push(sq);
        }
    }

    /// Adds those of the four squares round `sq` that are wanted.
    #[inline]
    pub fn add_around(&mut self, maze: &Maze, sq: Square, is_wanted: impl Fn(Square) -> bool) {
        for next in maze.around(sq) {
            if is_wanted(next) {
                self.add(next);
            }
        }
    }

    /// One step of a breadth-first flood: grows round the next square, and returns that square.
    #[inline]
    pub fn grow(&mut self, maze: &Maze, is_wanted: impl Fn(Square) -> bool) -> Option<Square> {
        let sq = *self.squares.get(self.grown)?;
        self.grown += 1;
        self.add_around(maze, sq, is_wanted);
        Some(sq)
    }

    /// Adds the free squares that are joined to `from`.
    pub fn flood(&mut self, maze: &Maze, position: &Position, from: Square) {
        const SPARE_SLOTS: usize = 64;
        let mut done = self.squares.len();
        self.add(from);
        let mut count = self.squares.len();
        let own_mark = self.mark;
        let marks = &mut self.marks.0[..];
        let filled = &position.filled.0[..];
        while done < count {
            if self.squares.len() < count + Dir::ALL.len() {
                self.squares.resize(count + SPARE_SLOTS, 0);
            }
            let squares = &mut self.squares[..];
            // Every neighbour is written and only the new ones are kept, since a branch for each
            // would be mispredicted.
            for next in maze.around(squares[done]) {
                let mark = &mut marks[next as usize];
                let is_free = !filled[next as usize];
                squares[count] = next;
                count += usize::from(is_free & (*mark != own_mark));
                *mark = select_unpredictable(is_free, own_mark, *mark);
            }
            done += 1;
        }
        self.squares.truncate(count);
    }

    /// Whether a worker with this reach can make a push, and it ends on a live square.
    #[inline]
    pub fn allows(&self, maze: &Maze, position: &Position, push: Push) -> bool {
        self.has(maze.behind(push)) && position.is_free_and_live(maze, maze.ahead(push))
    }

    /// A side from which a worker with this reach can move the crate on `from` at all.
    #[inline]
    pub fn grip(
        &self,
        maze: &Maze,
        position: &Position,
        from: Square,
        motion: Motion,
    ) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&side| {
            let dir = motion.dir_from(side);
            match motion {
                Motion::Push => self.allows(maze, position, Push { from, dir }),
                Motion::Pull => self.allows_pull(maze, Push { from, dir }),
            }
        })
    }

    #[inline]
    pub fn allows_pull(&self, maze: &Maze, pull: Push) -> bool {
        let to = maze.ahead(pull);
        self.has(to) && self.has(maze.next(to, pull.dir))
    }
}

/// The solved position, once for each area in which the worker could have ended.
pub(crate) fn solved_positions(maze: &Maze) -> Vec<Position> {
    let mut solved = Position::new(maze, maze.goals.iter().copied(), 0);
    let mut flooded = Region::new(maze);
    let mut positions = Vec::new();
    for sq in maze.squares() {
        if solved.is_free(sq) && !flooded.has(sq) {
            flooded.flood(maze, &solved, sq);
            solved.worker = sq;
            positions.push(solved.clone());
        }
    }
    positions
}
