//! The walking that a player leaves to the game: to a cell, or round all that is
//! [free](crate::fights::free).

pub mod blockage;
pub mod gather;
#[cfg(test)]
mod tests;
pub mod ways;
