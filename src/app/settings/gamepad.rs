//! The gamepad's buttons. Whatever has no button is in the menu.

use bevy::prelude::{GamepadButton, GamepadButton::*};

use super::commands::Command;

/// Each with its name. Of a button's commands, the first that the page offers is meant.
pub const GAMEPAD_BUTTONS: [(GamepadButton, &str, &[Command]); 16] = [
    (DPadLeft, "←", &[Command::Left]),
    (DPadRight, "→", &[Command::Right]),
    (DPadUp, "↑", &[Command::Up]),
    (DPadDown, "↓", &[Command::Down]),
    (Start, "Start", &[Command::Menu]),
    (South, "A", &[Command::Confirm]),
    (East, "B", &[Command::Undo, Command::Menu]),
    (West, "X", &[Command::Redo, Command::Watch]),
    (
        North,
        "Y",
        &[
            Command::Hint,
            Command::GoBack,
            Command::TakeOver,
            Command::Delete,
        ],
    ),
    (Select, "Select", &[Command::Look]),
    (LeftTrigger, "LB", &[Command::PageBack, Command::FloorDown]),
    (RightTrigger, "RB", &[Command::PageOn, Command::FloorUp]),
    (LeftTrigger2, "LT", &[Command::ZoomOut]),
    (RightTrigger2, "RT", &[Command::ZoomIn]),
    (LeftThumb, "LS", &[Command::Restart]),
    (RightThumb, "RS", &[Command::ZoomFit]),
];
