//! Reads a game into a maze and a position.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Terrain},
    turn::Game,
};

use super::{maze::Maze, position::Position};

pub(crate) struct Warehouse {
    pub maze: Maze,
    pub position: Position,
    /// The crates off their goals that the worker can never touch.
    pub unreachable: Vec<Cell>,
}

impl Warehouse {
    pub fn of(game: &Game) -> Self {
        let crates = game.occupants().map(|(cell, _)| cell);
        Self::new(game.level(), crates, game.position())
    }

    pub fn new(level: &Level, crates: impl Iterator<Item = Cell>, worker: Cell) -> Self {
        let is_goal = |cell| level.terrain()[cell] == Terrain::Goal;
        let inside = level.draft().inside(worker);
        let maze = Maze::new(&inside, is_goal);
        let mut position = Position::new(&maze, [], maze.square_at[worker]);
        let mut unreachable = Vec::new();
        for cell in crates {
            if inside[cell] {
                position.toggle(maze.square_at[cell]);
            } else if !is_goal(cell) {
                unreachable.push(cell);
            }
        }
        Self {
            maze,
            position,
            unreachable,
        }
    }

    /// Whether the crates that the worker can touch are all that must move, and as many as the goals.
    pub fn has_a_crate_for_each_goal(&self) -> bool {
        self.unreachable.is_empty() && self.position.crates().count() == self.maze.goals.len()
    }
}
