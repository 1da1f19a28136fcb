//! Reads RON into drafts.

pub mod file;
mod map;
