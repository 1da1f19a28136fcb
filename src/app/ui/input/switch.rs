//! A key or a gamepad's button.

use bevy::prelude::*;

/// Something that can be held down.
#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Key(KeyCode),
    Pad(GamepadButton),
}
