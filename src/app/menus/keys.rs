//! The table of keys, where pressing a line binds another.

use bevy::prelude::*;

use crate::app::{
    platform::Persistent,
    settings::{Command, Settings},
    ui::{
        Dialogs, Element, Rebinding, Shape, blank_button, button, clipped, column, dialog_id,
        is_touched, key_cap, key_label, palette, row, shape, text,
    },
};

pub fn view(world: &World) -> Element {
    let waiting = match world.resource::<Rebinding>().0 {
        Some((command, dialog)) if dialog == dialog_id(world) => Some(command),
        _ => None,
    };
    let columns = match shape(world) {
        Shape::Wide => 4,
        Shape::Sideways => 2,
        Shape::Upright => 1,
    };
    let mut table = row().gap(6.0).stretch();
    for commands in Command::ALL.chunks(Command::ALL.len().div_ceil(columns)) {
        let lines = commands
            .iter()
            .map(|&command| line(world, command, waiting));
        table = table.with(column().grow().gap(2.0).with_all(lines));
    }
    let advice = match waiting {
        Some(command) => text(say!(
            world,
            "press-a-key",
            name = say!(world, command.label())
        ))
        .colour(palette::GOLD),
        None if is_touched(world) => text(say!(world, "keys-advice.touch")).colour(palette::FAINT),
        None => text(say!(world, "keys-advice")).colour(palette::FAINT),
    };
    let foot = row()
        .gap(8.0)
        .with(advice.size(14.0).grow())
        .with(button(say!(world, "keys-reset"), reset));
    column().gap(10.0).with(table).with(foot)
}

/// `waiting` is the command that the next key will be bound to.
fn line(world: &World, command: Command, waiting: Option<Command>) -> Element {
    let keys: Vec<String> = command
        .keys(world.resource())
        .into_iter()
        .map(key_label)
        .collect();
    let shown = if waiting == Some(command) {
        "…".to_owned()
    } else {
        keys.first().cloned().unwrap_or_default()
    };
    let wait_for_key = move |mut rebinding: ResMut<Rebinding>, dialogs: Res<Dialogs>| {
        rebinding.0 = Some((command, dialogs.top()));
    };
    blank_button()
        .height(24.0)
        .gap(4.0)
        .pad(6.0, 0.0)
        .edge(Color::NONE)
        .tip(keys.join("   "))
        .with(clipped(text(say!(world, command.label())).small()))
        .with(key_cap(shown))
        .on_press(wait_for_key)
}

fn reset(mut settings: Persistent<Settings>) {
    settings.change(|settings| settings.keys.clear());
}
