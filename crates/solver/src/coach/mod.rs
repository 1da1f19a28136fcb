//! What the solver can tell a player about a game of theirs.

pub mod best;
pub mod blame;
pub mod choices;
pub mod following;
pub mod knowledge;
pub mod review;
