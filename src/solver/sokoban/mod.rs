//! The Sokoban solver. Several searches take turns to find a win; the optimiser shortens it and looks for a proof.

mod backward;
mod bitboard;
mod breadth;
mod cheapest;
mod corral;
mod distances;
mod drag;
mod features;
mod fewest;
mod freeze;
mod greedy;
mod hauls;
mod matching;
mod maze;
mod meeting;
mod novelty;
mod optimise;
mod packing;
mod planned;
mod portfolio;
mod pruner;
mod scramble;
mod shorten;
mod sides;
mod store;
mod tangles;
mod vicinity;

pub(super) use drag::Drag;
pub(crate) use freeze::Deadlocks;
use maze::{Board, Maze};
use optimise::Optimiser;
use pruner::Pruner;
pub(super) use scramble::scramble;

use super::{Budget, Dice};
use crate::{
    level::Level,
    rules::{Cell, Terrain},
    turn::Game,
};

/// The game as it stands, and the crates off their goals that the worker can never touch.
fn position(level: &Level, crates: impl Iterator<Item = Cell>, player: Cell) -> (Maze, Board, Vec<Cell>) {
    let (terrain, inside) = (level.terrain(), level.draft().inside(player));
    let maze = Maze::new(&inside, |cell| terrain[cell] == Terrain::Goal);
    let (within, mut beyond): (Vec<Cell>, Vec<Cell>) = crates.partition(|&cell| inside[cell]);
    beyond.retain(|&cell| terrain[cell] != Terrain::Goal);
    let board = Board::new(&maze, within.into_iter().map(|cell| maze.squares[cell]), maze.squares[player]);
    (maze, board, beyond)
}

pub(super) fn search(game: &Game, budget: &Budget) {
    let (maze, start, beyond) = position(game.level(), game.occupants().map(|(cell, _)| cell), game.position());
    let crates = super::ones(&start.crates).count();
    let hopeless =
        !beyond.is_empty() || crates != maze.goals.len() || super::ones(&start.crates).any(|sq| !maze.is_live(sq));
    budget.share(portfolio::MOST_THREADS, |thread, threads, meter| {
        if hopeless {
            return meter.exhausted();
        }
        let (metric, dice) = (budget.options.metric, Dice::new(thread as u64));
        let mut optimiser = Optimiser { maze: &maze, start: &start, pruner: Pruner::new(&maze), metric, dice };
        let found = (thread == 0 && meter.best().is_none()).then(|| greedy::solve(&maze, &start, meter)).flatten();
        let found = found.or_else(|| portfolio::find(&maze, &start, (thread, threads), &mut optimiser.pruner, meter));
        found.iter().for_each(|pushes| optimiser.offer(pushes, meter));
        optimiser.run(thread == 0, meter);
    });
}
