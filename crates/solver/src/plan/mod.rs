//! Plans: games with the walking left out, which can be edited and walked again from any position.

mod done;
mod follow;
mod reach;
mod steps;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use follow::MOST_WORK;
pub use follow::{Failure, Followed, Follower};
pub use steps::{Deed, Plan, PlanStep};
pub use walker::Hindrance;
