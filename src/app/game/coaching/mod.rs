//! The questions that are put to the solver, and their answers.

pub mod hindsight;
pub mod improving;
pub mod known_wins;
pub mod loss;
mod notes;
pub mod reviewing;
pub mod tasks;
