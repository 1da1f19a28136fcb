//! A route as pushes: read off a search's tree, and turned into moves and back.

use rpg_extreme_engine::rules::{Dir, Stride};

use super::{
    maze::{Maze, Push, Square},
    position::Position,
};
use crate::search::path::{KeepOn, shortest_walk};

/// How a search came to one of its nodes. The root has no link.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub parent: u32,
    pub push: Push,
}

/// The pushes from the root to the node `last`.
pub(crate) fn trace(last: u32, link_of: impl Fn(u32) -> Option<Link>) -> Vec<Push> {
    let links = std::iter::successors(link_of(last), |link| link_of(link.parent));
    let mut pushes: Vec<Push> = links.map(|link| link.push).collect();
    pushes.reverse();
    pushes
}

pub(crate) fn pushes_among(maze: &Maze, start: &Position, moves: &[Dir]) -> Vec<Push> {
    let mut position = start.clone();
    let mut pushes = Vec::new();
    for &dir in moves {
        let from = maze.next(position.worker, dir);
        let push = Push { from, dir };
        if position.is_free(from) {
            position.worker = from;
        } else if position.has_crate(from) && position.is_free(maze.ahead(push)) {
            position.push(maze, push);
            pushes.push(push);
        }
    }
    pushes
}

/// Spells pushes out as moves, with a shortest walk before each.
pub(crate) fn spell(
    maze: &Maze,
    start: &Position,
    pushes: &[Push],
    keep_on: KeepOn,
) -> Option<Vec<Dir>> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    for &push in pushes {
        moves.extend(walk(maze, &position, maze.behind(push), keep_on)?);
        moves.push(push.dir);
        position.push(maze, push);
    }
    Some(moves)
}

/// The same for pulls, by a worker who starts with `grip`.
pub(crate) fn spell_pulls(
    maze: &Maze,
    start: &Position,
    pulls: &[Push],
    grip: Option<Dir>,
    keep_on: KeepOn,
) -> Option<Vec<Dir>> {
    let mut position = start.clone();
    let mut strides = Vec::new();
    for &pull in pulls {
        let walk = walk(maze, &position, maze.ahead(pull), keep_on)?;
        strides.extend(walk.into_iter().map(Stride::walking));
        strides.push(Stride {
            dir: pull.dir,
            pulls: true,
        });
        position.pull(maze, pull);
    }
    Some(Stride::moves(strides, grip))
}

pub(crate) fn walk(
    maze: &Maze,
    position: &Position,
    to: Square,
    keep_on: KeepOn,
) -> Option<Vec<Dir>> {
    let ends = [maze.cell(position.worker), maze.cell(to)];
    let is_open = |cell| position.is_free(maze.square_at[cell]);
    shortest_walk(&maze.square_at, ends, is_open, keep_on)
}
