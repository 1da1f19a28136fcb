//! Plans: games with the walking left out, which can be edited and walked again from any position.

mod compare;
mod done;
mod follow;
mod outline;
mod reach;
mod revise;
#[cfg(test)]
mod revise_tests;
mod steps;
#[cfg(test)]
mod tests;
mod walker;

pub use compare::Difference;
pub(crate) use follow::MOST_WORK;
pub use follow::{Failure, Followed, Follower};
pub use outline::{BlockedStep, Decision, Outline};
pub use revise::{PutOff, Revised, Revision};
pub use steps::{Deed, Plan, PlanStep};
pub use walker::Hindrance;
