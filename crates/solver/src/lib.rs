//! Solvers for both games: a proof where one is in reach, and otherwise the best route found.

// Most of what is `pub` here serves only the crates above. Each file with stable API turns this on again.
#![allow(missing_docs)]

pub mod balance;
mod bits;
mod coach;
mod dice;
mod drag;
mod dungeon;
mod fights;
pub mod generate;
mod plan;
mod search;
mod sokoban;
mod solve;
#[cfg(test)]
mod tests;
mod tower;
mod walking;

pub use coach::best::{any_win, best_win};
pub use coach::blame::{Cost, cost_of_last_turn};
pub use coach::choices::{Choice, Choices, Consequence, weigh_choices};
pub use coach::following::{Precedent, follow_precedents, follow_wins};
pub use coach::knowledge::{Knowledge, Prospect, Situation, Standing};
pub use coach::review::{Change, ChangeKind, Tip, review};
pub use dice::Dice;
pub use drag::Drag;
pub use plan::{
    BlockedStep, Decision, Deed, Difference, Failure, Followed, Follower, Hindrance, Outline, Plan,
    PlanStep, PutOff, Revised, Revision,
};
pub use search::control::{Control, Limit, Progress};
pub use search::options::{Metric, Options, Route, Verdict, all_threads};
pub use sokoban::Deadlocks;
pub use solve::solve;
pub use walking::blockage::{Blockage, Blocker, blockage};
pub use walking::gather::{Gathering, NothingFree, gather};
pub use walking::ways::{free_way_to, free_way_to_floor};
