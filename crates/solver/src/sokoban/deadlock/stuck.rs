//! The tests that are cheap enough to show a player after every push: dead squares and frozen crates.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Grid},
    turn::Game,
};

use super::freeze::Freeze;
use crate::{
    bits::has_bit,
    sokoban::board::{Maze, Warehouse},
};

pub struct Deadlocks;

impl Deadlocks {
    /// The crates that are proven never to reach a goal.
    pub fn stuck_crates(game: &Game) -> Vec<Cell> {
        // These tests are about pushes.
        if game.level().is_reversed() {
            return Vec::new();
        }
        stuck_in(&Warehouse::of(game))
    }

    pub fn at_start(level: &Level) -> Vec<Cell> {
        stuck_in(&Warehouse::new(
            level,
            level.draft().crates(),
            level.start(),
        ))
    }

    /// The cells from which even a lone crate can reach no goal: by pushes or, in reverse, by pulls.
    pub fn dead_squares(level: &Level) -> Grid<bool> {
        let maze = Warehouse::new(level, std::iter::empty(), level.start()).maze;
        let pullable = level.is_reversed().then(|| pullable_to_goals(&maze));
        let mut dead = maze.square_at.like(false);
        for sq in maze.squares() {
            let cell = maze.cell(sq);
            dead[cell] = match &pullable {
                Some(pullable) => !pullable[cell],
                None => !maze.is_live(sq),
            };
        }
        dead
    }
}

/// A lone crate can be pulled to a goal from wherever it can be pushed to from one.
fn pullable_to_goals(maze: &Maze) -> Grid<bool> {
    let goals = maze.goals.iter().map(|&sq| maze.cell(sq));
    maze.square_at.flood_by(goals, |cell, dir| {
        let sq = maze.square_at[cell];
        let ahead = maze.next(sq, dir);
        let behind = maze.next(sq, dir.opposite());
        (ahead != maze.wall() && behind != maze.wall()).then(|| maze.cell(ahead))
    })
}

fn stuck_in(warehouse: &Warehouse) -> Vec<Cell> {
    let Warehouse { maze, position, .. } = warehouse;
    let frozen = maze.bits(Freeze::new(maze).frozen(maze, position).iter().copied());
    let mut stuck = warehouse.unreachable.clone();
    for sq in position.crates() {
        if !maze.is_goal(sq) && (!maze.is_live(sq) || has_bit(&frozen, sq)) {
            stuck.push(maze.cell(sq));
        }
    }
    stuck
}
