//! A tower with its free walking folded away.
//!
//! Bare floor, and the boxes that can do no harm, fold into rooms. What is left to decide is the
//! order of the fights, doors and sales between them. Annealing finds a good order in a tower of any
//! height, and an exact search proves the best one where the folding loses nothing.

mod anneal;
mod changes;
mod climb;
mod first_route;
mod graph;
mod prices;
mod schedule;
mod space;
mod spell;
#[cfg(test)]
mod tests;

pub(super) use anneal::Annealer;
pub(super) use graph::Graph;
pub(super) use space::FoldedSpace;
