//! Where one crate can be taken while the others stay, and the moves that take it there.

use super::{
    hauls::{Hauls, Way},
    maze::{Board, Maze, Position, Region, opposite},
};
use rpg_extreme_engine::{
    rules::{Cell, Dir},
    turn::Game,
};

pub struct Drag {
    maze: Maze,
    board: Board,
    hauls: Hauls,
    way: Way,
    grip: Option<Dir>,
}

impl Drag {
    /// None if the worker cannot get at the crate on `cell`.
    pub fn new(game: &Game, cell: Cell) -> Option<Self> {
        let Position { maze, board, .. } = Position::of(game);
        let from = maze
            .squares
            .get(cell)
            .copied()
            .filter(|&sq| board.has_crate(sq))?;
        let mut reach = Region::new(&maze);
        reach.reach(&maze, &board);
        let side = (0..4).find(|&side| reach.has(maze.next(from, side)))?;
        let mut lifted = board.clone();
        let mut hauls = Hauls::new(&maze);
        hauls.survey(&maze, &board);
        lifted.toggle(from);
        let way = if game.level().is_reversed() {
            Way::Pull
        } else {
            Way::Push
        };
        hauls.find(&maze, &lifted, from, side, way, |_| true);
        Some(Self {
            maze,
            board,
            hauls,
            way,
            grip: game.grip(),
        })
    }

    pub fn landings(&self) -> impl Iterator<Item = Cell> {
        let from = self.hauls.landings[0].sq;
        self.hauls
            .landings
            .iter()
            .filter(move |at| at.sq != from)
            .map(|at| self.maze.cells[at.sq as usize])
    }

    /// The way with the fewest pushes.
    pub fn moves_to(&self, cell: Cell) -> Option<Vec<Dir>> {
        let landing = self
            .hauls
            .landings
            .iter()
            .position(|at| self.maze.cells[at.sq as usize] == cell)?;
        let mut pushes = self.hauls.steps(landing);
        pushes.reverse();
        if self.way == Way::Push {
            return self.maze.moves(&self.board, &pushes, &mut |_| true);
        }
        // A pulled crate goes toward the worker's side, and not away from it.
        let pulls: Vec<_> = pushes
            .into_iter()
            .map(|(sq, way)| (sq, opposite(way)))
            .collect();
        self.maze
            .pulling_moves(&self.board, &pulls, self.grip, &mut |_| true)
    }
}
