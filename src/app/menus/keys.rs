//! The table of keys, where pressing a line binds another.

use bevy::prelude::*;

use crate::app::{
    platform::Persistent,
    settings::{Command, Settings},
    ui::{
        Dialogs, Element, Rebinding, blank_button, button, clipped, column, dialog_id, key_cap, key_label, palette,
        row, text,
    },
};

const COLUMNS: usize = 4;

pub fn view(world: &World) -> Element {
    let waiting = world.resource::<Rebinding>().0.filter(|(_, dialog)| *dialog == dialog_id(world));
    let waiting = waiting.map(|(command, _)| command);
    let line = |&command: &Command| {
        let keys: Vec<String> = command.keys(world.resource()).into_iter().map(key_label).collect();
        let shown = if waiting == Some(command) { "…".to_owned() } else { keys.first().cloned().unwrap_or_default() };
        let line = blank_button().height(24.0).gap(4.0).pad(6.0, 0.0).edge(Color::NONE).tip(keys.join("   "));
        line.with(clipped(text(say!(world, command.label())).small())).with(key_cap(shown)).on_press(
            move |mut rebinding: ResMut<Rebinding>, dialogs: Res<Dialogs>| rebinding.0 = Some((command, dialogs.top())),
        )
    };
    let columns = Command::ALL.chunks(Command::ALL.len().div_ceil(COLUMNS));
    let columns = columns.map(|commands| column().grow().gap(2.0).with_all(commands.iter().map(line)));
    let advice = match waiting {
        Some(command) => text(say!(world, "press-a-key", name = say!(world, command.label()))).colour(palette::GOLD),
        None => text(say!(world, "keys-advice")).colour(palette::FAINT),
    };
    let reset = button(say!(world, "keys-reset"), |mut settings: Persistent<Settings>| {
        settings.change(|settings| settings.keys.clear());
    });
    column()
        .gap(10.0)
        .with(row().gap(6.0).stretch().with_all(columns))
        .with(row().gap(8.0).with(advice.size(14.0).grow()).with(reset))
}
