//! The interface's colours, which are those of the art.

use bevy::color::Color;

use crate::art;

pub const BACKGROUND: Color =
    Color::srgb_u8(art::BACKGROUND[0], art::BACKGROUND[1], art::BACKGROUND[2]);
pub const PANEL: Color = Color::srgb_u8(0x1e, 0x1b, 0x2e);
pub const RAISED: Color = Color::srgb_u8(0x2a, 0x26, 0x3e);
pub const EDGE: Color = Color::srgb_u8(0x42, 0x3d, 0x5e);
pub const FAINT: Color = Color::srgb_u8(0x8a, 0x87, 0xa6);
pub const SOFT: Color = Color::srgb_u8(0xbd, 0xbc, 0xcf);
pub const TEXT: Color = Color::srgb_u8(0xf0, 0xe9, 0xda);
pub const GOLD: Color = Color::srgb_u8(0xf2, 0xb8, 0x4b);
pub const ORANGE: Color = Color::srgb_u8(0xf0, 0x80, 0x3c);
pub const RED: Color = Color::srgb_u8(0xf0, 0x62, 0x5e);
pub const DARK_RED: Color = Color::srgb_u8(0x9c, 0x34, 0x3f);
pub const GREEN: Color = Color::srgb_u8(0x6b, 0xbf, 0x59);
pub const DARK_GREEN: Color = Color::srgb_u8(0x3b, 0x73, 0x4d);
pub const BLUE: Color = Color::srgb_u8(0x62, 0xbc, 0xe8);
pub const DARK_BLUE: Color = Color::srgb_u8(0x3f, 0x74, 0xba);
pub const PURPLE: Color = Color::srgb_u8(0xb8, 0x7c, 0xdc);
/// Laid over what a dialog covers.
pub const SHADE: Color = Color::srgba_u8(0x0a, 0x09, 0x10, 0xe0);
