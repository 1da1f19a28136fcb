//! The commands for people who write a solution of their own to one of the contests.

pub mod generate;
pub mod judge;
pub mod report;
pub mod trace;
