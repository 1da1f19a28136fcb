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

pub(crate) use rpg_extreme_solver::*;
pub use rpg_extreme_solver::{Control, Limit, Metric, Options, Progress, Route, Verdict, solve};
