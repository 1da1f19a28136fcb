//! From a key to its names, and from those to its commands.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    text::EditableText,
};

use super::{
    focus, queue,
    queue::{InputQueue, Switch},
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

/// By the place of each key, since a layout may call a key one thing when it is pressed and another when released.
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

/// Says whether an element was pressed, which may have changed the page.
pub(super) fn key(world: &mut World, input: &KeyboardInput) -> bool {
    let (switch, is_typing) = (Switch::Key(input.key_code), typing_in(world).is_some());
    let mut modifiers = world.resource_mut::<Modifiers>();
    let modifier = match input.logical_key {
        _ if !input.state.is_pressed() => {
            let was_control = modifiers.0.remove(&input.key_code) == Some(Modifier::Control);
            // macOS may not report the release of a key that was pressed with Command.
            world.resource_mut::<InputQueue>().held.take_if(|(held, ..)| *held == switch || was_control);
            return false;
        }
        Key::Control | Key::Super => Modifier::Control,
        Key::Shift => Modifier::Shift,
        Key::Alt | Key::Meta => Modifier::Alt,
        _ if (input.repeat || modifiers.holds(Modifier::Alt)) && !is_typing => return false,
        _ => {
            let (names, shift) = (names(input, &modifiers), modifiers.holds(Modifier::Shift));
            world.insert_resource(InputDevice::Keyboard);
            return named_key(world, switch, &names, shift, input.text.as_deref());
        }
    };
    modifiers.0.insert(input.key_code, modifier);
    false
}

fn named_key(world: &mut World, switch: Switch, names: &[String], shift: bool, text: Option<&str>) -> bool {
    let (name, dialog) = (names[0].as_str(), dialog_id(world));
    if let Some((command, _)) = world.resource_mut::<Rebinding>().0.take().filter(|(_, asked_in)| *asked_in == dialog) {
        if name != "Escape" || command == Command::Menu {
            bind.into_handler().run(world, (command, name.to_owned()));
        }
        return true;
    }
    if let Some(field) = typing_in(world) {
        match name {
            "Enter" => focus::submit(world, field),
            "Tab" => focus::next_field(world, field, shift),
            "Up" | "Down" | "Escape" if dialog.is_some() => stop_typing(world),
            "Escape" => {
                stop_typing(world);
                return true;
            }
            "Ctrl+S" => stop_typing(world),
            _ => {
                world
                    .get_mut::<EditableText>(field)
                    .into_iter()
                    .for_each(|mut field| type_key(&mut field, name, shift, text));
                return false;
            }
        }
        if matches!(name, "Enter" | "Tab") {
            return true;
        }
    }
    let settings = world.resource::<Settings>();
    let bound_to = |name: &String| {
        Command::ALL
            .iter()
            .copied()
            .filter(|command| command.keys(settings).contains(&name.as_str()))
            .collect::<Vec<_>>()
    };
    let commands: Vec<Command> = names.iter().flat_map(bound_to).collect();
    queue::press(world, switch, &commands)
}

/// Says which other commands had to give the key up.
fn bind(In((command, name)): In<(Command, String)>, mut settings: Persistent<Settings>, mut ui: Ui) {
    let before = settings.clone();
    settings.change(move |settings| command.bind(settings, &name));
    for &other in Command::ALL.iter().filter(|&&other| other != command && other.keys(&before) != other.keys(&settings))
    {
        let key = InputDevice::Keyboard.key_name(&settings, other).unwrap_or_else(|| "–".to_owned());
        ui.warn(say!(ui, "key-taken", name = say!(ui, other.label()), key = key));
    }
}

/// What a key may be bound as, the likeliest first. That is its letter, or in a layout without Latin letters the one at
/// its place. The top row is the digits even in a layout that has them under Shift.
fn names(input: &KeyboardInput, modifiers: &Modifiers) -> Vec<String> {
    let (place, shift) = (format!("{:?}", input.key_code), modifiers.holds(Modifier::Shift));
    let printed = match &input.logical_key {
        Key::Character(letter) if letter.chars().all(|c| c.is_ascii_graphic()) => letter.to_uppercase(),
        Key::Character(_) | Key::Unidentified(_) | Key::Dead(_) => {
            place.trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
        named => format!("{named:?}").trim_start_matches("Arrow").to_owned(),
    };
    let prefix = match (modifiers.holds(Modifier::Control), shift) {
        (true, true) => "Ctrl+Shift+",
        (true, false) => "Ctrl+",
        (false, _) => "",
    };
    let digit = place.strip_prefix("Digit").filter(|_| !shift);
    digit.into_iter().chain([&*printed]).map(|name| format!("{prefix}{name}")).collect()
}
