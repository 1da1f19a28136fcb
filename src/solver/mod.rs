//! Solvers for both games: a proof where one is in reach, and otherwise the best route found.
//!
//! ```
//! use rpg_extreme::{level::{Collection, moves}, solver::{self, Control, Options, Verdict}};
//!
//! let file = Collection::read(b"######\n#@$ .#\n######\n");
//! let verdict = solver::solve(file.level(0).unwrap(), &[], &Options::default(), &Control::default());
//! let Verdict::Solved(route) = verdict else { panic!("it can be won") };
//! assert_eq!(moves::letters(&route.moves), "RR");
//! ```

pub(crate) mod balance;
mod bits;
mod blame;
mod budget;
#[cfg(test)]
mod classic_tests;
mod control;
mod dice;
mod drag;
mod dungeon;
pub(crate) mod generate;
#[cfg(test)]
mod limit_tests;
mod optimist;
mod options;
mod path;
mod proof;
mod regret;
mod search;
mod site;
mod sokoban;
#[cfg(test)]
mod tests;
mod tower;

pub(crate) use blame::{Cost, cost_of_last_turn};
pub use control::{Control, Limit, Progress};
pub(crate) use dice::Dice;
pub(crate) use drag::Drag;
pub use options::{Metric, Options, Route, Verdict};
pub(crate) use regret::{Mistake, Review, review};
pub use search::solve;
pub(crate) use sokoban::Deadlocks;
