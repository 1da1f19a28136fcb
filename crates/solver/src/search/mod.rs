//! What all the searches have in common: their limits, their driver, shortest ways, and the proof for
//! levels with fights.

pub mod budget;
pub mod control;
pub mod distances;
pub mod driver;
pub mod options;
pub mod path;
pub mod places;
pub mod proof;
