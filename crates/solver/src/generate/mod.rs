//! Levels from a seed. All work is counted in steps, never in seconds, so a seed means the same on
//! every machine.

mod attempts;
mod bestiary;
mod classic;
mod climber;
mod dungeon;
mod recipe;
mod rooms;
mod sokoban;
mod tower;

pub use attempts::Stage;
pub use recipe::{Difficulty, Recipe, fresh_seed};
