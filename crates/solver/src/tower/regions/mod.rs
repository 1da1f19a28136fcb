//! A tower with its free walking folded away.
//!
//! Bare floor, and the boxes that can do no harm, fold into rooms. What is left to decide is the
//! order of the fights, doors and sales between them. Annealing finds a good order in a tower of any
//! height, and an exact search proves the best one where the folding loses nothing.

mod anneal;
mod climb;
mod folding;
mod graph;
mod order;
mod purse;
mod space;
mod spell;
mod state;
mod zones;

pub(super) use anneal::{Annealer, Exchange};
pub(super) use folding::fold;
pub(super) use graph::Graph;
pub(super) use space::FoldedSpace;
