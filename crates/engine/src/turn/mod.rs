//! The game as an ECS. One `Turn` event runs one schedule, for both rule sets, with or without a
//! window.

mod board;
#[cfg(any(test, feature = "samples"))]
pub mod brute_force;
mod components;
#[cfg(test)]
mod example_tests;
mod game;
mod history;
mod phases;
mod pulling;
mod report;
mod reverse;
mod schedule;
mod spawn;
mod standing;
#[cfg(test)]
mod tests;
mod tiles;
mod walks;

pub use game::Game;
pub use game::Killer;
pub use history::happening::Happening;
pub use history::timeline::Timeline;
pub use reverse::{ForwardLine, ReverseGame};
pub use standing::Outcome;
