//! Keys, pointer, fingers, input method, gamepad and screen reader, taken strictly in the order in
//! which they came.
//!
//! Bevy reads each kind of event in a system of its own, which would put a click ahead of the key
//! before it.

mod focus;
mod gamepad;
mod guard;
mod keyboard;
mod pointer;
mod queue;
mod screen_reader;
mod switch;
mod touch;

use bevy::{prelude::*, ui_widgets::ImeSystems, window::WindowEvent};
use guard::Guard;
pub use keyboard::Rebinding;
use keyboard::{Modifier, Modifiers};
use pointer::Mouse;
pub use queue::HeldKey;
use queue::{Flow, Input, InputQueue, Queued};
use switch::Switch;
use touch::Hand;

use super::{
    fields::{compose, is_busy_typing},
    key_names::InputDevice,
    page::interface::Interface,
};
use crate::app::{
    assets::Redraw,
    platform::files,
    state::{Navigate, Navigating, Phase, PictureDropped, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<Rebinding>()
        .init_resource::<Modifiers>()
        .init_resource::<Mouse>()
        .init_resource::<Hand>()
        .init_resource::<Guard>()
        .add_plugins(screen_reader::plugin);
    // It would put the next syllable ahead of the space before it.
    app.configure_sets(PreUpdate, ImeSystems::HandleEvents.run_if(|| false));
    app.add_systems(
        Update,
        (
            gather,
            gamepad::gather,
            screen_reader::gather,
            guard::follow_page,
            dispatch,
        )
            .chain()
            .in_set(Phase::Input),
    );
}

fn gather(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    time: Res<Time<Real>>,
) {
    for event in events.read() {
        if !matches!(
            event,
            WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)
        ) {
            queue.push(Input::Window(event.clone()), &time);
        }
    }
}

/// What is left waits for the next frame, when the page that it is meant for has been laid out.
fn dispatch(world: &mut World) {
    let mut queue = world.resource_mut::<InputQueue>();
    queue.offers_are_stale = false;
    if !queue.waiting.is_empty() {
        world.resource_mut::<Redraw>().request();
    }
    while is_ready(world) {
        let Some(queued) = world.resource_mut::<InputQueue>().waiting.pop_front() else {
            queue::repeat(world);
            return;
        };
        let flow = handle(world, queued);
        world.flush();
        if flow == Flow::AwaitLayout {
            return;
        }
    }
}

fn is_ready(world: &World) -> bool {
    let is_laid_out = Interface::is_current(world) && !world.contains_resource::<Navigating>();
    is_laid_out && (!is_busy_typing(world) || is_more_text_next(world))
}

fn handle(world: &mut World, Queued { input, time }: Queued) -> Flow {
    match input {
        Input::Window(event) => handle_window_event(world, event, time),
        Input::Pad(button, commands) => {
            world.insert_resource(InputDevice::Gamepad);
            queue::press(world, Switch::Pad(button), commands, time)
        }
        Input::PadReleased(button) => {
            world
                .resource_mut::<InputQueue>()
                .release(Switch::Pad(button));
            Flow::Continue
        }
        Input::Press(entity) => screen_reader::press(world, entity),
    }
}

fn handle_window_event(world: &mut World, event: WindowEvent, time: f64) -> Flow {
    match event {
        WindowEvent::KeyboardInput(key) => return keyboard::key(world, &key, time),
        WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
            world.insert_resource(InputDevice::Keyboard);
            return pointer::press(world, click.button, time);
        }
        WindowEvent::TouchInput(finger) => return touch::follow(world, &finger, time),
        WindowEvent::MouseButtonInput(click) => return pointer::release(world, click.button),
        WindowEvent::MouseWheel(wheel) => return pointer::wheel(world, &wheel),
        WindowEvent::Ime(ime) => compose(world, ime),
        WindowEvent::CursorMoved(moved) => {
            pointer::moved(world, moved.window, Some(moved.position));
        }
        WindowEvent::CursorLeft(left) => pointer::moved(world, left.window, None),
        WindowEvent::KeyboardFocusLost(_) => {
            world.resource_mut::<InputQueue>().release_all();
            world.insert_resource(Modifiers::default());
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            if files::is_any_picture(&path_buf) {
                world.trigger(PictureDropped(path_buf));
            } else {
                world.trigger(Navigate::file(path_buf, None, Purpose::Current));
            }
        }
        WindowEvent::WindowCloseRequested(_) => world.trigger(Navigate::Quit),
        _ => {}
    }
    Flow::Continue
}

/// More text need not wait for the field's owner to hear of the last.
fn is_more_text_next(world: &World) -> bool {
    let next = world.resource::<InputQueue>().waiting.front();
    match next.map(|queued| &queued.input) {
        Some(Input::Window(WindowEvent::Ime(_))) => true,
        Some(Input::Window(WindowEvent::KeyboardInput(key))) => {
            let is_text = key
                .text
                .as_ref()
                .is_some_and(|text| !text.contains(char::is_control));
            let is_shortcut = world.resource::<Modifiers>().holds(Modifier::Control);
            !key.state.is_pressed() || (is_text && !is_shortcut)
        }
        _ => false,
    }
}
