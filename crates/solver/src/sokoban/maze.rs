//! The squares that the worker could ever stand on, numbered, and the crates on them.

use crate::{
    bits::{flip_bit, has_bit, ones},
    search::path::{KeepOn, shortest_walk},
};
use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Dir, Grid, Stride, Terrain},
    turn::Game,
};

/// An index into [`Maze::cells`]. The one past the last stands for every wall.
pub(super) type Sq = u32;

/// A crate's square and the way it goes, as an index into [`Dir::ALL`]. Flipping the low bit turns
/// a way round.
pub(super) type Push = (Sq, usize);

pub(super) fn opposite(way: usize) -> usize {
    way ^ 1
}

/// Each of `crates`, each way, whether or not it can go there.
#[inline]
pub(super) fn every_push(crates: impl IntoIterator<Item = Sq>) -> impl Iterator<Item = Push> {
    crates
        .into_iter()
        .flat_map(|sq| (0..4).map(move |way| (sq, way)))
}

pub(super) struct Maze {
    pub cells: Vec<Cell>,
    pub squares: Grid<Sq>,
    next: Vec<[Sq; 4]>,
    pub goals: Vec<Sq>,
    pub goal_bits: Vec<u64>,
    /// Whether a lone crate there could be pushed to some goal.
    live: Vec<bool>,
}

impl Maze {
    pub fn new(inside: &Grid<bool>, is_goal: impl Fn(Cell) -> bool) -> Self {
        let cells: Vec<Cell> = inside.cells().filter(|&cell| inside[cell]).collect();
        let wall = cells.len() as Sq;
        let mut squares = inside.like(wall);
        for (&cell, sq) in cells.iter().zip(0..) {
            squares[cell] = sq;
        }
        let around = |cell: &Cell| {
            cell.neighbours()
                .map(|next| *squares.get(next).unwrap_or(&wall))
        };
        let next = cells.iter().map(around).chain([[wall; 4]]).collect();
        let goals: Vec<Sq> = (0..wall)
            .filter(|&sq| is_goal(cells[sq as usize]))
            .collect();
        let mut maze = Self {
            goal_bits: Vec::new(),
            live: vec![false; cells.len() + 1],
            cells,
            squares,
            next,
            goals,
        };
        maze.goal_bits = maze.bits(maze.goals.iter().copied());
        maze.mark_live_squares();
        maze
    }

