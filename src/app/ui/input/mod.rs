//! Keys, pointer and gamepad, taken strictly in the order in which they came.
//!
//! Bevy reads each kind of event in a system of its own, which would put a click ahead of the key before it.

mod focus;
mod gamepad;
mod keyboard;
mod pointer;
mod queue;

use bevy::{prelude::*, window::WindowEvent};
pub use keyboard::Rebinding;
use keyboard::{Modifier, Modifiers};
use pointer::Mouse;
use queue::{Input, InputQueue, Switch};

use super::{fields::is_busy_typing, interface::Interface, key_names::InputDevice};
use crate::app::{
    assets::Redraw,
    state::{Navigate, Navigating, Phase, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<Rebinding>()
        .init_resource::<Modifiers>()
        .init_resource::<Mouse>();
    app.add_systems(Update, (gather, gamepad::gather, queue::repeat, dispatch).chain().in_set(Phase::Input));
}

fn gather(mut events: MessageReader<WindowEvent>, mut queue: ResMut<InputQueue>) {
    let wanted =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)));
    queue.waiting.extend(wanted.cloned().map(Input::Window));
}

fn dispatch(world: &mut World) {
    let mut page_changed = false;
    world.resource_mut::<InputQueue>().offers_are_stale = false;
    while !world.resource::<InputQueue>().waiting.is_empty() {
        world.resource_mut::<Redraw>().request();
        // What is left waits for the next frame, when the page that it is meant for has been laid out.
        let is_ready = Interface::is_current(world) && !world.contains_resource::<Navigating>();
        if page_changed || !is_ready || is_busy_typing(world) && !types_on(world) {
            return;
        }
        let Some(input) = world.resource_mut::<InputQueue>().waiting.pop_front() else { return };
        page_changed = match input {
            Input::Window(WindowEvent::KeyboardInput(key)) => keyboard::key(world, &key),
            Input::Window(WindowEvent::MouseButtonInput(click)) => {
                pointer::button(world, click.button, click.state.is_pressed())
            }
            Input::Window(WindowEvent::MouseWheel(wheel)) => pointer::wheel(world, &wheel),
            Input::Pad(button, commands) => {
                world.insert_resource(InputDevice::Gamepad);
                queue::press(world, Switch::Pad(button), commands)
            }
            Input::Repeat(command) => queue::obey(world, &[command]).1,
            other => {
                notice(world, other);
                false
            }
        };
        world.flush();
    }
}

/// For what presses nothing.
fn notice(world: &mut World, input: Input) {
    match input {
        Input::PadReleased(button) => world.resource_mut::<InputQueue>().release(Switch::Pad(button)),
        Input::Window(WindowEvent::CursorMoved(moved)) => pointer::moved(world, moved.window, Some(moved.position)),
        Input::Window(WindowEvent::CursorLeft(left)) => pointer::moved(world, left.window, None),
        Input::Window(WindowEvent::KeyboardFocusLost(_)) => {
            world.resource_mut::<InputQueue>().held = None;
            world.insert_resource(Modifiers::default());
        }
        Input::Window(WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. })) => {
            world.trigger(Navigate::file(path_buf, None, Purpose::Current));
        }
        Input::Window(WindowEvent::WindowCloseRequested(_)) => world.trigger(Navigate::Quit),
        _ => {}
    }
}

/// Whether the next input is only more text, which need not wait for the field's owner to hear of the last.
fn types_on(world: &World) -> bool {
    let Some(Input::Window(WindowEvent::KeyboardInput(key))) = world.resource::<InputQueue>().waiting.front() else {
        return false;
    };
    let is_text = key.text.as_ref().is_some_and(|text| !text.contains(char::is_control));
    !key.state.is_pressed() || is_text && !world.resource::<Modifiers>().holds(Modifier::Control)
}
