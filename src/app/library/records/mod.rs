//! What the player has done with each level, and how that is stored.

pub mod attempt;
pub mod former_pars;
pub mod goals;
pub mod level_key;
pub mod medals;
pub mod merge;
pub mod outlines;
pub mod progress;
pub mod record;
pub mod refresh;
pub mod stored_games;
pub mod stored_line;
