//! The rules, the level files and the turns of RPG Extreme.
//!
//! Depend on `rpg-extreme`, which re-exports the stable part of this crate. The rest serves the game
//! and its solvers, and may change in any release.

// Most of what is `pub` here serves only the crates above. Each file with stable API turns this on again.
#![allow(missing_docs)]

pub mod level;
pub mod rules;
pub mod turn;
pub mod words;
