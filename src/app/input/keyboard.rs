//! From a key to its name, and from that to its commands.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Command, Inputs, Switch, focus, gamepad, press, release};
use crate::app::{
    settings::{self, Settings},
    ui,
};

#[derive(Resource, Default)]
pub(super) struct Modifiers {
    pub control: bool,
    shift: bool,
    alt: bool,
}

/// The command that gets the next key pressed, while the dialog with this id is on top.
#[derive(Resource, Default)]
pub(in crate::app) struct Rebinding(pub Option<(Command, Option<u64>)>);

pub(super) fn key(world: &mut World, input: &KeyboardInput) -> bool {
    let (down, switch) = (input.state.is_pressed(), Switch::Key(input.key_code));
    let is_typing = ui::typing_in(world).is_some();
    let mut modifiers = world.resource_mut::<Modifiers>();
    match input.logical_key {
        Key::Control | Key::Super => modifiers.control = down,
        Key::Shift => modifiers.shift = down,
        Key::Alt | Key::Meta => modifiers.alt = down,
        _ if !down => return release(world, switch),
        // The system's repeat is too slow to walk by, so the game has its own.
        _ if (input.repeat || modifiers.alt) && !is_typing => {}
        _ => {
            let (name, shift) = (name(input, &modifiers), modifiers.shift);
            world.resource_mut::<Inputs>().on_gamepad = false;
            return named_key(world, switch, name, shift, input.text.as_deref());
        }
    }
    false
}

fn named_key(world: &mut World, switch: Switch, name: String, shift: bool, text: Option<&str>) -> bool {
    let dialog = ui::dialog_id(world);
    if let Some((command, _)) = world.resource_mut::<Rebinding>().0.take().filter(|(_, asked_in)| *asked_in == dialog) {
        if name != "Escape" || command == Command::Menu {
            bind(world, command, name);
        }
        return true;
    }
    if let Some(field) = ui::typing_in(world) {
        match name.as_str() {
            "Enter" => focus::submit(world, field),
            "Tab" => focus::next_field(world, field, shift),
            "Up" | "Down" | "Escape" if dialog.is_some() => ui::stop_typing(world),
            "Escape" => {
                ui::stop_typing(world);
                return true;
            }
            "Ctrl+S" => ui::stop_typing(world),
            _ => {
                ui::type_key(world, field, &name, shift, text);
                return false;
            }
        }
        if matches!(name.as_str(), "Enter" | "Tab") {
            return true;
        }
    }
    let settings = world.resource::<Settings>();
    let commands: Vec<Command> =
        Command::ALL.iter().copied().filter(|command| command.keys(settings).contains(&&*name)).collect();
    press(world, switch, &commands)
}

/// Says which other commands had to give the key up.
fn bind(world: &mut World, command: Command, name: String) {
    let before = world.resource::<Settings>().clone();
    settings::change(world, move |settings| command.bind(settings, &name));
    for &other in Command::ALL.iter().filter(|&&other| other != command) {
        if other.keys(&before) != other.keys(world.resource()) {
            let key = key_name(world, other).unwrap_or_else(|| "–".to_owned());
            ui::warn(world, say!(world, "key-taken", name = say!(world, other.label()), key = key));
        }
    }
}

/// The letter on the key. In a layout without Latin letters, such as Korean, the letter at its place.
fn name(input: &KeyboardInput, modifiers: &Modifiers) -> String {
    let bare = match &input.logical_key {
        Key::Character(letter) if letter.chars().all(|c| c.is_ascii_graphic()) => letter.to_uppercase(),
        Key::Character(_) | Key::Unidentified(_) | Key::Dead(_) => {
            format!("{:?}", input.key_code).trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
        named => format!("{named:?}").trim_start_matches("Arrow").to_owned(),
    };
    match (modifiers.control, modifiers.shift) {
        (true, true) => format!("Ctrl+Shift+{bare}"),
        (true, false) => format!("Ctrl+{bare}"),
        (false, _) => bare,
    }
}

/// A key's name as it is printed on the key.
pub(in crate::app) fn key_label(name: &str) -> String {
    let short = [
        ("Left", "←"),
        ("Right", "→"),
        ("Up", "↑"),
        ("Down", "↓"),
        ("Escape", "Esc"),
        ("PageUp", "PgUp"),
        ("PageDown", "PgDn"),
    ];
    short.into_iter().find(|&(long, _)| long == name).map_or(name, |(_, short)| short).to_owned()
}

/// The key or button to show for a command.
pub(in crate::app) fn key_name(world: &World, command: Command) -> Option<String> {
    if world.resource::<Inputs>().on_gamepad {
        return gamepad::button_name(command).map(str::to_owned);
    }
    command.keys(world.resource()).first().map(|name| key_label(name))
}
