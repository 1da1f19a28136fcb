//! What the player has chosen: settings, language and keys.

mod commands;
mod gamepad;
mod values;
mod window;

use bevy::prelude::*;
pub use commands::Command;
pub use gamepad::GAMEPAD_BUTTONS;
pub use values::{Language, Settings};
pub use window::{is_full_screen, toggle_full_screen, usual_window};

use crate::app::platform::StoredResource;

pub fn plugin(app: &mut App) {
    Settings::load(app);
    app.add_plugins(window::plugin);
}
