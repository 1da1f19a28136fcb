//! Whether the level can be won and how, found after each change and shown under the board.

pub mod analysis;
pub mod chart;
pub mod par;
pub mod problems;
pub mod route_report;
pub mod search;
pub mod strip;
pub mod verdict;
pub mod watching;
