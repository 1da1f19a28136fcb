//! The key or button to show for a command.

use bevy::prelude::*;

use crate::app::settings::{Command, GAMEPAD_BUTTONS, Settings};

/// What was used last.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum InputDevice {
    #[default]
    Keyboard,
    Gamepad,
}

impl InputDevice {
    pub fn key_name(self, settings: &Settings, command: Command) -> Option<String> {
        match self {
            Self::Keyboard => command.keys(settings).first().map(|name| key_label(name)),
            Self::Gamepad => GAMEPAD_BUTTONS
                .iter()
                .find(|(.., commands)| commands.contains(&command))
                .map(|(_, name, _)| (*name).to_owned()),
        }
    }
}

pub fn key_name(world: &World, command: Command) -> Option<String> {
    world
        .resource::<InputDevice>()
        .key_name(world.resource(), command)
}

/// A key's name as it is printed on the key.
pub fn key_label(name: &str) -> String {
    let short = [
        ("Left", "←"),
        ("Right", "→"),
        ("Up", "↑"),
        ("Down", "↓"),
        ("Escape", "Esc"),
        ("PageUp", "PgUp"),
        ("PageDown", "PgDn"),
    ];
    short
        .into_iter()
        .find(|&(long, _)| long == name)
        .map_or(name, |(_, short)| short)
        .to_owned()
}
