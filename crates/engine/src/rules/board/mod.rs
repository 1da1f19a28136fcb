//! The board, and how a move goes across it.

pub mod colour;
pub mod grid;
pub mod plates;
pub mod pull;
pub mod step;
pub mod terrain;
