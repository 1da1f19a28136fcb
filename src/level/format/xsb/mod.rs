//! Sokoban collections as the community keeps them: XSB, SOK, TXT and Boxoban share one grammar.

mod board;
mod boards;
mod headings;
mod lines;
mod notes;
mod numbering;
mod patch;
mod read;
mod rows;
mod write;

pub(super) use board::{board_rows, read_board};
pub(super) use boards::before_notes;
pub(super) use patch::patch_level;
pub(super) use read::read;
pub(super) use rows::{Row, is_board_row};
pub(super) use write::{write, write_header, write_level};
