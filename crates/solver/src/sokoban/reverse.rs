//! Finishes a game that is played in reverse.
//!
//! Its pulls, turned round, are pushes from the real start to the present position. The usual
//! searches look for those, but do not mind where the worker ends. So if they find none, there is
//! none. If theirs leaves the worker elsewhere, all pulls are tried breadth first, with no pruning.

use rpg_extreme_engine::rules::Cell;

use super::{
    board::{Position, Push, Region, Square, route},
    deadlock::Pruner,
    find::portfolio,
    pull_tree::PullTree,
    task::Task,
};
use crate::search::budget::Meter;

/// The breadth-first search goes first for this long, since it finds the fewest pulls.
const FIRST_STEPS: u64 = 2_000_000;

/// The goals are where the crates really start, and `home` is where the worker does.
pub(super) fn finish(task: Task, home: Cell, meter: &mut Meter) {
    let home = task.maze.square_at[home];
    let mut pulls = by_pulling(task, home, FIRST_STEPS, meter);
    if pulls.is_none() {
        pulls = by_pushing(task, home, meter);
    }
    if pulls.is_none() {
        pulls = by_pulling(task, home, u64::MAX, meter);
    }
    let Some(pulls) = pulls else { return };
    let grip = meter.budget.game().grip();
    let keep_on = &mut |work| meter.may_finish(work);
    if let Some(moves) = route::spell_pulls(task.maze, task.start, &pulls, grip, keep_on) {
        meter.offer(moves);
    }
}

pub(super) fn by_pushing(task: Task, home: Square, meter: &mut Meter) -> Option<Vec<Push>> {
    let maze = &task.maze.with_goals(|sq| task.start.has_crate(sq));
    let start = &Position::new(maze, task.maze.goals.iter().copied(), home);
    if !meter.is_running() {
        return None;
    }
    if start.crates().any(|sq| !maze.is_live(sq)) {
        meter.declare_proven();
        return None;
    }
    let mut pruner = Pruner::new(maze, meter.memory);
    let pushes = portfolio::find(Task { maze, start }, &mut pruner, meter)?;
    if !Region::reach_of(maze, task.start).has(pushes.last()?.from) {
        return None;
    }
    let turned_round = |&push: &Push| Push {
        from: maze.ahead(push),
        dir: push.dir.opposite(),
    };
    Some(pushes.iter().rev().map(turned_round).collect())
}

pub(super) fn by_pulling(
    task: Task,
    home: Square,
    steps: u64,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let Task { maze, start } = task;
    let until = meter.steps.saturating_add(steps);
    let mut tree = PullTree::new(maze);
    let mut parent = tree.table.add_start(start, None);
    while (parent as usize) < tree.table.count() {
        if !meter.spend(maze.size()) || meter.steps > until {
            return None;
        }
        for pull in tree.pulls_from(parent) {
            // The table doubles as it grows.
            if !meter.spend(maze.size()) || 2 * tree.table.bytes() > meter.memory {
                return None;
            }
            let Some(child) = tree.add(parent, pull) else {
                continue;
            };
            if tree.position.is_solved(maze) && tree.reach.has(home) {
                return Some(route::trace(child, |id| tree.table[id]));
            }
        }
        parent += 1;
    }
    meter.declare_proven();
    None
}
