//! What has happened in a game, and going back and forth in it.

pub mod happening;
pub mod journal;
pub mod rewind;
pub mod timeline;
