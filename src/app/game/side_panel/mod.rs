//! What stands beside the board.

mod floor_grid;
pub mod frame;
pub mod log;
pub mod overview;
pub mod phone;
pub mod sorting;
pub mod status;
pub mod table;
