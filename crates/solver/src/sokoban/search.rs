//! What each thread does with a Sokoban position: find a win, and then shorten it.

use super::{
    greedy,
    maze::{Board, Maze, Position},
    optimise::Optimiser,
    portfolio,
    pruner::Pruner,
    reverse,
};
use crate::{
    bits::ones,
    dice::Dice,
    search::budget::{Budget, Meter},
};

pub fn search(budget: &Budget) {
    let home = budget.game().level().home();
    if let Some(home) = home {
        return reverse::search(budget, home);
    }
    let Position {
        maze,
        board,
        unreachable,
    } = Position::of(&budget.game());
    let is_hopeless = !unreachable.is_empty()
        || ones(&board.crates).count() != maze.goals.len()
        || ones(&board.crates).any(|square| !maze.is_live(square));
    budget.share(portfolio::MOST_THREADS, |meter| {
        if is_hopeless {
            meter.declare_proven();
        } else {
            work(&maze, &board, meter);
        }
    });
}

fn work(maze: &Maze, start: &Board, meter: &mut Meter) {
    let mut optimiser = Optimiser {
        maze,
        start,
        pruner: Pruner::new(maze, meter.memory),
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
