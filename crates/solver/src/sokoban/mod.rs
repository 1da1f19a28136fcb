//! The Sokoban solver. Several searches take turns to find a win. The optimiser then shortens it and
//! looks for a proof.

mod board;
mod deadlock;
mod drag;
mod find;
mod optimise;
mod pull_tree;
mod reverse;
mod scramble;
mod solve;
mod task;
#[cfg(test)]
pub mod tests;

pub use deadlock::Deadlocks;
pub(crate) use drag::Drag;
pub(crate) use scramble::scramble;
pub(crate) use solve::search;
