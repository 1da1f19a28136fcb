//! The input formats of Baekjoon 17081 (dungeon) and 4577 (Sokoban).

mod alphabet;
mod read;
mod records;
mod write;

pub(crate) use alphabet::{Alphabet, is_contest_name};
pub(super) use read::{read, starts_within};
pub(super) use write::{write, write_level};
