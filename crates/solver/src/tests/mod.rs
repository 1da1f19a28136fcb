//! Tests of the solvers as a whole.

mod brute_force;
mod classic;
mod limits;
mod reverse;
pub mod solving;
