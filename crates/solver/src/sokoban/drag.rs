//! Where one crate can be taken while the others stay, and the moves that take it there.

use rpg_extreme_engine::{
    rules::{Cell, Dir},
    turn::Game,
};

use super::board::{Hauls, Maze, Motion, Position, Region, Warehouse, route};

pub struct Drag {
    maze: Maze,
    position: Position,
    hauls: Hauls,
    motion: Motion,
    grip: Option<Dir>,
}

impl Drag {
    /// None if the worker cannot get at a crate on `cell`.
    pub fn new(game: &Game, cell: Cell) -> Option<Self> {
        let Warehouse { maze, position, .. } = Warehouse::of(game);
        let from = *maze.square_at.get(cell)?;
        if !position.has_crate(from) {
            return None;
        }
        let reach = Region::reach_of(&maze, &position);
        let is_at_hand = |&side: &Dir| reach.has(maze.next(from, side));
        let side = Dir::ALL.into_iter().find(is_at_hand)?;
        let motion = if game.level().is_reversed() {
            Motion::Pull
        } else {
            Motion::Push
        };
        let mut hauls = Hauls::new(&maze);
        hauls.survey(&maze, &position);
        let mut lifted = position.clone();
        lifted.toggle(from);
        hauls.find(&maze, &lifted, from, side, motion, |_| true);
        Some(Self {
            maze,
            position,
            hauls,
            motion,
            grip: game.grip(),
        })
    }

    pub fn landings(&self) -> impl Iterator<Item = Cell> {
        let squares = self.hauls.landings.iter().map(|landing| landing.sq);
        let elsewhere = squares.filter(|&sq| !self.position.has_crate(sq));
        elsewhere.map(|sq| self.maze.cell(sq))
    }

    /// The way with the fewest pushes.
    pub fn moves_to(&self, cell: Cell) -> Option<Vec<Dir>> {
        let Self { maze, position, .. } = self;
        let pushes = self
            .hauls
            .route_to(self.motion, |at| maze.cell(at.sq) == cell)?;
        match self.motion {
            Motion::Push => route::spell(maze, position, &pushes, &mut |_| true),
            Motion::Pull => route::spell_pulls(maze, position, &pushes, self.grip, &mut |_| true),
        }
    }
}
