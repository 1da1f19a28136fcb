//! Tests that prove a position lost, or show that a push can wait. Each is a proof, so a search that
//! uses them stays complete.

pub mod bitwise;
pub mod corral_deadlock;
pub mod corrals;
mod freeze;
pub mod matching;
pub mod patterns;
mod pruner;
mod stuck;
mod tangle_trie;
pub mod tangles;

pub(crate) use freeze::Freeze;
pub(crate) use pruner::Pruner;
pub use stuck::Deadlocks;
