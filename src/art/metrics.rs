//! What every picture of a level has in common.

/// The side of a tile or a sprite, in pixels.
pub(crate) const TILE: u32 = 16;
pub(crate) const BACKGROUND: [u8; 4] = [0x12, 0x10, 0x1c, 0xff];
