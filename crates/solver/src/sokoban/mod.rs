//! The Sokoban solver. Several searches take turns to find a win; the optimiser shortens it and
//! looks for a proof.

mod backward;
mod bitboard;
mod breadth;
mod cheapest;
mod corral;
mod distances;
mod drag;
mod features;
mod fewest;
mod finder;
mod freeze;
mod greedy;
mod hauls;
mod matching;
mod maze;
mod meeting;
mod novelty;
mod optimise;
mod packing;
mod planned;
mod portfolio;
mod pruner;
mod reverse;
mod scramble;
mod search;
mod seen;
mod shorten;
mod sides;
mod store;
mod subsets;
mod tangles;
mod vicinity;

pub(crate) use drag::Drag;
pub use freeze::Deadlocks;
pub(crate) use scramble::scramble;
pub(crate) use search::search;
