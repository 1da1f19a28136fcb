//! What the solver can tell an author: why a level is lost, what would mend it, and how much of a
//! winnable one is slack.

mod change;
mod diagnosis;
mod mends;
mod probe;
mod slack;
#[cfg(test)]
mod tests;
mod way;

pub use change::{Change, Stat};
pub use diagnosis::{Blocker, Diagnosis};
pub use mends::{Candidate, MOST_MENDS, Mend, Remedy};
pub use probe::Prober;
pub use slack::{Slack, spare_cells};

pub use crate::tower::players::{Player, Trial};
