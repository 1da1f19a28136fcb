//! From a key to its names, and from those to its commands.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    focus, queue,
    queue::{Flow, InputQueue},
    switch::Switch,
};
use crate::app::{
    platform::Persistent,
    settings::{Command, Settings},
    ui::{
        action::IntoHandler,
        context::{Ui, dialog_id},
        fields::{stop_typing, type_key, typing_in},
        key_names::InputDevice,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Modifier {
    Control,
    Shift,
    Alt,
}

/// By the place of each key, since a layout may call a key one thing when it is pressed and another
/// when released.
#[derive(Resource, Default)]
pub struct Modifiers(HashMap<KeyCode, Modifier>);

impl Modifiers {
    pub fn holds(&self, modifier: Modifier) -> bool {
        self.0.values().any(|&held| held == modifier)
    }
}

/// The command that gets the next key pressed, while the dialog with this id is on top.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<(Command, Option<u64>)>);

/// A key that has gone down.
struct Press<'a> {
    switch: Switch,
    /// What it may be bound as, the likeliest first.
    names: Vec<String>,
    is_shifted: bool,
    /// What it would write.
    text: Option<&'a str>,
    time: f64,
}

fn modifier_of(key: &Key) -> Option<Modifier> {
    match key {
        Key::Control | Key::Super => Some(Modifier::Control),
        Key::Shift => Some(Modifier::Shift),
        Key::Alt | Key::Meta => Some(Modifier::Alt),
        _ => None,
    }
}

pub(super) fn key(world: &mut World, input: &KeyboardInput, time: f64) -> Flow {
    if !input.state.is_pressed() {
        release(world, input.key_code);
        return Flow::Continue;
    }
    if let Some(modifier) = modifier_of(&input.logical_key) {
        world
            .resource_mut::<Modifiers>()
            .0
            .insert(input.key_code, modifier);
        return Flow::Continue;
    }
    let modifiers = world.resource::<Modifiers>();
    let only_types = input.repeat || modifiers.holds(Modifier::Alt);
    // A held Enter must not submit the field that its first press opened.
    let is_held_enter = input.repeat && input.logical_key == Key::Enter;
    if is_held_enter || (only_types && typing_in(world).is_none()) {
        return Flow::Continue;
    }
    let press = Press {
        switch: Switch::Key(input.key_code),
        names: names(input, modifiers),
        is_shifted: modifiers.holds(Modifier::Shift),
        text: input.text.as_deref(),
        time,
    };
    world.insert_resource(InputDevice::Keyboard);
    if let Some(flow) = rebind(world, &press).or_else(|| edit_field(world, &press)) {
        return flow;
    }
    let commands = commands_of(&press, world.resource());
    queue::press(world, press.switch, &commands, press.time)
}

fn release(world: &mut World, key: KeyCode) {
    let modifier = world.resource_mut::<Modifiers>().0.remove(&key);
    let mut queue = world.resource_mut::<InputQueue>();
    // macOS may not report the release of a key that was pressed with Command.
    if modifier == Some(Modifier::Control) {
        queue.release_all();
    }
    queue.release(Switch::Key(key));
}

/// None if no command is waiting for its new key.
fn rebind(world: &mut World, press: &Press) -> Option<Flow> {
    let (command, asked_in) = world.resource_mut::<Rebinding>().0.take()?;
    if asked_in != dialog_id(world) {
        return None;
    }
    let name = &press.names[0];
    if name != "Escape" || command == Command::Menu {
        bind.into_handler().run(world, (command, name.clone()));
    }
    Some(Flow::AwaitLayout)
}

/// None if the key is for the page: nothing is being typed, or the key ends the typing and is a
/// command too.
fn edit_field(world: &mut World, press: &Press) -> Option<Flow> {
    let field = typing_in(world)?;
    let is_in_dialog = dialog_id(world).is_some();
    match press.names[0].as_str() {
        "Enter" => focus::submit(world, field),
        "Tab" => focus::next_field(world, field, press.is_shifted),
        "Up" | "Down" | "PageUp" | "PageDown" | "Escape" if is_in_dialog => {
            stop_typing(world);
            return None;
        }
        "Escape" => stop_typing(world),
        "Ctrl+S" => {
            stop_typing(world);
            return None;
        }
        name => {
            type_key(world, name, press.is_shifted, press.text);
            return Some(Flow::Continue);
        }
    }
    Some(Flow::AwaitLayout)
}

fn commands_of(press: &Press, settings: &Settings) -> Vec<Command> {
    let mut commands = Vec::new();
    for name in &press.names {
        for &command in Command::ALL {
            if command.keys(settings).contains(&name.as_str()) {
                commands.push(command);
            }
        }
    }
    commands
}

/// Says which other commands had to give the key up.
fn bind(
    In((command, name)): In<(Command, String)>,
    mut settings: Persistent<Settings>,
    mut ui: Ui,
) {
    let before = settings.clone();
    settings.change(move |settings| command.bind(settings, &name));
    for &other in Command::ALL {
        if other == command || other.keys(&before) == other.keys(&settings) {
            continue;
        }
        let key = InputDevice::Keyboard
            .key_name(&settings, other)
            .unwrap_or_else(|| "–".to_owned());
        ui.warn(say!(
            ui,
            "key-taken",
            name = say!(ui, other.label()),
            key = key
        ));
    }
}

/// What a key may be bound as, the likeliest first. That is its letter, or in a layout without
/// Latin letters the one at its place. The top row is the digits even in a layout that has them
/// under Shift.
fn names(input: &KeyboardInput, modifiers: &Modifiers) -> Vec<String> {
    let place = format!("{:?}", input.key_code);
    let shift = modifiers.holds(Modifier::Shift);
    let printed = match &input.logical_key {
        Key::Character(letter) if letter.chars().all(|c| c.is_ascii_graphic()) => {
            letter.to_uppercase()
        }
        Key::Character(_) | Key::Unidentified(_) | Key::Dead(_) => place
            .trim_start_matches("Key")
            .trim_start_matches("Digit")
            .to_owned(),
        named => format!("{named:?}").trim_start_matches("Arrow").to_owned(),
    };
    let mut prefix = "";
    if modifiers.holds(Modifier::Control) {
        prefix = if shift { "Ctrl+Shift+" } else { "Ctrl+" };
    }
    let mut names = Vec::new();
    if !shift && let Some(digit) = place.strip_prefix("Digit") {
        names.push(format!("{prefix}{digit}"));
    }
    names.push(format!("{prefix}{printed}"));
    names
}
