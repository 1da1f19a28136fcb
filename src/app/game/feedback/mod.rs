//! What a turn looks and sounds like.

pub mod effects;
pub mod motion;
pub mod sounds;
