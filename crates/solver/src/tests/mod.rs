//! Tests of the solvers as a whole.

mod classic;
mod limits;
mod reverse;
pub mod solving;
