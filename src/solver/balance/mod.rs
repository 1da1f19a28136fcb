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

pub(crate) use change::{Change, Stat};
pub(crate) use diagnosis::{Blocker, Diagnosis};
pub(crate) use mends::{Candidate, MOST_MENDS, Mend};
pub(crate) use probe::Prober;
pub(crate) use slack::{Slack, spare_cells};

pub(crate) use super::tower::players::{Player, Trial};
