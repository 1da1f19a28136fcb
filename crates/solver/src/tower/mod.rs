//! The tower solver. Crates, gates and doors change the ways, so it walks cell by cell where the
//! dungeon's solver folds corridors.

pub(crate) mod board;
mod drag;
pub(crate) mod players;
mod regions;
mod search;
pub(crate) mod survey;

pub(crate) use board::map::is_stranded;
pub(crate) use drag::Drag;
pub(crate) use search::{fewest_turns, most_hp};
