//! A judge for contest solutions: runs a program on inputs of ours, and cuts down the first that it
//! gets wrong.

mod case;
mod compare;
mod explain;
mod inputs;
mod program;
mod rule;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

pub(crate) use compare::{first_difference, lines};
pub(crate) use explain::{Explanation, explain};
pub(crate) use inputs::{USUAL_CASES, USUAL_SEED, input};
pub(crate) use program::{Ending, MOST_OUTPUT, Program};
pub(crate) use rule::Rule;
pub(crate) use shrink::shrink;
pub(crate) use trial::{Counterexample, Fault, Stop, find_counterexample};
