//! The Sokoban solver. Several feature-space searches take turns to find a win; A* then proves the fewest pushes.

mod backward;
mod corral;
mod distances;
mod drag;
mod features;
mod fewest;
mod freeze;
mod hauls;
mod matching;
mod maze;
mod novelty;
mod packing;
mod portfolio;
mod pruner;
mod scramble;
mod shorten;
mod sides;
mod store;
mod tangles;

pub(super) use drag::Drag;
use fewest::Fewest;
pub(crate) use freeze::Deadlocks;
use maze::{Board, Maze, Push};
use portfolio::{STYLES, TURN_STEPS};
use pruner::Pruner;
pub(super) use scramble::scramble;

use super::{
    Budget,
    budget::{Meter, Pause},
};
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
    budget.share(STYLES.len(), |thread, threads, meter| {
        if hopeless {
            return meter.exhausted();
        }
        let mut pruner = Pruner::new(&maze);
        let own: Vec<_> = STYLES.into_iter().skip(thread).step_by(threads).collect();
        let found = portfolio::find(&maze, &start, &own, &mut pruner, meter);
        found.iter().for_each(|pushes| meter.offer(pushes.len(), || maze.moves(&start, pushes)));
        if maze.suits_tables() && (thread == 0 || found.is_some()) {
            improve(&maze, &start, found, &mut pruner, meter);
        }
    });
}

/// Works at a proof and at shortening the route in hand, in turns of growing length.
fn improve(maze: &Maze, start: &Board, mut route: Option<Vec<Push>>, pruner: &mut Pruner, meter: &mut Meter) {
    let mut fewest = meter.is_running().then(|| Fewest::new(maze, start, None));
    let (mut steps, mut span) = (4 * TURN_STEPS, 12);
    while meter.is_running() && (fewest.is_some() || route.is_some()) {
        let bound = meter.best().unwrap_or(usize::MAX);
        match fewest.as_mut().map(|fewest| fewest.run(pruner, meter, steps, bound)) {
            Some(Pause::Found(pushes)) => {
                meter.offer(pushes.len(), || maze.moves(start, &pushes));
                meter.exhausted();
            }
            Some(Pause::Exhausted) => meter.exhausted(),
            Some(Pause::OutOfMemory) => fewest = None,
            Some(Pause::Yielded) | None => {}
        }
        if let Some(pushes) = &mut route {
            shorten::shorten(maze, start, pushes, span, meter);
            meter.offer(pushes.len(), || maze.moves(start, pushes));
        }
        route = route.filter(|pushes| span < pushes.len());
        (steps, span) = (steps.saturating_add(steps / 2), span + span / 2);
    }
}
