//! The searches that go cell by cell, and the lists of them for each of the two aims.

mod beam;
mod beams;
mod crate_distance;
pub mod fewest_turns;
pub mod most_hp;
mod shorten;
mod space;
mod weights;
