//! Writes drafts as RON.

pub mod file;
pub mod lettering;