    /// Pulls a lone crate from the goals to wherever it can go.
    fn mark_live_squares(&mut self) {
        let mut frontier = self.goals.clone();
        while let Some(sq) = frontier.pop() {
            if self.live[sq as usize] {
                continue;
            }
            self.live[sq as usize] = true;
            for way in 0..4 {
                let pulled_to = self.next(sq, way);
                if self.next(pulled_to, way) != self.wall() {
                    frontier.push(pulled_to);
                }
            }
        }
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// Past a number of goals times squares, tables of distances cost more than they give.
    pub fn suits_tables(&self) -> bool {
        const LARGEST_TABLE: usize = 400_000;
        self.goals.len() * self.size() <= LARGEST_TABLE
    }

    /// Each corral of a position costs a flood, and a large board can have thousands.
    pub fn suits_corrals(&self) -> bool {
        self.size() <= 4096
    }

    pub fn inside(&self) -> Grid<bool> {
        Grid::from_fn(self.squares.rows(), self.squares.cols(), |cell| {
            self.squares[cell] != self.wall()
        })
    }

    pub fn wall(&self) -> Sq {
        self.cells.len() as Sq
    }

    pub fn words(&self) -> usize {
        self.cells.len() / 64 + 1
    }

    #[inline]
    pub fn next(&self, sq: Sq, way: usize) -> Sq {
        self.next[sq as usize][way & 3]
    }

    /// Where the worker stands to push the crate on `sq` that way.
    #[inline]
    pub fn behind(&self, sq: Sq, way: usize) -> Sq {
        self.next(sq, opposite(way))
    }

    #[inline]
    pub fn around(&self, sq: Sq) -> [Sq; 4] {
        self.next[sq as usize]
    }

    #[inline]
    pub fn is_goal(&self, sq: Sq) -> bool {
        has_bit(&self.goal_bits, sq)
    }

    #[inline]
    pub fn is_live(&self, sq: Sq) -> bool {
        self.live[sq as usize]
    }

    pub fn bits(&self, squares: impl IntoIterator<Item = Sq>) -> Vec<u64> {
        let mut bits = vec![0; self.words()];
        for sq in squares {
            flip_bit(&mut bits, sq);
        }
        bits
    }

    /// The pushes among `moves`.
    pub fn pushes(&self, start: &Board, moves: &[Dir]) -> Vec<Push> {
        let mut board = start.clone();
        let mut pushes = Vec::new();
        for &dir in moves {
            let way = dir as usize;
            let ahead = self.next(board.player, way);
            if board.has_crate(ahead) && board.is_free(self.next(ahead, way)) {
                board.push(self, (ahead, way));
                pushes.push((ahead, way));
            } else if board.is_free(ahead) {
                board.player = ahead;
            }
        }
        pushes
    }

    /// Spells pushes out as moves, with a shortest walk before each.
    pub fn moves(&self, start: &Board, pushes: &[Push], keep_on: KeepOn) -> Option<Vec<Dir>> {
        let mut board = start.clone();
        let mut moves = Vec::new();
        for &(sq, way) in pushes {
            moves.extend(self.walk(&board, self.behind(sq, way), keep_on)?);
            moves.push(Dir::ALL[way]);
            board.push(self, (sq, way));
        }
        Some(moves)
    }

    /// The same for pulls, by a worker who starts with `grip`.
    pub fn pulling_moves(
        &self,
        start: &Board,
        pulls: &[Push],
        grip: Option<Dir>,
        keep_on: KeepOn,
    ) -> Option<Vec<Dir>> {
        let mut board = start.clone();
        let mut strides = Vec::new();
        for &(sq, way) in pulls {
            let to = self.next(sq, way);
            strides.extend(
                self.walk(&board, to, keep_on)?
                    .into_iter()
                    .map(Stride::walking),
            );
            strides.push(Stride {
                dir: Dir::ALL[way],
                pulls: true,
            });
            board.push(self, (sq, way));
            board.player = self.next(to, way);
        }
        Some(Stride::moves(strides, grip))
    }

    fn walk(&self, board: &Board, to: Sq, keep_on: KeepOn) -> Option<Vec<Dir>> {
        let from = self.cells[board.player as usize];
        let to = *self.cells.get(to as usize)?;
        let is_open = |cell| board.is_free(self.squares[cell]);
        shortest_walk(&self.squares, [from, to], is_open, keep_on)
    }
}

/// A position.
#[derive(Clone)]
pub(super) struct Board {
    /// Crates and the wall.
    filled: Vec<bool>,
    pub crates: Vec<u64>,
    pub player: Sq,
}

impl Board {
    pub fn new(maze: &Maze, crates: impl IntoIterator<Item = Sq>, player: Sq) -> Self {
        let mut board = Self {
            filled: vec![false; maze.size() + 1],
            crates: vec![0; maze.words()],
            player,
        };
        board.filled[maze.size()] = true;
        for sq in crates {
            board.toggle(sq);
        }
        board
    }

    #[inline]
    pub fn is_free(&self, sq: Sq) -> bool {
        !self.filled[sq as usize]
    }

    #[inline]
    pub fn has_crate(&self, sq: Sq) -> bool {
        has_bit(&self.crates, sq)
    }

    /// Whether the worker, who can walk to `reach`, can make a push that does not end on a dead
    /// square.
    #[inline]
    pub fn allows(&self, maze: &Maze, reach: &Region, (sq, way): Push) -> bool {
        let to = maze.next(sq, way);
        reach.has(maze.behind(sq, way)) && self.is_free(to) && maze.is_live(to)
    }

    /// Puts a crate down, or lifts it.
    #[inline]
    pub fn toggle(&mut self, sq: Sq) {
        self.filled[sq as usize] ^= true;
        flip_bit(&mut self.crates, sq);
    }

    pub fn push(&mut self, maze: &Maze, (sq, way): Push) {
        self.toggle(sq);
        self.toggle(maze.next(sq, way));
        self.player = sq;
    }

    /// Takes a push back, but for where the worker stands.
    pub fn unpush(&mut self, maze: &Maze, push: Push) {
        self.push(maze, push);
    }

