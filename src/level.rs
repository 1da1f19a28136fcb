//! Levels, and the files that hold them.
//!
//! Every format is read into a draft, and one validation turns a draft into a [`Level`].
//!
//! ```
//! use rpg_extreme::level::{Collection, Rules};
//!
//! let file = Collection::read(b"; Tiny\n#####\n#@$.#\n#####\n");
//! let level = file.level(0).unwrap();
//! assert_eq!((level.title(), level.rules()), ("Tiny", Rules::Sokoban));
//! ```

pub(crate) use rpg_extreme_engine::level::*;
pub use rpg_extreme_engine::level::{Collection, Level, Problem, Rules};

/// Move strings: `L`, `R`, `U` and `D` in either case, with run-length counts.
///
/// ```
/// use rpg_extreme::level::moves;
///
/// assert_eq!(moves::letters(&moves::parse("2(ur) 3D").unwrap()), "URURDDD");
/// ```
pub mod moves {
    pub(crate) use rpg_extreme_engine::level::moves::*;
    pub use rpg_extreme_engine::level::moves::{letters, parse};
}
