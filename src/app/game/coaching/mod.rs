//! The questions that are put to the solver, and their answers.

pub mod advice;
pub mod improving;
pub mod loss;
pub mod reviewing;
pub mod tasks;
