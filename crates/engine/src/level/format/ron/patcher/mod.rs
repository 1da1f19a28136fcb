//! Changes a RON file in place, so that its letters, comments and layout stay.

pub mod file;
mod items;
mod nesting;
mod tree_diff;
