//! The editor.

mod balance;
pub mod editing;
mod packs;
mod pictures;
