//! The searches for a first win, however long.

mod cells;
mod feature_space;
mod finder;
mod frontier;
pub mod greedy;
mod guide;
mod haul_list;
mod meeting;
mod packing;
mod plan;
pub mod planned;
pub mod portfolio;
mod probing_table;
mod unpacking;
