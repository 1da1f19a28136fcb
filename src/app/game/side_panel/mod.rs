//! What stands beside the board.

pub mod frame;
pub mod log;
pub mod overview;
pub mod phone;
pub mod status;
pub mod table;
