//! RPG Extreme: a deterministic dungeon puzzle game and Sokoban, with solvers for both.
//!
//! The library reads levels ([`level`]), plays them ([`turn`]) by the [`rules`], and solves them
//! ([`solver`]). Leave out the default feature `window` to build it without a renderer.
//!
//! ```
//! use rpg_extreme::{level::Collection, solver, turn::{Game, Outcome}};
//!
//! let file = Collection::read(b"1 4\nB@.M\n1 4 Ogre 12 0 8 1\n1 1 W 6\n");
//! let level = file.level(0).unwrap();
//! let verdict = solver::solve(level, &[], &Default::default(), &Default::default());
//! let game = Game::replay(level, &verdict.route().unwrap().moves);
//! assert_eq!((game.outcome(), game.hero().unwrap().weapon), (Outcome::Won, 6));
//! ```

// The folders below the window hold what it needs, too. The build with the window finds the code
// that is really dead.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// First, so that the modules after it can use `say!`.
#[macro_use]
mod words;

#[cfg(feature = "window")]
mod app;
mod art;
mod check;
mod cli;
mod judge;
pub mod level;
pub mod rules;
pub mod solver;
pub mod turn;

#[doc(hidden)]
pub use check::reason_for_loss;
#[doc(hidden)]
pub use cli::main;
