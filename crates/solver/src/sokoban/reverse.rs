//! Finishes a game that is played in reverse.
//!
//! Its pulls, turned round, are pushes from the real start to the present position. The usual
//! searches look for those, but do not mind where the worker ends. So if they find none, there is
//! none. If theirs leaves the worker elsewhere, all pulls are tried breadth first.

use super::{
    maze::{Board, Maze, Position, Push, Region, every_push, opposite},
    portfolio,
    pruner::Pruner,
    store::{Store, Stored},
};
use crate::{
    bits::ones,
    search::budget::{Budget, Meter},
};
use rpg_extreme_engine::rules::Cell;

/// The breadth-first search goes first for this long, since it finds the fewest pulls.
const FIRST_STEPS: u64 = 2_000_000;

pub(super) fn search(budget: &Budget, home: Cell) {
    let Position {
        maze,
        board,
        unreachable,
    } = Position::of(&budget.game());
    let grip = budget.game().grip();
    let start = Board::new(&maze, maze.goals.iter().copied(), maze.squares[home]);
    budget.share(1, |meter| {
        if !unreachable.is_empty() || ones(&board.crates).count() != maze.goals.len() {
            return meter.declare_proven();
        }
        let mut pulls = breadth_first(&maze, &board, &start, FIRST_STEPS, meter);
        if pulls.is_none() {
            pulls = by_pushing(&maze, &board, &start, meter);
        }
        if pulls.is_none() {
            pulls = breadth_first(&maze, &board, &start, u64::MAX, meter);
        }
        let keep_on = &mut |work| meter.may_finish(work);
        let moves = pulls.and_then(|pulls| maze.pulling_moves(&board, &pulls, grip, keep_on));
        if let Some(moves) = moves {
            meter.offer(moves);
        }
    });
}

fn by_pushing(maze: &Maze, board: &Board, start: &Board, meter: &mut Meter) -> Option<Vec<Push>> {
    let inside = maze.inside();
    let forward = Maze::new(&inside, |cell| board.has_crate(maze.squares[cell]));
    if !meter.is_running() {
        return None;
    }
    if ones(&start.crates).any(|sq| !forward.is_live(sq)) {
        meter.declare_proven();
        return None;
    }
    let mut pruner = Pruner::new(&forward, meter.memory);
    let pushes = portfolio::find(&forward, start, &mut pruner, meter)?;
    let mut reach = Region::new(maze);
    reach.reach(maze, board);
    if !reach.has(pushes.last()?.0) {
        return None;
    }
    let pulls = pushes
        .iter()
        .rev()
        .map(|&(sq, way)| (maze.next(sq, way), opposite(way)));
    Some(pulls.collect())
}

fn breadth_first(
    maze: &Maze,
    from: &Board,
    start: &Board,
    steps: u64,
    meter: &mut Meter,
) -> Option<Vec<Push>> {
    let until = meter.steps.saturating_add(steps);
    let mut store = Store::new(maze.words());
    // For each position, the one before it and the pull between them.
    let mut origins = vec![(0, (0, 0))];
    let mut board = from.clone();
    let mut reach = Region::new(maze);
    let mut after = Region::new(maze);
    store.add_start(from);
    let mut id = 0;
    while (id as usize) < store.count() {
        if !meter.spend(maze.size()) || meter.steps > until || 2 * store.bytes() > meter.memory {
            return None;
        }
        store.load(id, &mut board);
        reach.reach(maze, &board);
        let crates = board.crates.clone();
        for (sq, way) in every_push(ones(&crates)) {
            let to = maze.next(sq, way);
            if !reach.has(to) || !reach.has(maze.next(to, way)) {
                continue;
            }
            board.push(maze, (sq, way));
            board.player = maze.next(to, way);
            if !meter.spend(maze.size()) || 2 * store.bytes() > meter.memory {
                return None;
            }
            let area = after.reach(maze, &board);
            let Stored { id: child, is_new } = store.add(&board.crates, area);
            if is_new {
                origins.push((id, (sq, way)));
                if board.crates == start.crates && after.has(start.player) {
                    return Some(pulls_to(&origins, child));
                }
            }
            board.unpush(maze, (sq, way));
        }
        id += 1;
    }
    meter.declare_proven();
    None
}

fn pulls_to(origins: &[(u32, Push)], mut id: u32) -> Vec<Push> {
    let mut pulls = Vec::new();
    while id > 0 {
        let (before, pull) = origins[id as usize];
        pulls.push(pull);
        id = before;
    }
    pulls.reverse();
    pulls
}
