//! Walks that lead over what is free. One ends where a walk round it would, with a hero who is no
//! worse off.

use rpg_extreme_engine::{
    rules::{Cell, Dir},
    turn::Game,
};

use crate::fights::free::Freebies;

/// The shortest such walk. It may end on anything that the hero can step onto.
pub fn free_way_to(game: &Game, to: Cell) -> Option<Vec<Dir>> {
    let freebies = Freebies::of(game);
    game.way_over(to, &|cell| freebies.has(game, cell))
}

/// The shortest that ends on the stairs of another floor.
pub fn free_way_to_floor(game: &Game, floor: usize) -> Option<Vec<Dir>> {
    let freebies = Freebies::of(game);
    game.way_to_floor(floor, &|cell| freebies.has(game, cell))
}
