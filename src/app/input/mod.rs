//! Keys, pointer and gamepad, taken strictly in the order in which they came.

mod commands;
mod focus;
mod gamepad;
mod keyboard;
mod pointer;

use std::{collections::VecDeque, path::PathBuf};

use bevy::{prelude::*, window::WindowEvent};
pub(super) use commands::Command;
pub(super) use keyboard::{Rebinding, key_label, key_name};

use super::{
    Phase, Screen, now,
    pace::Pace,
    screen,
    settings::Settings,
    ui::{self, Interface},
};

const REPEAT_DELAY: f64 = 0.25;
const REPEAT_GAP: f64 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().init_resource::<Rebinding>();
    app.init_resource::<keyboard::Modifiers>().init_resource::<pointer::Mouse>();
    app.add_systems(Update, (gather, gamepad::gather, dispatch, repeat).chain().in_set(Phase::Input));
}

/// The window's close button was pressed.
#[derive(Event)]
pub(super) struct CloseAsked;

/// A file was dropped on the window.
#[derive(Event)]
pub(super) struct Dropped(pub PathBuf);

/// Something that can be held down.
#[derive(Clone, Copy, PartialEq)]
enum Switch {
    Key(KeyCode),
    Pad(GamepadButton),
}

enum Input {
    Window(WindowEvent),
    Pad(GamepadButton, bool),
}

#[derive(Resource, Default)]
struct Inputs {
    waiting: VecDeque<Input>,
    /// The switch that repeats, its command, and when it next does.
    held: Option<(Switch, Command, f64)>,
    /// Whether the gamepad was used last, so that its buttons are the ones to show.
    on_gamepad: bool,
}

fn gather(mut events: MessageReader<WindowEvent>, mut inputs: ResMut<Inputs>) {
    let wanted =
        events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)));
    inputs.waiting.extend(wanted.cloned().map(Input::Window));
}

fn dispatch(world: &mut World) {
    let mut relaid = false;
    while !world.resource::<Inputs>().waiting.is_empty() {
        world.resource_mut::<Pace>().stir();
        // What is left waits for the next frame, when the page that it is meant for has been laid out.
        let is_mounted = world.resource::<Interface>().page == (screen(world), ui::dialog_id(world));
        if relaid || !is_mounted || screen(world) == Screen::Loading || ui::is_busy_typing(world) && !types_on(world) {
            return;
        }
        let Some(input) = world.resource_mut::<Inputs>().waiting.pop_front() else { return };
        relaid = match input {
            Input::Window(event) => window_event(world, event),
            Input::Pad(button, true) => {
                world.resource_mut::<Inputs>().on_gamepad = true;
                press(world, Switch::Pad(button), gamepad::commands(button))
            }
            Input::Pad(button, false) => release(world, Switch::Pad(button)),
        };
        world.flush();
    }
}

/// Whether the next input is only more text, which need not wait for the field's owner to hear of the last.
fn types_on(world: &World) -> bool {
    let Some(Input::Window(WindowEvent::KeyboardInput(key))) = world.resource::<Inputs>().waiting.front() else {
        return false;
    };
    !key.state.is_pressed()
        || key.text.as_ref().is_some_and(|text| !text.contains(char::is_control))
            && !world.resource::<keyboard::Modifiers>().control
}

/// Here and below, `true` means that an element was pressed, which may have changed the page.
fn window_event(world: &mut World, event: WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(key) => return keyboard::key(world, &key),
        WindowEvent::MouseButtonInput(click) => return pointer::button(world, click.button, click.state.is_pressed()),
        WindowEvent::MouseWheel(wheel) => return pointer::wheel(world, &wheel),
        WindowEvent::CursorMoved(moved) => pointer::moved(world, moved.window, moved.position),
        WindowEvent::CursorLeft(_) => pointer::left(world),
        WindowEvent::KeyboardFocusLost(_) => {
            world.resource_mut::<Inputs>().held = None;
            world.insert_resource(keyboard::Modifiers::default());
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => world.trigger(Dropped(path_buf)),
        WindowEvent::WindowCloseRequested(_) => world.trigger(CloseAsked),
        _ => {}
    }
    false
}

fn press(world: &mut World, switch: Switch, commands: &[Command]) -> bool {
    let (obeyed, pressed) = obey(world, commands);
    let due = now(world) + REPEAT_DELAY;
    world.resource_mut::<Inputs>().held =
        obeyed.filter(|command| command.repeats()).map(|command| (switch, command, due));
    pressed
}

fn release(world: &mut World, switch: Switch) -> bool {
    world.resource_mut::<Inputs>().held.take_if(|(held, ..)| *held == switch);
    false
}

/// Carries out the first of the page's uses for any of `commands`, and returns the command.
fn obey(world: &mut World, commands: &[Command]) -> (Option<Command>, bool) {
    let offers = if ui::dialog_id(world).is_none() { ui::offers(world) } else { Vec::new() };
    if let Some(offer) = offers.into_iter().find(|offer| commands.contains(&offer.command)) {
        (offer.action)(world);
        return (Some(offer.command), false);
    }
    let obeyed = commands.iter().copied().find(|&command| focus::obey(world, command));
    (obeyed, obeyed.is_some())
}

fn repeat(world: &mut World) {
    let Inputs { held: Some((switch, command, due)), waiting, .. } = world.resource() else { return };
    let (switch, command, now) = (*switch, *command, now(world));
    if waiting.is_empty() && now >= *due {
        let gap = REPEAT_GAP / world.resource::<Settings>().haste().max(1.0);
        world.resource_mut::<Inputs>().held = Some((switch, command, now + gap));
        obey(world, &[command]);
    }
    world.resource_mut::<Pace>().stir();
}
