//! The arithmetic of both games as pure functions on small `Copy` types.
//!
//! The turn systems, the forecasts and the solvers all call these, so each rule is written once.

pub(crate) use rpg_extreme_engine::rules::*;
pub use rpg_extreme_engine::rules::{Accessory, Cell, Dir, Fight, Foe, Hero, Worn};
