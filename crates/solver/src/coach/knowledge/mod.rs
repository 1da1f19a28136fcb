//! All that the coach knows of a level: its wins, and the positions that have been searched.
//!
//! Every figure that it gives is kept as a whole game. So it is given again at that position, and is
//! a floor under the figure of each position before it. A position is searched once: the search also
//! settles each position that differs only by harmless walking, and each later one that keeps its
//! score.

mod ledger;
mod situation;
#[cfg(test)]
mod tests;
mod wins;

pub use ledger::{Knowledge, Prospect, Standing};
pub use situation::Situation;
