//! Queues the gamepad's presses.

use bevy::prelude::*;

use super::queue::{Input, InputQueue};
use crate::app::settings::GAMEPAD_BUTTONS;

const STICK_PUSHED: f32 = 0.55;

pub(super) fn gather(
    gamepads: Query<&Gamepad>,
    window: Single<&Window>,
    mut queue: ResMut<InputQueue>,
    time: Res<Time<Real>>,
    mut before: Local<[bool; GAMEPAD_BUTTONS.len()]>,
) {
    for ((button, _, commands), before) in GAMEPAD_BUTTONS.into_iter().zip(&mut *before) {
        let held = gamepads.iter().any(|pad| {
            pad.pressed(button) || pad.just_pressed(button) || stick(pad) == Some(button)
        });
        // Every program hears a gamepad, but only the one in front is meant.
        let down = held && window.focused;
        if std::mem::replace(before, down) != down {
            let input = if down {
                Input::Pad(button, commands)
            } else {
                Input::PadReleased(button)
            };
            queue.push(input, &time);
        }
    }
}

/// The left stick stands in for the direction pad.
fn stick(pad: &Gamepad) -> Option<GamepadButton> {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let lean = pad.left_stick();
    let (amount, less, more) = if lean.x.abs() > lean.y.abs() {
        (lean.x, DPadLeft, DPadRight)
    } else {
        (lean.y, DPadDown, DPadUp)
    };
    (amount.abs() > STICK_PUSHED).then_some(if amount < 0.0 { less } else { more })
}
