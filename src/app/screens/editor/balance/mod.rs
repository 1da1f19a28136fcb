//! Judging a level beyond its verdict: why it is lost, how easily it is won, and its monsters' numbers.

pub mod critique;
mod failure;
pub mod inquiry;
pub mod mends;
pub mod monster_table;
pub mod page;
mod players;
mod spare;
mod table_columns;
mod table_view;
