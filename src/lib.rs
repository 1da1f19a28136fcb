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

// The lower folders hold what the window or the commands need, too. The build with both finds the
// code that is really dead.
#![cfg_attr(
    any(not(feature = "window"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

// First, so that the modules after it can use `say!`.
#[macro_use]
mod words;

mod advice;
#[cfg(feature = "window")]
mod app;
mod art;
mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod judge;
pub mod level;
pub mod rules;
pub mod solver;
pub mod turn;

#[doc(hidden)]
pub use check::reason_for_loss;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::main;

/// A page has no command line.
#[cfg(all(target_family = "wasm", feature = "window"))]
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    app::run(app::Navigate::Title).unwrap_or(1).into()
}
