//! The tests that are cheap enough to show a player after every push: dead squares and frozen crates.

use rpg_extreme_engine::{level::Level, rules::Cell, turn::Game};

use super::freeze::Freeze;
use crate::{bits::has_bit, sokoban::board::Warehouse};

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
