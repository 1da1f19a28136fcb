//! Our own format: a map that is a picture, and a legend that gives its letters their meaning.

mod legend;
mod map;
mod patch;
mod pieces;
mod read;
mod syntax;
mod tiles;
mod write;

pub(super) use patch::{is_one_level, patch_about, patch_level};
pub(super) use pieces::{has_comments, without_leading_comments};
pub(super) use read::read;
pub(crate) use write::draft_to_ron;
pub(super) use write::{CLOSING, nested_level, opening, write};
