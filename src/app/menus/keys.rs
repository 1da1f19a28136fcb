//! The table of keys, where pressing a line binds another.

use bevy::prelude::*;

use crate::app::{
    input::{Command, Rebinding, key_label},
    settings,
    ui::{self, El, button, clipped, column, key_cap, palette, plate, row, text},
};

const COLUMNS: usize = 4;

pub(super) fn view(world: &World) -> El {
    let waiting = world.resource::<Rebinding>().0.filter(|(_, dialog)| *dialog == ui::dialog_id(world));
    let waiting = waiting.map(|(command, _)| command);
    let line = |&command: &Command| {
        let keys: Vec<String> = command.keys(world.resource()).into_iter().map(key_label).collect();
        let shown = if waiting == Some(command) { "…".to_owned() } else { keys.first().cloned().unwrap_or_default() };
        let line = plate().height(24.0).gap(4.0).pad(6.0, 0.0).edge(Color::NONE).tip(keys.join("   "));
        line.with(clipped(text(say!(world, command.label())).small())).with(key_cap(shown)).on_press(move |world| {
            world.insert_resource(Rebinding(Some((command, ui::dialog_id(world)))));
        })
    };
    let columns = Command::ALL.chunks(Command::ALL.len().div_ceil(COLUMNS));
    let columns = columns.map(|commands| column().grow().gap(2.0).with_all(commands.iter().map(line)));
    let advice = match waiting {
        Some(command) => text(say!(world, "press-a-key", name = say!(world, command.label()))).colour(palette::GOLD),
        None => text(say!(world, "keys-advice")).colour(palette::FAINT),
    };
    let reset = button(say!(world, "keys-reset"), |world| settings::change(world, |settings| settings.keys.clear()));
    (column().gap(10.0))
        .with(row().gap(6.0).stretch().with_all(columns))
        .with(row().gap(8.0).with(advice.size(14.0).grow()).with(reset))
}
