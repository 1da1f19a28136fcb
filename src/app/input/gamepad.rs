//! The gamepad's buttons. Whatever has no button is in the menu.

use bevy::prelude::{GamepadButton::*, *};

use super::{Command, Input, Inputs};

const STICK_PUSHED: f32 = 0.55;

/// Of a button's commands, the one that the page offers first is meant.
const BUTTONS: [(GamepadButton, &str, &[Command]); 16] = [
    (DPadLeft, "←", &[Command::Left]),
    (DPadRight, "→", &[Command::Right]),
    (DPadUp, "↑", &[Command::Up]),
    (DPadDown, "↓", &[Command::Down]),
    (Start, "Start", &[Command::Menu]),
    (South, "A", &[Command::Confirm]),
    (East, "B", &[Command::Undo, Command::Menu]),
    (West, "X", &[Command::Redo]),
    (North, "Y", &[Command::Hint, Command::GoBack, Command::TakeOver]),
    (Select, "Select", &[Command::Look]),
    (LeftTrigger, "LB", &[Command::PageBack]),
    (RightTrigger, "RB", &[Command::PageOn]),
    (LeftTrigger2, "LT", &[Command::ZoomOut]),
    (RightTrigger2, "RT", &[Command::ZoomIn]),
    (LeftThumb, "LS", &[Command::Restart]),
    (RightThumb, "RS", &[Command::ZoomFit]),
];

pub(super) fn commands(button: GamepadButton) -> &'static [Command] {
    BUTTONS.iter().find(|(known, ..)| *known == button).map_or(&[], |(.., commands)| commands)
}

pub(super) fn button_name(command: Command) -> Option<&'static str> {
    BUTTONS.iter().find(|(.., commands)| commands.contains(&command)).map(|(_, name, _)| *name)
}

pub(super) fn gather(
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    mut inputs: ResMut<Inputs>,
    mut before: Local<[bool; BUTTONS.len()]>,
) {
    for ((button, ..), before) in BUTTONS.into_iter().zip(&mut *before) {
        let held =
            gamepads.iter().any(|pad| pad.pressed(button) || pad.just_pressed(button) || stick(pad) == Some(button));
        // Every program hears a gamepad, but only the one in front is meant.
        let down = held && window.focused;
        if std::mem::replace(before, down) != down {
            inputs.waiting.push_back(Input::Pad(button, down));
        }
    }
}

/// The left stick stands in for the direction pad.
fn stick(pad: &Gamepad) -> Option<GamepadButton> {
    let lean = pad.left_stick();
    let (amount, less, more) =
        if lean.x.abs() > lean.y.abs() { (lean.x, DPadLeft, DPadRight) } else { (lean.y, DPadDown, DPadUp) };
    (amount.abs() > STICK_PUSHED).then_some(if amount < 0.0 { less } else { more })
}
