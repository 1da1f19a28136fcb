//! Shortens a win, and proves it the shortest where that is in reach.

mod assignment;
pub mod cheapest;
pub mod fewest_moves;
pub mod fewest_pushes;
mod improver;
mod optimiser;
mod stretch;
mod vicinity;

pub(crate) use optimiser::optimise;