    pub fn load(&mut self, crates: &[u64], player: Sq) {
        for (index, (old, &new)) in self.crates.iter_mut().zip(crates).enumerate() {
            for bit in ones(&[*old ^ new]) {
                self.filled[index * 64 + bit as usize] ^= true;
            }
            *old = new;
        }
        self.player = player;
    }

    pub fn all_on_goals(&self, maze: &Maze) -> bool {
        self.crates
            .iter()
            .zip(&maze.goal_bits)
            .all(|(crates, goals)| crates & !goals == 0)
    }
}

/// A set of squares that is cleared in constant time and remembers its order.
pub(super) struct Region {
    marks: Vec<u32>,
    mark: u32,
    pub squares: Vec<Sq>,
}

impl Region {
    pub fn new(maze: &Maze) -> Self {
        Self {
            marks: vec![0; maze.size() + 1],
            mark: 1,
            squares: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        if self.mark == u32::MAX {
            self.marks.fill(0);
        }
        self.mark = self.mark.wrapping_add(1).max(1);
        self.squares.clear();
    }

    #[inline]
    pub fn has(&self, sq: Sq) -> bool {
        self.marks[sq as usize] == self.mark
    }

    /// Returns whether the square is new.
    #[inline]
    pub fn add(&mut self, sq: Sq) -> bool {
        let new = std::mem::replace(&mut self.marks[sq as usize], self.mark) != self.mark;
        if new {
            self.squares.push(sq);
        }
        new
    }

    /// Adds those of the four squares round `sq` that `is_wanted`.
    #[inline]
    pub fn add_around(&mut self, maze: &Maze, sq: Sq, is_wanted: impl Fn(Sq) -> bool) {
        for next in maze.around(sq) {
            if is_wanted(next) {
                self.add(next);
            }
        }
    }

    /// Adds the free squares that are joined to `from`.
    pub fn spread(&mut self, maze: &Maze, board: &Board, from: Sq) {
        let mut done = self.squares.len();
        self.add(from);
        let mut count = self.squares.len();
        let own = self.mark;
        let marks = &mut self.marks[..];
        let squares = &mut self.squares;
        let filled = &board.filled[..];
        while done < count {
            if squares.len() < count + 4 {
                squares.resize(count + 64, 0);
            }
            let squares = &mut squares[..];
            // Every side is written and only the new ones are kept, since a branch for each would
            // be mispredicted.
            for next in maze.around(squares[done]) {
                let mark = &mut marks[next as usize];
                let is_free = !filled[next as usize];
                squares[count] = next;
                count += usize::from(is_free & (*mark != own));
                *mark = std::hint::select_unpredictable(is_free, own, *mark);
            }
            done += 1;
        }
        self.squares.truncate(count);
    }

    /// Becomes the worker's area, and returns the square that stands for all of it.
    pub fn reach(&mut self, maze: &Maze, board: &Board) -> Sq {
        self.clear();
        self.spread(maze, board, board.player);
        self.squares.iter().copied().min().unwrap_or(board.player)
    }

    /// One square of each separate free area.
    pub fn areas(&mut self, maze: &Maze, board: &Board) -> impl Iterator<Item = Sq> {
        self.clear();
        (0..maze.wall()).filter(move |&sq| {
            let new = board.is_free(sq) && !self.has(sq);
            if new {
                self.spread(maze, board, sq);
            }
            new
        })
    }
}

/// The game as it stands, for the searches.
pub(super) struct Position {
    pub maze: Maze,
    pub board: Board,
    /// The crates off their goals that the worker can never touch.
    pub unreachable: Vec<Cell>,
}

impl Position {
    pub fn of(game: &Game) -> Self {
        Self::new(
            game.level(),
            game.occupants().map(|(cell, _)| cell),
            game.position(),
        )
    }

    pub fn new(level: &Level, crates: impl Iterator<Item = Cell>, player: Cell) -> Self {
        let terrain = level.terrain();
        let inside = level.draft().inside(player);
        let maze = Maze::new(&inside, |cell| terrain[cell] == Terrain::Goal);
        let mut board = Board::new(&maze, [], maze.squares[player]);
        let mut unreachable = Vec::new();
        for cell in crates {
            if inside[cell] {
                board.toggle(maze.squares[cell]);
            } else if terrain[cell] != Terrain::Goal {
                unreachable.push(cell);
            }
        }
        Self {
            maze,
            board,
            unreachable,
        }
    }
}
