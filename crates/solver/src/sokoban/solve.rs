//! What each thread does with a Sokoban position: find a win, and then shorten it.

use super::{
    board::Warehouse,
    deadlock::Pruner,
    find::{greedy, portfolio},
    optimise::optimise,
    reverse,
    task::Task,
};
use crate::search::budget::{Budget, Meter};

pub(crate) fn search(budget: &Budget) {
    let warehouse = Warehouse::of(&budget.game());
    let home = budget.game().level().home();
    let task = Task {
        maze: &warehouse.maze,
        start: &warehouse.position,
    };
    if !warehouse.has_a_crate_for_each_goal() {
        budget.share(1, |meter| meter.declare_proven());
    } else if let Some(home) = home {
        budget.share(1, |meter| reverse::finish(task, home, meter));
    } else {
        budget.share(portfolio::MOST_THREADS, |meter| work(task, meter));
    }
}

fn work(task: Task, meter: &mut Meter) {
    if task.start.crates().any(|sq| !task.maze.is_live(sq)) {
        return meter.declare_proven();
    }
    let mut pruner = Pruner::new(task.maze, meter.memory);
    let mut win = None;
    if meter.thread == 0 && meter.best().is_none() {
        win = greedy::solve(task, meter);
    }
    if win.is_none() {
        win = portfolio::find(task, &mut pruner, meter);
    }
    if let Some(pushes) = win {
        task.offer(&pushes, meter);
    }
    optimise(task, pruner, meter);
}
