//! The game as an ECS. One `Turn` event runs one schedule, for both rule sets, with or without a
//! window.
//!
//! ```
//! use rpg_extreme::{level::Collection, turn::{Game, Outcome}};
//!
//! let file = Collection::read(b"1 3\n@.M\nRR\n1 3 Ogre 3 0 4 5\n");
//! let level = file.level(0).unwrap();
//! let game = Game::replay(level, level.moves());
//! assert_eq!((game.outcome(), game.turns()), (Outcome::Won, 2));
//! ```

pub(crate) use rpg_extreme_engine::turn::*;
pub use rpg_extreme_engine::turn::{Game, Outcome};
