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

use super::{
    bits::ones,
    budget::{Budget, Meter},
    dice::Dice,
};
use crate::{
    level::Level,
    rules::{Cell, Terrain},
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

pub(super) fn search(budget: &Budget) {
    let game = budget.game();
    let (maze, start, beyond) = position(game.level(), game.occupants().map(|(cell, _)| cell), game.position());
    drop(game);
    let is_hopeless = !beyond.is_empty()
        || ones(&start.crates).count() != maze.goals.len()
        || ones(&start.crates).any(|square| !maze.is_live(square));
    budget.share(portfolio::MOST_THREADS, |meter| {
        if is_hopeless {
            meter.declare_proven();
        } else {
            work(&maze, &start, meter);
        }
    });
}

fn work(maze: &Maze, start: &Board, meter: &mut Meter) {
    let mut optimiser = Optimiser {
        maze,
        start,
        pruner: Pruner::new(maze),
        metric: meter.budget.options.metric,
        dice: Dice::new(meter.thread as u64),
    };
    let mut found = None;
    if meter.thread == 0 && meter.best().is_none() {
        found = greedy::solve(maze, start, meter);
    }
    if found.is_none() {
        found = portfolio::find(maze, start, &mut optimiser.pruner, meter);
    }
    if let Some(pushes) = found {
        optimiser.offer(&pushes, meter);
    }
    optimiser.run(meter);
}
