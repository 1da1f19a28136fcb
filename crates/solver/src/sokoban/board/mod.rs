//! The board as the searches see it: numbered squares, and bitboards where it is small.

mod bit_maze;
mod bitboard;
mod direction;
mod distances;
mod hauls;
mod maze;
mod position;
mod position_table;
mod region;
pub mod route;
mod sides;
mod warehouse;

pub(crate) use bit_maze::{BitMaze, BitMove, BitPosition, in_fewest_words, words_needed};
pub(crate) use bitboard::Bits;
pub(crate) use direction::{Axis, ByDir, ByMotion, Motion};
pub(crate) use distances::{Distances, LoneCrate};
pub(crate) use hauls::{Hauls, Landing};
pub(crate) use maze::{BySquare, Maze, Push, Square, every_push};
pub(crate) use position::Position;
pub(crate) use position_table::{Added, PositionId, PositionTable};
pub(crate) use region::{Region, solved_positions};
pub(crate) use route::Link;
pub(crate) use warehouse::Warehouse;
